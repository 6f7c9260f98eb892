//! Laying mines: uniform, repeatable, and right at the extremes.

use minefield_engine::FirstClick::{Opening, Safe};
use minefield_engine::{
    Board, Layout, LayoutError, Level, Move, Op, Pos, Random, Seed, Size, Spec, Status,
};

fn size(rows: i64, cols: i64) -> Size {
    Size::new(rows, cols).unwrap()
}

#[test]
fn a_seed_gives_the_same_draws_and_layout_in_every_version() {
    let mut random = Random::new(Seed::from(1));
    assert_eq!([10, 480, 10_000, 1].map(|bound| random.below(bound)), [6, 183, 9290, 0]);

    let layout = Layout::random(Level::Beginner.spec(Opening), Pos::new(4, 4), Seed::from(1));
    let mines: Vec<_> = layout.mines().map(|mine| layout.size().index(mine)).collect();
    assert_eq!(mines, [23, 28, 33, 54, 67, 71, 74, 75, 76, 78]);
}

#[test]
fn every_layout_is_equally_likely() {
    // Two mines in the five unprotected cells make ten layouts.
    let spec = Spec::new(size(2, 3), 2, Safe).unwrap();
    let mut counts = std::collections::HashMap::<Vec<Pos>, f64>::new();
    for seed in 0..20_000 {
        let layout = Layout::random(spec, Pos::new(0, 1), Seed::from(seed));
        *counts.entry(layout.mines().collect()).or_default() += 1.0;
    }
    assert_eq!(counts.len(), 10);
    let chi_squared: f64 = counts.values().map(|count| (count - 2000.0).powi(2) / 2000.0).sum();
    assert!(chi_squared < 27.9, "{chi_squared} is past the 0.1% point for 9 degrees of freedom");
}

#[test]
fn the_fullest_and_emptiest_boards_are_won_in_one_click() {
    for (rows, cols, mines, first_click) in [
        (2, 2, 0, Opening),
        (2, 2, 3, Safe),
        (100, 100, 0, Opening),
        (100, 100, 9991, Opening),
        (100, 100, 9999, Safe),
    ] {
        let spec = Spec::new(size(rows, cols), mines, first_click).unwrap();
        let start = Pos::new(1, 1);
        let mut board = Board::with_layout(&Layout::random(spec, start, Seed::from(7)), 1);
        board.play(Move::new(Op::Reveal, start)).unwrap();
        assert_eq!(board.status(), Status::Won, "{spec:?}");
    }
}

#[test]
fn mines_that_do_not_fit_are_refused_with_the_most_that_do() {
    let refusal = |mines, first_click| Spec::new(size(9, 9), mines, first_click).unwrap_err();
    assert_eq!(
        refusal(73, Opening).to_string(),
        "73 mines don't fit around an opening: at most 72 do, or 80 with first_click \"safe\""
    );
    assert!(refusal(81, Safe).to_string().contains("at most 80"));
    assert!(refusal(-1, Safe).to_string().contains("not -1"));
    assert!(Size::new(1, 9).is_err() && Size::new(9, 101).is_err());
}

#[test]
fn a_given_layout_is_checked() {
    let twice = [Pos::new(0, 1), Pos::new(0, 1)];
    assert_eq!(Layout::new(size(2, 2), twice), Err(LayoutError::Repeated(twice[0])));
    assert!(matches!(Layout::new(size(2, 2), [Pos::new(0, 2)]), Err(LayoutError::Grid(_))));
    assert_eq!(Layout::from_rows(&["**", "**"]), Err(LayoutError::NoSafeCell));
}
