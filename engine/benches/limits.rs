//! The slowest calls that the engine accepts, in CPU time.
//!
//! `cargo bench -p minefield-engine --bench limits`

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::FirstClick::Opening;
use minefield_engine::solver::analyze;
use minefield_engine::{
    Board, Cell, Change, Layout, Level, Move, Op, Pos, Random, Seed, Size, Spec, Stats, Status,
    View, no_guess,
};

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = ThreadTime::now();
    black_box(work());
    began.elapsed()
}

fn report(name: &str, times: impl Iterator<Item = Duration>) {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    let (runs, median, worst) = (times.len(), times[times.len() / 2], times[times.len() - 1]);
    println!("{name:<44} {runs:>6} runs, median {median:>9.2?}, worst {worst:>9.2?}");
}

fn spec(size: Size, mines: usize) -> Spec {
    Spec::new(size, mines as i64, Opening).expect("the mines fit")
}

fn time_generate(size: Size, mines: usize, random: &mut Random) -> Duration {
    let start = size.pos_at(random.below(size.cells()));
    time(|| no_guess::generate(spec(size, mines), start, random.seed()).expect("a board"))
}

/// Times each analysis, with its best move, over a whole game with many lives.
fn report_game(layout: &Layout) {
    let mut board = Board::with_layout(layout, u8::MAX);
    let (mut times, mut incomplete) = (Vec::new(), 0);
    while board.status() == Status::Playing {
        let mut cells = Vec::new();
        times.push(time(|| {
            let analysis = analyze(&board.view(), layout.mine_count()).expect("a real position");
            incomplete += u32::from(!analysis.is_complete());
            cells.extend(analysis.safe_cells().chain(analysis.best_move()));
        }));
        for pos in cells {
            if board.status() == Status::Playing {
                board.play(Move::new(Op::Reveal, pos)).expect("the game goes on");
            }
        }
    }
    let mines = layout.mine_count();
    report(&format!("Moves 100×100, {mines} mines, {incomplete} incomplete"), times.into_iter());
}

fn main() {
    let random = &mut Random::new(Seed::from(0));
    for (rows, cols) in [(9, 9), (16, 30), (3, 100), (100, 3), (50, 50), (100, 100)] {
        let size = Size::new(rows, cols).expect("a valid size");
        let most = no_guess::most_mines(size);
        let name = format!("No-guess {rows}×{cols}");
        let times = (1..=40).map(|step| time_generate(size, most * step / 40, random));
        report(&format!("{name}, up to {most} mines"), times);
        let times = (0..200).map(|_| time_generate(size, most, random));
        report(&format!("{name}, {most} mines"), times);
    }
    for level in Level::ALL {
        let twins = |seed| no_guess::twins(level, seed, no_guess::MOST_TWINS).expect("twins");
        report(&format!("100 twins, {level:?}"), (0..20).map(|_| time(|| twins(random.seed()))));
    }

    let largest = Size::new(100, 100).expect("a valid size");
    let lay = |mines, seed| Layout::random(spec(largest, mines), Pos::new(0, 0), seed);
    let layouts: Vec<Layout> = (0..40).map(|step| lay(step * 100, random.seed())).collect();
    report("Statistics 100×100", layouts.iter().map(|layout| time(|| Stats::of(layout))));
    let times = layouts.iter().map(|layout| {
        let mut view = View::covered(largest);
        let shown_percent = 5 + random.below(40);
        for pos in largest.positions().filter(|&pos| !layout.is_mine(pos)) {
            if random.below(100) < shown_percent {
                view.apply(&[Change { pos, cell: Cell::Open(layout.number(pos)) }]);
            }
        }
        time(|| analyze(&view, layout.mine_count()).expect("a real position"))
    });
    report("Analysis 100×100, scattered numbers", times);
    [2000, 3000].into_iter().for_each(|mines| report_game(&lay(mines, random.seed())));
}
