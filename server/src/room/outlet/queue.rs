//! The frames that wait for one socket of this node, up to a limit.
//!
//! Anyone may write them to a socket that is ready. What would block is left to the socket's task.

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::SplitSink;
use futures_util::{FutureExt, SinkExt};
use minefield_protocol::{ErrorCode, Refusal};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::Frame;
use super::courier::Courier;
use crate::limits;

pub type Sink = SplitSink<WebSocket, Message>;

#[derive(Default)]
pub struct SendQueue {
    waiting: Mutex<Waiting>,
    task_called: Notify,
    courier: Option<Courier>,
    /// Whoever takes frames holds this until they are written, which keeps them in order.
    pub sink: tokio::sync::Mutex<Option<Sink>>,
}

#[derive(Default)]
struct Waiting {
    frames: VecDeque<Frame>,
    bytes: usize,
    closed: Option<Box<Refusal>>,
    pace_ms: u32,
    /// The socket's task has been called, and will send everything.
    is_with_task: bool,
    is_in_line: bool,
}

impl Waiting {
    fn add(&mut self, frame: Frame) {
        if self.closed.is_some() {
            return;
        }
        self.bytes += frame.len();
        self.frames.push_back(frame);
        if self.bytes > limits::SEND_QUEUE_BYTES {
            let reason = Refusal::new(ErrorCode::TooSlow, "you fell too far behind: reconnect");
            (self.frames, self.closed) = (VecDeque::new(), Some(Box::new(reason)));
        }
    }

    /// Gives `None` if the socket would block or has failed.
    fn write_to(&mut self, sink: &mut Sink) -> Option<()> {
        while let Some(frame) = self.frames.front() {
            sink.feed(Message::Text(frame.clone())).now_or_never()?.ok()?;
            self.bytes -= frame.len();
            self.frames.pop_front();
        }
        // Room for the usual few, and not for the largest burst that there ever was.
        self.frames.shrink_to(4);
        sink.flush().now_or_never()?.ok()
    }
}

impl SendQueue {
    pub fn new(sink: Option<Sink>, courier: Courier) -> Self {
        Self { sink: sink.into(), courier: Some(courier), ..Self::default() }
    }

    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call_task(&self, waiting: &mut Waiting) {
        if !std::mem::replace(&mut waiting.is_with_task, true) {
            self.task_called.notify_one();
        }
    }

    pub fn push(&self, frame: Frame) {
        let mut waiting = self.waiting();
        waiting.add(frame);
        self.call_task(&mut waiting);
    }

    pub(super) fn post(self: &Arc<Self>, frame: Frame) {
        let mut waiting = self.waiting();
        waiting.add(frame);
        match &self.courier {
            Some(courier) if waiting.pace_ms == 0 && waiting.closed.is_none() => {
                waiting.is_in_line = waiting.is_in_line || courier.send(self.clone()).is_ok();
            }
            _ => self.call_task(&mut waiting),
        }
    }

    /// The courier has come to this socket.
    pub(super) fn take_turn(&self) {
        self.waiting().is_in_line = false;
        self.flush();
    }

    /// Writes here and now if it can, which saves waking the socket's task.
    pub(super) fn flush(&self) {
        let mut waiting = self.waiting();
        if waiting.is_with_task || waiting.frames.is_empty() {
            return;
        }
        let written =
            self.sink.try_lock().ok().and_then(|mut sink| waiting.write_to(sink.as_mut()?));
        if written.is_none() {
            self.call_task(&mut waiting);
        }
    }

    pub(super) fn close(&self, reason: Refusal) {
        let mut waiting = self.waiting();
        waiting.closed.get_or_insert_with(|| Box::new(reason));
        self.call_task(&mut waiting);
    }

    pub(super) fn set_pace(&self, pace_ms: u32) {
        self.waiting().pace_ms = pace_ms;
    }

    /// Takes all the queued frames, with the reason to close after them if there is one.
    pub fn take(&self) -> (VecDeque<Frame>, Option<Refusal>) {
        let mut waiting = self.waiting();
        (waiting.bytes, waiting.is_with_task) = (0, false);
        (std::mem::take(&mut waiting.frames), waiting.closed.as_deref().cloned())
    }

    /// Waits until it is time for the socket's task to [`take`](Self::take). Paced sockets write in
    /// an order set by `turn`, so that a crowd of them never gets in the players' way all at once.
    pub async fn ready(&self, turn: u64) {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        while !self.waiting().is_with_task {
            self.task_called.notified().await;
        }
        let pace_ms = u64::from(self.waiting().pace_ms);
        if pace_ms > 0 {
            let late_ms = (EPOCH.elapsed().as_millis() as u64 + turn) % pace_ms;
            // Boxed, so that the sockets that are never paced don't carry a timer.
            Box::pin(tokio::time::sleep(Duration::from_millis(pace_ms - late_ms))).await;
        }
    }
}
