//! Deleting what nobody will come back for. Results, and games that were played to their end, are
//! never touched.
//!
//! Each sweep finds its rows by reading, then deletes a few at a time and checks each again, so
//! that it holds up no move and takes nothing that has just been used.

use minefield_game::Millis;
use minefield_protocol::PlayerId;
use uuid::Uuid;

use super::{Result, Store, audit, club_rooms, clubs, log, room_text, room_visits, series};
use crate::base::data::RoomKey;
use crate::base::limits;

pub(super) const ROWS_AT_ONCE: usize = 50;

/// The server's own bots have no token. Whoever has a result, an imported game, a recovery code, an
/// account, a ban or a higher role is kept.
macro_rules! unused_guests {
    () => {
        "FROM players WHERE seen_at < $1 AND NOT banned AND role = 'guest'
         AND EXISTS (SELECT 1 FROM tokens WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM linked_accounts WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM results WHERE player = players.id)
         AND NOT EXISTS (SELECT 1 FROM imported_games WHERE owner = players.id)
         AND NOT EXISTS (SELECT 1 FROM recovery_codes WHERE player = players.id)"
    };
}

impl Store {
    /// Remembered for [`save_visits`](Self::save_visits), so that signing in waits for no write.
    pub(super) fn note_visit(&self, player: PlayerId) {
        self.visited.lock().insert(player);
    }

    pub async fn save_visits(&self, now: Millis) -> Result<()> {
        let visited = std::mem::take(&mut *self.visited.lock());
        // In the order in which games lock players.
        let mut visited = Vec::from_iter(visited);
        visited.sort_unstable_by_key(|player| player.0);
        for players in visited.chunks(ROWS_AT_ONCE) {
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
                    series::save(&mut transaction, RoomKey(*room), None).await?;
                    room_text::forget_names_in(&mut transaction, RoomKey(*room)).await?;
                    club_rooms::forget(&mut transaction, RoomKey(*room)).await?;
                    deleted += 1;
                }
            }
            transaction.commit().await?;
        }
        Ok(deleted)
    }

    /// A room shows its last game, so that one stays for as long as the room does.
    pub async fn delete_expired_games(&self, now: Millis) -> Result<u64> {
        let sql = "SELECT id FROM games WHERE expires_at < $1 AND (
                       EXISTS (SELECT 1 FROM games later
                               WHERE later.room = games.room AND later.first_seq > games.first_seq)
                       OR NOT EXISTS (SELECT 1 FROM rooms WHERE key = games.room))
                   LIMIT $2";
        let mut deleted = 0;
        loop {
            let found: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, now, limits::SWEPT_ROWS)?;
            for games in found.chunks(ROWS_AT_ONCE) {
                let mut transaction = self.database.begin().await?;
                for (game,) in games {
                    deleted += execute!(transaction, "DELETE FROM games WHERE id = $1", game)?;
                }
                transaction.commit().await?;
            }
            // Many addresses together can make more than one round's worth between two sweeps.
            if (found.len() as i64) < limits::SWEPT_ROWS {
                return Ok(deleted);
            }
        }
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
            let mut transaction = self.begin_locking_accounts().await?;
            for (guest,) in guests {
                let sql = concat!("DELETE ", unused_guests!(), " AND id = $2");
                if execute!(transaction, sql, cutoff, guest)? > 0 {
                    room_text::forget_names_of(&mut transaction, *guest).await?;
                    room_visits::forget(&mut transaction, *guest).await?;
                    audit::forget(&mut transaction, *guest).await?;
                    clubs::hand_on_all(&mut transaction, PlayerId(*guest)).await?;
                    deleted += 1;
                }
            }
            transaction.commit().await?;
        }
        Ok(deleted)
    }
}
