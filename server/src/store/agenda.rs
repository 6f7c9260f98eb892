//! What waits for a player, found without loading any room.

use minefield_game::Millis;
use minefield_game::log::LogEntry;
use minefield_protocol::{Agenda, ClubTournament, PlayerId};

use super::club_rooms::{TournamentRow, read_tournament};
use super::feed::STAGE_ENDED;
use super::{Result, Store, from_json};
use crate::base::data::RoomKey;
use crate::base::limits;

/// People leaving, and the pause that follows, put a few entries after a game's last move.
const ENTRIES_SEARCHED: i64 = 40;
/// Some of the latest tournaments may be stale, which only their series can tell.
const TOURNAMENTS_SEARCHED: i64 = 100;

impl Store {
    pub async fn agenda(&self, player: PlayerId, now: Millis) -> Result<Agenda> {
        let newest = (Millis::MAX, RoomKey(i64::MAX));
        let (mut rooms, mut unfinished) = (Vec::new(), Vec::new());
        for (key, room) in self.visited_rooms(player, newest, limits::AGENDA_ROOMS).await? {
            if self.has_unfinished_game(key).await? {
                unfinished.push(room.id.clone());
            }
            rooms.push(room);
        }
        Ok(Agenda { rooms, unfinished, tournaments: self.coming_tournaments(player, now).await? })
    }

    /// A game's entries leave the log as it ends, so any move there is of one that hasn't.
    async fn has_unfinished_game(&self, room: RoomKey) -> Result<bool> {
        for (_, entry) in self.log_rows(room, ENTRIES_SEARCHED).await?.iter().rev() {
            if from_json::<LogEntry>(entry)?.event.moved().is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn coming_tournaments(
        &self,
        player: PlayerId,
        now: Millis,
    ) -> Result<Vec<ClubTournament>> {
        // Someone who has left a club no longer sees what is for its members only.
        let sql = "SELECT series, t.active_at, coalesce(members_only, FALSE), rooms.id
                   FROM (SELECT room FROM club_members JOIN club_rooms USING (club) WHERE player = $1
                         UNION
                         SELECT room FROM room_visits LEFT JOIN club_rooms USING (room)
                         WHERE player = $1 AND NOT coalesce(members_only, FALSE)) AS own
                   JOIN tournaments t ON t.room = own.room JOIN rooms ON key = own.room
                   LEFT JOIN club_rooms c ON c.room = own.room
                   WHERE is_current AND stage < $3 AND NOT closed
                   ORDER BY t.active_at DESC LIMIT $2";
        let rows: Vec<TournamentRow> =
            fetch!(self.database.reader(), sql, player.0, TOURNAMENTS_SEARCHED, STAGE_ENDED)?;
        let mut coming: Vec<_> =
            rows.into_iter().map(|row| read_tournament(row, true)).collect::<Result<_>>()?;
        let time = |it: &ClubTournament| it.active_at_ms.max(it.starts_at_ms.unwrap_or(0));
        coming.retain(|it| !it.is_over && time(it) > now - limits::AGENDA_STALE_MS);
        coming.sort_by_key(time);
        coming.truncate(limits::AGENDA_TOURNAMENTS as usize);
        Ok(coming)
    }
}
