//! Perfect play when few layouts are left: list them all, and search every line.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Budget;
use super::count::Odds;
use super::position::{Clue, Position, Spot};
use super::weight::{Weight, Wide};

/// Past this many layouts, a search seldom ends within its budget.
const MOST_LAYOUTS: f64 = 2_500.0;

/// A set of the position's unknown cells, a bit for each.
type Cells = u64;

/// The guess that wins the most layouts, if the position is small enough to find it.
pub(super) fn best_guess(
    position: &Position,
    clues: &[Clue],
    odds: &Odds,
    budget: Budget,
) -> Option<Spot> {
    let is_small = position.unknown_count() <= Cells::BITS as usize
        && odds.layouts.share_of(Wide::from(MOST_LAYOUTS)) <= 1.0;
    if !is_small {
        return None;
    }
    let spots: Vec<Spot> = position.unknown().collect();
    let set_of = |cells: &[Spot]| -> Cells {
        cells.iter().filter_map(|cell| spots.binary_search(cell).ok()).map(|bit| 1 << bit).sum()
    };
    let mut rules: Vec<(Cells, u32)> =
        clues.iter().map(|clue| (set_of(&clue.cells), clue.mines.into())).collect();
    rules.push((set_of(&spots), position.mines_left() as u32));

    let neighbours = spots.iter().map(|&spot| set_of(&position.around(spot))).collect();
    let mut search = Search { neighbours, wins: HashMap::new(), budget };
    let mut layouts = Vec::new();
    search.list(&rules, 0, set_of(&spots), &mut layouts)?;
    layouts.sort_unstable();
    search.best_guess(&layouts)?.1.map(|cell| spots[cell])
}

/// Every method gives `None` when the budget runs out.
struct Search {
    neighbours: Vec<Cells>,
    wins: HashMap<Vec<Cells>, usize>,
    budget: Budget,
}

impl Search {
    /// Adds every way to extend `mines` over `free` so that each rule's cells hold its count.
    fn list(
        &mut self,
        rules: &[(Cells, u32)],
        mines: Cells,
        free: Cells,
        layouts: &mut Vec<Cells>,
    ) -> Option<()> {
        self.budget.spend(rules.len()).ok()?;
        let can_hold = |&(cells, count): &(Cells, u32)| {
            (cells & mines).count_ones() <= count && count <= (cells & (mines | free)).count_ones()
        };
        if !rules.iter().all(can_hold) {
            return Some(());
        }
        // Finishing one rule before the next finds dead ends early.
        match rules.iter().map(|(cells, _)| cells & free).find(|&cells| cells != 0) {
            Some(cells) => {
                let cell = 1 << cells.trailing_zeros();
                self.list(rules, mines, free ^ cell, layouts)?;
                self.list(rules, mines | cell, free ^ cell, layouts)?;
            }
            None => layouts.push(mines),
        }
        Some(())
    }

    /// How many of `layouts` perfect play wins.
    fn wins(&mut self, layouts: &[Cells]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.wins.get(layouts) {
            return Some(wins);
        }
        self.budget.spend(layouts.len() * self.neighbours.len() / 4).ok()?;
        let ever_mine = layouts.iter().fold(0, |all, layout| all | layout);
        let tells_for_free =
            |&cell: &usize| ever_mine >> cell & 1 == 0 && self.tells(cell, layouts);
        let wins = match (0..self.neighbours.len()).find(tells_for_free) {
            Some(cell) => self.wins_after(cell, layouts, 0)?,
            None => self.best_guess(layouts)?.0,
        };
        self.wins.insert(layouts.to_vec(), wins);
        Some(wins)
    }

    /// The most layouts that a guess wins, and its cell.
    fn best_guess(&mut self, layouts: &[Cells]) -> Option<(usize, Option<usize>)> {
        let survivors =
            |cell: usize| layouts.iter().filter(|&layout| layout >> cell & 1 == 0).count();
        let mut guesses: Vec<(Reverse<usize>, usize)> = (0..self.neighbours.len())
            .map(|cell| (Reverse(survivors(cell)), cell))
            .filter(|&(Reverse(count), _)| count < layouts.len())
            .collect();
        guesses.sort_unstable();
        // Any layout can be won by luck alone.
        let mut best = (1, guesses.first().map(|&(_, cell)| cell));
        for (Reverse(survivors), cell) in guesses {
            if survivors <= best.0 {
                break;
            }
            // A cell whose number is known already can wait, and may never have to be guessed.
            if !self.tells(cell, layouts) {
                continue;
            }
            let wins = self.wins_after(cell, layouts, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        Some(best)
    }

    /// How many layouts are won after opening `cell`. It stops short once that can't pass `to_beat`.
    fn wins_after(&mut self, cell: usize, layouts: &[Cells], to_beat: usize) -> Option<usize> {
        self.budget.spend(layouts.len()).ok()?;
        let mut survivors: Vec<Cells> =
            layouts.iter().copied().filter(|layout| layout >> cell & 1 == 0).collect();
        let around = self.neighbours[cell];
        let number = |layout: &Cells| (layout & around).count_ones();
        survivors.sort_by_cached_key(number);
        let mut ceiling = survivors.len();
        for alike in survivors.chunk_by(|a, b| number(a) == number(b)) {
            if ceiling <= to_beat {
                break;
            }
            ceiling -= alike.len() - self.wins(alike)?;
        }
        Some(ceiling)
    }

    /// Whether `cell` has more than one number among the layouts in which it is safe.
    fn tells(&self, cell: usize, layouts: &[Cells]) -> bool {
        let safe = layouts.iter().filter(|&layout| layout >> cell & 1 == 0);
        let mut numbers = safe.map(|layout| (layout & self.neighbours[cell]).count_ones());
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }
}
