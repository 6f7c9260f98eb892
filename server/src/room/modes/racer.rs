//! One racer, and how racers compare.

use std::cmp::Reverse;

use minefield_engine::Status;
use minefield_protocol::{Outcome, Progress, Seat, Standing};

use super::field::Field;
use crate::clock::Millis;

/// Enough for a smooth line, and small enough to send for a hundred racers.
const CHART_POINTS: i64 = 41;

pub struct Racer {
    pub seat: Seat,
    pub field: Field,
    pub frozen_until_ms: Option<Millis>,
    /// How and when their game ended.
    pub done: Option<(Outcome, Millis)>,
    /// The time of each move that opened cells, and how many were then open.
    trail: Vec<(Millis, u16)>,
}

/// Less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Cleared(Millis),
    Opened(Reverse<u16>),
    Resigned,
}

impl Racer {
    pub fn new(seat: Seat, field: Field) -> Self {
        Self { seat, field, frozen_until_ms: None, done: None, trail: Vec::new() }
    }

    fn opened(&self) -> u16 {
        self.field.board().opened() as u16
    }

    pub fn note_progress(&mut self, ms: Millis) {
        if self.trail.last().is_none_or(|&(_, opened)| opened < self.opened()) {
            self.trail.push((ms, self.opened()));
        }
    }

    /// The outcome that their board has reached and the log doesn't have yet.
    pub fn unlogged_outcome(&self) -> Option<Outcome> {
        match self.field.board().status() {
            _ if self.done.is_some() => None,
            Status::Playing => None,
            Status::Won => Some(Outcome::Cleared),
            Status::Lost => Some(Outcome::OutOfLives),
        }
    }

    pub fn rank(&self) -> Rank {
        match self.done {
            Some((Outcome::Cleared, ms)) => Rank::Cleared(ms),
            Some((Outcome::Resigned, _)) => Rank::Resigned,
            _ => Rank::Opened(Reverse(self.opened())),
        }
    }

    pub fn progress(&self) -> Progress {
        Progress {
            seat: self.seat,
            opened: self.opened(),
            lives: self.field.board().lives(),
            frozen_until_ms: self.frozen_until_ms,
            outcome: self.done.map(|(outcome, _)| outcome),
            ms: self.done.map(|(_, ms)| ms),
        }
    }

    /// Their line in the results of a race that lasted `race_ms`. An aborted race scores nothing.
    pub fn standing(&self, everyone: &[Racer], race_ms: Millis, aborted: bool) -> Option<Standing> {
        let (outcome, ms) = self.done.unwrap_or((Outcome::Unfinished, race_ms));
        let ahead = everyone.iter().filter(|other| other.rank() < self.rank()).count();
        let behind = everyone.iter().filter(|other| other.rank() > self.rank()).count();
        let opened_at = |moment: Millis| {
            let so_far = self.trail.partition_point(|&(ms, _)| ms <= moment);
            self.trail[..so_far].last().map_or(0, |&(_, opened)| opened)
        };
        Some(Standing {
            seat: self.seat,
            place: ahead as u16 + 1,
            outcome,
            ms,
            opened: self.opened(),
            lives: self.field.board().lives(),
            points: if aborted { 0 } else { behind as u16 },
            stats: self.field.stats(ms)?,
            chart: (0..CHART_POINTS)
                .map(|nth| opened_at(race_ms * nth / (CHART_POINTS - 1)))
                .collect(),
        })
    }
}
