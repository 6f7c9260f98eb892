//! Making layouts. It needs a seed and can take a while, so `decide` asks for it and never does it.

use minefield_engine::{Layout, Level, Pos, Seed, Spec, no_guess};
use minefield_protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::rules::{GivenLayout, Rules, too_dense};
use super::stored::{self, Mines, SeedHex};

/// The layouts of one game. They are logged beside their seed, so that no later change to the
/// generator can alter an old game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// Absent for a given layout.
    pub seed: Option<DealSeed>,
    /// The cell that the layouts were made around.
    #[serde(with = "stored::start")]
    pub start: Option<Pos>,
    /// One for everybody, or one for each seat of the game in order.
    pub layouts: Vec<Mines>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealSeed(#[serde(with = "SeedHex")] pub Seed);

impl Deal {
    pub fn given(given: &GivenLayout) -> Self {
        Self { seed: None, start: given.start, layouts: vec![given.mines.clone()] }
    }

    /// The layout of the game's `nth` board.
    pub fn layout(&self, nth: usize) -> Option<&Layout> {
        let nth = if self.layouts.len() == 1 { 0 } else { nth };
        self.layouts.get(nth).map(|Mines(layout)| layout)
    }
}

/// A request for a [`Deal`].
#[derive(Clone, Copy, Debug)]
pub enum DealOrder {
    Ordinary { spec: Spec, start: Pos },
    NoGuess { spec: Spec, start: Pos },
    Twins { level: Level, count: usize },
}

impl DealOrder {
    /// One layout by these rules, safe to open at `start`.
    pub fn single(rules: &Rules, start: Pos) -> Result<Self, Refusal> {
        let spec = rules.spec()?;
        Ok(if rules.no_guess {
            Self::NoGuess { spec, start }
        } else {
            Self::Ordinary { spec, start }
        })
    }

    /// Whether it takes less time than handing it to another thread would.
    pub fn is_quick(self) -> bool {
        matches!(self, Self::Ordinary { .. })
    }

    pub fn fill(self, seed: Seed) -> Result<Deal, Refusal> {
        let (start, layouts) = match self {
            Self::Ordinary { spec, start } => (start, vec![Layout::random(spec, start, seed)]),
            Self::NoGuess { spec, start } => {
                (start, vec![no_guess::generate(spec, start, seed).map_err(too_dense)?])
            }
            Self::Twins { level, count } => {
                no_guess::twins(level, seed, count).map_err(too_dense)?
            }
        };
        let layouts = layouts.into_iter().map(Mines).collect();
        Ok(Deal { seed: Some(DealSeed(seed)), start: Some(start), layouts })
    }
}
