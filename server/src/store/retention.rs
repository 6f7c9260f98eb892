//! Deleting what nobody will come back for. Finished games and results are never touched.
//!
//! Each sweep finds its rows by reading, then deletes a few at a time and checks each again, so
//! that it holds up no move and takes nothing that has just been used.

use std::sync::PoisonError;

use minefield_protocol::PlayerId;
use uuid::Uuid;

use super::{Result, RoomKey, Store, log};
use crate::clock::Millis;
use crate::limits;

const ROWS_AT_ONCE: usize = 50;

/// Bots have no token. Whoever has a result, a recovery code or a ban is more than a guest.
macro_rules! unused_guests {
    () => {
        "FROM players WHERE seen_at < $1 AND NOT banned
         AND EXISTS (SELECT 1 FROM tokens WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM recovery_codes WHERE player = players.id)"
    };
}

impl Store {
    /// Remembered for [`save_sightings`](Self::save_sightings), so that signing in waits for no write.
    pub(super) fn note_sighting(&self, player: PlayerId) {
        self.sighted.lock().unwrap_or_else(PoisonError::into_inner).insert(player);
    }

    pub async fn save_sightings(&self, now: Millis) -> Result<()> {
        let sighted =
            std::mem::take(&mut *self.sighted.lock().unwrap_or_else(PoisonError::into_inner));
        for players in Vec::from_iter(sighted).chunks(ROWS_AT_ONCE) {
            let mut transaction = self.database.begin().await?;
            for player in players {
                execute!(
                    transaction,
                    "UPDATE players SET seen_at = $2 WHERE id = $1",
                    player.0,
                    now
                )?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    /// A room can be in use for weeks with no game ending in it, which is what usually marks it.
    pub async fn keep_rooms(&self, in_use: &[RoomKey], now: Millis) -> Result<()> {
        for room in in_use {
            let sql = "SELECT key FROM rooms WHERE key = $1 AND active_at < $2";
            let stale: Vec<(i64,)> =
                fetch!(self.database.reader(), sql, room.0, now - limits::DAY_MS)?;
            if !stale.is_empty() {
                let mut transaction = self.database.begin().await?;
                execute!(
                    transaction,
                    "UPDATE rooms SET active_at = $2 WHERE key = $1",
                    room.0,
                    now
                )?;
                transaction.commit().await?;
            }
        }
        Ok(())
    }

    /// With their chat and unfinished game. One whose game has a deadline must first meet it.
    pub async fn delete_rooms_unused_since(&self, cutoff: Millis) -> Result<u64> {
        let sql = "SELECT key FROM rooms WHERE active_at < $1 AND due_at IS NULL LIMIT $2";
        let found: Vec<(i64,)> = fetch!(self.database.reader(), sql, cutoff, limits::SWEPT_ROWS)?;
        let mut deleted = 0;
        for rooms in found.chunks(ROWS_AT_ONCE) {
            let mut transaction = self.database.begin().await?;
            for (room,) in rooms {
                let sql = "DELETE FROM rooms WHERE key = $1 AND active_at < $2";
                if execute!(transaction, sql, room, cutoff)? > 0 {
                    log::forget_all(&mut transaction, RoomKey(*room)).await?;
                    deleted += 1;
                }
            }
            transaction.commit().await?;
        }
        Ok(deleted)
    }

    pub async fn delete_chat_before(&self, cutoff: Millis) -> Result<u64> {
        let sql = "SELECT DISTINCT room FROM chat WHERE sent_at < $1 LIMIT $2";
        let found: Vec<(i64,)> = fetch!(self.database.reader(), sql, cutoff, limits::SWEPT_ROWS)?;
        let mut deleted = 0;
        for rooms in found.chunks(ROWS_AT_ONCE) {
            let mut transaction = self.database.begin().await?;
            for (room,) in rooms {
                let sql = "DELETE FROM chat WHERE room = $1 AND sent_at < $2";
                deleted += execute!(transaction, sql, room, cutoff)?;
            }
            transaction.commit().await?;
        }
        Ok(deleted)
    }

    pub async fn delete_guests_unseen_since(&self, cutoff: Millis) -> Result<u64> {
        let sql = concat!("SELECT id ", unused_guests!(), " LIMIT $2");
        let found: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, cutoff, limits::SWEPT_ROWS)?;
        let mut deleted = 0;
        for guests in found.chunks(ROWS_AT_ONCE) {
            let mut transaction = self.database.begin().await?;
            for (guest,) in guests {
                let sql = concat!("DELETE ", unused_guests!(), " AND id = $2");
                deleted += execute!(transaction, sql, cutoff, guest)?;
            }
            transaction.commit().await?;
        }
        Ok(deleted)
    }
}
