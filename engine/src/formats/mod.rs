//! The files that other Minesweeper programs read and write.
//!
//! A board comes in through [`read_board`] and goes out through [`write_mbf`]. One player's game
//! comes in through [`read_replay`] and goes out as a [`Recording`].
//! A game in progress comes in through [`read_position`].
//!
//! ```
//! use minefield_engine::formats::{read_board, write_mbf};
//!
//! let layout = read_board(b"My board\r\n. . . x\r\n. . . .\r\n. . . x\r\n")?;
//! assert_eq!(write_mbf(&layout), [4, 3, 0, 2, 3, 0, 3, 2]);
//! assert_eq!(read_board(&write_mbf(&layout))?, layout);
//! # Ok::<(), minefield_engine::formats::BoardFileError>(())
//! ```

mod encoding;
mod evf;
mod mbf;
mod pointer;
mod rawvf;
mod recording;
mod replay;
mod text;

pub use mbf::{MbfError, write_mbf};
pub use pointer::{MOST_POINTS, PathError, Point, PointerPath};
pub use recording::{About, Inexpressible, Recording, Variant};
pub use replay::{
    Flaw, MOST_REPLAY_BYTES, MOST_REPLAY_MOVES, ReplayFile, ReplayFileError, ReplayFormat,
    read_replay,
};
pub use text::{Place, TextGridError};

use crate::{Layout, Pos, View};

/// Holds the largest board in UTF-16, with every cell quoted and spaced.
pub const MOST_BOARD_BYTES: usize = 256 * 1024;

/// A file that holds no board, or could be read as more than one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum BoardFileError {
    #[error("a board file has at most {MOST_BOARD_BYTES} bytes")]
    TooLarge,
    #[error("this isn't text, and as an MBF or ABF file {0}")]
    Mbf(MbfError),
    #[error(transparent)]
    Text(#[from] TextGridError),
}

/// A board, with the start that its file gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFile {
    /// The mines.
    pub layout: Layout,
    /// A safe cell to open first.
    pub start: Option<Pos>,
}

/// A game in progress, as someone wrote it down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionFile {
    /// What the player sees.
    pub view: View,
    /// How many mines the whole board has, if the text says.
    pub mines: Option<usize>,
}

/// As [`read_board_file`], without the start.
pub fn read_board(bytes: &[u8]) -> Result<Layout, BoardFileError> {
    read_board_file(bytes).map(|file| file.layout)
}

/// Reads an MBF or ABF file, JSON, or a grid of text. The format is detected from the content.
pub fn read_board_file(bytes: &[u8]) -> Result<BoardFile, BoardFileError> {
    if bytes.len() > MOST_BOARD_BYTES {
        return Err(BoardFileError::TooLarge);
    }
    // A text grid is never valid MBF: its third and fourth bytes would declare thousands of mines,
    // each a different pair of symbols.
    mbf::read(bytes).map(|layout| BoardFile { layout, start: None }).or_else(|fault| {
        let text = encoding::decode(bytes);
        // Control characters only choose the error, since a misread title can contain them too.
        text::read_board(&text).map_err(|error| {
            if text.contains(encoding::is_binary) {
                BoardFileError::Mbf(fault)
            } else {
                error.into()
            }
        })
    })
}

/// Reads a position: JSON with a `view`, a grid of its symbols, or JSMinesweeper's text.
///
/// ```
/// let position = minefield_engine::formats::read_position(b"4x2x1\n01HH\n01FH\n")?;
/// assert_eq!(position.view.rows(), ["01..", "01F."]);
/// assert_eq!(position.mines, Some(1));
/// # Ok::<(), minefield_engine::formats::BoardFileError>(())
/// ```
pub fn read_position(bytes: &[u8]) -> Result<PositionFile, BoardFileError> {
    if bytes.len() > MOST_BOARD_BYTES {
        return Err(BoardFileError::TooLarge);
    }
    Ok(text::read_position(&encoding::decode(bytes))?)
}
