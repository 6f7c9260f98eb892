//! Delivers posted frames, using a bounded share of a thread.
//!
//! A write to a socket is a move's greatest cost, and most writes tell of someone else's move. While
//! they fit in its share a courier makes them at once. Past that they wait their turn and gather, so
//! each write carries more and the answers to players' own moves stay quick.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::SendQueue;
use crate::limits;
use crate::room::live::SocketId;

/// A socket is in line at most once, so the line is bounded by the sockets.
pub type Courier = mpsc::UnboundedSender<Arc<SendQueue>>;

/// One for each async thread.
pub struct Couriers(Vec<Courier>);

impl Couriers {
    pub fn start() -> Self {
        let threads = tokio::runtime::Handle::current().metrics().num_workers();
        let start_one = |_| {
            let (courier, line) = mpsc::unbounded_channel();
            tokio::spawn(deliver(line));
            courier
        };
        Self((0..threads).map(start_one).collect())
    }

    pub fn of(&self, socket: SocketId) -> Courier {
        self.0[socket.0 as usize % self.0.len()].clone()
    }
}

async fn deliver(mut line: mpsc::UnboundedReceiver<Arc<SendQueue>>) {
    let mut worked = Duration::ZERO;
    while let Some(queue) = line.recv().await {
        let began = Instant::now();
        queue.take_turn();
        worked += began.elapsed();
        if worked >= limits::COURIER_STINT {
            worked = Duration::ZERO;
            tokio::time::sleep(limits::COURIER_REST).await;
        }
    }
}
