//! Stands in for a room that another node owns: it takes the same inbox, and fills the same senders.

use std::collections::{BTreeMap, HashMap};
use std::pin::pin;

use anyhow::{Context, ensure};
use async_nats::{Client, Subject, Subscriber};
use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::wire;
use super::wire::{Downward, Numbering, Upward};
use crate::base::data::{RoomKey, SocketId};
use crate::base::entropy;
use crate::base::limits::{FRAME_BYTES, LINK_BEAT, LINK_MESSAGE_BYTES, LINK_SILENCE};
use crate::delivery::{Content, Frame, SocketSender};
use crate::room::Input;
use crate::store::NodeId;

pub struct Relay {
    id: Uuid,
    nats: Client,
    gateway: Subject,
    messages: Subscriber,
    /// Sockets get ids of the relay's own, so that a crowd is a few ranges.
    ids: HashMap<SocketId, u64>,
    senders: BTreeMap<u64, SocketSender>,
    joined: u64,
    heard: Numbering,
    sent: Numbering,
}

impl Relay {
    /// Fails if the owner doesn't answer: at once if NATS knows that it has gone.
    pub async fn open(nats: &Client, owner: NodeId, room: RoomKey) -> anyhow::Result<Self> {
        let (id, gateway) = (entropy::uuid(), Subject::from(wire::to_gateway(owner, room)));
        let opening = async {
            let messages = nats.subscribe(wire::to_relay(id)).await?;
            nats.request(
                gateway.clone(),
                wire::encode(&Upward { relay: id, n: 0, inputs: Vec::new() }),
            )
            .await?;
            anyhow::Ok(messages)
        };
        let messages = timeout(LINK_SILENCE, opening).await??;
        Ok(Self {
            id,
            nats: nats.clone(),
            gateway,
            messages,
            ids: HashMap::new(),
            senders: BTreeMap::new(),
            joined: 0,
            heard: Numbering::default(),
            sent: Numbering::default(),
        })
    }

    /// `release` is asked whether the relay may end, once it has no sockets.
    pub async fn run(
        mut self,
        inbox: &mut mpsc::Receiver<Input>,
        stopping: &CancellationToken,
        release: impl Fn(&mpsc::Receiver<Input>) -> bool,
    ) -> anyhow::Result<()> {
        let mut beats = pin!(interval(LINK_BEAT));
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let (mut heard_at, mut was_silent) = (Instant::now(), false);
        let mut inputs = Vec::new();
        loop {
            tokio::select! {
                biased;
                message = self.messages.next() => {
                    // After a pause, what waited in the buffers says nothing of the owner now.
                    ensure!(heard_at.elapsed() < LINK_SILENCE, "its owner fell silent");
                    heard_at = Instant::now();
                    if !self.deliver(&message.context("NATS has closed")?.payload)? {
                        return Ok(());
                    }
                }
                _ = beats.tick() => {
                    ensure!(heard_at.elapsed() < LINK_SILENCE, "its owner fell silent");
                    if self.ids.is_empty() && release(inbox) {
                        return Ok(());
                    }
                    if std::mem::replace(&mut was_silent, true) {
                        self.send(Vec::new()).await?;
                    }
                }
                1.. = inbox.recv_many(&mut inputs, LINK_MESSAGE_BYTES / FRAME_BYTES) => {
                    let inputs = inputs.drain(..).filter_map(|input| self.translate(input)).collect();
                    self.send(inputs).await?;
                    was_silent = false;
                    // Not before, so that the room hears of every socket that a shutdown closes.
                    if self.ids.is_empty() && stopping.is_cancelled() {
                        return Ok(());
                    }
                }
            }
        }
    }

    fn translate(&mut self, input: Input) -> Option<Input> {
        Some(match input {
            Input::Join(mut request) => {
                self.ids.insert(request.socket, self.joined);
                self.senders.insert(self.joined, std::mem::take(&mut request.sender));
                request.socket = SocketId(self.joined);
                self.joined += 1;
                Input::Join(request)
            }
            Input::Message(socket, message) => {
                Input::Message(SocketId(*self.ids.get(&socket)?), message)
            }
            Input::Leave(socket) => {
                let id = self.ids.remove(&socket)?;
                self.senders.remove(&id);
                Input::Leave(SocketId(id))
            }
            #[cfg(test)]
            Input::Panic => return None,
        })
    }

    async fn send(&mut self, inputs: Vec<Input>) -> anyhow::Result<()> {
        let message = wire::encode(&Upward { relay: self.id, n: self.sent.next(), inputs });
        Ok(timeout(LINK_SILENCE, self.nats.publish(self.gateway.clone(), message)).await??)
    }

    /// Gives false once the room has ended.
    fn deliver(&mut self, payload: &[u8]) -> anyhow::Result<bool> {
        let Downward { n, deliveries } =
            serde_json::from_slice(payload).ok().context("its owner can't be understood")?;
        self.heard.check(n)?;
        for delivery in deliveries {
            let ranges = delivery.to.into_iter().filter(|range| !range.is_empty());
            let senders =
                ranges.flat_map(|range| self.senders.range(range)).map(|(_, sender)| sender);
            match delivery.content {
                Content::Frame(text) => {
                    let frame = Frame::from(text);
                    senders.for_each(|sender| sender.send(&frame));
                }
                Content::Close(reason) => senders.for_each(|sender| sender.close(reason.clone())),
                Content::Pace(pace_ms) => senders.for_each(|sender| sender.set_paced(pace_ms > 0)),
                Content::End(reason) => {
                    self.senders.values().for_each(|sender| sender.close(reason.clone()));
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
