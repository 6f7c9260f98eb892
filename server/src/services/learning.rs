//! A player's progress, and giving and judging their puzzles.
//!
//! All but [`progress`] run the solver, and belong in the analysis lane.

use minefield_game::Millis;
use minefield_game::puzzles::{Question, rating, stream};
use minefield_protocol::{
    ErrorCode, Learning, Pattern, PlayerId, Puzzle, PuzzleAnswer, PuzzleId, PuzzleResult, Refusal,
};

use super::mistakes;
use crate::base::entropy;
use crate::store::{PuzzlePlayer, Result, Store, StoreError};

pub async fn progress(store: &Store, player: PlayerId) -> Result<Learning> {
    let mut lessons = store.finished_lessons(player).await?;
    lessons.sort_unstable();
    let mut patterns = store.pattern_tallies(player).await?;
    patterns.sort_unstable_by_key(|tally| tally.pattern);
    let rating = store.puzzle_player(player).await?.map_or(rating::FIRST, |it| it.rating);
    Ok(Learning { lessons, rating, patterns, mistakes: store.mistakes(player).await? })
}

/// The puzzle that they have yet to answer, if it suits `pattern`, so that a reload loses nothing.
/// Otherwise a new one.
pub async fn next_puzzle(
    store: &Store,
    player: PlayerId,
    pattern: Option<Pattern>,
) -> Result<Result<Puzzle, Refusal>> {
    let rating = match store.puzzle_player(player).await? {
        Some(last) if !last.is_answered && pattern.is_none_or(|it| it == last.pattern) => {
            return Ok(Ok(last.puzzle));
        }
        last => last.map_or(rating::FIRST, |last| last.rating),
    };
    let Some(found) = stream::find(entropy::seed(), rating, pattern) else {
        let message = "no such puzzle was found within the work limit: try again";
        return Ok(Err(Refusal::new(ErrorCode::Unavailable, message)));
    };
    let id = PuzzleId(entropy::uuid());
    let puzzle = Puzzle { rating: Some(found.rating), ..found.question.puzzle(id) };
    store.give_puzzle(player, &puzzle, found.pattern).await?;
    Ok(Ok(puzzle))
}

/// `id` is the player's last rated puzzle, or one of their mistakes.
pub async fn answer(
    store: &Store,
    player: PlayerId,
    id: PuzzleId,
    answer: &PuzzleAnswer,
    now: Millis,
) -> Result<Result<PuzzleResult, Refusal>> {
    if let Some(given) = store.puzzle_player(player).await?.filter(|it| it.puzzle.id == id) {
        return answer_rated(store, player, &given, answer).await;
    }
    match store.mistakes(player).await?.iter().find(|mistake| mistake.id == id) {
        Some(mistake) => mistakes::answer(store, player, mistake, answer, now).await,
        None => {
            let message = "you have no puzzle with this id: a newer one may have taken its place";
            Ok(Err(Refusal::new(ErrorCode::NotFound, message)))
        }
    }
}

async fn answer_rated(
    store: &Store,
    player: PlayerId,
    given: &PuzzlePlayer,
    answer: &PuzzleAnswer,
) -> Result<Result<PuzzleResult, Refusal>> {
    let (Some(question), Some(hardness)) = (Question::of(&given.puzzle), given.puzzle.rating)
    else {
        return Err(StoreError::Unreadable("a puzzle has no solution or no rating".into()));
    };
    let result = match question.judge(answer) {
        Ok(result) => result,
        refusal => return Ok(refusal),
    };
    let change = rating::change(given.rating, given.tried, hardness, result.is_solved);
    let is_first = store.rate_answer(player, given, result.is_solved, change).await?;
    Ok(Ok(PuzzleResult { rating_change: is_first.then_some(change), ..result }))
}
