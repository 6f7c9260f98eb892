//! Which webhooks hear of what: a club's of its members, and the server's of whatever is public.

use std::sync::Arc;

use minefield_game::modes::{coop, daily, pairs};
use minefield_game::ranking::{self, Category, Period};
use minefield_protocol::{TournamentId, WebhookEvent};

use super::Webhooks;
use super::message::leaders;
use crate::base::data::FeedEvent;
use crate::base::limits;
use crate::base::news::{News, Win};
use crate::services::dailies;
use crate::services::replay_access::is_day_over;
use crate::store::{Addressed, FeedEntry, FeedPage, FeedResult, Hook, Result, Store};

impl Webhooks {
    pub(super) async fn announce_page(self: Arc<Self>, page: FeedPage) -> Result<()> {
        let store = &self.hub.store;
        let addressed =
            if store.has_webhooks().await? { news_in(store, &page).await? } else { Vec::new() };
        let has_news = !addressed.is_empty();
        store.queue_feed_page(&page, addressed, self.hub.clock.now()).await?;
        if has_news {
            self.queued.notify_one();
        }
        Ok(())
    }

    pub(super) async fn announce_days(self: Arc<Self>) {
        loop {
            let began = self.hub.clock.monotonic_ms();
            if let Err(error) = self.announce_closed_days().await {
                tracing::warn!(%error, "couldn't queue the day's table for webhooks");
            }
            self.hub.clock.clone().sleep_until(began + limits::DAY_TABLE_CHECK_MS).await;
        }
    }

    async fn announce_closed_days(&self) -> Result<()> {
        let (store, now) = (&self.hub.store, self.hub.clock.now());
        while let Some(date) = store.first_table_day().await? {
            if date >= dailies::today(store, now).await?.date {
                break;
            }
            let day = store.day(date).await?;
            if let Some(day) = &day
                && !is_day_over(store, day, now).await?
            {
                break;
            }
            let closed_at = day.map(|day| day.closes_at);
            let hooks = store.webhooks_at_table_day(date, limits::FEED_PAGE).await?;
            store.queue_day_table(hooks, date, closed_at, now).await?;
            self.queued.notify_one();
        }
        Ok(())
    }
}

async fn news_in(store: &Store, page: &FeedPage) -> Result<Vec<Addressed>> {
    let (results, of_server) = (store.feed_results(page).await?, store.webhooks_of(None).await?);
    let mut games = results.chunk_by(|a, b| a.position == b.position).peekable();
    let mut addressed = Vec::new();
    for &FeedEntry { position, at, event } in &page.entries {
        let (news, hooks) = match event {
            FeedEvent::Game(_) => {
                let results = games.next_if(|results| results[0].position == position);
                let Some((win, category)) = results.and_then(win_in) else { continue };
                match news_of_win(store, win, category, &of_server).await? {
                    Some(found) => found,
                    None => continue,
                }
            }
            FeedEvent::TournamentStarted(id) => {
                (News::TournamentStarted(id), following(store, id, &of_server).await?)
            }
            FeedEvent::TournamentEnded(id) => {
                (News::TournamentEnded(id), following(store, id, &of_server).await?)
            }
        };
        let wants = |hook: &&Hook| news.event().is_some_and(|event| hook.wants(event, at));
        addressed.extend(hooks.iter().filter(wants).map(|hook| (hook.id, news.clone(), at)));
    }
    Ok(addressed)
}

fn win_in(results: &[FeedResult]) -> Option<(Win, &Category)> {
    let first = results.first()?;
    let ranked = first.ranked.as_ref()?;
    let win = Win {
        game: first.game,
        players: results.iter().map(|result| result.player).collect(),
        mode: first.mode,
        level: first.level?,
        no_guess: first.no_guess,
        date: first.day,
        time_ms: first.time_ms,
        mines_hit: first.mines_hit,
        suspect: ranked.score >= ranking::SUSPECT,
    };
    Some((win, &ranked.category))
}

/// Bot accounts rank in categories of their own, so none of their wins is news.
async fn news_of_win(
    store: &Store,
    win: Win,
    category: &Category,
    of_server: &[Hook],
) -> Result<Option<(News, Vec<Hook>)>> {
    let Win { level, no_guess, .. } = win;
    let with_records = [
        ranking::solo::solo_category(level, no_guess),
        coop::team_category(level, no_guess),
        pairs::category(level),
    ];
    let is_daily = *category == daily::category(level);
    if !is_daily && (win.suspect || !with_records.contains(category)) {
        return Ok(None);
    }
    // A club's team has only members in it, so any one of them leads to the club.
    let mut hooks = [of_server, &store.webhooks_around(win.players[0]).await?].concat();
    if is_daily {
        return Ok(Some((News::DailyCleared(win), hooks)));
    }
    hooks.retain(|hook| hook.events.contains(&WebhookEvent::RecordSet));
    let mut where_best = Vec::new();
    for hooks in hooks.chunk_by(|a, b| a.club == b.club) {
        let best = leaders(store, hooks[0].club, category, Period::AllTime, 1).await?.pop();
        if best.is_some_and(|best| best.game == win.game) {
            where_best.extend_from_slice(hooks);
        }
    }
    Ok(Some((News::Record(win), where_best)))
}

/// A tournament's id opens its results and replays, so the server's hooks get only public ones.
async fn following(store: &Store, id: TournamentId, of_server: &[Hook]) -> Result<Vec<Hook>> {
    let tournament = store.tournament(id).await?;
    let is_public =
        tournament.is_some_and(|it| it.rounds.iter().all(|round| round.settings.public));
    let (mut hooks, members_only) = match store.club_of_tournament(id).await? {
        Some(club) => (store.webhooks_of(Some(club.id)).await?, club.members_only),
        None => (Vec::new(), false),
    };
    if is_public && !members_only {
        hooks.extend_from_slice(of_server);
    }
    Ok(hooks)
}
