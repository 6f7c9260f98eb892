//! The daily boards.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, Level, RoomId};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Daily {
    /// As in `2027-01-31`, in the server's time zone.
    pub date: String,
    /// When this day closes, by RFC 3339.
    pub resets_at: String,
    pub time_zone: String,
    /// The first day that this server had a daily.
    pub first_date: String,
    /// Easiest first.
    pub levels: Vec<DailyLevel>,
    /// The caller's; null without a token.
    pub streak: Option<Streak>,
    /// The caller's attempts that have started and not ended, of any day: one can outlast its day.
    pub running: Vec<RunningAttempt>,
    /// The caller's failures whose reviews are open, from the latest of the past seven days with any.
    pub to_review: Vec<FailedAttempt>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct FailedAttempt {
    pub date: String,
    pub level: Level,
    pub game: GameId,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RunningAttempt {
    /// The day that it counts for.
    pub date: String,
    pub level: Level,
    pub room: RoomId,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct DailyLevel {
    pub level: Level,
    /// The SHA-256 of the seed's 64 hexadecimal digits.
    pub seed_hash: String,
    /// How many players are on its leaderboard.
    pub cleared: u64,
    /// Null until the day has closed and its last attempt has ended.
    pub board: Option<DailyBoard>,
    /// The caller's; null if they haven't asked for one.
    pub attempt: Option<Attempt>,
}

/// A daily's board, published once nobody can still play it.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct DailyBoard {
    pub seed: String,
    pub rows: u8,
    pub cols: u8,
    /// The mines, as `[r, c]`.
    pub layout: Vec<[u16; 2]>,
    /// The cell that is opened for the player.
    pub start: [u16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttemptState {
    /// It has a room, and hasn't been started.
    Waiting,
    Playing,
    Cleared,
    /// Out of lives, given up or out of time.
    Failed,
    /// The day closed before it was started.
    Lapsed,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Attempt {
    pub state: AttemptState,
    /// Null until it has been cleared or failed.
    pub result: Option<AttemptResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct AttemptResult {
    pub game: GameId,
    /// With the penalty for each mine.
    pub time_ms: i64,
    pub mines_hit: u8,
    /// Null unless it is on the leaderboard.
    pub rank: Option<u64>,
}

/// Days in a row with at least one daily cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Streak {
    /// The run that ends today or yesterday.
    pub current: u32,
    pub longest: u32,
}

/// How a day's times are spread. Those marked as suspect are left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Histogram {
    /// Where the first bar begins.
    pub from_ms: i64,
    /// The width of a bar.
    pub step_ms: i64,
    /// The last bar also holds every slower time.
    pub counts: Vec<u64>,
}
