//! Laying mines and shuffling cards. It needs a seed and can take a while, so `decide` asks for it
//! and never does it.

use minefield_engine::pairs::{Deck, DeckSize};
use minefield_engine::{Layout, Level, Pos, Seed, Spec, no_guess};
use minefield_protocol::Refusal;
use serde::{Deserialize, Serialize};

use super::rules::{GivenLayout, MineRules, too_dense};
use super::stored::{self, Mines, SeedHex};

/// What is hidden in one game. It is logged beside its seed, so that no later change to the
/// generator can alter an old game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// Absent for a given layout.
    seed: Option<DealSeed>,
    dealt: Dealt,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Dealt {
    Mines {
        #[serde(with = "stored::start")]
        start: Option<Pos>,
        /// One for everybody, or one for each seat of the game in order.
        layouts: Vec<Mines>,
    },
    Deck(#[serde(with = "stored::deck")] Deck),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealSeed(#[serde(with = "SeedHex")] pub Seed);

impl Deal {
    pub fn given(given: &GivenLayout) -> Self {
        Self {
            seed: None,
            dealt: Dealt::Mines { start: given.start, layouts: vec![given.mines.clone()] },
        }
    }

    /// The cell that the layouts were made around.
    pub fn start(&self) -> Option<Pos> {
        let Dealt::Mines { start, .. } = self.dealt else { return None };
        start
    }

    /// The layout of the game's `nth` board.
    pub fn layout(&self, nth: usize) -> Option<&Layout> {
        let Dealt::Mines { layouts, .. } = &self.dealt else { return None };
        layouts.get(if layouts.len() == 1 { 0 } else { nth }).map(|Mines(layout)| layout)
    }

    pub fn deck(&self) -> Option<&Deck> {
        let Dealt::Deck(deck) = &self.dealt else { return None };
        Some(deck)
    }
}

/// A request for a [`Deal`].
#[derive(Clone, Copy, Debug)]
pub enum DealOrder {
    Ordinary { spec: Spec, start: Pos },
    NoGuess { spec: Spec, start: Pos },
    Twins { level: Level, count: usize },
    Deck(DeckSize),
}

impl DealOrder {
    /// One layout by these rules, safe to open at `start`.
    pub fn single(rules: &MineRules, start: Pos) -> Result<Self, Refusal> {
        let spec = rules.spec()?;
        Ok(if rules.no_guess {
            Self::NoGuess { spec, start }
        } else {
            Self::Ordinary { spec, start }
        })
    }

    /// Whether it takes less time than handing it to another thread would.
    pub fn is_quick(self) -> bool {
        matches!(self, Self::Ordinary { .. } | Self::Deck(_))
    }

    pub fn fill(self, seed: Seed) -> Result<Deal, Refusal> {
        let mines = |start, layouts: Vec<Layout>| Dealt::Mines {
            start: Some(start),
            layouts: layouts.into_iter().map(Mines).collect(),
        };
        let dealt = match self {
            Self::Ordinary { spec, start } => mines(start, vec![Layout::random(spec, start, seed)]),
            Self::NoGuess { spec, start } => {
                mines(start, vec![no_guess::generate(spec, start, seed).map_err(too_dense)?])
            }
            Self::Twins { level, count } => {
                let (start, layouts) = no_guess::twins(level, seed, count).map_err(too_dense)?;
                mines(start, layouts)
            }
            Self::Deck(size) => Dealt::Deck(Deck::shuffled(size, seed)),
        };
        Ok(Deal { seed: Some(DealSeed(seed)), dealt })
    }
}
