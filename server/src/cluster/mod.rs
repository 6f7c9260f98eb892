//! Many nodes as one server. `docs/scaling.md` tells how it works and how to run it.
//!
//! Postgres decides who owns a room ([`lease`]). A node that holds sockets for a room that it
//! doesn't own runs a [`relay`] in the room's place, which speaks over NATS to the [`gateway`]
//! beside the real room. Whatever goes wrong between the two, the sockets are closed and resume.

mod gateway;
mod lease;
mod nats;
mod relay;
mod remote;
mod wire;

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};

use self::gateway::Gateway;
use self::lease::{Lease, Term};
pub use self::nats::NatsConfig;
use self::relay::Relay;
pub use self::remote::RemoteSocket;
use crate::limits;
use crate::room::hub::Hub;
use crate::room::live::{Input, News};
use crate::room::task;
use crate::store::{Claim, RoomAddress, Store, StoreError};

/// How soon to ask again for a room whose owner doesn't answer.
const RETRY: Duration = Duration::from_millis(200);

pub struct Cluster {
    nats: async_nats::Client,
    lease: Lease,
}

impl Cluster {
    pub async fn join(config: &NatsConfig, store: &Store) -> anyhow::Result<Self> {
        let nats = config.connect().await?;
        Ok(Self {
            nats,
            lease: Lease::take(store.leases()).await.context("can't join the cluster")?,
        })
    }

    /// Frees all this node's rooms at once. Call it when they have stopped.
    pub async fn leave(&self) {
        // The rooms' farewells to their relays may still be in the client's buffer.
        let (_flushed, ()) =
            tokio::join!(tokio::time::timeout(RETRY, self.nats.flush()), self.lease.give_up());
    }

    /// Runs the room here if no other node has it, and otherwise relays to the one that has.
    pub async fn run_room(
        &self,
        hub: &Hub,
        address: &RoomAddress,
        inbox: &mut mpsc::Receiver<Input>,
        to_inbox: mpsc::WeakSender<Input>,
    ) -> anyhow::Result<()> {
        // Joins wait in the inbox meanwhile, so a failover costs a client one reconnect.
        let give_up_at = Instant::now() + limits::OWNER_WAIT;
        while !hub.stopping.is_cancelled() {
            let term = self.lease.term().context("this node has lost its lease")?;
            match hub.store.claim_room(address.key, Some(term.node), hub.clock.now()).await {
                Ok(claim) => {
                    let owning = async {
                        let gateway =
                            Gateway::open(&self.nats, term.node, address.key, to_inbox).await?;
                        gateway.beside(hub, task::run(hub, address, claim, inbox)).await
                    };
                    let outcome = term.guard(owning).await;
                    // Else its sockets would wait here, unserved, for as long as the release takes.
                    inbox.close();
                    release(hub, claim, &term).await;
                    return outcome;
                }
                Err(StoreError::OwnedBy(owner)) => {
                    match Relay::open(&self.nats, owner, address.key).await {
                        Ok(relay) => return relay.run(hub, address, inbox).await,
                        Err(error) if Instant::now() > give_up_at => {
                            bail!("its owner doesn't answer: {error}")
                        }
                        Err(_) => sleep(RETRY).await,
                    }
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// Tells the other nodes' rooms. A node that misses it catches up when it next loads a room.
    pub async fn announce(&self, news: &News) {
        let publishing = self.nats.publish(wire::NEWS, wire::encode(news));
        if !matches!(tokio::time::timeout(RETRY, publishing).await, Ok(Ok(()))) {
            tracing::warn!("couldn't tell the other nodes of a change to a player");
        }
    }

    pub async fn hear_news(&self, hub: &Hub) -> anyhow::Result<()> {
        let mut messages = self.nats.subscribe(wire::NEWS).await?;
        while let Some(message) = messages.next().await {
            if let Ok(news) = serde_json::from_slice::<News>(&message.payload) {
                hub.tell_rooms(&news).await;
            }
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), &'static str> {
        match self.nats.connection_state() {
            async_nats::connection::State::Connected if self.lease.term().is_some() => Ok(()),
            async_nats::connection::State::Connected => Err("this node has lost its lease"),
            _ => Err("this node can't reach NATS"),
        }
    }
}

/// While this node lives, nobody else can have a room until it lets go, so it keeps trying. A node
/// that is stopping lets go of all its rooms together.
async fn release(hub: &Hub, claim: Claim, term: &Term) {
    while term.is_live()
        && !hub.stopping.is_cancelled()
        && hub.store.release_room(claim).await.is_err()
    {
        sleep(RETRY).await;
    }
}
