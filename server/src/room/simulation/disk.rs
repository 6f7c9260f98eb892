//! What is durable. Entries pass through their stored form, as they would in a database.

use std::collections::HashMap;

use minefield_game::log::{LogEntry, LogEvent};
use minefield_game::policies::Series;
use minefield_game::segment::Segment;
use minefield_game::setup::RoomSetup;
use minefield_game::state::State;
use minefield_protocol::{GameId, PlayerId, RoomId, Seat, Seq};

use crate::base::data::{ChatLine, GivenNames, RoomAddress, RoomKey, SavedRoom, TextEdit, Write};
use crate::base::limits;

pub const ROOM_ID: &str = "the-play-link";

pub struct Disk {
    /// The whole log, from entry 1.
    pub log: Vec<LogEntry>,
    pub state: State,
    pub chat: Vec<ChatLine>,
    pub finished: Vec<GameId>,
    /// The copy that outlives the room.
    pub series: Option<Series>,
    pub given_names: GivenNames,
    last_ids: HashMap<Seat, u64>,
    results: Vec<String>,
}

impl Disk {
    pub fn new(setup: RoomSetup) -> Self {
        let opening = LogEntry { at: 0, event: LogEvent::segment(setup) };
        let state = State::open(Seq(1), &opening).unwrap();
        Self {
            log: vec![opening],
            series: Series::of(&state.setup),
            finished: Vec::new(),
            state,
            chat: Vec::new(),
            given_names: GivenNames::default(),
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
            if let Some(moved) = stored.event.moved()
                && let Some(id) = moved.id
            {
                assert!(
                    self.last_ids.insert(moved.seat, id) < Some(id),
                    "a move was applied twice"
                );
            }
            self.state.apply(&stored).unwrap();
            let setup = &self.state.setup;
            let owner = setup.owner().and_then(|owner| setup.member(owner));
            assert!(
                owner.is_none_or(|it| !setup.kicked.contains(&it.player)),
                "the owner was kicked"
            );
            self.log.push(stored);
        }
        let ends =
            write.entries.iter().filter(|(_, entry)| matches!(entry.event, LogEvent::Ended { .. }));
        assert_eq!(ends.count(), write.finished.len(), "a result is written with its game's end");
        for game in &write.finished {
            let range = game.segment.first_seq.0 as usize - 1..game.segment.last_seq().0 as usize;
            assert_eq!(game.segment.entries, self.log[range], "packing must lose nothing");
            self.finished.push(game.id);
            if !game.results.player_results.is_empty() {
                let (settings, mode) = (&game.settings, word(&game.settings.mode));
                self.results.extend(game.rules.teams().map(|_| format!("team {mode}")));
                self.results.extend(settings.hunt.map(|it| format!("{} hunt", word(&it.pace))));
                let is_ranked_run = settings.run && game.results.ranked_score.is_some();
                self.results.extend(is_ranked_run.then(|| "run ranked".to_owned()));
            }
            let results = game.results.player_results.iter().map(|(_, part)| word(&part.result));
            self.results.extend(results.map(|result| format!("{:?} {result}", game.rules.mode())));
        }
        self.chat.extend(write.chat);
        for series in write.series {
            let table = series.as_ref().and_then(Series::tournament);
            if table.is_some_and(|table| table.finished) {
                self.results.push("tournament finished".to_owned());
            }
            self.series = series;
        }
        let rounds_played = |series: Option<&Series>| {
            series.and_then(Series::tournament).map_or(0, |table| table.rounds_played)
        };
        assert!(
            rounds_played(self.series.as_ref()) >= rounds_played(self.state.setup.series.as_ref()),
            "a round's scores are written with its game's end"
        );
        for edit in write.edits {
            match edit {
                TextEdit::RoomName(name) => self.given_names.room = name,
                TextEdit::PlayerName(id, Some(name)) => {
                    drop(self.given_names.players.insert(id, name))
                }
                TextEdit::PlayerName(id, None) => drop(self.given_names.players.remove(&id)),
                TextEdit::EraseMessage(n) => self.chat[n as usize - 1].message.text.clear(),
            }
        }
    }

    pub fn load(&self) -> SavedRoom {
        let is_opening = |entry: &LogEntry| matches!(entry.event, LogEvent::SegmentOpened { .. });
        let segment_before = |end: usize| {
            let start = self.log[..end].iter().rposition(is_opening)?;
            Some(Segment {
                first_seq: Seq(start as u64 + 1),
                entries: self.log[start..end].to_vec(),
            })
        };
        let log = segment_before(self.log.len()).unwrap();
        let (id, watch_id) = (RoomId(ROOM_ID.to_owned()), RoomId("the-watch-link".to_owned()));
        SavedRoom {
            address: RoomAddress { key: RoomKey(1), id, watch_id },
            club: None,
            names: log.players().into_iter().map(|id| (id, String::new())).collect(),
            given_names: self.given_names.clone(),
            last_game: segment_before(log.first_seq.0 as usize - 1),
            log,
            chat: self.chat[self.chat.len().saturating_sub(limits::CHAT_HISTORY)..].to_vec(),
        }
    }

    pub fn seat_of(&self, player: Option<PlayerId>) -> Option<Seat> {
        self.state.setup.seat_of(player?)
    }

    pub fn last_id(&self, seat: Seat) -> u64 {
        self.last_ids.get(&seat).copied().unwrap_or(0)
    }

    /// The events of the game that was current at `seq`, from its start up to `seq`.
    pub fn game_at(&self, Seq(seq): Seq) -> &[LogEntry] {
        let so_far = &self.log[..seq as usize];
        let start = so_far.iter().rposition(|entry| matches!(entry.event, LogEvent::Started(_)));
        &so_far[start.unwrap_or(so_far.len())..]
    }

    /// Whether that game is a stage of a run.
    pub fn is_run_at(&self, seq: Seq) -> bool {
        let before = &self.log[..seq.0 as usize - self.game_at(seq).len()];
        let series = before.iter().rev().find_map(|entry| match &entry.event {
            LogEvent::SegmentOpened { setup, .. } => Some(&setup.series),
            LogEvent::Planned(series) => Some(series),
            _ => None,
        });
        matches!(series, Some(Some(Series::Run(_))))
    }

    pub fn has_result(&self, name: &str) -> bool {
        self.results.iter().any(|result| result == name)
    }

    /// The name of every event, and of every player's result.
    pub fn happenings(self) -> Vec<String> {
        self.log.iter().map(|entry| word(&entry.event)).chain(self.results).collect()
    }
}

fn word(variant: &impl serde::Serialize) -> String {
    serde_json::to_string(variant).unwrap().split('"').nth(1).unwrap().to_owned()
}
