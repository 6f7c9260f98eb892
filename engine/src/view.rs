//! A board as a player sees it.

use crate::grid::parse_rows;
use crate::{Change, GridError, Pos, Size};

/// What a cell looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Covered,
    /// `0` to `8`: safe, with this many mines around it.
    Open(u8),
    /// `F`
    Flag,
    /// `?`
    Question,
    /// `X`: a mine that was revealed.
    Exploded,
    /// `*`: a mine shown after the end.
    Mine,
    /// `W`: a flag on a safe cell, shown after the end.
    WrongFlag,
}

impl Cell {
    /// The cell's symbol in drawings and on the wire.
    pub fn symbol(self) -> char {
        match self {
            Self::Covered => '.',
            Self::Open(number) => char::from(b'0' + number),
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Exploded => 'X',
            Self::Mine => '*',
            Self::WrongFlag => 'W',
        }
    }

    /// The cell with this symbol.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '.' => Self::Covered,
            '0'..='8' => Self::Open(symbol as u8 - b'0'),
            'F' => Self::Flag,
            '?' => Self::Question,
            'X' => Self::Exploded,
            '*' => Self::Mine,
            'W' => Self::WrongFlag,
            _ => return None,
        })
    }
}

/// What a player sees in every cell. It says nothing about what is under covered cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    size: Size,
    cells: Vec<Cell>,
}

impl View {
    /// A board with every cell covered.
    pub fn covered(size: Size) -> Self {
        Self { size, cells: vec![Cell::Covered; size.cells()] }
    }

    pub(crate) fn from_cells(size: Size, cells: Vec<Cell>) -> Self {
        Self { size, cells }
    }

    /// Reads a drawing made of [`Cell::symbol`]s.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, GridError> {
        parse_rows(rows, Cell::from_symbol).map(|(size, cells)| Self { size, cells })
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `pos`.
    pub fn cell(&self, pos: Pos) -> Cell {
        self.cells[self.size.index(pos)]
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Applies the changes that a move made.
    pub fn apply(&mut self, changes: &[Change]) {
        for change in changes {
            self.cells[self.size.index(change.pos)] = change.cell;
        }
    }

    /// The board drawn as rows of text.
    pub fn rows(&self) -> Vec<String> {
        let draw = |row: &[Cell]| row.iter().map(|cell| cell.symbol()).collect();
        self.cells.chunks(self.size.cols().into()).map(draw).collect()
    }
}
