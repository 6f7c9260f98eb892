//! A tournament, as asked for and as it stands.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Boards, Difficulty, FirstClick, GameId, Level, Mode, PlayerId, Seat, Settings, SpectatorsSee,
    Strength, Team, TournamentId,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct TournamentRequest {
    /// Up to 60 characters. Default `Tournament`.
    pub name: Option<String>,
    /// 1 to 20. In a tournament that is under way, these are the rounds still to come.
    pub rounds: Vec<RoundRequest>,
    /// When the first round starts by itself, in milliseconds since the Unix epoch.
    pub starts_at_ms: Option<i64>,
    /// Each later round starts by itself this long after the one before. 5,000 to 600,000.
    pub break_ms: Option<i64>,
}

/// `keep`, and race settings that override the room's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct RoundRequest {
    /// How many go on after this round: teams if every round has the same teams, or else racers.
    pub keep: Option<i64>,
    /// Only `race`.
    pub mode: Option<Mode>,
    pub level: Option<Level>,
    pub rows: Option<i64>,
    pub cols: Option<i64>,
    pub mines: Option<i64>,
    pub no_guess: Option<bool>,
    pub difficulty: Option<Difficulty>,
    pub first_click: Option<FirstClick>,
    pub lives: Option<i64>,
    pub layout: Option<Vec<[i64; 2]>>,
    pub start: Option<[i64; 2]>,
    pub boards: Option<Boards>,
    pub spectators_see: Option<SpectatorsSee>,
    pub freeze_ms: Option<i64>,
    pub closing_ms: Option<i64>,
    pub teams: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Tournament {
    pub id: TournamentId,
    pub name: String,
    /// An aborted round doesn't count.
    pub rounds_played: u8,
    pub finished: bool,
    /// Whether someone who arrives now joins in.
    pub takes_latecomers: bool,
    /// The number of teams, if the same teams play every round and so are what is ranked.
    pub teams: Option<u8>,
    pub starts_at_ms: Option<i64>,
    pub break_ms: Option<u32>,
    pub rounds: Vec<Round>,
    /// An entry a racer, best first.
    pub standings: Vec<TournamentStanding>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Round {
    pub settings: Settings,
    /// How many go on after it. Null if it has no cut.
    pub keep: Option<u16>,
    /// Null until it has been played.
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct TournamentStanding {
    /// From 1. Only teammates share a place.
    pub place: u16,
    /// Empty for a player who has deleted themselves.
    pub name: String,
    pub player: PlayerId,
    pub seat: Seat,
    /// Null for a person.
    pub bot: Option<Strength>,
    /// Null unless the tournament ranks teams.
    pub team: Option<Team>,
    /// Since the last cut that they came through.
    pub points: u32,
    /// What they had just before that cut.
    pub points_before_cut: u32,
    /// Over all their rounds. One that they didn't clear counts as that race's whole length.
    pub time_ms: i64,
    /// The round, from 1, after which they were cut.
    pub cut_after: Option<u8>,
    /// For each round played. Null where they didn't race.
    pub rounds: Vec<Option<RoundScore>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct RoundScore {
    pub place: u16,
    pub points: u16,
}
