//! No-guess boards: their limits, their fairness, and that they need no guess.

mod common;

use common::{play_without_guessing, reveal};
use minefield_engine::FirstClick::{Opening, Safe};
use minefield_engine::no_guess::{self, NoGuessError};
use minefield_engine::solver::Budget;
use minefield_engine::{Board, Layout, Level, Pos, Random, Seed, Size, Spec, Stats, Status};

fn spec(rows: i64, cols: i64, mines: usize) -> Spec {
    Spec::new(Size::new(rows, cols).unwrap(), mines as i64, Safe).unwrap()
}

fn densest(rows: i64, cols: i64) -> Spec {
    spec(rows, cols, no_guess::most_mines(Size::new(rows, cols).unwrap()))
}

fn needs_no_guess(layout: &Layout, start: Pos) -> bool {
    play_without_guessing(layout, start, Budget::DEFAULT).status() == Status::Won
}

/// Generates a board and checks it, with a solver that sees only the view.
fn generate(spec: Spec, start: Pos, seed: u64) -> Layout {
    let layout = no_guess::generate(spec, start, Seed::from(seed))
        .unwrap_or_else(|error| panic!("{spec:?} from {start} with seed {seed}: {error}"));
    assert_eq!(layout.mine_count(), spec.mines());
    assert!(!layout.is_mine(start) && layout.number(start) == 0, "the start is an opening");
    assert!(needs_no_guess(&layout, start), "{spec:?} from {start} with seed {seed}");
    layout
}

fn opened_at(layout: &Layout, start: Pos) -> Board {
    let mut board = Board::with_layout(layout, 1);
    reveal(&mut board, start);
    board
}

#[test]
fn a_seed_always_gives_the_same_board() {
    for spec in [Level::Expert.spec(Opening), spec(16, 30, 170)] {
        let [first, again, other] = [1, 1, 2].map(|seed| generate(spec, Pos::new(3, 3), seed));
        assert!(first == again && first != other);
    }
}

#[test]
fn too_many_mines_are_refused_with_the_most_allowed() {
    let error = no_guess::generate(spec(16, 30, 189), Pos::new(0, 0), Seed::from(0)).unwrap_err();
    assert_eq!(error, NoGuessError::TooDense { mines: 189, most: 188 });
    assert!(error.to_string().contains("at most 188"));
    assert_eq!(no_guess::check(spec(16, 30, 188)), Ok(()));
    assert_eq!(no_guess::check(spec(2, 100, 1)), Err(NoGuessError::TooDense { mines: 1, most: 0 }));
}

#[test]
fn a_start_off_the_board_is_an_error() {
    let result = no_guess::generate(spec(9, 9, 10), Pos::new(9, 0), Seed::from(0));
    assert!(matches!(result, Err(NoGuessError::Start(_))));
}

#[test]
fn small_boards_work_from_every_start_with_every_allowed_count() {
    for (rows, cols) in (2..=6).flat_map(|rows| (2..=6).map(move |cols| (rows, cols))) {
        let densest = densest(rows, cols);
        for mines in 0..=densest.mines() {
            for (seed, start) in densest.size().positions().enumerate() {
                generate(spec(rows, cols, mines), start, seed as u64);
            }
        }
    }
}

#[test]
fn the_thinnest_and_largest_boards_work_at_their_limit() {
    for (rows, cols) in [(2, 100), (100, 2), (3, 100), (100, 3), (4, 100), (16, 30), (100, 100)] {
        let spec = densest(rows, cols);
        let cells = spec.size().cells();
        for index in [0, cells / 2 + 1, cells - 1] {
            generate(spec, spec.size().pos_at(index), index as u64);
        }
    }
}

#[test]
fn boards_of_mixed_size_and_density_need_no_guess() {
    let mut random = Random::new(Seed::from(1));
    for seed in 0..100 {
        let [rows, cols] = [(); 2].map(|()| 3 + random.below(22) as i64);
        let spec = spec(rows, cols, random.below(densest(rows, cols).mines() + 1));
        generate(spec, spec.size().pos_at(random.below(spec.size().cells())), seed);
    }
}

#[test]
fn every_no_guess_layout_is_equally_likely() {
    let (spec, start) = (spec(4, 4, 2), Pos::new(0, 0));
    let mut counts = std::collections::HashMap::<Vec<Pos>, f64>::new();
    for seed in 0..10_000 {
        *counts.entry(generate(spec, start, seed).mines().collect()).or_default() += 1.0;
    }
    let kinds = counts.len() as f64;
    let mean = 10_000.0 / kinds;
    let chi_squared: f64 = counts.values().map(|count| (count - mean).powi(2) / mean).sum();
    assert!(kinds > 30.0 && chi_squared < kinds + 4.0 * (2.0 * kinds).sqrt(), "{chi_squared}");
}

#[test]
fn expert_boards_keep_the_bbbv_of_unbiased_ones() {
    let spec = Level::Expert.spec(Opening);
    let bbbv = |seed| Stats::of(&generate(spec, Pos::new(8, 15), seed)).bbbv;
    let mean = f64::from((0..2000).map(bbbv).sum::<u32>()) / 2000.0;
    assert!((mean / 171.5 - 1.0).abs() < 0.02, "the mean 3BV is {mean}");
}

#[test]
fn twins_differ_but_share_their_bbbv_and_the_size_of_their_opening() {
    for (level, count) in [(Level::Beginner, 100), (Level::Intermediate, 30), (Level::Expert, 10)] {
        let (start, layouts) = no_guess::twins(level, Seed::from(5), count).unwrap();
        assert_eq!(layouts.len(), count);
        for (index, layout) in layouts.iter().enumerate() {
            assert!(!layouts[..index].contains(layout) && needs_no_guess(layout, start));
            assert_eq!(Stats::of(layout).bbbv, Stats::of(&layouts[0]).bbbv);
            assert_eq!(layout.mine_count(), level.spec(Opening).mines());
        }
        let openings = || layouts.iter().map(|layout| opened_at(layout, start).opened());
        assert!(openings().max().unwrap() * 10 <= openings().min().unwrap() * 11);
    }
}

#[test]
fn more_than_a_hundred_twins_are_refused() {
    let result = no_guess::twins(Level::Beginner, Seed::from(0), 101);
    assert_eq!(result, Err(NoGuessError::TooManyTwins { count: 101 }));
}
