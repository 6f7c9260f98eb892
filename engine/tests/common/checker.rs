//! Grades a board as a player would, from its numbers. It uses nothing of the engine.

use std::collections::{BTreeMap, BTreeSet, HashMap};

/// So many of these covered cells are mines.
struct Clue {
    cells: Vec<usize>,
    mines: usize,
}

/// A cell, and whether it is a mine.
type Facts = BTreeMap<usize, bool>;

/// The difficulty's name, or `None` if the board takes a guess. It has at most 127 mines.
pub fn difficulty(cols: usize, is_mine: &[bool], start: usize) -> Option<&'static str> {
    let all = 0..is_mine.len();
    let touch = |a: usize, b: usize| {
        (a / cols).abs_diff(b / cols) <= 1 && (a % cols).abs_diff(b % cols) <= 1
    };
    let around = |cell: usize| -> Vec<usize> {
        let nearby = cell.saturating_sub(cols + 1)..all.end.min(cell + cols + 2);
        nearby.filter(|&other| other != cell && touch(cell, other)).collect()
    };
    let neighbours: Vec<Vec<usize>> = all.clone().map(around).collect();
    let mut is_settled = vec![false; is_mine.len()];
    is_settled[start] = true;
    let (mut needs_pairs, mut deep_steps) = (false, 0);
    while all.clone().any(|cell| !is_settled[cell] && !is_mine[cell]) {
        let clue = |cells: &[usize]| {
            let cells: Vec<usize> = cells.iter().copied().filter(|&it| !is_settled[it]).collect();
            Clue { mines: cells.iter().filter(|&&cell| is_mine[cell]).count(), cells }
        };
        let numbers: Vec<Clue> = (all.clone().filter(|&cell| is_settled[cell] && !is_mine[cell]))
            .map(|cell| clue(&neighbours[cell]))
            .filter(|clue| !clue.cells.is_empty())
            .collect();
        let counter = clue(&Vec::from_iter(all.clone()));

        let mut facts = Facts::new();
        for clue in numbers.iter().chain([&counter]) {
            settle(&clue.cells, &[clue.mines], &mut facts);
        }
        if facts.is_empty() {
            facts = from_two_numbers(&numbers);
            needs_pairs = true;
        }
        if facts.is_empty() {
            facts = from_everything(&numbers, &counter);
            deep_steps += 1;
        }
        if facts.is_empty() {
            return None;
        }
        for (cell, is_said_to_be_mine) in facts {
            assert_eq!(is_said_to_be_mine, is_mine[cell], "the checker is wrong");
            is_settled[cell] = true;
        }
    }
    Some(match deep_steps {
        0 if needs_pairs => "medium",
        0 => "easy",
        1 | 2 => "hard",
        _ => "evil",
    })
}

/// Notes what follows if `cells` hold one of these `counts` of mines.
fn settle(cells: &[usize], counts: &[usize], facts: &mut Facts) {
    if counts == [0] || counts == [cells.len()] {
        facts.extend(cells.iter().map(|&cell| (cell, counts != [0])));
    }
}

/// Tries every count of mines in the cells that two numbers share.
fn from_two_numbers(numbers: &[Clue]) -> Facts {
    let mut facts = Facts::new();
    for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
        if !a.cells.iter().any(|cell| b.cells.contains(cell)) {
            continue;
        }
        let (shared, own): (Vec<usize>, Vec<usize>) =
            a.cells.iter().partition(|cell| b.cells.contains(cell));
        let allows = |clue: &Clue, mines: usize| {
            mines <= clue.mines && clue.mines - mines <= clue.cells.len() - shared.len()
        };
        let counts: Vec<usize> =
            (0..=shared.len()).filter(|&n| allows(a, n) && allows(b, n)).collect();
        settle(&shared, &counts, &mut facts);
        settle(&own, &Vec::from_iter(counts.iter().map(|mines| a.mines - mines)), &mut facts);
    }
    facts
}

/// Decides the covered cells one by one, keeping for each list of what the numbers still need the
/// totals of mines that lead to it, as bits. A cell is certain if only one choice can be finished.
fn from_everything(numbers: &[Clue], counter: &Clue) -> Facts {
    let order = along_the_numbers(numbers, &counter.cells);
    let after = |needs: &[u8], step: usize, is_mine: bool| -> Option<Vec<u8>> {
        let mut needs = needs.to_vec();
        for (clue, need) in numbers.iter().zip(&mut needs) {
            if clue.cells.contains(&order[step]) {
                *need = need.checked_sub(is_mine.into())?;
                let later = clue.cells.iter().filter(|cell| order[step + 1..].contains(cell));
                if usize::from(*need) > later.count() {
                    return None;
                }
            }
        }
        Some(needs)
    };
    let first: Vec<u8> = numbers.iter().map(|clue| clue.mines as u8).collect();
    let mut reached = vec![HashMap::from([(first, 1_u128)])];
    for step in 0..order.len() {
        let mut next = HashMap::new();
        for (needs, totals) in &reached[step] {
            for is_mine in [false, true] {
                if let Some(needs) = after(needs, step, is_mine) {
                    *next.entry(needs).or_insert(0) |= totals << u8::from(is_mine);
                }
            }
        }
        reached.push(next);
    }

    let mut facts = Facts::new();
    let mut finishing = HashMap::from([(vec![0; numbers.len()], 1_u128 << counter.mines)]);
    for step in (0..order.len()).rev() {
        let (mut before, mut choices) = (HashMap::new(), BTreeSet::new());
        for (needs, totals) in &reached[step] {
            for is_mine in [false, true] {
                let later = after(needs, step, is_mine).and_then(|it| finishing.get(&it).copied());
                let good = totals & later.unwrap_or(0) >> u8::from(is_mine);
                if good != 0 {
                    *before.entry(needs.clone()).or_insert(0) |= good;
                    choices.insert(is_mine);
                }
            }
        }
        if let [only] = Vec::from_iter(choices)[..] {
            facts.insert(order[step], only);
        }
        finishing = before;
    }
    facts
}

/// `cells`, taking next the number with the fewest left to list, so that few are half-decided.
fn along_the_numbers(numbers: &[Clue], cells: &[usize]) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    let unlisted = |cells: &[usize], order: &[usize]| -> Vec<usize> {
        cells.iter().copied().filter(|cell| !order.contains(cell)).collect()
    };
    while let Some((_, next)) = (numbers.iter())
        .map(|clue| (clue.cells.len(), unlisted(&clue.cells, &order)))
        .filter(|(_, left)| !left.is_empty())
        .min_by_key(|(all, left)| (*all == left.len(), left.len()))
    {
        order.extend(next);
    }
    order.extend(unlisted(cells, &order));
    order
}
