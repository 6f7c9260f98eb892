//! Exact mine probabilities, the reasons for certain cells, and the best guess when none is safe.
//!
//! The solver sees only a [`View`] and the number of mines. Exploded cells are known mines; flags
//! and question marks are a player's opinion, and count as covered.
//!
//! ```
//! use minefield_engine::solver::{Rule, analyze};
//! use minefield_engine::{Pos, View};
//!
//! let analysis = analyze(&View::from_rows(&["121", "...", "..."])?, 3)?;
//! assert_eq!(analysis.safe_cells().collect::<Vec<_>>(), [Pos::new(1, 1)]);
//! assert_eq!(analysis.probability(Pos::new(2, 0)), Some(1.0 / 3.0));
//!
//! let reason = analysis.reason(Pos::new(1, 2)).unwrap();
//! assert!(reason.is_mine);
//! assert_eq!(reason.rule, Rule::Pair { more: Pos::new(0, 1), fewer: Pos::new(0, 0) });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod chain;
mod clash;
mod coin_toss;
mod count;
mod endgame;
mod guess;
mod logic;
mod pattern;
mod position;
mod reason;
mod trellis;
mod weight;

use crate::{Pos, View};
pub use chain::{Chain, Proofs, Step};
pub use clash::{Clash, find_clash, likely_mines};
use count::{Counter, Odds, count};
use logic::Logic;
pub use pattern::Pattern;
use position::{Clue, Position, Spot, Tile};
pub use reason::{Reason, Rule};
use weight::Weight;

/// A position that no layout gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Contradiction {
    #[error("no layout satisfies the number at {0} together with those near it")]
    Number(Pos),
    #[error("no layout of this view has that number of mines")]
    MineCount,
}

/// A limit on the solver's work. A unit is about one multiplication, and at most 32 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(pub usize);

impl Budget {
    /// What [`analyze`] allows: far more than positions from real games need.
    pub const DEFAULT: Self = Self(4_000_000);

    fn spend(&mut self, work: usize) -> Result<(), Halt> {
        let left = self.0.checked_sub(work);
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Halt::OutOfWork)
    }
}

/// Why a count stopped.
enum Halt {
    /// This number can't be satisfied along with those before it.
    Clash(Spot),
    MineCount,
    OutOfWork,
}

/// What can be known of a position.
pub struct Analysis {
    logic: Logic,
    clues: Vec<Clue>,
    /// Missing if the budget ran out.
    odds: Option<Odds>,
    /// For each cell, in reading order.
    probabilities: Vec<Option<f64>>,
    budget: Budget,
    work: usize,
}

/// Analyses `view`, a board with `mines` mines in all, within the default budget.
pub fn analyze(view: &View, mines: usize) -> Result<Analysis, Contradiction> {
    analyze_within(view, mines, Budget::DEFAULT)
}

/// As [`analyze`]. If `budget` runs out, the analysis is [incomplete](Analysis::is_complete).
pub fn analyze_within(
    view: &View,
    mines: usize,
    budget: Budget,
) -> Result<Analysis, Contradiction> {
    let mut logic = Logic::new(Position::new(view, mines)?);
    let mut clues = logic.settle_singles()?;
    // The two-number rule seldom saves time, but it can split a position too big to count.
    let first_try = budget.0 / 8;
    let (mut first, mut second) = (Budget(first_try), Budget(budget.0 - first_try));
    let mut odds = try_count(&logic.position, &clues, &mut first)?;
    if odds.is_none() {
        clues = logic.settle_pairs()?;
        odds = try_count(&logic.position, &clues, &mut second)?;
    }
    let work = budget.0 - first.0 - second.0;

    let (position, size) = (&logic.position, view.size());
    let mut probabilities = vec![None; size.cells()];
    if let Some(odds) = &odds {
        for (r, row) in (0..).zip(probabilities.chunks_mut(size.cols().into())) {
            for (spot, probability) in (position.spot(Pos::new(r, 0))..).zip(row) {
                let is_unknown = position.tile(spot) == Tile::Unknown;
                *probability = is_unknown.then_some(odds.by_spot[usize::from(spot)]);
            }
        }
    }
    for step in &logic.steps {
        probabilities[size.index(position.pos(step.spot))] = Some(u8::from(step.is_mine).into());
    }
    Ok(Analysis { logic, clues, odds, probabilities, budget, work })
}

/// The odds, or `None` if the budget ran out.
fn try_count(
    position: &Position,
    clues: &[Clue],
    budget: &mut Budget,
) -> Result<Option<Odds>, Contradiction> {
    match count(position, clues, Counter::Used, budget) {
        Ok(odds) => Ok(Some(odds)),
        Err(Halt::OutOfWork) => Ok(None),
        Err(Halt::Clash(spot)) => Err(Contradiction::Number(position.pos(spot))),
        Err(Halt::MineCount) => Err(Contradiction::MineCount),
    }
}

impl Analysis {
    /// Whether every covered cell has its probability.
    ///
    /// If not, only the cells that one or two numbers or the counter settle have one, and a
    /// contradiction may have gone unseen.
    pub fn is_complete(&self) -> bool {
        self.odds.is_some()
    }

    /// The chance of this position, given an `earlier` one that it shows more of. `None` unless
    /// both are complete.
    pub fn chance_given(&self, earlier: &Self) -> Option<f64> {
        Some(self.odds.as_ref()?.layouts.share_of(earlier.odds.as_ref()?.layouts))
    }

    /// How much of its budget the analysis took.
    pub fn work(&self) -> usize {
        self.work
    }

    /// The chance that the covered cell at `pos` is a mine: exactly 0 or 1 only if that is certain.
    /// `None` for any other cell, and for one that an incomplete analysis didn't reach.
    pub fn probability(&self, pos: Pos) -> Option<f64> {
        let size = self.logic.position.size();
        size.pos(pos.r.into(), pos.c.into()).ok()?;
        self.probabilities[size.index(pos)]
    }

    /// Every cell's [`probability`](Self::probability), in reading order.
    pub fn probabilities(&self) -> &[Option<f64>] {
        &self.probabilities
    }

    /// The covered cells that are certainly safe, in reading order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells_with(0.0)
    }

    /// The covered cells that are certainly mines, in reading order.
    pub fn mine_cells(&self) -> impl Iterator<Item = Pos> {
        self.cells_with(1.0)
    }

    fn cells_with(&self, probability: f64) -> impl Iterator<Item = Pos> {
        let size = self.logic.position.size();
        (self.probabilities.iter().enumerate())
            .filter(move |(_, found)| **found == Some(probability))
            .map(move |(index, _)| size.pos_at(index))
    }
}
