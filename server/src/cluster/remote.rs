//! A socket on another node, as its room sees it: what is sent to it gathers in its relay's post.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use minefield_protocol::Refusal;
use tokio::sync::Notify;

use super::wire::{Content, Parcel};

/// The parcels for one relay. The gateway empties it after each step of the room.
pub struct Post {
    parcels: Mutex<Vec<Parcel>>,
    has_parcels: Arc<Notify>,
}

impl Post {
    pub fn new(has_parcels: Arc<Notify>) -> Arc<Self> {
        Arc::new(Self { parcels: Mutex::default(), has_parcels })
    }

    fn parcels(&self) -> MutexGuard<'_, Vec<Parcel>> {
        self.parcels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self) -> Vec<Parcel> {
        std::mem::take(&mut self.parcels())
    }
}

#[derive(Clone)]
pub struct RemoteSocket {
    post: Arc<Post>,
    /// Its id at the relay.
    id: u64,
}

impl RemoteSocket {
    pub(super) fn new(post: Arc<Post>, id: u64) -> Self {
        Self { post, id }
    }

    pub fn push(&self, frame: &str) {
        let is_it = |content: &Content| matches!(content, Content::Frame(last) if last == frame);
        self.add(is_it, || Content::Frame(frame.to_owned()));
    }

    pub fn close(&self, reason: Refusal) {
        self.add(|_| false, || Content::Close(reason));
    }

    pub fn set_pace(&self, pace_ms: u32) {
        self.add(|content| *content == Content::Pace(pace_ms), || Content::Pace(pace_ms));
    }

    /// A room sends an event to its sockets one after another in order of arrival, so it is enough
    /// to look at the last parcel, and most ids join its last range.
    fn add(&self, is_it: impl Fn(&Content) -> bool, content: impl FnOnce() -> Content) {
        let mut parcels = self.post.parcels();
        let last = parcels.last_mut().filter(|last| is_it(&last.content));
        match last.map(|last| &mut last.to) {
            Some(to) => match to.last_mut() {
                Some(range) if range.end() + 1 == self.id => *range = *range.start()..=self.id,
                _ => to.push(self.id..=self.id),
            },
            None => {
                parcels.push(Parcel { to: vec![self.id..=self.id], content: content() });
                self.post.has_parcels.notify_one();
            }
        }
    }
}
