//! Which cell to open next, above all when none is safe.
//!
//! The lowest risk is not enough: a guess that tells nothing only leads to another.

use super::count::Odds;
use super::logic::Logic;
use super::position::{Clue, Position, Spot, Tile};
use super::weight::Weight;
use super::{Analysis, Budget, endgame, try_count};
use crate::Pos;

/// Only cells at least this share as safe as the safest are weighed.
const SAFETY_SHARE: f64 = 0.88;
/// The most cells weighed beside a number, and away from all numbers.
const MOST_FRONTIER_CANDIDATES: usize = 24;
const MOST_INTERIOR_CANDIDATES: usize = 8;
/// What reaching a safe cell is worth beyond surviving: it tends to lead to more.
const PROGRESS_BONUS: f64 = 0.08;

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
            .or_else(|| unavoidable_coin_toss(&position, &clues))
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

/// One of two cells with one mine that no number can ever tell apart. The toss has to be made some
/// time, and made now its number may spare another guess.
fn unavoidable_coin_toss(position: &Position, clues: &[Clue]) -> Option<Spot> {
    let may_tell = |spot: Spot| matches!(position.tile(spot), Tile::Unknown | Tile::Number(_));
    let has_own_witness = |cell: Spot, other: Spot| {
        let shared = position.around(other);
        position.around(cell).iter().any(|&it| it != other && !shared.contains(&it) && may_tell(it))
    };
    clues.iter().find_map(|clue| match clue.cells[..] {
        [a, b] if !has_own_witness(a, b) && !has_own_witness(b, a) => Some(a),
        _ => None,
    })
}

fn best_over_two_moves(
    position: &Position,
    clues: &[Clue],
    odds: &Odds,
    mut budget: Budget,
) -> Option<Spot> {
    let candidates = candidates(position, clues, odds);
    let mut best = (0.0, *candidates.first()?);
    for spot in candidates {
        if let Some(score) = score_above(best.0, position, odds, spot, &mut budget) {
            best = (score, spot);
        }
    }
    Some(best.1)
}

/// The cells worth weighing, safest first.
fn candidates(position: &Position, clues: &[Clue], odds: &Odds) -> Vec<Spot> {
    let mut is_frontier = vec![false; position.spots()];
    clues.iter().flat_map(|clue| &clue.cells).for_each(|&it| is_frontier[usize::from(it)] = true);
    // A cell with no unknown neighbour can tell nothing, so it waits until no other is left.
    let mut cells: Vec<Spot> =
        position.unknown().filter(|&spot| position.count_around(spot, Tile::Unknown) > 0).collect();
    if cells.is_empty() {
        cells.extend(position.unknown());
    }
    let safest = cells.iter().map(|&spot| 1.0 - risk(odds, spot)).fold(0.0, f64::max);
    cells.retain(|&spot| 1.0 - risk(odds, spot) >= safest * SAFETY_SHARE);

    let (mut frontier, mut interior): (Vec<Spot>, Vec<Spot>) =
        cells.iter().partition(|&&spot| is_frontier[usize::from(spot)]);
    let by_risk = |a: &Spot, b: &Spot| risk(odds, *a).total_cmp(&risk(odds, *b));
    frontier.sort_by(by_risk);
    frontier.truncate(MOST_FRONTIER_CANDIDATES);
    // Interior cells are equally safe. Those with few interior neighbours tell the most.
    interior.sort_by_cached_key(|&spot| {
        let is_interior =
            |&near: &Spot| position.tile(near) == Tile::Unknown && !is_frontier[usize::from(near)];
        position.around(spot).into_iter().filter(is_interior).count()
    });
    frontier.extend(interior.into_iter().take(MOST_INTERIOR_CANDIDATES));
    frontier.sort_by(by_risk);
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
