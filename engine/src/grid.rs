//! The geometry of a board: its size, its cells and their neighbours.

use std::fmt;
use std::ops::RangeInclusive;

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The row.
    pub r: u8,
    /// The column.
    pub c: u8,
}

impl Pos {
    /// The cell in row `r` and column `c`.
    pub const fn new(r: u8, c: u8) -> Self {
        Self { r, c }
    }

    /// Whether `other` is this cell or one of the eight around it.
    pub fn touches(self, other: Self) -> bool {
        self.r.abs_diff(other.r) <= 1 && self.c.abs_diff(other.c) <= 1
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.r, self.c)
    }
}

/// A size, a place or a drawing that doesn't make a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum GridError {
    #[error("a board has 2 to 100 rows and 2 to 100 columns, not {rows} and {cols}")]
    BadSize { rows: i64, cols: i64 },
    #[error(
        "row {r}, column {c} is off the board: rows run from 0 to {} and columns from 0 to {}",
        size.rows - 1,
        size.cols - 1
    )]
    OutOfBounds { r: i64, c: i64, size: Size },
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("{found:?} at {pos} is not a cell")]
    UnknownSymbol { pos: Pos, found: char },
}

/// A board's rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    const SIDES: RangeInclusive<i64> = 2..=100;

    /// The board that every other fits in.
    pub const LARGEST: Self = Self::known(*Self::SIDES.end() as u8, *Self::SIDES.end() as u8);

    /// Checks that both sides are from 2 to 100.
    pub fn new(rows: i64, cols: i64) -> Result<Self, GridError> {
        if Self::SIDES.contains(&rows) && Self::SIDES.contains(&cols) {
            Ok(Self { rows: rows as u8, cols: cols as u8 })
        } else {
            Err(GridError::BadSize { rows, cols })
        }
    }

    pub(crate) const fn known(rows: u8, cols: u8) -> Self {
        Self { rows, cols }
    }

    /// The number of rows.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// The number of columns.
    pub fn cols(self) -> u8 {
        self.cols
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// The middle cell. Where a side is even, the lower or the right of two.
    pub fn centre(self) -> Pos {
        Pos::new(self.rows / 2, self.cols / 2)
    }

    /// Checks that an untrusted row and column name a cell of this board.
    pub fn pos(self, r: i64, c: i64) -> Result<Pos, GridError> {
        if (0..self.rows.into()).contains(&r) && (0..self.cols.into()).contains(&c) {
            Ok(Pos::new(r as u8, c as u8))
        } else {
            Err(GridError::OutOfBounds { r, c, size: self })
        }
    }

    /// A cell's number in reading order.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.r) * usize::from(self.cols) + usize::from(pos.c)
    }

    /// The cell with this number in reading order.
    pub fn pos_at(self, index: usize) -> Pos {
        let cols = usize::from(self.cols);
        Pos::new((index / cols) as u8, (index % cols) as u8)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |r| (0..self.cols).map(move |c| Pos::new(r, c)))
    }

    /// The three to eight cells around `pos`, in reading order.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        // A step off the top or left edge wraps to 255, which no board reaches.
        STEPS
            .into_iter()
            .map(move |(r, c)| Pos::new(pos.r.wrapping_add_signed(r), pos.c.wrapping_add_signed(c)))
            .filter(move |near| near.r < self.rows && near.c < self.cols)
    }
}

/// Reads a board drawn as rows of text, a symbol a cell.
pub(crate) fn parse_rows<T>(
    rows: &[impl AsRef<str>],
    parse: impl Fn(char) -> Option<T>,
) -> Result<(Size, Vec<T>), GridError> {
    let expected = rows.first().map_or(0, |row| row.as_ref().chars().count());
    let size = Size::new(rows.len() as i64, expected as i64)?;
    let mut cells = Vec::with_capacity(size.cells());
    for (row, text) in rows.iter().enumerate() {
        let found = text.as_ref().chars().count();
        if found != expected {
            return Err(GridError::Ragged { row, found, expected });
        }
        for found in text.as_ref().chars() {
            let pos = size.pos_at(cells.len());
            cells.push(parse(found).ok_or(GridError::UnknownSymbol { pos, found })?);
        }
    }
    Ok((size, cells))
}
