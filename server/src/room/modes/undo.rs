//! What an assisted board must remember in order to take moves back.

use minefield_engine::{self as engine, View};
use minefield_protocol::Seat;

/// One cell as it was before a move.
pub struct Before {
    pub change: engine::Change,
    pub owner: Option<Seat>,
}

pub struct UndoStack {
    /// The board as it was before the latest move, until `record` catches it up.
    view: View,
    moves: Vec<Vec<Before>>,
    pub times_undone: usize,
}

impl UndoStack {
    pub fn new(view: View) -> Self {
        Self { view, moves: Vec::new(), times_undone: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Notes a move, given the cells' owners from before it. One that changed nothing needs no undoing.
    pub fn record(&mut self, changes: &[engine::Change], owners: &[Option<Seat>]) {
        let size = self.view.size();
        let before = |&engine::Change { pos, .. }: &engine::Change| Before {
            change: engine::Change { pos, cell: self.view.cell(pos) },
            owner: owners[size.index(pos)],
        };
        if !changes.is_empty() {
            self.moves.push(changes.iter().map(before).collect());
            self.view.apply(changes);
        }
    }

    pub fn pop(&mut self) -> Option<Vec<Before>> {
        let cells = self.moves.pop()?;
        cells.iter().for_each(|before| self.view.apply(&[before.change]));
        self.times_undone += 1;
        Some(cells)
    }
}
