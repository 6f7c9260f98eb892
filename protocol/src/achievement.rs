//! What one game added to a player's records.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Achievements {
    /// The bests that the game set and still holds.
    pub bests: Vec<NewBest>,
    /// Whether they are the bests of the team that the player was in.
    pub as_team: bool,
    /// The streak that the game made longer, if that is now 2 or more.
    pub streak: Option<NewStreak>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct NewBest {
    pub by: Measure,
    pub span: Span,
    pub value: f64,
    /// The best before it. Null if there was none.
    pub previous: Option<f64>,
    /// Where it stands now. Null if there is no leaderboard of such bests.
    pub place: Option<Place>,
}

/// What a best is measured by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// Milliseconds.
    Time,
    /// Milliseconds, in a game without a flag.
    NoFlag,
    BbbvPerS,
    /// 1 is 100%.
    Efficiency,
    /// Wins in a row.
    Streak,
    /// Wins in 100 games in a row.
    Mastery,
    /// Pairs: how often two cards were turned.
    Moves,
    Rating,
    /// The stages that a run cleared. If as many as before, it was faster.
    Stages,
}

/// The games that a best is the best of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Span {
    AllTime,
    Week,
    /// One daily board.
    Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Place {
    /// From 1.
    pub rank: u64,
    /// The entries on the leaderboard.
    pub total: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct NewStreak {
    pub of: StreakOf,
    pub length: u32,
    /// Whether it is known to be longer than any before. Games in company keep no such record.
    pub is_longest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum StreakOf {
    Wins,
    /// Days with a cleared daily.
    Days,
}
