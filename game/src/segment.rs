//! A stretch of the log that opens with the room's whole setup and holds at most one game.

use std::collections::BTreeSet;

use minefield_protocol::{PlayerId, Seq};

use crate::log::{BrokenLog, LogEntry, LogEvent, Start};
use crate::state::State;

#[derive(Clone, Debug, PartialEq)]
pub struct Segment {
    pub first_seq: Seq,
    pub entries: Vec<LogEntry>,
}

impl Segment {
    pub fn last_seq(&self) -> Seq {
        Seq(self.first_seq.0 + self.entries.len() as u64 - 1)
    }

    pub fn entries_after(&self, Seq(seq): Seq) -> &[LogEntry] {
        self.entries.get((seq + 1).saturating_sub(self.first_seq.0) as usize..).unwrap_or_default()
    }

    /// Everyone who has had a seat in the room.
    pub fn players(&self) -> BTreeSet<PlayerId> {
        let mut players = BTreeSet::new();
        for entry in &self.entries {
            match &entry.event {
                LogEvent::SegmentOpened { setup, .. } => {
                    players.extend(setup.members().map(|(_, member)| member.player))
                }
                LogEvent::Seated(player) => players.extend([player]),
                _ => {}
            }
        }
        players
    }

    /// The state after its first entry.
    pub fn open(&self) -> Result<State, BrokenLog> {
        let first = self.entries.first().ok_or_else(|| BrokenLog::because("it is empty"))?;
        State::open(self.first_seq, first)
    }

    pub fn fold(&self) -> Result<State, BrokenLog> {
        let mut state = self.open()?;
        for entry in &self.entries[1..] {
            state.apply(entry)?;
        }
        Ok(state)
    }

    /// The state just after its game started, that start, and the entries after it.
    pub fn at_start(&self) -> Result<(State, &Start, &[LogEntry]), BrokenLog> {
        let mut state = self.open()?;
        for entry in &self.entries[1..] {
            state.apply(entry)?;
            if let LogEvent::Started(start) = &entry.event {
                let rest = self.entries_after(state.seq);
                return Ok((state, start, rest));
            }
        }
        Err(BrokenLog::because("no game has started"))
    }
}
