//! The engine beside ms_toollib, on 16×30 boards. The two sides take turns, on one thread, and are
//! timed by that thread's CPU clock.
//!
//! `cargo bench --manifest-path engine/peer/Cargo.toml`

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::solver::analyze;
use minefield_engine::{
    Board, Cell, FirstClick, Layout, Level, Move, Op, Pos, Seed, Spec, Stats, Status, View,
    no_guess,
};
use serde_json::Value;

const START: Pos = Pos::new(8, 15);
/// The peer's code for a covered cell.
const PEER_COVERED: i32 = 10;

#[derive(Default)]
struct Times(Vec<Duration>);

impl Times {
    fn record<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = ThreadTime::now();
        let result = black_box(work());
        self.0.push(began.elapsed());
        result
    }

    fn median_and_worst(mut self) -> (Duration, Duration) {
        self.0.sort();
        (self.0[self.0.len() / 2], self.0[self.0.len() - 1])
    }
}

fn report(name: &str, ours: Times, peer: Times) {
    println!("{name} ({} runs)", ours.0.len());
    let [ours, peer] = [ours, peer].map(Times::median_and_worst);
    println!("  Minefield   median {:>9.1?}, worst {:>9.1?}", ours.0, ours.1);
    println!("  ms_toollib  median {:>9.1?}, worst {:>9.1?}", peer.0, peer.1);
    println!("  ratio of medians {:.1}", peer.0.div_duration_f64(ours.0));
}

fn expert(mines: i64) -> Spec {
    let size = Level::Expert.spec(FirstClick::Opening).size();
    Spec::new(size, mines, FirstClick::Opening).expect("the mines fit")
}

/// `lay` is the peer's generator, and says whether it succeeded.
fn compare_generators(mines: i64, runs: u64, lay: impl Fn() -> bool) {
    let (mut ours, mut peer) = (Times::default(), Times::default());
    let (mut bbbv, mut failures) = (0, 0);
    for seed in (0..runs).map(Seed::from) {
        let layout = ours.record(|| no_guess::generate(expert(mines), START, seed));
        bbbv += Stats::of(&layout.expect("a board")).bbbv;
        failures += u32::from(!peer.record(&lay));
    }
    report(&format!("No-guess board, {mines} mines"), ours, peer);
    println!(
        "  our mean 3BV {:.1}; the peer failed {failures} times",
        f64::from(bbbv) / runs as f64
    );
}

/// Every position of some expert games in which 20% to 80% of the safe cells are open.
fn mid_game_positions() -> Vec<(View, usize)> {
    let spec = expert(99);
    let safe_cells = spec.size().cells() - spec.mines();
    let mut positions = Vec::new();
    for seed in (0..200).map(Seed::from) {
        let mut board = Board::with_layout(&Layout::random(spec, START, seed), 1);
        let mut cells = vec![START];
        while cells.iter().all(|&pos| board.play(Move::new(Op::Reveal, pos)).is_ok())
            && board.status() == Status::Playing
        {
            if (20..80).contains(&(100 * board.opened() / safe_cells)) {
                positions.push((board.view(), spec.mines()));
            }
            let analysis = analyze(&board.view(), spec.mines()).expect("a real position");
            cells = analysis.safe_cells().chain(analysis.best_move()).collect();
        }
    }
    positions
}

fn reference_positions(folder: &Path) -> Vec<(View, usize)> {
    let text = std::fs::read_to_string(folder.join("positions.jsonl")).expect("positions.jsonl");
    let parse = |line| {
        let record: Value = serde_json::from_str(line).ok()?;
        let rows: Vec<&str> = record["view"].as_array()?.iter().filter_map(Value::as_str).collect();
        Some((View::from_rows(&rows).ok()?, record["mines"].as_u64()? as usize))
    };
    text.lines().map(|line| parse(line).expect("a position")).collect()
}

fn compare_solvers(name: &str, positions: &[(View, usize)]) {
    let (mut ours, mut peer) = (Times::default(), Times::default());
    for (view, mines) in positions {
        let code = |cell: &Cell| match *cell {
            Cell::Open(number) => number.into(),
            _ => PEER_COVERED,
        };
        let rows = view.cells().chunks(view.size().cols().into());
        let mut board: Vec<Vec<i32>> = rows.map(|row| row.iter().map(code).collect()).collect();

        let analysis = ours.record(|| analyze(view, *mines)).expect("a real position");
        let (frontier, ..) = peer.record(|| {
            ms_toollib::mark_board(&mut board, false).expect("a real position");
            ms_toollib::cal_probability_enum(&board, *mines as f64).expect("a real position")
        });
        for ((r, c), theirs) in frontier {
            let found = analysis.probability(Pos::new(r as u8, c as u8)).expect("a probability");
            assert!((found - theirs).abs() < 1e-9, "the solvers disagree on {:?}", view.rows());
        }
    }
    report(name, ours, peer);
}

fn main() {
    let (r, c) = (START.r.into(), START.c.into());
    compare_generators(99, 2000, || ms_toollib::laymine_solvable(16, 30, 99, r, c, 1_000_000).1);
    compare_generators(170, 200, || ms_toollib::laymine_solvable_adjust(16, 30, 170, r, c).1);
    compare_solvers("Probabilities, mid-game", &mid_game_positions());
    match std::env::var_os("MINEFIELD_REFERENCE_DATA") {
        Some(folder) => {
            compare_solvers("Reference positions", &reference_positions(folder.as_ref()))
        }
        None => println!("Reference positions: not run, as MINEFIELD_REFERENCE_DATA is not set"),
    }
}
