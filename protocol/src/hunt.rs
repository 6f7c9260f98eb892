//! The hunt, in which the mines are the prize.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Seat, Team};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HuntPace {
    /// `reveal` claims a mine and keeps the turn. A safe cell passes it.
    #[default]
    Turns,
    /// All at once: `flag` claims a mine, and `reveal` digs.
    Live,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct HuntSettings {
    pub pace: HuntPace,
    /// Live: how long a mistake stops a player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub freeze_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub teams: Option<u8>,
}

/// The turn, and how everyone stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct HuntView {
    pub pace: HuntPace,
    /// Null in a live hunt, and once the game is over.
    pub turn: Option<Seat>,
    /// When the turn passes unless a cell is opened, on the game's clock.
    pub turn_ends_ms: Option<i64>,
    /// The mines that are still covered.
    pub mines_left: u16,
    /// By seat.
    pub hunters: Vec<Hunter>,
}

/// How one player of a hunt is doing. Teammates have the same `place`, `has_bomb` and `can_win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Hunter {
    pub seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    /// Their mines, less their mistakes.
    pub score: i32,
    /// From 1. Players who tie share a place.
    pub place: u16,
    /// Whether they have resigned, stood up or been kicked.
    pub left: bool,
    /// Whether the bomb is unused. It can be used only while behind. False in a live hunt.
    pub has_bomb: bool,
    /// Whether the mines that are left could still bring them level with the leader.
    pub can_win: bool,
    /// When their latest freeze ends, on the game's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen_until_ms: Option<i64>,
}

/// One move of a hunt, judged by what could be known when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct HuntJudgement {
    /// The move's index in the game's `moves`.
    pub step: u32,
    /// The chance that its cell was a mine. Null for a bomb or a chord, and where the solver's
    /// budget ran out.
    pub chance: Option<f64>,
    /// The cell that was likeliest to be a mine, as `[r, c]`.
    pub best: Option<[u8; 2]>,
    pub best_chance: Option<f64>,
    /// The mines that it made certain, unless it kept the turn.
    pub proved: u16,
    /// How many of those a rival then claimed.
    pub given_away: u16,
}
