//! The chains that hints show: each step follows from what it cites, and none is spare.

#[path = "common/brute_force.rs"]
mod brute_force;

use std::collections::{BTreeMap, BTreeSet};

use brute_force::{all_layouts, brute_force, cells_where, covered, scattered, set, small_position};
use minefield_engine::solver::{Chain, Pattern, Proofs, Rule, Step};
use minefield_engine::{
    Board, Cell, Change, FirstClick, Layout, Level, Move, Op, Pos, Random, Seed, Size, Status, View,
};

const CORNER: Pos = Pos::new(0, 0);

fn cited_numbers(step: &Step) -> (Vec<Pos>, bool) {
    match step.reason.rule.clone() {
        Rule::Number(number) => (vec![number], false),
        Rule::Counter => (vec![], true),
        Rule::Pair { more, fewer } => (vec![more, fewer], false),
        Rule::Numbers(numbers) => (numbers, false),
        Rule::NumbersAndCounter(numbers) => (numbers, true),
    }
}

fn givens(step: &Step) -> impl Iterator<Item = (Pos, bool)> {
    let mines = step.reason.given_mines.iter().map(|&pos| (pos, true));
    mines.chain(step.reason.given_safe.iter().map(|&pos| (pos, false)))
}

/// Every given is an earlier step, and every step but the last is given to a later one.
fn assert_in_order(chain: &Chain, context: &str) {
    let (mut known, mut unused) = (BTreeMap::new(), BTreeSet::new());
    for step in chain.steps() {
        for (pos, is_mine) in givens(step) {
            assert_eq!(known.get(&pos), Some(&is_mine), "{context}: {pos} is not an earlier step");
            unused.remove(&pos);
        }
        assert_eq!(known.insert(step.pos, step.reason.is_mine), None, "{context}: a cell twice");
        unused.insert(step.pos);
    }
    assert_eq!(Vec::from_iter(unused), [chain.last().pos], "{context}: a spare step");
}

#[test]
fn on_small_boards_every_step_holds_in_every_layout_that_fits_what_it_cites() {
    let mut patterns = BTreeSet::new();
    for seed in 0..1500 {
        let (view, mines) = small_position(seed);
        let (size, proofs) = (view.size(), Proofs::new(&view, mines).unwrap());
        let layouts = all_layouts(&view, mines);
        for pos in covered(&view) {
            let context = format!("seed {seed}, {pos}");
            let outcomes = BTreeSet::from_iter(layouts.iter().map(|it| it & set(size, [pos])));
            let chain = proofs.chain_to(pos);
            assert_eq!(chain.is_some(), outcomes.len() == 1, "{context}");
            let Some(chain) = chain else { continue };
            assert_in_order(&chain, &context);
            for step in chain.steps() {
                patterns.insert(step.pattern);
                let (numbers, uses_counter) = cited_numbers(step);
                let fits = |layout: &&u32| {
                    givens(step).all(|(pos, is_mine)| (*layout & set(size, [pos]) != 0) == is_mine)
                };
                let outcomes: BTreeSet<bool> =
                    (brute_force(&view, &numbers, uses_counter.then_some(mines)).iter())
                        .filter(fits)
                        .map(|layout| layout & set(size, [step.pos]) != 0)
                        .collect();
                assert_eq!(outcomes, [step.reason.is_mine].into(), "{context}: {step:?}");
            }
        }
    }
    for pattern in [Pattern::OneOne, Pattern::OneTwo, Pattern::Counting, Pattern::Deep] {
        assert!(patterns.contains(&pattern), "{pattern:?} was never met");
    }
}

/// Whether `cells` can be filled in, beside those in `known`, so that all `numbers` are right.
fn can_satisfy(
    view: &View,
    numbers: &[Pos],
    cells: &[Pos],
    known: &mut BTreeMap<Pos, bool>,
) -> bool {
    let may_hold = |&number: &Pos| {
        let near = || view.size().neighbours(number).filter(|&it| view.cell(it) == Cell::Covered);
        let least = near().filter(|pos| known.get(pos) == Some(&true)).count();
        let most = near().filter(|pos| known.get(pos) != Some(&false)).count();
        (least..=most).any(|mines| view.cell(number) == Cell::Open(mines as u8))
    };
    if !numbers.iter().all(may_hold) {
        return false;
    }
    let Some(&cell) = cells.iter().find(|cell| !known.contains_key(cell)) else { return true };
    [true, false].into_iter().any(|is_mine| {
        known.insert(cell, is_mine);
        let is_possible = can_satisfy(view, numbers, cells, known);
        known.remove(&cell);
        is_possible
    })
}

#[test]
fn hints_through_whole_expert_games_follow_from_what_they_cite_and_meet_every_pattern() {
    let (spec, mut met) = (Level::Expert.spec(FirstClick::Opening), BTreeSet::new());
    for seed in 0..25 {
        let mut next = spec.size().centre();
        let layout = Layout::random(spec, next, Seed::from(seed));
        let mut board = Board::with_layout(&layout, 1);
        while board.play(Move::new(Op::Reveal, next)).is_ok() && board.status() == Status::Playing {
            let view = board.view();
            let Some(chain) = Proofs::new(&view, spec.mines()).unwrap().chain_to_safe(next) else {
                next = covered(&view).into_iter().find(|&pos| !layout.is_mine(pos)).unwrap();
                continue;
            };
            let context = format!("seed {seed}, after {next}");
            assert_in_order(&chain, &context);
            for step in chain.steps() {
                met.insert((step.pattern, step.is_reduced));
                assert_eq!(step.reason.is_mine, layout.is_mine(step.pos), "{context}");
                // Those that count mines have too many cells to try here; small boards cover them.
                let (numbers, false) = cited_numbers(step) else { continue };
                let cells: Vec<Pos> = (numbers.iter().flat_map(|&it| view.size().neighbours(it)))
                    .filter(|&pos| view.cell(pos) == Cell::Covered)
                    .collect();
                for is_mine in [true, false] {
                    let mut known = givens(step).chain([(step.pos, is_mine)]).collect();
                    let is_possible = can_satisfy(&view, &numbers, &cells, &mut known);
                    assert_eq!(is_possible, is_mine == step.reason.is_mine, "{context}: {step:?}");
                }
            }
            assert!(!chain.last().reason.is_mine, "{context}");
            next = chain.last().pos;
        }
    }
    for pattern in Pattern::ALL.into_iter().filter(|&it| it != Pattern::OneTwoTwoOne) {
        assert!(met.iter().any(|&(found, _)| found == pattern), "{pattern:?} was never met");
    }
    assert!(met.contains(&(Pattern::OneOne, true)) && met.contains(&(Pattern::OneTwo, true)));
}

#[test]
fn where_single_numbers_are_enough_the_chain_is_the_shortest_that_they_give() {
    let mut longest = 0;
    for seed in 0..500 {
        let mut random = Random::new(Seed::from(seed));
        let (_, mut view) = scattered(Size::new(6, 6).unwrap(), 14, 75, &mut random);
        let exploded = cells_where(&view, |cell| cell == Cell::Exploded);
        exploded.iter().for_each(|&pos| view.apply(&[Change { pos, cell: Cell::Covered }]));
        let cells = covered(&view);
        let numbers: Vec<(usize, Vec<Pos>)> = (view.size().positions())
            .filter_map(|pos| {
                let Cell::Open(number) = view.cell(pos) else { return None };
                let near = view.size().neighbours(pos).filter(|near| cells.contains(near));
                Some((number.into(), near.collect()))
            })
            .collect();
        // Before any cell is safe, the only mines are those of a number with no cell to spare.
        let is_mine =
            |pos: &&Pos| numbers.iter().any(|(n, near)| *n == near.len() && near.contains(pos));
        let shortest = (numbers.iter())
            .filter(|(n, near)| near.len() > *n && near.iter().filter(is_mine).count() == *n)
            .map(|(mines, _)| mines + 1)
            .min();
        let Some(shortest) = shortest else { continue };
        let chain = Proofs::new(&view, 14).unwrap().chain_to_safe(CORNER).unwrap();
        assert_eq!(
            (chain.steps().len(), chain.hardest().pattern),
            (shortest, Pattern::HasAll),
            "seed {seed}"
        );
        longest = longest.max(shortest);
    }
    assert!(longest >= 4, "the longest chain had only {longest} steps");
}

#[test]
fn patterns_have_their_usual_names_in_any_direction() {
    let drawings: [(&[&str], usize, Pos, Pattern, bool); 8] = [
        (&["1.", "11"], 1, Pos::new(0, 1), Pattern::NeedsAll, false),
        (&["1.1.", "111."], 1, Pos::new(0, 3), Pattern::HasAll, false),
        (&["11..", "...."], 2, Pos::new(1, 2), Pattern::OneOne, false),
        (&["......", "1122.."], 3, Pos::new(0, 3), Pattern::OneTwo, false),
        (&["121", "..."], 2, Pos::new(1, 1), Pattern::OneTwoOne, false),
        (&["1221", "...."], 2, Pos::new(1, 1), Pattern::OneTwoTwoOne, false),
        (&["1X1", "232", "..."], 3, Pos::new(2, 0), Pattern::OneTwoOne, true),
        (&["1...", "11.."], 1, Pos::new(0, 3), Pattern::Counting, false),
    ];
    for (rows, mines, pos, pattern, is_reduced) in drawings {
        let column = |c| rows.iter().map(|row| &row[c..=c]).collect::<String>();
        let turned: Vec<String> = (0..rows[0].len()).map(column).collect();
        for (view, pos) in
            [(View::from_rows(rows), pos), (View::from_rows(&turned), Pos::new(pos.c, pos.r))]
        {
            let chain = Proofs::new(&view.unwrap(), mines).unwrap().chain_to(pos).unwrap();
            let step = chain.hardest();
            assert_eq!((step.pattern, step.is_reduced), (pattern, is_reduced), "{rows:?}");
        }
    }
}

#[test]
fn of_equal_chains_the_nearest_is_given_and_flags_change_nothing() {
    let end = |rows: &[&str], near| {
        let proofs = Proofs::new(&View::from_rows(rows).unwrap(), 2).unwrap();
        proofs.chain_to_safe(near).unwrap().last().pos
    };
    for rows in [["11111", "....."], ["11111", "F.F?."]] {
        assert_eq!(end(&rows, CORNER), Pos::new(1, 2));
    }
    let rows = ["1.1..1.1", "111..111"];
    assert_eq!(end(&rows, CORNER), Pos::new(0, 3));
    assert_eq!(end(&rows, Pos::new(1, 7)), Pos::new(1, 4));
}

#[test]
fn a_position_too_big_to_count_still_has_chains() {
    let mut random = Random::new(Seed::from(3));
    let (layout, view) = scattered(Size::new(100, 100).unwrap(), 3000, 35, &mut random);
    let proofs = Proofs::new(&view, 3000).unwrap();
    assert!(!proofs.analysis().is_complete());
    for pos in proofs.analysis().mine_cells() {
        let chain = proofs.chain_to(pos).unwrap();
        assert_in_order(&chain, &pos.to_string());
        assert!(chain.steps().iter().all(|step| step.reason.is_mine == layout.is_mine(step.pos)));
    }
}
