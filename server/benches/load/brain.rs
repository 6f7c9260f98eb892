//! Chooses the moves for one board. Teammates share one, so that they don't all pick the same cell.

use minefield_engine::{Cell, Pos, View, solver};

/// The expert level's.
const MINES: usize = 99;

#[derive(Default)]
pub struct Brain {
    moves: Vec<(&'static str, Pos)>,
    /// Cells whose move has been chosen, though it may not have been answered yet.
    taken: Vec<bool>,
}

impl Brain {
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    /// A proven reveal or flag, or the first click. `None` while answers must be waited for, as the
    /// boards need no guess.
    pub fn next_move(&mut self, view: &View) -> Option<(&'static str, Pos)> {
        let size = view.size();
        if self.taken.is_empty() {
            self.taken = vec![false; size.cells()];
            if view.cells().iter().all(|&cell| cell == Cell::Covered) {
                return Some(("reveal", Pos::new(size.rows() / 2, size.cols() / 2)));
            }
        }
        let is_covered = |&(_, pos): &(&str, Pos)| view.cell(pos) == Cell::Covered;
        while self.moves.pop_if(|step| !is_covered(step)).is_some() {}
        if self.moves.is_empty() {
            let analysis = solver::analyze(view, MINES).ok()?;
            let reveals = analysis.safe_cells().map(|pos| ("reveal", pos));
            let proven =
                reveals.chain(analysis.mine_cells().map(|pos| ("flag", pos))).filter(is_covered);
            self.moves
                .extend(proven.filter(|&(_, pos)| {
                    !std::mem::replace(&mut self.taken[size.index(pos)], true)
                }));
        }
        self.moves.pop()
    }
}
