//! The mistakes that have been found in each player's games.

use std::collections::HashSet;

use minefield_game::Millis;
use minefield_protocol::{GameId, Mistake, PlayerId, PuzzleId};
use uuid::Uuid;

use super::learning::{Tallied, tally};
use super::{Result, Store, from_word, locks, word};
use crate::base::limits;

/// A game, and what a search of it found.
pub struct SearchedGame {
    pub game: GameId,
    pub ended_at: Millis,
    pub mistakes: Vec<Mistake>,
}

impl Store {
    pub async fn searched_games(&self, player: PlayerId) -> Result<HashSet<GameId>> {
        let sql = "SELECT game FROM searched_games WHERE player = $1";
        let rows: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, player.0)?;
        Ok(rows.into_iter().map(|(game,)| GameId(game)).collect())
    }

    /// Of two searches of one game at once, only the first counts. No game that ended before
    /// `oldest` will be searched again, so those are forgotten.
    pub async fn save_search(
        &self,
        player: PlayerId,
        games: &[SearchedGame],
        oldest: Millis,
    ) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        // Two searches would otherwise take the same rows in different orders, and deadlock.
        locks::players(&mut transaction, &[player]).await?;
        for SearchedGame { game, ended_at, mistakes } in games {
            let sql = "INSERT INTO searched_games (player, game, ended_at) VALUES ($1, $2, $3)
                       ON CONFLICT DO NOTHING";
            execute!(transaction, sql, player.0, game.0, ended_at)?;
            for Mistake { id, step, pattern, .. } in mistakes {
                let sql = "INSERT INTO mistakes (player, game, step, id, pattern, ended_at, failures, is_solved)
                           VALUES ($1, $2, $3, $4, $5, $6, 0, FALSE) ON CONFLICT DO NOTHING";
                let (step, name) = (i64::from(*step), word(pattern));
                if execute!(transaction, sql, player.0, game.0, step, id.0, &name, ended_at)? > 0 {
                    tally(&mut transaction, player, *pattern, Tallied::MissedInGame).await?;
                }
            }
        }
        let sql = "DELETE FROM searched_games WHERE player = $1 AND ended_at < $2";
        execute!(transaction, sql, player.0, oldest)?;
        let sql = "DELETE FROM mistakes WHERE player = $1 AND id NOT IN (SELECT id FROM mistakes
                   WHERE player = $1 ORDER BY is_solved, ended_at DESC, step DESC LIMIT $2)";
        execute!(transaction, sql, player.0, limits::MISTAKES)?;
        Ok(transaction.commit().await?)
    }

    /// The unsolved come first, and of those the latest. A failure sends one behind the others.
    pub async fn mistakes(&self, player: PlayerId) -> Result<Vec<Mistake>> {
        let sql = "SELECT id, game, step, pattern, is_solved FROM mistakes WHERE player = $1
                   ORDER BY is_solved, failures, ended_at DESC, step DESC";
        let rows: Vec<(Uuid, Uuid, i64, String, bool)> =
            fetch!(self.database.reader(), sql, player.0)?;
        let read = |(id, game, step, pattern, is_solved): (Uuid, Uuid, i64, String, bool)| {
            let (id, game, step) = (PuzzleId(id), GameId(game), step as u32);
            Ok(Mistake { id, game, step, pattern: from_word(&pattern)?, is_solved })
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn answer_mistake(
        &self,
        player: PlayerId,
        id: PuzzleId,
        is_solved: bool,
    ) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "UPDATE mistakes SET is_solved = $3, failures = failures + $4
                   WHERE player = $1 AND id = $2 AND NOT is_solved";
        execute!(transaction, sql, player.0, id.0, is_solved, i64::from(!is_solved))?;
        Ok(transaction.commit().await?)
    }

    pub async fn forget_mistake(&self, player: PlayerId, id: PuzzleId) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(
            transaction,
            "DELETE FROM mistakes WHERE player = $1 AND id = $2",
            player.0,
            id.0
        )?;
        Ok(transaction.commit().await?)
    }
}
