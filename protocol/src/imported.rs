//! Games that were played in other programs, and brought here as replay files.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{GameId, GameResult};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReplayFormat {
    Avf,
    Evf,
    Mvf,
    Rawvf,
    Rmv,
}

/// What a replay file said of itself. Nothing proves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ReplaySource {
    pub format: ReplayFormat,
    /// The player's name in the file. Empty if it has none that can be shown.
    pub player: String,
    /// The program that it was played in. Likewise.
    pub program: String,
}

/// A game that a player has imported. The `/games/{id}` routes serve it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ImportedGame {
    pub game: GameId,
    pub source: ReplaySource,
    pub rows: u8,
    pub cols: u8,
    pub mines: u16,
    pub bbbv: u32,
    /// `aborted` if the file stops before the game's end.
    pub result: GameResult,
    pub time_ms: i64,
    /// Milliseconds since the Unix epoch.
    pub imported_at_ms: i64,
}

/// The latest import first.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct ImportedGamePage {
    pub replays: Vec<ImportedGame>,
    /// The `cursor` of the next page.
    pub next: Option<String>,
}

/// What is wrong with a replay file whose format is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum ReplayFlaw {
    Truncated,
    /// A version that the server doesn't read.
    Version {
        version: String,
    },
    BadByte {
        offset: usize,
    },
    BadLine {
        line: usize,
    },
    /// A mine is off the board or listed twice, or no cell is safe.
    BadMines,
    /// It was played with a rule that Minefield doesn't have.
    OtherRules,
    /// Its clicks don't lead to the result that it states.
    OtherEnding,
    /// It has too many moves, or lasts too long.
    TooLong,
    NothingOpened,
}
