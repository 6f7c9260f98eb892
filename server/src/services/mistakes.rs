//! "Your mistakes": puzzles from a player's own games.
//!
//! Games are searched when the player asks, so those who never do cost nothing.

use std::cmp::Reverse;
use std::time::Instant;

use minefield_game::Millis;
use minefield_game::puzzles::Question;
use minefield_game::replay::{Oversight, Replay, choose_seat};
use minefield_protocol::{
    ErrorCode, GameId, Mistake, NextMistake, PlayerId, Puzzle, PuzzleAnswer, PuzzleId,
    PuzzleResult, Refusal,
};

use super::replay_access;
use crate::base::{entropy, limits};
use crate::store::{GameFilter, GameMark, Result, SearchedGame, Store};

/// Searches some more of the player's latest games, and gives the mistake whose turn it is.
pub async fn next(store: &Store, player: PlayerId, now: Millis) -> Result<NextMistake> {
    let has_more_games = search(store, player, now).await?;
    let mut queue = store.mistakes(player).await?;
    queue.retain(|mistake| !mistake.is_solved);
    let (mut unsolved, mut puzzle) = (queue.len() as u32, None);
    let began = Instant::now();
    for mistake in queue {
        match question_of(store, player, &mistake, now).await? {
            Ok(question) => {
                puzzle = Some(Puzzle { game: Some(mistake.game), ..question.puzzle(mistake.id) });
            }
            Err(refusal) if is_secret(&refusal) => {}
            Err(_) => {
                store.forget_mistake(player, mistake.id).await?;
                unsolved -= 1;
            }
        }
        if puzzle.is_some() || began.elapsed() > limits::SEARCH_TIME {
            break;
        }
    }
    Ok(NextMistake { puzzle, unsolved, has_more_games })
}

pub async fn answer(
    store: &Store,
    player: PlayerId,
    mistake: &Mistake,
    answer: &PuzzleAnswer,
    now: Millis,
) -> Result<Result<PuzzleResult, Refusal>> {
    let question = question_of(store, player, mistake, now).await?;
    let judged = question.and_then(|question| question.judge(answer));
    if let Ok(result) = &judged {
        store.answer_mistake(player, mistake.id, result.is_solved).await?;
    }
    Ok(judged)
}

/// Whether it stopped early, with games left that another search would get to.
async fn search(store: &Store, player: PlayerId, now: Millis) -> Result<bool> {
    let latest = latest_games(store, player).await?;
    let known = store.searched_games(player).await?;
    let mut fresh = latest.iter().filter(|(_, game)| !known.contains(game));
    let (began, mut searched) = (Instant::now(), Vec::new());
    for &(ended_at, game) in fresh.by_ref() {
        let found = match replay_of(store, player, game, now).await? {
            Ok(replay) => Some(replay.oversights_of(player)),
            // It is searched once it is public.
            Err(refusal) if is_secret(&refusal) => None,
            Err(_) => Some(Vec::new()),
        };
        let mistake = |Oversight { step, pattern, .. }| Mistake {
            id: PuzzleId(entropy::uuid()),
            game,
            step,
            pattern,
            is_solved: false,
        };
        searched.extend(found.map(|found| SearchedGame {
            game,
            ended_at,
            mistakes: found.into_iter().map(mistake).collect(),
        }));
        if searched.len() == limits::GAMES_A_SEARCH || began.elapsed() > limits::SEARCH_TIME {
            break;
        }
    }
    let Some(&(oldest, _)) = latest.last().filter(|_| !searched.is_empty()) else {
        return Ok(false);
    };
    store.save_search(player, &searched, oldest).await?;
    Ok(fresh.next().is_some())
}

/// Those that they played and those that they imported, the latest first.
async fn latest_games(store: &Store, player: PlayerId) -> Result<Vec<(Millis, GameId)>> {
    let own = GameFilter { with_private: true, ..GameFilter::default() };
    let played = store.games_of(player, own, GameMark::NEWEST, limits::SEARCHED_GAMES).await?;
    let imported = store.imports_of(player, GameMark::NEWEST, limits::SEARCHED_GAMES).await?;
    let mut games: Vec<_> = played.iter().map(|it| (it.ended_at_ms, it.game)).collect();
    games.extend(imported.iter().map(|it| (it.imported_at_ms, it.game)));
    games.sort_by_key(|&(ended_at, _)| Reverse(ended_at));
    games.truncate(limits::SEARCHED_GAMES as usize);
    Ok(games)
}

async fn question_of(
    store: &Store,
    player: PlayerId,
    mistake: &Mistake,
    now: Millis,
) -> Result<Result<Question, Refusal>> {
    let gone = || Refusal::new(ErrorCode::NotFound, "this move no longer makes a puzzle");
    let replay = replay_of(store, player, mistake.game, now).await?;
    Ok(replay.and_then(|replay| Ok(replay.oversight_at(mistake.step).ok_or_else(gone)?.question)))
}

/// The player's board. It is opened as for a stranger, so a layout that is a secret from anyone
/// gives no puzzle.
async fn replay_of(
    store: &Store,
    player: PlayerId,
    game: GameId,
    now: Millis,
) -> Result<Result<Replay, Refusal>> {
    let opened = replay_access::open_game(store, game, None, now).await?;
    Ok(opened.and_then(|game| Replay::new(&game, choose_seat(&game.segment, None, Some(player))?)))
}

fn is_secret(refusal: &Refusal) -> bool {
    refusal.code == ErrorCode::NotAllowed
}
