//! The deductions that people make: from one number, from the mine counter, and from two numbers.
//!
//! They go in rounds, the simplest rule first. A round uses only what earlier rounds found, so each
//! cell is settled by the shortest chain of steps.

use super::Contradiction;
use super::position::{Clue, Few, Position, Spot, Tile};

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Number(Spot),
    Counter,
    Pair(Spot, Spot),
}

/// One settled cell.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub spot: Spot,
    pub is_mine: bool,
    pub cause: Cause,
    pub round: u16,
}

/// A position, with the steps that led to it from the view.
#[derive(Clone)]
pub(super) struct Logic {
    pub position: Position,
    pub steps: Vec<Step>,
    round: u16,
}

impl Logic {
    pub fn new(position: Position) -> Self {
        Self { position, steps: Vec::with_capacity(128), round: 0 }
    }

    /// Settles all that single numbers and the counter can, and gives the clues that are left.
    pub fn settle_singles(&mut self) -> Result<Vec<Clue>, Contradiction> {
        let mut pending = self.position.numbers().to_vec();
        // The numbers that have been read since their neighbours last changed.
        let mut is_resting = vec![false; self.position.spots()];
        while !pending.is_empty() {
            let first_new = self.steps.len();
            for spot in pending.drain(..) {
                let (mines, unknown) = self.position.needs(spot)?;
                is_resting[usize::from(spot)] = true;
                if (unknown > 0) & ((mines == 0) | (mines == unknown)) {
                    self.propose(
                        &self.position.unknown_around(spot),
                        mines > 0,
                        Cause::Number(spot),
                    );
                }
            }
            self.end_round(first_new)?;
            // No branch on a neighbour, as this is the solver's hottest loop.
            pending.resize(8 * (self.steps.len() - first_new), 0);
            let mut woken = 0;
            for step in &self.steps[first_new..] {
                for near in self.position.around(step.spot) {
                    pending[woken] = near;
                    woken += usize::from(std::mem::take(&mut is_resting[usize::from(near)]));
                }
            }
            pending.truncate(woken);
        }
        let mines_left = self.position.mines_left();
        if mines_left == 0 || mines_left == self.position.unknown_count() {
            let first_new = self.steps.len();
            let rest: Vec<Spot> = self.position.unknown().collect();
            self.propose(&rest, mines_left > 0, Cause::Counter);
            self.end_round(first_new)?;
        }
        self.position.clues()
    }

    /// As [`settle_singles`](Self::settle_singles), with pairs of numbers too.
    pub fn settle_pairs(&mut self) -> Result<Vec<Clue>, Contradiction> {
        // After the first round, only a pair with a clue that has changed can tell anything new.
        let mut changed = self.position.numbers().to_vec();
        let mut first_unseen = self.steps.len();
        loop {
            let clues = self.settle_singles()?;
            let first_new = self.steps.len();
            let unseen = &self.steps[first_unseen..];
            changed.extend(unseen.iter().flat_map(|step| self.position.around(step.spot)));
            first_unseen = first_new;
            for clue in clues_at(&clues, changed.drain(..)) {
                let near = clue.cells.iter().flat_map(|&cell| self.position.around(cell));
                for partner in clues_at(&clues, near) {
                    self.compare(clue, partner);
                    self.compare(partner, clue);
                }
            }
            if self.steps.len() == first_new {
                return Ok(clues);
            }
            self.end_round(first_new)?;
        }
    }

    /// If `more` needs as many more mines than `fewer` as it has cells of its own, those are all
    /// mines, and the cells that only `fewer` has are all safe.
    fn compare(&mut self, more: &Clue, fewer: &Clue) {
        let own = |clue: &Clue, other: &Clue| -> Few<Spot> {
            clue.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect()
        };
        let mines = own(more, fewer);
        if more.mines == fewer.mines + mines.len() as u8 {
            let cause = Cause::Pair(more.spot, fewer.spot);
            self.propose(&mines, true, cause);
            self.propose(&own(fewer, more), false, cause);
        }
    }

    fn propose(&mut self, cells: &[Spot], is_mine: bool, cause: Cause) {
        let round = self.round;
        self.steps.extend(cells.iter().map(|&spot| Step { spot, is_mine, cause, round }));
    }

    /// Carries out the first proposal for each cell and drops the others. If they disagree, some
    /// number will be found wrong when it is next read.
    fn end_round(&mut self, first_new: usize) -> Result<(), Contradiction> {
        let mut kept = first_new;
        for index in first_new..self.steps.len() {
            let step = self.steps[index];
            if self.position.tile(step.spot) == Tile::Unknown {
                let tile = if step.is_mine { Tile::Mine } else { Tile::Safe };
                self.position.settle(step.spot, tile)?;
                self.steps[kept] = step;
                kept += 1;
            }
        }
        self.steps.truncate(kept);
        self.round += 1;
        Ok(())
    }
}

/// The clues at these spots, each once. `clues` is ordered by spot.
pub(super) fn clues_at(clues: &[Clue], spots: impl Iterator<Item = Spot>) -> Vec<&Clue> {
    let mut spots: Vec<Spot> = spots.collect();
    spots.sort_unstable();
    spots.dedup();
    let find = |spot| clues.binary_search_by_key(spot, |clue| clue.spot).ok();
    spots.iter().filter_map(find).map(|index| &clues[index]).collect()
}
