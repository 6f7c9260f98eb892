//! The names that players give to arguments.

use crate::{Cell, Pos, View};

/// The shape of an argument, easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Pattern {
    /// A number needs a mine in every cell that it has left.
    NeedsAll,
    /// A number has all its mines.
    HasAll,
    /// One 1's cells all touch another 1.
    OneOne,
    /// A 2 has one cell that a 1 doesn't touch.
    OneTwo,
    /// A 1-2 in a row of 1, 2, 1 along a wall of covered cells.
    OneTwoOne,
    /// A 1-2 in a row of 1, 2, 2, 1 along such a wall.
    OneTwoTwoOne,
    /// Any other two numbers.
    Pair,
    /// It takes the mine counter.
    Counting,
    /// It takes three numbers or more.
    Deep,
}

impl Pattern {
    /// Every pattern, easiest first.
    pub const ALL: [Self; 9] = [
        Self::NeedsAll,
        Self::HasAll,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Pair,
        Self::Counting,
        Self::Deep,
    ];
}

/// A view, and the covered cells that a player has settled: `Some(true)` for a mine.
pub(super) struct Reading<'a> {
    pub view: &'a View,
    pub settled: &'a dyn Fn(Pos) -> Option<bool>,
}

impl Reading<'_> {
    /// The name of the argument from these two numbers, if it has one, and whether the numbers
    /// read so only when the known mines are taken from them.
    pub fn name_pair(&self, more: Pos, fewer: Pos) -> Option<(Pattern, bool)> {
        let (pattern, numbers) = match (self.needs(fewer)?, self.needs(more)?) {
            (1, 1) => (Pattern::OneOne, vec![fewer, more]),
            (1, 2) => {
                [(Pattern::OneTwoOne, &[1, 2, 1][..]), (Pattern::OneTwoTwoOne, &[1, 2, 2, 1])]
                    .into_iter()
                    .find_map(|(pattern, needs)| Some((pattern, self.row(fewer, more, needs)?)))
                    .unwrap_or((Pattern::OneTwo, vec![fewer, more]))
            }
            _ => return None,
        };
        let is_reduced = |&pos: &Pos| self.needs(pos).map(Cell::Open) != Some(self.view.cell(pos));
        Some((pattern, numbers.iter().any(is_reduced)))
    }

    /// The number at `pos`, less its known mines.
    fn needs(&self, pos: Pos) -> Option<u8> {
        let Cell::Open(number) = self.view.cell(pos) else { return None };
        let is_mine = |&near: &Pos| {
            matches!(self.view.cell(near), Cell::Exploded | Cell::Mine)
                || (self.settled)(near) == Some(true)
        };
        number.checked_sub(self.view.size().neighbours(pos).filter(is_mine).count() as u8)
    }

    fn is_unknown(&self, pos: Pos) -> bool {
        matches!(self.view.cell(pos), Cell::Covered | Cell::Flag | Cell::Question)
            && (self.settled)(pos).is_none()
    }

    /// The straight row of numbers that begins with `first` and `second`, if they have these
    /// `needs` and all their unknown cells lie along one side.
    fn row(&self, first: Pos, second: Pos, needs: &[u8]) -> Option<Vec<Pos>> {
        let size = self.view.size();
        let offset = |pos: Pos| {
            (i64::from(pos.r) - i64::from(first.r), i64::from(pos.c) - i64::from(first.c))
        };
        let (down, right) = Some(offset(second)).filter(|(r, c)| r.abs() + c.abs() == 1)?;
        let nth = |(nth, &need): (i64, &u8)| {
            let pos = size.pos(i64::from(first.r) + nth * down, i64::from(first.c) + nth * right);
            pos.ok().filter(|&pos| self.needs(pos) == Some(need))
        };
        let numbers: Vec<Pos> = (0..).zip(needs).map(nth).collect::<Option<_>>()?;
        let mut sides = (numbers.iter().flat_map(|&pos| size.neighbours(pos)))
            .filter(|&pos| self.is_unknown(pos))
            .map(|pos| if down == 0 { offset(pos).0 } else { offset(pos).1 });
        let side = sides.next()?;
        let is_wall = side != 0 && sides.all(|other| other == side);
        drop(sides);
        is_wall.then_some(numbers)
    }
}
