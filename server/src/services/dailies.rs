//! Which day it is, its boards, and how a player's attempt at one stands.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::calendar::days_after;
use minefield_game::modes::daily;
use minefield_game::modes::daily::days::{self, DailyLayout};
use minefield_game::ranking::Period;
use minefield_protocol::{Attempt, AttemptState, FailedAttempt, GameResult, Level, PlayerId};

use super::replay_access::{DailyKey, is_published};
use crate::base::limits;
use crate::store::{Day, Result, Store, StoreError};

/// The day that is open. If the host changes the time zone or the clock, a day that has begun
/// keeps its end, and one that has closed never opens again.
pub async fn today(store: &Store, now: Millis) -> Result<Day> {
    let local = store.calendar().date_at(now);
    // No two zones are further apart, so a later day can only be from a clock that was wrong.
    let mut date = match store.latest_day(days_after(local, 2)).await? {
        Some(latest) if now < latest.closes_at && !latest.is_closed => return Ok(latest),
        Some(latest) => local.max(days_after(latest.date, 1)),
        None => local,
    };
    loop {
        let day = match store.day(date).await? {
            Some(day) => day,
            None => draw_day(store, date, store.calendar().end_of(date), now).await?,
        };
        if !day.is_closed {
            return Ok(day);
        }
        date = days_after(date, 1);
    }
}

/// A day up to today, which is written now if nobody asked for it at the time.
pub async fn day(store: &Store, date: Date, now: Millis) -> Result<Day> {
    match store.day(date).await? {
        Some(day) => Ok(day),
        None => draw_day(store, date, store.calendar().end_of(date).min(now), now).await,
    }
}

async fn draw_day(store: &Store, date: Date, closes_at: Millis, now: Millis) -> Result<Day> {
    let secret = store.daily_secret().await?;
    let draw = |level| DailyLayout::draw(level, days::seed(&secret, date, level));
    let layouts: Result<Vec<_>, _> = Level::ALL.into_iter().map(draw).collect();
    let layouts = layouts.map_err(|error| StoreError::Unreadable(error.to_string()))?;
    store.insert_day(date, closes_at, &layouts, now).await
}

pub async fn attempt(
    store: &Store,
    player: PlayerId,
    day: &Day,
    level: Level,
    now: Millis,
) -> Result<Option<Attempt>> {
    let has_started = store.has_attempt_started(player, day.date, level).await?;
    if let Some((result, mut outcome)) = store.daily_result(player, day.date, level).await? {
        let board = daily::category(level).among(player.is_bot()).board(Period::Day(day.date));
        outcome.rank = store.standing_of(&board, player.0).await?.map(|own| own.rank);
        let state = match result {
            GameResult::Won => AttemptState::Cleared,
            _ => AttemptState::Failed,
        };
        return Ok(Some(Attempt { state, result: Some(outcome) }));
    }
    let state = has_started.map(|has_started| match has_started {
        true => AttemptState::Playing,
        false if now < day.closes_at && !day.is_closed => AttemptState::Waiting,
        false => AttemptState::Lapsed,
    });
    Ok(state.map(|state| Attempt { state, result: None }))
}

/// The player's failures that can now be reviewed, from the latest recent day that has any.
pub async fn to_review(
    store: &Store,
    player: PlayerId,
    today: Date,
    now: Millis,
) -> Result<Vec<FailedAttempt>> {
    let first = days_after(today, -limits::DAYS_TO_OFFER_REVIEW);
    let mut found: Vec<FailedAttempt> = Vec::new();
    for (date, level, closes_at, game) in store.failed_attempts(player, first, today).await? {
        let attempt = FailedAttempt { date: date.to_string(), level, game };
        if found.first().is_none_or(|latest| latest.date == attempt.date)
            && is_published(store, DailyKey { date, level, closes_at }, now).await?
        {
            found.push(attempt);
        }
    }
    Ok(found)
}
