//! A room and the people in it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Player, PlayerId, RoomId, Seat, Settings};

/// Who runs a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    /// A host starts games and changes settings.
    Hosted,
    /// No host: one race starts on a timer.
    Quick,
    /// No host: its one player starts its one game.
    Daily,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomView {
    pub kind: RoomKind,
    pub watch_id: RoomId,
    /// The settings of the next game.
    pub settings: Settings,
    pub host: Option<Seat>,
    pub locked: bool,
    /// The most players who can be seated at once.
    pub capacity: u16,
    /// Everyone who is seated or has a part in the current game, by seat.
    pub seats: Vec<SeatView>,
    /// How many sockets are watching.
    pub watchers: u32,
    /// The first 50 spectators who have names.
    pub named_watchers: Vec<Player>,
    /// In a quick race's lobby: the time until the countdown, once two are seated.
    pub starts_in_ms: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatView {
    pub seat: Seat,
    pub player: PlayerId,
    /// Empty for a player who has deleted themselves.
    pub name: String,
    /// False once they have stood up or been kicked.
    pub seated: bool,
    pub online: bool,
    pub ready: bool,
    /// Points over this room's contests: one for each player beaten.
    pub score: u32,
    /// Null for a person.
    pub bot: Option<Strength>,
}

/// How well a bot plays, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Novice,
    Regular,
    Master,
    Champion,
}

/// What one socket may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Role {
    /// Null for a spectator.
    pub seat: Option<Seat>,
    /// The highest move id that this player has had applied in this room.
    pub last_id: u64,
    /// Whether this spectator gets a seat as soon as one is free.
    pub waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Cursor {
    pub seat: Seat,
    /// A fractional `[r, c]`; null when the pointer has left the board.
    pub at: Option<[f32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ChatMessage {
    /// Rises with each message in the room.
    pub n: u64,
    pub player: PlayerId,
    pub name: String,
    /// Null if the author was watching.
    pub seat: Option<Seat>,
    pub text: String,
    /// Milliseconds since the Unix epoch.
    pub sent_at_ms: i64,
}
