//! The rooms and tournaments that belong to clubs.

use minefield_game::Millis;
use minefield_game::policies::Series;
use minefield_protocol::{ClubId, ClubRoom, ClubTournament, RoomId, TournamentId};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, StoreError, from_json};
use crate::base::data::{RoomClub, RoomKey};
use crate::base::limits;

fn room_club((id, members_only): (Uuid, bool)) -> RoomClub {
    RoomClub { id: ClubId(id), members_only }
}

/// A tournament's series, when it was last active, whether it is for members only, and its room
/// unless that has gone or has planned another since.
pub type TournamentRow = (String, Millis, bool, Option<String>);

pub fn read_tournament(row: TournamentRow, is_member: bool) -> Result<ClubTournament> {
    let (series, active_at_ms, members_only, room) = row;
    let tournament = from_json::<Series>(&series)?.tournament();
    let tournament = tournament.ok_or_else(|| StoreError::unreadable("not a tournament"))?;
    let room = room.filter(|_| !tournament.finished).map(RoomId);
    Ok(ClubTournament {
        id: tournament.id,
        name: tournament.name,
        members_only,
        is_over: room.is_none(),
        room: room.filter(|_| is_member),
        starts_at_ms: tournament.starts_at_ms,
        active_at_ms,
        rounds: tournament.rounds.len() as u8,
        rounds_played: tournament.rounds_played,
    })
}

impl Store {
    pub async fn club_of_room(&self, room: RoomKey) -> Result<Option<RoomClub>> {
        let sql = "SELECT club, members_only FROM club_rooms WHERE room = $1";
        let mut rows: Vec<(Uuid, bool)> = fetch!(self.database.reader(), sql, room.0)?;
        Ok(rows.pop().map(room_club))
    }

    pub async fn club_of_tournament(&self, id: TournamentId) -> Result<Option<RoomClub>> {
        let sql =
            "SELECT club, members_only FROM tournaments JOIN club_rooms USING (room) WHERE id = $1";
        let mut rows: Vec<(Uuid, bool)> = fetch!(self.database.reader(), sql, id.0)?;
        Ok(rows.pop().map(room_club))
    }

    /// Those that have someone in them, newest first.
    pub async fn open_club_rooms(&self, club: ClubId, now: Millis) -> Result<Vec<ClubRoom>> {
        let sql = "SELECT listing, members_only FROM club_rooms JOIN listings USING (room)
                   WHERE club = $1 AND listed_at > $2 ORDER BY room DESC LIMIT $3";
        let since = now - limits::LISTING_LIFE_MS;
        let rows: Vec<(String, bool)> =
            fetch!(self.database.reader(), sql, club.0, since, limits::CLUB_ROOMS_SHOWN)?;
        let room = |(json, members_only): (String, bool)| {
            Ok(ClubRoom { listing: from_json(&json)?, members_only })
        };
        rows.into_iter().map(room).collect()
    }

    /// The latest first, from the one after this time and id. An outsider gets none that is for
    /// members only, and no link to a room.
    pub async fn club_tournaments(
        &self,
        club: ClubId,
        is_member: bool,
        (active_at, id): (Millis, Uuid),
        limit: u32,
    ) -> Result<Vec<ClubTournament>> {
        let rows: Vec<TournamentRow> = fetch!(
            self.database.reader(),
            "SELECT series, active_at, members_only,
                    (SELECT id FROM rooms WHERE key = t.room AND t.is_current AND NOT closed)
             FROM club_rooms c JOIN tournaments t ON t.room = c.room
             WHERE club = $1 AND ($2 OR NOT members_only) AND (active_at, id) < ($3, $4)
             ORDER BY active_at DESC, id DESC LIMIT $5",
            club.0,
            is_member,
            active_at,
            id,
            i64::from(limit)
        )?;
        rows.into_iter().map(|row| read_tournament(row, is_member)).collect()
    }
}

pub async fn insert(
    transaction: &mut Transaction,
    room: RoomKey,
    club: RoomClub,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO club_rooms (room, club, members_only) VALUES ($1, $2, $3)";
    execute!(transaction, sql, room.0, club.id.0, club.members_only).map(drop)
}

/// For a room that is being deleted, once its tournament has gone if it is to go.
pub async fn forget(transaction: &mut Transaction, room: RoomKey) -> sqlx::Result<()> {
    let sql = "DELETE FROM club_rooms
               WHERE room = $1 AND NOT EXISTS (SELECT 1 FROM tournaments WHERE room = $1)";
    execute!(transaction, sql, room.0).map(drop)
}
