//! The things on a board that each need a click. 3BV is their number.

use crate::{Cell, Layout, Pos, Size, View};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Mine,
    Zero,
    /// A number beside a zero, which the flood uncovers for free.
    Shore,
    /// Any other number.
    Inland,
}

/// A layout's openings and inland numbers, numbered from 0 with the openings first.
pub(super) struct Targets {
    size: Size,
    kinds: Vec<Kind>,
    ids: Vec<Option<u16>>,
    openings: u16,
    count: u16,
}

impl Targets {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let kinds = classify(layout);
        let (mut ids, openings) = number_groups(size, &kinds, Kind::Zero);
        let mut count = openings;
        for (id, _) in ids.iter_mut().zip(&kinds).filter(|(_, kind)| **kind == Kind::Inland) {
            *id = Some(count);
            count += 1;
        }
        Self { size, kinds, ids, openings, count }
    }

    pub fn count(&self) -> usize {
        self.count.into()
    }

    pub fn openings(&self) -> u32 {
        self.openings.into()
    }

    pub fn islands(&self) -> u32 {
        number_groups(self.size, &self.kinds, Kind::Inland).1.into()
    }

    /// The target that a click on `pos` clears.
    pub fn at(&self, pos: Pos) -> Option<usize> {
        self.ids[self.size.index(pos)].map(usize::from)
    }

    /// How many targets have all their cells open in `view`.
    pub fn done_in(&self, view: &View) -> u32 {
        let mut is_done = vec![true; self.count()];
        for (id, cell) in self.ids.iter().zip(view.cells()) {
            if let Some(id) = id {
                is_done[usize::from(*id)] &= matches!(cell, Cell::Open(_));
            }
        }
        is_done.into_iter().map(u32::from).sum()
    }

    pub fn is_zero(&self, pos: Pos) -> bool {
        self.kinds[self.size.index(pos)] == Kind::Zero
    }
}

fn classify(layout: &Layout) -> Vec<Kind> {
    let size = layout.size();
    let mut kinds = vec![Kind::Zero; size.cells()];
    for near in layout.mines().flat_map(|mine| size.neighbours(mine)) {
        kinds[size.index(near)] = Kind::Inland;
    }
    for (index, pos) in size.positions().enumerate() {
        if layout.is_mine(pos) {
            kinds[index] = Kind::Mine;
        }
    }
    for (index, pos) in size.positions().enumerate() {
        let is_zero = |near| kinds[size.index(near)] == Kind::Zero;
        if kinds[index] == Kind::Inland && size.neighbours(pos).any(is_zero) {
            kinds[index] = Kind::Shore;
        }
    }
    kinds
}

/// Numbers the groups of touching cells of one kind, and counts them.
fn number_groups(size: Size, kinds: &[Kind], kind: Kind) -> (Vec<Option<u16>>, u16) {
    let mut groups = vec![None; size.cells()];
    let mut count = 0;
    let mut pending = Vec::new();
    for (index, first) in size.positions().enumerate() {
        if kinds[index] != kind || groups[index].is_some() {
            continue;
        }
        groups[index] = Some(count);
        pending.push(first);
        while let Some(pos) = pending.pop() {
            for near in size.neighbours(pos) {
                let index = size.index(near);
                if kinds[index] == kind && groups[index].replace(count).is_none() {
                    pending.push(near);
                }
            }
        }
        count += 1;
    }
    (groups, count)
}
