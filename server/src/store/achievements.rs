//! One result of a player's, and the earlier ones that it is compared with.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::ranking::{Category, LeaderboardId, Score};
use minefield_protocol::{GameId, GameResult, Level, Mode, Place, PlayerId};
use uuid::Uuid;

use super::standings::SortKey;
use super::{Result, Store, from_day, from_word, word};

/// How a game went for one player.
pub struct OwnResult {
    pub game: GameId,
    pub player: PlayerId,
    /// The player again, or the team that they ranked with.
    pub entrant: Uuid,
    pub ended_at: Millis,
    pub day: Date,
    pub mode: Mode,
    pub level: Option<Level>,
    pub players: i64,
    pub result: GameResult,
    pub category: Option<Category>,
    pub score: Option<Score>,
    pub moves: Option<i64>,
    pub clear_ms: Option<Millis>,
    pub rating: Option<i64>,
}

row! {
    struct Row {
        entrant: Uuid,
        ended_at: Millis,
        day: String,
        mode: String,
        level: Option<String>,
        players: i64,
        result: String,
        category: Option<String>,
        score: Option<Score>,
        moves: Option<i64>,
        clear_ms: Option<Millis>,
        rating: Option<i64>,
    }
}

/// A leaderboard's entry, with the score that it replaced.
pub struct Improvement {
    pub score: Score,
    pub previous: Option<Score>,
    pub place: Place,
}

fn first(rows: &[(i64,)]) -> Option<i64> {
    rows.first().map(|&(value,)| value)
}

impl Store {
    pub async fn own_result(&self, game: GameId, player: PlayerId) -> Result<Option<OwnResult>> {
        let sql = "SELECT entrant, ended_at, day, mode, level, players, result, contest, score,
                          moves, clear_ms, rating
                   FROM results WHERE game = $1 AND player = $2";
        let mut rows: Vec<Row> = fetch!(self.database.reader(), sql, game.0, player.0)?;
        let Some(row) = rows.pop() else { return Ok(None) };
        Ok(Some(OwnResult {
            game,
            player,
            entrant: row.entrant,
            ended_at: row.ended_at,
            day: from_day(&row.day)?,
            mode: from_word(&row.mode)?,
            level: row.level.as_deref().map(from_word).transpose()?,
            players: row.players,
            result: from_word(&row.result)?,
            category: row.category.map(Category),
            score: row.score,
            moves: row.moves,
            clear_ms: row.clear_ms,
            rating: row.rating,
        }))
    }

    /// The entrant's entry on `board`, if it stands on this result.
    pub async fn improvement(
        &self,
        board: &LeaderboardId,
        &OwnResult { entrant, game, .. }: &OwnResult,
    ) -> Result<Option<Improvement>> {
        let sql = "SELECT score, ended_at, previous_score FROM standings
                   WHERE entrant = $1 AND board = $2 AND game = $3";
        let mut rows: Vec<(Score, Millis, Option<Score>)> =
            fetch!(self.database.reader(), sql, entrant, &board.0, game.0)?;
        let Some((score, ended_at, previous)) = rows.pop() else { return Ok(None) };
        let rank = self.rank_at(board, SortKey { score, ended_at, entrant }).await?;
        let place = Place { rank, total: self.entries_on(board).await? };
        Ok(Some(Improvement { score, previous, place }))
    }

    /// The best score of the player's other dailies at this level.
    pub async fn other_best_daily(&self, own: &OwnResult) -> Result<Option<Score>> {
        let sql = "SELECT score FROM results
                   WHERE mode = 'daily' AND player = $1 AND game <> $2 AND contest = $3
                   ORDER BY score LIMIT 1";
        let category = own.category.as_ref().map(|category| &category.0);
        Ok(first(&fetch!(self.database.reader(), sql, own.player.0, own.game.0, category)?))
    }

    /// The fewest moves of the player's other games in this category.
    pub async fn other_fewest_moves(&self, own: &OwnResult) -> Result<Option<i64>> {
        let sql = "SELECT moves FROM results
                   WHERE player = $1 AND game <> $2 AND contest = $3 AND moves IS NOT NULL
                   ORDER BY moves LIMIT 1";
        let category = own.category.as_ref().map(|category| &category.0);
        Ok(first(&fetch!(self.database.reader(), sql, own.player.0, own.game.0, category)?))
    }

    /// The fastest clear of the player's other races at this level.
    pub async fn other_fastest_clear(&self, own: &OwnResult) -> Result<Option<Millis>> {
        let sql = "SELECT clear_ms FROM results
                   WHERE player = $1 AND game <> $2 AND level = $3 AND clear_ms IS NOT NULL
                   ORDER BY clear_ms LIMIT 1";
        let level = own.level.as_ref().map(word);
        Ok(first(&fetch!(self.database.reader(), sql, own.player.0, own.game.0, &level)?))
    }

    /// The highest rating that any other race left the player with.
    pub async fn other_highest_rating(&self, own: &OwnResult) -> Result<Option<i64>> {
        let sql =
            "SELECT rating FROM results WHERE player = $1 AND game <> $2 AND rating IS NOT NULL
                   ORDER BY rating DESC LIMIT 1";
        Ok(first(&fetch!(self.database.reader(), sql, own.player.0, own.game.0)?))
    }
}
