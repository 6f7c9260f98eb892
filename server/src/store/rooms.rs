//! Making, finding and loading rooms.

use minefield_protocol::{ChatMessage, GameId, Level, PlayerId, RoomId, RoomListing, Seat, Seq};
use uuid::Uuid;

use super::database::Transaction;
use super::games::unpack;
use super::{Result, Store, StoreError, from_json, to_json, word};
use crate::clock::Millis;
use crate::room::entry::{Fact, LogEntry};
use crate::room::history::History;
use crate::room::live::{ChatLine, SavedRoom};
use crate::room::table::Table;
use crate::{entropy, limits};

/// A room's number in the database. It opens no door, so it is safe to log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomKey(pub i64);

#[derive(Clone)]
pub struct RoomAddress {
    pub key: RoomKey,
    pub id: RoomId,
    pub watch_id: RoomId,
}

pub(super) type AddressRow = (i64, String, String);

impl From<AddressRow> for RoomAddress {
    fn from((key, id, watch_id): AddressRow) -> Self {
        Self { key: RoomKey(key), id: RoomId(id), watch_id: RoomId(watch_id) }
    }
}

impl Store {
    /// Makes a room. With a `lobby`, gives the room that is already gathering for it, if there is one.
    pub async fn create_room(
        &self,
        table: Table,
        lobby: Option<Level>,
        now: Millis,
    ) -> Result<RoomAddress> {
        let mut transaction = self.database.begin().await?;
        let address = insert_room(&mut transaction, table, lobby, now).await?;
        transaction.commit().await?;
        Ok(address)
    }

    /// Finds a room by either of its links.
    pub async fn find_room(&self, link: &RoomId) -> Result<Option<RoomAddress>> {
        // Postgres would fail on a NUL, which no link has.
        if !link.0.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(None);
        }
        let sql = "SELECT key, id, watch_id FROM rooms WHERE id = $1 OR watch_id = $1";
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
        let sql = "SELECT room, listing FROM listings WHERE room < $1 AND listed_at > $2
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

    pub async fn load_room(&self, address: &RoomAddress) -> Result<SavedRoom> {
        let history = self.history(address.key).await?;
        let names = self.names(history.players()).await?;
        let chat = self.chat(address.key).await?;
        Ok(SavedRoom { address: address.clone(), history, names, chat })
    }

    async fn history(&self, room: RoomKey) -> Result<History> {
        let logged = self.logged_entries(room).await?;
        let sql =
            "SELECT first_seq, chapter FROM games WHERE room = $1 ORDER BY first_seq DESC LIMIT 1";
        let mut packed: Vec<(i64, Vec<u8>)> = fetch!(self.database.reader(), sql, room.0)?;
        let mut history = match packed.pop() {
            Some((first_seq, chapter)) => unpack(first_seq, &chapter)?,
            None => History { first_seq: Seq(1), entries: Vec::new() },
        };
        for (Seq(seq), entry) in logged {
            if seq != history.last_seq().0 + 1 {
                return Err(StoreError::unreadable(format!(
                    "the log has a gap before entry {seq}"
                )));
            }
            history.push(entry);
        }
        Ok(history)
    }

    async fn chat(&self, room: RoomKey) -> Result<Vec<ChatLine>> {
        type Row = (i64, Uuid, Option<String>, Option<i64>, String, Millis, Option<Uuid>);
        let sql = "SELECT n, player, name, seat, text, sent_at, withheld_in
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
    table: Table,
    lobby: Option<Level>,
    now: Millis,
) -> Result<RoomAddress> {
    let id = entropy::room_id();
    // The idle update makes the conflicting row come back.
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
        let opening = to_json(&LogEntry { at: now, fact: Fact::chapter(table) });
        let sql = "INSERT INTO log (room, seq, entry) VALUES ($1, 1, $2)";
        execute!(transaction, sql, address.key.0, &opening)?;
    }
    Ok(address)
}
