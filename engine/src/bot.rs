//! Playing like a person: from the view alone, at a human pace, and with human slips.

use crate::{Cell, Move, Op, Pos, Random, View, solver};

/// The most clicks that a bot plans before it analyses the board again.
const REVEALS_A_LOOK: usize = 4;
const FLAGS_A_LOOK: usize = 2;

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// The usual time for a click on a cell nearby.
    pub click_ms: u32,
    /// How many reveals in a thousand land on a neighbour of the intended cell.
    pub slips_in_1000: usize,
    /// Whether it flags the mines that it finds. The fastest players don't.
    pub flags: bool,
    /// Whether it looks for the best guess, or takes any cell that might be safe.
    pub guesses_well: bool,
}

/// A move, and the time that it takes to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Click {
    pub wait_ms: u32,
    pub step: Move,
}

/// The clicks that a bot will make before it analyses the board again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Empty if there is nothing left to open.
    pub clicks: Vec<Click>,
    /// Whether no cell was proven safe.
    pub is_guess: bool,
}

/// Plans the next few clicks on `view`, a board of `mines` mines, with the pointer at `pointer`.
pub fn plan(view: &View, mines: usize, habits: Habits, pointer: Pos, random: &mut Random) -> Plan {
    let Ok(analysis) = solver::analyze(view, mines) else { return Plan::default() };
    let mut hand = Hand { view, habits, pointer, random, clicks: Vec::new() };
    let is_flagged = |&pos: &Pos| view.cell(pos) == Cell::Flag;

    // A teammate's wrong flag is left alone for as long as there is other work.
    let (flagged, mut safe): (Vec<Pos>, Vec<Pos>) = analysis.safe_cells().partition(is_flagged);
    if safe.is_empty() {
        safe = flagged;
    }
    let is_guess = safe.is_empty();
    if is_guess {
        let unproven = |&pos: &Pos| analysis.probability(pos).is_some_and(|p| p < 1.0);
        let candidates: Vec<Pos> = view.size().positions().filter(unproven).collect();
        let guess = if habits.guesses_well { None } else { hand.any_of(&candidates) };
        hand.habits.click_ms *= 3;
        safe.extend(guess.or_else(|| analysis.best_move()));
    } else if habits.flags {
        let unflagged = analysis.mine_cells().filter(|pos| !is_flagged(pos)).collect();
        hand.visit(unflagged, FLAGS_A_LOOK, |hand, pos| hand.click(Op::Flag, pos));
    }
    hand.visit(safe, REVEALS_A_LOOK, Hand::reveal);
    Plan { clicks: hand.clicks, is_guess }
}

struct Hand<'a> {
    view: &'a View,
    habits: Habits,
    pointer: Pos,
    random: &'a mut Random,
    clicks: Vec<Click>,
}

impl Hand<'_> {
    fn distance(&self, pos: Pos) -> u32 {
        self.pointer.r.abs_diff(pos.r).max(self.pointer.c.abs_diff(pos.c)).into()
    }

    fn any_of(&mut self, cells: &[Pos]) -> Option<Pos> {
        (!cells.is_empty()).then(|| cells[self.random.below(cells.len())])
    }

    /// Visits up to `most` of the cells, always choosing the nearest one next.
    fn visit(&mut self, mut cells: Vec<Pos>, most: usize, act: impl Fn(&mut Self, Pos)) {
        for _ in 0..most {
            let Some(nearest) = (0..cells.len()).min_by_key(|&nth| self.distance(cells[nth]))
            else {
                return;
            };
            act(self, cells.swap_remove(nearest));
        }
    }

    fn reveal(&mut self, intended: Pos) {
        let mut pos = intended;
        if self.view.cell(intended) == Cell::Flag {
            self.click(Op::Clear, intended);
        } else if self.random.below(1000) < self.habits.slips_in_1000 {
            let around = self.view.size().neighbours(intended);
            let covered: Vec<Pos> =
                around.filter(|&near| self.view.cell(near) == Cell::Covered).collect();
            pos = self.any_of(&covered).unwrap_or(intended);
        }
        self.click(Op::Reveal, pos);
    }

    /// A click takes from 60% to 130% of the usual time, and longer for a distant cell.
    fn click(&mut self, op: Op, pos: Pos) {
        let percent = 60 + self.random.below(71) as u32 + 5 * self.distance(pos).min(20);
        self.clicks.push(Click {
            wait_ms: self.habits.click_ms * percent / 100,
            step: Move::new(op, pos),
        });
        self.pointer = pos;
    }
}
