//! One signed POST, to an address that has passed the check.

use std::error::Error;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use minefield_game::Millis;
use minefield_protocol::DeliveryFault;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::{CONTENT_TYPE, HeaderMap};
use reqwest::{Client, redirect};
use sha2::Sha256;
use tokio::sync::{OnceCell, Semaphore, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use url::{Host, Url};

use crate::base::destinations::Destinations;
use crate::base::limits;

pub struct Transport {
    resolver: Resolver,
    wait: Duration,
    /// Making it reads the system's certificates, which a server with no webhook never needs.
    client: OnceCell<Client>,
}

pub struct Post<'a> {
    pub url: Url,
    pub id: String,
    pub body: String,
    pub signing_key: &'a [u8],
    pub now: Millis,
}

/// All that is kept of a reply. Its body is never read.
#[derive(Clone, Copy)]
pub struct Reply {
    pub status: u16,
    /// How long the receiver asked to be left alone.
    pub rest_ms: Millis,
}

impl Transport {
    pub fn new(allowed: Destinations, wait: Duration) -> Self {
        let lookups = Arc::new(Semaphore::new(limits::WEBHOOK_LOOKUPS));
        Self { resolver: Resolver { allowed, lookups }, wait, client: OnceCell::new() }
    }

    /// For telling whoever adds a webhook at once. A name can lead elsewhere later, so `post` checks
    /// again, and one that leads nowhere just now passes.
    pub async fn is_private(&self, url: &Url) -> bool {
        let Some(name) = url.domain() else { return self.is_private_number(url) };
        let found = timeout(limits::LOOKUP_WAIT, self.resolver.clone().find(name.to_owned())).await;
        matches!(found, Ok(Err(Refused(DeliveryFault::PrivateAddress))))
    }

    /// An address that is written as a number never reaches the resolver.
    fn is_private_number(&self, url: &Url) -> bool {
        let ip: IpAddr = match url.host() {
            Some(Host::Ipv4(ip)) => ip.into(),
            Some(Host::Ipv6(ip)) => ip.into(),
            _ => return false,
        };
        !self.resolver.allowed.include(ip)
    }

    /// The client's errors hold the URL, so none leaves here.
    pub async fn post(&self, post: Post<'_>) -> Result<Reply, DeliveryFault> {
        let Post { url, id, body, signing_key, now } = post;
        if self.is_private_number(&url) {
            return Err(DeliveryFault::PrivateAddress);
        }
        let client = self.client.get_or_try_init(|| self.new_client()).await.map_err(|error| {
            tracing::error!(%error, "can't make the HTTP client for webhooks");
            DeliveryFault::NoConnection
        })?;
        let seconds = now / 1_000;
        let request = (client.post(url).header(CONTENT_TYPE, "application/json"))
            .header("webhook-signature", signature(signing_key, &format!("{id}.{seconds}.{body}")))
            .header("webhook-timestamp", seconds)
            .header("webhook-id", id);
        let reply = request.body(body).send().await.map_err(|error| fault_of(&error))?;
        Ok(Reply { status: reply.status().as_u16(), rest_ms: rest_asked_for(reply.headers()) })
    }

    async fn new_client(&self) -> anyhow::Result<Client> {
        let builder = Client::builder()
            .dns_resolver(Arc::new(self.resolver.clone()))
            // A proxy or a redirect would lead to an address that nothing has checked.
            .no_proxy()
            .redirect(redirect::Policy::none())
            .timeout(self.wait)
            .pool_max_idle_per_host(0)
            .user_agent(concat!("Minefield/", env!("CARGO_PKG_VERSION")));
        Ok(spawn_blocking(|| builder.build()).await??)
    }
}

/// The client connects only to what this gives it, so a name can't change between check and use.
#[derive(Clone)]
struct Resolver {
    allowed: Destinations,
    lookups: Arc<Semaphore>,
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
struct Refused(DeliveryFault);

impl Resolver {
    async fn find(self, name: String) -> Result<Vec<SocketAddr>, Refused> {
        // Anyone can name a host whose lookup takes long, and none can be cancelled. So each gets
        // a thread, and not one of the runtime's few, which saving a finished game needs.
        let (turn, (sender, answer)) = (self.lookups.acquire_owned().await, oneshot::channel());
        let look_up = move || {
            drop(sender.send((name, 0).to_socket_addrs().ok()));
            drop(turn);
        };
        // If no thread can be had, the sender is dropped, and that is a failed lookup.
        drop(std::thread::Builder::new().name("lookup".to_owned()).spawn(look_up));
        let found = answer.await.ok().flatten();
        let found = found.ok_or(Refused(DeliveryFault::UnknownHost))?;
        let allowed: Vec<_> = found.filter(|address| self.allowed.include(address.ip())).collect();
        if allowed.is_empty() { Err(Refused(DeliveryFault::PrivateAddress)) } else { Ok(allowed) }
    }
}

impl Resolve for Resolver {
    fn resolve(&self, name: Name) -> Resolving {
        let finding = self.clone().find(name.as_str().to_owned());
        Box::pin(async { Ok(Box::new(finding.await?.into_iter()) as Addrs) })
    }
}

fn fault_of(error: &reqwest::Error) -> DeliveryFault {
    let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
    match causes.find_map(|cause| cause.downcast_ref()) {
        Some(&Refused(fault)) => fault,
        None if error.is_timeout() => DeliveryFault::TimedOut,
        None => DeliveryFault::NoConnection,
    }
}

/// As the Standard Webhooks specification has it.
fn signature(key: &[u8], signed: &str) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(key).expect("HMAC takes a key of any length");
    format!("v1,{}", BASE64_STANDARD.encode(mac.chain_update(signed).finalize().into_bytes()))
}

/// By `Retry-After`, or by Discord's word that the next request would be one too many.
fn rest_asked_for(headers: &HeaderMap) -> Millis {
    let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
    let is_spent = number("x-ratelimit-remaining") == Some(0.0);
    let seconds = number("retry-after").or(number("x-ratelimit-reset-after").filter(|_| is_spent));
    ((seconds.unwrap_or(0.0) * 1_000.0).ceil() as Millis).clamp(0, limits::LONGEST_REST_MS)
}
