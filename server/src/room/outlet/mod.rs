//! The way from a room to one socket. Nothing here waits, so no reader can slow a room.

mod courier;
mod queue;

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use minefield_protocol::{Refusal, ServerEvent};

pub use self::courier::Couriers;
pub use self::queue::{SendQueue, Sink};
use crate::cluster::RemoteSocket;
use crate::metrics::METRICS;

/// An encoded event. Clones share its bytes, so it is encoded once however many receive it.
pub type Frame = Utf8Bytes;

/// Every event passes here once, so this is also where a socket's refusals are counted.
pub fn encode(event: &ServerEvent) -> Frame {
    if let ServerEvent::Error { refusal, .. } = event {
        METRICS.count_refusal(refusal.code);
    }
    serde_json::to_string(event).expect("events have string keys only").into()
}

#[derive(Clone)]
pub enum Outlet {
    Local(Arc<SendQueue>),
    /// The socket is on another node.
    Remote(RemoteSocket),
}

impl Default for Outlet {
    fn default() -> Self {
        Self::Local(Arc::default())
    }
}

impl Outlet {
    /// Sends the frame at once, after any that wait.
    pub fn push(&self, frame: &Frame) {
        match self {
            Self::Local(queue) => queue.push(frame.clone()),
            Self::Remote(socket) => socket.push(frame),
        }
    }

    /// As `push`, for news that nobody waits for: a busy server sends it later, with more.
    pub fn post(&self, frame: &Frame) {
        match self {
            Self::Local(queue) => queue.post(frame.clone()),
            Self::Remote(socket) => socket.push(frame),
        }
    }

    /// Sends at once what was posted.
    pub fn flush(&self) {
        if let Self::Local(queue) = self {
            queue.flush();
        }
    }

    /// Closes the socket once what is queued has been sent.
    pub fn close(&self, reason: Refusal) {
        match self {
            Self::Local(queue) => queue.close(reason),
            Self::Remote(socket) => socket.close(reason),
        }
    }

    /// Has the socket write at most once in this time; 0 is at once.
    pub fn set_pace(&self, pace_ms: u32) {
        match self {
            Self::Local(queue) => queue.set_pace(pace_ms),
            Self::Remote(socket) => socket.set_pace(pace_ms),
        }
    }
}
