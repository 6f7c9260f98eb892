//! What a finished game added to one player's records, for its result to celebrate.
//!
//! It is read from what the game's own transaction wrote, so it is ready when `over` arrives, and
//! follows bans and removed results with no work of its own.

use minefield_game::modes::daily::days;
use minefield_game::policies::run;
use minefield_game::ranking::{self, LeaderboardId, Period, Score};
use minefield_protocol::{
    Achievements, GameId, GameResult, Measure, Mode, NewBest, NewStreak, PlayerId, RankBy, Span,
    StreakOf,
};
use uuid::Uuid;

use super::profiles::dates_of;
use crate::base::limits;
use crate::store::{GameFilter, GameMark, OwnResult, Result, Store};

/// Empty for a game in which the player has no result.
pub async fn of_game(store: &Store, game: GameId, player: PlayerId) -> Result<Achievements> {
    let Some(own) = store.own_result(game, player).await? else {
        return Ok(Achievements::default());
    };
    let mut bests = ranked_bests(store, &own).await?;
    bests.extend(fastest_clear(store, &own).await?);
    bests.extend(highest_rating(store, &own).await?);
    let streak = match (own.result, own.mode) {
        (GameResult::Won, Mode::Coop) if own.players == 1 => {
            let (solo_bests, streak) = solo_records(store, &own).await?;
            bests.extend(solo_bests);
            streak
        }
        (GameResult::Won, Mode::Daily) => streak_of_days(store, &own).await?,
        (GameResult::Won, _) if own.players > 1 => Some(streak_in_company(store, &own).await?),
        _ => None,
    };
    let as_team = own.entrant != player.0;
    Ok(Achievements { bests, as_team, streak: streak.filter(|streak| streak.length > 1) })
}

/// A suspect time is no record, and neither is it one to beat.
fn is_trusted(score: &Score) -> bool {
    *score < ranking::SUSPECT
}

/// A best that has no leaderboard, if `value` is lower than all the others.
fn lowest(by: Measure, value: i64, others: Option<i64>) -> Option<NewBest> {
    others.is_none_or(|others| value < others).then(|| NewBest {
        by,
        span: Span::AllTime,
        value: value as f64,
        previous: others.map(|others| others as f64),
        place: None,
    })
}

async fn ranked_bests(store: &Store, own: &OwnResult) -> Result<Vec<NewBest>> {
    let (Some(category), Some(score)) = (&own.category, own.score.filter(is_trusted)) else {
        return Ok(Vec::new());
    };
    let (by, figure): (_, fn(Score) -> f64) = match run::score::is_run(category) {
        true => (Measure::Stages, |score| run::score::figures(score).0.into()),
        false => (Measure::Time, |ms| ms as f64),
    };
    let mut bests = Vec::new();
    if own.mode == Mode::Daily {
        let others = store.other_best_daily(own).await?.filter(is_trusted);
        bests.extend(lowest(Measure::Time, score, others));
    }
    for (span, period) in [
        (Span::AllTime, Period::AllTime),
        (Span::Week, Period::Week(own.day)),
        (Span::Day, Period::Day(own.day)),
    ] {
        let found = store.improvement(&category.board(period), own).await?;
        bests.extend(found.map(|found| NewBest {
            by,
            span,
            value: figure(found.score),
            previous: found.previous.filter(is_trusted).map(figure),
            place: Some(found.place),
        }));
    }
    if let Some(moves) = own.moves {
        bests.extend(lowest(Measure::Moves, moves, store.other_fewest_moves(own).await?));
    }
    Ok(bests)
}

/// The bests of a solo win other than its time, and the streak that it is part of.
async fn solo_records(store: &Store, own: &OwnResult) -> Result<(Vec<NewBest>, Option<NewStreak>)> {
    let Some(outcome) = store.solo_outcome(own.game, own.player).await? else {
        return Ok((Vec::new(), None));
    };
    let mut bests = Vec::new();
    for record in outcome.records {
        let board = ranking::solo::board(outcome.kind, record.by, Period::AllTime, own.player);
        let Some(found) = store.improvement(&board, own).await? else { continue };
        let by = match record.by {
            RankBy::Time => continue,
            RankBy::NoFlag => Measure::NoFlag,
            RankBy::BbbvPerS => Measure::BbbvPerS,
            RankBy::Efficiency => Measure::Efficiency,
            RankBy::Streak => Measure::Streak,
            RankBy::Mastery => Measure::Mastery,
        };
        let (value, previous, place) = (record.value, record.previous, Some(found.place));
        bests.push(NewBest { by, span: Span::AllTime, value, previous, place });
    }
    let is_longest = bests.iter().any(|best| best.by == Measure::Streak);
    Ok((bests, Some(NewStreak { of: StreakOf::Wins, length: outcome.streak, is_longest })))
}

async fn fastest_clear(store: &Store, own: &OwnResult) -> Result<Option<NewBest>> {
    let Some(ms) = own.clear_ms.filter(|_| own.level.is_some()) else { return Ok(None) };
    Ok(lowest(Measure::Time, ms, store.other_fastest_clear(own).await?))
}

async fn highest_rating(store: &Store, own: &OwnResult) -> Result<Option<NewBest>> {
    let Some(rating) = own.rating else { return Ok(None) };
    let previous = store.other_highest_rating(own).await?;
    if previous.is_some_and(|previous| previous >= rating) {
        return Ok(None);
    }
    let board = LeaderboardId::ratings().among(own.player.is_bot());
    Ok(Some(NewBest {
        by: Measure::Rating,
        span: Span::AllTime,
        value: rating as f64,
        previous: previous.map(|previous| previous as f64),
        place: store.improvement(&board, own).await?.map(|found| found.place),
    }))
}

/// Only a day's first clear makes the streak longer.
async fn streak_of_days(store: &Store, own: &OwnResult) -> Result<Option<NewStreak>> {
    let cleared = store.cleared_days(own.player).await?;
    let dates = dates_of(&cleared)?;
    if dates.first() != Some(&own.day) || cleared[0].levels.len() > 1 {
        return Ok(None);
    }
    let length = days::streak(&dates, own.day).current;
    let earlier = days::streak(&dates[length as usize..], own.day).longest;
    Ok(Some(NewStreak { of: StreakOf::Days, length, is_longest: length > earlier }))
}

/// Wins in a row in this mode, up to this game. Games alone neither count nor break it.
async fn streak_in_company(store: &Store, own: &OwnResult) -> Result<NewStreak> {
    let filter = GameFilter { with_private: true, mode: Some(own.mode), ..GameFilter::default() };
    let from_this = GameMark { ended_at: own.ended_at, game: Uuid::max() };
    let games = store.games_of(own.player, filter, from_this, limits::STREAK_GAMES).await?;
    let in_company = games.iter().filter(|game| game.players > 1);
    let length = in_company.take_while(|game| game.result == GameResult::Won).count() as u32;
    Ok(NewStreak { of: StreakOf::Wins, length, is_longest: false })
}
