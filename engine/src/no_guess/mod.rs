//! Layouts that logic alone clears from a given start.
//!
//! The start is always an opening, even under [`FirstClick::Safe`]: a lone number would nearly
//! always leave the second click a guess.
//!
//! ```
//! use minefield_engine::{FirstClick, Level, Pos, Seed, no_guess};
//!
//! let start = Pos::new(8, 15);
//! let layout = no_guess::generate(Level::Expert.spec(FirstClick::Opening), start, Seed::from(7))?;
//! assert_eq!((layout.mine_count(), layout.number(start)), (99, 0));
//! # Ok::<(), no_guess::NoGuessError>(())
//! ```

pub(crate) mod bits;
pub(crate) mod draft;
pub(crate) mod repair;
pub(crate) mod twins;

use crate::{FirstClick, GridError, Layout, Pos, Random, Seed, Size, Spec};
use draft::Draft;
pub use twins::{MOST_TWINS, twins};

/// The densest board, as a share of the cells outside the start's 3×3. Repairs still end quickly
/// there, and on a denser board mines enclose most of the safe cells.
const MOST_MINES_PERCENT: usize = 40;

/// The work allowed for uniform draws. A draw costs 1 for each cell and `ROW_WORK` for each row.
const DRAW_WORK: usize = 20_000_000;
const ROW_WORK: usize = 8;

/// Why there is no no-guess board. An ordinary board is never given in its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum NoGuessError {
    #[error(
        "{mines} mines are too many for a no-guess board of this size: at most {most} are \
         allowed, or more with more rows or cols, or with no_guess off"
    )]
    TooDense { mines: usize, most: usize },
    #[error(transparent)]
    Start(#[from] GridError),
    #[error("a set has at most {MOST_TWINS} twin boards, not {count}")]
    TooManyTwins { count: usize },
    #[error("no no-guess board was found within the work limit: try again")]
    OutOfWork,
}

/// The most mines that a no-guess board of this size may have.
pub fn most_mines(size: Size) -> usize {
    // On a board two cells wide, one mine forces a guess, and two side by side block the way.
    if size.rows().min(size.cols()) == 2 {
        return 0;
    }
    FirstClick::Opening.most_mines(size) * MOST_MINES_PERCENT / 100
}

/// Checks, at no cost, that [`generate`] accepts `spec` for every start.
pub fn check(spec: Spec) -> Result<(), NoGuessError> {
    let (mines, most) = (spec.mines(), most_mines(spec.size()));
    if mines <= most { Ok(()) } else { Err(NoGuessError::TooDense { mines, most }) }
}

/// The no-guess layout for this `spec`, `start` and `seed`.
///
/// It is uniform among the layouts that the generator's logic clears, unless those are too rare
/// to find by drawing; then mines are moved until it is one of them.
///
/// Large or dense boards take a good part of a second: keep it off async threads.
pub fn generate(spec: Spec, start: Pos, seed: Seed) -> Result<Layout, NoGuessError> {
    check(spec)?;
    spec.size().pos(start.r.into(), start.c.into())?;
    let mut random = Random::new(seed);
    let mut draft = Draft::new(spec, start);
    let is_found = (0..draws(spec)).any(|_| {
        draft.redraw(&mut random);
        draft.solve()
    });
    if is_found || repair::repair(&mut draft, &mut random, Draft::solve) {
        Ok(draft.layout())
    } else {
        Err(NoGuessError::OutOfWork)
    }
}

/// How many uniform layouts to try before repairing the last one.
pub(crate) fn draws(spec: Spec) -> usize {
    let (cells, rows) = (spec.size().cells(), usize::from(spec.size().rows()));
    let short_side = rows.min(spec.size().cols().into());
    // Above this many mines, the draws would seldom find a board. The formula fits measurements.
    let is_hopeless = spec.mines() > cells / 5 + 2 * short_side + 4;
    if is_hopeless { 1 } else { DRAW_WORK / (cells + ROW_WORK * rows) }
}
