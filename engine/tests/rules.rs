//! Each rule of the game, on a drawn board.

use minefield_engine::Op::{Chord, Clear, Flag, Question, Reveal};
use minefield_engine::{Board, Layout, Move, MoveError, Op, Pos, Size, Status};

fn board(rows: &[&str], lives: u8) -> Board {
    Board::with_layout(&Layout::from_rows(rows).unwrap(), lives)
}

/// Plays the moves and gives the number of cells that the last one changed.
fn play(board: &mut Board, moves: &[(Op, u8, u8)]) -> usize {
    let mut changed = 0;
    for &(op, r, c) in moves {
        changed = board.play(Move::new(op, Pos::new(r, c))).unwrap().len();
    }
    changed
}

fn ended(board: &Board) -> Vec<String> {
    let mut view = board.view();
    view.apply(&board.ending());
    view.rows()
}

#[test]
fn a_flood_opens_question_marks_and_leaves_flags() {
    let mut board = board(&["....*", ".....", "....*"], 1);
    play(&mut board, &[(Flag, 0, 1), (Question, 2, 1), (Reveal, 1, 0)]);
    assert_eq!(board.view().rows(), ["0F01.", "0002.", "0001."]);
}

#[test]
fn reveal_opens_a_question_mark_but_never_a_flag() {
    let mut board = board(&["*..", "..*"], 1);
    assert_eq!(play(&mut board, &[(Flag, 0, 0), (Reveal, 0, 0)]), 0);
    play(&mut board, &[(Question, 0, 1), (Reveal, 0, 1)]);
    assert_eq!(board.view().rows(), ["F2.", "..."]);
}

#[test]
fn marks_are_set_and_never_toggled() {
    let mut board = board(&["*..", "..*"], 1);
    assert_eq!(play(&mut board, &[(Flag, 0, 0), (Flag, 0, 0)]), 0);
    assert_eq!(play(&mut board, &[(Question, 0, 0)]), 1);
    assert_eq!(play(&mut board, &[(Clear, 0, 0)]), 1);
    assert_eq!(play(&mut board, &[(Reveal, 0, 1), (Flag, 0, 1)]), 0);
    assert_eq!(board.view().rows(), [".2.", "..."]);
}

#[test]
fn chord_with_too_few_or_too_many_flags_changes_nothing() {
    let mut board = board(&["*...", "...*"], 1);
    assert_eq!(play(&mut board, &[(Reveal, 0, 1), (Chord, 0, 1)]), 0);
    assert_eq!(play(&mut board, &[(Flag, 0, 0), (Flag, 1, 0), (Chord, 0, 1)]), 0);
    assert_eq!(play(&mut board, &[(Clear, 1, 0), (Chord, 0, 1)]), 4);
    assert_eq!(board.view().rows(), ["F11.", "111."]);
}

#[test]
fn chord_on_a_covered_or_exploded_cell_changes_nothing() {
    let mut board = board(&["*...", "...."], 2);
    assert_eq!(play(&mut board, &[(Chord, 0, 3)]), 0);
    assert_eq!(play(&mut board, &[(Reveal, 0, 0), (Chord, 0, 0)]), 0);
}

#[test]
fn chord_on_a_zero_opens_a_cell_that_a_flag_kept_from_the_flood() {
    let mut board = board(&["...*", "...."], 1);
    play(&mut board, &[(Flag, 1, 0), (Reveal, 0, 0), (Clear, 1, 0), (Chord, 0, 0)]);
    assert_eq!(board.view().rows(), ["001.", "001."]);
}

#[test]
fn an_exploded_mine_counts_towards_a_chord() {
    let mut board = board(&["*...", "...*"], 2);
    play(&mut board, &[(Reveal, 0, 0), (Reveal, 0, 1), (Chord, 0, 1)]);
    assert_eq!(board.view().rows(), ["X11.", "111."]);
}

#[test]
fn a_chord_into_two_mines_costs_one_life() {
    let mut board = board(&["*.*", "...", "..."], 3);
    play(&mut board, &[(Reveal, 0, 1), (Flag, 1, 0), (Flag, 1, 2), (Chord, 0, 1)]);
    assert_eq!(board.view().rows(), ["X2X", "F2F", "..."]);
    assert_eq!(board.lives(), 2);
}

#[test]
fn losing_shows_missed_mines_and_wrong_flags_only_in_the_ending() {
    let mut board = board(&["*.*", "*.*"], 1);
    play(&mut board, &[(Flag, 0, 0), (Flag, 0, 1), (Question, 1, 0), (Reveal, 0, 2)]);
    assert_eq!(board.status(), Status::Lost);
    assert_eq!(board.view().rows(), ["FFX", "?.."]);
    assert_eq!(ended(&board), ["FWX", "*.*"]);
    assert_eq!(board.play(Move::new(Flag, Pos::new(1, 1))), Err(MoveError::Over));
}

#[test]
fn opening_every_safe_cell_wins_and_flags_the_rest() {
    let mut board = board(&["*.*", "***"], 2);
    play(&mut board, &[(Question, 0, 0), (Reveal, 1, 1), (Reveal, 0, 1)]);
    assert_eq!(board.status(), Status::Won);
    assert_eq!(ended(&board), ["F5F", "FXF"]);
}

#[test]
fn marks_may_come_before_the_mines() {
    let mut board = Board::new(Size::new(2, 3).unwrap(), 1);
    assert_eq!(play(&mut board, &[(Flag, 0, 0), (Reveal, 0, 0), (Chord, 1, 1)]), 0);
    assert_eq!(ended(&board), ["F..", "..."]);

    let first = Move::new(Reveal, Pos::new(1, 0));
    assert_eq!(board.play(first), Err(MoveError::NotLaid));
    board.lay(&Layout::from_rows(&["..*", "..."]).unwrap());
    board.play(first).unwrap();
    assert_eq!(board.view().rows(), ["F1.", "01."]);
}

#[test]
fn a_move_off_the_board_names_the_bounds() {
    let error = board(&["*..", "..."], 1).play(Move::new(Reveal, Pos::new(2, 0))).unwrap_err();
    assert_eq!(
        error.to_string(),
        "row 2, column 0 is off the board: rows run from 0 to 1 and columns from 0 to 2"
    );
}
