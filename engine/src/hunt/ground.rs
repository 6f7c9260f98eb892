//! A hunt's board. It has no marks and no lives: a cell is covered or open, mine or not.

use crate::{Cell, Change, Layout, Pos, View};

#[derive(Clone)]
pub struct Ground {
    layout: Layout,
    view: View,
    mines_left: usize,
}

impl Ground {
    pub fn new(layout: Layout) -> Self {
        Self { view: View::covered(layout.size()), mines_left: layout.mine_count(), layout }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn mines_left(&self) -> usize {
        self.mines_left
    }

    pub fn covered_mines(&self) -> impl Iterator<Item = Pos> {
        self.layout.mines().filter(|&pos| self.view.cell(pos) == Cell::Covered)
    }

    /// Opens those of `targets` that are covered, and floods from every zero.
    pub fn open(&mut self, targets: impl IntoIterator<Item = Pos>) -> Vec<Change> {
        let mut changes: Vec<_> = targets.into_iter().filter_map(|it| self.open_one(it)).collect();
        let mut next = 0;
        while let Some(&Change { pos, cell }) = changes.get(next) {
            if cell == Cell::Open(0) {
                let around = self.layout.size().neighbours(pos);
                changes.extend(around.filter_map(|near| self.open_one(near)));
            }
            next += 1;
        }
        changes
    }

    fn open_one(&mut self, pos: Pos) -> Option<Change> {
        if self.view.cell(pos) != Cell::Covered {
            return None;
        }
        let is_mine = self.layout.is_mine(pos);
        let cell = if is_mine { Cell::Exploded } else { Cell::Open(self.layout.number(pos)) };
        self.view.apply(&[Change { pos, cell }]);
        self.mines_left -= usize::from(is_mine);
        Some(Change { pos, cell })
    }
}
