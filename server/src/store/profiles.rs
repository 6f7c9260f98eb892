//! A player's record: their totals and the days that they played.

use minefield_game::Millis;
use minefield_game::ranking::Category;
use minefield_protocol::{ClearedDay, Level, Mode, PlayedDay, PlayerId};

use super::{Result, Store, from_word, word};

impl Store {
    /// The name, the time of creation, and the numbers of games and wins.
    pub async fn player_totals(&self, id: PlayerId) -> Result<Option<(String, Millis, i64, i64)>> {
        let sql = "SELECT name, created_at,
                          (SELECT CAST(coalesce(sum(games), 0) AS BIGINT) FROM game_counts
                           WHERE player = $1),
                          (SELECT CAST(coalesce(sum(games), 0) AS BIGINT) FROM game_counts
                           WHERE player = $1 AND result = 'won')
                   FROM players WHERE id = $1";
        let mut rows: Vec<(String, Millis, i64, i64)> = fetch!(self.database.reader(), sql, id.0)?;
        Ok(rows.pop())
    }

    /// In the games that they have ranked with in `category`.
    pub async fn fewest_moves(&self, player: PlayerId, category: &Category) -> Result<Option<u32>> {
        let sql = "SELECT moves FROM results WHERE player = $1 AND contest = $2
                   AND moves IS NOT NULL ORDER BY moves LIMIT 1";
        let mut rows: Vec<(i64,)> = fetch!(self.database.reader(), sql, player.0, &category.0)?;
        Ok(rows.pop().map(|(moves,)| moves as u32))
    }

    pub async fn cleared_days(&self, player: PlayerId) -> Result<Vec<ClearedDay>> {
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

    /// The most played first.
    pub async fn played_modes(&self, player: PlayerId) -> Result<Vec<Mode>> {
        let sql = "SELECT mode FROM game_counts WHERE player = $1
                   GROUP BY mode ORDER BY sum(games) DESC, mode";
        let rows: Vec<(String,)> = fetch!(self.database.reader(), sql, player.0)?;
        rows.iter().map(|(mode,)| from_word(mode)).collect()
    }

    /// Newest first. It reads all the player's games.
    pub async fn played_days(&self, player: PlayerId) -> Result<Vec<PlayedDay>> {
        let sql =
            "SELECT day, count(*) FROM results WHERE player = $1 GROUP BY day ORDER BY day DESC";
        let rows: Vec<(String, i64)> = fetch!(self.database.reader(), sql, player.0)?;
        Ok(rows.into_iter().map(|(date, games)| PlayedDay { date, games: games as u32 }).collect())
    }
}
