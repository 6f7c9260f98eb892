//! Has the solver, which sees only the view, clear no-guess boards of mixed size and density.
//!
//! `cargo bench -p minefield-engine --bench clear -- BOARDS`

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::solver::Budget;
use minefield_engine::{FirstClick, Random, Seed, Size, Spec, Status, no_guess};

fn main() {
    let boards: u64 = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(10_000);
    let mut slowest = Duration::ZERO;
    for board in 0..boards {
        let mut random = Random::new(Seed::from(board));
        let longest = if board % 50 == 0 { 100 } else { 30 };
        let [rows, cols] = [(); 2].map(|()| 3 + random.below(longest - 2) as i64);
        let size = Size::new(rows, cols).expect("a valid size");
        let mines = random.below(no_guess::most_mines(size) + 1);
        let spec = Spec::new(size, mines as i64, FirstClick::Opening).expect("the mines fit");
        let start = size.pos_at(random.below(size.cells()));

        let began = ThreadTime::now();
        let layout = no_guess::generate(spec, start, random.seed()).expect("a board");
        slowest = slowest.max(began.elapsed());
        let status = common::play_without_guessing(&layout, start, Budget::DEFAULT).status();
        assert_eq!((status, layout.mine_count()), (Status::Won, mines), "board {board}");
    }
    println!("{boards} boards cleared without a guess; the slowest took {slowest:.2?} to generate");
}
