//! The solver, against brute force and on positions small enough to read.

#[path = "common/brute_force.rs"]
mod brute_force;
mod common;

use brute_force::{all_layouts, brute_force, cells_where, covered, scattered, set, small_position};
use common::{play_without_guessing, reveal};
use minefield_engine::FirstClick::{Opening, Safe};
use minefield_engine::solver::{Budget, Contradiction, Reason, Rule, analyze, analyze_within};
use minefield_engine::{Cell, Change, Layout, Level, Pos, Random, Seed, Size, Status, View};

fn view(rows: &[&str]) -> View {
    View::from_rows(rows).unwrap()
}

fn at(r: u8, c: u8) -> Pos {
    Pos::new(r, c)
}

#[test]
fn probabilities_and_contradictions_agree_with_brute_force() {
    let mut contradictions = 0;
    for seed in 0..3000 {
        let (mut view, mut mines) = small_position(seed);
        match seed % 4 {
            0 => mines = seed as usize / 4 % 12,
            1 => view.apply(&[Change { pos: at(1, 1), cell: Cell::Open((seed / 4 % 5) as u8) }]),
            _ => {}
        }
        let layouts = all_layouts(&view, mines);
        let result = analyze(&view, mines);
        assert_eq!(result.is_err(), layouts.is_empty(), "seed {seed}");
        let Ok(analysis) = result else {
            contradictions += 1;
            continue;
        };
        assert_eq!(analysis.probabilities().iter().flatten().count(), covered(&view).len());
        for pos in covered(&view) {
            let bit = set(view.size(), [pos]);
            let with_mine = layouts.iter().filter(|&layout| layout & bit != 0).count();
            let expected = with_mine as f64 / layouts.len() as f64;
            let tolerance = if expected == 0.0 || expected == 1.0 { 0.0 } else { 1e-12 };
            let found = analysis.probability(pos).unwrap();
            assert!((found - expected).abs() <= tolerance, "seed {seed}, {pos}: {found}");
        }
    }
    assert!(contradictions > 300, "only {contradictions} positions were contradictory");
}

#[test]
fn every_reason_proves_its_cell_from_what_it_names_alone() {
    let mut kinds = std::collections::HashSet::new();
    for seed in 0..1500 {
        let (view, mines) = small_position(seed);
        let (size, analysis) = (view.size(), analyze(&view, mines).unwrap());
        for pos in covered(&view) {
            let Some(reason) = analysis.reason(pos) else {
                assert!(![0.0, 1.0].contains(&analysis.probability(pos).unwrap()), "seed {seed}");
                continue;
            };
            kinds.insert(std::mem::discriminant(&reason.rule));
            let (numbers, total) = match reason.rule.clone() {
                Rule::Number(number) => (vec![number], None),
                Rule::Counter => (vec![], Some(mines)),
                Rule::Pair { more, fewer } => (vec![more, fewer], None),
                Rule::Numbers(numbers) => (numbers, None),
                Rule::NumbersAndCounter(numbers) => (numbers, Some(mines)),
            };
            let (given_mines, given_safe) =
                (set(size, reason.given_mines), set(size, reason.given_safe));
            let bit = set(size, [pos]);
            assert_eq!(given_mines & !set(size, analysis.mine_cells()), 0, "seed {seed}");
            assert_eq!(given_safe & !set(size, analysis.safe_cells()), 0, "seed {seed}");
            assert_eq!((given_mines | given_safe) & bit, 0, "seed {seed}: it assumes itself");
            let proves = |numbers: &[Pos]| {
                (brute_force(&view, numbers, total).iter())
                    .filter(|&layout| layout & (given_mines | given_safe) == given_mines)
                    .all(|layout| (layout & bit != 0) == reason.is_mine)
            };
            assert!(proves(&numbers), "seed {seed}, {pos}");
            if matches!(reason.rule, Rule::Numbers(_) | Rule::NumbersAndCounter(_)) {
                for spare in 0..numbers.len() {
                    let fewer = [&numbers[..spare], &numbers[spare + 1..]].concat();
                    assert!(!proves(&fewer), "seed {seed}, {pos}: a number is not needed");
                }
            }
        }
    }
    assert_eq!(kinds.len(), 5, "every kind of rule was met");
}

#[test]
fn a_reason_is_the_simplest_and_names_the_cells_it_builds_on() {
    let analysis = analyze(&view(&["1.1.", "111.", "000."]), 1).unwrap();
    let reason = |is_mine, number, given_mines| {
        Some(Reason { is_mine, rule: Rule::Number(number), given_mines, given_safe: vec![] })
    };
    assert_eq!(analysis.reason(at(0, 1)), reason(true, at(0, 0), vec![]));
    assert_eq!(analysis.reason(at(0, 3)), reason(false, at(0, 2), vec![at(0, 1)]));
    assert_eq!(analysis.reason(at(1, 3)), reason(false, at(2, 2), vec![]));
    assert_eq!(analysis.reason(at(0, 0)), None, "an open cell");
    assert_eq!(analysis.reason(at(9, 9)), None, "off the board");
}

#[test]
fn a_contradiction_says_where_it_is() {
    let error = |rows: &[&str], mines| analyze(&view(rows), mines).err();
    assert_eq!(error(&["4.", ".."], 3), Some(Contradiction::Number(at(0, 0))));
    assert_eq!(error(&["1.", ".."], 2), Some(Contradiction::MineCount));
    assert_eq!(error(&["XX", ".."], 1), Some(Contradiction::MineCount));
    assert_eq!(error(&["..", ".."], usize::MAX), Some(Contradiction::MineCount));
}

#[test]
fn past_its_budget_an_analysis_is_incomplete_but_never_wrong() {
    let mut random = Random::new(Seed::from(3));
    let (layout, view) = scattered(Size::new(100, 100).unwrap(), 3000, 35, &mut random);
    let analysis = analyze(&view, 3000).unwrap();
    assert!(!analysis.is_complete());
    assert!(analysis.safe_cells().count() > 100 && analysis.mine_cells().count() > 10);
    for pos in view.size().positions() {
        let truth = f64::from(u8::from(layout.is_mine(pos)));
        assert!(analysis.probability(pos).is_none_or(|found| found == truth), "{pos}");
    }
    assert!(analysis.reason(analysis.safe_cells().last().unwrap()).is_some());
}

#[test]
fn probabilities_on_the_largest_board_add_up_to_its_mines() {
    let mut random = Random::new(Seed::from(4));
    let (layout, view) = scattered(Size::new(100, 100).unwrap(), 2000, 5, &mut random);
    let analysis = analyze(&view, 2000).unwrap();
    assert!(analysis.is_complete());
    let exploded = cells_where(&view, |cell| cell == Cell::Exploded).len() as f64;
    let sum: f64 = analysis.probabilities().iter().flatten().sum();
    assert!((sum + exploded - 2000.0).abs() < 1e-6, "{sum}");
    assert!(analysis.safe_cells().all(|pos| !layout.is_mine(pos)));
    assert!(analysis.mine_cells().all(|pos| layout.is_mine(pos)));
}

#[test]
fn counts_too_large_for_a_float_give_the_same_probabilities() {
    // Two ones share two cells: a mine there, or one on each side. The interior weighs the cases.
    let mut view = View::covered(Size::new(100, 100).unwrap());
    view.apply(&[0, 2].map(|c| Change { pos: at(0, c), cell: Cell::Open(1) }));
    let (interior, mines) = (10_000.0 - 8.0, 2000.0);
    let shared = 2.0 * (interior - mines + 2.0) / (mines - 1.0);
    let found = analyze(&view, 2000).unwrap().probability(at(1, 0)).unwrap();
    assert!((found - 3.0 / (3.0 + shared)).abs() < 1e-12, "{found}");
}

/// The layouts that perfect play wins after opening `cell`, by trying every line.
fn wins_after(size: Size, cell: Pos, layouts: &[u32], closed: &[Pos]) -> usize {
    let closed: Vec<Pos> = closed.iter().copied().filter(|&pos| pos != cell).collect();
    let (bit, near) = (set(size, [cell]), set(size, size.neighbours(cell)));
    let wins_showing = |number| {
        let shows = |&layout: &u32| layout & bit == 0 && (layout & near).count_ones() == number;
        let alike: Vec<u32> = layouts.iter().copied().filter(shows).collect();
        if alike.len() <= 1 {
            return alike.len();
        }
        closed.iter().map(|&next| wins_after(size, next, &alike, &closed)).max().unwrap()
    };
    (0..=8).map(wins_showing).sum()
}

#[test]
fn in_a_small_endgame_no_guess_wins_more_often_than_the_chosen_one() {
    let mut checked = 0;
    for seed in 0..300 {
        let (mut random, mines) = (Random::new(Seed::from(seed)), 3);
        let (_, view) = scattered(Size::new(3, 3).unwrap(), mines, 25, &mut random);
        let (analysis, closed) = (analyze(&view, mines).unwrap(), covered(&view));
        let layouts = all_layouts(&view, mines);
        if closed.len() <= 8 && layouts.len() > 2 && analysis.safe_cells().next().is_none() {
            let wins = |pos| wins_after(view.size(), pos, &layouts, &closed);
            let most = closed.iter().map(|&pos| wins(pos)).max();
            assert_eq!(analysis.best_move().map(wins), most, "seed {seed}");
            checked += 1;
        }
    }
    assert!(checked > 20, "only {checked} endgames");
}

#[test]
fn the_best_move_is_a_safe_cell_a_corner_or_nothing_as_the_board_requires() {
    let best = |view: &View, mines| analyze(view, mines).unwrap().best_move();
    assert_eq!(best(&view(&["121", "...", "..."]), 3), Some(at(1, 1)));
    assert_eq!(best(&view(&["1.", "11"]), 1), None);
    let first = best(&View::covered(Level::Expert.spec(Safe).size()), 99).unwrap();
    assert!([0, 15].contains(&first.r) && [0, 29].contains(&first.c), "{first}");
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_before_safer_guesses() {
    let mut rows = vec![".".repeat(12); 12];
    for (row, start) in rows.iter_mut().zip(["..X", "36X", "XXX"]) {
        row.replace_range(..3, start);
    }
    let best = analyze(&View::from_rows(&rows).unwrap(), 20).unwrap().best_move();
    assert_eq!(best, Some(at(0, 0)));
}

#[test]
fn with_no_budget_at_all_the_best_move_still_plays_a_game_to_its_end() {
    let spec = Level::Intermediate.spec(Opening);
    let mut wins = 0;
    for seed in 0..50 {
        let layout = Layout::random(spec, at(3, 3), Seed::from(seed));
        let mut board = play_without_guessing(&layout, at(3, 3), Budget(0));
        while board.status() == Status::Playing {
            let pos = analyze_within(&board.view(), 40, Budget(0)).unwrap().best_move().unwrap();
            assert_eq!(board.cell(pos), Cell::Covered);
            reveal(&mut board, pos);
        }
        wins += usize::from(board.status() == Status::Won);
    }
    assert!(wins > 30, "{wins} wins of 50");
}
