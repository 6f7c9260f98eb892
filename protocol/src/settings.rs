//! A room's settings, as asked for and as they stand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{HuntPace, HuntSettings, TournamentRequest};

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
    /// The memory game, alone or in turns. It takes only `level` or `rows` and `cols`, `public` and `name`.
    Pairs,
    /// Two to eight players on one board, where the mines are the prize.
    Hunt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// 9×9 with 10 mines, or 17 in a hunt. In Pairs, 4×4.
    Beginner,
    /// 16×16 with 40 mines, or 51 in a hunt. In Pairs, 4×6.
    Intermediate,
    /// 16 rows by 30 columns with 99 mines, or 95 in a hunt. In Pairs, 6×6.
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];
}

/// The hardest kind of step that logic needs to clear a board from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Only single numbers and the mine counter.
    Easy,
    /// Two numbers together, and no deep step.
    Medium,
    /// One or two deep steps, which take exact analysis.
    Hard,
    /// Three deep steps or more.
    Evil,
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
    /// Default `beginner`, or `intermediate` for a hunt, unless `rows` and `cols` are given.
    pub level: Option<Level>,
    pub rows: Option<i64>,
    pub cols: Option<i64>,
    pub mines: Option<i64>,
    /// Default on for races and live hunts, off otherwise.
    pub no_guess: Option<bool>,
    /// Makes every board exactly this hard, and implies `no_guess`.
    pub difficulty: Option<Difficulty>,
    /// Default `opening`.
    pub first_click: Option<FirstClick>,
    /// 1 to 99. Default 3 for races, 1 otherwise.
    pub lives: Option<i64>,
    /// Whether anyone can find the room in the public list. Default false.
    pub public: Option<bool>,
    /// The room's name, of up to 40 characters. Without it, `configure` keeps the name.
    pub name: Option<String>,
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
    /// Live hunts: how long a mistake stops a player; default 2,000.
    pub freeze_ms: Option<i64>,
    /// Races: how long the rest have after the first clear. 5,000 to 600,000; default 120,000.
    pub closing_ms: Option<i64>,
    /// Races: 2 to 8 teams, each of which shares a board and its lives. Hunts: 2.
    pub teams: Option<i64>,
    /// Races: plays these rounds, and keeps a table over them.
    pub tournament: Option<TournamentRequest>,
    /// Hunts. Default `turns`.
    pub pace: Option<HuntPace>,
    /// Co-op: plays a run, which chooses its own boards and lives.
    pub run: Option<bool>,
}

/// The settings that a room has, with every default filled in and no secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Settings {
    pub mode: Mode,
    /// Null for a custom board.
    pub level: Option<Level>,
    pub rows: u8,
    pub cols: u8,
    /// 0 in Pairs.
    pub mines: u16,
    pub no_guess: bool,
    /// Present if one was chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub difficulty: Option<Difficulty>,
    /// Null in Pairs and in a hunt.
    pub first_click: Option<FirstClick>,
    /// 0 in Pairs and in a hunt.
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hunt: Option<HuntSettings>,
    /// Present and true in a run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub run: bool,
    /// A run's stage, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stage: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RaceSettings {
    pub boards: Boards,
    pub spectators_see: SpectatorsSee,
    pub freeze_ms: u32,
    pub closing_ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub teams: Option<u8>,
}
