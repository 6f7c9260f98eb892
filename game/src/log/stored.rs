//! How the log spells values of the engine's and the wire's types.
//!
//! It has its own spelling of each, so that no change to those can alter what is stored.

use std::fmt;
use std::sync::{Arc, OnceLock};

use minefield_engine::solver::Budget;
use minefield_engine::{Layout, Measurement, Op, Pos, Seed, Size, graded};
use minefield_protocol::{Difficulty, FirstClick, Level, Outcome, Strength};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::limits;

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
#[serde(remote = "Outcome", rename_all = "snake_case")]
pub enum OutcomeName {
    Cleared,
    OutOfLives,
    Resigned,
    Unfinished,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "FirstClick", rename_all = "snake_case")]
pub enum FirstClickName {
    Opening,
    Safe,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Level", rename_all = "snake_case")]
pub enum LevelName {
    Beginner,
    Intermediate,
    Expert,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Strength", rename_all = "snake_case")]
pub enum StrengthName {
    Novice,
    Regular,
    Master,
    Champion,
}

/// A strength's name, or null.
pub mod optional_strength {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Named(#[serde(with = "StrengthName")] Strength);

    pub fn serialize<S: Serializer>(strength: &Option<Strength>, to: S) -> Result<S::Ok, S::Error> {
        strength.map(Named).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Strength>, D::Error> {
        Ok(Option::deserialize(from)?.map(|Named(strength)| strength))
    }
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

pub mod difficulty {
    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(remote = "Difficulty", rename_all = "snake_case")]
    enum Name {
        Easy,
        Medium,
        Hard,
        Evil,
    }

    #[derive(Serialize, Deserialize)]
    struct Stored(#[serde(with = "Name")] Difficulty);

    pub fn serialize<S: Serializer>(value: &Option<Difficulty>, to: S) -> Result<S::Ok, S::Error> {
        value.map(Stored).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Difficulty>, D::Error> {
        Ok(Option::<Stored>::deserialize(from)?.map(|Stored(value)| value))
    }
}

/// A layout that the log, and only the log, can write. Its clones share one measurement and grade.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Bitmap", try_from = "Bitmap")]
pub struct Mines(Arc<SharedLayout>);

struct SharedLayout {
    layout: Layout,
    measurement: OnceLock<Measurement>,
    grade: OnceLock<Option<graded::Difficulty>>,
}

impl Mines {
    pub fn new(layout: Layout) -> Self {
        Self(Arc::new(SharedLayout {
            layout,
            measurement: OnceLock::new(),
            grade: OnceLock::new(),
        }))
    }

    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    /// The first call takes 5 ms on the largest board.
    pub fn measurement(&self) -> &Measurement {
        self.0.measurement.get_or_init(|| Measurement::of(self.layout()))
    }

    /// `start` is the one that is logged with this layout, and so the same in every call.
    pub fn grade(&self, start: Pos) -> Option<graded::Difficulty> {
        let budget = Budget(limits::RESULT_GRADING_WORK);
        let grade = || graded::grade_within(self.layout(), start, budget).ok().flatten();
        *self.0.grade.get_or_init(grade)
    }
}

impl PartialEq for Mines {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.layout() == other.layout()
    }
}

impl fmt::Debug for Mines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layout().fmt(f)
    }
}

/// A bit a cell in reading order, from the high bit of the first byte.
#[derive(Serialize, Deserialize)]
struct Bitmap {
    #[serde(with = "size")]
    size: Size,
    #[serde(with = "hex")]
    bits: Vec<u8>,
}

impl From<Mines> for Bitmap {
    fn from(mines: Mines) -> Self {
        Self { size: mines.layout().size(), bits: mines.layout().bitmap() }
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
        layout.map(Self::new).map_err(|error| error.to_string())
    }
}
