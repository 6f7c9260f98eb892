//! What an assisted board must remember in order to take moves back.

use minefield_engine::{self as engine, Cell, View};
use minefield_protocol::Seat;

/// One cell as it was before a move.
#[derive(Clone)]
pub struct Before {
    pub change: engine::Change,
    pub owner: Option<Seat>,
}

#[derive(Clone)]
pub struct UndoStack {
    /// The board as it was before the latest move, until `record` catches it up.
    view: View,
    /// The cells of all moves in one list, which is cheap to copy, and where each move begins in it.
    cells: Vec<Before>,
    moves: Vec<usize>,
    pub times_undone: usize,
}

impl UndoStack {
    pub fn new(view: View) -> Self {
        Self { view, cells: Vec::new(), moves: Vec::new(), times_undone: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// Whether the latest move opened every cell that is open, and at least one.
    pub fn would_cover_all(&self) -> bool {
        let is_open = |cell: &Cell| matches!(cell, Cell::Open(_));
        let latest = self.moves.last().map_or(&[][..], |&first| &self.cells[first..]);
        let opened = latest.iter().map(|before| self.view.cell(before.change.pos)).filter(is_open);
        let open = self.view.cells().iter().copied().filter(is_open).count();
        open > 0 && opened.count() == open
    }

    /// Notes a move, given the cells' owners from before it. One that changed nothing needs no undoing.
    pub fn record(&mut self, changes: &[engine::Change], owners: &[Option<Seat>]) {
        let size = self.view.size();
        let before = |&engine::Change { pos, .. }: &engine::Change| Before {
            change: engine::Change { pos, cell: self.view.cell(pos) },
            owner: owners[size.index(pos)],
        };
        if !changes.is_empty() {
            self.moves.push(self.cells.len());
            self.cells.extend(changes.iter().map(before));
            self.view.apply(changes);
        }
    }

    pub fn pop(&mut self) -> Option<Vec<Before>> {
        let cells = self.cells.split_off(self.moves.pop()?);
        cells.iter().for_each(|before| self.view.apply(&[before.change]));
        self.times_undone += 1;
        Some(cells)
    }
}
