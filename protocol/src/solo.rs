//! A player's solo games: their rankings, trends and losses.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Difficulty, GameId, Level, Mode, TimeEntry};

/// What a solo leaderboard ranks by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    #[default]
    Time,
    /// The time of a game in which no flag was ever placed.
    NoFlag,
    BbbvPerS,
    /// 3BV a click, where 1 is 100%.
    Efficiency,
    /// The most wins in a row.
    Streak,
    /// The most wins in 100 games in a row.
    Mastery,
}

impl RankBy {
    pub const ALL: [Self; 6] =
        [Self::Time, Self::NoFlag, Self::BbbvPerS, Self::Efficiency, Self::Streak, Self::Mastery];
}

/// Solo games whose figures compare, and which share a streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SoloKind {
    pub level: Level,
    /// True whenever there is a difficulty.
    pub no_guess: bool,
    pub difficulty: Option<Difficulty>,
}

/// The review's verdict on the move that lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LossCause {
    ForcedGuess,
    NeedlessGuess,
    ProvableMine,
    /// The solver couldn't tell.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SoloOutcome {
    /// Still running, or left so. It counts as abandoned once a later game of its kind has ended.
    Unfinished,
    Won,
    Lost,
    /// Stopped or restarted, or played on with a hint or another player.
    Abandoned,
    /// A win that a moderator took away.
    Removed,
}

/// A solo game as it counts for streaks, from its first reveal on.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct CountedGame {
    pub game: GameId,
    pub kind: SoloKind,
    pub outcome: SoloOutcome,
    /// Milliseconds since the Unix epoch.
    pub began_at_ms: i64,
}

/// A player's all-time entries on the leaderboards of one kind.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SoloBests {
    /// The wins in a row that their latest finished game ends.
    pub streak: u32,
    pub bests: Vec<SoloBest>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SoloBest {
    pub by: RankBy,
    pub entry: TimeEntry,
}

/// How a player's games of one kind have gone.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct SoloTrend {
    pub wins: u64,
    pub losses: Losses,
    /// Up to 2,000, oldest first, without those on boards too simple to rank.
    pub latest_wins: Vec<SoloWin>,
}

/// The games that weren't won, by cause.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
pub struct Losses {
    pub forced_guess: u64,
    pub needless_guess: u64,
    pub provable_mine: u64,
    pub abandoned: u64,
    /// Not judged yet, which takes a few seconds, or too hard for the solver.
    pub unknown: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SoloWin {
    /// In the server's time zone.
    pub date: String,
    pub time_ms: i64,
    pub bbbv: u32,
}

/// What a player plays, and when.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Habits {
    /// The modes that they have played, the most played first.
    pub modes: Vec<Mode>,
    /// Likewise the kinds of solo game, by the last 30 days and then by all time.
    pub solo_kinds: Vec<SoloKind>,
    /// In the server's time zone, as are the days.
    pub today: String,
    /// All the days on which they have finished a game.
    pub days_played: u32,
    /// The latest 366 of those, newest first.
    pub days: Vec<PlayedDay>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayedDay {
    pub date: String,
    pub games: u32,
}
