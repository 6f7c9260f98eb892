//! A room's evening: its latest games, back to the last long break.

use std::cmp::Reverse;

use minefield_protocol::{Evening, EveningWinner, GameResult, PastGame};

use crate::Millis;

/// Longer than any break within an evening, and shorter than a night.
const BREAK_MS: Millis = 6 * 3_600_000;

/// `games` were played to their end, and are the latest first.
pub fn of(games: &[PastGame]) -> Option<Evening> {
    let tonight = games.chunk_by(|a, b| a.ended_at_ms - b.ended_at_ms < BREAK_MS).next()?;
    let count = |result| tonight.iter().filter(|game| game.result == result).count() as u32;
    let is_contest = |game: &&PastGame| game.result == GameResult::Ended;
    let together = games.iter().filter(|game| !is_contest(game));

    let mut winners: Vec<EveningWinner> = Vec::new();
    for player in tonight.iter().filter(is_contest).flat_map(|game| &game.winners) {
        match winners.iter_mut().find(|winner| winner.player.id == player.id) {
            Some(winner) => winner.wins += 1,
            None => {
                let contests = games.iter().filter(is_contest);
                let streak = contests.take_while(|game| game.winners.contains(player)).count();
                winners.push(EveningWinner {
                    player: player.clone(),
                    wins: 1,
                    streak: streak as u32,
                });
            }
        }
    }
    winners.sort_by_key(|winner| Reverse(winner.wins));
    Some(Evening {
        until_ms: tonight[0].ended_at_ms,
        games: tonight.len() as u32,
        wins: count(GameResult::Won),
        losses: count(GameResult::Lost),
        streak: together.take_while(|game| game.result == GameResult::Won).count() as u32,
        winners,
    })
}
