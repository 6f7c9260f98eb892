//! The way from a room to one socket. Pushing never waits, so no reader can slow a room.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use futures_util::stream::SplitSink;
use futures_util::{FutureExt, SinkExt};
use minefield_protocol::{ErrorCode, Refusal, ServerEvent};
use tokio::sync::Notify;
use tokio::time::Instant;

use crate::cluster::RemoteSocket;
use crate::limits;
use crate::metrics::METRICS;

/// An encoded event. Clones share its bytes, so it is encoded once however many receive it.
pub type Frame = Utf8Bytes;

pub type Sink = SplitSink<WebSocket, Message>;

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
    pub fn push(&self, frame: &Frame) {
        match self {
            Self::Local(queue) => queue.push(frame.clone()),
            Self::Remote(socket) => socket.push(frame),
        }
    }

    /// As `push`, but writes straight to a socket that is ready, which saves waking its task.
    pub fn send(&self, frame: &Frame) {
        match self {
            Self::Local(queue) if queue.write_at_once(frame) => {}
            _ => self.push(frame),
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
            Self::Local(queue) => queue.pace_ms.store(pace_ms, Ordering::Relaxed),
            Self::Remote(socket) => socket.set_pace(pace_ms),
        }
    }
}

/// The frames that wait for one socket of this node, up to a limit.
#[derive(Default)]
pub struct SendQueue {
    waiting: Mutex<Waiting>,
    filled: Notify,
    pace_ms: AtomicU32,
    /// The socket's task holds this from taking frames until it has written them, which keeps them in order.
    pub sink: tokio::sync::Mutex<Option<Sink>>,
}

#[derive(Default)]
struct Waiting {
    frames: Vec<Frame>,
    bytes: usize,
    closed: Option<Box<Refusal>>,
    /// The sink has a frame that it couldn't write at once.
    needs_flush: bool,
}

impl SendQueue {
    pub fn to(sink: Sink) -> Self {
        Self { sink: Some(sink).into(), ..Self::default() }
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn push(&self, frame: Frame) {
        let mut waiting = self.waiting();
        if waiting.closed.is_some() {
            return;
        }
        let was_empty = waiting.frames.is_empty();
        waiting.bytes += frame.len();
        waiting.frames.push(frame);
        if waiting.bytes > limits::SEND_QUEUE_BYTES {
            let reason = Refusal::new(ErrorCode::TooSlow, "you fell too far behind: reconnect");
            *waiting = Waiting { closed: Some(Box::new(reason)), ..Waiting::default() };
        }
        drop(waiting);
        if was_empty {
            self.filled.notify_one();
        }
    }

    /// Gives false if the frame must be queued instead. It never waits.
    fn write_at_once(&self, frame: &Frame) -> bool {
        if self.pace_ms.load(Ordering::Relaxed) > 0 {
            return false;
        }
        let Ok(mut sink) = self.sink.try_lock() else { return false };
        let Some(sink) = sink.as_mut().filter(|_| self.is_empty()) else { return false };
        if !matches!(sink.feed(Message::Text(frame.clone())).now_or_never(), Some(Ok(()))) {
            return false;
        }
        if !matches!(sink.flush().now_or_never(), Some(Ok(()))) {
            self.waiting().needs_flush = true;
            self.filled.notify_one();
        }
        true
    }

    fn close(&self, reason: Refusal) {
        self.waiting().closed.get_or_insert_with(|| Box::new(reason));
        self.filled.notify_one();
    }

    /// Takes all the queued frames, with the reason to close after them if there is one.
    pub fn take(&self) -> (Vec<Frame>, Option<Refusal>) {
        let mut waiting = self.waiting();
        (waiting.bytes, waiting.needs_flush) = (0, false);
        (std::mem::take(&mut waiting.frames), waiting.closed.as_deref().cloned())
    }

    fn is_empty(&self) -> bool {
        let waiting = self.waiting();
        waiting.frames.is_empty() && waiting.closed.is_none() && !waiting.needs_flush
    }

    /// Waits until it is time to [`take`](Self::take). Paced sockets write in turn, in an order
    /// set by `turn`, so that a crowd of them never gets in the players' way all at once.
    pub async fn ready(&self, turn: u64) {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        while self.is_empty() {
            self.filled.notified().await;
        }
        if let pace_ms @ 1.. = u64::from(self.pace_ms.load(Ordering::Relaxed)) {
            let late_ms = (EPOCH.elapsed().as_millis() as u64 + turn) % pace_ms;
            // Boxed, so that the sockets that are never paced don't carry a timer.
            Box::pin(tokio::time::sleep(Duration::from_millis(pace_ms - late_ms))).await;
        }
    }
}
