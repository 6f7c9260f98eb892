//! Rooms, from the pure core outwards.
//!
//! - [`entry`], [`state`], [`decide`] and [`modes`] are pure: commands give entries, and entries give state.
//! - [`projection`] is the one door through which a viewer learns of a game.
//! - [`live`] adds sockets, presence and chat, and holds every event until its commit. It does no I/O.
//! - [`task`] runs one live room against the store and the clock, and [`hub`] finds or starts that task.

pub mod deal;
pub mod decide;
pub mod entry;
pub mod history;
pub mod hub;
pub mod live;
pub mod modes;
pub mod outlet;
pub mod projection;
pub mod results;
pub mod rules;
pub mod state;
pub mod stored;
pub mod symbols;
pub mod table;
pub mod task;

#[cfg(test)]
mod simulation;
