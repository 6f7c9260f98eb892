//! The Minefield server. `docs/architecture.md` is its map.
//!
//! This library exists for the `minefield` binary and its tests. The stable interfaces are the
//! command line, the HTTP API and the socket, not these items.

#![doc(hidden)]

// Each of these imports only those above it. `tests/layers.rs` checks that.
mod base;

mod delivery;

mod room;

mod store;

mod cluster;

mod runtime;

mod services;

mod config;

mod http;

mod server;

pub mod cli;

pub use base::clock::Clock;
pub use base::destinations::Destinations;
pub use base::proxies::Proxies;
pub use base::public_url::PublicUrl;
pub use cluster::NatsConfig;
pub use config::Config;
pub use minefield_game::calendar::Calendar;
pub use minefield_protocol::Access;
pub use server::Server;
pub use services::oidc::{Admission, OidcConfig};
