//! What can be read of a room without joining it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    ClubTournament, GameId, GameResult, Mode, Phase, Player, RoomId, RoomKind, Settings,
    TournamentId,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RoomRecord {
    /// Null if it was asked for by its `watch_id`.
    pub id: Option<RoomId>,
    pub watch_id: RoomId,
    pub kind: RoomKind,
    /// Null unless the host has named it.
    pub name: Option<String>,
    /// The settings of the next game.
    pub settings: Settings,
    pub locked: bool,
    /// Null unless a game is running.
    pub phase: Option<Phase>,
    pub tournament: Option<TournamentId>,
    /// A page of its finished games, the latest first.
    pub games: Vec<GameId>,
    /// The same games, described.
    pub history: Vec<PastGame>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
    /// Null until a game has been played to its end.
    pub evening: Option<Evening>,
    /// The fastest clear of each kind of board, the latest first.
    pub bests: Vec<PastGame>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PastGame {
    pub game: GameId,
    pub mode: Mode,
    /// Null for a game that release 0.1.0 stored.
    pub settings: Option<Settings>,
    /// As a spectator has it.
    pub result: GameResult,
    /// The game's length, or in `bests` the time of the clear.
    pub time_ms: i64,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
    /// The people who won it. A name is empty if its player is gone.
    pub winners: Vec<Player>,
}

/// A room's latest games, back to the last break of six hours. Aborted games don't count.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Evening {
    /// When its latest game ended, in milliseconds since the Unix epoch.
    pub until_ms: i64,
    pub games: u32,
    /// Of the games that were played together or alone.
    pub wins: u32,
    pub losses: u32,
    /// How many of those have been won in a row, on earlier evenings too.
    pub streak: u32,
    /// Who won the games that were played against each other, the most wins first.
    pub winners: Vec<EveningWinner>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct EveningWinner {
    pub player: Player,
    pub wins: u32,
    /// How many of the latest such games they have won in a row.
    pub streak: u32,
}

/// A room that a player has made or had a seat in.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct VisitedRoom {
    pub id: RoomId,
    pub watch_id: RoomId,
    pub name: Option<String>,
    pub kind: RoomKind,
    /// Null for a room that no player has entered since release 0.1.0 stored it.
    pub settings: Option<Settings>,
    /// When they last came, in milliseconds since the Unix epoch.
    pub visited_at_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct VisitedRoomPage {
    /// The latest visit first.
    pub rooms: Vec<VisitedRoom>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

/// What waits for a player.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Agenda {
    /// Their latest rooms, the latest visit first.
    pub rooms: Vec<VisitedRoom>,
    /// Those of them whose game has had a move and hasn't ended.
    pub unfinished: Vec<RoomId>,
    /// The unfinished tournaments of their clubs and their rooms, the soonest first.
    pub tournaments: Vec<ClubTournament>,
}
