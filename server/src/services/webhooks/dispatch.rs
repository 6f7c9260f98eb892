//! Sending the deliveries that are due, and deciding when each is tried again.

use std::collections::HashMap;
use std::sync::Arc;

use minefield_game::Millis;
use minefield_game::calendar::timestamp;
use minefield_protocol::{DeliveryFault, WebhookFormat, WebhookId, WebhookState};
use serde_json::{Value, json};
use tokio::task::{AbortHandle, JoinError, JoinSet};
use url::Url;

use super::Webhooks;
use super::chat::Chat;
use super::message::Message;
use super::transport::{Post, Reply};
use crate::base::limits;
use crate::store::{DueDelivery, Hook, Result, StoreError, Tried};

/// A delivery and its try, of which there was none if it had nothing to tell.
type Finished = (DueDelivery, Option<Tried>);

/// The tries that this node is making.
#[derive(Default)]
struct Sending {
    tasks: JoinSet<Result<Finished>>,
    /// The hooks that they are for. If the clock jumps, the hold on one can run out in mid-try.
    hooks: HashMap<WebhookId, AbortHandle>,
    ended: Vec<Result<Result<Finished>, JoinError>>,
}

impl Sending {
    /// A try that failed in the database is left out. It is made again when its hold runs out.
    fn take_finished(&mut self) -> Vec<Finished> {
        self.hooks.retain(|_, task| !task.is_finished());
        self.ended.extend(std::iter::from_fn(|| self.tasks.try_join_next()));
        let ended = self.ended.drain(..).flatten();
        let finished: Vec<_> = ended.filter_map(|it| it.inspect_err(warn).ok()).collect();
        for (delivery, _) in &finished {
            self.hooks.remove(&delivery.hook);
        }
        finished
    }
}

fn warn(error: &StoreError) {
    tracing::warn!(%error, "couldn't send to webhooks");
}

impl Webhooks {
    /// All of a node's sending shares this loop's commits, so that it can't crowd out the games'.
    pub(super) async fn dispatch(self: Arc<Self>) {
        let (clock, mut sending) = (&self.hub.clock, Sending::default());
        loop {
            let (began, now) = (clock.monotonic_ms(), clock.now());
            let next_at = self.turn(&mut sending, now).await.inspect_err(warn);
            let wait = next_at.ok().flatten().map_or(Millis::MAX, |at| at - now);
            tokio::time::sleep(limits::DISPATCH_PACE).await;
            tokio::select! {
                Some(one) = sending.tasks.join_next() => sending.ended.push(one),
                () = self.queued.notified() => {}
                () = clock.clone().sleep_until(began + wait.min(limits::FEED_POLL_MS)) => {}
            }
        }
    }

    /// Stores the tries that have ended, and begins those that are due. Gives when the next is.
    async fn turn(self: &Arc<Self>, sending: &mut Sending, now: Millis) -> Result<Option<Millis>> {
        let (store, finished) = (&self.hub.store, sending.take_finished());
        if !finished.is_empty() {
            store.finish_deliveries(&finished, now).await?;
        }
        let mut next = store.next_webhooks(limits::DELIVERIES_AT_ONCE).await?;
        next.retain(|(hook, _)| !sending.hooks.contains_key(hook));
        next.truncate(limits::DELIVERIES_AT_ONCE - sending.tasks.len());
        let (due, later) = next.split_at(next.partition_point(|&(_, at)| at <= now));
        if !due.is_empty() {
            let hooks = due.iter().map(|&(hook, _)| hook).collect();
            for delivery in store.claim_deliveries(hooks, now).await? {
                let hook = delivery.hook;
                sending.hooks.insert(hook, sending.tasks.spawn(self.clone().send(delivery)));
            }
        }
        Ok(later.first().map(|&(_, at)| at))
    }

    async fn send(self: Arc<Self>, delivery: DueDelivery) -> Result<Finished> {
        let (store, clock) = (&self.hub.store, &self.hub.clock);
        let Some(hook) = store.webhook(delivery.hook).await? else { return Ok((delivery, None)) };
        let Some(message) = Message::of(store, &delivery.news, hook.club).await? else {
            return Ok((delivery, None));
        };
        let post = Post {
            url: url_of(&hook)?,
            id: delivery.id.to_string(),
            body: self.body(&hook, &delivery, &message).to_string(),
            signing_key: &hook.signing_key,
            now: clock.now(),
        };
        let tried = judge(&hook, &delivery, self.transport.post(post).await, clock.now());
        if let Some(why) = tried.switch_off {
            tracing::info!(webhook = %hook.id, ?why, "switching a webhook off");
        }
        Ok((delivery, Some(tried)))
    }

    fn body(&self, hook: &Hook, delivery: &DueDelivery, message: &Message) -> Value {
        let link =
            self.public_url.as_ref().map(|site| format!("{site}{}", message.page(hook.club)));
        let (language, is_for_club) = (hook.language, hook.club.is_some());
        let chat = Chat { message, language, is_for_club, link: link.as_deref() };
        match hook.format {
            WebhookFormat::Discord => chat.discord(),
            WebhookFormat::Slack => chat.slack(),
            WebhookFormat::Json => json!({
                "type": delivery.news.event().map_or(json!("test"), |event| json!(event)),
                "timestamp": timestamp(delivery.created_at),
                "club": hook.club,
                "url": link,
                "data": message,
            }),
        }
    }
}

fn url_of(hook: &Hook) -> Result<Url> {
    let mut url =
        Url::parse(&hook.url).map_err(|error| StoreError::Unreadable(error.to_string()))?;
    // Otherwise Discord answers before it has saved the message, and so reports no failure.
    let is_discord = hook.format == WebhookFormat::Discord && url.path().starts_with("/api/");
    if is_discord && url.query_pairs().all(|(name, _)| name != "wait") {
        url.query_pairs_mut().append_pair("wait", "true");
    }
    Ok(url)
}

/// What follows from a try, for the delivery and for its hook.
fn judge(
    hook: &Hook,
    delivery: &DueDelivery,
    reply: Result<Reply, DeliveryFault>,
    now: Millis,
) -> Tried {
    let status = reply.map(|reply| reply.status);
    let arrived = matches!(status, Ok(200..300));
    // Discord restricts a server that keeps posting to a deleted webhook.
    let is_gone = status == Ok(410) || (status == Ok(404) && hook.format != WebhookFormat::Json);
    // Whoever sends a test is waiting for its outcome, and can send another.
    let is_test = delivery.news.event().is_none();
    let retry_ms = limits::RETRIES_MS.get(delivery.tries).filter(|_| !arrived && !is_test);
    let is_given_up = !arrived && !is_test && retry_ms.is_none();

    let pace_ms = match hook.format {
        WebhookFormat::Discord => limits::DISCORD_PACE_MS,
        WebhookFormat::Slack => limits::SLACK_PACE_MS,
        WebhookFormat::Json if arrived => 0,
        WebhookFormat::Json => limits::FAILING_PACE_MS,
    };
    let rest_ms = pace_ms.max(reply.map_or(0, |reply| reply.rest_ms));
    let switch_off = match is_gone {
        true => Some(WebhookState::Gone),
        // A receiver that has taken other news since is only refusing this one.
        false => (is_given_up && hook.succeeded_at <= delivery.created_at)
            .then_some(WebhookState::KeptFailing),
    };
    let next_try_at = retry_ms.map(|&ms| now + ms.max(rest_ms));
    Tried { reply: status, arrived, next_try_at, ready_at: now + rest_ms, switch_off }
}
