//! Sending events from a room to one socket. Nothing here waits, so no reader can slow a room.

mod flusher;
mod queue;
mod remote;

use std::sync::Arc;

use axum::extract::ws::{Message, Utf8Bytes};
use minefield_protocol::{Refusal, ServerEvent};

pub use self::flusher::{Flusher, Flushers};
pub use self::queue::SendQueue;
pub use self::remote::{Content, Delivery, RelayQueue, RemoteSocket};
use crate::base::metrics::METRICS;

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
pub enum SocketSender {
    Local(Arc<SendQueue>),
    /// The socket is on another node.
    Remote(RemoteSocket),
}

impl Default for SocketSender {
    fn default() -> Self {
        Self::Local(Arc::default())
    }
}

impl SocketSender {
    /// Queues the frame for the socket's next turn with its flusher.
    pub fn send(&self, frame: &Frame) {
        match self {
            Self::Local(queue) => queue.send(Message::Text(frame.clone())),
            Self::Remote(socket) => socket.send(frame),
        }
    }

    /// Takes that turn now, for a player who is waiting for an answer.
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

    /// A paced socket's turns come less often, the more such sockets there are.
    pub fn set_paced(&self, is_paced: bool) {
        match self {
            Self::Local(queue) => queue.set_paced(is_paced),
            Self::Remote(socket) => socket.set_paced(is_paced),
        }
    }
}
