//! What every layer may use: plain data, access rules, limits, the clock and text.

pub mod access;
pub mod addresses;
pub mod blocked_words;
pub mod clock;
pub mod club_rules;
pub mod codes;
pub mod data;
pub mod destinations;
pub mod directives;
pub mod entropy;
pub mod limits;
pub mod metrics;
pub mod news;
pub mod proxies;
pub mod public_url;
pub mod rate_limits;
pub mod text;
pub mod user_agent;
