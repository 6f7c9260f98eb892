//! The stretch of the log that a room keeps in memory: from the opening of the current game's
//! chapter to the latest entry.

use std::collections::BTreeSet;

use minefield_protocol::{PlayerId, Seq, ServerEvent};

use super::entry::{BrokenLog, Fact, LogEntry, Start};
use super::projection::{self, Sight, Viewer};
use super::state::State;
use crate::limits;

#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub first_seq: Seq,
    pub entries: Vec<LogEntry>,
}

impl History {
    pub fn push(&mut self, entry: LogEntry) {
        if matches!(entry.fact, Fact::Started(_)) {
            *self = self.last_chapter();
        }
        self.entries.push(entry);
    }

    pub fn last_chapter(&self) -> Self {
        let opens_chapter = |entry: &LogEntry| matches!(entry.fact, Fact::Chapter { .. });
        let start = self.entries.iter().rposition(opens_chapter).unwrap_or(0);
        Self {
            first_seq: Seq(self.first_seq.0 + start as u64),
            entries: self.entries[start..].to_vec(),
        }
    }

    pub fn last_seq(&self) -> Seq {
        Seq(self.first_seq.0 + self.entries.len() as u64 - 1)
    }

    /// Everyone who has ever had a seat in the room.
    pub fn players(&self) -> BTreeSet<PlayerId> {
        let mut players = BTreeSet::new();
        for entry in &self.entries {
            match &entry.fact {
                Fact::Chapter { table, .. } => {
                    players.extend(table.members().map(|(_, member)| member.player))
                }
                Fact::Sat(player) => players.extend([player]),
                _ => {}
            }
        }
        players
    }

    pub fn fold(&self) -> Result<State, BrokenLog> {
        self.fold_to(self.last_seq()).map(|(state, _)| state)
    }

    /// The state just after its first game started, that start, and the entries after it.
    pub fn at_start(&self) -> Result<(State, &Start, &[LogEntry]), BrokenLog> {
        let found =
            (self.first_seq.0..).zip(&self.entries).find_map(|(seq, entry)| match &entry.fact {
                Fact::Started(start) => Some((Seq(seq), start)),
                _ => None,
            });
        let (seq, start) = found.ok_or_else(|| BrokenLog::because("no game has started"))?;
        self.fold_to(seq).map(|(state, entries)| (state, &**start, entries))
    }

    /// The state at `seq`, and the entries after it.
    fn fold_to(&self, seq: Seq) -> Result<(State, &[LogEntry]), BrokenLog> {
        let (first, rest) =
            self.entries.split_first().ok_or_else(|| BrokenLog::because("it is empty"))?;
        let (before, after) = rest.split_at(seq.0.saturating_sub(self.first_seq.0) as usize);
        let mut state = State::open(self.first_seq, first)?;
        for entry in before {
            state.apply(entry)?;
        }
        Ok((state, after))
    }

    /// What `viewer` has missed after `since`, through the same `apply` and projection as live
    /// play, or `None` where only a `sync` can serve.
    pub fn missed(&self, since: Seq, viewer: &Viewer) -> Option<Vec<ServerEvent>> {
        if since > self.last_seq() {
            return None;
        }
        let (mut state, entries) = self.fold_to(since).ok()?;
        let is_from_earlier_game = state.game.is_none() && self.first_seq > Seq(1);
        if is_from_earlier_game {
            return None;
        }
        let is_seated = |state: &State| {
            viewer.as_player && viewer.member.is_some_and(|seat| state.table.is_seated(seat))
        };
        let was_seated = is_seated(&state);
        let mut sight = Sight::of(&state, viewer);
        let mut events = Vec::new();
        for entry in entries {
            let change = state.apply(entry).ok()?;
            if !change.is_move() {
                let before = std::mem::replace(&mut sight, Sight::of(&state, viewer));
                if before != sight && !change.tells_new_sight() {
                    return None;
                }
            }
            events.extend(projection::event(&state, &change, &sight));
            if events.len() > limits::REPLAYED_EVENTS {
                return None;
            }
        }
        (was_seated == is_seated(&state)).then_some(events)
    }
}
