//! Clearing a draft by the simplest steps, and counting the hard ones.

use super::{Difficulty, Ungraded};
use crate::no_guess::bits::Bits;
use crate::no_guess::draft::Draft;
use crate::solver::{Budget, analyze_within};

/// What clearing a board took: 0 for single numbers, 1 for pairs, and one more for each deep step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(usize);

impl Rank {
    pub fn difficulty(self) -> Difficulty {
        match self.0 {
            0 => Difficulty::Easy,
            1 => Difficulty::Medium,
            2 | 3 => Difficulty::Hard,
            _ => Difficulty::Evil,
        }
    }
}

pub(super) struct Grader {
    pub draft: Draft,
    /// The unknown cells beside numbers where the latest deep step was tried. Empty if none was.
    pub deep_cells: Bits,
    /// In the solver's units.
    pub work_left: usize,
    most_for_a_step: usize,
}

impl Grader {
    pub fn new(draft: Draft, work: usize, most_for_a_step: usize) -> Self {
        Self { deep_cells: Bits::empty(draft.size()), draft, work_left: work, most_for_a_step }
    }

    /// What one pass over the board costs. A deep step costs that and what the solver counts.
    pub fn pass_work(&self) -> usize {
        self.draft.size().cells() + 400
    }

    pub fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// Clears the draft from its start. `None` if that takes a guess, or is harder than `most`.
    pub fn rank(&mut self, most: Difficulty) -> Result<Option<Rank>, Ungraded> {
        self.deep_cells.clear();
        self.draft.restart();
        let mut rank = Rank(0);
        let mut is_cleared = self.draft.solve_singles();
        while !is_cleared {
            rank.0 += 1;
            if rank.difficulty() > most || rank > Rank(1) && !self.deep_step()? {
                return Ok(None);
            }
            is_cleared = self.draft.solve();
        }
        Ok(Some(rank))
    }

    /// Settles all that exact analysis proves, and says whether that opened a cell.
    fn deep_step(&mut self) -> Result<bool, Ungraded> {
        let Draft { board, unknown, frontier, mines, .. } = &self.draft;
        self.deep_cells = board.map(|line| unknown[line] & frontier.around(line));
        let budget = Budget(self.work_left.min(self.most_for_a_step));
        let analysis = analyze_within(&self.draft.view(), mines.len(), budget);
        let work = analysis.as_ref().map_or(0, |analysis| analysis.work());
        self.spend(work + self.pass_work());
        let analysis = analysis.ok().filter(|it| it.is_complete()).ok_or(Ungraded)?;
        let has_safe_cell = analysis.safe_cells().next().is_some();
        if has_safe_cell {
            analysis
                .safe_cells()
                .chain(analysis.mine_cells())
                .for_each(|pos| self.draft.settle(pos));
        }
        Ok(has_safe_cell)
    }
}
