//! Boards and positions as text, however they were typed or saved.
//!
//! 1. The grid is the lines that hold only cells. They must be equally long.
//! 2. Titles, notes and rules around it are skipped, unless one could be a row with a mistake in it.
//! 3. What could be read in two ways is refused, since a board that is silently wrong is worse than none.

mod board;
mod error;
mod grid;
mod json;
mod line;
mod position;
mod title;

pub use error::{Place, TextGridError};

use super::{BoardFile, PositionFile};
use json::Json;
use line::Line;

pub(super) fn read_board(text: &str) -> Result<BoardFile, TextGridError> {
    let lines = match json::find(text)? {
        Json::Record(record) => return record.board(),
        Json::Grid(text) => lines(&text)?,
    };
    let read = board::read(&lines).map(|layout| BoardFile { layout, start: None });
    read.map_err(|error| position::instead_of_board(&lines).unwrap_or(error))
}

pub(super) fn read_position(text: &str) -> Result<PositionFile, TextGridError> {
    match json::find(text)? {
        Json::Record(record) => record.position(),
        Json::Grid(text) => position::read(&lines(&text)?),
    }
}

fn lines(text: &str) -> Result<Vec<Line>, TextGridError> {
    if text.chars().all(|symbol| symbol.is_whitespace() || symbol == '\u{feff}') {
        return Err(TextGridError::Empty);
    }
    line::split(text)
}
