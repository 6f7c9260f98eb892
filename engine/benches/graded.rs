//! How long graded boards take to make, in CPU time. It fails if an Expert median misses its target.
//!
//! `cargo bench -p minefield-engine --bench graded`, with `-- limits` for twins and extreme sizes

use std::process::ExitCode;
use std::time::Duration;

use cpu_time::ThreadTime;
use minefield_engine::FirstClick::Opening;
use minefield_engine::graded::{self, Difficulty};
use minefield_engine::{Level, Random, Seed, Size, Spec, no_guess};

/// Prints the times of `runs` calls that each say whether they found a board, and gives the median.
fn report(name: &str, runs: usize, mut find: impl FnMut() -> bool) -> Duration {
    let mut failures = 0;
    let time = |_| {
        let began = ThreadTime::now();
        failures += u32::from(!find());
        began.elapsed()
    };
    let mut times: Vec<Duration> = (0..runs).map(time).collect();
    times.sort();
    let (median, worst) = (times[runs / 2], times[runs - 1]);
    println!(
        "{name:<36} {runs:>4} runs, median {median:>9.2?}, worst {worst:>9.2?}, {failures} failed"
    );
    median
}

fn report_boards(spec: Spec, difficulty: Difficulty, runs: usize, random: &mut Random) -> Duration {
    let size = spec.size();
    let name = format!("{}×{}, {} mines, {difficulty}", size.rows(), size.cols(), spec.mines());
    report(&name, runs, || {
        let start = size.pos_at(random.below(size.cells()));
        graded::generate(spec, start, random.seed(), difficulty).is_ok()
    })
}

fn report_limits(difficulty: Difficulty, random: &mut Random) {
    for level in Level::ALL {
        report(&format!("100 twins, {level:?}, {difficulty}"), 3, || {
            graded::twins(level, random.seed(), no_guess::MOST_TWINS, difficulty).is_ok()
        });
    }
    let least = i64::from(difficulty.least_side()).max(3);
    for (rows, cols) in [(least, least), (least, 100), (16, 30), (50, 50), (100, 100)] {
        let size = Size::new(rows, cols).expect("a valid size");
        let (fewest, most) = (difficulty.least_mines(size), no_guess::most_mines(size));
        for mines in [fewest, fewest.midpoint(most), most] {
            let spec = Spec::new(size, mines as i64, Opening).expect("the mines fit");
            report_boards(spec, difficulty, if size.cells() > 1000 { 3 } else { 11 }, random);
        }
    }
}

fn main() -> ExitCode {
    let random = &mut Random::new(Seed::from(0));
    let mut status = ExitCode::SUCCESS;
    for difficulty in Difficulty::ALL {
        for level in Level::ALL {
            let median = report_boards(level.spec(Opening), difficulty, 201, random);
            let target =
                Duration::from_millis(if difficulty == Difficulty::Evil { 300 } else { 20 });
            if level == Level::Expert && median >= target {
                println!("That misses the target of {target:?}.");
                status = ExitCode::FAILURE;
            }
        }
    }
    if std::env::args().any(|argument| argument == "limits") {
        Difficulty::ALL.into_iter().for_each(|difficulty| report_limits(difficulty, random));
    }
    status
}
