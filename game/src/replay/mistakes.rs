//! A player's mistakes in a finished game, as puzzles.

use minefield_engine::Pos;
use minefield_engine::review::targets;
use minefield_engine::solver::Proofs;
use minefield_protocol::{Pattern, PlayerId, Verdict};

use super::Replay;
use crate::minesweeper::reason;
use crate::puzzles::Question;

/// A beginner may guess twenty times in a game. The last few are the ones that they remember.
const MISTAKES_A_GAME: usize = 3;

/// What a player failed to see before one move.
pub struct Oversight {
    pub step: u32,
    /// The mine that they hit, or the safe cell that was easiest to prove.
    cell: Pos,
    pub pattern: Pattern,
    pub question: Question,
}

impl Replay {
    /// Their last few, the latest first. A game that the solver can't review has none.
    pub fn oversights_of(&self, player: PlayerId) -> Vec<Oversight> {
        let seat = self.players.iter().find(|it| it.player == player).map(|it| it.seat);
        let Ok(mines) = self.mines() else { return Vec::new() };
        let judgements = self.judgements(mines).into_iter().rev();
        let mut found: Vec<Oversight> = judgements
            .filter(|it| matches!(it.verdict, Verdict::ProvableMine | Verdict::NeedlessGuess))
            .filter(|it| Some(self.steps[it.step as usize].told.by) == seat)
            .take(MISTAKES_A_GAME)
            .filter_map(|it| self.oversight_at(it.step))
            .collect();
        // Guesses in a row often overlook the same cell.
        found.dedup_by_key(|oversight| oversight.cell);
        found
    }

    /// The position before move `step`, asking about what that move overlooked.
    pub fn oversight_at(&self, step: u32) -> Option<Oversight> {
        let played = self.steps.get(step as usize)?.played?;
        let (view, mines) = (self.view_before(step as usize), self.mines().ok()?);
        let proofs = Proofs::new(&view, mines).ok()?;
        let is_mine = |&pos: &Pos| proofs.analysis().probability(pos) == Some(1.0);
        let chain = match targets(&view, played).find(is_mine) {
            Some(mine) => proofs.chain_to(mine)?,
            None => proofs.chain_to_safe(played.pos)?,
        };
        let (cell, pattern) = (chain.last().pos, reason::pattern(chain.hardest().pattern));
        let question = Question::around(cell, &view, mines, &proofs)?;
        Some(Oversight { step, cell, pattern, question })
    }
}
