//! Why a file holds no board, in a form that a client can put into any language.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ReplayFlaw, ReplayFormat};

/// What is wrong with a board file. Lines and columns count from 1, and a binary file's offsets
/// from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum BoardFault {
    TooLarge {
        most_bytes: usize,
    },
    /// A side is outside 2 to 100.
    Size {
        rows: i64,
        cols: i64,
    },
    NoSafeCell,
    NoGrid,
    UnknownSymbol {
        line: usize,
        column: usize,
        found: String,
    },
    EmptyCell {
        line: usize,
        column: usize,
    },
    /// `line` has `found` cells, but line `model` has `expected`.
    Ragged {
        line: usize,
        found: usize,
        model: usize,
        expected: usize,
    },
    /// Two symbols for a safe cell are both used.
    TwoBlanks {
        line: usize,
        column: usize,
        found: String,
        other: String,
    },
    WrongNumber {
        line: usize,
        column: usize,
        found: u8,
        actual: u8,
    },
    /// `line` gives another size than the grid's, which is this.
    WrongHeading {
        line: usize,
        rows: u8,
        cols: u8,
        mines: usize,
    },
    Empty,
    /// `line` may begin a second board.
    TwoBoards {
        line: usize,
    },
    /// `line` could be a rule or a row.
    RuleOrRow {
        line: usize,
    },
    /// A blank could be a cell with no mine around it.
    BlankOrZero {
        line: usize,
        column: usize,
    },
    /// A cell has more than one digit.
    LongNumber {
        line: usize,
        column: usize,
    },
    /// A matrix's bracket is never closed.
    Unclosed {
        line: usize,
        column: usize,
    },
    BadJson {
        line: usize,
        column: usize,
    },
    /// A field of a JSON object is missing or wrong.
    BadField {
        field: String,
    },
    /// It is a game in progress, which `POST /analysis` reads.
    Position,
    NoPosition,
    NotInPosition {
        line: usize,
        column: usize,
        found: String,
    },
    /// `line` gives another size than the position's, which is this.
    WrongPositionSize {
        line: usize,
        rows: u8,
        cols: u8,
    },
    /// It isn't text, and is too short or too long for an MBF file with its header.
    WrongLength {
        bytes: usize,
    },
    /// An MBF file's mine is off the board, or listed twice.
    BadMine {
        offset: usize,
    },
    /// A replay was wanted, and it is in none of their formats.
    NotAReplay,
    Replay {
        format: ReplayFormat,
        flaw: ReplayFlaw,
    },
}
