//! How runs rank: by stages and then by time, among teams of one size.

use crate::Millis;
use crate::ranking::{Category, SUSPECT, Score};

/// A score is this much lower for each stage, which no time makes up for.
const A_STAGE: Score = 10_000_000_000;
/// More stages than any ladder will have.
const MOST_STAGES: Score = 1_000;
const UNTIMED: Millis = A_STAGE - 1;

/// As with solo rankings, `/by-` marks a category whose scores aren't plain times.
const SUFFIX: &str = "/by-stages";

pub fn category(players: usize) -> Category {
    Category(format!("run/{players}{SUFFIX}"))
}

/// Whether it is one of those, for people or for bot accounts.
pub fn is_run(category: &Category) -> bool {
    category.0.ends_with(SUFFIX)
}

/// `ms` is `None` for a run that was paused.
pub fn score(stages: u8, ms: Option<Millis>) -> Score {
    (MOST_STAGES - Score::from(stages)) * A_STAGE + ms.map_or(UNTIMED, |ms| ms.clamp(0, UNTIMED))
}

/// The stages and the time that a score stands for.
pub fn figures(score: Score) -> (u8, Option<Millis>) {
    let score = score % SUSPECT;
    ((MOST_STAGES - score / A_STAGE) as u8, Some(score % A_STAGE).filter(|&ms| ms < UNTIMED))
}
