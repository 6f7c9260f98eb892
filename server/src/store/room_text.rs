//! What hosts write and erase: a room's name, names within it, and deleted messages.

use std::collections::HashMap;

use minefield_protocol::PlayerId;
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store};
use crate::base::data::{GivenNames, RoomKey, TextEdit};

impl Store {
    pub async fn given_names(&self, room: RoomKey) -> Result<GivenNames> {
        let sql = "SELECT rooms.name, player, replaced_names.name
                   FROM rooms LEFT JOIN replaced_names ON room = key WHERE key = $1";
        let rows: Vec<(Option<String>, Option<Uuid>, Option<String>)> =
            fetch!(self.database.reader(), sql, room.0)?;
        let mut given = GivenNames::default();
        for (room_name, player, name) in rows {
            given.room = room_name;
            given.players.extend(player.map(PlayerId).zip(name));
        }
        Ok(given)
    }

    /// The names that stand for players' own in a tournament's results.
    pub async fn names_in_series(&self, series: Uuid) -> Result<HashMap<PlayerId, String>> {
        let sql =
            "SELECT player, name FROM tournaments JOIN replaced_names USING (room) WHERE id = $1";
        let rows: Vec<(Uuid, String)> = fetch!(self.database.reader(), sql, series)?;
        Ok(rows.into_iter().map(|(player, name)| (PlayerId(player), name)).collect())
    }

    pub async fn names_in_rooms(&self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT name FROM replaced_names WHERE player = $1 AND name <> ''
                   ORDER BY name";
        let rows: Vec<(String,)> = fetch!(self.database.reader(), sql, player.0)?;
        Ok(rows.into_iter().map(|(name,)| name).collect())
    }
}

pub async fn edit(
    transaction: &mut Transaction,
    room: RoomKey,
    edit: &TextEdit,
) -> sqlx::Result<()> {
    match edit {
        TextEdit::RoomName(name) => {
            execute!(transaction, "UPDATE rooms SET name = $2 WHERE key = $1", room.0, name)
        }
        TextEdit::PlayerName(player, Some(name)) => {
            // The room may not have heard yet that the player was deleted.
            let sql = "INSERT INTO replaced_names (room, player, name)
                       SELECT $1, id, $3 FROM players WHERE id = $2
                       ON CONFLICT (room, player) DO UPDATE SET name = $3";
            execute!(transaction, sql, room.0, player.0, name)
        }
        TextEdit::PlayerName(player, None) => {
            let sql = "DELETE FROM replaced_names WHERE room = $1 AND player = $2";
            execute!(transaction, sql, room.0, player.0)
        }
        TextEdit::EraseMessage(n) => {
            let sql = "UPDATE chat SET text = '' WHERE room = $1 AND n = $2";
            execute!(transaction, sql, room.0, *n as i64)
        }
    }
    .map(drop)
}

/// For a player who is being deleted. A foreign key would do this too, but then a deletion could
/// fail the commit of every room.
pub async fn forget_names_of(transaction: &mut Transaction, player: Uuid) -> sqlx::Result<()> {
    execute!(transaction, "DELETE FROM replaced_names WHERE player = $1", player).map(drop)
}

/// For a room that is being deleted, once its tournament has gone if it is to go.
pub async fn forget_names_in(transaction: &mut Transaction, room: RoomKey) -> sqlx::Result<()> {
    let sql = "DELETE FROM replaced_names
               WHERE room = $1 AND NOT EXISTS (SELECT 1 FROM tournaments WHERE room = $1)";
    execute!(transaction, sql, room.0).map(drop)
}
