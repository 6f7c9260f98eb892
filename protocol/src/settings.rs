//! A room's settings, as asked for and as they stand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Everyone plays one board. Solo play is co-op with one player.
    #[default]
    Coop,
    /// Everyone plays their own board, against the others.
    Race,
    /// One player's attempt at a daily board. It can't be asked for in a room's settings.
    Daily,
    /// The memory game, alone or in turns. It takes only `level` or `rows` and `cols`, and `public`.
    Pairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// 9×9 with 10 mines. In Pairs, 4×4.
    Beginner,
    /// 16×16 with 40 mines. In Pairs, 4×6.
    Intermediate,
    /// 16 rows by 30 columns with 99 mines. In Pairs, 6×6.
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// The first cell and its neighbours hold no mine.
    Opening,
    /// The first cell holds no mine.
    Safe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Boards {
    /// One layout for every racer.
    Same,
    /// A no-guess layout each, with equal 3BV and a similar opening.
    Twin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum SpectatorsSee {
    Boards,
    Progress,
}

/// The settings that a host asks for. Numbers are wide so that a refusal can name a bad one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct SettingsRequest {
    pub mode: Mode,
    /// Default `beginner`, unless `rows` and `cols` are given.
    pub level: Option<Level>,
    pub rows: Option<i64>,
    pub cols: Option<i64>,
    pub mines: Option<i64>,
    /// Default on for races, off otherwise.
    pub no_guess: Option<bool>,
    /// Default `opening`.
    pub first_click: Option<FirstClick>,
    /// 1 to 99. Default 3 for races, 1 otherwise.
    pub lives: Option<i64>,
    /// Whether anyone can find the room in the public list. Default false.
    pub public: Option<bool>,
    /// Co-op: allows hints and undo, and never ranks. Default false.
    pub assisted: Option<bool>,
    /// Exactly these mines, as `[r, c]`. Needs `rows` and `cols`.
    pub layout: Option<Vec<[i64; 2]>>,
    /// With `layout`: a safe cell that is opened for the players. A race needs one.
    pub start: Option<[i64; 2]>,
    /// Races. Default `twin` in a public room whose settings allow it, `same` otherwise.
    pub boards: Option<Boards>,
    /// Races. Default `boards`.
    pub spectators_see: Option<SpectatorsSee>,
    /// Races: how long a mine stops a racer. 0 to 60,000; default 5,000.
    pub freeze_ms: Option<i64>,
    /// Races: how long the rest have after the first clear. 5,000 to 600,000; default 120,000.
    pub closing_ms: Option<i64>,
}

/// The settings that a room has, with every default filled in and no secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Settings {
    pub mode: Mode,
    /// Null for a custom board.
    pub level: Option<Level>,
    pub rows: u8,
    pub cols: u8,
    /// 0 in Pairs, as is `lives`.
    pub mines: u16,
    pub no_guess: bool,
    /// Null in Pairs.
    pub first_click: Option<FirstClick>,
    pub lives: u8,
    pub public: bool,
    pub assisted: bool,
    /// Whether the host chose where the mines are.
    pub given_layout: bool,
    /// Null in other modes.
    pub race: Option<RaceSettings>,
    /// A daily's date.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub date: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RaceSettings {
    pub boards: Boards,
    pub spectators_see: SpectatorsSee,
    pub freeze_ms: u32,
    pub closing_ms: u32,
}
