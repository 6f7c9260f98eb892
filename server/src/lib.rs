//! The Minefield server. `docs/architecture.md` is its map.
//!
//! This library exists for the `minefield` binary and its tests. The stable interfaces are the
//! command line, the HTTP API and the socket, not these items.

#![doc(hidden)]

mod addresses;
mod calendar;
pub mod cli;
mod clock;
mod cluster;
mod daily;
mod entropy;
mod http;
mod limits;
mod metrics;
mod public_url;
mod ranking;
mod reason;
mod replay;
mod room;
mod runtime;
mod server;
mod store;
mod text;
mod upkeep;
mod workers;

pub use calendar::Calendar;
pub use clock::Clock;
pub use cluster::NatsConfig;
pub use http::Proxies;
pub use public_url::PublicUrl;
pub use server::{Config, Server};
