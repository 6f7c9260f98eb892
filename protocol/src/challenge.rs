//! Playing a finished solo game's board against its ghost.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{ChallengeId, GameResult, Settings};

/// What may be known before playing. Each of the ghost's moves would show a safe cell or a mine,
/// so it has none of them, and neither its game's id nor its 3BV.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, ToSchema)]
pub struct Challenge {
    pub id: ChallengeId,
    /// Who played the ghost's game. Empty if they have deleted themselves.
    pub name: String,
    /// Those of the ghost's game. A challenger has the same board and lives.
    pub settings: Settings,
    /// The safe cell that the ghost began on, as `[r, c]`.
    pub start: [u8; 2],
    pub result: GameResult,
    pub ms: i64,
    /// Whether the ghost could take hints or undo.
    pub aided: bool,
    /// When the ghost had opened 5% of the safe cells, 10% and so on, as far as it came.
    pub pace_ms: Vec<i64>,
}
