//! Where the mines are.

use std::fmt;

use crate::grid::parse_rows;
use crate::{GridError, Pos, Random, Seed, Size, Spec};

/// A list of mines that doesn't make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum LayoutError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("the mine at {0} is listed twice")]
    Repeated(Pos),
    #[error("every cell is a mine: at least one must be safe")]
    NoSafeCell,
}

/// The mines of one board. It can't be serialized and never prints, so it can't leak by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    size: Size,
    is_mine: Vec<bool>,
}

impl Layout {
    /// A layout with exactly these mines.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Pos>) -> Result<Self, LayoutError> {
        let mut is_mine = vec![false; size.cells()];
        for mine in mines {
            size.pos(mine.r.into(), mine.c.into())?;
            if std::mem::replace(&mut is_mine[size.index(mine)], true) {
                return Err(LayoutError::Repeated(mine));
            }
        }
        Self::checked(size, is_mine)
    }

    /// Reads a drawing in which `*` is a mine and `.` is safe.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, LayoutError> {
        let (size, is_mine) = parse_rows(rows, |symbol| match symbol {
            '*' => Some(true),
            '.' => Some(false),
            _ => None,
        })?;
        Self::checked(size, is_mine)
    }

    /// Lays mines uniformly over the cells that a first reveal at `start` doesn't protect.
    pub fn random(spec: Spec, start: Pos, seed: Seed) -> Self {
        let size = spec.size();
        let mut places: Vec<Pos> =
            size.positions().filter(|&pos| !spec.first_click().protects(start, pos)).collect();
        let mut is_mine = vec![false; size.cells()];
        for &mine in Random::new(seed).sample(&mut places, spec.mines()) {
            is_mine[size.index(mine)] = true;
        }
        Self { size, is_mine }
    }

    fn checked(size: Size, is_mine: Vec<bool>) -> Result<Self, LayoutError> {
        if is_mine.contains(&false) {
            Ok(Self { size, is_mine })
        } else {
            Err(LayoutError::NoSafeCell)
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether the cell at `pos` is a mine.
    pub fn is_mine(&self, pos: Pos) -> bool {
        self.is_mine[self.size.index(pos)]
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size.positions().filter(|&pos| self.is_mine(pos))
    }

    /// The number of mines.
    pub fn mine_count(&self) -> usize {
        self.is_mine.iter().filter(|&&is_mine| is_mine).count()
    }

    /// A bit a cell in reading order, from the high bit of the first byte, set for a mine.
    pub fn bitmap(&self) -> Vec<u8> {
        let byte = |cells: &[bool]| {
            (0..).zip(cells).map(|(bit, &is_mine)| u8::from(is_mine) << (7 - bit)).sum::<u8>()
        };
        self.is_mine.chunks(8).map(byte).collect()
    }

    /// The number of mines around `pos`.
    pub fn number(&self, pos: Pos) -> u8 {
        self.size.neighbours(pos).filter(|&near| self.is_mine(near)).count() as u8
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout").field("size", &self.size).finish_non_exhaustive()
    }
}
