//! Hints in an assisted room: a cell that the board proves safe, or else the best guess.

use minefield_engine::{Pos, solver};
use minefield_protocol::{ErrorCode, GameId, Hint, Refusal, Seat, ServerEvent};

use super::audience::SocketId;
use super::puzzle::{Position, Puzzle};
use super::{Asker, LiveRoom};
use crate::reason;

/// The hint for a position, as near to `near` as a simple one is.
pub fn work_out(position: &Position, near: Pos) -> Option<Hint> {
    let analysis = solver::analyze(&position.view, position.mines).ok()?;
    if let Some(reason) = reason::for_safe_cell(&analysis, near) {
        return Some(Hint::Safe { reason });
    }
    let guess = analysis.best_move()?;
    Some(Hint::Guess { cell: reason::pair(guess), p: analysis.probability(guess) })
}

impl LiveRoom {
    pub(super) fn ask_hint(
        &mut self,
        socket: SocketId,
        seat: Seat,
        near: Option<[u8; 2]>,
    ) -> Result<(), Refusal> {
        let rules = self.state.table.rules.for_solver("hints")?;
        if !rules.assisted {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "hints need a room with the setting assisted",
            ));
        }
        let position = Position::seen_from(&self.state, seat, self.now);
        let position =
            position.ok_or_else(|| Refusal::new(ErrorCode::NoGame, "no game is running"))?;
        if !position.has_started && rules.given.is_none() {
            self.tell(socket, &ServerEvent::Hint { hint: Hint::Start });
        } else if self.hints_awaited.insert(seat) {
            let near = near.map_or(Pos::new(0, 0), |[r, c]| Pos::new(r, c));
            self.puzzles.push(Puzzle::Hint { socket, seat, position, near });
        } else {
            return Err(Refusal::new(
                ErrorCode::RateLimited,
                "your last hint is still being worked out",
            ));
        }
        Ok(())
    }

    pub(super) fn give_hint(
        &mut self,
        socket: SocketId,
        seat: Seat,
        game: GameId,
        hint: Option<Hint>,
    ) {
        self.hints_awaited.remove(&seat);
        match hint.filter(|_| self.state.running().is_some_and(|running| running.id() == game)) {
            Some(hint) => self.tell(socket, &ServerEvent::Hint { hint }),
            None => {
                let refusal =
                    Refusal::new(ErrorCode::GameOver, "the game ended before its hint was ready");
                self.refuse(Some(Asker { socket, id: None }), refusal);
            }
        }
    }
}
