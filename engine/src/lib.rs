//! Minesweeper with no clock, no I/O and no async.
//!
//! A [`Spec`] says how big a board is and how many mines it has, a [`Layout`] says where they
//! are, and a [`Board`] is a game in progress. A [`View`] is all that a player may know of it.
//! The [`solver`] reasons about a view, [`no_guess`] makes layouts that logic clears, [`graded`]
//! those of a chosen difficulty, and [`Stats`] measures them.
//! [`hunt`] makes the mines a prize, and [`pairs`] is a second, small game on the same grid.
//!
//! ```
//! use minefield_engine::{Board, Layout, Move, Op, Pos, Status};
//!
//! let layout = Layout::from_rows(&["...*", "....", "...*"])?;
//! let mut board = Board::with_layout(&layout, 1);
//!
//! board.play(Move::new(Op::Reveal, Pos::new(1, 0)))?;
//! assert_eq!(board.view().rows(), ["001.", "002.", "001."]);
//!
//! board.play(Move::new(Op::Reveal, Pos::new(1, 3)))?;
//! assert_eq!(board.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod board;
pub mod bot;
pub mod formats;
pub mod graded;
mod grid;
pub mod hunt;
mod layout;
pub mod no_guess;
pub mod pairs;
mod random;
pub mod review;
pub mod solver;
mod spec;
mod stats;
mod view;

pub use board::{Board, Change, Move, MoveError, Op, Status};
pub use grid::{GridError, Pos, Size};
pub use layout::{Layout, LayoutError};
pub use random::{Random, Seed};
pub use spec::{FirstClick, Level, Spec, SpecError};
pub use stats::{
    Clicks, Measurement, Stats, bbbv_after_start, bbbv_per_second, correctness, efficiency,
    estimated_time_ms, solved_bbbv, throughput,
};
pub use view::{Cell, View};
