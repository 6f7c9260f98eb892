//! Games that one person played alone. Only they have a pointer's path, and a ghost.

use minefield_engine::Size;
use minefield_engine::formats::{MOST_POINTS, PathError, PointerPath};
use minefield_protocol::{ErrorCode, PlayerId, Refusal};

use crate::Millis;
use crate::results::Results;
use crate::segment::Segment;

/// A game of Minesweeper that was played to its end. It holds nothing of the layout.
pub struct SoloGame {
    pub player: PlayerId,
    size: Size,
    ms: Millis,
}

impl SoloGame {
    pub fn of(segment: &Segment) -> Option<Self> {
        let state = segment.fold().ok()?;
        let size = state.setup.rules.minesweeper()?.size;
        let results = Results::of(state.game.as_deref()?, &state.setup, state.at);
        match results.player_results.as_slice() {
            [(player, part)] if results.players == 1 => {
                Some(Self { player: *player, size, ms: part.ms })
            }
            _ => None,
        }
    }

    /// Checks the `[ms, x, y]` that its player sent. A client's clock is never quite the server's,
    /// so running past the end is no fault.
    pub fn pointer_path(&self, points: &[[i64; 3]]) -> Result<PointerPath, Refusal> {
        let points: Vec<_> = points.iter().map(|&[ms, x, y]| (ms, x, y)).collect();
        match PointerPath::new(self.size, &points) {
            Ok(path) => Ok(path.until(self.ms)),
            Err(error @ PathError::TooLong) => {
                Err(Refusal::new(ErrorCode::TooLarge, error).with_most(MOST_POINTS))
            }
            Err(error) => Err(Refusal::new(ErrorCode::BadMessage, error)),
        }
    }
}
