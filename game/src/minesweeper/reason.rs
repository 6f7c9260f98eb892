//! The solver's reasons, as the wire has them.

use minefield_engine::Pos;
use minefield_engine::solver::{self, Chain, Step};
use minefield_protocol::{Pattern, Reason, Rule};

pub fn pair(pos: Pos) -> [u8; 2] {
    [pos.r, pos.c]
}

pub fn steps(chain: &Chain) -> Vec<Reason> {
    chain.steps().iter().map(of).collect()
}

pub fn of(step: &Step) -> Reason {
    let solver::Reason { is_mine, rule, given_mines, given_safe } = step.reason.clone();
    let (rule, numbers) = match rule {
        solver::Rule::Number(number) => (Rule::Number, vec![number]),
        solver::Rule::Counter => (Rule::Counter, Vec::new()),
        solver::Rule::Pair { more, fewer } => (Rule::Pair, vec![more, fewer]),
        solver::Rule::Numbers(numbers) => (Rule::Numbers, numbers),
        solver::Rule::NumbersAndCounter(numbers) => (Rule::NumbersAndCounter, numbers),
    };
    let [numbers, given_mines, given_safe] =
        [numbers, given_mines, given_safe].map(|cells| cells.into_iter().map(pair).collect());
    let (cell, pattern, reduced) = (pair(step.pos), pattern(step.pattern), step.is_reduced);
    Reason { cell, is_mine, rule, numbers, given_mines, given_safe, pattern, reduced }
}

pub fn pattern(pattern: solver::Pattern) -> Pattern {
    match pattern {
        solver::Pattern::NeedsAll => Pattern::NeedsAll,
        solver::Pattern::HasAll => Pattern::HasAll,
        solver::Pattern::OneOne => Pattern::OneOne,
        solver::Pattern::OneTwo => Pattern::OneTwo,
        solver::Pattern::OneTwoOne => Pattern::OneTwoOne,
        solver::Pattern::OneTwoTwoOne => Pattern::OneTwoTwoOne,
        solver::Pattern::Pair => Pattern::Pair,
        solver::Pattern::Counting => Pattern::Counting,
        solver::Pattern::Deep => Pattern::Deep,
    }
}
