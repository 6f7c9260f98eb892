//! Judging a game's moves by what could be known when they were made.
//!
//! Like the solver, a [`Reviewer`] never sees the layout, so luck changes no verdict.
//!
//! ```
//! use minefield_engine::review::{Reviewer, Verdict};
//! use minefield_engine::{Move, Op, Pos, View};
//!
//! let view = View::from_rows(&["121", "...", "..."])?;
//! let judgement = Reviewer::new(3).judge(&view, Move::new(Op::Reveal, Pos::new(2, 0)));
//! assert_eq!(judgement.verdict, Verdict::NeedlessGuess);
//! assert_eq!((judgement.risk, judgement.least_risk), (Some(1.0 / 3.0), Some(0.0)));
//! # Ok::<(), minefield_engine::GridError>(())
//! ```

use std::collections::HashSet;

use crate::solver::{Analysis, Budget, analyze_within};
use crate::{Cell, Change, Move, Op, Pos, View};

/// What reading a position costs for each of its cells, in units of the solver's budget.
const WORK_A_CELL: usize = 8;

/// How a move that opened cells is judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All that it opened was proven safe.
    Safe,
    /// A guess, when no cell was proven safe.
    ForcedGuess,
    /// A guess, when some cell was proven safe.
    NeedlessGuess,
    /// It was certain to hit a mine.
    ProvableMine,
    /// The solver's budget ran out.
    Unknown,
}

/// A verdict with its odds, which are missing where the budget ran out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    /// How the move is judged.
    pub verdict: Verdict,
    /// The chance that it would hit a mine.
    pub risk: Option<f64>,
    /// The same for the safest covered cell.
    pub least_risk: Option<f64>,
}

impl Judgement {
    const SAFE: Self = Self { verdict: Verdict::Safe, risk: Some(0.0), least_risk: Some(0.0) };
    const UNKNOWN: Self = Self { verdict: Verdict::Unknown, risk: None, least_risk: None };
}

/// Judges the moves of one board, in the order that they were played.
pub struct Reviewer {
    mines: usize,
    /// The budget that is left for the rest of the game.
    budget: Budget,
    /// A proof holds for the rest of the game, so most moves need no analysis of their own.
    proven_safe: HashSet<Pos>,
}

impl Reviewer {
    /// What [`new`](Self::new) allows a whole game. No one position gets more than
    /// [`Budget::DEFAULT`].
    pub const BUDGET: Budget = Budget(50 * Budget::DEFAULT.0);

    /// A reviewer for a board with `mines` mines in all.
    pub fn new(mines: usize) -> Self {
        Self::within(mines, Self::BUDGET)
    }

    /// As [`new`](Self::new), with another budget for the whole game.
    pub fn within(mines: usize, budget: Budget) -> Self {
        Self { mines, budget, proven_safe: HashSet::new() }
    }

    /// Forgets what earlier views proved, for when a move has been taken back.
    pub fn forget(&mut self) {
        self.proven_safe.clear();
    }

    /// Judges a reveal or a chord that opened cells, by `view`, the board just before it.
    pub fn judge(&mut self, view: &View, step: Move) -> Judgement {
        let is_unproven = |pos: &Pos| !self.proven_safe.contains(pos);
        let targets: Vec<Pos> = targets(view, step).filter(is_unproven).collect();
        if targets.is_empty() {
            return Judgement::SAFE;
        }
        let Some(analysis) = self.analyze(view) else { return Judgement::UNKNOWN };
        self.proven_safe.extend(analysis.safe_cells());

        let least = analysis.probabilities().iter().flatten().copied().min_by(f64::total_cmp);
        let least_risk = least.filter(|&least| least == 0.0 || analysis.is_complete());
        let risk = self.risk(view, analysis, &targets);
        let verdict = match (risk, least_risk) {
            (Some(0.0), _) => Verdict::Safe,
            (Some(1.0), _) => Verdict::ProvableMine,
            (Some(_), Some(0.0)) => Verdict::NeedlessGuess,
            (Some(_), Some(_)) => Verdict::ForcedGuess,
            _ => Verdict::Unknown,
        };
        Judgement { verdict, risk, least_risk }
    }

    /// The chance of a mine on any of `targets`. A chord's cells depend on each other, so each is
    /// weighed supposing that those before it are safe.
    fn risk(&mut self, view: &View, mut analysis: Analysis, targets: &[Pos]) -> Option<f64> {
        if targets.iter().any(|&pos| analysis.probability(pos) == Some(1.0)) {
            return Some(1.0);
        }
        let mut supposed = view.clone();
        let mut risk = 0.0;
        for (nth, &pos) in targets.iter().enumerate() {
            match analysis.probability(pos)? {
                0.0 => continue,
                1.0 => return Some(1.0),
                chance => risk = (risk + (1.0 - risk) * chance).min(1_f64.next_down()),
            }
            if nth + 1 < targets.len() {
                // `WrongFlag` is the only cell that the solver takes as safe without a number.
                supposed.apply(&[Change { pos, cell: Cell::WrongFlag }]);
                analysis = self.analyze(&supposed)?;
            }
        }
        Some(risk)
    }

    fn analyze(&mut self, view: &View) -> Option<Analysis> {
        let left = self.budget.0.checked_sub(WORK_A_CELL * view.size().cells())?;
        let analysis =
            analyze_within(view, self.mines, Budget(left.min(Budget::DEFAULT.0))).ok()?;
        self.budget = Budget(left.saturating_sub(analysis.work()));
        Some(analysis)
    }
}

/// The cells that a reveal or a chord opens itself, without those of its flood.
pub fn targets(view: &View, step: Move) -> impl Iterator<Item = Pos> {
    let size = view.size();
    let around = size.neighbours(step.pos).filter(move |_| step.op == Op::Chord);
    let own = size.pos(step.pos.r.into(), step.pos.c.into()).ok().filter(|_| step.op == Op::Reveal);
    around.chain(own).filter(|&pos| matches!(view.cell(pos), Cell::Covered | Cell::Question))
}
