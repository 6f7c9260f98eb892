//! One side of a race, which is a racer or a team with its board, and how sides compare.

use std::cmp::Reverse;

use minefield_engine::Status;
use minefield_protocol::{Outcome, Progress, Seat, Share, Standing, Team};

use crate::Millis;
use crate::log::{BrokenLog, LogEvent, Moved};
use crate::minesweeper::field::MineBoard;
use crate::minesweeper::owners;
use crate::mode::Played;

/// Enough for a smooth line, and small enough to send for a hundred racers.
const CHART_POINTS: i64 = 41;

#[derive(Clone)]
pub struct Side {
    pub team: Option<Team>,
    /// At least one, by seat.
    pub racers: Vec<Racer>,
    pub field: MineBoard,
    /// How many had resigned from the race when its latest racer did.
    pub resigned_after: usize,
    /// Who last changed each cell. Empty unless this is a team.
    owners: Vec<Option<Seat>>,
    /// The time of each move that opened cells, and how many were then open.
    trail: Vec<(Millis, u16)>,
}

#[derive(Clone)]
pub struct Racer {
    pub seat: Seat,
    pub frozen_until_ms: Option<Millis>,
    /// How and when their game ended. One who resigns leaves their team playing.
    pub done: Option<(Outcome, Millis)>,
}

/// Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Cleared(Millis),
    Opened(Reverse<u16>),
    /// Whoever gave up first is last.
    Resigned(Reverse<usize>),
}

impl Side {
    pub fn new(team: Option<Team>, seats: &[Seat], field: MineBoard) -> Self {
        let racer = |&seat| Racer { seat, frozen_until_ms: None, done: None };
        Self {
            team,
            racers: seats.iter().map(racer).collect(),
            resigned_after: 0,
            owners: vec![None; team.map_or(0, |_| field.board().size().cells())],
            trail: Vec::new(),
            field,
        }
    }

    pub fn is_done(&self) -> bool {
        self.racers.iter().all(|racer| racer.done.is_some())
    }

    fn opened(&self) -> u16 {
        self.field.board().opened() as u16
    }

    pub fn play(&mut self, moved: Moved, ms: Millis) -> Result<Played, BrokenLog> {
        let played = self.field.play(moved, ms)?;
        if self.team.is_some() {
            owners::note(&mut self.owners, self.field.board().size(), &played);
        }
        self.note_progress(ms);
        Ok(played)
    }

    pub fn note_progress(&mut self, ms: Millis) {
        if self.trail.last().is_none_or(|&(_, opened)| opened < self.opened()) {
            self.trail.push((ms, self.opened()));
        }
    }

    pub fn shares(&self) -> Option<Vec<Share>> {
        self.team.map(|_| owners::shares(&self.owners))
    }

    /// The finish of one of its racers, if the board has reached an end that the log lacks for them.
    pub fn unlogged_finish(&self) -> Option<LogEvent> {
        let outcome = match self.field.board().status() {
            Status::Playing => return None,
            Status::Won => Outcome::Cleared,
            Status::Lost => Outcome::OutOfLives,
        };
        let racer = self.racers.iter().find(|racer| racer.done.is_none())?;
        Some(LogEvent::Finished { seat: racer.seat, outcome })
    }

    pub fn rank(&self) -> Rank {
        let mut ends = self.racers.iter().map(|racer| racer.done);
        match ends.find(|done| !matches!(done, Some((Outcome::Resigned, _)))) {
            Some(Some((Outcome::Cleared, ms))) => Rank::Cleared(ms),
            Some(_) => Rank::Opened(Reverse(self.opened())),
            None => Rank::Resigned(Reverse(self.resigned_after)),
        }
    }

    pub fn progress(&self) -> impl Iterator<Item = Progress> {
        self.racers.iter().map(|racer| Progress {
            seat: racer.seat,
            team: self.team,
            opened: self.opened(),
            lives: self.field.board().lives(),
            frozen_until_ms: racer.frozen_until_ms,
            outcome: racer.done.map(|(outcome, _)| outcome),
            ms: racer.done.map(|(_, ms)| ms),
        })
    }

    /// Its racers' lines in the results of a race that lasted `race_ms`, among sides of these
    /// `ranks`. An aborted race scores nothing.
    pub fn standings(&self, ranks: &[Rank], race_ms: Millis, aborted: bool) -> Vec<Standing> {
        let end = |racer: &Racer| racer.done.unwrap_or((Outcome::Unfinished, race_ms));
        let side_ms = self.racers.iter().map(|racer| end(racer).1).max().unwrap_or(race_ms);
        let Some(stats) = self.field.stats(side_ms) else { return Vec::new() };
        let own = self.rank();
        let ahead = ranks.iter().filter(|&&rank| rank < own).count();
        let behind = ranks.iter().filter(|&&rank| rank > own).count();
        let opened_at = |moment: Millis| {
            let so_far = self.trail.partition_point(|&(ms, _)| ms <= moment);
            self.trail[..so_far].last().map_or(0, |&(_, opened)| opened)
        };
        let chart: Vec<u16> =
            (0..CHART_POINTS).map(|nth| opened_at(race_ms * nth / (CHART_POINTS - 1))).collect();
        let standing = |racer: &Racer| Standing {
            seat: racer.seat,
            team: self.team,
            place: ahead as u16 + 1,
            outcome: end(racer).0,
            ms: end(racer).1,
            opened: self.opened(),
            lives: self.field.board().lives(),
            points: if aborted { 0 } else { behind as u16 },
            stats,
            chart: chart.clone(),
        };
        self.racers.iter().map(standing).collect()
    }
}
