//! The shortest proof of every cell that one number, two numbers or the mine counter settle.
//!
//! All three rules have one form: a list of claims about covered cells, of which exactly so many
//! are false. Once that many are proven false, the others are true. A 2 claims that its neighbours
//! are safe, with two exceptions.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Rule;
use super::position::{Clue, Position, Spot};

/// A longer proof is rated by its longest branch, which keeps the work for each argument bounded.
const MOST_COUNTED: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub spot: Spot,
    pub is_mine: bool,
}

pub(super) struct Argument {
    pub rule: Rule,
    pub claims: Vec<Claim>,
    exceptions: usize,
}

fn claims(cells: impl IntoIterator<Item = Spot>, is_mine: bool) -> impl Iterator<Item = Claim> {
    cells.into_iter().map(move |spot| Claim { spot, is_mine })
}

/// For cells that hold exactly `mines` mines: that the rest are safe, and that the rest are mines.
fn both_ways(rule: Rule, cells: &[Spot], mines: usize) -> [Argument; 2] {
    [(false, mines), (true, cells.len() - mines)].map(|(is_mine, exceptions)| Argument {
        rule: rule.clone(),
        claims: claims(cells.iter().copied(), is_mine).collect(),
        exceptions,
    })
}

pub(super) fn from_single_numbers(position: &Position, clues: &[Clue]) -> Vec<Argument> {
    let of = |clue: &Clue| {
        both_ways(Rule::Number(position.pos(clue.spot)), &clue.cells, clue.mines.into())
    };
    clues.iter().flat_map(of).collect()
}

pub(super) fn from_counter(position: &Position) -> [Argument; 2] {
    both_ways(Rule::Counter, &position.unknown().collect::<Vec<_>>(), position.mines_left())
}

/// `clues` is ordered by spot.
pub(super) fn from_pairs(position: &Position, clues: &[Clue]) -> Vec<Argument> {
    let mut arguments = Vec::new();
    for more in clues {
        let near = more.cells.iter().flat_map(|&cell| position.around(cell));
        for fewer in super::logic::clues_at(clues, near) {
            let own = |clue: &Clue, other: &Clue| -> Vec<Spot> {
                clue.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect()
            };
            let (mines, safe) = (own(more, fewer), own(fewer, more));
            // Two numbers that share one cell prove no more than they do one at a time.
            let is_worthwhile = more.spot != fewer.spot && more.cells.len() - mines.len() > 1;
            let exceptions =
                (mines.len() + usize::from(fewer.mines)).checked_sub(more.mines.into());
            if let Some(exceptions) = exceptions.filter(|_| is_worthwhile) {
                let [more, fewer] = [more, fewer].map(|clue| position.pos(clue.spot));
                let claims = claims(mines, true).chain(claims(safe, false)).collect();
                arguments.push(Argument { rule: Rule::Pair { more, fewer }, claims, exceptions });
            }
        }
    }
    arguments
}

/// How hard a proof is to follow. The lesser is the easier.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    pub steps: usize,
    /// The steps that take more than one number.
    hard_steps: usize,
}

/// A proven cell.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub is_mine: bool,
    pub cost: Cost,
    /// Its argument's place among those that were used. A cell's givens have lower ones.
    pub order: usize,
}

/// A used argument, and the cells that were its exceptions.
pub(super) struct Proof {
    pub argument: Argument,
    pub givens: Vec<Spot>,
}

/// All that some arguments prove.
pub(super) struct Findings {
    by_spot: Vec<Option<Finding>>,
    proofs: Vec<Proof>,
}

impl Findings {
    /// Dijkstra's method: always uses the cheapest argument whose exceptions are all proven.
    pub fn new(arguments: Vec<Argument>, spots: usize) -> Self {
        let mut findings = Self { by_spot: vec![None; spots], proofs: Vec::new() };
        let mut claims_on = vec![Vec::new(); spots];
        let mut ready = BinaryHeap::new();
        for (id, argument) in arguments.iter().enumerate() {
            for claim in &argument.claims {
                claims_on[usize::from(claim.spot)].push((id, claim.is_mine));
            }
            if argument.exceptions == 0 {
                ready.push(Reverse((findings.cost(&argument.rule, &[]), id)));
            }
        }
        let mut waiting: Vec<Option<Proof>> = (arguments.into_iter())
            .map(|argument| Some(Proof { argument, givens: Vec::new() }))
            .collect();

        while let Some(Reverse((cost, id))) = ready.pop() {
            let Some(proof) = waiting[id].take() else { continue };
            let (order, new) = (findings.proofs.len(), findings.unproven(&proof.argument));
            findings.proofs.push(proof);
            for Claim { spot, is_mine } in new {
                findings.by_spot[usize::from(spot)] = Some(Finding { is_mine, cost, order });
                for &(id, claimed) in &claims_on[usize::from(spot)] {
                    let refuted = waiting[id].as_mut().filter(|_| claimed != is_mine);
                    let Some(Proof { argument, givens }) = refuted else { continue };
                    givens.push(spot);
                    if givens.len() == argument.exceptions
                        && !findings.unproven(argument).is_empty()
                    {
                        ready.push(Reverse((findings.cost(&argument.rule, givens), id)));
                    }
                }
            }
        }
        findings
    }

    fn unproven(&self, argument: &Argument) -> Vec<Claim> {
        argument.claims.iter().copied().filter(|claim| self.of(claim.spot).is_none()).collect()
    }

    pub fn of(&self, spot: Spot) -> Option<Finding> {
        self.by_spot[usize::from(spot)]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Spot, Finding)> {
        (0..).zip(&self.by_spot).filter_map(|(spot, finding)| Some((spot, (*finding)?)))
    }

    pub fn proof(&self, finding: Finding) -> &Proof {
        &self.proofs[finding.order]
    }

    fn cost(&self, rule: &Rule, givens: &[Spot]) -> Cost {
        let is_hard = |rule: &Rule| usize::from(!matches!(rule, Rule::Number(_)));
        let cells = self.ancestry(givens, MOST_COUNTED);
        let rules = cells.iter().map(|&(_, finding)| &self.proof(finding).argument.rule);
        let branches = givens.iter().filter_map(|&spot| self.of(spot)).map(|it| it.cost.steps);
        Cost {
            steps: 1 + branches.fold(cells.len().max(givens.len()), usize::max),
            hard_steps: rules.chain([rule]).map(is_hard).sum(),
        }
    }

    /// These proven cells and all that they rest on, or the first `most` of them.
    pub fn ancestry(&self, cells: &[Spot], most: usize) -> Vec<(Spot, Finding)> {
        let mut found = BTreeMap::new();
        let mut pending = cells.to_vec();
        while let Some(spot) = pending.pop().filter(|_| found.len() < most) {
            if let Some(finding) = self.of(spot)
                && found.insert(spot, finding).is_none()
            {
                pending.extend(&self.proof(finding).givens);
            }
        }
        found.into_iter().collect()
    }
}
