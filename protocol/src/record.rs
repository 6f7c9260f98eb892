//! A finished game, and boards that come from files.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    CellChange, ChallengeId, Extras, GameId, GameResult, PairsView, PlayerId, Seat, Settings,
    Standing, Stats, Strength,
};

/// A finished game, with one of its boards. Applying `opening`, each move's `cells` and `ending`
/// to a covered board replays it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct GameRecord {
    pub id: GameId,
    pub settings: Settings,
    pub rows: u8,
    pub cols: u8,
    pub mines: u16,
    /// For a race, that of the racer in `seat`.
    pub result: GameResult,
    /// The whole game's length.
    pub ms: i64,
    /// Milliseconds since the Unix epoch.
    pub ended_at_ms: i64,
    /// Everyone who played in it, by seat.
    pub players: Vec<GamePlayer>,
    /// Races: best first.
    pub standings: Option<Vec<Standing>>,
    /// Pairs: the final score.
    pub pairs: Option<PairsView>,
    /// Pairs: every face, a string a row.
    pub deck: Option<Vec<String>>,
    /// Whose board the fields below describe. Null for a shared board.
    pub seat: Option<Seat>,
    /// The mines, as `[r, c]`. Null in Pairs, and if the game ended before they were laid.
    pub layout: Option<Vec<[u8; 2]>>,
    /// The cell that was opened for the players, or that the mines were laid around.
    pub start: Option<[u8; 2]>,
    /// What was open before the first move.
    pub opening: Vec<CellChange>,
    /// Every move, even one that changed nothing.
    pub moves: Vec<RecordedMove>,
    /// What the end uncovered.
    pub ending: Vec<CellChange>,
    pub stats: Option<Stats>,
    /// Why it can't be exported as EVF or RAWVF. Null if it can.
    pub no_export: Option<NoExport>,
    /// Only for a game from a replay file. `players` then has whoever imported it, and `ended_at_ms`
    /// is when they did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub imported: Option<crate::ReplaySource>,
    /// Where a solo player's pointer went, if that was recorded, in the form of `PointerUpload`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pointer: Option<Vec<[i64; 3]>>,
    /// The challenge that it took up, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub challenge: Option<ChallengeId>,
    /// As they stood at the end.
    #[serde(flatten)]
    pub extras: Extras,
}

/// Where a solo player's pointer went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PointerUpload {
    /// Up to 10,000 of `[ms, x, y]`, the earliest first. `ms` is on the game's clock, and `x` and `y`
    /// are sixteenths of a cell from the board's left and top edges.
    pub points: Vec<[i64; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct GamePlayer {
    pub seat: Seat,
    pub player: PlayerId,
    /// Empty for a bot, and for a player who has deleted themselves.
    pub name: String,
    /// Null for a person.
    pub bot: Option<Strength>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RecordedOp {
    Reveal,
    Chord,
    Flag,
    Question,
    Clear,
    /// Takes a move back. `r` and `c` name the first cell that it restores.
    Undo,
    /// The turn of `by` runs out, or in Pairs a mismatch ends it and `cells` turn back.
    EndTurn,
    /// `by` leaves a hunt or a game of Pairs.
    Resign,
    Bomb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct RecordedMove {
    /// On the game's clock.
    pub ms: i64,
    pub by: Seat,
    pub op: RecordedOp,
    pub r: u8,
    pub c: u8,
    pub cells: Vec<CellChange>,
    /// The board's lives, if they changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u8>,
    /// When the freeze that the move caused ends, on the game's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frozen_until_ms: Option<i64>,
    /// A daily: what the mine that it hit added to the clock. `ms` includes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub penalty_ms: Option<i64>,
    /// Pairs: the turn and the score after it, if it changed anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairs: Option<Box<PairsView>>,
    #[serde(flatten)]
    pub extras: Extras,
}

/// Why a game can't be exported as EVF or RAWVF.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema, thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
pub enum NoExport {
    #[error("its layout is still a secret from others")]
    Secret,
    #[error("it isn't Minesweeper, and these files hold nothing else")]
    NotMinesweeper,
    #[error("no cell was opened")]
    NothingOpened,
    #[error("several players shared the board, and these files hold one")]
    SeveralPlayers,
    #[error("a move was undone, and these files have no undo")]
    Undone,
    #[error("play went on after a mine, and in these files a mine ends the game")]
    PlayedOn,
    #[error("it lasted more than 49 days, which these files can't count")]
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ExportFormat {
    /// The game, in EVF version 4.
    Evf,
    /// The game, in RAWVF revision 6.
    Rawvf,
    /// The board alone.
    Mbf,
}

/// A board from a file. With a `mode` added, these are the settings of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct ImportedBoard {
    pub rows: u8,
    pub cols: u8,
    pub mines: u16,
    /// The mines, as `[r, c]`.
    pub layout: Vec<[u8; 2]>,
    /// A safe cell to open first, if the file gives one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub start: Option<[u8; 2]>,
}
