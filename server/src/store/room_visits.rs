//! The rooms that a player can go back to.

use minefield_game::Millis;
use minefield_protocol::{PlayerId, RoomId, RoomKind, Settings, VisitedRoom};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, from_json, from_word, to_json, word};
use crate::base::data::{RoomKey, Visit};
use crate::base::limits;

pub async fn save_settings(
    transaction: &mut Transaction,
    room: RoomKey,
    kind: RoomKind,
    settings: &Settings,
) -> sqlx::Result<()> {
    let sql = "UPDATE rooms SET kind = $2, settings = $3 WHERE key = $1";
    execute!(transaction, sql, room.0, word(&kind), to_json(settings)).map(drop)
}

pub async fn save(transaction: &mut Transaction, room: RoomKey, visit: Visit) -> sqlx::Result<()> {
    match visit {
        Visit::Came(player, at) => {
            // The room may not have heard yet that the player was deleted.
            let sql = "INSERT INTO room_visits (player, room, visited_at)
                       SELECT id, $1, $3 FROM players WHERE id = $2
                       ON CONFLICT (room, player) DO UPDATE SET visited_at = $3";
            execute!(transaction, sql, room.0, player.0, at)
        }
        Visit::Forgotten(player) => {
            let sql = "DELETE FROM room_visits WHERE room = $1 AND player = $2";
            execute!(transaction, sql, room.0, player.0)
        }
    }
    .map(drop)
}

/// For a player who is being deleted. With a foreign key, that could fail the commit of every room.
pub async fn forget(transaction: &mut Transaction, player: Uuid) -> sqlx::Result<()> {
    execute!(transaction, "DELETE FROM room_visits WHERE player = $1", player).map(drop)
}

impl Store {
    /// The latest visit first, from just below `before`.
    pub async fn visited_rooms(
        &self,
        player: PlayerId,
        before: (Millis, RoomKey),
        limit: u32,
    ) -> Result<Vec<(RoomKey, VisitedRoom)>> {
        type Row = (i64, String, String, Option<String>, String, Option<String>, Millis);
        let sql = "SELECT key, id, watch_id, name, kind, settings, visited_at
                   FROM room_visits JOIN rooms ON key = room
                   WHERE player = $1 AND NOT closed AND (visited_at, room) < ($2, $3)
                   ORDER BY visited_at DESC, room DESC LIMIT $4";
        let (at, RoomKey(room)) = before;
        let rows: Vec<Row> =
            fetch!(self.database.reader(), sql, player.0, at, room, i64::from(limit))?;
        let read = |(key, id, watch_id, name, kind, settings, visited_at_ms): Row| {
            let settings = settings.as_deref().map(from_json).transpose()?;
            let (id, watch_id, kind) = (RoomId(id), RoomId(watch_id), from_word(&kind)?);
            Ok((RoomKey(key), VisitedRoom { id, watch_id, name, kind, settings, visited_at_ms }))
        };
        rows.into_iter().map(read).collect()
    }

    pub async fn all_visited_rooms(&self, player: PlayerId) -> Result<Vec<VisitedRoom>> {
        let newest = (Millis::MAX, RoomKey(i64::MAX));
        let rooms = self.visited_rooms(player, newest, limits::DOWNLOADED_ROWS).await?;
        Ok(rooms.into_iter().map(|(_, room)| room).collect())
    }

    /// A room's name and settings, without reading its log.
    pub async fn room_heading(&self, room: RoomKey) -> Result<(Option<String>, Option<Settings>)> {
        let sql = "SELECT name, settings FROM rooms WHERE key = $1";
        let mut rows: Vec<(Option<String>, Option<String>)> =
            fetch!(self.database.reader(), sql, room.0)?;
        let (name, settings) = rows.pop().unwrap_or_default();
        Ok((name, settings.as_deref().map(from_json).transpose()?))
    }
}
