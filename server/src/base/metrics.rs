//! What the process counts for Prometheus. Each update is a few atomic operations, and no label
//! holds anything that a client chose.

use std::sync::LazyLock;
use std::time::Instant;

use minefield_protocol::ErrorCode;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, TextEncoder,
};

const SECONDS: [f64; 12] =
    [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 5.0];

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::new().expect("the metrics have valid and distinct names"));

pub struct Metrics {
    registry: Registry,
    pub rooms: IntGauge,
    pub sockets: IntGauge,
    pub requests: IntCounter,
    moves: IntCounter,
    move_seconds: Histogram,
    pub commit_seconds: Histogram,
    pub commit_failures: IntCounter,
    pub room_failures: IntCounter,
    pub resyncs: IntCounter,
    pub reviews: IntCounter,
    pub nats_connected: IntGauge,
    refusals: IntCounterVec,
}

impl Metrics {
    fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("minefield".to_owned()), None)?;
        let gauge = |name, help| register(&registry, IntGauge::new(name, help)?);
        let counter = |name, help| register(&registry, IntCounter::new(name, help)?);
        let histogram = |name, help| {
            let options = HistogramOpts::new(name, help).buckets(SECONDS.to_vec());
            register(&registry, Histogram::with_opts(options)?)
        };
        let refusals = Opts::new("refusals_total", "Refused requests and messages");
        Ok(Self {
            rooms: gauge("rooms", "Rooms in memory")?,
            sockets: gauge("sockets", "Open WebSockets")?,
            requests: counter("requests_total", "HTTP requests")?,
            moves: counter("moves_total", "Moves that reached a room")?,
            move_seconds: histogram("move_seconds", "From a room taking a move to its answer")?,
            commit_seconds: histogram("commit_seconds", "Group commits that succeeded")?,
            commit_failures: counter("commit_failures_total", "Group commits that failed")?,
            room_failures: counter("room_failures_total", "Rooms stopped by an error or a panic")?,
            resyncs: counter("resyncs_total", "Syncs that were asked for, or replaced a replay")?,
            reviews: counter("reviews_total", "Reviews that were computed")?,
            nats_connected: gauge("nats_connected", "1 while this node reaches NATS")?,
            refusals: register(&registry, IntCounterVec::new(refusals, &["code"])?)?,
            registry,
        })
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        let code = serde_json::json!(code);
        self.refusals.with_label_values(&[code.as_str().unwrap_or_default()]).inc();
    }

    pub fn text(&self) -> String {
        TextEncoder::new().encode_to_string(&self.registry.gather()).unwrap_or_default()
    }
}

fn register<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: M,
) -> prometheus::Result<M> {
    registry.register(Box::new(metric.clone())).map(|()| metric)
}

/// Times one room's moves, whose answers wait for the commit of all that came before them.
#[derive(Default)]
pub struct MoveTimer {
    taken_at: Vec<Instant>,
    /// How many of them the write in flight will answer.
    in_flight: usize,
}

impl MoveTimer {
    pub fn took_move(&mut self) {
        METRICS.moves.inc();
        self.taken_at.push(Instant::now());
    }

    pub fn began_commit(&mut self) {
        self.in_flight = self.taken_at.len();
    }

    pub fn committed(&mut self) {
        for taken_at in self.taken_at.drain(..std::mem::take(&mut self.in_flight)) {
            METRICS.move_seconds.observe(taken_at.elapsed().as_secs_f64());
        }
    }

    /// Nothing waits for a commit, so the moves that needed none have been answered too.
    pub fn settled(&mut self) {
        self.began_commit();
        self.committed();
    }
}
