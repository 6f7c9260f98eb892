//! Writes to the sockets that have something waiting, whenever nothing else is to be done.
//!
//! A write is a move's greatest cost. On a busy server a socket waits longer for its turn, so each
//! write carries more, and reading moves and answering them stay quick.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};

use super::SendQueue;
use crate::base::data::SocketId;
use crate::base::limits;

/// A socket stands in a line at most once, so a line is bounded by the sockets.
pub type Line = mpsc::UnboundedSender<Arc<SendQueue>>;

#[derive(Clone)]
pub struct Flusher {
    pub prompt: Line,
    /// For the spectators of crowded rooms, so that no player stands behind them.
    pub paced: Line,
}

/// One for each async thread.
pub struct Flushers(Vec<Flusher>);

impl Flushers {
    pub fn start() -> Self {
        let threads = tokio::runtime::Handle::current().metrics().num_workers();
        let start = |pace| {
            let (line, waiting) = mpsc::unbounded_channel();
            tokio::spawn(serve(waiting, pace));
            line
        };
        let flusher =
            |_| Flusher { prompt: start(Duration::ZERO), paced: start(limits::PACE_A_SPECTATOR) };
        Self((0..threads).map(flusher).collect())
    }

    pub fn of(&self, socket: SocketId) -> Flusher {
        self.0[socket.0 as usize % self.0.len()].clone()
    }
}

/// Takes at least `pace` for each socket, evenly, so that a crowd is never written to in one burst.
async fn serve(mut line: mpsc::UnboundedReceiver<Arc<SendQueue>>, pace: Duration) {
    let mut round = Vec::new();
    while line.recv_many(&mut round, usize::MAX).await > 0 {
        let began = Instant::now();
        for (nth, queue) in round.iter().enumerate() {
            if nth % limits::FLUSHER_SLICE == 0 {
                match pace.is_zero() {
                    true => yield_now().await,
                    false => sleep_until(began + pace * (nth + limits::FLUSHER_SLICE) as u32).await,
                }
            }
            queue.take_turn();
        }
        round.clear();
    }
}
