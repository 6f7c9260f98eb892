//! Finished games: a result, and the game's segment of the log packed into one value.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::calendar::Calendar;
use minefield_game::log::LogEntry;
use minefield_game::segment::Segment;
use minefield_protocol::{GameId, GameResult, PlayerId, Seq};

use super::database::Transaction;
use super::{Result, Store, StoreError, room_history, to_json};
use crate::base::data::{FinishedGame, RoomKey};
use crate::base::limits;

pub struct PackedGame {
    pub room: RoomKey,
    pub game: FinishedGame,
    /// The day that it counts for.
    pub day: Date,
    /// In hex.
    segment: String,
}

impl PackedGame {
    pub fn new(room: RoomKey, game: FinishedGame, calendar: &Calendar) -> Self {
        let segment = hex::encode(pack(&game.segment));
        let day = game.results.day.unwrap_or_else(|| calendar.date_at(game.ended_at));
        Self { room, game, day, segment }
    }

    pub fn players(&self) -> Vec<PlayerId> {
        let results = &self.game.results;
        let alone = results.solo.iter().map(|solo| solo.player);
        results.player_results.iter().map(|(player, _)| *player).chain(alone).collect()
    }
}

pub async fn insert(transaction: &mut Transaction, games: &[&PackedGame]) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    for PackedGame { room, game, segment, .. } in games {
        let FinishedGame { id, summary, ended_at, .. } = game;
        let is_aborted = summary.result == GameResult::Aborted;
        let expires_at = is_aborted.then_some(ended_at + limits::ABORTED_GAME_KEPT_MS);
        let (first_seq, mode, settings) =
            (game.segment.first_seq, game.rules.mode(), to_json(&game.settings));
        rows.push((
            id,
            room.0,
            first_seq,
            mode,
            summary.result,
            summary.ms,
            ended_at,
            segment,
            expires_at,
            settings,
        ));
    }
    execute_given!(
        transaction,
        "id uuid, room bigint, first_seq bigint, mode text, result text, time_ms bigint,
         ended_at bigint, chapter bytea, expires_at bigint, settings text",
        rows,
        "INSERT INTO games (id, room, first_seq, mode, result, time_ms, ended_at, chapter, expires_at,
             settings)
         SELECT * FROM given",
    )?;
    room_history::note_clears(transaction, games).await?;
    let last_ends: BTreeMap<_, _> = games.iter().map(|it| (it.room.0, it.game.ended_at)).collect();
    let sql = "UPDATE rooms SET active_at = at FROM given WHERE key = room";
    execute_given!(transaction, "room bigint, at bigint", last_ends, sql)
}

impl Store {
    /// A game's room, log and end. Only `replay_access` may show it to anyone.
    pub async fn finished_game(&self, id: GameId) -> Result<Option<(RoomKey, Segment, Millis)>> {
        let sql = "SELECT room, first_seq, chapter, ended_at FROM games WHERE id = $1";
        let mut rows: Vec<(i64, i64, Vec<u8>, Millis)> = fetch!(self.database.reader(), sql, id.0)?;
        let Some((room, first_seq, packed, ended_at)) = rows.pop() else { return Ok(None) };
        Ok(Some((RoomKey(room), unpack(first_seq, &packed)?, ended_at)))
    }
}

pub fn pack(segment: &Segment) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut previous_at = 0;
    let as_wait = |LogEntry { at, event }: &LogEntry| LogEntry {
        at: at - std::mem::replace(&mut previous_at, *at),
        event: event.clone(),
    };
    let entries: Vec<_> = segment.entries.iter().map(as_wait).collect();
    let written = encoder.write_all(to_json(&entries).as_bytes());
    written.and_then(|()| encoder.finish()).expect("a Vec takes every write")
}

pub fn unpack(first_seq: i64, segment: &[u8]) -> Result<Segment> {
    let mut json = Vec::new();
    ZlibDecoder::new(segment).read_to_end(&mut json).map_err(StoreError::unreadable)?;
    let mut entries: Vec<LogEntry> =
        serde_json::from_slice(&json).map_err(StoreError::unreadable)?;
    for nth in 1..entries.len() {
        entries[nth].at += entries[nth - 1].at;
    }
    Ok(Segment { first_seq: Seq(first_seq as u64), entries })
}
