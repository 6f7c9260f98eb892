//! The threads that serve sockets and run rooms.

use tokio::runtime::{Builder, Runtime};

/// Half of what a worker's own queue holds. More would spill into the global queue, out of order.
const SOCKETS_A_TURN: usize = 128;

pub fn build() -> std::io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Builder::new_multi_thread()
        // One core is left to the database and the solver. On two, that also spares a move its
        // hops between threads, which are a tenth of its cost.
        .worker_threads((cores - 1).max(1))
        .max_blocking_threads(cores + 2)
        // A commit wakes its rooms through the global queue, which a busy worker would seldom read.
        .global_queue_interval(2)
        // Finish the moves in hand before reading more.
        .max_io_events_per_tick(SOCKETS_A_TURN)
        .event_interval(2 * SOCKETS_A_TURN as u32)
        .enable_all()
        .build()
}
