//! What a game hides. Making it needs a seed and can take a while, so `decide` only asks for it.

use std::fmt;
use std::sync::Arc;

use minefield_engine::{Pos, Seed};
use minefield_protocol::Refusal;
use serde::{Deserialize, Serialize};

use crate::log::stored::{self, Mines, SeedHex};
use crate::mode::BoardId;

/// The hidden contents of a game's boards. They are logged beside their seed, so that no later
/// change to the generator can alter an old game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Layouts {
    /// Absent for a given layout.
    seed: Option<StoredSeed>,
    #[serde(rename = "dealt")]
    contents: Contents,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contents {
    Mines {
        #[serde(with = "stored::start")]
        start: Option<Pos>,
        /// One for all boards, or one for each in order.
        layouts: Vec<Mines>,
    },
    /// A string a row, with the symbol that each cell hides.
    #[serde(rename = "deck")]
    Symbols(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredSeed(#[serde(with = "SeedHex")] pub Seed);

impl Layouts {
    pub fn given(mines: &Mines, start: Option<Pos>) -> Self {
        Self { seed: None, contents: Contents::Mines { start, layouts: vec![mines.clone()] } }
    }

    /// The cell that the mines were placed around.
    pub fn start(&self) -> Option<Pos> {
        let Contents::Mines { start, .. } = self.contents else { return None };
        start
    }

    pub fn mines(&self, board: BoardId) -> Option<&Mines> {
        let Contents::Mines { layouts, .. } = &self.contents else { return None };
        layouts.get(if layouts.len() == 1 { 0 } else { board.index() })
    }

    pub fn symbols(&self) -> Option<&[String]> {
        let Contents::Symbols(rows) = &self.contents else { return None };
        Some(rows)
    }
}

/// Prints nothing of the contents, so that they can't leak into a log line.
impl fmt::Debug for Layouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layouts").finish_non_exhaustive()
    }
}

#[derive(Clone, Copy)]
pub enum Effort {
    /// Less than handing it to another thread.
    Instant,
    Quick,
    Slow,
}

/// A mode's recipe for [`Layouts`].
#[derive(Clone)]
pub struct LayoutRequest {
    pub effort: Effort,
    generate: Arc<dyn Fn(Seed) -> Result<Contents, Refusal> + Send + Sync>,
}

impl LayoutRequest {
    pub fn new(
        effort: Effort,
        generate: impl Fn(Seed) -> Result<Contents, Refusal> + Send + Sync + 'static,
    ) -> Self {
        Self { effort, generate: Arc::new(generate) }
    }

    pub fn fill(&self, seed: Seed) -> Result<Layouts, Refusal> {
        Ok(Layouts { seed: Some(StoredSeed(seed)), contents: (self.generate)(seed)? })
    }
}
