//! Reading all that rooms must follow, and closing a room.

use std::collections::HashMap;

use minefield_game::Millis;
use minefield_protocol::{AuditAction, PlayerId};
use uuid::Uuid;

use super::{Act, Result, Store, audit, locks};
use crate::base::blocked_words::BlockedWords;
use crate::base::data::RoomKey;
use crate::base::directives::{Directives, RemovedMessage};

impl Store {
    pub async fn directives(&self) -> Result<Directives> {
        let muted: Vec<(Uuid,)> =
            fetch!(self.database.reader(), "SELECT id FROM players WHERE muted")?;
        let closed: Vec<(i64,)> =
            fetch!(self.database.reader(), "SELECT key FROM rooms WHERE closed")?;
        let sql = "SELECT room, n, sent_at FROM report_quotes JOIN reports ON id = report
                   WHERE is_removed";
        let removed: Vec<(i64, i64, Millis)> = fetch!(self.database.reader(), sql)?;
        let mut removed_messages = HashMap::<RoomKey, Vec<_>>::new();
        for (room, n, sent_at) in removed {
            let message = RemovedMessage { n: n as u64, sent_at };
            removed_messages.entry(RoomKey(room)).or_default().push(message);
        }
        Ok(Directives {
            announcement: self.announcement().await?,
            blocked_words: BlockedWords::new(&self.word_lists().await?).into(),
            muted: muted.into_iter().map(|(id,)| PlayerId(id)).collect(),
            closed_rooms: closed.into_iter().map(|(key,)| RoomKey(key)).collect(),
            removed_messages,
        })
    }

    /// Its links and its code stop working. Gives `false` if there is no such room to close. The
    /// room of a daily is none, as closing it would take its player's one attempt.
    pub async fn close_room(&self, room: RoomKey, act: &Act) -> Result<bool> {
        let mut transaction = self.database.begin().await?;
        // Before the lock, in the order that `locks` gives.
        let sql = "UPDATE rooms SET closed = TRUE, lobby = NULL WHERE key = $1 AND NOT closed
                   AND NOT EXISTS (SELECT 1 FROM attempts WHERE room = $1)";
        if execute!(transaction, sql, room.0)? == 0 {
            return Ok(false);
        }
        execute!(transaction, "DELETE FROM room_codes WHERE room = $1", room.0)?;
        execute!(transaction, "DELETE FROM listings WHERE room = $1", room.0)?;
        locks::accounts(&mut transaction).await?;
        let detail = Some(room.0.to_string());
        audit::record(&mut transaction, act, AuditAction::CloseRoom, None, detail).await?;
        transaction.commit().await?;
        Ok(true)
    }
}
