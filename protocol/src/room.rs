//! A room and the people in it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ChallengeId, Player, PlayerId, RoomId, Seat, Settings, Team};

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
    /// Hosted, with races that are the rounds of a tournament.
    Tournament,
    /// Its one player plays a challenge's board, and can change nothing.
    Challenge,
    /// Hosted, with co-op games that are the stages of a run.
    Run,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomView {
    pub kind: RoomKind,
    pub watch_id: RoomId,
    /// Null unless the host has named it.
    pub name: Option<String>,
    /// The settings of the next game.
    pub settings: Settings,
    pub host: Option<Seat>,
    /// Its creator, or whoever it was last handed to. They are the host whenever they are here.
    pub owner: Option<Seat>,
    pub locked: bool,
    /// Whether the watch link refuses all but the room's members.
    pub watch_locked: bool,
    pub presenter: PresenterView,
    /// The most players who can be seated at once.
    pub capacity: u16,
    /// Everyone who is seated or took part in the current game, by seat.
    pub seats: Vec<SeatView>,
    /// How many sockets are watching.
    pub watchers: u32,
    /// The first 50 spectators who have names.
    pub named_watchers: Vec<Player>,
    /// Of those who are listed here or in the chat: whom the host has muted.
    pub muted: Vec<PlayerId>,
    /// Of the same: whose names the host has replaced.
    pub renamed: Vec<PlayerId>,
    /// The time until the next game starts by itself, once it has enough players.
    pub starts_in_ms: Option<i64>,
    /// In a room of kind `challenge`: which.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub challenge: Option<ChallengeId>,
}

/// What the host lets the presenter screen show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct PresenterView {
    /// The code and QR code for joining.
    pub code: bool,
    pub chat: bool,
}

/// Why someone can't chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Silence {
    /// The host has muted them.
    Muted,
    /// The room is locked, and they have never had a seat in it.
    Locked,
    /// A moderator has muted them in every room.
    MutedOnServer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct SeatView {
    pub seat: Seat,
    pub player: PlayerId,
    /// Empty for a player who has deleted themselves, or was kicked.
    pub name: String,
    /// False once they have stood up or been kicked.
    pub seated: bool,
    pub online: bool,
    /// True if they have given up the seat, and are here as a spectator.
    pub watching: bool,
    pub ready: bool,
    /// Points from this room's competitive games: one for each player beaten.
    pub score: u32,
    /// Null unless it is one of the server's own bots.
    pub bot: Option<Strength>,
    /// Present and true for an outside program that signed up as a bot.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub bot_account: bool,
    /// Their team in the next game. Absent if it has no teams, or they have yet to get one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub team: Option<Team>,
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

impl Strength {
    /// What a bot of this strength is called, in English.
    pub fn bot_name(self) -> String {
        format!("{self:?} bot")
    }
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
