//! The clock of a game that is played in turns.

use minefield_protocol::Seat;
use serde::{Deserialize, Serialize};

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnLimits {
    /// How long the others wait for a move.
    pub turn_ms: Millis,
    /// The same for someone whose last turn ran out, so that an absence doesn't drag the game.
    pub absent_turn_ms: Millis,
    /// So many missed turns in a row end a game that everyone has left.
    pub missed_turns: usize,
}

impl TurnLimits {
    /// A game that everyone has left ends after ten minutes.
    pub const USUAL: Self = Self { turn_ms: 30_000, absent_turn_ms: 10_000, missed_turns: 60 };
}

#[derive(Clone)]
pub struct TurnClock {
    limits: TurnLimits,
    /// When someone last moved, or the turn last passed.
    since: Millis,
    /// Those who have made no move since their time last ran out.
    absent: Vec<Seat>,
    /// The turns that have run out since anyone moved.
    missed_turns: usize,
}

impl TurnClock {
    pub fn new(limits: TurnLimits, at: Millis) -> Self {
        Self { limits, since: at, absent: Vec::new(), missed_turns: 0 }
    }

    pub fn since(&self) -> Millis {
        self.since
    }

    /// When the time of `seat`, who is up, runs out.
    pub fn ends_at(&self, seat: Seat) -> Millis {
        let is_absent = self.absent.contains(&seat);
        self.since + if is_absent { self.limits.absent_turn_ms } else { self.limits.turn_ms }
    }

    pub fn is_deserted(&self) -> bool {
        self.missed_turns >= self.limits.missed_turns
    }

    pub fn restart(&mut self, at: Millis) {
        self.since = at;
    }

    pub fn note_move(&mut self, seat: Seat, at: Millis) {
        (self.since, self.missed_turns) = (at, 0);
        self.absent.retain(|&absent| absent != seat);
    }

    pub fn note_miss(&mut self, seat: Seat, at: Millis) {
        (self.since, self.missed_turns) = (at, self.missed_turns + 1);
        self.absent.extend(Some(seat).filter(|seat| !self.absent.contains(seat)));
    }
}
