//! Hints: a cell that the board proves safe, or else the best guess.

use minefield_engine::solver::Proofs;
use minefield_engine::{Cell, Pos};
use minefield_game::decide::allow_hint;
use minefield_game::minesweeper::reason;
use minefield_protocol::{ErrorCode, GameId, Hint, Refusal, Seat, ServerEvent};

use super::requests::Failure;
use super::solver_jobs::{SolverJob, VisibleBoard};
use super::{LiveRoom, Requester};
use crate::base::data::SocketId;

/// The easiest proof of a safe cell, and of equals the nearest to `near`. A flag on a cell that is
/// proven safe comes first, since the player will build on it.
pub fn work_out(position: &VisibleBoard, near: Pos) -> Option<Hint> {
    let proofs = Proofs::new(&position.view, position.game.mines.into()).ok()?;
    let analysis = proofs.analysis();
    let wrong_flags = analysis.safe_cells().filter(|&pos| position.view.cell(pos) == Cell::Flag);
    if let Some(chain) =
        proofs.chain_to_any(wrong_flags, near).or_else(|| proofs.chain_to_safe(near))
    {
        return Some(Hint::Safe { reason: reason::of(chain.last()), steps: reason::steps(&chain) });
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
        agrees: bool,
    ) -> Result<(), Failure> {
        let first = allow_hint(&self.state, seat, agrees)?;
        let is_given = self.state.setup.rules.settings().given_layout;
        let position = VisibleBoard::seen_from(&self.state, seat, self.now);
        let position =
            position.ok_or_else(|| Refusal::new(ErrorCode::NoGame, "no game is running"))?;
        if !position.game.clock.running && !is_given {
            self.tell(socket, &ServerEvent::Hint { hint: Hint::Start });
        } else if !self.solver.awaits_hint(seat) {
            // The hint waits in the outbox behind this entry, so no crash leaves a hinted game ranked.
            first.map(|event| self.append(event)).transpose()?;
            let near = near.map_or(Pos::new(0, 0), |[r, c]| Pos::new(r, c));
            self.solver.add(SolverJob::Hint { socket, seat, position, near });
        } else {
            Err(Refusal::new(ErrorCode::RateLimited, "your last hint is still being worked out"))?;
        }
        Ok(())
    }

    pub(super) fn give_hint(&mut self, socket: SocketId, game: GameId, hint: Option<Hint>) {
        match hint.filter(|_| self.state.running().is_some_and(|running| running.id() == game)) {
            Some(hint) => self.tell(socket, &ServerEvent::Hint { hint }),
            None => {
                let refusal =
                    Refusal::new(ErrorCode::GameOver, "the game ended before its hint was ready");
                self.refuse(Some(Requester { socket, id: None }), refusal);
            }
        }
    }
}
