//! Finished games: a result, and the game's chapter of the log packed into one value.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use jiff::civil::Date;
use minefield_protocol::Seq;

use super::database::Transaction;
use super::{Result, RoomKey, StoreError, log, to_json, word};
use crate::calendar::Calendar;
use crate::room::entry::LogEntry;
use crate::room::history::History;
use crate::room::live::FinishedGame;

pub struct PackedGame {
    pub game: FinishedGame,
    /// The day that it counts for.
    pub day: Date,
    chapter: Vec<u8>,
}

impl PackedGame {
    pub fn new(game: FinishedGame, calendar: &Calendar) -> Self {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let mut previous_at = 0;
        let as_wait = |LogEntry { at, fact }: &LogEntry| LogEntry {
            at: at - std::mem::replace(&mut previous_at, *at),
            fact: fact.clone(),
        };
        let entries: Vec<_> = game.chapter.entries.iter().map(as_wait).collect();
        let written = encoder.write_all(to_json(&entries).as_bytes());
        let chapter = written.and_then(|()| encoder.finish()).expect("a Vec takes every write");
        let day = game.results.day.unwrap_or_else(|| calendar.date_at(game.ended_at));
        Self { game, day, chapter }
    }

    /// Stores the game, and drops the log rows that it now holds.
    pub async fn insert(&self, transaction: &mut Transaction, room: RoomKey) -> sqlx::Result<()> {
        let game = &self.game;
        execute!(
            transaction,
            "INSERT INTO games (id, room, first_seq, mode, result, time_ms, ended_at, chapter)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            game.id.0,
            room.0,
            game.chapter.first_seq.0 as i64,
            word(&game.rules.mode()),
            word(&game.summary.result),
            game.summary.ms,
            game.ended_at,
            &self.chapter,
        )?;
        log::forget(transaction, room, game.chapter.last_seq()).await?;
        execute!(
            transaction,
            "UPDATE rooms SET active_at = $2 WHERE key = $1",
            room.0,
            game.ended_at
        )?;
        Ok(())
    }
}

pub fn unpack(first_seq: i64, chapter: &[u8]) -> Result<History> {
    let mut json = Vec::new();
    ZlibDecoder::new(chapter).read_to_end(&mut json).map_err(StoreError::unreadable)?;
    let mut entries: Vec<LogEntry> =
        serde_json::from_slice(&json).map_err(StoreError::unreadable)?;
    for nth in 1..entries.len() {
        entries[nth].at += entries[nth - 1].at;
    }
    Ok(History { first_seq: Seq(first_seq as u64), entries })
}
