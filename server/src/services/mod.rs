//! What outlives a room: the rules that stand between a request and the store.

pub mod accounts;
pub mod achievements;
pub mod analysis_board;
pub mod clubs;
pub mod dailies;
pub mod feed;
pub mod league;
pub mod learning;
pub mod mistakes;
pub mod oidc;
pub mod previews;
pub mod profiles;
pub mod replay_access;
pub mod reports;
pub mod solo;
pub mod tournaments;
pub mod webhooks;
