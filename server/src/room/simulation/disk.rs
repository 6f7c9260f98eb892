//! What is durable. Entries pass through their stored form, as they would in a database.

use std::collections::HashMap;

use minefield_protocol::{PlayerId, RoomId, Seat, Seq};

use crate::limits;
use crate::room::entry::{Fact, LogEntry};
use crate::room::history::History;
use crate::room::live::{ChatLine, SavedRoom, Write};
use crate::room::state::State;
use crate::room::table::Table;
use crate::store::{RoomAddress, RoomKey};

pub const ROOM_ID: &str = "the-play-link";

pub struct Disk {
    /// The whole log, from entry 1.
    pub log: Vec<LogEntry>,
    pub state: State,
    pub chat: Vec<ChatLine>,
    last_ids: HashMap<Seat, u64>,
    results: Vec<String>,
}

impl Disk {
    pub fn new(table: Table) -> Self {
        let opening = LogEntry { at: 0, fact: Fact::chapter(table) };
        let state = State::open(Seq(1), &opening).unwrap();
        Self {
            log: vec![opening],
            state,
            chat: Vec::new(),
            last_ids: HashMap::new(),
            results: Vec::new(),
        }
    }

    pub fn store(&mut self, write: Write) {
        for (Seq(seq), entry) in &write.entries {
            assert_eq!(*seq, self.log.len() as u64 + 1, "the log has a gap or an overlap");
            let stored: LogEntry =
                serde_json::from_str(&serde_json::to_string(entry).unwrap()).unwrap();
            assert_eq!(&stored, entry);
            if let Fact::Moved(moved) = stored.fact
                && let Some(id) = moved.id
            {
                assert!(
                    self.last_ids.insert(moved.seat, id) < Some(id),
                    "a move was applied twice"
                );
            }
            self.state.apply(&stored).unwrap();
            self.log.push(stored);
        }
        let ends =
            write.entries.iter().filter(|(_, entry)| matches!(entry.fact, Fact::Ended { .. }));
        assert_eq!(ends.count(), write.finished.len(), "a result is written with its game's end");
        for game in &write.finished {
            let range = game.chapter.first_seq.0 as usize - 1..game.chapter.last_seq().0 as usize;
            assert_eq!(game.chapter.entries, self.log[range], "packing must lose nothing");
            let results = game.results.parts.iter().map(|(_, part)| word(&part.result));
            self.results.extend(results.map(|result| format!("{:?} {result}", game.rules.mode())));
        }
        self.chat.extend(write.chat);
    }

    pub fn load(&self) -> SavedRoom {
        let mut history = History { first_seq: Seq(1), entries: Vec::new() };
        self.log.iter().for_each(|entry| history.push(entry.clone()));
        let (id, watch_id) = (RoomId(ROOM_ID.to_owned()), RoomId("the-watch-link".to_owned()));
        SavedRoom {
            address: RoomAddress { key: RoomKey(1), id, watch_id },
            names: history.players().into_iter().map(|id| (id, String::new())).collect(),
            history,
            chat: self.chat[self.chat.len().saturating_sub(limits::CHAT_HISTORY)..].to_vec(),
        }
    }

    pub fn seat_of(&self, player: Option<PlayerId>) -> Option<Seat> {
        self.state.table.seat_of(player?)
    }

    pub fn last_id(&self, seat: Seat) -> u64 {
        self.last_ids.get(&seat).copied().unwrap_or(0)
    }

    /// The facts of the game that was current at `seq`, from its start up to `seq`.
    pub fn game_at(&self, Seq(seq): Seq) -> &[LogEntry] {
        let so_far = &self.log[..seq as usize];
        let start = so_far.iter().rposition(|entry| matches!(entry.fact, Fact::Started(_)));
        &so_far[start.unwrap_or(so_far.len())..]
    }

    pub fn has_result(&self, name: &str) -> bool {
        self.results.iter().any(|result| result == name)
    }

    /// The name of every fact, and of every player's result.
    pub fn happenings(self) -> Vec<String> {
        self.log.iter().map(|entry| word(&entry.fact)).chain(self.results).collect()
    }
}

fn word(variant: &impl serde::Serialize) -> String {
    serde_json::to_string(variant).unwrap().split('"').nth(1).unwrap().to_owned()
}
