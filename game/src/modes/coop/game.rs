//! A game of co-op.

use minefield_engine::{Cell, Size, Status, View};
use minefield_protocol::{
    CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Mode, Phase, RankBy, Seat,
    SoloKind, Summary,
};

use super::undo::UndoStack;
use crate::decide::{Assist, Decision, Undecided, refuse};
use crate::layouts::Layouts;
use crate::log::{BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::minesweeper::field::{MineBoard, bare_view};
use crate::minesweeper::{MineRules, owners, symbols};
use crate::mode::{BoardId, Effect, Game, Played, misplaced, not_assisted};
use crate::pause::Stopwatch;
use crate::projection::Visibility;
use crate::ranking::solo::{self, Figures, SoloPlay};
use crate::ranking::{Category, RankedScore};
use crate::results::PlayerResult;
use crate::{Millis, ranking};

#[derive(Clone)]
pub struct Coop {
    id: GameId,
    rules: MineRules,
    field: MineBoard,
    /// It starts when the first cell opens.
    clock: Stopwatch,
    /// Who last changed each cell.
    owners: Vec<Option<Seat>>,
    /// Everyone who has moved, in order of their first move.
    movers: Vec<Seat>,
    /// Only an assisted game has one.
    undo: Option<UndoStack>,
    is_hinted: bool,
    has_flagged: bool,
    summary: Option<Summary>,
}

impl Coop {
    pub fn begin(rules: &MineRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let mut game = Self {
            id: start.game,
            rules: rules.clone(),
            field: MineBoard::new(BoardId::FIRST, rules, 1),
            clock: Stopwatch::default(),
            owners: vec![None; rules.size.cells()],
            movers: Vec::new(),
            undo: None,
            is_hinted: false,
            has_flagged: false,
            summary: None,
        };
        if let Some(layouts) = &start.layouts {
            game.field.lay(layouts)?;
            if let Some(start) = layouts.start() {
                game.field.open(start)?;
                game.clock.start(at);
            }
        }
        game.undo = rules.assisted.then(|| UndoStack::new(game.field.board().view()));
        Ok(game)
    }

    fn play(&mut self, moved: Moved, at: Millis) -> Result<Played, BrokenLog> {
        if self.field.board().reveals(moved.step()) {
            self.clock.start(at);
        }
        let played = self.field.play(moved, self.clock.ms_at(at))?;
        if let Some(undo) = &mut self.undo {
            undo.record(&symbols::read(&played.cells), &self.owners);
        }
        self.has_flagged |= played.cells.iter().any(|cell| cell.2 == Cell::Flag.symbol());
        owners::note(&mut self.owners, self.rules.size, &played);
        if !self.movers.contains(&moved.seat) {
            self.movers.push(moved.seat);
        }
        Ok(played)
    }

    fn take_back(&mut self, by: Seat, at: Millis) -> Result<Played, BrokenLog> {
        let before = self.undo.as_mut().and_then(UndoStack::pop).ok_or_else(misplaced)?;
        for cell in &before {
            self.owners[self.rules.size.index(cell.change.pos)] = cell.owner;
        }
        let cells = before.into_iter().map(|cell| cell.change).collect();
        Ok(self.field.take_back(by, cells, self.clock.ms_at(at)))
    }

    /// With assistance the last life doesn't end the game, and the other mines stay hidden.
    fn is_out_of_lives(&self) -> bool {
        self.undo.is_some() && self.field.board().status() == Status::Lost
    }

    /// The category of a win in which this many players moved, if it has one.
    fn category(&self, movers: usize) -> Option<Category> {
        let MineRules { lives, no_guess, difficulty, .. } = self.rules;
        let kind = SoloKind { level: self.rules.level()?, no_guess, difficulty };
        match (movers, lives, difficulty) {
            (1, 1, _) if solo::ranks(kind) => Some(solo::category(kind, RankBy::Time)),
            (2.., 3, None) => Some(super::team_category(kind.level, no_guess)),
            _ => None,
        }
    }
}

impl Game for Coop {
    fn id(&self) -> GameId {
        self.id
    }

    fn size(&self) -> Size {
        self.rules.size
    }

    fn phase(&self) -> Phase {
        if self.summary.is_some() { Phase::Over } else { Phase::Playing }
    }

    fn decide(&self, moved: Moved, _now: Millis, layouts: Option<Layouts>) -> Decision {
        let step = moved.step();
        if self.is_out_of_lives() {
            return refuse(ErrorCode::OutOfLives, "no lives are left: undo, or give_up");
        }
        self.field.check_limit(step)?;
        match layouts {
            _ if !self.field.board().needs_layout(step) => Ok(vec![LogEvent::Moved(moved)]),
            Some(layouts) => {
                Ok(vec![LogEvent::MinesPlaced(Box::new(layouts)), LogEvent::Moved(moved)])
            }
            None => Err(Undecided::NeedsLayouts(self.rules.request_layout(step.pos)?)),
        }
    }

    fn assist(&self, seat: Seat, assist: Assist) -> Decision {
        let Some(undo) = &self.undo else { return not_assisted() };
        match assist {
            Assist::Undo { .. } if undo.is_empty() => {
                refuse(ErrorCode::NothingToUndo, "no move is left to undo")
            }
            Assist::Undo { .. } if self.rules.no_guess && undo.would_cover_all() => refuse(
                ErrorCode::NothingToUndo,
                "the first reveal stays, as a no-guess board is solvable only from there",
            ),
            Assist::Undo { .. } if undo.times_undone >= super::UNDOS_IN_GAME => {
                refuse(ErrorCode::LogFull, format!("a game takes {} undos", super::UNDOS_IN_GAME))
            }
            Assist::Undo { .. } => Ok(vec![LogEvent::Undone(seat)]),
            Assist::GiveUp if self.is_out_of_lives() => {
                Ok(vec![LogEvent::Ended { aborted: false }])
            }
            Assist::GiveUp => {
                refuse(ErrorCode::NotAllowed, "give_up is for when no lives are left")
            }
        }
    }

    fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    fn stopwatch(&self) -> Option<&Stopwatch> {
        Some(&self.clock)
    }

    fn could_rank(&self, people: usize) -> bool {
        let movers = self.movers.len();
        !self.rules.assisted && (movers..=movers.max(people)).any(|it| self.category(it).is_some())
    }

    fn must_wait(&self, _seat: Seat) -> bool {
        self.clock.stopped_by().is_some()
    }

    fn upcoming(&self) -> Option<LogEntry> {
        (self.field.is_done() && !self.is_out_of_lives())
            .then_some(LogEntry { at: 0, event: LogEvent::Ended { aborted: false } })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog> {
        match &entry.event {
            LogEvent::MinesPlaced(layouts) => self.field.lay(layouts).map(|()| Effect::Hidden),
            LogEvent::Moved(moved) => self.play(*moved, entry.at).map(Effect::Cells),
            LogEvent::Undone(by) => self.take_back(*by, entry.at).map(Effect::Cells),
            LogEvent::Hinted(_) => {
                self.is_hinted = true;
                Ok(Effect::Hidden)
            }
            // Nobody is there to be told when the room itself stops the clock.
            LogEvent::Paused(by) => {
                self.clock.stop(entry.at, *by);
                Ok(by.map_or(Effect::Hidden, |_| Effect::Game))
            }
            LogEvent::Resumed => {
                let by = self.clock.stopped_by();
                self.clock.go_on(entry.at);
                Ok(by.map_or(Effect::Hidden, |_| Effect::Game))
            }
            LogEvent::Ended { .. } => {
                let result = match self.field.board().status() {
                    Status::Won => GameResult::Won,
                    Status::Lost => GameResult::Lost,
                    Status::Playing => GameResult::Aborted,
                };
                let ms = self.clock.ms_at(entry.at);
                let (stats, hinted) = (self.field.stats(ms), self.is_hinted.then_some(true));
                let paused = self.clock.was_ever_stopped().then_some(true);
                self.summary = Some(Summary { stats, hinted, paused, ..Summary::new(result, ms) });
                Ok(Effect::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        self.movers.contains(&seat)
    }

    fn player_results(&self) -> Vec<PlayerResult> {
        let summary = self.summary.as_ref().filter(|summary| summary.result != GameResult::Aborted);
        let Some(&Summary { result, ms, stats, .. }) = summary else { return Vec::new() };
        let mines_hit = self.rules.lives - self.field.board().lives();
        let bbbv = stats.map(|stats| stats.bbbv);
        let part =
            |&seat: &Seat| PlayerResult { mines_hit, bbbv, ..PlayerResult::new(seat, result, ms) };
        self.movers.iter().map(part).collect()
    }

    fn ranked_score(&self) -> Option<RankedScore> {
        let summary = self.summary.as_ref().filter(|summary| summary.result == GameResult::Won)?;
        let (level, bbbv) = (self.rules.level()?, summary.stats?.bbbv);
        let is_luck = self.movers.len() == 1 && bbbv < solo::least_solo_bbbv(level);
        let category = self.category(self.movers.len()).filter(|_| !is_luck)?;
        // The first reveal starts the clock, so it takes no time.
        let is_suspect = ranking::is_beyond_people(bbbv - 1, self.movers.len(), summary.ms);
        Some(RankedScore::new(category, summary.ms, is_suspect))
    }

    fn solo_play(&self) -> Option<SoloPlay> {
        let (&[seat], false) = (&self.movers[..], self.is_hinted) else { return None };
        // There are no figures before the first reveal has placed the mines.
        let &Summary { result, ms, stats: Some(stats), .. } = self.summary.as_ref()? else {
            return None;
        };
        let (bbbv, clicks, has_flagged) = (stats.bbbv, stats.clicks, self.has_flagged);
        Some(SoloPlay { seat, result, figures: Figures { time_ms: ms, bbbv, clicks, has_flagged } })
    }

    fn view(&self, visibility: &Visibility, now: Millis) -> GameView {
        let clock = match &self.summary {
            Some(summary) => GameClock { ms: summary.ms, running: false },
            None => GameClock { ms: self.clock.ms_at(now), running: self.clock.is_running() },
        };
        let paused_by = self.clock.stopped_by().filter(|_| self.summary.is_none());
        let (board, shares) = match paused_by {
            Some(_) => (View::covered(self.rules.size).rows(), Vec::new()),
            None => (self.field.rows(&self.uncovered(visibility)), owners::shares(&self.owners)),
        };
        GameView {
            lives: Some(self.field.board().lives()),
            board: Some(board),
            shares: Some(shares),
            paused_by,
            summary: self.summary(visibility),
            ..bare_view(self.id, Mode::Coop, &self.rules, self.phase(), clock)
        }
    }

    fn summary(&self, _visibility: &Visibility) -> Option<Summary> {
        self.summary.clone()
    }

    fn uncovered(&self, _visibility: &Visibility) -> Vec<CellChange> {
        match (&self.summary, self.clock.stopped_by()) {
            (None, _) => Vec::new(),
            (Some(_), None) => self.field.ending(),
            // A game that ends while it is paused shows its board again.
            (Some(_), Some(_)) => symbols::shown(&self.field.rows(&self.field.ending())),
        }
    }
}
