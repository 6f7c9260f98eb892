//! How many expert games the solver wins, from a safe first click in a corner.
//!
//! `cargo bench -p minefield-engine --bench play -- GAMES`

use cpu_time::ThreadTime;
use minefield_engine::solver::analyze;
use minefield_engine::{Board, FirstClick, Layout, Level, Move, Op, Pos, Seed, Spec, Status};

fn is_won(spec: Spec, seed: Seed) -> bool {
    let corner = Pos::new(0, 0);
    let mut board = Board::with_layout(&Layout::random(spec, corner, seed), 1);
    let mut cells = vec![corner];
    loop {
        for pos in cells {
            board.play(Move::new(Op::Reveal, pos)).expect("the game goes on");
            if board.status() != Status::Playing {
                return board.status() == Status::Won;
            }
        }
        let analysis = analyze(&board.view(), spec.mines()).expect("a real position");
        cells = analysis.safe_cells().collect();
        if cells.is_empty() {
            cells.push(analysis.best_move().expect("a safe cell is covered"));
        }
    }
}

fn main() {
    let games: u32 = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(200_000);
    let spec = Level::Expert.spec(FirstClick::Safe);
    let began = ThreadTime::now();
    let wins = (0..games).filter(|&game| is_won(spec, Seed::from(u64::from(game)))).count();
    let rate = wins as f64 / f64::from(games);
    let margin = 1.96 * (rate * (1.0 - rate) / f64::from(games)).sqrt();
    println!(
        "{wins} of {games} games won: {:.2}% ± {:.2} (95% interval), {:.2?} a game",
        100.0 * rate,
        100.0 * margin,
        began.elapsed() / games,
    );
}
