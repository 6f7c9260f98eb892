//! The server's one source of time.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use minefield_game::Millis;
use tokio::sync::watch;

/// The system's clock, or one that a test moves by hand.
#[derive(Clone)]
pub struct Clock {
    manual: Option<watch::Sender<Reading>>,
    /// The furthest that the system's time has been ahead of the monotonic time.
    offset: Arc<AtomicI64>,
}

#[derive(Clone, Copy)]
struct Reading {
    system: Millis,
    monotonic: Millis,
}

impl Default for Clock {
    fn default() -> Self {
        Self { manual: None, offset: Arc::new(AtomicI64::new(Millis::MIN)) }
    }
}

impl Clock {
    /// A clock that stands at `now` until it is advanced.
    pub fn manual(now: Millis) -> Self {
        let manual = Some(watch::Sender::new(Reading { system: now, monotonic: 0 }));
        Self { manual, offset: Arc::new(AtomicI64::new(now)) }
    }

    /// Lets time pass on a manual clock. A negative amount is a [`step`](Self::step) back.
    pub fn advance(&self, by: Millis) {
        self.move_by(by, by.max(0));
    }

    /// Sets a manual clock's date forward or back while no time passes.
    pub fn step(&self, by: Millis) {
        self.move_by(by, 0);
    }

    fn move_by(&self, system: Millis, monotonic: Millis) {
        if let Some(manual) = &self.manual {
            manual.send_modify(|reading| {
                reading.system += system;
                reading.monotonic += monotonic;
            });
        }
    }

    fn read(&self) -> Reading {
        if let Some(manual) = &self.manual {
            return *manual.borrow();
        }
        // In this order, a pause between the two readings can't look like a step forward.
        let system = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Reading { system: system.as_millis() as Millis, monotonic: self.monotonic_ms() }
    }

    /// The date and time. It follows the system's clock when that is set forward, and keeps
    /// running as it was when that is set back.
    pub fn now(&self) -> Millis {
        let Reading { system, monotonic } = self.read();
        let offset = system - monotonic;
        monotonic + self.offset.fetch_max(offset, Ordering::Relaxed).max(offset)
    }

    /// Time since some fixed moment, which setting the system's clock doesn't disturb.
    pub(crate) fn monotonic(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        match &self.manual {
            Some(manual) => Duration::from_millis(manual.borrow().monotonic as u64),
            None => START.elapsed(),
        }
    }

    pub(crate) fn monotonic_ms(&self) -> Millis {
        self.monotonic().as_millis() as Millis
    }

    /// Waits until [`monotonic_ms`](Self::monotonic_ms) reaches `moment`.
    pub(crate) async fn sleep_until(self, moment: Millis) {
        match &self.manual {
            Some(manual) => drop(manual.subscribe().wait_for(|now| now.monotonic >= moment).await),
            None => {
                let wait = moment.saturating_sub(self.monotonic_ms()).max(0);
                tokio::time::sleep(Duration::from_millis(wait as u64)).await;
            }
        }
    }
}
