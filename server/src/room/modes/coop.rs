//! Co-op: one board, one clock and one set of lives for everybody.

use std::collections::BTreeMap;

use minefield_engine::{Cell, Pos, Size, Status};
use minefield_protocol::{
    CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Phase, Seat, Share, Summary,
};

use super::field::{Field, bare_view};
use super::undo::UndoStack;
use super::{Change, Game, Played, misplaced, not_assisted};
use crate::clock::Millis;
use crate::limits;
use crate::ranking::{self, Bid, Contest};
use crate::room::deal::{Deal, DealOrder};
use crate::room::decide::{Assist, Decision, Halt, refuse};
use crate::room::entry::{BrokenLog, Fact, LogEntry, Moved, Start};
use crate::room::projection::Sight;
use crate::room::results::Part;
use crate::room::rules::MineRules;
use crate::room::symbols;

pub struct Coop {
    id: GameId,
    rules: MineRules,
    field: Field,
    /// When the first cell opened.
    clock_start: Option<Millis>,
    /// Who last changed each cell.
    owners: Vec<Option<Seat>>,
    /// Everyone who has moved, in order of their first move.
    movers: Vec<Seat>,
    /// Only an assisted game has one.
    undo: Option<UndoStack>,
    summary: Option<Summary>,
}

impl Coop {
    pub fn begin(rules: &MineRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let mut game = Self {
            id: start.game,
            rules: rules.clone(),
            field: Field::new(rules.size, rules.lives, 1),
            clock_start: None,
            owners: vec![None; rules.size.cells()],
            movers: Vec::new(),
            undo: None,
            summary: None,
        };
        if let Some(deal) = &start.deal {
            game.field.lay(deal.layout(0))?;
            if let Some(start) = deal.start() {
                game.field.open(start)?;
                game.clock_start = Some(at);
            }
        }
        game.undo = rules.assisted.then(|| UndoStack::new(game.field.board().view()));
        Ok(game)
    }

    fn elapsed(&self, now: Millis) -> Millis {
        self.clock_start.map_or(0, |start| now - start)
    }

    fn play(&mut self, moved: Moved, at: Millis) -> Result<Played, BrokenLog> {
        if self.field.board().reveals(moved.step()) {
            self.clock_start.get_or_insert(at);
        }
        let played = self.field.play(moved, self.elapsed(at))?;
        if let Some(undo) = &mut self.undo {
            undo.record(&symbols::read(&played.cells), &self.owners);
        }
        for &CellChange(r, c, symbol) in &played.cells {
            let owner = (symbol != Cell::Covered.symbol()).then_some(moved.seat);
            self.owners[self.rules.size.index(Pos::new(r, c))] = owner;
        }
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
        Ok(self.field.take_back(by, cells, self.elapsed(at)))
    }

    /// With assistance the last life doesn't end the game, and the other mines stay hidden.
    fn is_paused(&self) -> bool {
        self.undo.is_some() && self.field.board().status() == Status::Lost
    }

    fn shares(&self) -> Vec<Share> {
        let mut by_seat: BTreeMap<Seat, Vec<u16>> = BTreeMap::new();
        for (index, owner) in self.owners.iter().enumerate() {
            if let Some(seat) = owner {
                by_seat.entry(*seat).or_default().push(index as u16);
            }
        }
        by_seat.into_iter().map(|(seat, cells)| Share { seat, cells }).collect()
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

    fn decide(&self, moved: Moved, _now: Millis, deal: Option<Deal>) -> Decision {
        let step = moved.step();
        if self.is_paused() {
            return refuse(ErrorCode::OutOfLives, "no lives are left: undo, or give_up");
        }
        self.field.check_limit(step)?;
        match deal {
            _ if !self.field.board().needs_layout(step) => Ok(vec![Fact::Moved(moved)]),
            Some(deal) => Ok(vec![Fact::Laid(Box::new(deal)), Fact::Moved(moved)]),
            None => Err(Halt::NeedsDeal(DealOrder::single(&self.rules, step.pos)?)),
        }
    }

    fn assist(&self, seat: Seat, assist: Assist) -> Decision {
        let Some(undo) = &self.undo else { return not_assisted() };
        match assist {
            Assist::Undo if undo.is_empty() => {
                refuse(ErrorCode::NothingToUndo, "no move is left to undo")
            }
            Assist::Undo if undo.times_undone >= limits::UNDOS_IN_GAME => {
                refuse(ErrorCode::LogFull, format!("a game takes {} undos", limits::UNDOS_IN_GAME))
            }
            Assist::Undo => Ok(vec![Fact::Undone(seat)]),
            Assist::GiveUp if self.is_paused() => Ok(vec![Fact::Ended { aborted: false }]),
            Assist::GiveUp => {
                refuse(ErrorCode::NotAllowed, "give_up is for when no lives are left")
            }
        }
    }

    fn upcoming(&self) -> Option<LogEntry> {
        (self.field.is_done() && !self.is_paused())
            .then_some(LogEntry { at: 0, fact: Fact::Ended { aborted: false } })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog> {
        match &entry.fact {
            Fact::Laid(deal) => self.field.lay(deal.layout(0)).map(|()| Change::Hidden),
            Fact::Moved(moved) => self.play(*moved, entry.at).map(Change::Cells),
            Fact::Undone(by) => self.take_back(*by, entry.at).map(Change::Cells),
            Fact::Ended { .. } => {
                let result = match self.field.board().status() {
                    Status::Won => GameResult::Won,
                    Status::Lost => GameResult::Lost,
                    Status::Playing => GameResult::Aborted,
                };
                let ms = self.elapsed(entry.at);
                self.summary =
                    Some(Summary { stats: self.field.stats(ms), ..Summary::new(result, ms) });
                Ok(Change::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        self.movers.contains(&seat)
    }

    fn parts(&self) -> Vec<Part> {
        let summary = self.summary.as_ref().filter(|summary| summary.result != GameResult::Aborted);
        let Some(&Summary { result, ms, stats, .. }) = summary else { return Vec::new() };
        let mines_hit = self.rules.lives - self.field.board().lives();
        let bbbv = stats.map(|stats| stats.bbbv);
        let part = |&seat: &Seat| Part { mines_hit, bbbv, ..Part::new(seat, result, ms) };
        self.movers.iter().map(part).collect()
    }

    fn bid(&self) -> Option<Bid> {
        let summary = self.summary.as_ref().filter(|summary| summary.result == GameResult::Won)?;
        let (level, bbbv) = (self.rules.level()?, summary.stats?.bbbv);
        let contest = match (self.movers.len(), self.rules.lives) {
            (1, 1) if bbbv >= ranking::least_solo_bbbv(level) => Contest::solo,
            (2.., 3) => Contest::team,
            _ => return None,
        };
        // The first reveal starts the clock, so it takes no time.
        let is_suspect = ranking::is_beyond_people(bbbv - 1, self.movers.len(), summary.ms);
        Some(Bid::new(contest(level, self.rules.no_guess), summary.ms, is_suspect))
    }

    fn view(&self, sight: &Sight, now: Millis) -> GameView {
        let clock = match &self.summary {
            Some(summary) => GameClock { ms: summary.ms, running: false },
            None => GameClock { ms: self.elapsed(now), running: self.clock_start.is_some() },
        };
        GameView {
            lives: Some(self.field.board().lives()),
            board: Some(self.field.rows(&self.uncovered(sight))),
            shares: Some(self.shares()),
            summary: self.summary(sight),
            ..bare_view(self.id, &self.rules, self.phase(), clock)
        }
    }

    fn summary(&self, _sight: &Sight) -> Option<Summary> {
        self.summary.clone()
    }

    fn uncovered(&self, _sight: &Sight) -> Vec<CellChange> {
        self.summary.as_ref().map_or_else(Vec::new, |_| self.field.ending())
    }
}
