//! Who is in the middle of a rated race, where any node can see it.

use minefield_protocol::PlayerId;

use super::database::Transaction;
use super::{Result, Store};
use crate::base::data::{RatedRacer, RoomKey};

pub async fn save(
    transaction: &mut Transaction,
    room: RoomKey,
    change: RatedRacer,
) -> sqlx::Result<()> {
    match change {
        RatedRacer::Began(player) => {
            let sql =
                "INSERT INTO rated_racers (room, player) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            execute!(transaction, sql, room.0, player.0)
        }
        RatedRacer::Finished(player) => {
            let sql = "DELETE FROM rated_racers WHERE room = $1 AND player = $2";
            execute!(transaction, sql, room.0, player.0)
        }
        RatedRacer::AllFinished => {
            execute!(transaction, "DELETE FROM rated_racers WHERE room = $1", room.0)
        }
    }
    .map(drop)
}

impl Store {
    pub async fn is_in_rated_race(&self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT room FROM rated_racers WHERE player = $1 LIMIT 1";
        let rooms: Vec<(i64,)> = fetch!(self.database.reader(), sql, player.0)?;
        Ok(!rooms.is_empty())
    }
}
