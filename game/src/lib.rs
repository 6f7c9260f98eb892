//! The rules of a Minefield room, as pure functions: no sockets, database, clock or randomness.
//!
//! - [`decide`] checks a command against the [`state`], and gives the events to [`log`].
//! - [`state`] applies them, and [`projection`] says what each viewer is told of that.
//! - [`modes`] are the ways to play, and [`policies`] the ways to run a room.
//! - [`results`], [`ranking`] and [`replay`] are what becomes of a finished game.
//! - [`puzzles`] are positions to practise on, from generated games and from replays.

pub mod bots;
pub mod calendar;
pub mod decide;
pub mod evening;
pub mod history;
pub mod layouts;
pub mod limits;
pub mod log;
pub mod minesweeper;
pub mod mode;
pub mod modes;
pub mod pause;
pub mod policies;
pub mod policy;
pub mod projection;
pub mod puzzles;
pub mod ranking;
pub mod replay;
pub mod results;
pub mod rules;
pub mod segment;
pub mod setup;
pub mod state;
pub mod teams;
mod turn_clock;

/// A duration, or a moment counted from the Unix epoch.
pub type Millis = i64;
