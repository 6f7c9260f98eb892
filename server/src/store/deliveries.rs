//! Each webhook's queue of deliveries, which is also its list of recent ones.
//!
//! Whatever changes a queue first updates its hook's row, and so holds that row's lock. Hooks are
//! locked in the order of their ids, so that two nodes can't deadlock.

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
    Ok(queue_all(transaction, addressed, now).await?)
}

async fn queue_all(
    transaction: &mut Transaction,
    mut addressed: Vec<Addressed>,
    now: Millis,
) -> sqlx::Result<()> {
    addressed.sort_by_key(|(hook, ..)| *hook);
    for one in &addressed {
        queue(transaction, one, now).await?;
    }
    Ok(())
}

/// Gives the delivery's id. There is none if the hook has been deleted, or switched off and this
/// is no test.
async fn queue(
    transaction: &mut Transaction,
    (hook, news, at): &Addressed,
    now: Millis,
) -> sqlx::Result<Option<Uuid>> {
    let sql = "UPDATE webhooks
               SET last_n = last_n + 1, due_at = CASE WHEN due_at < $2 THEN due_at ELSE $2 END
               WHERE id = $1 AND (state = 'on' OR $3) RETURNING last_n";
    let mut numbers: Vec<(i64,)> =
        fetch!(transaction.connection(), sql, hook.0, now, news.event().is_none())?;
    let Some((n,)) = numbers.pop() else { return Ok(None) };
    let id = entropy::uuid();
    let sql = "INSERT INTO deliveries (webhook, n, id, news, created_at, next_try_at)
               VALUES ($1, $2, $3, $4, $5, $6)";
    execute!(transaction, sql, hook.0, n, id, to_json(news), at, now)?;
    let sql = "DELETE FROM deliveries WHERE webhook = $1 AND n <= $2";
    execute!(transaction, sql, hook.0, n - limits::WAITING_DELIVERIES)?;
    Ok(Some(id))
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

/// Notes when the hook's next delivery is due, and forgets the old ones that are done with.
async fn tidy(
    transaction: &mut Transaction,
    hook: WebhookId,
    ready_at: Millis,
) -> sqlx::Result<()> {
    let sql = "UPDATE webhooks SET ready_at = $2,
                   due_at = (SELECT min(next_try_at) FROM deliveries WHERE webhook = $1)
               WHERE id = $1";
    execute!(transaction, sql, hook.0, ready_at)?;
    let sql = "DELETE FROM deliveries WHERE webhook = $1 AND next_try_at IS NULL
               AND n <= (SELECT last_n FROM webhooks WHERE webhooks.id = $1) - $2";
    execute!(transaction, sql, hook.0, limits::LISTED_DELIVERIES).map(drop)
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
        queue_all(&mut transaction, addressed, now).await?;
        Ok(transaction.commit().await?)
    }

    /// Moves each hook past `day`, and queues the table for those that want it. `closed_at` is
    /// `None` for a day that nobody played.
    pub async fn queue_day_table(
        &self,
        mut hooks: Vec<Hook>,
        day: Date,
        closed_at: Option<Millis>,
        now: Millis,
    ) -> Result<()> {
        hooks.sort_by_key(|hook| hook.id);
        let (this, next) = (day.to_string(), days_after(day, 1).to_string());
        let mut transaction = self.database.begin().await?;
        for hook in hooks {
            let sql = "UPDATE webhooks SET table_day = $3 WHERE id = $1 AND table_day = $2";
            let is_first = execute!(transaction, sql, hook.id.0, &this, &next)? == 1;
            let wanted = closed_at.filter(|&at| hook.wants(WebhookEvent::DailyTable, at));
            if let Some(at) = wanted.filter(|_| is_first) {
                queue(&mut transaction, &(hook.id, News::DailyTable(day), at), now).await?;
            }
        }
        Ok(transaction.commit().await?)
    }

    /// Gives the delivery, unless the hook has been deleted.
    pub async fn queue_test(&self, hook: WebhookId, now: Millis) -> Result<Option<Delivery>> {
        let mut transaction = self.database.begin().await?;
        let id = queue(&mut transaction, &(hook, News::Test, now), now).await?;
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
        mut hooks: Vec<WebhookId>,
        now: Millis,
    ) -> Result<Vec<DueDelivery>> {
        hooks.sort();
        let (mut transaction, mut claimed) = (self.database.begin().await?, Vec::new());
        for hook in hooks {
            let sql = "UPDATE webhooks SET ready_at = $3 WHERE id = $1 AND ready_at <= $2";
            if execute!(transaction, sql, hook.0, now, now + limits::DELIVERY_HOLD_MS)? == 0 {
                continue;
            }
            let sql = "SELECT n, id, news, created_at, tries FROM deliveries
                       WHERE webhook = $1 AND next_try_at <= $2 ORDER BY n LIMIT 1";
            let mut due: Vec<(i64, Uuid, String, Millis, i64)> =
                fetch!(transaction.connection(), sql, hook.0, now)?;
            match due.pop() {
                Some((n, id, news, created_at, tries)) => {
                    let (news, tries) = (from_json(&news)?, tries as usize);
                    claimed.push(DueDelivery { hook, n, id, news, created_at, tries });
                }
                None => tidy(&mut transaction, hook, now).await?,
            }
        }
        transaction.commit().await?;
        Ok(claimed)
    }

    /// Stores how each try went, and lets go of its hook. `None` is for a delivery that turned out
    /// to have nothing to tell.
    pub async fn finish_deliveries(
        &self,
        finished: &mut [(DueDelivery, Option<Tried>)],
        now: Millis,
    ) -> Result<()> {
        finished.sort_by_key(|(delivery, _)| delivery.hook);
        let mut transaction = self.database.begin().await?;
        for (DueDelivery { hook, n, .. }, tried) in finished.iter() {
            let sql = "UPDATE webhooks SET is_failing = coalesce(NOT $2, is_failing),
                           succeeded_at = CASE WHEN $2 THEN $3 ELSE succeeded_at END
                       WHERE id = $1";
            execute!(transaction, sql, hook.0, tried.as_ref().map(|tried| tried.arrived), now)?;
            let Some(Tried { reply, next_try_at, ready_at, switch_off: why, .. }) = tried else {
                let sql = "DELETE FROM deliveries WHERE webhook = $1 AND n = $2";
                execute!(transaction, sql, hook.0, n)?;
                tidy(&mut transaction, *hook, now).await?;
                continue;
            };
            // One that was given up meanwhile, by switching the hook off, stays so.
            let sql =
                "UPDATE deliveries SET tries = tries + 1, tried_at = $3, status = $4, fault = $5,
                           next_try_at = CASE WHEN next_try_at IS NOT NULL THEN $6 END
                       WHERE webhook = $1 AND n = $2";
            let (status, fault) = (reply.ok().map(i64::from), reply.err().as_ref().map(word));
            execute!(transaction, sql, hook.0, n, now, status, &fault, next_try_at)?;
            if let Some(why) = why {
                switch_off(&mut transaction, *hook, *why).await?;
            }
            tidy(&mut transaction, *hook, *ready_at).await?;
        }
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
