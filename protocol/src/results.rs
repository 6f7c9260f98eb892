//! The feed of public results.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, GameResult, Level, Mode, PlayerId};

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ResultsPage {
    /// Oldest first. It can be short, or empty, while `more` is true.
    pub games: Vec<PublicGame>,
    /// The `cursor` to ask with next, now or later.
    pub next: String,
    /// False once you have caught up.
    pub more: bool,
    /// The cursor lay outside what the server still has, so some games may never reach you.
    pub missed: bool,
}

/// A game that was played in a public room, or a cleared daily.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PublicGame {
    pub game: GameId,
    pub mode: Mode,
    /// Null for a custom size or a given layout.
    pub level: Option<Level>,
    pub no_guess: bool,
    /// Whether its time counts for a leaderboard.
    pub ranked: bool,
    /// How many took part.
    pub players: u16,
    /// The day that it counts for, in the server's time zone.
    pub date: String,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
    /// By place. A room's built-in bots, and banned and deleted players, have none.
    pub results: Vec<PublicPart>,
}

/// How a public game went for one player.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct PublicPart {
    pub player: PlayerId,
    pub name: String,
    pub result: GameResult,
    pub time_ms: i64,
    pub mines_hit: u8,
    /// In a race, a hunt, or Pairs against others.
    pub place: Option<u16>,
}
