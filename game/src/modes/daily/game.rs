//! One attempt at a daily.

use minefield_engine::{Size, Status};
use minefield_protocol::{
    CellChange, GameClock, GameId, GameResult, GameView, Mode, Phase, Seat, Summary,
};

use super::{OWNER, Timing, days};
use crate::decide::Decision;
use crate::layouts::Layouts;
use crate::log::{BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::minesweeper::MineRules;
use crate::minesweeper::field::{MineBoard, bare_view};
use crate::mode::{BoardId, Effect, Game, Played, misplaced};
use crate::projection::{Viewer, Visibility};
use crate::ranking::RankedScore;
use crate::results::PlayerResult;
use crate::{Millis, ranking};

#[derive(Clone)]
pub struct Daily {
    id: GameId,
    rules: MineRules,
    timing: Timing,
    field: MineBoard,
    /// When the clock reads zero: planned during the countdown, actual after it.
    clock_start: Millis,
    expires_at: Millis,
    is_open: bool,
    /// The final time, with its penalties.
    end_ms: Option<Millis>,
}

impl Daily {
    pub(super) fn begin(
        rules: &MineRules,
        timing: Timing,
        start: &Start,
        at: Millis,
    ) -> Result<Self, BrokenLog> {
        let mut field = MineBoard::new(BoardId::FIRST, rules, 1);
        field.lay(start.layouts.as_ref().ok_or_else(misplaced)?)?;
        let clock_start = at + timing.countdown_ms;
        Ok(Self {
            id: start.game,
            rules: rules.clone(),
            timing,
            field,
            clock_start,
            expires_at: clock_start + timing.longest_ms,
            is_open: false,
            end_ms: None,
        })
    }

    fn mines_hit(&self) -> u8 {
        self.rules.lives - self.field.board().lives()
    }

    fn penalty_ms(&self) -> Millis {
        Millis::from(self.mines_hit()) * self.timing.mine_penalty_ms
    }

    /// A late timer doesn't lengthen the attempt.
    fn ms_at(&self, at: Millis) -> Millis {
        at.min(self.expires_at) - self.clock_start + self.penalty_ms()
    }

    fn result(&self) -> GameResult {
        if self.field.board().status() == Status::Won { GameResult::Won } else { GameResult::Lost }
    }

    /// Whoever fails has only what they opened, as others can still play this layout.
    fn shows_layout(&self, visibility: &Visibility) -> bool {
        self.end_ms.is_some()
            && visibility.own.is_some()
            && (visibility.knows_layout || self.result() == GameResult::Won)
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

    fn decide(&self, moved: Moved, _now: Millis, _layouts: Option<Layouts>) -> Decision {
        self.field.check_limit(moved.step())?;
        Ok(vec![LogEvent::Moved(moved)])
    }

    fn upcoming(&self) -> Option<LogEntry> {
        Some(if self.is_open {
            let at = if self.field.is_done() { 0 } else { self.expires_at };
            LogEntry { at, event: LogEvent::Ended { aborted: false } }
        } else {
            LogEntry { at: self.clock_start, event: LogEvent::Opened }
        })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog> {
        match entry.event {
            LogEvent::Opened => {
                (self.is_open, self.clock_start) = (true, entry.at);
                self.field.open(self.rules.size.centre()).map(|_| Effect::Game)
            }
            LogEvent::Moved(moved) => {
                // The time depends on whether the move hits a mine.
                let played = self.field.play(moved, 0)?;
                let penalty_ms = played.lives.map(|_| self.timing.mine_penalty_ms);
                Ok(Effect::Cells(Played { ms: self.ms_at(entry.at), penalty_ms, ..played }))
            }
            LogEvent::Ended { .. } => {
                self.end_ms = Some(self.ms_at(entry.at).max(0));
                Ok(Effect::Over)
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

    fn resignation(&self, _seat: Seat) -> Option<LogEvent> {
        Some(LogEvent::Ended { aborted: false })
    }

    fn player_results(&self) -> Vec<PlayerResult> {
        let (result, mines_hit) = (self.result(), self.mines_hit());
        let part = |ms| PlayerResult { mines_hit, ..PlayerResult::new(OWNER, result, ms) };
        self.end_ms.map(part).into_iter().collect()
    }

    fn ranked_score(&self) -> Option<RankedScore> {
        let ms = self.end_ms.filter(|_| self.result() == GameResult::Won)?;
        let level = self.rules.level()?;
        // Judged by the level's least 3BV, so that a suspect mark reveals nothing of this board's.
        let is_suspect =
            ranking::is_beyond_people(days::least_bbbv(level), 1, ms - self.penalty_ms());
        Some(RankedScore::new(super::category(level), ms, is_suspect))
    }

    fn visibility(&self, viewer: &Viewer) -> Visibility {
        let may_look = viewer.member == Some(OWNER) || viewer.knows_layout;
        let knows_layout = viewer.knows_layout;
        let competing = viewer.member == Some(OWNER) && self.end_ms.is_none();
        Visibility {
            own: may_look.then_some(OWNER),
            board: may_look.then_some(BoardId::FIRST),
            knows_layout,
            competing,
            ..Visibility::default()
        }
    }

    fn view(&self, visibility: &Visibility, now: Millis) -> GameView {
        let ms = self.end_ms.unwrap_or_else(|| self.ms_at(now));
        let clock = GameClock { ms, running: self.end_ms.is_none() };
        GameView {
            lives: visibility.own.map(|_| self.field.board().lives()),
            board: visibility.own.map(|_| self.field.rows(&self.uncovered(visibility))),
            summary: self.summary(visibility),
            ..bare_view(self.id, Mode::Daily, &self.rules, self.phase(), clock)
        }
    }

    fn summary(&self, visibility: &Visibility) -> Option<Summary> {
        let ms = self.end_ms?;
        let stats = if self.shows_layout(visibility) { self.field.stats(ms) } else { None };
        Some(Summary { stats, ..Summary::new(self.result(), ms) })
    }

    fn uncovered(&self, visibility: &Visibility) -> Vec<CellChange> {
        if self.shows_layout(visibility) { self.field.ending() } else { Vec::new() }
    }
}
