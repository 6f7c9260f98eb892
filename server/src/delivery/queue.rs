//! The messages that wait for one socket of this node, up to a limit, and their only way out.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker, ready};
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::SinkExt;
use futures_util::stream::SplitSink;
use minefield_protocol::{ErrorCode, Refusal, ServerEvent};
use parking_lot::Mutex;
use tokio::sync::Notify;

use super::{Flusher, encode};
use crate::base::limits;

type Sink = SplitSink<WebSocket, Message>;

#[derive(Default)]
pub struct SendQueue {
    waiting: Mutex<Waiting>,
    /// It has been closed, or has stopped blocking.
    changed: Notify,
    flusher: Option<Flusher>,
    is_in_line: AtomicBool,
    is_paced: AtomicBool,
}

#[derive(Default)]
struct Waiting {
    sink: Option<Sink>,
    messages: VecDeque<Message>,
    bytes: usize,
    closed: Option<Box<Refusal>>,
    /// Since when the socket has not taken all that it was given.
    blocked_at: Option<Instant>,
}

impl Waiting {
    fn write(&mut self, context: &mut Context) -> Poll<Result<(), axum::Error>> {
        let Some(sink) = &mut self.sink else { return Poll::Ready(Ok(())) };
        while !self.messages.is_empty() {
            ready!(sink.poll_ready_unpin(context))?;
            let Some(message) = self.messages.pop_front() else { break };
            if let Message::Text(frame) = &message {
                self.bytes -= frame.len();
            }
            sink.start_send_unpin(message)?;
        }
        // Room for the usual few, and not for the largest burst that there ever was.
        self.messages.shrink_to(4);
        sink.poll_flush_unpin(context)
    }

    fn push(&mut self, message: Message) {
        if let Message::Text(frame) = &message {
            self.bytes += frame.len();
        }
        self.messages.push_back(message);
    }
}

/// Puts the socket in its flusher's line: when it is sent something, and when it stops blocking.
impl Wake for SendQueue {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        if let Some(Flusher { prompt, paced }) = &self.flusher
            && !self.is_in_line.swap(true, Ordering::AcqRel)
        {
            let line = if self.is_paced.load(Ordering::Relaxed) { paced } else { prompt };
            // It fails only as the runtime stops.
            let _ = line.send(self.clone());
        }
    }
}

impl SendQueue {
    pub fn new(sink: Option<Sink>, flusher: Flusher) -> Self {
        let waiting = Mutex::new(Waiting { sink, ..Waiting::default() });
        Self { waiting, flusher: Some(flusher), ..Self::default() }
    }

    pub fn send(self: &Arc<Self>, message: Message) {
        let mut waiting = self.waiting.lock();
        if waiting.closed.is_some() {
            return;
        }
        waiting.push(message);
        if waiting.bytes > limits::SEND_QUEUE_BYTES {
            (waiting.messages, waiting.bytes) = (VecDeque::new(), 0);
            drop(waiting);
            return self
                .close(Refusal::new(ErrorCode::TooSlow, "you fell too far behind: reconnect"));
        }
        self.wake_by_ref();
    }

    pub(super) fn take_turn(self: &Arc<Self>) {
        self.is_in_line.store(false, Ordering::Release);
        self.flush();
    }

    /// Writes as much as the socket takes without blocking. One that has failed counts as blocked.
    pub(super) fn flush(self: &Arc<Self>) {
        let mut waiting = self.waiting.lock();
        if !waiting.messages.is_empty() || waiting.blocked_at.is_some() {
            let written = waiting.write(&mut Context::from_waker(&Waker::from(self.clone())));
            let is_blocked = !matches!(written, Poll::Ready(Ok(())));
            if !is_blocked && waiting.blocked_at.is_some() {
                self.changed.notify_one();
            }
            waiting.blocked_at =
                is_blocked.then(|| waiting.blocked_at.unwrap_or_else(Instant::now));
        }
    }

    pub fn blocked_for(&self) -> Duration {
        self.waiting.lock().blocked_at.map_or(Duration::ZERO, |at| at.elapsed())
    }

    pub async fn unblocked(&self) {
        while self.waiting.lock().blocked_at.is_some() {
            self.changed.notified().await;
        }
    }

    pub(super) fn set_paced(&self, is_paced: bool) {
        self.is_paced.store(is_paced, Ordering::Relaxed);
    }

    /// Takes nothing more, and has the socket's task [`finish`](Self::finish).
    pub(super) fn close(&self, reason: Refusal) {
        self.waiting.lock().closed.get_or_insert_with(|| Box::new(reason));
        self.changed.notify_one();
    }

    pub async fn closed(&self) -> Refusal {
        loop {
            if let Some(reason) = self.waiting.lock().closed.as_deref() {
                return reason.clone();
            }
            self.changed.notified().await;
        }
    }

    /// Sends what waits, then the reason, and then the end.
    pub fn finish(self: &Arc<Self>, refusal: Refusal, close: CloseFrame) {
        self.close(refusal.clone());
        let mut waiting = self.waiting.lock();
        waiting.push(Message::Text(encode(&ServerEvent::Error { id: None, refusal })));
        waiting.push(Message::Close(Some(close)));
        drop(waiting);
        self.flush();
    }

    /// Lets go of the socket, which a room that still holds this queue must not keep open.
    pub fn detach(&self) {
        let _sink = self.waiting.lock().sink.take();
    }

    /// Takes the queued frames, with the reason to close after them if there is one.
    #[cfg(test)]
    pub fn take(&self) -> (Vec<super::Frame>, Option<Refusal>) {
        let mut waiting = self.waiting.lock();
        self.is_in_line.store(false, Ordering::Release);
        waiting.bytes = 0;
        let frames = waiting.messages.drain(..).map(|it| it.into_text().unwrap()).collect();
        (frames, waiting.closed.as_deref().cloned())
    }
}
