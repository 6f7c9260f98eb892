//! Webhooks. `announce` turns what has happened into stored deliveries, and `dispatch` sends those,
//! so no game waits for a receiver and a restart loses nothing.

mod announce;
mod chat;
mod dispatch;
mod message;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use minefield_protocol::{
    ClubId, Delivery, ErrorCode, NewWebhook, Refusal, ServerRole, Webhook, WebhookChange,
    WebhookEvent, WebhookId, WebhookList, WebhookRequest, WebhookState,
};
use tokio::sync::Notify;
use url::Url;

use self::transport::Transport;
use super::{clubs, dailies, feed};
use crate::base::access::RouteRule;
use crate::base::club_rules::ClubRule;
use crate::base::destinations::Destinations;
use crate::base::public_url::PublicUrl;
use crate::base::{entropy, limits};
use crate::runtime::hub::Hub;
use crate::store::{Act, FeedReader, Hook, Result, SignIn};

pub struct Webhooks {
    hub: Arc<Hub>,
    transport: Transport,
    public_url: Option<PublicUrl>,
    /// This process has queued something.
    queued: Notify,
}

impl Webhooks {
    pub fn start(
        hub: &Arc<Hub>,
        allowed: Destinations,
        wait: Duration,
        public_url: Option<PublicUrl>,
    ) -> Arc<Self> {
        let transport = Transport::new(allowed, wait);
        let this =
            Arc::new(Self { hub: hub.clone(), transport, public_url, queued: Notify::new() });
        let reader = this.clone();
        feed::follow(hub, FeedReader::Webhooks, move |_, page| reader.clone().announce_page(page));
        hub.spawn_background(this.clone().announce_days());
        hub.spawn_background(this.clone().dispatch());
        this
    }

    /// A club's, or with `None` the server's.
    pub async fn list(&self, club: Option<ClubId>) -> Result<WebhookList> {
        let webhooks = self.hub.store.webhooks_of(club).await?.iter().map(shown).collect();
        Ok(WebhookList { webhooks, most: most_of(club), has_links: self.public_url.is_some() })
    }

    pub async fn add(
        &self,
        club: Option<ClubId>,
        request: WebhookRequest,
        act: &Act,
    ) -> Result<Result<NewWebhook, Refusal>> {
        let hook = match self.checked(club, request, act).await {
            Ok(hook) => hook,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let (store, most) = (&self.hub.store, most_of(club));
        if !store.add_webhook(&hook, dailies::today(store, act.at).await?.date, most, act).await? {
            let message = format!("there can be at most {most} webhooks here: delete one first");
            return Ok(Err(Refusal::new(ErrorCode::NotAllowed, message).with_most(most as usize)));
        }
        let secret = format!("whsec_{}", BASE64_STANDARD.encode(&hook.signing_key));
        Ok(Ok(NewWebhook { webhook: shown(&hook), secret }))
    }

    async fn checked(
        &self,
        club: Option<ClubId>,
        request: WebhookRequest,
        act: &Act,
    ) -> Result<Hook, Refusal> {
        let events = in_order(request.events.as_deref().unwrap_or(&WebhookEvent::ALL))?;
        let url = parse_url(&request.url)?;
        if self.transport.is_private(&url).await {
            let message = "that address isn't public: whoever runs the server can allow it with \
                           --webhook-allow";
            return Err(Refusal::new(ErrorCode::PrivateAddress, message));
        }
        Ok(Hook {
            id: WebhookId(entropy::uuid()),
            club,
            url: url.into(),
            signing_key: entropy::seed().0.to_vec(),
            format: request.format.unwrap_or_default(),
            language: request.language.unwrap_or_default(),
            events,
            state: WebhookState::On,
            created_at: act.at,
            succeeded_at: 0,
            is_failing: false,
        })
    }

    /// The hook, if it is the server's and the caller is an admin, or a club's that they help to run.
    pub async fn managed(&self, id: WebhookId, caller: &SignIn) -> Result<Result<Hook, Refusal>> {
        let store = &self.hub.store;
        let Some(hook) = store.webhook(id).await? else { return Ok(Err(no_such_webhook())) };
        let allowed = match hook.club {
            Some(club) => {
                let player = Some(caller.player.id);
                clubs::require(store, club, player, ClubRule::Deputies).await?.map(drop)
            }
            None if caller.role == ServerRole::Admin => Ok(()),
            None => Err(RouteRule::Admins.refusal()),
        };
        Ok(allowed.map(|()| hook))
    }

    pub async fn change(
        &self,
        hook: &Hook,
        mut change: WebhookChange,
        act: &Act,
    ) -> Result<Result<Webhook, Refusal>> {
        match change.events.as_deref().map(in_order).transpose() {
            Ok(events) => change.events = events,
            Err(refusal) => return Ok(Err(refusal)),
        }
        self.hub.store.change_webhook(hook, &change, act).await?;
        Ok(self.hub.store.webhook(hook.id).await?.as_ref().map(shown).ok_or_else(no_such_webhook))
    }

    pub async fn test(&self, hook: &Hook) -> Result<Result<Delivery, Refusal>> {
        let delivery = self.hub.store.queue_test(hook.id, self.hub.clock.now()).await?;
        self.queued.notify_one();
        Ok(delivery.ok_or_else(no_such_webhook))
    }
}

fn no_such_webhook() -> Refusal {
    Refusal::new(ErrorCode::NotFound, "no webhook has this id")
}

fn most_of(club: Option<ClubId>) -> u32 {
    club.map_or(limits::SERVER_WEBHOOKS, |_| limits::CLUB_WEBHOOKS)
}

/// Each of them once.
fn in_order(events: &[WebhookEvent]) -> Result<Vec<WebhookEvent>, Refusal> {
    if events.is_empty() {
        return Err(Refusal::new(ErrorCode::BadMessage, "events needs at least one event"));
    }
    Ok(WebhookEvent::ALL.into_iter().filter(|event| events.contains(event)).collect())
}

/// No refusal quotes the text, which may be a secret.
fn parse_url(text: &str) -> Result<Url, Refusal> {
    let bad = |cause: &str| Err(Refusal::new(ErrorCode::BadUrl, format!("url {cause}")));
    // The parser would drop or encode these, and so join two pasted URLs into one.
    if text.trim().contains(char::is_whitespace) {
        return bad("must be one address, with no space or line break in it");
    }
    match Url::parse(text.trim()) {
        Ok(url) if url.as_str().len() > limits::WEBHOOK_URL_BYTES => {
            bad(&format!("has at most {} bytes", limits::WEBHOOK_URL_BYTES))
        }
        Ok(url) if matches!(url.scheme(), "http" | "https") => Ok(url),
        Ok(_) | Err(url::ParseError::RelativeUrlWithoutBase) => {
            bad("must begin with https:// or http://")
        }
        Err(cause) => bad(&format!("can't be read: {cause}")),
    }
}

fn shown(hook: &Hook) -> Webhook {
    Webhook {
        id: hook.id,
        address: Url::parse(&hook.url).map(|url| abridged(&url)).unwrap_or_default(),
        format: hook.format,
        language: hook.language,
        events: hook.events.clone(),
        state: hook.state,
        failing: hook.is_failing,
        created_at_ms: hook.created_at,
    }
}

/// The origin, and the end of a path that is long enough to spare it.
fn abridged(url: &Url) -> String {
    let (origin, path) = (url.origin().ascii_serialization(), url.path());
    let end = if path.len() >= 32 { path.get(path.len() - 4..) } else { None };
    format!("{origin}/…{}", end.unwrap_or_default())
}
