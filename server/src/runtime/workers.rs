//! Long computation, kept off the async threads.
//!
//! Each lane has its own queue and threads, so a job waits only behind others of its kind, and the
//! system runs the more urgent kinds first.

use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::task::JoinHandle;

use crate::base::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// A room waits for it, and it takes a few milliseconds at most.
    Quick,
    /// A room waits for it, and it may take a second.
    Slow,
    /// The steps of a room that has very many cells to show or moves to replay.
    LargeRoom,
    /// Hints and bots' plans, which a room doesn't wait for.
    Solver,
    /// Replays, reviews and files, which no game needs.
    Analysis,
}

pub struct Workers {
    /// In the order of [`Lane`]. Only their pools of blocking threads are used.
    lanes: Vec<Runtime>,
    free_analysis_threads: Arc<Semaphore>,
}

impl Workers {
    pub fn new() -> std::io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        // More than one address may use.
        let analysts = cores.max(2 * limits::ANALYSES_OF_ADDRESS);
        let lane = |(name, threads, niceness): (&str, usize, i32)| {
            Builder::new_current_thread()
                .thread_name(name)
                .max_blocking_threads(threads)
                .on_thread_start(move || lower_priority(niceness))
                .build()
        };
        let lanes = [
            ("quick", cores, 0),
            ("slow", cores, 5),
            ("large room", cores, 5),
            ("solver", cores, 5),
            ("analysis", analysts, 10),
        ];
        Ok(Self {
            lanes: lanes.into_iter().map(lane).collect::<Result<_, _>>()?,
            free_analysis_threads: Semaphore::new(analysts).into(),
        })
    }

    /// The job runs even if its handle is dropped, and fails only if it panics.
    pub fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> JoinHandle<T> {
        self.lanes[lane as usize].spawn_blocking(job)
    }

    /// Anyone may ask for analysis, so it waits here, where a request can give up, and not in its lane.
    pub async fn reserve_analysis_thread(&self) -> Option<OwnedSemaphorePermit> {
        self.free_analysis_threads.clone().acquire_owned().await.ok()
    }
}

impl Drop for Workers {
    /// A job that is still running is of no use to anyone now.
    fn drop(&mut self) {
        self.lanes.drain(..).for_each(Runtime::shutdown_background);
    }
}

/// Only on Linux does each thread have its own niceness.
fn lower_priority(_niceness: i32) {
    // If the system refuses, the lanes still have their own queues.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}
