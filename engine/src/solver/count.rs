//! Counting the layouts that put a mine on each cell, by one pass each way over a [`Trellis`].
//!
//! Going forward, a node holds the ways to reach it with each number of mines. Going back, it holds
//! the ways to finish the whole board from there. Their product counts the layouts through a link.

use super::position::{Clue, Position};
use super::trellis::{Link, Trellis};
use super::weight::{MOST_CELLS_FOR_F64, Weight, Wide};
use super::{Budget, Halt};

/// `CHOOSE[n][k]`: the ways to put `k` mines in a group of `n` cells.
const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[1.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (n, k) = (entry / 9, entry % 9);
        if 0 < k && k < n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};

/// Whether layouts must hold the number of mines that the counter shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counter {
    Used,
    Ignored,
}

/// The mine probabilities of a position's unknown cells: exactly 0 or 1 only where certain.
pub(super) struct Odds {
    /// Indexed by spot. Only the entries of unknown cells are meaningful.
    pub by_spot: Vec<f64>,
    pub layouts: Wide,
}

pub(super) fn count(
    position: &Position,
    clues: &[Clue],
    counter: Counter,
    budget: &mut Budget,
) -> Result<Odds, Halt> {
    let trellis = Trellis::new(clues, position.spots(), budget)?;
    if position.unknown_count() <= MOST_CELLS_FOR_F64 {
        count_with::<f64>(position, &trellis, counter, budget)
    } else {
        count_with::<Wide>(position, &trellis, counter, budget)
    }
}

fn count_with<W: Weight>(
    position: &Position,
    trellis: &Trellis,
    counter: Counter,
    budget: &mut Budget,
) -> Result<Odds, Halt> {
    let ahead = forward::<W>(trellis);

    // Components are combined in order: `totals[i]` counts the first `i` together.
    let mut totals = Vec::with_capacity(trellis.components.len() + 1);
    let mut total = vec![W::from(1.0)];
    for component in &trellis.components {
        budget.spend(total.len() * component.sink.span)?;
        let mut next = zeros(total.len() + component.sink.span - 1);
        for (extra, &ways) in ahead[component.sink.entries()].iter().enumerate() {
            add_scaled(&mut next[extra..], &total, ways);
        }
        totals.push(std::mem::replace(&mut total, next));
    }

    let (mut rest, interior) = match counter {
        Counter::Used => fill_interior(position, trellis, &total),
        Counter::Ignored => (vec![W::from(1.0); total.len()], 0.5),
    };
    let layouts = dot(&total, &rest);
    if layouts.is_zero() {
        return Err(Halt::MineCount);
    }

    let mut behind = zeros(trellis.entries);
    for (component, before) in trellis.components.iter().zip(&totals).rev() {
        let mut rest_before = zeros(before.len());
        for (extra, entry) in component.sink.entries().enumerate() {
            behind[entry] = dot(before, &rest[extra..]);
            add_scaled(&mut rest_before, &rest[extra..], ahead[entry]);
        }
        rest = rest_before;
    }
    let mut by_spot = vec![interior; position.spots()];
    backward(trellis, &ahead, &mut behind, &mut by_spot);
    Ok(Odds { by_spot, layouts: layouts.into() })
}

fn forward<W: Weight>(trellis: &Trellis) -> Vec<W> {
    let mut ahead = zeros(trellis.entries);
    for component in &trellis.components {
        ahead[component.source.offset] = W::from(1.0);
        for layer in &trellis.layers[component.layers.clone()] {
            let size = trellis.groups[layer.group].cells.len();
            for link in &trellis.links[layer.links.clone()] {
                let (earlier, later) = ahead.split_at_mut(landing(trellis, link));
                let ways = CHOOSE[size][usize::from(link.mines)].into();
                add_scaled(later, &earlier[trellis.nodes[link.from as usize].entries()], ways);
            }
        }
    }
    ahead
}

fn backward<W: Weight>(trellis: &Trellis, ahead: &[W], behind: &mut [W], by_spot: &mut [f64]) {
    for layer in trellis.layers.iter().rev() {
        let cells = &trellis.groups[layer.group].cells;
        let mut tally = Tally::new(cells.len());
        for link in &trellis.links[layer.links.clone()] {
            let from = trellis.nodes[link.from as usize].entries();
            let (earlier, later) = behind.split_at_mut(landing(trellis, link));
            let ways = CHOOSE[cells.len()][usize::from(link.mines)].into();
            tally.add(link.mines.into(), dot(&ahead[from.clone()], later) * ways);
            add_scaled(&mut earlier[from], later, ways);
        }
        let probability = tally.probability();
        cells.iter().for_each(|&cell| by_spot[usize::from(cell)] = probability);
    }
}

/// The table index in a link's target node that follows from its source node's first entry.
fn landing(trellis: &Trellis, link: &Link) -> usize {
    let (from, to) = (trellis.nodes[link.from as usize], trellis.nodes[link.to as usize]);
    to.offset + from.fewest + usize::from(link.mines) - to.fewest
}

/// For each entry of `total`, the ways to put the remaining mines on the cells that no clue
/// touches; and the mine probability of such a cell.
fn fill_interior<W: Weight>(position: &Position, trellis: &Trellis, total: &[W]) -> (Vec<W>, f64) {
    let frontier: usize = trellis.groups.iter().map(|group| group.cells.len()).sum();
    let fewest: usize = trellis.components.iter().map(|component| component.sink.fewest).sum();
    let cells = position.unknown_count() - frontier;
    let mut rest = zeros(total.len());
    let mut tally = Tally::new(cells);
    if let Some(most) = position.mines_left().checked_sub(fewest) {
        let mut ways = W::from(1.0);
        for mines in 0..=most.min(cells) {
            if let Some(entry) = rest.get_mut(most - mines) {
                *entry = ways;
                tally.add(mines, ways * total[most - mines]);
            }
            ways = ways * W::from((cells - mines) as f64 / (mines + 1) as f64);
        }
    }
    (rest, tally.probability())
}

/// The mines and the safe cells of one group, summed over layouts.
struct Tally<W> {
    cells: usize,
    mines: W,
    safes: W,
}

impl<W: Weight> Tally<W> {
    fn new(cells: usize) -> Self {
        Self { cells, mines: W::from(0.0), safes: W::from(0.0) }
    }

    fn add(&mut self, mines: usize, layouts: W) {
        self.mines = self.mines + layouts * W::from(mines as f64);
        self.safes = self.safes + layouts * W::from((self.cells - mines) as f64);
    }

    fn probability(&self) -> f64 {
        if self.mines.is_zero() {
            0.0
        } else if self.safes.is_zero() {
            1.0
        } else {
            // Rounding must never make an uncertain cell look certain.
            self.mines.share_of(self.mines + self.safes).clamp(f64::MIN_POSITIVE, 1_f64.next_down())
        }
    }
}

fn zeros<W: Weight>(len: usize) -> Vec<W> {
    vec![W::from(0.0); len]
}

/// Adds `factor × terms` to `sums`, as far as both reach.
fn add_scaled<W: Weight>(sums: &mut [W], terms: &[W], factor: W) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = *sum + term * factor);
}

fn dot<W: Weight>(left: &[W], right: &[W]) -> W {
    left.iter().zip(right).fold(W::from(0.0), |sum, (&a, &b)| sum + a * b)
}
