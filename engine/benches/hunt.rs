//! How often each strength of bot beats the one below it, on the hunt's default board.
//!
//! `cargo bench -p minefield-engine --bench hunt -- GAMES`

#[path = "../tests/common/duel.rs"]
mod duel;

use cpu_time::ThreadTime;
use minefield_engine::Level;
use minefield_engine::hunt::bot::Skill;

type Duel = fn(Level, [Skill; 2], u64) -> bool;

fn main() {
    let games: u32 = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(1_000);
    let paces: [(&str, Duel); 2] = [("turns", duel::wins_in_turns), ("live", duel::wins_live)];
    for (pace, wins) in paces {
        for pair in Skill::ALL.windows(2) {
            let (weaker, stronger, began) = (pair[0], pair[1], ThreadTime::now());
            let is_won = |&seed: &u32| wins(Level::Intermediate, [stronger, weaker], seed.into());
            let rate = (0..games).filter(is_won).count() as f64 / f64::from(games);
            let margin = 1.96 * (rate * (1.0 - rate) / f64::from(games)).sqrt();
            println!(
                "{pace}: {stronger:?} beats {weaker:?} in {:.1}% ± {:.1} of {games}, {:.2?} a game",
                100.0 * rate,
                100.0 * margin,
                began.elapsed() / games,
            );
        }
    }
}
