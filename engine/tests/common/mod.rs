//! What the tests of the solver and of the generator share.

use minefield_engine::solver::{Budget, analyze_within};
use minefield_engine::{Board, Layout, Move, Op, Pos, Status};

pub fn reveal(board: &mut Board, pos: Pos) {
    if board.status() == Status::Playing {
        board.play(Move::new(Op::Reveal, pos)).unwrap();
    }
}

/// Opens `start`, and then every cell that the solver proves safe from the view alone.
pub fn play_without_guessing(layout: &Layout, start: Pos, budget: Budget) -> Board {
    let mut board = Board::with_layout(layout, 1);
    let mut safe = vec![start];
    while !safe.is_empty() {
        safe.into_iter().for_each(|pos| reveal(&mut board, pos));
        let analysis = analyze_within(&board.view(), layout.mine_count(), budget).unwrap();
        safe = analysis.safe_cells().filter(|_| board.status() == Status::Playing).collect();
    }
    board
}
