//! Many nodes as one server. `docs/scaling.md` tells how it works and how to run it.
//!
//! Postgres decides who owns a room ([`lease`]). A node that holds sockets for a room that it
//! doesn't own runs a [`relay`] in the room's place, which speaks over NATS to the [`gateway`]
//! beside the real room. Whatever goes wrong between the two, the sockets are closed and resume.

mod census;
mod gateway;
mod lease;
mod nats;
mod relay;
mod wire;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::sync::mpsc;

use self::gateway::Gateway;
use self::lease::Lease;
pub use self::lease::Term;
pub use self::nats::NatsConfig;
use self::relay::Relay;
use crate::base::data::RoomKey;
use crate::room::Input;
use crate::store::{NodeId, Store};

/// How long a stopping node waits for NATS to take its last messages.
const FLUSH_WAIT: Duration = Duration::from_millis(200);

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
        // The rooms' last messages to their relays may still be in the client's buffer.
        let (_flushed, ()) =
            tokio::join!(tokio::time::timeout(FLUSH_WAIT, self.nats.flush()), self.lease.give_up());
    }

    /// `None` while this node has no lease.
    pub fn term(&self) -> Option<Arc<Term>> {
        self.lease.term()
    }

    pub fn gateway(&self, node: NodeId, room: RoomKey, inbox: mpsc::WeakSender<Input>) -> Gateway {
        Gateway::new(&self.nats, node, room, inbox)
    }

    pub async fn relay(&self, owner: NodeId, room: RoomKey) -> anyhow::Result<Relay> {
        Relay::open(&self.nats, owner, room).await
    }

    pub fn check(&self) -> Result<(), &'static str> {
        self.lease.term().map(drop).ok_or("this node has lost its lease")
    }

    pub fn reaches_nats(&self) -> bool {
        self.nats.connection_state() == async_nats::connection::State::Connected
    }
}
