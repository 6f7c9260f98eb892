//! A game, as one viewer may know it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::openapi::schema::ArrayItems;
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{Difficulty, Extras, GameId, Mode, PairsView, Seat, Team};

/// A cell's row, column and new symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct CellChange(pub u8, pub u8, pub char);

// A derived schema would describe this tuple of mixed types as an array of objects.
impl PartialSchema for CellChange {
    fn schema() -> RefOr<Schema> {
        let part = |kind| ObjectBuilder::new().schema_type(kind).build();
        ArrayBuilder::new()
            .description(Some("A cell's row, column and new symbol."))
            .prefix_items([Type::Integer, Type::Integer, Type::String].map(part))
            .items(ArrayItems::False)
            .min_items(Some(3))
            .into()
    }
}

impl ToSchema for CellChange {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Countdown,
    Playing,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameResult {
    Won,
    Lost,
    Draw,
    Aborted,
    /// The outcome for spectators of a race, a hunt, or Pairs between several players.
    Ended,
}

/// The game's clock at the moment that a message was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameClock {
    /// Negative during a countdown.
    pub ms: i64,
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct GameView {
    pub id: GameId,
    pub mode: Mode,
    pub phase: Phase,
    pub rows: u8,
    pub cols: u8,
    /// 0 in Pairs, as is `max_lives`.
    pub mines: u16,
    pub no_guess: bool,
    pub clock: GameClock,
    /// The lives that each board began with. 0 in a hunt.
    pub max_lives: u8,
    /// The lives left on `board`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u8>,
    /// The viewer's own board, a string a row. A race's spectators have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Vec<String>>,
    /// The racers' boards that the viewer follows, by seat; a team's is under its lowest seat.
    /// Absent while the viewer races.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<BTreeMap<String, Vec<String>>>,
    /// Co-op and teams: who did what on `board`. A hunt: who claimed which mines.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shares: Option<Vec<Share>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<PairsView>,
    #[serde(flatten)]
    pub extras: Extras,
    /// Who has paused it. Until it goes on, `board` is all covered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused_by: Option<Seat>,
    /// Present once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Summary>,
}

impl GameView {
    /// Fills in the fields that all modes share. Each mode then sets its own.
    pub fn bare(
        id: GameId,
        mode: Mode,
        phase: Phase,
        [rows, cols]: [u8; 2],
        clock: GameClock,
    ) -> Self {
        Self {
            id,
            mode,
            phase,
            rows,
            cols,
            mines: 0,
            no_guess: false,
            clock,
            max_lives: 0,
            lives: None,
            board: None,
            boards: None,
            shares: None,
            race: None,
            pairs: None,
            extras: Extras::default(),
            paused_by: None,
            summary: None,
        }
    }
}

/// The cells that one player opened, marked or blew up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Share {
    pub seat: Seat,
    /// Each cell (as `r * cols + c`) that this seat was the last to change, unless it is `.` again.
    pub cells: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct RaceView {
    /// Best first.
    pub racers: Vec<Progress>,
    /// Whether those who aren't racing may follow boards.
    pub boards_visible: bool,
    /// When the race ends on the game's clock, once someone has cleared their board.
    pub closes_at_ms: Option<i64>,
}

/// How one racer is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Progress {
    pub seat: Seat,
    /// Teammates have the same `opened` and `lives`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
    /// Safe cells opened.
    pub opened: u16,
    pub lives: u8,
    /// When their latest freeze ends, on the game's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen_until_ms: Option<i64>,
    /// Present once they are done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// When they were done.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ms: Option<i64>,
}

/// How one racer's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Cleared,
    OutOfLives,
    Resigned,
    /// The race closed, or was aborted, while they still played.
    Unfinished,
}

/// The results that are sent when a game is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Summary {
    pub result: GameResult,
    pub ms: i64,
    /// For the viewer's own board, if its mines were laid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<Stats>,
    /// Races: best first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standings: Option<Vec<Standing>>,
    /// Pairs: the final score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<PairsView>,
    /// True if a solo player gave up ranking for a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hinted: Option<bool>,
    /// True if its clock was ever stopped, so that its time is no record.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paused: Option<bool>,
    #[serde(flatten)]
    pub extras: Extras,
}

impl Summary {
    /// Fills in the fields that all modes share. Each mode then sets its own.
    pub fn new(result: GameResult, ms: i64) -> Self {
        Self {
            result,
            ms,
            stats: None,
            standings: None,
            pairs: None,
            hinted: None,
            paused: None,
            extras: Extras::default(),
        }
    }
}

/// The figures that speed players compare.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Stats {
    /// 3BV: the fewest reveals that clear the board.
    pub bbbv: u32,
    pub solved_bbbv: u32,
    /// Null for a game of 0 ms.
    pub bbbv_per_s: Option<f64>,
    /// Every move, whether or not it changed anything.
    pub clicks: u32,
    /// IOE: solved 3BV for each click, so 1 is 100%. Null with no clicks.
    pub efficiency: Option<f64>,
    /// Of the `clicks`, those whose op was `reveal`.
    pub reveals: u32,
    /// Those whose op was `flag`, `question` or `clear`.
    pub marks: u32,
    /// Those whose op was `chord`.
    pub chords: u32,
    /// Each reveal of a safe cell, each chord that opened anything, and each mine's first flag.
    pub effective_clicks: u32,
    /// The share of the clicks that were effective. Null with no clicks.
    pub correctness: Option<f64>,
    /// Solved 3BV for each effective click. Null with none.
    pub throughput: Option<f64>,
    /// The time for the whole board at this speed. Null if no 3BV was solved.
    pub estimated_ms: Option<u64>,
    pub openings: u32,
    pub islands: u32,
    pub zini: u32,
    /// From the board's start. Absent if it takes a guess, has no start, or is too tangled to grade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub difficulty: Option<Difficulty>,
}

/// One racer's final result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Standing {
    pub seat: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub team: Option<Team>,
    /// From 1. Teammates share a place, and so do racers who tie.
    pub place: u16,
    pub outcome: Outcome,
    pub ms: i64,
    pub opened: u16,
    pub lives: u8,
    /// What this race adds to their score: one for each racer or team below them.
    pub points: u16,
    pub stats: Stats,
    /// Safe cells open at evenly spaced moments, from the race's start to its end.
    pub chart: Vec<u16>,
}

/// The heartbeat's checksum: 32-bit FNV-1a over the symbols of some boards, in reading order.
///
/// ```
/// assert_eq!(minefield_protocol::checksum("1.1F".chars()), 2_937_379_321);
/// ```
pub fn checksum(symbols: impl IntoIterator<Item = char>) -> u32 {
    let mix = |hash: u32, symbol| (hash ^ u32::from(symbol)).wrapping_mul(16_777_619);
    symbols.into_iter().fold(2_166_136_261, mix)
}
