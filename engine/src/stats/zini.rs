//! Greedy ZiNi, after Elmar Zimmermann and Christoph Nikolaus.
//!
//! A cell's *premium* is the clicks saved by chording on it: the targets that the chord would
//! clear, less the clicks to open the cell, flag its mines and chord. The player takes the highest
//! premium while one is not negative, and otherwise clicks the first target left. Ties go to the
//! first cell in column order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::targets::Targets;
use crate::{Layout, Pos, Size};

pub(super) fn greedy(layout: &Layout, targets: &Targets) -> u32 {
    let size = layout.size();
    let mut player = Player::new(layout, targets);
    let mut by_column =
        (0..size.cols()).flat_map(|c| (0..size.rows()).map(move |r| Pos::new(r, c)));
    loop {
        if let Some(pos) = player.best_chord() {
            player.chord(pos);
        } else if let Some(pos) = by_column.find(|&pos| player.target_left_at(pos).is_some()) {
            player.click(pos);
        } else {
            return player.clicks;
        }
    }
}

struct Player<'a> {
    size: Size,
    layout: &'a Layout,
    targets: &'a Targets,
    /// Whether each cell is open or, for a mine, flagged.
    is_handled: Vec<bool>,
    /// Premium, column and row. A cell is offered again whenever its premium rises, and a fall is
    /// noticed when it comes to the top, so no step looks at the whole board.
    offers: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
    clicks: u32,
}

impl<'a> Player<'a> {
    fn new(layout: &'a Layout, targets: &'a Targets) -> Self {
        let size = layout.size();
        let is_handled = vec![false; size.cells()];
        let offers = BinaryHeap::new();
        let mut player = Self { size, layout, targets, is_handled, offers, clicks: 0 };
        size.positions().for_each(|pos| player.offer(pos));
        player
    }

    fn is_handled(&self, pos: Pos) -> bool {
        self.is_handled[self.size.index(pos)]
    }

    /// Opens or flags `pos`, and says whether that was still to do.
    fn handle(&mut self, pos: Pos) -> bool {
        !std::mem::replace(&mut self.is_handled[self.size.index(pos)], true)
    }

    fn target_left_at(&self, pos: Pos) -> Option<usize> {
        self.targets.at(pos).filter(|_| !self.is_handled(pos))
    }

    fn premium(&self, pos: Pos) -> i8 {
        // Opening the cell first costs a click, unless it is a target and needed one anyway.
        let wastes_click = !self.is_handled(pos) && self.targets.at(pos).is_none();
        let mut premium = -1 - i8::from(wastes_click);
        let mut cleared = [None; 8];
        for (slot, near) in self.size.neighbours(pos).enumerate() {
            let target = self.target_left_at(near);
            if target.is_some() && !cleared.contains(&target) {
                cleared[slot] = target;
                premium += 1;
            } else if self.layout.is_mine(near) && !self.is_handled(near) {
                premium -= 1;
            }
        }
        premium
    }

    fn offer(&mut self, pos: Pos) {
        if !self.layout.is_mine(pos) && !self.targets.is_zero(pos) {
            let premium = self.premium(pos);
            if premium >= 0 {
                self.offers.push((premium, Reverse((pos.c, pos.r))));
            }
        }
    }

    fn best_chord(&mut self) -> Option<Pos> {
        loop {
            let (offered, Reverse((c, r))) = self.offers.pop()?;
            let pos = Pos::new(r, c);
            if self.premium(pos) == offered {
                return Some(pos);
            }
            self.offer(pos);
        }
    }

    fn click(&mut self, pos: Pos) {
        self.clicks += 1;
        self.open(pos);
    }

    fn chord(&mut self, pos: Pos) {
        if !self.is_handled(pos) {
            self.click(pos);
        }
        for near in self.size.neighbours(pos) {
            if !self.layout.is_mine(near) {
                self.open(near);
            } else if self.handle(near) {
                self.clicks += 1;
                self.size.neighbours(near).for_each(|helped| self.offer(helped));
            }
        }
        self.clicks += 1;
    }

    fn open(&mut self, first: Pos) {
        if !self.handle(first) {
            return;
        }
        let mut opened = vec![first];
        let mut next = 0;
        while let Some(&pos) = opened.get(next) {
            if self.targets.is_zero(pos) {
                opened.extend(self.size.neighbours(pos).filter(|&near| self.handle(near)));
            }
            next += 1;
        }
        for pos in opened {
            if self.targets.at(pos).is_none() {
                self.offer(pos);
            }
        }
    }
}
