//! Clubs, and their monthly leagues.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    ClubId, GameId, Level, Mode, Player, PlayerId, RoomId, RoomListing, SettingsRequest,
    TournamentId,
};

/// Each can do all that those before it can.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum ClubRole {
    Member,
    Deputy,
    Owner,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubRequest {
    /// Up to 40 characters.
    #[schema(min_length = 1)]
    pub name: String,
    /// Whether outsiders can read its page, league and leaderboards. Default false.
    #[ts(optional)]
    pub public: Option<bool>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct ClubChange {
    #[schema(min_length = 1)]
    pub name: Option<String>,
    pub public: Option<bool>,
}

/// A club's new invite. The link is `/c/{id}#{invite}`.
#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubInvite {
    pub id: ClubId,
    /// Shown only now: the server keeps just its hash.
    pub invite: String,
}

/// What an invite leads to.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubOffer {
    pub name: String,
    pub members: u32,
}

/// A club, and the caller's place in it.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Club {
    pub id: ClubId,
    pub name: String,
    pub public: bool,
    /// Milliseconds since the Unix epoch.
    pub created_at_ms: i64,
    /// Null for an outsider.
    pub role: Option<ClubRole>,
    /// Null for an outsider.
    pub joined_at_ms: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubList {
    /// In the order of joining.
    pub clubs: Vec<Club>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubOverview {
    #[serde(flatten)]
    pub club: Club,
    /// The date of today's daily.
    pub today: String,
    /// In the order of joining.
    pub members: Vec<ClubMember>,
    /// Its newest rooms that have someone in them. Empty for an outsider.
    pub rooms: Vec<ClubRoom>,
    /// The personal bests that members set last, one for each member, newest first.
    pub bests: Vec<RecentBest>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubMember {
    pub id: PlayerId,
    pub name: String,
    pub role: ClubRole,
    /// The levels of today's daily that they have cleared.
    pub cleared: Vec<Level>,
    /// Those at which their attempt has failed.
    pub failed: Vec<Level>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubRoleChange {
    /// `owner` hands the club on, and makes its present owner a deputy.
    pub role: ClubRole,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubRoom {
    #[serde(flatten)]
    pub listing: RoomListing,
    pub members_only: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClubRoomRequest {
    /// As for any room. They may hold a tournament.
    pub settings: SettingsRequest,
    /// Whether outsiders are refused by both its links, and its tournaments' results. Default false.
    #[ts(optional)]
    pub members_only: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct RecentBest {
    pub player: Player,
    pub mode: Mode,
    pub level: Option<Level>,
    pub no_guess: bool,
    pub time_ms: i64,
    pub game: GameId,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubTournamentPage {
    /// The latest `active_at_ms` first.
    pub tournaments: Vec<ClubTournament>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClubTournament {
    pub id: TournamentId,
    pub name: String,
    pub members_only: bool,
    /// Its room's play link. Null for an outsider, and once the tournament is over.
    pub room: Option<RoomId>,
    /// Whether it has finished, or its room has gone or moved on to another.
    pub is_over: bool,
    pub starts_at_ms: Option<i64>,
    /// About when it was planned, or last played.
    pub active_at_ms: i64,
    pub rounds: u8,
    pub rounds_played: u8,
}

/// A page of a club's table for one month and level.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct League {
    /// The club's name.
    pub name: String,
    /// As in `2027-01`.
    pub month: String,
    pub level: Level,
    /// Whether the month has closed, after which joining and leaving don't change it.
    pub closed: bool,
    /// The month in which the club was made.
    pub first_month: String,
    /// The month of today's daily.
    pub this_month: String,
    pub rule: LeagueRule,
    /// Those who have played: by points, and then by the lower `mean_time_ms`.
    pub entries: Vec<LeagueEntry>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
    /// The entries on all pages.
    pub total: u64,
    /// The caller's entry, even if it is on another page.
    pub own: Option<LeagueEntry>,
}

/// What a day's daily earns.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct LeagueRule {
    pub failed: u32,
    pub cleared: u32,
    /// Added for the club's fastest, second and third of the day.
    pub podium: [u32; 3],
    /// How many of a player's best days count.
    pub best_days: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct LeagueEntry {
    /// From 1. No two entries share one.
    pub rank: u64,
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
    /// Days on which they finished an attempt, cleared or not.
    pub played: u32,
    pub cleared: u32,
    /// Days on which no other member was faster.
    pub fastest: u32,
    /// Of all their clears. Null if they have none.
    pub mean_time_ms: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Champions {
    /// The latest month first.
    pub champions: Vec<Champion>,
}

/// The winner of a month that has closed.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Champion {
    pub month: String,
    pub level: Level,
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
}
