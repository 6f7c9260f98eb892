//! A player's record: their games, bests and streak.

use jiff::civil::Date;
use minefield_protocol::{
    ClearedDay, GameId, GameResult, Level, Mode, PairsBest, PersonalBest, PlayedGame, PlayerId,
    Profile, Streak,
};
use uuid::Uuid;

use super::{Result, Store, from_day, from_word, word};
use crate::clock::Millis;
use crate::ranking::{Board, Contest, Period};
use crate::{daily, limits};

/// Which of a player's games to list.
#[derive(Clone, Copy, Default)]
pub struct GameFilter {
    /// A game's id is the key to its replay, so only its players may list a private room's games,
    /// unless they stand on a leaderboard.
    pub with_private: bool,
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub result: Option<GameResult>,
}

/// A place in a history, which runs from the newest game down.
#[derive(Clone, Copy)]
pub struct GameMark {
    pub ended_at: Millis,
    pub game: Uuid,
}

impl GameMark {
    pub const NEWEST: Self = Self { ended_at: Millis::MAX, game: Uuid::max() };
}

#[derive(sqlx::FromRow)]
struct GameRow {
    game: Uuid,
    ended_at: Millis,
    day: String,
    mode: String,
    level: Option<String>,
    no_guess: bool,
    players: i64,
    result: String,
    time_ms: Millis,
    mines_hit: i64,
    bbbv: Option<i64>,
    moves: Option<i64>,
    place: Option<i64>,
    rating: Option<i64>,
    score: Option<i64>,
}

impl GameRow {
    fn read(self) -> Result<PlayedGame> {
        Ok(PlayedGame {
            game: GameId(self.game),
            mode: from_word(&self.mode)?,
            level: self.level.as_deref().map(from_word).transpose()?,
            no_guess: self.no_guess,
            players: self.players as u16,
            result: from_word(&self.result)?,
            time_ms: self.time_ms,
            mines_hit: self.mines_hit as u8,
            bbbv: self.bbbv.map(|bbbv| bbbv as u32),
            moves: self.moves.map(|moves| moves as u32),
            ranked: self.score.is_some(),
            place: self.place.map(|place| place as u16),
            rating: self.rating,
            date: self.day,
            ended_at_ms: self.ended_at,
        })
    }
}

impl Store {
    pub async fn profile(&self, id: PlayerId, today: Date) -> Result<Option<Profile>> {
        let sql = "SELECT name, created_at,
                          (SELECT COUNT(*) FROM results WHERE player = $1),
                          (SELECT COUNT(*) FROM results WHERE player = $1 AND result = 'won')
                   FROM players WHERE id = $1";
        let mut rows: Vec<(String, Millis, i64, i64)> = fetch!(self.database.reader(), sql, id.0)?;
        let Some((name, created_at_ms, games, wins)) = rows.pop() else { return Ok(None) };

        let mut bests = Vec::new();
        for level in Level::ALL {
            for no_guess in [false, true] {
                let board = Contest::solo(level, no_guess).board(Period::AllTime);
                let best = self.standing_of(&board, id.0).await?;
                bests.extend(best.map(|best| PersonalBest { level, no_guess, entry: best.into() }));
            }
        }
        let mut dailies = self.cleared_days(id).await?;
        let streak = streak_of(&dailies, today)?;
        dailies.truncate(limits::PROFILE_DAYS);
        Ok(Some(Profile {
            id,
            name,
            created_at_ms,
            games: games as u64,
            wins: wins as u64,
            bests,
            pairs_bests: self.pairs_bests(id).await?,
            rating: self.standing_of(&Board::ratings(), id.0).await?.map(Into::into),
            streak,
            dailies,
        }))
    }

    async fn pairs_bests(&self, player: PlayerId) -> Result<Vec<PairsBest>> {
        let mut bests = Vec::new();
        for level in Level::ALL {
            let contest = Contest::pairs(level);
            let board = contest.board(Period::AllTime);
            let Some(fastest) = self.standing_of(&board, player.0).await? else { continue };
            let sql = "SELECT moves FROM results WHERE player = $1 AND contest = $2
                       ORDER BY moves LIMIT 1";
            let fewest: Vec<(i64,)> = fetch!(self.database.reader(), sql, player.0, &contest.0)?;
            if let Some(&(moves,)) = fewest.first() {
                bests.push(PairsBest { level, entry: fastest.into(), fewest_moves: moves as u32 });
            }
        }
        Ok(bests)
    }

    pub async fn streak(&self, player: PlayerId, today: Date) -> Result<Streak> {
        streak_of(&self.cleared_days(player).await?, today)
    }

    async fn cleared_days(&self, player: PlayerId) -> Result<Vec<ClearedDay>> {
        let sql = "SELECT day, level FROM results
                   WHERE mode = 'daily' AND player = $1 AND result = 'won' ORDER BY day DESC";
        let rows: Vec<(String, String)> = fetch!(self.database.reader(), sql, player.0)?;
        let day = |rows: &[(String, String)]| {
            let is_cleared = |level: &Level| rows.iter().any(|(_, name)| *name == word(level));
            let levels = Level::ALL.into_iter().filter(is_cleared).collect();
            ClearedDay { date: rows[0].0.clone(), levels }
        };
        Ok(rows.chunk_by(|a, b| a.0 == b.0).map(day).collect())
    }

    /// Up to `limit` games, from just below `after`.
    pub async fn games_of(
        &self,
        player: PlayerId,
        filter: GameFilter,
        after: GameMark,
        limit: u32,
    ) -> Result<Vec<PlayedGame>> {
        let rows: Vec<GameRow> = fetch!(
            self.database.reader(),
            "SELECT game, ended_at, day, mode, level, no_guess, players, result, time_ms, mines_hit,
                    bbbv, moves, place, rating, score
             FROM results r
             WHERE player = $1 AND (ended_at, game) < ($2, $3)
               AND ($4 IS NULL OR mode = $4) AND ($5 IS NULL OR level = $5)
               AND ($6 IS NULL OR result = $6)
               AND ($7 OR public OR (contest IS NOT NULL AND EXISTS
                    (SELECT 1 FROM standings s WHERE s.entrant = r.entrant AND s.game = r.game)))
             ORDER BY ended_at DESC, game DESC LIMIT $8",
            player.0,
            after.ended_at,
            after.game,
            filter.mode.as_ref().map(word),
            filter.level.as_ref().map(word),
            filter.result.as_ref().map(word),
            filter.with_private,
            i64::from(limit)
        )?;
        rows.into_iter().map(GameRow::read).collect()
    }
}

fn streak_of(days: &[ClearedDay], today: Date) -> Result<Streak> {
    let dates: Result<Vec<Date>> = days.iter().map(|day| from_day(&day.date)).collect();
    Ok(daily::streak(&dates?, today))
}
