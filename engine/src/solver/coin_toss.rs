//! Coin tosses: cells whose mines can change places without any number ever showing it.

use super::count::Odds;
use super::logic::Logic;
use super::position::{Clue, Position, Spot, Tile};
use super::weight::Weight;
use super::{Budget, try_count};

/// A toss that needs more mines around it than this is too unlikely to be worth counting.
const MOST_MISSING_MINES: usize = 2;

/// One of two cells that share a mine and that no number can ever tell apart. This guess is
/// unavoidable, and making it now shows a number that may save another.
pub(super) fn unavoidable(position: &Position, clues: &[Clue]) -> Option<Spot> {
    clues.iter().find_map(|clue| match clue.cells[..] {
        [a, b] if witnesses(position, &[a], &[b]).next().is_none() => Some(a),
        _ => None,
    })
}

/// The cells that would show a different number if the mines were on `these` and not on `those`.
fn witnesses<'a>(
    position: &'a Position,
    these: &'a [Spot],
    those: &'a [Spot],
) -> impl Iterator<Item = Spot> {
    let cells = move || these.iter().chain(those);
    let sees = |spot: Spot, side: &[Spot]| {
        side.iter().filter(|&&cell| position.around(cell).contains(&spot)).count()
    };
    cells().flat_map(|&cell| position.around(cell)).filter(move |&spot| {
        matches!(position.tile(spot), Tile::Unknown | Tile::Number(_))
            && !cells().any(|&cell| cell == spot)
            && sees(spot, these) != sees(spot, those)
    })
}

/// For each spot, the chance of losing a coin toss that opening it would settle or rule out.
pub(super) struct Looming {
    /// As one of the toss's own cells.
    pub within: Vec<f64>,
    /// As a cell that must be a mine for there to be a toss.
    pub beside: Vec<f64>,
}

/// Finds the pairs and squares of cells that are a toss if a few more cells are mines.
pub(super) fn looming(position: &Position, odds: &Odds, budget: &mut Budget) -> Looming {
    let mut found =
        Looming { within: vec![0.0; position.spots()], beside: vec![0.0; position.spots()] };
    for spot in position.unknown() {
        let [.., right, _, below, across] = position.around(spot);
        let shapes: [(&[Spot], &[Spot]); 3] =
            [(&[spot], &[right]), (&[spot], &[below]), (&[spot, across], &[right, below])];
        for (these, those) in shapes {
            let is_unknown = |&cell: &Spot| position.tile(cell) == Tile::Unknown;
            if !these.iter().chain(those).all(is_unknown) {
                continue;
            }
            let needed: Vec<_> =
                witnesses(position, these, those).take(MOST_MISSING_MINES + 1).collect();
            if needed.len() > MOST_MISSING_MINES || !needed.iter().all(is_unknown) {
                continue;
            }
            let mines = these.iter().chain(&needed).map(|&cell| (cell, Tile::Mine));
            let assumed = mines.chain(those.iter().map(|&cell| (cell, Tile::Safe)));
            let Some(chance) = chance_of(assumed, position, odds, budget) else { continue };
            for &cell in these.iter().chain(those) {
                found.within[usize::from(cell)] += chance;
            }
            for cell in needed {
                found.beside[usize::from(cell)] = chance.max(found.beside[usize::from(cell)]);
            }
        }
    }
    found
}

/// `None` if it is impossible, or too costly to count.
fn chance_of(
    assumed: impl Iterator<Item = (Spot, Tile)>,
    position: &Position,
    odds: &Odds,
    budget: &mut Budget,
) -> Option<f64> {
    budget.spend(position.spots()).ok()?;
    let mut logic = Logic::new(position.clone());
    for (spot, tile) in assumed {
        logic.position.settle(spot, tile).ok()?;
    }
    let clues = logic.settle_singles().ok()?;
    Some(try_count(&logic.position, &clues, budget).ok()??.layouts.share_of(odds.layouts))
}
