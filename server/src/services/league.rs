//! Clubs' monthly leagues: reading a month's table, and closing the months that have ended.

use std::sync::Arc;

use minefield_game::Millis;
use minefield_game::calendar::Month;
use minefield_game::ranking::league;
use minefield_protocol::{Club, League, Level, PlayerId};

use super::{dailies, replay_access};
use crate::base::limits;
use crate::runtime::hub::Hub;
use crate::store::{Result, Season, Store};

/// A month's whole table, as one page. `month` is this month by default.
pub async fn read(
    hub: &Hub,
    club: Club,
    month: Option<Month>,
    level: Level,
    viewer: Option<PlayerId>,
) -> Result<League> {
    let store = &hub.store;
    let today = dailies::today(store, hub.clock.now()).await?.date;
    let (this_month, month) = (Month::of(today), month.unwrap_or(Month::of(today)));
    let (first_month, open_month) =
        store.league_months(club.id).await?.unwrap_or((this_month, this_month));
    let season = Season { club: club.id, month, ends_at: end_of(store, month).await? };
    let entries = store.league_table(season, level).await?;
    Ok(League {
        name: club.name,
        month: month.to_string(),
        level,
        closed: month < open_month,
        first_month: first_month.to_string(),
        this_month: this_month.to_string(),
        rule: league::RULE,
        next: None,
        total: entries.len() as u64,
        own: entries.iter().find(|entry| Some(entry.player) == viewer).cloned(),
        entries,
    })
}

/// A day that has begun keeps its end if the host changes the time zone, and so does its month.
async fn end_of(store: &Store, month: Month) -> Result<Millis> {
    let last = store.day(month.last_day()).await?;
    Ok(last.map_or_else(|| store.calendar().end_of(month.last_day()), |day| day.closes_at))
}

/// Every node runs this, and each month of each club is closed by one of them.
pub fn start(hub: &Arc<Hub>) {
    hub.spawn_background(keep_closing(hub.clone()));
}

async fn keep_closing(hub: Arc<Hub>) {
    loop {
        let began = hub.clock.monotonic_ms();
        if let Err(error) = close_ended_months(&hub.store, hub.clock.now()).await {
            tracing::warn!(%error, "couldn't close the leagues' last month");
        }
        hub.clock.clone().sleep_until(began + limits::SEASON_CHECK_MS).await;
    }
}

/// Oldest first, as a server that was stopped may have several to close.
async fn close_ended_months(store: &Store, now: Millis) -> Result<()> {
    while let Some(month) = store.earliest_open_month().await? {
        let ends_at = end_of(store, month).await?;
        if now < ends_at || has_attempts_left(store, month, now).await? {
            break;
        }
        for club in store.clubs_to_close(month).await? {
            store.close_season(Season { club, month, ends_at }).await?;
        }
    }
    Ok(())
}

/// An attempt that began just before midnight still counts for its day.
async fn has_attempts_left(store: &Store, month: Month, now: Millis) -> Result<bool> {
    let Some(day) = store.latest_day(month.last_day()).await? else { return Ok(false) };
    Ok(!replay_access::is_day_over(store, &day, now).await?)
}
