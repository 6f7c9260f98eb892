//! How hard a puzzle is and how strong a player is, on one Elo scale.

use minefield_engine::solver::{Pattern, Rule, Step};
use skillratings::Outcomes;
use skillratings::elo::{EloConfig, EloRating, elo};

/// A newcomer's rating, at which single numbers solve the puzzles.
pub const FIRST: i32 = 700;

/// A player's first puzzles count for more, so that an expert leaves the easy ones quickly.
const QUICK_PUZZLES: u32 = 10;
const QUICK_K: f64 = 160.0;
const USUAL_K: f64 = 40.0;

/// No puzzle is shown twice, so its rating can't be learned from answers. It comes from its proof.
pub(super) fn of_proof(steps: &[Step]) -> i32 {
    let of_step = |step: &Step| {
        let plain = match step.pattern {
            Pattern::NeedsAll => 450,
            Pattern::HasAll => 600,
            Pattern::OneOne => 850,
            Pattern::OneTwo => 1_000,
            Pattern::OneTwoOne => 1_050,
            Pattern::OneTwoTwoOne => 1_100,
            Pattern::Pair => 1_250,
            Pattern::Counting => 1_400,
            Pattern::Deep => 1_650,
        };
        plain + 120 * i32::from(step.is_reduced)
    };
    let mut arguments: Vec<&Rule> = Vec::new();
    for step in steps.iter().filter(|step| step.pattern > Pattern::HasAll) {
        if !arguments.contains(&&step.reason.rule) {
            arguments.push(&step.reason.rule);
        }
    }
    let hardest = steps.iter().map(of_step).max().unwrap_or(0);
    hardest + 25 * steps.len() as i32 + 50 * arguments.len().saturating_sub(1) as i32
}

/// What a first answer adds to the rating of a player who has answered `tried` puzzles before.
pub fn change(player: i32, tried: u32, puzzle: i32, is_solved: bool) -> i32 {
    let [own, rival] = [player, puzzle].map(|rating| EloRating { rating: rating.into() });
    let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    let k = if tried < QUICK_PUZZLES { QUICK_K } else { USUAL_K };
    let (after, _) = elo(&own, &rival, &outcome, &EloConfig { k });
    (after.rating - own.rating).round() as i32
}
