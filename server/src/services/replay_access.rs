//! Decides whether a stored layout is still a secret from someone.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::log::stored::Mines;
use minefield_game::modes::daily;
use minefield_game::replay::{Disclosure, OpenedGame};
use minefield_game::segment::Segment;
use minefield_game::state::State;
use minefield_protocol::{ErrorCode, GameId, GameResult, Level, PlayerId, Refusal};

use crate::base::data::RoomKey;
use crate::base::limits;
use crate::store::{Day, Result, Store, StoredImport};

/// One level of one day.
#[derive(Clone, Copy)]
pub struct DailyKey {
    pub date: Date,
    pub level: Level,
    pub closes_at: Millis,
}

#[derive(Default)]
pub struct DailyAccess {
    /// Whether the daily's layout is no secret from the viewer.
    pub knows_layout: bool,
    pub closed_at: Option<Millis>,
}

/// The only way to read a finished game for someone. It refuses with `not_found`, or with
/// `not_allowed` while the layout is a secret from `caller`.
pub async fn open_game(
    store: &Store,
    id: GameId,
    caller: Option<PlayerId>,
    now: Millis,
) -> Result<Result<OpenedGame, Refusal>> {
    let Some((room, segment, ended_at)) = store.finished_game(id).await? else {
        return open_import(store, id).await;
    };
    if is_in_play(store, room, &segment, caller, now).await? {
        let message = "its room is playing this layout again: come back when that game is over";
        return Ok(Err(Refusal::new(ErrorCode::NotAllowed, message)));
    }
    let disclosure = match daily_of(&segment) {
        Some(daily) => disclosure(store, daily, caller, now).await?,
        None => Some(Disclosure::Public),
    };
    let Some(disclosure) = disclosure else {
        let message = "until this daily has closed, only those who have cleared it may see it";
        return Ok(Err(Refusal::new(ErrorCode::NotAllowed, message)));
    };
    let names = store.names(segment.players()).await?;
    let pointer = store.pointer_path(id).await?;
    Ok(Ok(OpenedGame { segment, ended_at, names, disclosure, pointer, source: None }))
}

/// Its layout came from outside. It is never compared with a secret one, as the outcome would tell
/// whether a guess at that was right.
async fn open_import(store: &Store, id: GameId) -> Result<Result<OpenedGame, Refusal>> {
    let Some(StoredImport { source, segment, pointer, imported_at }) =
        store.imported_game(id).await?
    else {
        return Ok(Err(no_game()));
    };
    let names = store.names(segment.players()).await?;
    let (disclosure, source) = (Disclosure::Public, Some(source));
    Ok(Ok(OpenedGame { segment, ended_at: imported_at, names, disclosure, pointer, source }))
}

pub fn no_game() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "no finished game has this id")
}

/// The default, unless `room` is an attempt at a daily.
pub async fn daily_access(
    store: &Store,
    room: RoomKey,
    viewer: Option<PlayerId>,
    now: Millis,
) -> Result<DailyAccess> {
    let Some((date, level, closes_at)) = store.attempt_in(room).await? else {
        return Ok(DailyAccess::default());
    };
    Ok(DailyAccess {
        knows_layout: disclosure(store, DailyKey { date, level, closes_at }, viewer, now)
            .await?
            .is_some(),
        closed_at: store.has_closed(date, now).await?.then_some(closes_at),
    })
}

/// Whether the day has closed and its last attempt at this level has ended.
pub async fn is_published(store: &Store, key: DailyKey, now: Millis) -> Result<bool> {
    if !store.has_closed(key.date, now).await? {
        return Ok(false);
    }
    // Every attempt has expired by now, even if its room has failed to say so.
    if now >= daily::game_day(key.date, key.closes_at).public_at {
        return Ok(true);
    }
    // Just after the reset, an attempt that seems unstarted may be a commit behind.
    let count_unstarted = now < key.closes_at + daily::LATE_START_MS;
    Ok(!store.has_open_attempts(key.date, key.level, count_unstarted).await?)
}

/// Whether every level is published, so that no attempt can still change the day's results.
pub async fn is_day_over(store: &Store, day: &Day, now: Millis) -> Result<bool> {
    for level in Level::ALL {
        let key = DailyKey { date: day.date, level, closes_at: day.closes_at };
        if !is_published(store, key, now).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn disclosure(
    store: &Store,
    daily: DailyKey,
    caller: Option<PlayerId>,
    now: Millis,
) -> Result<Option<Disclosure>> {
    if is_published(store, daily, now).await? {
        return Ok(Some(Disclosure::Public));
    }
    let Some(caller) = caller else { return Ok(None) };
    let own = store.daily_result(caller, daily.date, daily.level).await?;
    Ok(matches!(own, Some((GameResult::Won, _))).then_some(Disclosure::CallerOnly))
}

/// A daily room's rules never change, so its segment opens with them.
fn daily_of(segment: &Segment) -> Option<DailyKey> {
    let rules = segment.open().ok()?.setup.rules;
    let day = rules.day()?;
    Some(DailyKey { date: day.date, level: rules.level()?, closes_at: day.closes_at })
}

/// A room with a given layout plays it again in every rematch, so its earlier games are answers.
/// In co-op nobody gains by them, so there those who had sat in the room may still look.
async fn is_in_play(
    store: &Store,
    room: RoomKey,
    segment: &Segment,
    caller: Option<PlayerId>,
    now: Millis,
) -> Result<bool> {
    // Nobody else can join a challenger, who has seen the end of this game already.
    let start = segment.at_start().ok().filter(|(state, ..)| state.setup.challenge.is_none());
    let given = start.and_then(|(state, ..)| given_mines(&state));
    if given.is_none() {
        return Ok(false);
    }
    let log = store.current_log(room).await?;
    let Ok((state, ..)) = log.at_start() else { return Ok(false) };

    let has_seen_it = caller.is_some_and(|player| segment.players().contains(&player));
    let is_abandoned = log.entries.last().is_some_and(|last| now - last.at > limits::REMATCH_MS);
    let is_coop = state.running().is_some_and(|game| game.takes_latecomers());
    Ok(given_mines(&state) == given && !(is_coop && (has_seen_it || is_abandoned)))
}

fn given_mines(state: &State) -> Option<Mines> {
    state.setup.rules.given_mines().cloned()
}
