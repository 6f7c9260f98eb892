//! Runs: a ladder of co-op boards, with lives that are carried over.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Difficulty, GameId, GameResult, Player, PlayerId, Seat};

/// The run that a game belongs to. Once the game is over, this counts it too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RunView {
    /// This game's, from 1.
    pub stage: u8,
    /// How many the ladder has.
    pub stages: u8,
    pub cleared: u8,
    /// What this game began with, or once it is over, what the next will.
    pub lives: u8,
    /// The time of all its finished games.
    pub ms: i64,
    /// Whether the lives or the stages have run out. `start` then begins a new run.
    pub over: bool,
    /// False after a hint or a bot's move.
    pub ranked: bool,
    /// False after a pause. It then ranks below every timed run of as many stages.
    pub timed: bool,
    /// Its finished games, in order. One that was ended early is `aborted`, and is played again.
    pub played: Vec<RunStage>,
    /// Everyone who has moved in those.
    pub parts: Vec<RunPart>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RunStage {
    pub stage: u8,
    pub game: GameId,
    pub rows: u8,
    pub cols: u8,
    pub mines: u16,
    pub difficulty: Difficulty,
    pub result: GameResult,
    pub ms: i64,
    /// The lives that mines cost.
    pub lives_lost: u8,
}

/// What one player did in a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RunPart {
    pub seat: Seat,
    pub player: PlayerId,
    /// Safe cells.
    pub opened: u32,
    /// Flags that stood on mines at the end.
    pub flags: u32,
    pub mines_hit: u32,
}

/// A page of the best runs by teams of one size.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RunLeaderboard {
    /// The Monday of the week. Null for all time.
    pub date: Option<String>,
    pub players: u16,
    /// The most stages first, and of equals the fastest.
    pub entries: Vec<RunEntry>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
    /// The entries on all pages.
    pub total: u64,
    /// The caller's entry, or their best team's, even if it is on another page.
    pub own: Option<RunEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RunEntry {
    /// From 1. No two entries share one.
    pub rank: u64,
    /// The player's name, or a team's names with commas between.
    pub name: String,
    /// A player who has deleted themselves has an empty name.
    pub players: Vec<Player>,
    /// The stages that were cleared.
    pub stages: u8,
    /// Up to the end of the last of those. Null if the run was paused.
    pub time_ms: Option<i64>,
    /// Faster than people can play, and so listed after all that aren't.
    pub suspect: bool,
    /// That last stage.
    pub game: GameId,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
}
