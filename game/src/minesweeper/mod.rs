//! What the Minesweeper modes share.

pub(crate) mod bot;
pub mod difficulty;
pub(crate) mod field;
pub mod owners;
pub mod position;
pub mod reason;
mod rules;
pub(crate) mod symbols;

pub use self::rules::{Defaults, GivenLayout, MineRules, too_dense};
