//! The owner's end: it brings other nodes' sockets to a room, and their events back.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;

use anyhow::Context;
use async_nats::{Client, Message};
use futures_util::StreamExt;
use minefield_protocol::{ErrorCode, Refusal};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use uuid::Uuid;

use super::wire;
use super::wire::{Downward, Numbering, Upward};
use crate::base::data::{RoomKey, SocketId};
use crate::base::limits::{LINK_BEAT, LINK_MESSAGE_BYTES, LINK_SILENCE};
use crate::delivery::{Content, Delivery, RelayQueue, RemoteSocket, SocketSender};
use crate::room::{Inbox, Input};
use crate::store::NodeId;

/// The link to one relay.
struct Link {
    subject: async_nats::Subject,
    /// Held so that the room stays in memory.
    inbox: Inbox,
    queue: Arc<RelayQueue>,
    /// Each socket's id in the room, by its id at the relay.
    sockets: HashMap<SocketId, SocketId>,
    heard: Numbering,
    heard_at: Instant,
    sent: Numbering,
    was_silent: bool,
}

pub struct Gateway {
    nats: Client,
    subject: String,
    inbox: mpsc::WeakSender<Input>,
    links: HashMap<Uuid, Link>,
    has_deliveries: Arc<Notify>,
}

impl Gateway {
    pub fn new(nats: &Client, node: NodeId, room: RoomKey, inbox: mpsc::WeakSender<Input>) -> Self {
        Self {
            nats: nats.clone(),
            subject: wire::to_gateway(node, room),
            inbox,
            links: HashMap::new(),
            has_deliveries: Arc::default(),
        }
    }

    /// Serves the relays for as long as `room` runs. The two share a task, so the gateway never
    /// finds an event half handed out.
    pub async fn beside(
        mut self,
        room: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<()> {
        let outcome = tokio::select! {
            biased;
            outcome = room => outcome,
            Err(error) = self.serve() => Err(error),
        };
        let reason = Refusal::new(ErrorCode::Restarting, "the room is moving to another server");
        for link in self.links.values_mut() {
            let mut deliveries = link.queue.take();
            deliveries.push(Delivery { to: Vec::new(), content: Content::End(reason.clone()) });
            // A relay that doesn't get this notices the silence.
            let _ = link.send(&self.nats, deliveries).await;
        }
        outcome
    }

    async fn serve(&mut self) -> anyhow::Result<Infallible> {
        // While NATS is away this may wait, and the room runs meanwhile.
        let mut messages = self.nats.subscribe(self.subject.clone()).await?;
        let mut beats = pin!(interval(LINK_BEAT));
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                () = self.has_deliveries.notified() => self.send_deliveries(false).await,
                message = messages.next() => self.receive(message.context("NATS has closed")?).await,
                _ = beats.tick() => self.send_deliveries(true).await,
            }
        }
    }

    async fn send_deliveries(&mut self, is_beat: bool) {
        let mut broken = Vec::new();
        for (&relay, link) in &mut self.links {
            let deliveries = link.queue.take();
            let needs_beat = is_beat && std::mem::replace(&mut link.was_silent, true);
            let failed = (needs_beat || !deliveries.is_empty())
                && link.send(&self.nats, deliveries).await.is_err();
            if failed || (is_beat && link.heard_at.elapsed() > LINK_SILENCE) {
                broken.push(relay);
            }
        }
        for relay in broken {
            self.drop_link(relay).await;
        }
    }

    async fn receive(&mut self, message: Message) {
        let Ok(Upward { relay, n, inputs }) = serde_json::from_slice(&message.payload) else {
            return tracing::warn!("another node sent a message that this one can't read");
        };
        if let Some((reply, inbox)) =
            message.reply.filter(|_| n == 0).and_then(|reply| Some((reply, self.inbox.upgrade()?)))
        {
            self.links.insert(
                relay,
                Link::new(relay, inbox, RelayQueue::new(self.has_deliveries.clone())),
            );
            // If the relay doesn't get this, it asks again under another id.
            let _ = timeout(LINK_BEAT, self.nats.publish(reply, Default::default())).await;
        } else if let Some(link) = self.links.get_mut(&relay)
            && link.pass_on(n, inputs).await.is_err()
        {
            self.drop_link(relay).await;
        }
    }

    async fn drop_link(&mut self, relay: Uuid) {
        let Some(mut link) = self.links.remove(&relay) else { return };
        let reason =
            Refusal::new(ErrorCode::Unavailable, "the link between two servers broke: reconnect");
        let _ = link
            .send(&self.nats, vec![Delivery { to: Vec::new(), content: Content::End(reason) }])
            .await;
        for socket in link.sockets.into_values() {
            // A room that has stopped has nothing to forget.
            let _ = link.inbox.send(Input::Leave(socket)).await;
        }
    }
}

impl Link {
    fn new(relay: Uuid, inbox: Inbox, queue: Arc<RelayQueue>) -> Self {
        Self {
            subject: wire::to_relay(relay).into(),
            inbox,
            queue,
            sockets: HashMap::new(),
            heard: Numbering::default(),
            heard_at: Instant::now(),
            sent: Numbering::default(),
            was_silent: false,
        }
    }

    async fn pass_on(&mut self, n: u64, inputs: Vec<Input>) -> anyhow::Result<()> {
        self.heard.check(n)?;
        for input in inputs {
            let input = match input {
                Input::Join(mut request) => {
                    let (theirs, ours) = (request.socket, SocketId::next());
                    self.sockets.insert(theirs, ours);
                    request.socket = ours;
                    request.sender =
                        SocketSender::Remote(RemoteSocket::new(self.queue.clone(), theirs.0));
                    Input::Join(request)
                }
                Input::Message(theirs, message) => {
                    Input::Message(*self.sockets.get(&theirs).context("no such socket")?, message)
                }
                Input::Leave(theirs) => {
                    Input::Leave(self.sockets.remove(&theirs).context("no such socket")?)
                }
                #[cfg(test)]
                Input::Panic => continue,
            };
            self.inbox.send(input).await.ok().context("the room has stopped")?;
        }
        self.heard_at = Instant::now();
        Ok(())
    }

    /// Sends one message, or as many as NATS's limit on a message's size makes it take.
    async fn send(&mut self, nats: &Client, mut deliveries: Vec<Delivery>) -> anyhow::Result<()> {
        self.was_silent &= deliveries.is_empty();
        loop {
            let mut bytes = 0;
            let is_too_much = |delivery: &Delivery| {
                let was_full = bytes > LINK_MESSAGE_BYTES;
                bytes += 32 * delivery.to.len()
                    + if let Content::Frame(frame) = &delivery.content { frame.len() } else { 0 };
                was_full
            };
            let rest = deliveries
                .split_off(deliveries.iter().position(is_too_much).unwrap_or(deliveries.len()));
            let message = wire::encode(&Downward { n: self.sent.next(), deliveries });
            timeout(LINK_BEAT, nats.publish(self.subject.clone(), message)).await??;
            if rest.is_empty() {
                return Ok(());
            }
            deliveries = rest;
        }
    }
}
