//! Other programs' replay files, read as moves.
//!
//! Every format holds a layout and mouse events. Each reader decodes its own and feeds them to one
//! [`Playback`](playback::Playback), which knows what the buttons do.

mod avf;
mod bytes;
mod evf;
mod mvf;
mod playback;
mod rawvf;
mod rmv;

use std::fmt;

use super::{PointerPath, mbf};
use crate::{GridError, Layout, LayoutError, Move, Op, Pos, Status};

/// Hours of play, in any of the formats.
pub const MOST_REPLAY_BYTES: usize = 4 << 20;
/// More than any game of ours can have, so that each export can come back.
pub const MOST_REPLAY_MOVES: usize = 250_000;
/// Longer names are cut.
const MOST_TEXT_CHARS: usize = 64;

/// A kind of replay file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReplayFormat {
    /// Minesweeper Arbiter's.
    Avf,
    /// The open binary format, in versions 0 to 4.
    Evf,
    /// Minesweeper Clone's.
    Mvf,
    /// The open text format.
    Rawvf,
    /// Viennasweeper's, in versions 1 and 2.
    Rmv,
}

impl ReplayFormat {
    /// The format of a file that begins with `bytes`, unless it is no replay.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        // Three of the formats have no signature, and a board file could pass for one of them.
        if mbf::read(bytes).is_ok() {
            return None;
        }
        let start = &bytes[..bytes.len().min(64 * 1024)];
        [Self::Rmv, Self::Mvf, Self::Avf, Self::Evf, Self::Rawvf].into_iter().find(|format| {
            match format {
                Self::Avf => avf::recognises(start),
                Self::Evf => evf::recognises(start),
                Self::Mvf => mvf::recognises(start),
                Self::Rawvf => rawvf::recognises(start),
                Self::Rmv => rmv::recognises(start),
            }
        })
    }
}

impl fmt::Display for ReplayFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Avf => "AVF",
            Self::Evf => "EVF",
            Self::Mvf => "MVF",
            Self::Rawvf => "RAWVF",
            Self::Rmv => "RMV",
        })
    }
}

/// One player's game on one life, as a file told it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayFile {
    /// What it was read from.
    pub format: ReplayFormat,
    /// Where the mines were.
    pub layout: Layout,
    /// Each with its milliseconds from the first reveal. Wasted clicks are among them.
    pub moves: Vec<(u32, Move)>,
    /// How the moves leave the board.
    pub status: Status,
    /// Where the pointer went.
    pub pointer: PointerPath,
    /// The player's name. Like `program`, it is one short line, and empty unless it was UTF-8.
    pub player: String,
    /// What it was played in.
    pub program: String,
}

impl ReplayFile {
    /// The first cell that was opened.
    pub fn start(&self) -> Option<Pos> {
        self.moves.iter().find(|(_, step)| step.op == Op::Reveal).map(|(_, step)| step.pos)
    }

    /// The same, unless it was a mine.
    pub fn safe_start(&self) -> Option<Pos> {
        self.start().filter(|&start| !self.layout.is_mine(start))
    }

    /// From the first reveal to the last move.
    pub fn time_ms(&self) -> u32 {
        self.moves.last().map_or(0, |&(ms, _)| ms)
    }
}

/// A file that can't be read as a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ReplayFileError {
    #[error("a replay file has at most {} MiB", MOST_REPLAY_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error(
        "this isn't an AVF, EVF, MVF, RAWVF or RMV replay, or too little of one is left to tell"
    )]
    NotAReplay,
    #[error("this {0} file {1}")]
    Flawed(ReplayFormat, Flaw),
}

/// What is wrong with a file whose format is known.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Flaw {
    #[error("is truncated: it is cut short before its end")]
    CutShort,
    #[error("is of version {0}, which Minefield doesn't read")]
    Version(String),
    #[error("is damaged at offset {offset}: {what}")]
    Byte { offset: usize, what: &'static str },
    #[error("is damaged at line {line}: {what}")]
    Line { line: usize, what: &'static str },
    #[error("has a board that can't be played: {0}")]
    Board(#[from] LayoutError),
    #[error("uses {0}, which Minefield's rules don't have")]
    Rule(&'static str),
    #[error("says that the game was {0}, but its clicks say otherwise: it is truncated or damaged")]
    OtherEnding(&'static str),
    #[error("has more than {MOST_REPLAY_MOVES} moves, or lasts more than 49 days")]
    TooLong,
}

impl From<GridError> for Flaw {
    fn from(error: GridError) -> Self {
        Self::Board(error.into())
    }
}

/// Reads an AVF, EVF, MVF, RAWVF or RMV file. The format is detected from the content.
///
/// ```
/// use minefield_engine::Status;
/// use minefield_engine::formats::read_replay;
///
/// let file = "Board:\n00*\n000\nEvents:\n\
///             0.00 lc (8 8)\n0.00 lr (8 8)\n1.50 lc (40 24)\n1.60 lr (40 24)\n";
/// let game = read_replay(file.as_bytes())?;
/// assert_eq!((game.status, game.time_ms(), game.moves.len()), (Status::Won, 1600, 2));
/// # Ok::<(), minefield_engine::formats::ReplayFileError>(())
/// ```
pub fn read_replay(bytes: &[u8]) -> Result<ReplayFile, ReplayFileError> {
    if bytes.len() > MOST_REPLAY_BYTES {
        return Err(ReplayFileError::TooLarge);
    }
    if bytes.is_empty() {
        return Err(ReplayFileError::Empty);
    }
    let format = ReplayFormat::of(bytes).ok_or(ReplayFileError::NotAReplay)?;
    let read = match format {
        ReplayFormat::Avf => avf::read,
        ReplayFormat::Evf => evf::read,
        ReplayFormat::Mvf => mvf::read,
        ReplayFormat::Rawvf => rawvf::read,
        ReplayFormat::Rmv => rmv::read,
    };
    read(bytes).map_err(|flaw| ReplayFileError::Flawed(format, flaw))
}

/// One short line. Older programs write names in the computer's code page without saying which, and
/// no name is better than a garbled one.
fn label(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return String::new();
    }
    let words = text.split(|symbol: char| symbol.is_control() || symbol.is_whitespace());
    let spaced = words.filter(|word| !word.is_empty()).flat_map(|word| word.chars().chain([' ']));
    spaced.take(MOST_TEXT_CHARS).collect::<String>().trim_end().to_owned()
}

/// A program's name and version, without the notice that follows them.
fn without_copyright(about: &[u8]) -> &[u8] {
    let name = &about[..bytes::find(about, b"Copyright").unwrap_or(about.len())];
    let name = name.trim_ascii_end();
    name.strip_suffix(b".").unwrap_or(name)
}
