//! Whole proofs, which lead from the open numbers to a cell one step at a time.

use super::argument::{self, Finding, Findings};
use super::pattern::{Pattern, Reading};
use super::position::{Position, Spot, Tile};
use super::reason::fewest_numbers;
use super::{Analysis, Budget, Contradiction, Reason, Rule, analyze};
use crate::{Pos, View};

/// How many of the nearest safe cells are compared when each needs a deep step, and the work that
/// finding the numbers for one of them may take.
const DEEP_CELLS_WEIGHED: usize = 16;
const DEEP_BUDGET: Budget = Budget(Budget::DEFAULT.0 / 4);

/// One cell of a [`Chain`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The cell that it settles.
    pub pos: Pos,
    /// Why. The cells that it takes as given are earlier steps.
    pub reason: Reason,
    /// What players call the argument.
    pub pattern: Pattern,
    /// Whether the numbers show that pattern only when known mines are taken from them.
    pub is_reduced: bool,
}

/// Steps in the order to read them. There is at least one, and the last needs all the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(Vec<Step>);

impl Chain {
    /// Every step.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// The step that the chain leads to.
    pub fn last(&self) -> &Step {
        &self.0[self.0.len() - 1]
    }

    /// The step whose pattern names the chain.
    pub fn hardest(&self) -> &Step {
        self.0.iter().max_by_key(|step| (step.pattern, step.is_reduced)).unwrap_or(self.last())
    }
}

/// The chains of a position. Like the rest of the solver, it trusts no flag.
///
/// A chain uses single numbers if they are enough, or else also pairs and the counter, and ends in
/// a deep step only where those fail. Among such chains it is the shortest, taking each cell's
/// shortest proof by itself.
///
/// ```
/// use minefield_engine::solver::{Pattern, Proofs};
/// use minefield_engine::{Pos, View};
///
/// let proofs = Proofs::new(&View::from_rows(&["121", "...", "..."])?, 3)?;
/// let chain = proofs.chain_to_safe(Pos::new(0, 0)).unwrap();
/// let cells: Vec<Pos> = chain.steps().iter().map(|step| step.pos).collect();
/// assert_eq!(cells, [Pos::new(1, 0), Pos::new(1, 1)]);
/// assert_eq!(chain.hardest().pattern, Pattern::OneTwoOne);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Proofs {
    view: View,
    analysis: Analysis,
    position: Position,
    by_single_numbers: Findings,
    by_all_rules: Findings,
}

impl Proofs {
    /// Analyses `view`, a board with `mines` mines in all, within the default budget.
    pub fn new(view: &View, mines: usize) -> Result<Self, Contradiction> {
        let analysis = analyze(view, mines)?;
        let mut position = Position::new(view, mines)?;
        let clues = position.clues()?;
        let singles = || argument::from_single_numbers(&position, &clues);
        let mut all = singles();
        all.extend(argument::from_pairs(&position, &clues));
        all.extend(argument::from_counter(&position));
        let by_single_numbers = Findings::new(singles(), position.spots());
        let by_all_rules = Findings::new(all, position.spots());
        Ok(Self { view: view.clone(), analysis, position, by_single_numbers, by_all_rules })
    }

    /// The position's odds.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Why the covered cell at `pos` is safe or a mine, or `None` if it isn't certain.
    pub fn chain_to(&self, pos: Pos) -> Option<Chain> {
        let probability = self.analysis.probability(pos).filter(|&p| p == 0.0 || p == 1.0)?;
        let spot = self.position.spot(pos);
        match self.findings().find(|findings| findings.of(spot).is_some()) {
            Some(findings) => Some(Chain(self.steps(findings, &[spot]))),
            None => self.deep_chain(pos, probability == 1.0),
        }
    }

    /// The easiest chain to a safe cell, and of equals the one that ends nearest to `near`.
    pub fn chain_to_safe(&self, near: Pos) -> Option<Chain> {
        self.chain_to_any(self.analysis.safe_cells(), near)
    }

    /// As [`chain_to_safe`](Self::chain_to_safe), to whichever of `cells` is certain.
    pub fn chain_to_any(&self, cells: impl IntoIterator<Item = Pos>, near: Pos) -> Option<Chain> {
        let is_certain = |&pos: &Pos| matches!(self.analysis.probability(pos), Some(0.0 | 1.0));
        let mut cells: Vec<Pos> = cells.into_iter().filter(is_certain).collect();
        cells.sort_by_key(|pos| {
            u32::from(pos.r.abs_diff(near.r)).pow(2) + u32::from(pos.c.abs_diff(near.c)).pow(2)
        });
        let cheapest = |findings: &Findings| {
            let cost = |&pos: &Pos| Some((findings.of(self.position.spot(pos))?.cost, pos));
            cells.iter().filter_map(cost).min_by_key(|&(cost, _)| cost)
        };
        if let Some((_, pos)) = self.findings().find_map(cheapest) {
            return self.chain_to(pos);
        }
        let length = |chain: &Chain| match &chain.last().reason.rule {
            Rule::Numbers(numbers) | Rule::NumbersAndCounter(numbers) => {
                chain.0.len() + numbers.len()
            }
            _ => chain.0.len(),
        };
        let nearest = cells.iter().take(DEEP_CELLS_WEIGHED);
        nearest.filter_map(|&pos| self.chain_to(pos)).min_by_key(length)
    }

    fn findings(&self) -> impl Iterator<Item = &Findings> {
        [&self.by_single_numbers, &self.by_all_rules].into_iter()
    }

    /// The steps for `cells` and all that they rest on. Those of one argument come together.
    fn steps(&self, findings: &Findings, cells: &[Spot]) -> Vec<Step> {
        let mut cells = findings.ancestry(cells, usize::MAX);
        cells.sort_by_key(|(_, finding)| (finding.order, !finding.is_mine));
        cells.into_iter().map(|(spot, finding)| self.step(findings, spot, finding)).collect()
    }

    fn step(&self, findings: &Findings, spot: Spot, finding: Finding) -> Step {
        let proof = findings.proof(finding);
        let rule = proof.argument.rule.clone();
        let reason = self.reason(findings, finding.is_mine, rule, &proof.givens);
        let (pattern, is_reduced) = match reason.rule {
            Rule::Number(_) if reason.is_mine => (Pattern::NeedsAll, false),
            Rule::Number(_) => (Pattern::HasAll, false),
            Rule::Pair { more, fewer } => {
                let given = |pos| {
                    let spot = self.position.spot(pos);
                    findings.of(spot).filter(|_| proof.givens.contains(&spot)).map(|it| it.is_mine)
                };
                // A mine that both numbers touch is no part of the proof, but players take it
                // from both before they look for a pattern.
                let plain = |pos| {
                    let spot = self.position.spot(pos);
                    let is_claimed = proof.argument.claims.iter().any(|claim| claim.spot == spot);
                    let finding = self.by_single_numbers.of(spot).filter(|_| !is_claimed);
                    given(pos).or(finding.map(|it| it.is_mine))
                };
                let name = |settled: &dyn Fn(Pos) -> Option<bool>| {
                    Reading { view: &self.view, settled }.name_pair(more, fewer)
                };
                name(&plain).or_else(|| name(&given)).unwrap_or((Pattern::Pair, false))
            }
            _ => (Pattern::Counting, false),
        };
        Step { pos: self.position.pos(spot), reason, pattern, is_reduced }
    }

    fn reason(&self, findings: &Findings, is_mine: bool, rule: Rule, givens: &[Spot]) -> Reason {
        let [given_mines, given_safe] = [true, false].map(|wanted| {
            let is_wanted =
                |&&spot: &&Spot| findings.of(spot).is_some_and(|it| it.is_mine == wanted);
            let mut cells: Vec<Pos> =
                givens.iter().filter(is_wanted).map(|&spot| self.position.pos(spot)).collect();
            cells.sort_unstable();
            cells
        });
        Reason { is_mine, rule, given_mines, given_safe }
    }

    fn deep_chain(&self, pos: Pos, is_mine: bool) -> Option<Chain> {
        let findings = &self.by_all_rules;
        let mut position = self.position.clone();
        for (spot, finding) in findings.iter() {
            position.settle(spot, if finding.is_mine { Tile::Mine } else { Tile::Safe }).ok()?;
        }
        let clues = position.clues().ok()?;
        let rule = fewest_numbers(&position, clues, position.spot(pos), DEEP_BUDGET);
        let givens: Vec<Spot> = (findings.iter().map(|(spot, _)| spot))
            .filter(|&spot| rule.rests_on(position.pos(spot), true))
            .collect();
        let pattern =
            if matches!(rule, Rule::Numbers(_)) { Pattern::Deep } else { Pattern::Counting };
        let reason = self.reason(findings, is_mine, rule, &givens);
        let mut steps = self.steps(findings, &givens);
        steps.push(Step { pos, reason, pattern, is_reduced: false });
        Some(Chain(steps))
    }
}
