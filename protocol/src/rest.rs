//! The bodies of HTTP requests and replies.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Level, Phase, PlayerId, RoomId, RoomKind, Settings};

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

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct NewRoom {
    pub id: RoomId,
    pub watch_id: RoomId,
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
    pub kind: RoomKind,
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
    /// The address for invites, ending in `/`, if the host has set one.
    pub public_url: Option<String>,
    /// Where friends on the same network can reach this server, best first and each ending in
    /// `/`. It is filled in only for a page on `localhost`, whose own address is no use to them.
    pub share_urls: Vec<String>,
}
