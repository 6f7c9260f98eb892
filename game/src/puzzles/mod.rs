//! Puzzles: positions that ask for the cells that can be proven.
//!
//! An answer is judged from the open cells alone. So a cell that merely happens to be safe is a
//! wrong answer, and no puzzle needs to keep a layout.

pub mod rating;
pub mod stream;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use minefield_engine::solver::{Proofs, Step};
use minefield_engine::{Cell, Change, Pos, View};
use minefield_protocol::{
    Area, ErrorCode, Pattern, Puzzle, PuzzleAnswer, PuzzleId, PuzzleResult, Reason, Refusal,
};

use crate::minesweeper::reason::{self, pair};

/// One cell could be hit on by luck, and more than six are a chore.
const ANSWER_CELLS: RangeInclusive<usize> = 2..=6;

/// What a puzzle asks, with its solution.
pub struct Question {
    /// Every flag in it is on a proven mine.
    view: View,
    mines: usize,
    area: Option<Area>,
    proofs: Proofs,
}

impl Question {
    /// `None` if the solver can't settle the position, so that no answer could be judged.
    fn new(view: View, mines: usize, area: Option<Area>) -> Option<Self> {
        let mut trusted = view.clone();
        let flags = view.size().positions().filter(|&pos| view.cell(pos) == Cell::Flag);
        trusted.apply(&flags.map(|pos| Change { pos, cell: Cell::Mine }).collect::<Vec<_>>());
        let proofs = Proofs::new(&trusted, mines).ok()?;
        proofs.analysis().is_complete().then_some(Self { view, mines, area, proofs })
    }

    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        Self::new(View::from_rows(&puzzle.board).ok()?, puzzle.mines.into(), puzzle.area)
    }

    /// Asks about the cells around `focus`, a certain cell of a real game. `plain` is the analysis
    /// of `seen`, the board as the player had it, whose flags may be wrong.
    pub(crate) fn around(focus: Pos, seen: &View, mines: usize, plain: &Proofs) -> Option<Self> {
        let size = seen.size();
        let chance = |pos| plain.analysis().probability(pos);
        let is_well_flagged = |pos| seen.cell(pos) == Cell::Flag && chance(pos) == Some(1.0);
        let within = |reach: u8| Area {
            top: focus.r.saturating_sub(reach),
            left: focus.c.saturating_sub(reach),
            bottom: (focus.r + reach).min(size.rows() - 1),
            right: (focus.c + reach).min(size.cols() - 1),
        };
        let is_well_sized = |area: &Area| {
            let is_asked = |&pos: &Pos| {
                holds(*area, pos) && matches!(chance(pos), Some(0.0 | 1.0)) && !is_well_flagged(pos)
            };
            ANSWER_CELLS.contains(&size.positions().filter(is_asked).count())
        };
        let area = [2, 1, 3, 4].map(within).into_iter().find(is_well_sized).unwrap_or(within(1));

        let redraw = |pos| {
            let is_given = is_well_flagged(pos) || (chance(pos)? == 1.0 && !holds(area, pos));
            Some(Change { pos, cell: if is_given { Cell::Flag } else { Cell::Covered } })
        };
        let mut view = seen.clone();
        view.apply(&size.positions().filter_map(redraw).collect::<Vec<_>>());
        Self::new(view, mines, Some(area))
    }

    /// The puzzle as a player gets it, with no rating and no game.
    pub fn puzzle(&self, id: PuzzleId) -> Puzzle {
        let (board, cells) = (self.view.rows(), self.certain_cells().count() as u16);
        let mines = self.mines as u16;
        Puzzle { id, board, mines, area: self.area, cells, rating: None, game: None }
    }

    /// Refuses an answer that names a cell which isn't asked about, or names one as both kinds.
    pub fn judge(&self, answer: &PuzzleAnswer) -> Result<PuzzleResult, Refusal> {
        let (safe, mines) = (self.read(&answer.safe)?, self.read(&answer.mines)?);
        if let Some([r, c]) = safe.intersection(&mines).next() {
            let message = format!("[{r}, {c}] is in both safe and mines: it can be only one");
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        let cells_at = |chance| {
            let has_it = |&pos: &Pos| self.proofs.analysis().probability(pos) == Some(chance);
            self.certain_cells().filter(has_it).map(pair).collect()
        };
        let solution = PuzzleAnswer { safe: cells_at(0.0), mines: cells_at(1.0) };
        let steps = self.steps();
        Ok(PuzzleResult {
            is_solved: safe.iter().eq(&solution.safe) && mines.iter().eq(&solution.mines),
            solution,
            pattern: hardest_pattern(&steps),
            steps: steps.iter().map(|step| self.citing_flags(step)).collect(),
            rating_change: None,
        })
    }

    fn read(&self, cells: &[[u8; 2]]) -> Result<BTreeSet<[u8; 2]>, Refusal> {
        let check = |&[r, c]: &[u8; 2]| match self.view.size().pos(r.into(), c.into()) {
            Ok(pos) if self.is_asked(pos) => Ok([r, c]),
            Ok(_) => {
                let message = format!("[{r}, {c}] is open, flagged or outside the puzzle's area");
                Err(Refusal::new(ErrorCode::BadMessage, message))
            }
            Err(error) => Err(Refusal::new(ErrorCode::OutOfBounds, error)),
        };
        cells.iter().map(check).collect()
    }

    fn is_asked(&self, pos: Pos) -> bool {
        self.view.cell(pos) == Cell::Covered && self.area.is_none_or(|area| holds(area, pos))
    }

    /// The solution's cells, in reading order.
    fn certain_cells(&self) -> impl Iterator<Item = Pos> {
        let is_certain = |pos| matches!(self.proofs.analysis().probability(pos), Some(0.0 | 1.0));
        self.view.size().positions().filter(move |&pos| self.is_asked(pos) && is_certain(pos))
    }

    /// Every cell's chain, the shortest first, with no cell proven twice.
    fn steps(&self) -> Vec<Step> {
        let mut chains: Vec<_> =
            self.certain_cells().filter_map(|pos| self.proofs.chain_to(pos)).collect();
        chains.sort_by_key(|chain| (chain.steps().len(), chain.hardest().pattern));
        let mut proven = BTreeSet::new();
        let all = chains.iter().flat_map(|chain| chain.steps());
        all.filter(|step| proven.insert(step.pos)).cloned().collect()
    }

    /// The solver saw the flags as open mines, which need no citing. The player sees flags.
    fn citing_flags(&self, step: &Step) -> Reason {
        let mut reason = reason::of(step);
        let numbers = reason.numbers.iter().map(|&[r, c]| Pos::new(r, c));
        let near = numbers.flat_map(|number| self.view.size().neighbours(number));
        reason.given_mines.extend(near.filter(|&pos| self.view.cell(pos) == Cell::Flag).map(pair));
        reason.given_mines.sort_unstable();
        reason.given_mines.dedup();
        reason
    }
}

fn holds(Area { top, left, bottom, right }: Area, pos: Pos) -> bool {
    (top..=bottom).contains(&pos.r) && (left..=right).contains(&pos.c)
}

fn hardest_pattern(steps: &[Step]) -> Pattern {
    steps.iter().map(|step| reason::pattern(step.pattern)).max().unwrap_or(Pattern::NeedsAll)
}
