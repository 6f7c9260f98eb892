//! What the solver says of a position that someone brings to the analysis board.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::Reason;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct PositionAnalysis {
    /// The position as it was read, a string a row.
    pub view: Vec<String>,
    /// On the whole board, flagged or not.
    pub mines: usize,
    /// True if no count of mines was given, so that a likely one was taken.
    pub mines_assumed: bool,
    /// Why no layout gives the position. Then `p` and `steps` are empty.
    pub clash: Option<Clash>,
    /// Each covered cell's chance of being a mine, exactly 0 or 1 only where that is certain.
    pub p: Vec<Vec<Option<f64>>>,
    /// False if the solver's budget ran out, so that only some certain cells are in `p`.
    pub complete: bool,
    /// The proof of the cell that was asked about, or else of the easiest safe cell, as in a hint.
    /// Empty if that cell isn't certain.
    pub steps: Vec<Reason>,
    /// The best cell to open when none is proven safe, as `[r, c]`.
    pub guess: Option<[u8; 2]>,
}

/// Why no layout gives a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Clash {
    /// These open cells can't all be right.
    Numbers { numbers: Vec<[u8; 2]> },
    /// The numbers agree with each other, but not with the count of mines.
    MineCount {
        /// The fewest and the most that they allow. Null if the solver's budget ran out.
        allowed: Option<[usize; 2]>,
    },
}
