//! A player's results, recovery code and exported data.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    Club, CountedGame, Device, Difficulty, GameId, GameResult, Learning, Level, LinkedAccount,
    LossCause, Mode, OwnAuditEntry, OwnReport, PlayerId, RatingEntry, ServerRole, Streak,
    TimeEntry, VisitedRoom,
};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Profile {
    pub id: PlayerId,
    pub name: String,
    /// Whether it is a bot account, whose bests and rating are then among bots.
    #[serde(default)]
    pub bot: bool,
    /// Milliseconds since the Unix epoch.
    pub created_at_ms: i64,
    /// Finished games of every kind.
    pub games: u64,
    pub wins: u64,
    /// Their entries on the all-time solo leaderboards.
    pub bests: Vec<PersonalBest>,
    /// The same for Expert boards of a chosen difficulty.
    pub graded_bests: Vec<GradedBest>,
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
pub struct GradedBest {
    pub difficulty: Difficulty,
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
    /// Null for a daily, a hunt and Pairs.
    pub bbbv: Option<u32>,
    /// In Pairs alone: how often two cards were turned.
    pub moves: Option<u32>,
    /// Whether its time counts for a leaderboard.
    pub ranked: bool,
    /// In a race or a hunt, or in Pairs against others.
    pub place: Option<u16>,
    /// After a quick race.
    pub rating: Option<i64>,
    /// What that race added to it.
    pub rating_change: Option<i64>,
    /// The day that it counts for, in the server's time zone.
    pub date: String,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
    /// Null unless it counts as a solo game: one player, one life, a standard level and no hint.
    #[serde(default)]
    pub solo: Option<SoloFigures>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SoloFigures {
    pub difficulty: Option<Difficulty>,
    pub clicks: u32,
    /// Whether no flag was ever placed.
    pub no_flag: bool,
    /// Null unless it was lost, and for a few seconds after.
    pub loss: Option<LossCause>,
}

/// The order of a player's games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameSort {
    #[default]
    Newest,
    Oldest,
    Time,
    BbbvPerS,
    Efficiency,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct GamePage {
    /// Newest first, unless another order was asked for.
    pub games: Vec<PlayedGame>,
    /// The `cursor` of the next page; null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct RecoveryCode {
    /// Twenty letters and digits. Case, spaces and dashes don't matter.
    pub code: String,
}

/// What the server keeps about a player, except the hashes of their tokens and recovery code.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PlayerData {
    pub profile: Profile,
    /// Newest first. Each game's moves, and any path of their pointer, are at `/api/v1/games/{id}`.
    pub games: Vec<PlayedGame>,
    /// The games that count for their streaks, abandoned ones too, newest first.
    pub solo_games: Vec<CountedGame>,
    /// The replays that they have imported, the latest first. Their moves are there too.
    pub replays: Vec<crate::ImportedGame>,
    /// Their messages that rooms still hold, newest first.
    pub chat: Vec<SentMessage>,
    pub learning: Learning,
    /// The names that hosts have given them within their rooms.
    pub names_in_rooms: Vec<String>,
    /// The rooms that they have made or had a seat in, the latest first.
    pub rooms: Vec<VisitedRoom>,
    pub clubs: Vec<Club>,
    pub role: ServerRole,
    /// Null unless they have signed in with a provider.
    pub account: Option<LinkedAccount>,
    pub devices: Vec<Device>,
    /// Whether a moderator has muted them.
    pub muted: bool,
    /// Whether a moderator keeps them from changing their name.
    pub name_locked: bool,
    /// The reports that they made, or that are about them or quote them, newest first.
    pub reports: Vec<OwnReport>,
    /// What they did as an admin, and what admins did to them, newest first.
    pub audit: Vec<OwnAuditEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct SentMessage {
    pub text: String,
    /// Milliseconds since the Unix epoch.
    pub sent_at_ms: i64,
}
