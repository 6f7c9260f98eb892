//! Stands in for a room that another node owns: it takes the same inbox, and fills the same outlets.

use std::collections::{BTreeMap, HashMap};
use std::pin::pin;

use anyhow::{Context, ensure};
use async_nats::{Client, Subject, Subscriber};
use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use uuid::Uuid;

use super::wire::{self, Content, Downward, Numbering, Upward};
use crate::entropy;
use crate::limits::{FRAME_BYTES, LINK_BEAT, LINK_MESSAGE_BYTES, LINK_SILENCE};
use crate::room::hub::Hub;
use crate::room::live::{Input, SocketId};
use crate::room::outlet::{Frame, Outlet};
use crate::store::{NodeId, RoomAddress, RoomKey};

pub struct Relay {
    id: Uuid,
    nats: Client,
    gateway: Subject,
    messages: Subscriber,
    /// Sockets get ids of the relay's own, so that a crowd is a few ranges.
    ids: HashMap<SocketId, u64>,
    outlets: BTreeMap<u64, Outlet>,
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
            outlets: BTreeMap::new(),
            joined: 0,
            heard: Numbering::default(),
            sent: Numbering::default(),
        })
    }

    pub async fn run(
        mut self,
        hub: &Hub,
        address: &RoomAddress,
        inbox: &mut mpsc::Receiver<Input>,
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
                    if self.ids.is_empty() && hub.release(address, inbox) {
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
                    if self.ids.is_empty() && hub.stopping.is_cancelled() {
                        return Ok(());
                    }
                }
            }
        }
    }

    fn translate(&mut self, input: Input) -> Option<Input> {
        Some(match input {
            Input::Join(mut arrival) => {
                self.ids.insert(arrival.socket, self.joined);
                self.outlets.insert(self.joined, std::mem::take(&mut arrival.outlet));
                arrival.socket = SocketId(self.joined);
                self.joined += 1;
                Input::Join(arrival)
            }
            Input::Message(socket, message) => {
                Input::Message(SocketId(*self.ids.get(&socket)?), message)
            }
            Input::Leave(socket) => {
                let id = self.ids.remove(&socket)?;
                self.outlets.remove(&id);
                Input::Leave(SocketId(id))
            }
            // The owner hears news for itself.
            _ => return None,
        })
    }

    async fn send(&mut self, inputs: Vec<Input>) -> anyhow::Result<()> {
        let message = wire::encode(&Upward { relay: self.id, n: self.sent.next(), inputs });
        Ok(timeout(LINK_SILENCE, self.nats.publish(self.gateway.clone(), message)).await??)
    }

    /// Gives false once the room has ended.
    fn deliver(&mut self, payload: &[u8]) -> anyhow::Result<bool> {
        let Downward { n, parcels } =
            serde_json::from_slice(payload).ok().context("its owner can't be understood")?;
        self.heard.check(n)?;
        for parcel in parcels {
            let ranges = parcel.to.into_iter().filter(|range| !range.is_empty());
            let outlets =
                ranges.flat_map(|range| self.outlets.range(range)).map(|(_, outlet)| outlet);
            match parcel.content {
                Content::Frame(text) => {
                    let frame = Frame::from(text);
                    outlets.for_each(|outlet| outlet.push(&frame));
                }
                Content::Close(reason) => outlets.for_each(|outlet| outlet.close(reason.clone())),
                Content::Pace(pace_ms) => outlets.for_each(|outlet| outlet.set_pace(pace_ms)),
                Content::End(reason) => {
                    self.outlets.values().for_each(|outlet| outlet.close(reason.clone()));
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
