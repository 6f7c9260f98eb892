//! The owner's end: it brings other nodes' sockets to a room, and their events back.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;

use anyhow::Context;
use async_nats::{Client, Message, Subscriber};
use futures_util::StreamExt;
use minefield_protocol::{ErrorCode, Refusal};
use tokio::sync::{Notify, mpsc};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use uuid::Uuid;

use super::remote::{Post, RemoteSocket};
use super::wire::{self, Content, Downward, Numbering, Parcel, Upward};
use crate::limits::{LINK_BEAT, LINK_MESSAGE_BYTES, LINK_SILENCE};
use crate::room::hub::{Hub, Inbox};
use crate::room::live::{Input, SocketId};
use crate::room::outlet::Outlet;
use crate::store::{NodeId, RoomKey};

/// The link to one relay.
struct Link {
    subject: async_nats::Subject,
    /// Held so that the room stays in memory.
    inbox: Inbox,
    post: Arc<Post>,
    /// Each socket's id in the room, by its id at the relay.
    sockets: HashMap<SocketId, SocketId>,
    heard: Numbering,
    heard_at: Instant,
    sent: Numbering,
    was_silent: bool,
}

pub struct Gateway {
    nats: Client,
    messages: Subscriber,
    inbox: mpsc::WeakSender<Input>,
    links: HashMap<Uuid, Link>,
    has_parcels: Arc<Notify>,
}

impl Gateway {
    pub async fn open(
        nats: &Client,
        node: NodeId,
        room: RoomKey,
        inbox: mpsc::WeakSender<Input>,
    ) -> anyhow::Result<Self> {
        let messages =
            timeout(LINK_SILENCE, nats.subscribe(wire::to_gateway(node, room))).await??;
        Ok(Self {
            nats: nats.clone(),
            messages,
            inbox,
            links: HashMap::new(),
            has_parcels: Arc::default(),
        })
    }

    /// Serves the relays for as long as `room` runs. The two share a task, so the gateway never
    /// finds an event half handed out.
    pub async fn beside(
        mut self,
        hub: &Hub,
        room: impl Future<Output = anyhow::Result<()>>,
    ) -> anyhow::Result<()> {
        let outcome = tokio::select! {
            biased;
            outcome = room => outcome,
            Err(error) = self.serve(hub) => Err(error),
        };
        let reason = Refusal::new(ErrorCode::Restarting, "the room is moving to another server");
        for link in self.links.values_mut() {
            let mut parcels = link.post.take();
            parcels.push(Parcel { to: Vec::new(), content: Content::End(reason.clone()) });
            // A relay that doesn't get this notices the silence.
            let _ = link.send(&self.nats, parcels).await;
        }
        outcome
    }

    async fn serve(&mut self, hub: &Hub) -> anyhow::Result<Infallible> {
        let mut beats = pin!(interval(LINK_BEAT));
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                () = self.has_parcels.notified() => self.send_parcels(false).await,
                message = self.messages.next() => self.receive(hub, message.context("NATS has closed")?).await,
                _ = beats.tick() => self.send_parcels(true).await,
            }
        }
    }

    async fn send_parcels(&mut self, is_beat: bool) {
        let mut broken = Vec::new();
        for (&relay, link) in &mut self.links {
            let parcels = link.post.take();
            let needs_beat = is_beat && std::mem::replace(&mut link.was_silent, true);
            let failed = (needs_beat || !parcels.is_empty())
                && link.send(&self.nats, parcels).await.is_err();
            if failed || (is_beat && link.heard_at.elapsed() > LINK_SILENCE) {
                broken.push(relay);
            }
        }
        for relay in broken {
            self.drop_link(relay).await;
        }
    }

    async fn receive(&mut self, hub: &Hub, message: Message) {
        let Ok(Upward { relay, n, inputs }) = serde_json::from_slice(&message.payload) else {
            return tracing::warn!("another node sent a message that this one can't read");
        };
        if let Some((reply, inbox)) =
            message.reply.filter(|_| n == 0).and_then(|reply| Some((reply, self.inbox.upgrade()?)))
        {
            self.links.insert(relay, Link::new(relay, inbox, Post::new(self.has_parcels.clone())));
            // If the relay doesn't get this, it asks again under another id.
            let _ = timeout(LINK_BEAT, self.nats.publish(reply, Default::default())).await;
        } else if let Some(link) = self.links.get_mut(&relay)
            && link.pass_on(hub, n, inputs).await.is_err()
        {
            self.drop_link(relay).await;
        }
    }

    async fn drop_link(&mut self, relay: Uuid) {
        let Some(mut link) = self.links.remove(&relay) else { return };
        let reason =
            Refusal::new(ErrorCode::Unavailable, "the link between two servers broke: reconnect");
        let _ = link
            .send(&self.nats, vec![Parcel { to: Vec::new(), content: Content::End(reason) }])
            .await;
        for socket in link.sockets.into_values() {
            // A room that has stopped has nothing to forget.
            let _ = link.inbox.send(Input::Leave(socket)).await;
        }
    }
}

impl Link {
    fn new(relay: Uuid, inbox: Inbox, post: Arc<Post>) -> Self {
        Self {
            subject: wire::to_relay(relay).into(),
            inbox,
            post,
            sockets: HashMap::new(),
            heard: Numbering::default(),
            heard_at: Instant::now(),
            sent: Numbering::default(),
            was_silent: false,
        }
    }

    async fn pass_on(&mut self, hub: &Hub, n: u64, inputs: Vec<Input>) -> anyhow::Result<()> {
        self.heard.check(n)?;
        for input in inputs {
            let input = match input {
                Input::Join(mut arrival) => {
                    let (theirs, ours) = (arrival.socket, hub.new_socket_id());
                    self.sockets.insert(theirs, ours);
                    arrival.socket = ours;
                    arrival.outlet = Outlet::Remote(RemoteSocket::new(self.post.clone(), theirs.0));
                    Input::Join(arrival)
                }
                Input::Message(theirs, message) => {
                    Input::Message(*self.sockets.get(&theirs).context("no such socket")?, message)
                }
                Input::Leave(theirs) => {
                    Input::Leave(self.sockets.remove(&theirs).context("no such socket")?)
                }
                _ => continue,
            };
            self.inbox.send(input).await.ok().context("the room has stopped")?;
        }
        self.heard_at = Instant::now();
        Ok(())
    }

    /// Sends one message, or as many as NATS's limit on a message's size makes it take.
    async fn send(&mut self, nats: &Client, mut parcels: Vec<Parcel>) -> anyhow::Result<()> {
        self.was_silent &= parcels.is_empty();
        loop {
            let mut bytes = 0;
            let is_too_much = |parcel: &Parcel| {
                let was_full = bytes > LINK_MESSAGE_BYTES;
                bytes += 32 * parcel.to.len()
                    + if let Content::Frame(frame) = &parcel.content { frame.len() } else { 0 };
                was_full
            };
            let rest =
                parcels.split_off(parcels.iter().position(is_too_much).unwrap_or(parcels.len()));
            let message = wire::encode(&Downward { n: self.sent.next(), parcels });
            timeout(LINK_BEAT, nats.publish(self.subject.clone(), message)).await??;
            if rest.is_empty() {
                return Ok(());
            }
            parcels = rest;
        }
    }
}
