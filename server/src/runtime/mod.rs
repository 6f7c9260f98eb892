//! Finding, loading and running rooms, and the server's background work.

pub mod census;
mod clustered;
pub mod device_sockets;
mod directives;
pub mod hub;
mod player_changes;
mod room_clock;
mod task;
pub mod threads;
pub mod upkeep;
pub mod workers;
