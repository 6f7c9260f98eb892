//! Making, finding and loading rooms.

use minefield_game::Millis;
use minefield_game::log::{LogEntry, LogEvent};
use minefield_game::policies::Series;
use minefield_game::segment::Segment;
use minefield_game::setup::RoomSetup;
use minefield_protocol::{ChatMessage, GameId, Level, PlayerId, RoomId, RoomListing, Seat};
use uuid::Uuid;

use super::database::Transaction;
use super::games::unpack;
use super::{
    Result, Store, club_rooms, from_json, log, room_text, room_visits, series, to_json, word,
};
use crate::base::data::{ChatLine, RoomAddress, RoomClub, RoomKey, SavedRoom, TextEdit, Visit};
use crate::base::{entropy, limits};

pub(super) type AddressRow = (i64, String, String);

impl From<AddressRow> for RoomAddress {
    fn from((key, id, watch_id): AddressRow) -> Self {
        Self { key: RoomKey(key), id: RoomId(id), watch_id: RoomId(watch_id) }
    }
}

/// A room's last finished game and the log since, as they are stored.
pub struct StoredLog {
    last_game: Option<(i64, Vec<u8>)>,
    rows: Vec<(i64, String)>,
}

impl StoredLog {
    /// About how many there are to unpack.
    pub fn bytes(&self) -> usize {
        const COMPRESSION: usize = 10;
        let packed = self.last_game.as_ref().map_or(0, |(_, packed)| packed.len());
        COMPRESSION * packed + self.rows.iter().map(|(_, entry)| entry.len()).sum::<usize>()
    }

    pub fn unpack(self) -> Result<(Option<Segment>, Segment)> {
        let last_game = self.last_game.map(|(first_seq, packed)| unpack(first_seq, &packed));
        Ok((last_game.transpose()?, log::parse(self.rows)?))
    }
}

impl Store {
    /// Makes a room. With a `lobby`, gives the room that is already gathering for it, if there is one.
    pub async fn create_room(
        &self,
        setup: RoomSetup,
        name: Option<String>,
        club: Option<RoomClub>,
        lobby: Option<Level>,
        now: Millis,
    ) -> Result<RoomAddress> {
        let mut transaction = self.database.begin().await?;
        let address = insert_room(&mut transaction, setup, lobby, now).await?;
        if name.is_some() {
            room_text::edit(&mut transaction, address.key, &TextEdit::RoomName(name)).await?;
        }
        if let Some(club) = club {
            club_rooms::insert(&mut transaction, address.key, club).await?;
        }
        transaction.commit().await?;
        Ok(address)
    }

    /// Finds a room by either of its links, unless a moderator has closed it.
    pub async fn find_room(&self, link: &RoomId) -> Result<Option<RoomAddress>> {
        // Postgres would fail on a NUL, which no link has.
        if !link.0.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(None);
        }
        let sql =
            "SELECT key, id, watch_id FROM rooms WHERE (id = $1 OR watch_id = $1) AND NOT closed";
        let mut rows: Vec<AddressRow> = fetch!(self.database.reader(), sql, &link.0)?;
        Ok(rows.pop().map(RoomAddress::from))
    }

    pub async fn due_rooms(&self, now: Millis) -> Result<Vec<RoomAddress>> {
        let sql =
            "SELECT key, id, watch_id FROM rooms WHERE due_at <= $1 ORDER BY due_at LIMIT 1000";
        let rows: Vec<AddressRow> = fetch!(self.database.reader(), sql, now)?;
        Ok(rows.into_iter().map(RoomAddress::from).collect())
    }

    /// Public rooms, newest first, from just below `before`.
    pub async fn listings(
        &self,
        before: RoomKey,
        limit: u32,
        now: Millis,
    ) -> Result<Vec<(RoomKey, RoomListing)>> {
        let sql = "SELECT room, listing FROM listings WHERE room < $1 AND listed_at > $2 AND public
                   AND NOT EXISTS (SELECT 1 FROM club_rooms WHERE room = listings.room AND members_only)
                   ORDER BY room DESC LIMIT $3";
        let rows: Vec<(i64, String)> = fetch!(
            self.database.reader(),
            sql,
            before.0,
            now - limits::LISTING_LIFE_MS,
            i64::from(limit)
        )?;
        let parse = |(key, json): (i64, String)| Ok((RoomKey(key), from_json(&json)?));
        rows.into_iter().map(parse).collect()
    }

    pub async fn stored_log(&self, room: RoomKey) -> Result<StoredLog> {
        let rows = self.log_rows(room, i64::MAX).await?;
        let sql =
            "SELECT first_seq, chapter FROM games WHERE room = $1 ORDER BY first_seq DESC LIMIT 1";
        let mut packed: Vec<(i64, Vec<u8>)> = fetch!(self.database.reader(), sql, room.0)?;
        Ok(StoredLog { last_game: packed.pop(), rows })
    }

    /// What the room has logged since its last finished game.
    pub async fn current_log(&self, room: RoomKey) -> Result<Segment> {
        log::parse(self.log_rows(room, i64::MAX).await?)
    }

    /// Adds the names and the chat to what [`StoredLog::unpack`] gave.
    pub async fn load_room(
        &self,
        address: &RoomAddress,
        last_game: Option<Segment>,
        log: Segment,
    ) -> Result<SavedRoom> {
        let names = self.names(log.players()).await?;
        let given_names = self.given_names(address.key).await?;
        let chat = self.chat(address.key).await?;
        let club = self.club_of_room(address.key).await?;
        Ok(SavedRoom { address: address.clone(), club, last_game, log, names, given_names, chat })
    }

    /// Oldest first. An erased line has no text.
    pub async fn chat(&self, room: RoomKey) -> Result<Vec<ChatLine>> {
        type Row = (i64, Uuid, Option<String>, Option<i64>, String, Millis, Option<Uuid>);
        let sql =
            "SELECT n, player, name, seat, CASE WHEN NOT banned THEN text ELSE '' END, sent_at,
                          withheld_in
                   FROM chat LEFT JOIN players ON id = player WHERE room = $1 ORDER BY n";
        let rows: Vec<Row> = fetch!(self.database.reader(), sql, room.0)?;
        let line = |(n, player, name, seat, text, sent_at_ms, withheld_in): Row| ChatLine {
            message: ChatMessage {
                n: n as u64,
                player: PlayerId(player),
                name: name.unwrap_or_default(),
                seat: seat.map(|seat| Seat(seat as u16)),
                text,
                sent_at_ms,
            },
            withheld_in: withheld_in.map(GameId),
        };
        Ok(rows.into_iter().map(line).collect())
    }
}

pub(super) async fn insert_room(
    transaction: &mut Transaction,
    setup: RoomSetup,
    lobby: Option<Level>,
    now: Millis,
) -> Result<RoomAddress> {
    let id = entropy::room_id();
    // The update changes nothing that matters, and makes RETURNING give the existing row.
    let sql = "INSERT INTO rooms (id, watch_id, lobby, active_at) VALUES ($1, $2, $3, $4)
               ON CONFLICT (lobby) DO UPDATE SET active_at = excluded.active_at
               RETURNING key, id, watch_id";
    let mut rows: Vec<AddressRow> = fetch!(
        transaction.connection(),
        sql,
        &id.0,
        entropy::room_id().0,
        lobby.as_ref().map(word),
        now
    )?;
    let address = RoomAddress::from(rows.pop().ok_or(sqlx::Error::RowNotFound)?);
    if address.id == id {
        if let Some(series) = Series::of(&setup) {
            series::save(transaction, address.key, Some(&series)).await?;
        }
        room_visits::save_settings(transaction, address.key, setup.kind, &setup.settings()).await?;
        if let Some(host) = setup.host.and_then(|seat| setup.member(seat)) {
            room_visits::save(transaction, address.key, Visit::Came(host.player, now)).await?;
        }
        let opening = to_json(&LogEntry { at: now, event: LogEvent::segment(setup) });
        let sql = "INSERT INTO log (room, seq, entry) VALUES ($1, 1, $2)";
        execute!(transaction, sql, address.key.0, &opening)?;
    }
    Ok(address)
}
