//! How the log writes the engine's types, which know nothing of serde.

use minefield_engine::pairs::{Deck, DeckSize};
use minefield_engine::{Layout, Op, Pos, Seed, Size};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Op", rename_all = "snake_case")]
pub enum OpName {
    Reveal,
    Chord,
    Flag,
    Question,
    Clear,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seed")]
pub struct SeedHex(#[serde(with = "hex")] pub [u8; 32]);

/// `[r, c]`, or null.
pub mod start {
    use super::*;

    pub fn serialize<S: Serializer>(start: &Option<Pos>, to: S) -> Result<S::Ok, S::Error> {
        start.map(|pos| (pos.r, pos.c)).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Pos>, D::Error> {
        Ok(Option::deserialize(from)?.map(|(r, c)| Pos::new(r, c)))
    }
}

/// `[rows, cols]`.
pub mod size {
    use super::*;

    pub fn serialize<S: Serializer>(size: &Size, to: S) -> Result<S::Ok, S::Error> {
        (size.rows(), size.cols()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
        let (rows, cols) = Deserialize::deserialize(from)?;
        Size::new(rows, cols).map_err(Error::custom)
    }
}

/// `[rows, cols]`.
pub mod deck_size {
    use super::*;

    pub fn serialize<S: Serializer>(size: &DeckSize, to: S) -> Result<S::Ok, S::Error> {
        size::serialize(&size.grid(), to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<DeckSize, D::Error> {
        let (rows, cols) = Deserialize::deserialize(from)?;
        DeckSize::new(rows, cols).map_err(Error::custom)
    }
}

/// A string of faces a row.
pub mod deck {
    use super::*;

    pub fn serialize<S: Serializer>(deck: &Deck, to: S) -> Result<S::Ok, S::Error> {
        deck.rows().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Deck, D::Error> {
        Deck::from_rows(&Vec::<String>::deserialize(from)?).map_err(Error::custom)
    }
}

/// A layout that the log, and only the log, can write.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Bitmap", try_from = "Bitmap")]
pub struct Mines(pub Layout);

/// A bit a cell in reading order, from the high bit of the first byte.
#[derive(Serialize, Deserialize)]
struct Bitmap {
    #[serde(with = "size")]
    size: Size,
    #[serde(with = "hex")]
    bits: Vec<u8>,
}

impl From<Mines> for Bitmap {
    fn from(Mines(layout): Mines) -> Self {
        Self { size: layout.size(), bits: layout.bitmap() }
    }
}

impl TryFrom<Bitmap> for Mines {
    type Error = String;

    fn try_from(Bitmap { size, bits }: Bitmap) -> Result<Self, String> {
        if bits.len() != size.cells().div_ceil(8) {
            return Err(format!(
                "{} bytes can't be a layout of {} cells",
                bits.len(),
                size.cells()
            ));
        }
        let indices =
            (0..size.cells()).filter(|index| bits[index / 8] & (0x80 >> (index % 8)) != 0);
        let layout = Layout::new(size, indices.map(|index| size.pos_at(index)));
        layout.map(Self).map_err(|error| error.to_string())
    }
}
