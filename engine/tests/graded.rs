//! Graded boards, against a checker that shares no code with the engine.

#[path = "common/checker.rs"]
mod checker;

use std::collections::BTreeSet;

use minefield_engine::FirstClick::{Opening, Safe};
use minefield_engine::graded::{self, Difficulty, GradedError, Ungraded};
use minefield_engine::no_guess::{self, NoGuessError};
use minefield_engine::solver::Budget;
use minefield_engine::{Board, Layout, Level, Move, Op, Pos, Random, Seed, Size, Spec, Stats};

/// The numbers allow one mine in the corner's four cells, or more. Only the counter says one.
const LAST_MINE: [&str; 5] = [".....", ".....", "..*..", "...*.", "....."];

fn spec(rows: i64, cols: i64, mines: usize) -> Spec {
    Spec::new(Size::new(rows, cols).unwrap(), mines as i64, Safe).unwrap()
}

fn check(layout: &Layout, start: Pos) -> Option<String> {
    let size = layout.size();
    let is_mine: Vec<bool> = size.positions().map(|pos| layout.is_mine(pos)).collect();
    checker::difficulty(size.cols().into(), &is_mine, size.index(start)).map(str::to_owned)
}

/// Generates a board from a start that the seed picks, and has the checker grade it.
fn generate(spec: Spec, difficulty: Difficulty, seed: u64) -> Layout {
    let start = spec.size().pos_at(Random::new(Seed::from(seed)).below(spec.size().cells()));
    let context = format!("{difficulty}, {spec:?}, seed {seed}");
    let layout = graded::generate(spec, start, Seed::from(seed), difficulty).expect(&context);
    assert_eq!((layout.mine_count(), layout.number(start)), (spec.mines(), 0), "{context}");
    assert_eq!(check(&layout, start), Some(difficulty.to_string()), "{context}");
    assert_eq!(graded::grade(&layout, start), Some(difficulty), "{context}");
    layout
}

/// `MINEFIELD_BOARDS` says how many there are of each level and difficulty.
#[test]
fn the_checker_agrees_on_boards_of_every_level_and_difficulty() {
    let boards = std::env::var("MINEFIELD_BOARDS").map_or(25, |count| count.parse().unwrap());
    for (level, difficulty) in
        Level::ALL.into_iter().flat_map(|it| Difficulty::ALL.map(|d| (it, d)))
    {
        let layouts =
            (0..boards).map(|seed| generate(level.spec(Opening), difficulty, seed).bitmap());
        assert_eq!(BTreeSet::from_iter(layouts).len() as u64, boards, "each board is new");
    }
}

#[test]
fn the_checker_agrees_on_ordinary_boards_with_any_start() {
    let mut met = BTreeSet::new();
    for seed in 0..1500 {
        let spec = [spec(5, 5, 5), spec(9, 9, 12), spec(12, 12, 26), spec(3, 20, 9)][seed % 4];
        let start = spec.size().pos_at(seed / 4 % spec.size().cells());
        let layout = Layout::random(spec, start, Seed::from(seed as u64));
        let grade = graded::grade(&layout, start);
        assert_eq!(grade.map(|it| it.to_string()), check(&layout, start), "seed {seed}");
        met.insert(grade);
    }
    assert!(met.len() >= 4, "only {met:?} were met");
}

#[test]
fn the_checker_knows_a_drawn_board_of_each_kind() {
    let grade = |rows: &[&str]| check(&Layout::from_rows(rows).unwrap(), Pos::new(0, 0));
    assert_eq!(grade(&["....", "....", "..*."]).as_deref(), Some("easy"));
    assert_eq!(grade(&["...", "...", "*.*"]).as_deref(), Some("medium"));
    assert_eq!(grade(&LAST_MINE).as_deref(), Some("hard"));
    assert_eq!(grade(&["..*", "..."]), None);
}

#[test]
fn the_smallest_boards_that_are_accepted_can_be_made_at_both_ends_of_their_density() {
    for difficulty in Difficulty::ALL {
        let side = i64::from(difficulty.least_side());
        for (rows, cols) in [(side, side), (side + 1, 30)] {
            let size = Size::new(rows, cols).unwrap();
            for mines in [difficulty.least_mines(size), no_guess::most_mines(size)] {
                (0..3).for_each(|seed| drop(generate(spec(rows, cols, mines), difficulty, seed)));
            }
        }
    }
}

#[test]
fn a_size_that_cannot_have_the_difficulty_is_refused_with_what_it_needs() {
    let refusal = |spec, difficulty| {
        graded::generate(spec, Pos::new(0, 0), Seed::from(0), difficulty).unwrap_err()
    };
    let error = refusal(spec(4, 30, 20), Difficulty::Evil);
    assert_eq!(error.to_string(), "difficulty evil needs at least 8 rows and 8 cols");
    let error = refusal(spec(9, 9, 1), Difficulty::Medium);
    assert_eq!(error.to_string(), "difficulty medium needs at least 4 mines at this size, not 1");
    let too_dense = NoGuessError::TooDense { mines: 29, most: 28 };
    assert_eq!(refusal(spec(9, 9, 29), Difficulty::Easy), GradedError::NoGuess(too_dense));
    let off_board =
        graded::generate(spec(9, 9, 10), Pos::new(9, 0), Seed::from(0), Difficulty::Easy);
    assert!(matches!(off_board, Err(GradedError::NoGuess(NoGuessError::Start(_)))));
}

#[test]
fn a_seed_always_gives_the_same_board() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| generate(spec(12, 12, 25), Difficulty::Evil, seed));
    assert!(first == again && first != other);
}

#[test]
fn grading_needs_a_safe_start_and_enough_budget() {
    let layout = Layout::from_rows(&LAST_MINE).unwrap();
    assert_eq!(graded::grade_within(&layout, Pos::new(0, 0), Budget(0)), Err(Ungraded));
    assert_eq!(graded::grade(&layout, Pos::new(2, 2)), None);
    assert_eq!(graded::grade(&layout, Pos::new(9, 9)), None);
}

#[test]
fn twins_share_their_difficulty_their_bbbv_and_the_size_of_their_opening() {
    for (level, difficulty) in
        Level::ALL.into_iter().flat_map(|it| Difficulty::ALL.map(|d| (it, d)))
    {
        let (start, layouts) = graded::twins(level, Seed::from(5), 4, difficulty).unwrap();
        assert_eq!(BTreeSet::from_iter(layouts.iter().map(Layout::bitmap)).len(), 4);
        let mut openings = Vec::new();
        for layout in &layouts {
            assert_eq!(check(layout, start), Some(difficulty.to_string()), "{level:?}");
            assert_eq!(Stats::of(layout).bbbv, Stats::of(&layouts[0]).bbbv);
            assert_eq!(layout.mine_count(), level.spec(Opening).mines());
            let mut board = Board::with_layout(layout, 1);
            board.play(Move::new(Op::Reveal, start)).unwrap();
            openings.push(board.opened());
        }
        assert!(openings.iter().max().unwrap() * 10 <= openings.iter().min().unwrap() * 11);
    }
}
