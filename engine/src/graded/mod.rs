//! How hard a layout is to clear by logic, and layouts of a chosen [`Difficulty`].
//!
//! A board is cleared from its start, always with the simplest kind of step that gives anything,
//! and taking all that the kind gives:
//!
//! 1. One number, or the mine counter, has all its mines or needs all its cells.
//! 2. Two numbers that share a covered cell.
//! 3. A *deep* step: everything that exact analysis proves.
//!
//! ```
//! use minefield_engine::graded::{self, Difficulty};
//! use minefield_engine::{FirstClick, Level, Pos, Seed};
//!
//! let (spec, start) = (Level::Expert.spec(FirstClick::Opening), Pos::new(8, 15));
//! let layout = graded::generate(spec, start, Seed::from(7), Difficulty::Hard)?;
//! assert_eq!(graded::grade(&layout, start), Some(Difficulty::Hard));
//! # Ok::<(), graded::GradedError>(())
//! ```

mod grader;
mod search;

use std::fmt;

use crate::no_guess::draft::Draft;
use crate::no_guess::twins::Shape;
use crate::no_guess::{self, MOST_TWINS, NoGuessError};
use crate::solver::Budget;
use crate::{FirstClick, Layout, Level, Pos, Random, Seed, Size, Spec};
use grader::Grader;
use search::Search;

/// The hardest kind of step that a board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Difficulty {
    /// Only single numbers and the counter.
    Easy,
    /// Pairs of numbers, and no deep step.
    Medium,
    /// One or two deep steps.
    Hard,
    /// Three or more.
    Evil,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The fewest rows, and the fewest columns, that a board of this difficulty may have.
    pub fn least_side(self) -> u8 {
        match self {
            Self::Easy => 2,
            Self::Medium => 5,
            Self::Hard => 6,
            Self::Evil => 8,
        }
    }

    /// The fewest mines that a board of this difficulty and size may have.
    pub fn least_mines(self, size: Size) -> usize {
        let (least, percent) = match self {
            Self::Easy => (0, 0),
            Self::Medium => (3, 5),
            Self::Hard => (5, 5),
            Self::Evil => (10, 10),
        };
        least.max(size.cells() * percent / 100)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["easy", "medium", "hard", "evil"][*self as usize])
    }
}

/// Why there is no board of a difficulty. An easier one is never given in its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum GradedError {
    #[error(transparent)]
    NoGuess(#[from] NoGuessError),
    #[error("difficulty {0} needs at least {least} rows and {least} cols", least = .0.least_side())]
    TooSmall(Difficulty),
    #[error("difficulty {difficulty} needs at least {least} mines at this size, not {mines}")]
    TooSparse { difficulty: Difficulty, mines: usize, least: usize },
    #[error("no {0} board was found within the work limit: try again")]
    OutOfWork(Difficulty),
}

/// The difficulty of `layout` from `start`. `None` if it takes a guess, if `start` is not a safe
/// cell, or if the default budget doesn't cover all its deep steps together.
pub fn grade(layout: &Layout, start: Pos) -> Option<Difficulty> {
    grade_within(layout, start, Budget::DEFAULT).ok().flatten()
}

/// A layout whose deep steps take more work than was allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the budget ran out before the layout was graded")]
pub struct Ungraded;

/// As [`grade`], with `budget` for all the deep steps together.
pub fn grade_within(
    layout: &Layout,
    start: Pos,
    budget: Budget,
) -> Result<Option<Difficulty>, Ungraded> {
    let Some(draft) = Draft::of(layout, start) else { return Ok(None) };
    let mut grader = Grader::new(draft, budget.0, budget.0);
    Ok(grader.rank(Difficulty::Evil)?.map(grader::Rank::difficulty))
}

/// Checks, at no cost, that [`generate`] accepts `spec` for every start.
pub fn check(spec: Spec, difficulty: Difficulty) -> Result<(), GradedError> {
    let (size, mines) = (spec.size(), spec.mines());
    if size.rows().min(size.cols()) < difficulty.least_side() {
        return Err(GradedError::TooSmall(difficulty));
    }
    no_guess::check(spec)?;
    let least = difficulty.least_mines(size);
    if mines < least { Err(GradedError::TooSparse { difficulty, mines, least }) } else { Ok(()) }
}

/// The layout of exactly this difficulty for `spec`, `start` and `seed`. The start is an opening.
///
/// Large boards take seconds at worst: keep it off async threads.
pub fn generate(
    spec: Spec,
    start: Pos,
    seed: Seed,
    difficulty: Difficulty,
) -> Result<Layout, GradedError> {
    check(spec, difficulty)?;
    spec.size().pos(start.r.into(), start.c.into()).map_err(NoGuessError::from)?;
    Search::new(spec, start, difficulty, &mut Random::new(seed)).find(None)
}

/// As [`no_guess::twins`], all of one difficulty.
pub fn twins(
    level: Level,
    seed: Seed,
    count: usize,
    difficulty: Difficulty,
) -> Result<(Pos, Vec<Layout>), GradedError> {
    if count > MOST_TWINS {
        return Err(NoGuessError::TooManyTwins { count }.into());
    }
    let mut random = Random::new(seed);
    let (start, mut shape) = Shape::pick(level, &mut random);
    // One search, so that the whole set has one limit on its work.
    let mut search = Search::new(level.spec(FirstClick::Opening), start, difficulty, &mut random);
    let mut layouts = Vec::with_capacity(count);
    // A small board with a usual opening has too little left for three deep steps, so the first
    // one that is found sets the shape.
    if (level, difficulty) == (Level::Beginner, Difficulty::Evil) && count > 0 {
        layouts.push(search.find(None)?);
        shape = search.shape();
    }
    while layouts.len() < count {
        let layout = search.find(Some(&shape))?;
        if !layouts.contains(&layout) {
            layouts.push(layout);
        }
    }
    Ok((start, layouts))
}
