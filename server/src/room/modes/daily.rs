//! The daily: one player's one attempt at a layout that others are still to play.

use minefield_engine::{Size, Status};
use minefield_protocol::{
    CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Phase, Seat, Summary,
};

use super::field::{Field, bare_view};
use super::{Change, Game, Played, misplaced};
use crate::clock::Millis;
use crate::ranking::{self, Bid, Contest};
use crate::room::deal::Deal;
use crate::room::decide::{Decision, refuse};
use crate::room::entry::{BrokenLog, Fact, LogEntry, Moved, Start};
use crate::room::projection::{Sight, Viewer};
use crate::room::results::Part;
use crate::room::rules::{DailyRules, GivenLayout, MineRules};
use crate::{daily, limits};

const OWNER: Seat = Seat(0);

/// The room's one `start`.
pub fn start(rules: &DailyRules, game: GameId, is_used: bool, now: Millis) -> Decision {
    if is_used {
        return refuse(ErrorCode::AttemptUsed, "a daily has one attempt, and yours has begun");
    }
    if now >= rules.closes_at {
        let message = format!("the daily of {} has closed: ask for today's", rules.date);
        return refuse(ErrorCode::AttemptLapsed, message);
    }
    // The seed stays with the day, and out of the room.
    let start = Some(rules.mines.0.size().centre());
    let deal = Some(Deal::given(&GivenLayout { mines: rules.mines.clone(), start }));
    Ok(vec![Fact::Started(Box::new(Start { game, seats: vec![OWNER], deal }))])
}

pub struct Daily {
    id: GameId,
    rules: MineRules,
    field: Field,
    /// When the clock reads zero: planned during the countdown, actual after it.
    clock_start: Millis,
    expires_at: Millis,
    is_open: bool,
    /// The final time, with its penalties.
    end_ms: Option<Millis>,
}

impl Daily {
    pub fn begin(rules: &MineRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let mut field = Field::new(rules.size, rules.lives, 1);
        field.lay(start.deal.as_ref().and_then(|deal| deal.layout(0)))?;
        let clock_start = at + limits::COUNTDOWN_MS;
        Ok(Self {
            id: start.game,
            rules: rules.clone(),
            field,
            clock_start,
            expires_at: clock_start + limits::ATTEMPT_MS,
            is_open: false,
            end_ms: None,
        })
    }

    fn mines_hit(&self) -> u8 {
        self.rules.lives - self.field.board().lives()
    }

    fn penalty_ms(&self) -> Millis {
        Millis::from(self.mines_hit()) * limits::MINE_PENALTY_MS
    }

    /// A late timer doesn't lengthen the attempt.
    fn ms_at(&self, at: Millis) -> Millis {
        at.min(self.expires_at) - self.clock_start + self.penalty_ms()
    }

    fn result(&self) -> GameResult {
        if self.field.board().status() == Status::Won { GameResult::Won } else { GameResult::Lost }
    }

    /// Whoever fails has only what they opened, as others can still play this layout.
    fn shows_layout(&self, sight: &Sight) -> bool {
        self.end_ms.is_some()
            && sight.own.is_some()
            && (sight.knows_layout || self.result() == GameResult::Won)
    }
}

impl Game for Daily {
    fn id(&self) -> GameId {
        self.id
    }

    fn size(&self) -> Size {
        self.rules.size
    }

    fn phase(&self) -> Phase {
        match self.end_ms {
            Some(_) => Phase::Over,
            None if self.is_open => Phase::Playing,
            None => Phase::Countdown,
        }
    }

    fn decide(&self, moved: Moved, _now: Millis, _deal: Option<Deal>) -> Decision {
        self.field.check_limit(moved.step())?;
        Ok(vec![Fact::Moved(moved)])
    }

    fn upcoming(&self) -> Option<LogEntry> {
        Some(if self.is_open {
            let at = if self.field.is_done() { 0 } else { self.expires_at };
            LogEntry { at, fact: Fact::Ended { aborted: false } }
        } else {
            LogEntry { at: self.clock_start, fact: Fact::Opened }
        })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog> {
        match entry.fact {
            Fact::Opened => {
                (self.is_open, self.clock_start) = (true, entry.at);
                self.field.open(self.rules.size.centre()).map(|_| Change::Game)
            }
            Fact::Moved(moved) => {
                // The time depends on whether the move hits a mine.
                let played = self.field.play(moved, 0)?;
                Ok(Change::Cells(Played { ms: self.ms_at(entry.at), ..played }))
            }
            Fact::Ended { .. } => {
                self.end_ms = Some(self.ms_at(entry.at).max(0));
                Ok(Change::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        seat == OWNER
    }

    fn is_shared(&self) -> bool {
        false
    }

    fn resignation(&self, _seat: Seat) -> Option<Fact> {
        Some(Fact::Ended { aborted: false })
    }

    fn parts(&self) -> Vec<Part> {
        let (result, mines_hit) = (self.result(), self.mines_hit());
        let part = |ms| Part { mines_hit, ..Part::new(OWNER, result, ms) };
        self.end_ms.map(part).into_iter().collect()
    }

    fn bid(&self) -> Option<Bid> {
        let ms = self.end_ms.filter(|_| self.result() == GameResult::Won)?;
        let level = self.rules.level()?;
        // By the level's least 3BV, so that the mark tells nothing of this board's.
        let is_suspect =
            ranking::is_beyond_people(daily::least_bbbv(level), 1, ms - self.penalty_ms());
        Some(Bid::new(Contest::daily(level), ms, is_suspect))
    }

    fn sight(&self, viewer: &Viewer) -> Sight {
        let may_look = viewer.member == Some(OWNER) || viewer.knows_layout;
        let knows_layout = viewer.knows_layout;
        Sight { own: may_look.then_some(OWNER), knows_layout, ..Sight::default() }
    }

    fn view(&self, sight: &Sight, now: Millis) -> GameView {
        let ms = self.end_ms.unwrap_or_else(|| self.ms_at(now));
        let clock = GameClock { ms, running: self.end_ms.is_none() };
        GameView {
            lives: sight.own.map(|_| self.field.board().lives()),
            board: sight.own.map(|_| self.field.rows(&self.uncovered(sight))),
            summary: self.summary(sight),
            ..bare_view(self.id, &self.rules, self.phase(), clock)
        }
    }

    fn summary(&self, sight: &Sight) -> Option<Summary> {
        let ms = self.end_ms?;
        let stats = if self.shows_layout(sight) { self.field.stats(ms) } else { None };
        Some(Summary { stats, ..Summary::new(self.result(), ms) })
    }

    fn uncovered(&self, sight: &Sight) -> Vec<CellChange> {
        if self.shows_layout(sight) { self.field.ending() } else { Vec::new() }
    }
}
