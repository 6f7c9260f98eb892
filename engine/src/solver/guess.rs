//! Which cell to open next, above all when none is safe.
//!
//! The lowest risk is not enough: a guess that gives no information forces another guess.

use super::count::Odds;
use super::logic::Logic;
use super::position::{Clue, Position, Spot, Tile};
use super::weight::Weight;
use super::{Analysis, Budget, coin_toss, endgame, try_count};
use crate::Pos;

/// A cell is a candidate only if its chance of being safe is at least this share of the best.
const SAFETY_SHARE: f64 = 0.88;
/// The most candidates beside a number, and the most away from all numbers.
const MOST_FRONTIER_CANDIDATES: usize = 24;
const MOST_INTERIOR_CANDIDATES: usize = 8;
/// The bonus for a guess that proves another cell safe, which tends to lead to more deductions.
const PROGRESS_BONUS: f64 = 0.03;
/// For a cell that can show only one number.
const KNOWN_NUMBER_PENALTY: f64 = 0.1;
/// How much of the risk that a looming coin toss would bring anyway is not held against a cell.
const COIN_TOSS_WEIGHT: f64 = 0.9;
/// Chances that differ by less are the same but for rounding.
const ROUNDING: f64 = 1e-9;

impl Analysis {
    /// The covered cell to open next: a safe one if there is one, and otherwise the guess most
    /// likely to lead to a win. `None` if only mines are covered.
    ///
    /// A guess may take the analysis's budget twice more. The same view always gives the same cell.
    pub fn best_move(&self) -> Option<Pos> {
        self.safe_cells().next().or_else(|| self.guess().map(|spot| self.logic.position.pos(spot)))
    }

    fn guess(&self) -> Option<Spot> {
        let Some(odds) = &self.odds else {
            return roughly_safest(&self.logic.position, &self.clues);
        };
        let mut position = self.logic.position.clone();
        for spot in self.logic.position.unknown().filter(|&spot| risk(odds, spot) == 1.0) {
            position.settle(spot, Tile::Mine).ok()?;
        }
        let clues = position.clues().ok()?;
        endgame::best_guess(&position, &clues, odds, self.budget)
            .or_else(|| coin_toss::unavoidable(&position, &clues))
            .or_else(|| best_over_two_moves(&position, &clues, odds, self.budget))
    }
}

fn risk(odds: &Odds, spot: Spot) -> f64 {
    odds.by_spot[usize::from(spot)]
}

/// Without exact odds, rates each cell by its most crowded clue.
fn roughly_safest(position: &Position, clues: &[Clue]) -> Option<Spot> {
    let mut risks = vec![None; position.spots()];
    for clue in clues {
        let share = f64::from(clue.mines) / clue.cells.len() as f64;
        for &cell in &clue.cells {
            let risk = &mut risks[usize::from(cell)];
            *risk = Some(share.max(risk.unwrap_or(0.0)));
        }
    }
    let density = position.mines_left() as f64 / position.unknown_count() as f64;
    let risk = |&spot: &Spot| risks[usize::from(spot)].unwrap_or(density);
    position.unknown().min_by(|a, b| risk(a).total_cmp(&risk(b)))
}

fn best_over_two_moves(
    position: &Position,
    clues: &[Clue],
    odds: &Odds,
    mut budget: Budget,
) -> Option<Spot> {
    let looming = coin_toss::looming(position, odds, &mut budget);
    let spared = |spot: Spot| {
        let (at, risk) = (usize::from(spot), risk(odds, spot));
        (looming.within[at] + looming.beside[at]).min(risk).min(1.0 - risk)
    };
    // Such a cell is either safe or in a coin toss, so its risk has to be taken some time.
    let is_unavoidable =
        |&spot: &Spot| looming.within[usize::from(spot)] >= risk(odds, spot) * (1.0 - ROUNDING);
    let unavoidable = position
        .unknown()
        .filter(is_unavoidable)
        .min_by(|a, b| risk(odds, *a).total_cmp(&risk(odds, *b)));
    if unavoidable.is_some() {
        return unavoidable;
    }
    let worth = |spot: Spot| 1.0 - risk(odds, spot) + COIN_TOSS_WEIGHT * spared(spot);
    let candidates = candidates(position, clues, worth);
    let mut best = (0.0, *candidates.first()?);
    for spot in candidates {
        let bonus = worth(spot) / (1.0 - risk(odds, spot));
        if let Some(score) = score_above(best.0 / bonus, position, odds, spot, &mut budget) {
            best = (score * bonus, spot);
        }
    }
    Some(best.1)
}

/// The candidates for a guess, best first by `worth`, which is about their chance of being safe.
fn candidates(position: &Position, clues: &[Clue], worth: impl Fn(Spot) -> f64) -> Vec<Spot> {
    let mut is_frontier = vec![false; position.spots()];
    clues.iter().flat_map(|clue| &clue.cells).for_each(|&it| is_frontier[usize::from(it)] = true);
    // A cell with no unknown neighbour gives no information, so it is chosen last.
    let mut cells: Vec<Spot> =
        position.unknown().filter(|&spot| position.count_around(spot, Tile::Unknown) > 0).collect();
    if cells.is_empty() {
        cells.extend(position.unknown());
    }
    let best = cells.iter().map(|&spot| worth(spot)).fold(0.0, f64::max);
    cells.retain(|&spot| worth(spot) >= best * SAFETY_SHARE);

    let (mut frontier, mut interior): (Vec<Spot>, Vec<Spot>) =
        cells.iter().partition(|&&spot| is_frontier[usize::from(spot)]);
    let by_worth = |a: &Spot, b: &Spot| worth(*b).total_cmp(&worth(*a));
    frontier.sort_by(by_worth);
    frontier.truncate(MOST_FRONTIER_CANDIDATES);
    // Interior cells are equally safe. Those with few interior neighbours tell the most.
    interior.sort_by_cached_key(|&spot| {
        let is_interior =
            |&near: &Spot| position.tile(near) == Tile::Unknown && !is_frontier[usize::from(near)];
        position.around(spot).into_iter().filter(is_interior).count()
    });
    frontier.extend(interior.into_iter().take(MOST_INTERIOR_CANDIDATES));
    frontier.sort_by(by_worth);
    frontier
}

/// The chance of surviving `spot` and the safest move after it, with a bonus for progress; or
/// `None` as soon as that can't exceed `to_beat`.
fn score_above(
    to_beat: f64,
    position: &Position,
    odds: &Odds,
    spot: Spot,
    budget: &mut Budget,
) -> Option<f64> {
    const FULL_VALUE: f64 = 1.0 + PROGRESS_BONUS;
    let mut ceiling = (1.0 - risk(odds, spot)) * FULL_VALUE;
    let known = position.count_around(spot, Tile::Mine);
    for number in known..=known + position.count_around(spot, Tile::Unknown) {
        if ceiling <= to_beat {
            return None;
        }
        budget.spend(position.spots()).ok()?;
        let mut next = Logic::new(position.clone());
        let settled = next.position.settle(spot, Tile::Number(number));
        let Ok(clues) = settled.and_then(|()| next.settle_singles()) else { continue };
        let Ok(next_odds) = try_count(&next.position, &clues, budget) else { continue };
        let next_odds = next_odds?;
        let chance = next_odds.layouts.share_of(odds.layouts);
        if chance >= 1.0 - risk(odds, spot) - ROUNDING {
            ceiling -= chance * KNOWN_NUMBER_PENALTY;
        }
        if next.steps.iter().any(|step| !step.is_mine) {
            continue;
        }
        let (mut lowest, mut second) = (1.0, 1.0);
        for risk in next.position.unknown().map(|cell| risk(&next_odds, cell)) {
            (lowest, second) = (risk.min(lowest), risk.max(lowest).min(second));
        }
        // With no cell left to guess, the game is won.
        if lowest > 0.0 && lowest < 1.0 {
            let value = 1.0 - (0.8 * lowest + 0.2 * second);
            ceiling -= next_odds.layouts.share_of(odds.layouts) * (FULL_VALUE - value);
        }
    }
    (ceiling > to_beat).then_some(ceiling)
}
