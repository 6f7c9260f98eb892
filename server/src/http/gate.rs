//! One rate limit, and the refusal that states it.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};
use minefield_protocol::{ErrorCode, Refusal};

use crate::clock::Clock;
use crate::limits::Rate;

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.steady()
    }
}

pub struct Gate {
    rate: &'static Rate,
    limiter: RateLimiter<NotKeyed, InMemoryState, Clock, NoOpMiddleware<Duration>>,
}

impl Gate {
    pub fn new(rate: &'static Rate, clock: &Clock) -> Self {
        let burst = NonZeroU32::new(rate.burst).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(rate.interval()).unwrap_or(Quota::per_second(burst));
        let limiter = RateLimiter::direct_with_clock(quota.allow_burst(burst), clock.clone());
        Self { rate, limiter }
    }

    pub fn pass(&self) -> Result<(), Refusal> {
        self.limiter.check().map_err(|_| {
            let message = format!("too many {}: the limit is {}", self.rate.what, self.rate);
            Refusal::new(ErrorCode::RateLimited, message).with_most(self.rate.count as usize)
        })
    }
}
