//! The solver's reasons, as the wire has them.

use minefield_engine::Pos;
use minefield_engine::solver::{self, Analysis};
use minefield_protocol::{Reason, Rule};

pub fn pair(pos: Pos) -> [u8; 2] {
    [pos.r, pos.c]
}

/// Why the cell at `pos` is certain, or `None` if it isn't. It may take the solver's budget again.
pub fn of(analysis: &Analysis, pos: Pos) -> Option<Reason> {
    let solver::Reason { is_mine, rule, given_mines, given_safe } = analysis.reason(pos)?;
    let (rule, numbers) = match rule {
        solver::Rule::Number(number) => (Rule::Number, vec![number]),
        solver::Rule::Counter => (Rule::Counter, Vec::new()),
        solver::Rule::Pair { more, fewer } => (Rule::Pair, vec![more, fewer]),
        solver::Rule::Numbers(numbers) => (Rule::Numbers, numbers),
        solver::Rule::NumbersAndCounter(numbers) => (Rule::NumbersAndCounter, numbers),
    };
    let [numbers, given_mines, given_safe] =
        [numbers, given_mines, given_safe].map(|cells| cells.into_iter().map(pair).collect());
    Some(Reason { cell: pair(pos), is_mine, rule, numbers, given_mines, given_safe })
}

/// The reason for a safe cell that is easy to see: of the few nearest to `near`, the one with the
/// simplest rule. `None` if no cell is proven safe.
pub fn for_safe_cell(analysis: &Analysis, near: Pos) -> Option<Reason> {
    const WEIGHED: usize = 4;
    let distance = |pos: &Pos| {
        u32::from(pos.r.abs_diff(near.r)).pow(2) + u32::from(pos.c.abs_diff(near.c)).pow(2)
    };
    let mut cells: Vec<Pos> = analysis.safe_cells().collect();
    cells.sort_by_key(distance);
    let reasons = cells.into_iter().take(WEIGHED).filter_map(|pos| of(analysis, pos));
    reasons.min_by_key(|reason| (reason.cell != pair(near), reason.rule as u8))
}
