//! The bounded queue from a room to one socket. Pushing never waits, so no reader can slow a room.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::ws::Utf8Bytes;
use minefield_protocol::{ErrorCode, Refusal, ServerEvent};
use tokio::sync::Notify;

use crate::limits;
use crate::metrics::METRICS;

/// An encoded event. Clones share its bytes, so it is encoded once however many receive it.
pub type Frame = Utf8Bytes;

pub fn encode(event: &ServerEvent) -> Frame {
    if let ServerEvent::Error { refusal, .. } = event {
        METRICS.count_refusal(refusal.code);
    }
    serde_json::to_string(event).expect("events have string keys only").into()
}

#[derive(Clone, Default)]
pub struct Outlet(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Notify,
}

#[derive(Default)]
struct Queue {
    frames: Vec<Frame>,
    bytes: usize,
    closed: Option<Refusal>,
}

impl Outlet {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, frame: Frame) {
        let mut queue = self.queue();
        if queue.closed.is_some() {
            return;
        }
        queue.bytes += frame.len();
        queue.frames.push(frame);
        if queue.bytes > limits::SEND_QUEUE_BYTES {
            let reason = Refusal::new(ErrorCode::TooSlow, "you fell too far behind: reconnect");
            *queue = Queue { closed: Some(reason), ..Queue::default() };
        }
        drop(queue);
        self.0.changed.notify_one();
    }

    /// Closes the socket once what is queued has been sent.
    pub fn close(&self, reason: Refusal) {
        self.queue().closed.get_or_insert(reason);
        self.0.changed.notify_one();
    }

    /// Takes all the queued frames, with the reason to close after them if there is one.
    pub fn take(&self) -> (Vec<Frame>, Option<Refusal>) {
        let mut queue = self.queue();
        queue.bytes = 0;
        (std::mem::take(&mut queue.frames), queue.closed.clone())
    }

    /// Waits until there may be something to [`take`](Self::take).
    pub async fn changed(&self) {
        self.0.changed.notified().await;
    }
}
