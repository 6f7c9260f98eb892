//! A player's record, and their hold on their identity.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, GameResult, Level, Mode, PlayerId, RatingEntry, Streak, TimeEntry};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    /// Milliseconds since the Unix epoch.
    pub created_at_ms: i64,
    /// Finished games of every kind.
    pub games: u64,
    pub wins: u64,
    /// Their entries on the all-time solo leaderboards.
    pub bests: Vec<PersonalBest>,
    /// For each level at which they have finished Pairs alone.
    pub pairs_bests: Vec<PairsBest>,
    /// Null before their first quick race.
    pub rating: Option<RatingEntry>,
    pub streak: Streak,
    /// The latest 366 days on which they cleared a daily, newest first.
    pub dailies: Vec<ClearedDay>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PersonalBest {
    pub level: Level,
    pub no_guess: bool,
    pub entry: TimeEntry,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PairsBest {
    pub level: Level,
    /// Their fastest game, as it stands on the all-time leaderboard.
    pub entry: TimeEntry,
    /// In any of their games.
    pub fewest_moves: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ClearedDay {
    pub date: String,
    pub levels: Vec<Level>,
}

/// How one game went for one player.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayedGame {
    pub game: GameId,
    pub mode: Mode,
    /// Null for a custom size or a given layout.
    pub level: Option<Level>,
    pub no_guess: bool,
    /// How many took part.
    pub players: u16,
    pub result: GameResult,
    pub time_ms: i64,
    pub mines_hit: u8,
    /// Null for a daily, and for Pairs.
    pub bbbv: Option<u32>,
    /// In Pairs alone: how often two cards were turned.
    pub moves: Option<u32>,
    /// Whether its time counts for a leaderboard.
    pub ranked: bool,
    /// In a race, or in Pairs against others.
    pub place: Option<u16>,
    /// After a quick race.
    pub rating: Option<i64>,
    /// The day that it counts for, in the server's time zone.
    pub date: String,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct GamePage {
    /// Newest first.
    pub games: Vec<PlayedGame>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct RecoveryCode {
    /// Twenty letters and digits. Case, spaces and dashes don't matter.
    pub code: String,
}

/// What the server keeps about a player, but for the hashes of their tokens and recovery code.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerData {
    pub profile: Profile,
    /// Newest first. Each game's moves are at `/api/v1/games/{id}`.
    pub games: Vec<PlayedGame>,
    /// Their messages that rooms still hold, newest first.
    pub chat: Vec<SentMessage>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SentMessage {
    pub text: String,
    /// Milliseconds since the Unix epoch.
    pub sent_at_ms: i64,
}
