//! A socket on another node, as its room sees it: what is sent to it gathers in its relay's queue.

use std::ops::RangeInclusive;
use std::sync::Arc;

use minefield_protocol::Refusal;
use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

/// One thing for any number of a relay's sockets, so that it crosses to their node once.
#[derive(Serialize, Deserialize)]
pub struct Delivery {
    pub to: Vec<RangeInclusive<u64>>,
    pub content: Content,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Frame(String),
    Close(Refusal),
    /// Only whether it is 0 matters, but a node of 0.1.0 reads it as milliseconds.
    Pace(u32),
    /// The room has stopped, for all the relay's sockets.
    End(Refusal),
}

/// The deliveries for one relay. The gateway empties it after each step of the room.
pub struct RelayQueue {
    deliveries: Mutex<Vec<Delivery>>,
    has_deliveries: Arc<Notify>,
}

impl RelayQueue {
    pub fn new(has_deliveries: Arc<Notify>) -> Arc<Self> {
        Arc::new(Self { deliveries: Mutex::default(), has_deliveries })
    }

    fn deliveries(&self) -> MutexGuard<'_, Vec<Delivery>> {
        self.deliveries.lock()
    }

    pub fn take(&self) -> Vec<Delivery> {
        std::mem::take(&mut self.deliveries())
    }
}

#[derive(Clone)]
pub struct RemoteSocket {
    post: Arc<RelayQueue>,
    /// Its id at the relay.
    id: u64,
}

impl RemoteSocket {
    pub fn new(post: Arc<RelayQueue>, id: u64) -> Self {
        Self { post, id }
    }

    pub fn send(&self, frame: &str) {
        let is_it = |content: &Content| matches!(content, Content::Frame(last) if last == frame);
        self.add(is_it, || Content::Frame(frame.to_owned()));
    }

    pub fn close(&self, reason: Refusal) {
        self.add(|_| false, || Content::Close(reason));
    }

    pub fn set_paced(&self, is_paced: bool) {
        let pace_ms = if is_paced { 150 } else { 0 };
        self.add(|content| *content == Content::Pace(pace_ms), || Content::Pace(pace_ms));
    }

    /// A room sends an event to its sockets one after another in order of arrival, so it is enough
    /// to look at the last delivery, and most ids join its last range.
    fn add(&self, is_it: impl Fn(&Content) -> bool, content: impl FnOnce() -> Content) {
        let mut deliveries = self.post.deliveries();
        let last = deliveries.last_mut().filter(|last| is_it(&last.content));
        match last.map(|last| &mut last.to) {
            Some(to) => match to.last_mut() {
                Some(range) if range.end() + 1 == self.id => *range = *range.start()..=self.id,
                _ => to.push(self.id..=self.id),
            },
            None => {
                deliveries.push(Delivery { to: vec![self.id..=self.id], content: content() });
                self.post.has_deliveries.notify_one();
            }
        }
    }
}
