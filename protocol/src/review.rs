//! What the solver says of a position, and of a finished game's moves.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{HuntJudgement, Seat};

/// Why a covered cell is certain. Cells are `[r, c]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Reason {
    pub cell: [u8; 2],
    pub is_mine: bool,
    pub rule: Rule,
    /// The open cells that the rule reads.
    pub numbers: Vec<[u8; 2]>,
    /// The covered cells that it takes as mines. Each has an earlier reason of its own.
    pub given_mines: Vec<[u8; 2]>,
    /// The covered cells that it takes as safe, likewise.
    pub given_safe: Vec<[u8; 2]>,
    pub pattern: Pattern,
    /// Whether the numbers show that pattern only when known mines are taken from them.
    pub reduced: bool,
}

/// What players call an argument, easiest first.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Pattern {
    /// A number needs a mine in every cell that it has left.
    NeedsAll,
    /// A number has all its mines.
    HasAll,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Any other two numbers.
    Pair,
    /// It takes the mine counter.
    Counting,
    /// It takes three numbers or more.
    Deep,
}

impl Pattern {
    pub const ALL: [Self; 9] = [
        Self::NeedsAll,
        Self::HasAll,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Pair,
        Self::Counting,
        Self::Deep,
    ];
}

/// The argument that settles a cell, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// One number already has all its mines, or needs every neighbour that is left.
    Number,
    /// Every mine is found, or every cell that is left must be one.
    Counter,
    /// The first number needs as many more mines than the second as it has cells of its own. So
    /// those are mines, and the cells that only the second touches are safe.
    Pair,
    /// No other choice satisfies all the numbers.
    Numbers,
    /// No other choice satisfies all the numbers with the mines that are left.
    NumbersAndCounter,
}

/// How a move is judged, given what could be known when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The mines were laid around it.
    FirstClick,
    /// All that it opened was proven safe.
    Safe,
    /// A guess, when no cell was proven safe.
    ForcedGuess,
    /// A guess, when some cell was proven safe.
    NeedlessGuess,
    /// It was certain to hit a mine.
    ProvableMine,
    /// The solver's budget ran out.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Judgement {
    /// The move's index in the game's `moves`.
    pub step: u32,
    pub verdict: Verdict,
    /// The chance that the move would hit a mine. Null where the solver's budget ran out.
    pub risk: Option<f64>,
    /// The same for the safest covered cell.
    pub least_risk: Option<f64>,
}

/// The time before a move in which nobody moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Pause {
    /// The index of the move that ended it.
    pub step: u32,
    pub ms: i64,
}

/// The move that took a board's last life.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Loss {
    pub step: u32,
    /// A cell that was proven safe just before it. Null if none was.
    pub safe: Option<Reason>,
    /// Why the cell that exploded was a mine. Null if that couldn't be known.
    pub mine: Option<Reason>,
    /// The whole proof of `safe`, as in a hint. Empty if that is null.
    pub safe_steps: Vec<Reason>,
    /// The same for `mine`.
    pub mine_steps: Vec<Reason>,
    /// If it was a chord: the flags that it trusted, and that hid no mine.
    pub wrong_flags: Vec<[u8; 2]>,
}

/// One board of a finished game, judged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Review {
    /// The racer. Null for a shared board.
    pub seat: Option<Seat>,
    /// One for each reveal or chord that opened a cell, in order.
    pub judgements: Vec<Judgement>,
    /// The five longest, longest first. A freeze is not counted.
    pub pauses: Vec<Pause>,
    /// Null unless the board was lost.
    pub loss: Option<Loss>,
    /// A hunt has one for each move that opened a cell, and leaves the other fields empty.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub hunt: Option<Vec<HuntJudgement>>,
}

/// What could be known of a board before one of its moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Outlook {
    pub step: u32,
    /// A string a row.
    pub board: Vec<String>,
    /// Each covered cell's chance of being a mine, exactly 0 or 1 only where that is certain.
    pub p: Vec<Vec<Option<f64>>>,
    /// False if the solver's budget ran out, so that only some certain cells are in `p`.
    pub complete: bool,
    /// A proven safe cell near the move. Null if there was none.
    pub safe: Option<Reason>,
    /// Why a cell that the move opened was a mine, if that could be known.
    pub mine: Option<Reason>,
    /// The whole proof of `safe`, as in a hint. Empty if that is null.
    pub safe_steps: Vec<Reason>,
    /// The same for `mine`.
    pub mine_steps: Vec<Reason>,
    /// If the move was a chord: the flags that it trusted, and that hid no mine.
    pub wrong_flags: Vec<[u8; 2]>,
}

/// What to open next, judged from the open cells alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Hint {
    /// The mines aren't laid yet, so any cell is safe.
    Start,
    Safe {
        reason: Reason,
        /// Reasons in the order to read them. Each rests only on open numbers and earlier steps,
        /// and the last is `reason`.
        steps: Vec<Reason>,
    },
    /// No cell is proven safe. `p` is this one's chance of a mine; null if the budget ran out.
    Guess { cell: [u8; 2], p: Option<f64> },
}
