//! Why a text isn't one board or one position.

use std::fmt;

use crate::GridError;

/// A place in a text, counted from 1 as editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Why a text isn't one board or one position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TextGridError {
    #[error("there is no grid: write a line for each row, with * for a mine and . for a safe cell")]
    NoGrid,
    #[error("{place}: {found:?} is not a cell: write * or x for a mine, and . for a safe cell")]
    UnknownSymbol { place: Place, found: char },
    #[error("{0}: a cell is empty: write . for a safe cell")]
    EmptyCell(Place),
    #[error("line {line} has {found} cells, but line {model} has {expected}")]
    Ragged { line: usize, found: usize, model: usize, expected: usize },
    #[error(
        "{place}: {found:?} and {other:?} are both used, so one of them may be a mine: \
         write * for every mine and . for every safe cell"
    )]
    TwoBlanks { place: Place, found: char, other: char },
    #[error("{place}: the cell says {found}, but the mines around it number {actual}")]
    WrongNumber { place: Place, found: u8, actual: u8 },
    #[error(
        "line {line} gives another size than the grid's {rows} rows, {cols} columns and {mines} mines"
    )]
    WrongHeading { line: usize, rows: u8, cols: u8, mines: usize },
    #[error("the grid from line {line} on has the wrong size: {cause}")]
    Size { line: usize, cause: GridError },
    #[error("the grid from line {line} on has only mines: write . for each safe cell")]
    NoSafeCell { line: usize },
    #[error("the file is empty")]
    Empty,
    #[error("line {line} may begin a second board: give one board, with no gap between its rows")]
    TwoBoards { line: usize },
    #[error(
        "line {line} could be a rule or a row: remove it, or write the size above the grid, \
         as in 30x16x99"
    )]
    RuleOrRow { line: usize },
    #[error("{0}: a blank could be a cell with no mine around it: write 0 there, or remove it")]
    BlankOrZero(Place),
    #[error("{0}: a cell has more than one digit")]
    LongNumber(Place),
    #[error("{0}: this bracket is never closed, so rows may be missing")]
    Unclosed(Place),
    #[error("{0}: the JSON is broken or cut short here, or repeats a key")]
    BadJson(Place),
    #[error("in the JSON, {field:?} is wrong: {cause}")]
    BadField { field: &'static str, cause: String },
    #[error(
        "this is a position, which doesn't say where the mines are: open it on the analysis board"
    )]
    Position,
    #[error("there is no position: write a line for each row, with . for a covered cell")]
    NoPosition,
    #[error(
        "{place}: {found:?} is not a cell of a position: write 0 to 8 for an open cell, \
         F for a flag, and either . or H for every covered cell"
    )]
    NotInPosition { place: Place, found: char },
    #[error("line {line} gives another size than the position's {rows} rows and {cols} columns")]
    WrongPositionSize { line: usize, rows: u8, cols: u8 },
}
