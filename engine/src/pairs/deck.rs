//! How many cards there are, and which face each has.

use crate::grid::parse_rows;
use crate::{GridError, Level, Pos, Random, Seed, Size};

/// What a card shows: one of 32 pictures, written `0` to `9` and `a` to `v`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    const SYMBOLS: &str = "0123456789abcdefghijklmnopqrstuv";

    /// The character that stands for this face.
    pub fn symbol(self) -> char {
        Self::SYMBOLS.as_bytes()[usize::from(self.0)].into()
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.find(symbol).map(|number| Self(number as u8))
    }
}

/// Cards that don't make a game of Pairs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum DeckError {
    #[error("Pairs has 2 to 8 rows and 2 to 8 columns, not {rows} and {cols}")]
    BadSize { rows: i64, cols: i64 },
    #[error(
        "{rows}×{cols} is an odd number of cards, so one would have no pair: \
         the nearest sizes are {}×{cols}, {rows}×{}, {rows}×{} and {}×{cols}",
        rows - 1, cols - 1, cols + 1, rows + 1
    )]
    Odd { rows: i64, cols: i64 },
    #[error("a deck has each of its first faces twice, and no others")]
    Unpaired,
    #[error(transparent)]
    Drawing(#[from] GridError),
}

/// Rows and columns that are known to hold whole pairs, with a face for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeckSize(Size);

impl DeckSize {
    /// Checks that both sides are from 2 to 8, and that one is even.
    pub fn new(rows: i64, cols: i64) -> Result<Self, DeckError> {
        match Size::new(rows, cols).ok().filter(|_| rows <= 8 && cols <= 8) {
            None => Err(DeckError::BadSize { rows, cols }),
            Some(size) if size.cells() % 2 == 1 => Err(DeckError::Odd { rows, cols }),
            Some(size) => Ok(Self(size)),
        }
    }

    /// 4×4, 4×6 or 6×6.
    pub fn of(level: Level) -> Self {
        Self(match level {
            Level::Beginner => Size::known(4, 4),
            Level::Intermediate => Size::known(4, 6),
            Level::Expert => Size::known(6, 6),
        })
    }

    /// The rows and columns.
    pub fn grid(self) -> Size {
        self.0
    }

    fn faces_in_order(self) -> Vec<Face> {
        (0..self.0.cells()).map(|card| Face((card / 2) as u8)).collect()
    }
}

/// Every card's face. It must be kept from the players during a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    size: Size,
    faces: Vec<Face>,
}

impl Deck {
    /// Shuffles a deck uniformly.
    pub fn shuffled(size: DeckSize, seed: Seed) -> Self {
        let mut faces = size.faces_in_order();
        Random::new(seed).sample(&mut faces, size.grid().cells());
        Self { size: size.grid(), faces }
    }

    /// Reads a deck drawn as rows of faces.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, DeckError> {
        let (size, faces) = parse_rows(rows, Face::from_symbol)?;
        let mut in_order = faces.clone();
        in_order.sort();
        if in_order != DeckSize::new(size.rows().into(), size.cols().into())?.faces_in_order() {
            return Err(DeckError::Unpaired);
        }
        Ok(Self { size, faces })
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The face of a card of this deck.
    pub fn face(&self, pos: Pos) -> Face {
        self.faces[self.size.index(pos)]
    }

    /// Every face, a string a row.
    pub fn rows(&self) -> Vec<String> {
        self.draw(|pos| self.face(pos).symbol())
    }

    pub(super) fn draw(&self, symbol: impl Fn(Pos) -> char) -> Vec<String> {
        let row = |r| (0..self.size.cols()).map(|c| symbol(Pos::new(r, c))).collect();
        (0..self.size.rows()).map(row).collect()
    }
}
