//! Players' reports, and the queue that moderators work through.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Account, GameId, ModeratedResult, Player, PlayerId, ReportId, RoomId};

/// It only points at what is reported. The server copies the evidence itself.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ReportSubject {
    Name {
        player: PlayerId,
    },
    /// `room` is either of its links, and `n` the message's number.
    Message {
        room: RoomId,
        #[schema(maximum = 4294967295_u32)]
        n: u32,
    },
    /// The names that its hosts have given: to it, to its tournament and to people in it.
    Room {
        room: RoomId,
    },
    Result {
        game: GameId,
        player: PlayerId,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct ReportRequest {
    pub about: ReportSubject,
    /// For the moderators: up to 200 characters.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportKind {
    Name,
    Message,
    Room,
    Result,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportState {
    #[default]
    Open,
    Upheld,
    Dismissed,
}

/// One thing that has been reported, with its evidence.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Report {
    pub id: ReportId,
    pub kind: ReportKind,
    pub state: ReportState,
    pub created_at_ms: i64,
    /// Whose it is, as they stand now. Null for a room with no owner.
    pub player: Option<Account>,
    /// The `key` of the room that it was in, unless that has been closed or has expired.
    pub room: Option<i64>,
    /// The names, or the message among those around it, as they were when it was reported.
    pub quotes: Vec<Quote>,
    pub result: Option<ModeratedResult>,
    /// The first ten.
    pub reporters: Vec<Reporter>,
    pub reporter_count: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Quote {
    /// Who wrote the message, or whose name it is.
    pub player: Player,
    /// Null while it is withheld from the players of a game that the caller is in.
    pub text: Option<String>,
    /// False for the messages around the one that is reported.
    pub is_reported: bool,
    /// A moderator has removed the message from its room.
    pub is_removed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Reporter {
    pub player: Player,
    pub note: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ReportPage {
    /// Open ones come oldest first, and the others newest first.
    pub reports: Vec<Report>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

/// A report as a player's own data, which names nobody else.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct OwnReport {
    pub kind: ReportKind,
    pub state: ReportState,
    pub created_at_ms: i64,
    pub by_you: bool,
    /// If neither this nor `by_you`, it only quotes them.
    pub about_you: bool,
    /// Their own.
    pub note: Option<String>,
    pub game: Option<GameId>,
    /// The copies that it holds of their own names and messages.
    pub quotes: Vec<String>,
}
