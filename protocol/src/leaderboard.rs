//! Leaderboards.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, Level, Player, PlayerId};

/// A page of best times.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Leaderboard {
    /// The daily's date, or the Monday of the week. Null for all time.
    pub date: Option<String>,
    pub level: Level,
    /// Best first; of two that are equal, the earlier.
    pub entries: Vec<TimeEntry>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
    /// The entries on all pages.
    pub total: u64,
    /// The caller's entry, or their best team's, even if it is on another page.
    pub own: Option<TimeEntry>,
    /// True while games from before an upgrade are still being added to it.
    #[serde(default)]
    pub filling: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct TimeEntry {
    /// From 1. No two entries share one.
    pub rank: u64,
    /// The player's name, or a team's names with commas between.
    pub name: String,
    /// A player who has deleted themselves has an empty name.
    pub players: Vec<Player>,
    pub time_ms: i64,
    pub mines_hit: u8,
    /// Null for a daily, whose 3BV is as secret as its layout, and for Pairs.
    pub bbbv: Option<u32>,
    /// Pairs: how often two cards were turned.
    pub moves: Option<u32>,
    /// What it ranks by, unless that is its time: 3BV/s, efficiency where 1 is 100%, or wins.
    /// For a streak or mastery, the other fields are those of the game that reached it.
    #[serde(default)]
    pub value: Option<f64>,
    /// Faster than people can play, and so listed after all that aren't.
    pub suspect: bool,
    pub game: GameId,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
}

/// A page of quick-race ratings.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Ratings {
    /// Highest first.
    pub entries: Vec<RatingEntry>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
    /// The entries on all pages.
    pub total: u64,
    /// The caller's entry, even if it is on another page.
    pub own: Option<RatingEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RatingEntry {
    /// From 1. No two entries share one.
    pub rank: u64,
    pub player: PlayerId,
    pub name: String,
    /// A newcomer's is 1,000.
    pub rating: i64,
    pub races: u32,
    /// From fewer than 10 races, and so still far from certain.
    pub provisional: bool,
}
