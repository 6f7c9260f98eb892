//! Each webhook's queue of deliveries, which is also its list of recent ones.
//!
//! Whatever changes a queue first locks its hook's row. On SQLite every move waits behind these
//! transactions, so each takes the same few statements for any number of hooks.

use std::collections::HashMap;

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::calendar::days_after;
use minefield_protocol::{
    ClubId, Delivery, DeliveryFault, DeliveryState, Level, PlayerId, WebhookEvent, WebhookId,
    WebhookState,
};
use uuid::Uuid;

use super::database::Transaction;
use super::{FeedPage, Hook, Result, Store, from_json, from_word, to_json, webhooks, word};
use crate::base::news::News;
use crate::base::{entropy, limits};

/// News for one hook, with the time at which it happened.
pub type Addressed = (WebhookId, News, Millis);

/// A delivery that this node is to try now.
pub struct DueDelivery {
    pub hook: WebhookId,
    pub n: i64,
    pub id: Uuid,
    pub news: News,
    pub created_at: Millis,
    /// How many came before this one.
    pub tries: usize,
}

/// What is to be stored of a try.
pub struct Tried {
    /// The reply's status, or why there was none.
    pub reply: Result<u16, DeliveryFault>,
    pub arrived: bool,
    pub next_try_at: Option<Millis>,
    /// When the hook may be sent anything again.
    pub ready_at: Millis,
    pub switch_off: Option<WebhookState>,
}

/// Queues a season's champion, in the transaction that closes the season.
pub(super) async fn announce_champion(
    transaction: &mut Transaction,
    club: ClubId,
    month: &str,
    level: Level,
    (player, points): (PlayerId, u32),
    now: Millis,
) -> Result<()> {
    let news = News::Champion { club, month: month.to_owned(), level, player, points };
    let mut hooks = webhooks::hearing_of(transaction, club).await?;
    hooks.retain(|hook| hook.wants(WebhookEvent::SeasonChampion, now));
    let addressed = hooks.iter().map(|hook| (hook.id, news.clone(), now)).collect();
    Ok(queue(transaction, addressed, now).await.map(drop)?)
}

/// In the order of their ids, so that two nodes can't deadlock. SQLite has one lock for everything.
async fn lock(
    transaction: &mut Transaction,
    hooks: impl Iterator<Item = WebhookId>,
) -> sqlx::Result<()> {
    if matches!(transaction, Transaction::Sqlite(_)) {
        return Ok(());
    }
    let sql = "SELECT FROM webhooks WHERE id = ANY (ARRAY(SELECT hook FROM given))
               ORDER BY id FOR NO KEY UPDATE";
    execute_given!(transaction, "hook uuid", hooks.map(|hook| [hook]), sql)
}

/// Gives the deliveries' ids. A deleted hook gets none, and one that is switched off only tests.
async fn queue(
    transaction: &mut Transaction,
    mut addressed: Vec<Addressed>,
    now: Millis,
) -> sqlx::Result<Vec<Uuid>> {
    addressed.sort_by_key(|(hook, ..)| *hook);
    let by_hook = || addressed.chunk_by(|one, next| one.0 == next.0);
    lock(transaction, by_hook().map(|own| own[0].0)).await?;
    let are_tests = |own: &[Addressed]| own.iter().all(|(_, news, _)| news.event().is_none());
    let counts = by_hook().map(|own| (own[0].0, own.len(), are_tests(own), now));
    let sql = "UPDATE webhooks
               SET last_n = last_n + added, due_at = CASE WHEN due_at < at THEN due_at ELSE at END
               FROM given WHERE id = hook AND (state = 'on' OR are_tests) RETURNING id, last_n";
    let columns = "hook uuid, added bigint, are_tests boolean, at bigint";
    let ends: Vec<(Uuid, i64)> = fetch_given!(transaction, columns, counts, sql)?;
    let ends = HashMap::<_, _>::from_iter(ends);

    let mut rows = Vec::new();
    for own in by_hook() {
        let Some(last_n) = ends.get(&own[0].0.0) else { continue };
        for (n, (hook, news, at)) in (last_n + 1 - own.len() as i64..).zip(own) {
            rows.push((hook, n, entropy::uuid(), to_json(news), at, now));
        }
    }
    let sql = "INSERT INTO deliveries (webhook, n, id, news, created_at, next_try_at)
               SELECT * FROM given";
    let columns = "hook uuid, n bigint, id uuid, news text, created_at bigint, at bigint";
    execute_given!(transaction, columns, &rows, sql)?;

    let sql = "DELETE FROM deliveries WHERE (webhook, n) IN (
                   SELECT webhook, n FROM given CROSS JOIN deliveries
                   WHERE webhook = hook AND n <= through)";
    let excess = ends.iter().map(|(hook, last_n)| (hook, last_n - limits::WAITING_DELIVERIES));
    execute_given!(transaction, "hook uuid, through bigint", excess, sql)?;
    Ok(rows.into_iter().map(|(_, _, id, ..)| id).collect())
}

pub(super) async fn switch_off(
    transaction: &mut Transaction,
    hook: WebhookId,
    why: WebhookState,
) -> sqlx::Result<()> {
    let sql = "UPDATE webhooks SET state = $2, due_at = NULL WHERE id = $1";
    execute!(transaction, sql, hook.0, word(&why))?;
    let sql = "UPDATE deliveries SET next_try_at = NULL WHERE webhook = $1";
    execute!(transaction, sql, hook.0).map(drop)
}

/// Lets go of each hook from the time given, notes when its next delivery is due, and forgets the
/// old ones that are done with.
async fn release(
    transaction: &mut Transaction,
    hooks: Vec<(WebhookId, Millis)>,
) -> sqlx::Result<()> {
    let sql = "UPDATE webhooks SET ready_at = at,
                   due_at = (SELECT min(next_try_at) FROM deliveries WHERE webhook = hook)
               FROM given WHERE id = hook";
    execute_given!(transaction, "hook uuid, at bigint", &hooks, sql)?;
    let sql = "DELETE FROM deliveries WHERE (webhook, n) IN (
                   SELECT webhook, n FROM given CROSS JOIN deliveries
                   WHERE webhook = hook AND next_try_at IS NULL
                     AND n <= (SELECT last_n FROM webhooks WHERE webhooks.id = hook) - listed)";
    let listed = hooks.iter().map(|(hook, _)| (hook, limits::LISTED_DELIVERIES));
    execute_given!(transaction, "hook uuid, listed bigint", listed, sql)
}

row! {
    struct DeliveryRow {
        id: Uuid,
        news: String,
        created_at: Millis,
        next_try_at: Option<Millis>,
        tries: i64,
        tried_at: Option<Millis>,
        status: Option<i64>,
        fault: Option<String>,
    }
}

impl DeliveryRow {
    fn read(self) -> Result<Delivery> {
        Ok(Delivery {
            id: self.id.to_string(),
            event: from_json::<News>(&self.news)?.event(),
            state: match (self.next_try_at, self.status) {
                (Some(_), _) => DeliveryState::Waiting,
                (None, Some(200..300)) => DeliveryState::Delivered,
                (None, _) => DeliveryState::Failed,
            },
            created_at_ms: self.created_at,
            tries: self.tries as u32,
            tried_at_ms: self.tried_at,
            status: self.status.map(|status| status as u16),
            fault: self.fault.as_deref().map(from_word).transpose()?,
            next_try_at_ms: self.next_try_at,
        })
    }
}

impl Store {
    /// Takes a page of the feed and queues its news, unless another node has done both.
    pub async fn queue_feed_page(
        &self,
        page: &FeedPage,
        addressed: Vec<Addressed>,
        now: Millis,
    ) -> Result<()> {
        let Some(mut transaction) = self.take_feed_page(page).await? else { return Ok(()) };
        queue(&mut transaction, addressed, now).await?;
        Ok(transaction.commit().await?)
    }

    /// Moves each hook past `day`, and queues the table for those that want it. `closed_at` is
    /// `None` for a day that nobody played.
    pub async fn queue_day_table(
        &self,
        hooks: Vec<Hook>,
        day: Date,
        closed_at: Option<Millis>,
        now: Millis,
    ) -> Result<()> {
        let (this, next) = (day.to_string(), days_after(day, 1).to_string());
        let mut transaction = self.database.begin().await?;
        lock(&mut transaction, hooks.iter().map(|hook| hook.id)).await?;
        let sql = "UPDATE webhooks SET table_day = next_day FROM given
                   WHERE id = hook AND table_day = this_day RETURNING id";
        let days = hooks.iter().map(|hook| (hook.id, &this, &next));
        let moved: Vec<(Uuid,)> =
            fetch_given!(&mut transaction, "hook uuid, this_day text, next_day text", days, sql)?;
        let table_for = |hook: &Hook| {
            let at = closed_at.filter(|&at| hook.wants(WebhookEvent::DailyTable, at))?;
            moved.contains(&(hook.id.0,)).then_some((hook.id, News::DailyTable(day), at))
        };
        queue(&mut transaction, hooks.iter().filter_map(table_for).collect(), now).await?;
        Ok(transaction.commit().await?)
    }

    /// Gives the delivery, unless the hook has been deleted.
    pub async fn queue_test(&self, hook: WebhookId, now: Millis) -> Result<Option<Delivery>> {
        let mut transaction = self.database.begin().await?;
        let id = queue(&mut transaction, vec![(hook, News::Test, now)], now).await?.pop();
        transaction.commit().await?;
        let row = |id| DeliveryRow {
            id,
            news: to_json(&News::Test),
            created_at: now,
            next_try_at: Some(now),
            tries: 0,
            tried_at: None,
            status: None,
            fault: None,
        };
        id.map(|id| row(id).read()).transpose()
    }

    pub async fn deliveries(&self, hook: WebhookId) -> Result<Vec<Delivery>> {
        let sql = "SELECT id, news, created_at, next_try_at, tries, tried_at, status, fault
                   FROM deliveries WHERE webhook = $1 ORDER BY n DESC LIMIT $2";
        let rows: Vec<DeliveryRow> =
            fetch!(self.database.reader(), sql, hook.0, limits::LISTED_DELIVERIES)?;
        rows.into_iter().map(DeliveryRow::read).collect()
    }

    /// The hooks that have something to send, each with when it may. Those that have waited longest
    /// come first, so that busy ones take turns.
    pub async fn next_webhooks(&self, most: usize) -> Result<Vec<(WebhookId, Millis)>> {
        let sql = "SELECT id, CASE WHEN due_at < ready_at THEN ready_at ELSE due_at END
                   FROM webhooks WHERE due_at IS NOT NULL ORDER BY 2 LIMIT $1";
        let rows: Vec<(Uuid, Millis)> = fetch!(self.database.reader(), sql, most as i64)?;
        Ok(rows.into_iter().map(|(id, at)| (WebhookId(id), at)).collect())
    }

    /// Takes the oldest due delivery of each hook that no other node is sending to. If this node
    /// dies, its hold on the hook runs out and the delivery is tried again.
    pub async fn claim_deliveries(
        &self,
        hooks: Vec<WebhookId>,
        now: Millis,
    ) -> Result<Vec<DueDelivery>> {
        let mut transaction = self.database.begin().await?;
        lock(&mut transaction, hooks.iter().copied()).await?;
        let sql = "UPDATE webhooks SET ready_at = held_until FROM given
                   WHERE id = hook AND ready_at <= at RETURNING id";
        let holds = hooks.iter().map(|hook| (hook, now, now + limits::DELIVERY_HOLD_MS));
        let held: Vec<(Uuid,)> =
            fetch_given!(&mut transaction, "hook uuid, at bigint, held_until bigint", holds, sql)?;
        let mut held: Vec<_> = held.into_iter().map(|(hook,)| (WebhookId(hook), now)).collect();

        let sql = "SELECT hook, n, id, news, created_at, tries FROM given CROSS JOIN deliveries
                   WHERE webhook = hook AND n = (SELECT n FROM deliveries
                       WHERE webhook = hook AND next_try_at <= at ORDER BY n LIMIT 1)";
        let due: Vec<(Uuid, i64, Uuid, String, Millis, i64)> =
            fetch_given!(&mut transaction, "hook uuid, at bigint", &held, sql)?;
        let mut claimed = Vec::new();
        for (hook, n, id, news, created_at, tries) in due {
            let (hook, news, tries) = (WebhookId(hook), from_json(&news)?, tries as usize);
            claimed.push(DueDelivery { hook, n, id, news, created_at, tries });
        }
        held.retain(|(hook, _)| claimed.iter().all(|delivery| delivery.hook != *hook));
        release(&mut transaction, held).await?;
        transaction.commit().await?;
        Ok(claimed)
    }

    /// Stores how each try went, and lets go of its hook. `None` is for a delivery that turned out
    /// to have nothing to tell.
    pub async fn finish_deliveries(
        &self,
        finished: &[(DueDelivery, Option<Tried>)],
        now: Millis,
    ) -> Result<()> {
        let (mut outcomes, mut tries, mut untold, mut releases) = (vec![], vec![], vec![], vec![]);
        let mut transaction = self.database.begin().await?;
        lock(&mut transaction, finished.iter().map(|(delivery, _)| delivery.hook)).await?;
        for &(DueDelivery { hook, n, .. }, ref tried) in finished {
            releases.push((hook, tried.as_ref().map_or(now, |tried| tried.ready_at)));
            let Some(Tried { reply, arrived, next_try_at, switch_off: why, .. }) = tried else {
                untold.push((hook, n));
                continue;
            };
            outcomes.push((hook, arrived, now));
            tries.push((hook, n, now, reply.ok(), reply.err().as_ref().map(word), next_try_at));
            if let Some(why) = why {
                switch_off(&mut transaction, hook, *why).await?;
            }
        }
        let sql = "UPDATE webhooks SET is_failing = NOT arrived,
                       succeeded_at = CASE WHEN arrived THEN at ELSE succeeded_at END
                   FROM given WHERE id = hook";
        execute_given!(&mut transaction, "hook uuid, arrived boolean, at bigint", outcomes, sql)?;
        // One that was given up meanwhile, by switching the hook off, stays so.
        let sql =
            "UPDATE deliveries SET tries = tries + 1, tried_at = at, status = reply, fault = cause,
                       next_try_at = CASE WHEN next_try_at IS NOT NULL THEN retry_at END
                   FROM given WHERE webhook = hook AND n = nth";
        let columns = "hook uuid, nth bigint, at bigint, reply bigint, cause text, retry_at bigint";
        execute_given!(&mut transaction, columns, tries, sql)?;
        let sql = "DELETE FROM deliveries WHERE (webhook, n) IN (SELECT * FROM given)";
        execute_given!(&mut transaction, "hook uuid, nth bigint", untold, sql)?;
        release(&mut transaction, releases).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn delete_deliveries_before(&self, cutoff: Millis) -> Result<()> {
        let sql = "SELECT DISTINCT webhook FROM deliveries
                   WHERE created_at < $1 AND next_try_at IS NULL";
        let hooks: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, cutoff)?;
        for (hook,) in hooks {
            let mut transaction = self.database.begin().await?;
            let sql = "DELETE FROM deliveries
                       WHERE webhook = $1 AND created_at < $2 AND next_try_at IS NULL";
            execute!(transaction, sql, hook, cutoff)?;
            transaction.commit().await?;
        }
        Ok(())
    }
}
