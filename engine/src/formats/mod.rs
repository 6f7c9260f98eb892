//! The files that other Minesweeper programs read and write.
//!
//! A board comes in through [`read_board`] and goes out through [`write_mbf`]. One player's game
//! goes out as a [`Recording`].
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
mod rawvf;
mod recording;
mod text_grid;

pub use mbf::{MbfError, write_mbf};
pub use recording::{About, Inexpressible, Recording, Variant};
pub use text_grid::{Place, TextGridError};

use crate::Layout;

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

/// Reads an MBF or ABF file, or a grid of text. Which it is shows in the bytes.
pub fn read_board(bytes: &[u8]) -> Result<Layout, BoardFileError> {
    if bytes.len() > MOST_BOARD_BYTES {
        return Err(BoardFileError::TooLarge);
    }
    // No grid is also sound MBF: its third and fourth bytes would promise thousands of mines,
    // each a different pair of symbols.
    mbf::read(bytes).or_else(|fault| match encoding::decode(bytes) {
        Some(text) => Ok(text_grid::read(&text)?),
        None => Err(BoardFileError::Mbf(fault)),
    })
}
