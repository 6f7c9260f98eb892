//! What the clients saw while the measuring lasted.

use std::time::Duration;

#[derive(Default)]
pub struct Tally {
    pub sent: u64,
    /// From when each move was due to its answer.
    pub latencies: Latencies,
    /// From when each move was due to its arrival at each teammate, and at each spectator.
    pub teammate_lags: Latencies,
    pub spectator_lags: Latencies,
    /// Answers that were `ack` or `error`, which reach only the mover.
    pub idle_moves: u64,
    /// All that players received, WebSocket headers included.
    pub bytes: u64,
    pub cells_events: u64,
    pub games_won: u64,
    pub syncs: u64,
}

#[derive(Default)]
pub struct Latencies(Vec<u32>);

impl Latencies {
    pub fn record(&mut self, latency: Duration) {
        self.0.push(latency.as_micros() as u32);
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn summary(&mut self) -> String {
        self.0.sort_unstable();
        let ms = |percent: usize| {
            let nth = self.0.len().saturating_sub(1) * percent / 100;
            self.0.get(nth).map_or(f64::NAN, |&micros| f64::from(micros) / 1000.0)
        };
        format!("p50 {:.2} ms, p99 {:.1} ms, most {:.0} ms", ms(50), ms(99), ms(100))
    }
}
