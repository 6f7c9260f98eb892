//! Why a cell is certain.

use super::count::{Counter, count};
use super::logic::{Cause, Logic};
use super::position::{Clue, Position, Spot};
use super::{Analysis, Budget};
use crate::Pos;

/// The argument that settles a cell, simplest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    /// This number already has all its mines, or needs every neighbour that is left.
    Number(Pos),
    /// Every mine is found, or every cell that is left must be one.
    Counter,
    /// `more` needs as many more mines than `fewer` as it has cells of its own. So those are
    /// mines, and the cells that only `fewer` touches are safe.
    #[allow(missing_docs)]
    Pair { more: Pos, fewer: Pos },
    /// No other choice satisfies all these numbers.
    Numbers(Vec<Pos>),
    /// No other choice satisfies all these numbers with the mines that are left.
    NumbersAndCounter(Vec<Pos>),
}

/// Why a cell is certain, as cells to highlight and a rule to put in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// What the cell is.
    pub is_mine: bool,
    /// The argument.
    pub rule: Rule,
    /// The covered cells that the argument takes as mines. Each has an earlier reason of its own.
    pub given_mines: Vec<Pos>,
    /// The covered cells that it takes as safe, likewise.
    pub given_safe: Vec<Pos>,
}

impl Analysis {
    /// The simplest reason that the cell at `pos` is certain, or `None` if it isn't.
    ///
    /// Where a rule lists numbers, none can be left out, unless checking that would have taken more
    /// than the analysis's budget again.
    pub fn reason(&self, pos: Pos) -> Option<Reason> {
        let probability = self.probability(pos).filter(|&p| p == 0.0 || p == 1.0)?;
        let is_mine = probability == 1.0;
        let spot = self.logic.position.spot(pos);
        let mut logic = self.logic.clone();
        let clues = logic.settle_pairs().ok()?;
        let Logic { position, steps, .. } = &logic;

        let step = steps.iter().find(|step| step.spot == spot);
        let rule = match step.map(|step| step.cause) {
            Some(Cause::Number(number)) => Rule::Number(position.pos(number)),
            Some(Cause::Counter) => Rule::Counter,
            Some(Cause::Pair(more, fewer)) => {
                Rule::Pair { more: position.pos(more), fewer: position.pos(fewer) }
            }
            None => fewest_numbers(position, clues, spot, self.budget),
        };
        let given = |mines: bool| {
            let mut cells: Vec<Pos> = (steps.iter())
                .take_while(|earlier| step.is_none_or(|step| earlier.round < step.round))
                .filter(|earlier| earlier.is_mine == mines)
                .map(|earlier| position.pos(earlier.spot))
                .filter(|&cell| rule.rests_on(cell, mines != is_mine))
                .collect();
            cells.sort_unstable();
            cells
        };
        Some(Reason { is_mine, given_mines: given(true), given_safe: given(false), rule })
    }
}

impl Rule {
    /// Whether the argument needs `cell`, settled earlier as the same or the opposite kind.
    pub(super) fn rests_on(&self, cell: Pos, is_opposite: bool) -> bool {
        match self {
            Self::Number(number) => is_opposite && number.touches(cell),
            Self::Counter => is_opposite,
            Self::Pair { more, fewer } => more.touches(cell) || fewer.touches(cell),
            Self::Numbers(numbers) => numbers.iter().any(|number| number.touches(cell)),
            Self::NumbersAndCounter(_) => true,
        }
    }
}

/// Drops the mine counter and then clues, farthest first, as long as `spot` stays certain.
pub(super) fn fewest_numbers(
    position: &Position,
    mut clues: Vec<Clue>,
    spot: Spot,
    mut budget: Budget,
) -> Rule {
    let mut is_certain = |clues: &[Clue], counter| {
        budget.spend(position.spots()).is_ok()
            && count(position, clues, counter, &mut budget)
                .is_ok_and(|odds| [0.0, 1.0].contains(&odds.by_spot[usize::from(spot)]))
    };
    let target = position.pos(spot);
    clues.sort_by_key(|clue| {
        let pos = position.pos(clue.spot);
        u32::from(pos.r.abs_diff(target.r)).pow(2) + u32::from(pos.c.abs_diff(target.c)).pow(2)
    });
    // Most arguments are local, so the nearest few clues are tried before all of them.
    let mut lengths = (1..).map(|power| 1 << power).take_while(|&len| len < 2 * clues.len());
    let local = lengths.find(|&len| is_certain(&clues[..len.min(clues.len())], Counter::Ignored));
    let counter = if local.is_some() { Counter::Ignored } else { Counter::Used };
    clues.truncate(local.unwrap_or(usize::MAX));
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !is_certain(&clues, counter) {
            clues.insert(index, clue);
        }
    }
    let mut numbers: Vec<Pos> = clues.iter().map(|clue| position.pos(clue.spot)).collect();
    numbers.sort_unstable();
    match counter {
        Counter::Ignored => Rule::Numbers(numbers),
        Counter::Used => Rule::NumbersAndCounter(numbers),
    }
}
