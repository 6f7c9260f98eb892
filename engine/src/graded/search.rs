//! Finding a layout of a difficulty: by drawing if that is likely, and else by moving mines.

use super::grader::{Grader, Rank};
use super::{Difficulty, GradedError};
use crate::no_guess::bits::Bits;
use crate::no_guess::draft::Draft;
use crate::no_guess::twins::Shape;
use crate::no_guess::{self, repair};
use crate::{Layout, Pos, Random, Spec};

/// The work allowed for a board. A unit is 5 to 10 ns: see [`Grader::pass_work`].
const WORK: usize = 200_000_000;
/// Enough to find most medium and hard boards.
const DRAWS: usize = 1_500;
/// What each board of a set adds to the work allowed for the set.
const TWIN_WORK: usize = 10_000_000;
/// A layout with a deep step that takes more is passed over. No person would enjoy it.
const STEP_WORK: usize = 200_000;
/// After this many moves that gain nothing, the search begins again from a new layout.
const PATIENCE: usize = 2_000;

pub(super) struct Search<'a> {
    grader: Grader,
    difficulty: Difficulty,
    /// Whether a fair share of uniform layouts may have the difficulty.
    may_draw: bool,
    random: &'a mut Random,
}

impl<'a> Search<'a> {
    pub fn new(spec: Spec, start: Pos, difficulty: Difficulty, random: &'a mut Random) -> Self {
        let grader = Grader::new(Draft::new(spec, start), WORK, STEP_WORK);
        let may_draw = no_guess::draws(spec) > 1 && difficulty != Difficulty::Evil;
        Self { grader, difficulty, may_draw, random }
    }

    /// A new layout of the difficulty, with `shape` if there is one.
    pub fn find(&mut self, shape: Option<&Shape>) -> Result<Layout, GradedError> {
        self.grader.work_left += shape.map_or(0, |_| TWIN_WORK);
        // A twin has mines moved in any case, so drawing it would gain nothing.
        let draws = if self.may_draw && shape.is_none() { DRAWS } else { 0 };
        for _ in 0..draws {
            self.grader.draft.redraw(self.random);
            if self.rank().is_some_and(|rank| rank.difficulty() == self.difficulty) {
                return Ok(self.grader.draft.layout());
            }
        }
        while self.grader.work_left > 0 {
            if self.begin(shape) && self.climb(shape) {
                return Ok(self.grader.draft.layout());
            }
        }
        Err(GradedError::OutOfWork(self.difficulty))
    }

    /// The shape of the layout that was found last.
    pub fn shape(&self) -> Shape {
        Shape::of(&self.grader.draft)
    }

    /// The draft's rank, if logic clears it and it is not too hard.
    fn rank(&mut self) -> Option<Rank> {
        self.grader.spend(self.grader.pass_work());
        self.grader.rank(self.difficulty).ok().flatten()
    }

    /// Lays a new layout that needs no deep step, and is not too hard.
    fn begin(&mut self, shape: Option<&Shape>) -> bool {
        let solve =
            if self.difficulty == Difficulty::Easy { Draft::solve_singles } else { Draft::solve };
        let pass = self.grader.pass_work();
        let Grader { draft, work_left, .. } = &mut self.grader;
        draft.redraw(self.random);
        // Moving single mines seldom changes the opening much, so it is drawn at the right size.
        while *work_left > 0 && shape.is_some_and(|shape| !shape.has_opening(draft)) {
            *work_left = work_left.saturating_sub(pass / 4);
            draft.redraw(self.random);
        }
        let mut repairs = 0;
        let is_repaired = repair::repair(draft, self.random, |draft| {
            repairs += 1;
            solve(draft)
        });
        self.grader.spend(repairs * pass / 8);
        is_repaired
    }

    /// Moves one mine at a time, and keeps each move that leaves the board no easier, and no
    /// farther from `shape`. Says whether it reached both.
    fn climb(&mut self, shape: Option<&Shape>) -> bool {
        let distance = |draft: &Draft| shape.map_or(0, |shape| shape.distance(draft));
        let Some(mut rank) = self.rank() else { return false };
        let mut gap = distance(&self.grader.draft);
        let mut focus = self.grader.deep_cells.clone();
        let mut moves_left = PATIENCE;
        while rank.difficulty() != self.difficulty || gap > 0 {
            if moves_left == 0 || self.grader.work_left == 0 {
                return false;
            }
            moves_left -= 1;
            let is_hard_enough = rank.difficulty() == self.difficulty;
            let Some((from, to)) = self.pick_move(Some(&focus).filter(|_| !is_hard_enough)) else {
                continue;
            };
            self.grader.draft.move_mine(from, to);
            let new_gap = distance(&self.grader.draft);
            let is_worth_grading = new_gap < gap || new_gap == gap && (!is_hard_enough || gap < 3);
            let new_rank = if is_worth_grading { self.rank() } else { None };
            match new_rank.filter(|&new| new >= rank || new.difficulty() == self.difficulty) {
                Some(new_rank) => {
                    if new_gap < gap || new_rank > rank && !is_hard_enough {
                        moves_left = PATIENCE;
                    }
                    (rank, gap) = (new_rank, new_gap);
                    focus.copy_from(&self.grader.deep_cells);
                }
                None => self.grader.draft.move_mine(to, from),
            }
        }
        true
    }

    /// A mine and a place for it. Mostly one of them is near `focus`, since a further deep step can
    /// only be where the last one was stuck.
    fn pick_move(&mut self, focus: Option<&Bits>) -> Option<(Pos, Pos)> {
        let (draft, random) = (&self.grader.draft, &mut *self.random);
        let size = draft.size();
        let anywhere = size.pos_at(random.below(size.cells()));
        let first = match focus.filter(|_| random.below(4) > 0).and_then(|it| it.pick(random)) {
            Some(cell) => {
                let [r, c] = [cell.r, cell.c].map(|at| i64::from(at) + random.below(7) as i64 - 3);
                size.pos(r, c).ok()?
            }
            None => anywhere,
        };
        let (from, to) = if draft.mines.contains(first) {
            (first, draft.board.map(|line| draft.board[line] & !draft.mines[line]).pick(random)?)
        } else {
            (draft.mines.pick(random)?, first)
        };
        (!draft.start().touches(to)).then_some((from, to))
    }
}
