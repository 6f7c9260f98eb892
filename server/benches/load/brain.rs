//! Chooses the moves for one board. Teammates share one, so that they don't all pick the same cell.
//!
//! The generator shares the machine with the server, so it asks the solver only when no single
//! number proves anything.

use minefield_engine::{Cell, Change, Pos, View, solver};

/// The scenarios play only beginner and expert boards.
const BEGINNER_CELLS: usize = 81;

#[derive(Clone, Copy, PartialEq)]
enum Belief {
    Unknown,
    Safe,
    Mine,
}

pub struct Brain {
    view: View,
    mines: usize,
    beliefs: Vec<Belief>,
    /// Proven, and not yet handed out.
    moves: Vec<(&'static str, Pos)>,
    /// Cells with news around them.
    leads: Vec<Pos>,
    is_analysed: bool,
}

impl Brain {
    pub fn new(view: &View) -> Self {
        let size = view.size();
        let mut brain = Self {
            view: View::covered(size),
            mines: if size.cells() == BEGINNER_CELLS { 10 } else { 99 },
            beliefs: vec![Belief::Unknown; size.cells()],
            moves: Vec::new(),
            leads: Vec::new(),
            is_analysed: true,
        };
        size.positions().for_each(|pos| brain.learn(Change { pos, cell: view.cell(pos) }));
        if brain.leads.is_empty() {
            brain.moves.push(("reveal", size.centre()));
        }
        brain
    }

    pub fn learn(&mut self, change @ Change { pos, cell }: Change) {
        if matches!(cell, Cell::Open(_)) && self.view.cell(pos) != cell {
            self.view.apply(&[change]);
            self.believe(pos, Belief::Safe);
            self.leads.push(pos);
            self.is_analysed = false;
        }
    }

    /// A proven reveal or flag, or the first click. `None` while answers must be waited for, as the
    /// boards need no guess.
    pub fn next_move(&mut self) -> Option<(&'static str, Pos)> {
        loop {
            if let Some((op, pos)) = self.moves.pop() {
                if self.view.cell(pos) == Cell::Covered {
                    return Some((op, pos));
                }
            } else if let Some(pos) = self.leads.pop() {
                self.follow(pos);
            } else if std::mem::replace(&mut self.is_analysed, true) {
                return None;
            } else {
                let analysis = solver::analyze(&self.view, self.mines).ok()?;
                analysis.safe_cells().for_each(|pos| self.believe(pos, Belief::Safe));
                analysis.mine_cells().for_each(|pos| self.believe(pos, Belief::Mine));
            }
        }
    }

    fn follow(&mut self, pos: Pos) {
        let (Cell::Open(number), size) = (self.view.cell(pos), self.view.size()) else { return };
        let around = |belief| {
            size.neighbours(pos).filter(|&near| self.beliefs[size.index(near)] == belief).count()
        };
        let belief = match usize::from(number) - around(Belief::Mine) {
            0 => Belief::Safe,
            missing if missing == around(Belief::Unknown) => Belief::Mine,
            _ => return,
        };
        size.neighbours(pos).for_each(|near| self.believe(near, belief));
    }

    fn believe(&mut self, pos: Pos, belief: Belief) {
        let size = self.view.size();
        if self.beliefs[size.index(pos)] == Belief::Unknown {
            self.beliefs[size.index(pos)] = belief;
            match belief {
                // Speed players place no flags on so small a board.
                Belief::Mine if size.cells() == BEGINNER_CELLS => {}
                Belief::Mine => self.moves.push(("flag", pos)),
                _ => self.moves.push(("reveal", pos)),
            }
            self.leads.extend(size.neighbours(pos));
        }
    }
}
