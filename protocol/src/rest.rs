//! The bodies of HTTP requests and replies.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Access, Announcement, Level, Phase, PlayerId, RoomId, RoomKind, Settings, TournamentId,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct NameChoice {
    /// Up to 24 characters, in any script.
    #[schema(min_length = 1)]
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct NewPlayer {
    pub id: PlayerId,
    pub name: String,
    /// Shown only now: the server keeps just its hash.
    pub token: String,
}

/// What a browser's cookie holds.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct KeptPlayer {
    /// Null if there is no cookie, or its player has gone.
    pub player: Option<NewPlayer>,
    /// Present on a private server, so that a page knows what to show a stranger.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub access: Option<Access>,
}

/// What a player would lose with their token, and whether they could get it back.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RecoveryStatus {
    pub has_code: bool,
    /// Whether any of their games counts for a leaderboard or a rating.
    pub has_ranked_result: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct NewRoom {
    pub id: RoomId,
    pub watch_id: RoomId,
    /// Present if the settings hold a tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub tournament: Option<TournamentId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct LevelChoice {
    pub level: Level,
}

/// The room to join.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomLink {
    pub room: RoomId,
}

/// A public room that has someone in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomListing {
    /// Null if it can only be watched: it is locked or full, or a quick race.
    pub id: Option<RoomId>,
    pub watch_id: RoomId,
    /// Whether the host has closed the watch link.
    #[serde(default)]
    pub watch_locked: bool,
    pub kind: RoomKind,
    pub name: Option<String>,
    pub host_name: Option<String>,
    pub settings: Settings,
    /// Null before the first game.
    pub phase: Option<Phase>,
    /// Seated players who are online.
    pub players: u16,
    pub capacity: u16,
    pub watchers: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomPage {
    /// Newest first.
    pub rooms: Vec<RoomListing>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ServerInfo {
    pub version: String,
    /// Names the web client that this server ships.
    pub build: String,
    #[serde(default)]
    pub access: Access,
    /// The host name of the provider that players can sign in with, if there is one.
    #[serde(default)]
    pub sign_in: Option<String>,
    /// Absent if the server has no name, notice or admin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub announcement: Option<Announcement>,
    /// The address for invites, ending in `/`, if the host has set one.
    pub public_url: Option<String>,
    /// Where friends on the same network can reach this server, best first and each ending in
    /// `/`. It is filled in only for a page on `localhost`, whose own address is no use to them.
    pub share_urls: Vec<String>,
}
