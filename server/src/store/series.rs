//! The lasting copy of a room's series of games.

use minefield_game::policies::Series;
use minefield_protocol::{Tournament, TournamentId};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, from_json, to_json};
use crate::base::data::RoomKey;

/// `series` is the room's present one, if it has any.
pub async fn save(
    transaction: &mut Transaction,
    room: RoomKey,
    series: Option<&Series>,
) -> sqlx::Result<()> {
    let sql = "DELETE FROM tournaments WHERE room = $1 AND NOT has_results AND id <> $2";
    execute!(transaction, sql, room.0, series.map_or(Uuid::nil(), Series::id))?;
    execute!(transaction, "UPDATE tournaments SET is_current = FALSE WHERE room = $1", room.0)?;
    let Some(series) = series else { return Ok(()) };
    let sql = "INSERT INTO tournaments (id, room, has_results, series, is_current, active_at)
               VALUES ($1, $2, $3, $4, TRUE, coalesce((SELECT active_at FROM rooms WHERE key = $2), 0))
               ON CONFLICT (id) DO UPDATE SET has_results = $3, series = $4, is_current = TRUE,
                   active_at = CASE WHEN tournaments.series = $4 THEN tournaments.active_at
                                    ELSE excluded.active_at END";
    execute!(transaction, sql, series.id(), room.0, series.has_results(), to_json(series)).map(drop)
}

impl Store {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        let sql = "SELECT series FROM tournaments WHERE id = $1";
        let mut rows: Vec<(String,)> = fetch!(self.database.reader(), sql, id.0)?;
        let Some((json,)) = rows.pop() else { return Ok(None) };
        Ok(from_json::<Series>(&json)?.tournament())
    }
}
