//! Reviewing whole games, in CPU time.
//!
//! `cargo bench -p minefield-engine --bench review`

use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::review::{Reviewer, Verdict};
use minefield_engine::solver::analyze;
use minefield_engine::{
    Board, FirstClick, Layout, Level, Move, Op, Pos, Random, Seed, Size, Spec, Status, View,
};

/// A won game without chords. The player takes the proven cell nearest to their last, as people
/// do, and is lucky in every guess.
fn careful_game(layout: &Layout, start: Pos) -> Vec<Pos> {
    let mut board = Board::with_layout(layout, 1);
    let (mut reveals, mut last) = (Vec::new(), start);
    loop {
        board.play(Move::new(Op::Reveal, last)).expect("the game goes on");
        reveals.push(last);
        if board.status() == Status::Won {
            return reveals;
        }
        let analysis = analyze(&board.view(), layout.mine_count()).expect("a real position");
        let cost = |pos: Pos| {
            let distance = pos.r.abs_diff(last.r).max(pos.c.abs_diff(last.c));
            (analysis.probability(pos) != Some(0.0), distance)
        };
        let is_left =
            |&pos: &Pos| !layout.is_mine(pos) && board.reveals(Move::new(Op::Reveal, pos));
        let left = layout.size().positions().filter(is_left);
        last = left.min_by_key(|&pos| cost(pos)).expect("a safe cell");
    }
}

/// Every safe cell in a random order: the hardest positions that a player can make.
fn scattered_game(layout: &Layout, random: &mut Random) -> Vec<Pos> {
    let mut safe: Vec<Pos> = layout.size().positions().filter(|&it| !layout.is_mine(it)).collect();
    let count = safe.len();
    random.sample(&mut safe, count).to_vec()
}

/// The time that the review took, the moves that it judged, and how many of them it couldn't.
fn review(layout: &Layout, reveals: &[Pos]) -> (Duration, usize, usize) {
    let began = ThreadTime::now();
    let (mut board, mut view) = (Board::with_layout(layout, 1), View::covered(layout.size()));
    let mut reviewer = Reviewer::new(layout.mine_count());
    let (mut judged, mut unknown) = (0, 0);
    for step in reveals.iter().map(|&pos| Move::new(Op::Reveal, pos)) {
        if board.reveals(step) {
            judged += 1;
            unknown += usize::from(reviewer.judge(&view, step).verdict == Verdict::Unknown);
            view.apply(&board.play(step).expect("the game goes on"));
        }
    }
    (began.elapsed(), judged, unknown)
}

fn report(name: &str, spec: Spec, games: u64, play: impl Fn(&Layout, &mut Random) -> Vec<Pos>) {
    let run = |seed| {
        let random = &mut Random::new(Seed::from(seed));
        let layout = Layout::random(spec, Pos::new(3, 3), random.seed());
        review(&layout, &play(&layout, random))
    };
    let mut runs: Vec<_> = (0..games).map(run).collect();
    runs.sort();
    let (median, worst) = (runs[runs.len() / 2].0, runs[runs.len() - 1].0);
    let judged: usize = runs.iter().map(|run| run.1).sum();
    let unknown: usize = runs.iter().map(|run| run.2).sum();
    println!(
        "{name}: {games} games, median {median:.2?}, worst {worst:.2?}; \
         {unknown} of {judged} reveals unknown"
    );
}

fn main() {
    let expert = Level::Expert.spec(FirstClick::Opening);
    let size = Size::new(100, 100).expect("a valid size");
    let largest = Spec::new(size, 2_000, FirstClick::Opening).expect("the mines fit");
    let careful = |layout: &Layout, _: &mut Random| careful_game(layout, Pos::new(3, 3));
    report("Expert, won", expert, 200, careful);
    report("Expert, scattered", expert, 10, scattered_game);
    report("100×100, won", largest, 1, careful);
    report("100×100, scattered", largest, 1, scattered_game);
}
