//! What moderators see and do: live figures, open rooms, results, and blocked words.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, Level, Mode, Player, RoomId, RoomKind};

/// What every page shows of the server that it is on. Anyone who reaches the server can read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Announcement {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server_name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    /// Whether it has an admin, and so anyone to read a report.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub takes_reports: bool,
}

impl Announcement {
    /// `None` if it says nothing.
    pub fn if_any(&self) -> Option<Self> {
        (*self != Self::default()).then(|| self.clone())
    }
}

/// What is going on in the rooms that have someone in them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Activity {
    pub rooms: u32,
    /// Games being played.
    pub games: u32,
    /// People who hold a seat and are connected.
    pub players: u32,
    /// Sockets that are watching.
    pub watchers: u32,
}

/// The whole server's figures, whichever node is asked.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct LiveFigures {
    pub now: Activity,
    /// 1 unless the server is a cluster.
    pub nodes: u32,
    /// The nodes that didn't answer in time, and whose rooms are missing from `now`.
    pub silent_nodes: u32,
    /// All the players that there are.
    pub accounts: u64,
    /// Those of them who came in the last 24 hours.
    pub new_accounts: u64,
    /// Those that the caller can see.
    pub open_reports: u64,
}

/// A room that has someone in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct OpenRoom {
    /// It names the room, as in the server's log, and lets nobody in.
    pub key: i64,
    /// Null unless the room is public.
    pub watch_id: Option<RoomId>,
    pub kind: RoomKind,
    pub mode: Mode,
    /// Its own, or else its tournament's.
    pub name: Option<String>,
    pub host: Option<Player>,
    pub players: u32,
    pub watchers: u32,
    pub is_playing: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct OpenRoomPage {
    /// Newest first.
    pub rooms: Vec<OpenRoom>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
    /// The nodes that didn't answer in time, and whose rooms are missing.
    pub silent_nodes: u32,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct NameChange {
    /// Up to 24 characters.
    pub name: Option<String>,
    /// Whether the player is kept from changing it.
    pub locked: Option<bool>,
    /// For the audit log.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResultState {
    Ranked,
    /// Faster than people can play, and so listed after all others.
    Suspect,
    /// It never counted for a leaderboard, or has been removed.
    Unranked,
}

/// How a game counts for one player, or for the team that ranked with it.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ModeratedResult {
    pub game: GameId,
    /// A player who has deleted themselves has an empty name.
    pub players: Vec<Player>,
    pub mode: Mode,
    pub level: Option<Level>,
    pub time_ms: i64,
    pub state: ResultState,
    pub ended_at_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ModeratedResultPage {
    /// Newest first.
    pub results: Vec<ModeratedResult>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

/// What one board of a finished game shows of how it was played. It proves nothing by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Evidence {
    pub pace: Pace,
    /// Null for a game that isn't Minesweeper.
    pub guesses: Option<Guesses>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Pace {
    /// By everyone who played on the board.
    pub moves: u32,
    /// Null for a game of 0 ms, and for one that isn't Minesweeper.
    pub bbbv_per_s: Option<f64>,
    /// The most moves that one player made within a second. The fastest people reach 11.
    pub busiest_second: u32,
    /// The median time between one player's moves. Null if nobody made two.
    pub usual_gap_ms: Option<i64>,
}

/// The reveals and chords that no number justified.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Guesses {
    /// Made while some other cell was proven safe.
    pub needless: u32,
    /// Made when none was.
    pub forced: u32,
    /// How many of both kinds hit a mine.
    pub hits: u32,
    /// How many would on average.
    pub expected_hits: f64,
    /// The chance that someone who can't see the mines would hit no more than `hits`.
    pub luck: f64,
    /// Moves that the solver's budget didn't reach, and that are left out.
    pub unjudged: u32,
}

/// The lists as they were understood.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct WordLists {
    pub blocked: Vec<String>,
    /// Innocent words that hold or overlap a blocked one.
    pub allowed: Vec<String>,
}

/// Each list is text, with line breaks, commas or semicolons between its entries.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct WordListsChange {
    pub blocked: String,
    /// Default: none.
    pub allowed: Option<String>,
    /// For the audit log.
    pub reason: Option<String>,
}
