//! The server's one source of time.

use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tokio::sync::watch;

/// A duration, or a moment counted from the Unix epoch.
pub type Millis = i64;

/// The system's clock, or one that a test moves by hand.
#[derive(Clone, Default)]
pub struct Clock {
    manual: Option<watch::Sender<Millis>>,
}

impl Clock {
    /// A clock that stands at `now` until it is advanced.
    pub fn manual(now: Millis) -> Self {
        Self { manual: Some(watch::Sender::new(now)) }
    }

    /// Moves a manual clock on. The system's clock ignores this.
    pub fn advance(&self, by: Millis) {
        if let Some(manual) = &self.manual {
            manual.send_modify(|now| *now += by);
        }
    }

    pub fn now(&self) -> Millis {
        match &self.manual {
            Some(manual) => *manual.borrow(),
            None => SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .map_or(0, |age| age.as_millis() as Millis),
        }
    }

    /// Time since some fixed moment, which setting the system's clock doesn't disturb.
    pub(crate) fn steady(&self) -> Duration {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        match &self.manual {
            Some(_) => Duration::from_millis(self.now() as u64),
            None => START.elapsed(),
        }
    }

    pub(crate) async fn sleep_until(self, moment: Millis) {
        match &self.manual {
            Some(manual) => drop(manual.subscribe().wait_for(|&now| now >= moment).await),
            None => {
                let wait = moment.saturating_sub(self.now()).max(0);
                tokio::time::sleep(Duration::from_millis(wait as u64)).await;
            }
        }
    }
}
