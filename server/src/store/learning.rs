//! A player's lessons, puzzle rating and record with each pattern.

use minefield_game::puzzles::rating;
use minefield_protocol::{Lesson, Pattern, PatternTally, PlayerId, Puzzle};

use super::database::Transaction;
use super::{Result, Store, from_json, from_word, to_json, word};

/// A player's strength, and the last rated puzzle that they were given.
pub struct PuzzlePlayer {
    pub rating: i32,
    pub tried: u32,
    pub puzzle: Puzzle,
    pub pattern: Pattern,
    pub is_answered: bool,
}

/// What is counted for each pattern.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tallied {
    Solved,
    Failed,
    MissedInGame,
}

impl Store {
    pub async fn finish_lesson(&self, player: PlayerId, lesson: Lesson) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO lessons (player, lesson) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        execute!(transaction, sql, player.0, word(&lesson))?;
        Ok(transaction.commit().await?)
    }

    pub async fn finished_lessons(&self, player: PlayerId) -> Result<Vec<Lesson>> {
        let sql = "SELECT lesson FROM lessons WHERE player = $1";
        let rows: Vec<(String,)> = fetch!(self.database.reader(), sql, player.0)?;
        rows.iter().map(|(lesson,)| from_word(lesson)).collect()
    }

    pub async fn pattern_tallies(&self, player: PlayerId) -> Result<Vec<PatternTally>> {
        let sql = "SELECT pattern, solved, failed, missed_in_games FROM pattern_tallies
                   WHERE player = $1";
        let rows: Vec<(String, i64, i64, i64)> = fetch!(self.database.reader(), sql, player.0)?;
        let read = |(pattern, solved, failed, missed): (String, i64, i64, i64)| {
            let [solved, failed, missed_in_games] = [solved, failed, missed].map(|it| it as u32);
            Ok(PatternTally { pattern: from_word(&pattern)?, solved, failed, missed_in_games })
        };
        rows.into_iter().map(read).collect()
    }

    /// `None` until they have been given a puzzle.
    pub async fn puzzle_player(&self, player: PlayerId) -> Result<Option<PuzzlePlayer>> {
        let sql = "SELECT rating, tried, puzzle, pattern, is_answered FROM puzzle_players
                   WHERE player = $1";
        let mut rows: Vec<(i64, i64, String, String, bool)> =
            fetch!(self.database.reader(), sql, player.0)?;
        let Some((rating, tried, puzzle, pattern, is_answered)) = rows.pop() else {
            return Ok(None);
        };
        let (puzzle, pattern) = (from_json(&puzzle)?, from_word(&pattern)?);
        let (rating, tried) = (rating as i32, tried as u32);
        Ok(Some(PuzzlePlayer { rating, tried, puzzle, pattern, is_answered }))
    }

    /// It takes the place of the one before.
    pub async fn give_puzzle(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
        pattern: Pattern,
    ) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(
            transaction,
            "INSERT INTO puzzle_players (player, rating, tried, puzzle_id, pattern, puzzle, is_answered)
             VALUES ($1, $2, 0, $3, $4, $5, FALSE) ON CONFLICT (player)
             DO UPDATE SET puzzle_id = $3, pattern = $4, puzzle = $5, is_answered = FALSE",
            player.0,
            i64::from(rating::FIRST),
            puzzle.id.0,
            word(&pattern),
            to_json(puzzle),
        )?;
        Ok(transaction.commit().await?)
    }

    /// False, and nothing changes, if the puzzle has had an answer or another has replaced it.
    pub async fn rate_answer(
        &self,
        player: PlayerId,
        given: &PuzzlePlayer,
        is_solved: bool,
        change: i32,
    ) -> Result<bool> {
        let mut transaction = self.database.begin().await?;
        let sql =
            "UPDATE puzzle_players SET rating = rating + $3, tried = tried + 1, is_answered = TRUE
                   WHERE player = $1 AND puzzle_id = $2 AND NOT is_answered";
        if execute!(transaction, sql, player.0, given.puzzle.id.0, i64::from(change))? == 0 {
            return Ok(false);
        }
        let what = if is_solved { Tallied::Solved } else { Tallied::Failed };
        tally(&mut transaction, player, given.pattern, what).await?;
        transaction.commit().await?;
        Ok(true)
    }
}

pub(super) async fn tally(
    transaction: &mut Transaction,
    player: PlayerId,
    pattern: Pattern,
    what: Tallied,
) -> sqlx::Result<()> {
    let [solved, failed, missed] =
        [Tallied::Solved, Tallied::Failed, Tallied::MissedInGame].map(|it| i64::from(it == what));
    let sql = "INSERT INTO pattern_tallies (player, pattern, solved, failed, missed_in_games)
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player, pattern) DO UPDATE
               SET solved = pattern_tallies.solved + $3, failed = pattern_tallies.failed + $4,
                   missed_in_games = pattern_tallies.missed_in_games + $5";
    execute!(transaction, sql, player.0, word(&pattern), solved, failed, missed).map(drop)
}
