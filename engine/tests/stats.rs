//! 3BV and its relatives, on boards small enough to count by eye.

use minefield_engine::{
    Board, Clicks, Layout, Move, Op, Pos, Stats, bbbv_after_start, bbbv_per_second, correctness,
    efficiency, estimated_time_ms, solved_bbbv, throughput,
};

fn layout(rows: &[&str]) -> Layout {
    Layout::from_rows(rows).unwrap()
}

#[test]
fn an_empty_board_is_one_opening() {
    let stats = Stats::of(&layout(&["..", ".."]));
    assert_eq!(stats, Stats { bbbv: 1, openings: 1, islands: 0, zini: 1 });
}

#[test]
fn chords_save_clicks_around_a_lone_mine() {
    // Open an edge, flag the mine, chord, then chord twice more or click what is left.
    let stats = Stats::of(&layout(&["...", ".*.", "..."]));
    assert_eq!(stats, Stats { bbbv: 8, openings: 0, islands: 1, zini: 5 });
}

#[test]
fn zeros_that_touch_at_a_corner_are_one_opening() {
    let stats = Stats::of(&layout(&["...*", "....", "....", "*..."]));
    assert_eq!((stats.bbbv, stats.openings), (1, 1));
}

#[test]
fn solved_bbbv_counts_finished_openings_and_inland_numbers() {
    let layout = layout(&["...*.", ".....", "...*."]);
    let mut board = Board::with_layout(&layout, 2);
    let mut solved_after = |op, r, c| {
        board.play(Move::new(op, Pos::new(r, c))).unwrap();
        solved_bbbv(&layout, &board.view())
    };
    assert_eq!(solved_after(Op::Reveal, 0, 2), 0, "the flood would have opened it");
    assert_eq!(solved_after(Op::Reveal, 0, 3), 0, "a mine");
    assert_eq!(solved_after(Op::Reveal, 0, 4), 1);
    assert_eq!(solved_after(Op::Flag, 0, 0), 1);
    assert_eq!(solved_after(Op::Reveal, 2, 0), 1, "the flag holds back a zero");
    assert_eq!(solved_after(Op::Clear, 0, 0), 1);
    assert_eq!(solved_after(Op::Reveal, 0, 0), 2);
}

#[test]
fn a_start_takes_away_only_the_click_that_it_saves() {
    let layout = layout(&["...*.", ".....", "...*."]);
    let left = [0, 2, 4].map(|c| bbbv_after_start(&layout, Pos::new(1, c)));
    assert_eq!(left, [4, 5, 4]);
}

#[test]
fn rates_divide_nothing_by_zero() {
    assert_eq!(bbbv_per_second(30, 12_000), Some(2.5));
    assert_eq!(bbbv_per_second(1, 0), None);
    assert_eq!(efficiency(30, 40), Some(0.75));
    assert_eq!(efficiency(0, 0), None);
    assert_eq!([correctness(30, 40), correctness(0, 0)], [Some(0.75), None]);
    assert_eq!([throughput(30, 20), throughput(0, 0)], [Some(1.5), None]);
    assert_eq!(estimated_time_ms(30, 100, 12_000), Some(40_000));
    assert_eq!(estimated_time_ms(0, 100, 12_000), None);
}

#[test]
fn a_click_is_effective_if_it_opens_cells_or_first_flags_a_mine() {
    let layout = layout(&["...*.", ".....", "...*."]);
    let (mut board, mut clicks) = (Board::with_layout(&layout, 3), Clicks::default());
    let mut effective_after = |op, r, c| {
        let step = Move::new(op, Pos::new(r, c));
        clicks.count(step, &board.play(step).unwrap());
        clicks.effective(&layout)
    };
    assert_eq!(effective_after(Op::Reveal, 0, 0), 1);
    assert_eq!(effective_after(Op::Reveal, 0, 0), 1, "it is open already");
    assert_eq!(effective_after(Op::Flag, 0, 3), 2);
    assert_eq!(effective_after(Op::Clear, 0, 3), 2);
    assert_eq!(effective_after(Op::Flag, 0, 3), 2, "this mine has had a flag");
    assert_eq!(effective_after(Op::Flag, 1, 3), 2, "no mine is there");
    assert_eq!(effective_after(Op::Chord, 0, 2), 2, "it has too many flags");
    assert_eq!(effective_after(Op::Chord, 2, 2), 3, "a chord counts even if it hits a mine");
    assert_eq!(effective_after(Op::Question, 0, 3), 3);
    assert_eq!(effective_after(Op::Reveal, 0, 3), 3, "a reveal of a mine doesn't");
    assert_eq!((clicks.reveals, clicks.marks, clicks.chords, clicks.total()), (3, 5, 2, 10));
}
