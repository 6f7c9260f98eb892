//! One rate limit. Its refusal states the limit.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::Quota;
use governor::middleware::NoOpMiddleware;
use governor::state::{InMemoryState, NotKeyed};
use minefield_protocol::{ErrorCode, Refusal};

use crate::base::clock::Clock;
use crate::base::limits::Rate;

impl governor::clock::Clock for Clock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.monotonic()
    }
}

pub struct RateLimiter {
    rate: &'static Rate,
    limiter: governor::RateLimiter<NotKeyed, InMemoryState, Clock, NoOpMiddleware<Duration>>,
}

impl RateLimiter {
    pub fn new(rate: &'static Rate, clock: &Clock) -> Self {
        let burst = NonZeroU32::new(rate.burst).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(rate.interval()).unwrap_or(Quota::per_second(burst));
        let limiter =
            governor::RateLimiter::direct_with_clock(quota.allow_burst(burst), clock.clone());
        Self { rate, limiter }
    }

    pub fn pass(&self) -> Result<(), Refusal> {
        self.pass_many(1)
    }

    pub fn pass_many(&self, count: u32) -> Result<(), Refusal> {
        if NonZeroU32::new(count).is_none_or(|n| matches!(self.limiter.check_n(n), Ok(Ok(())))) {
            return Ok(());
        }
        let message = format!("too many {}: the limit is {}", self.rate.what, self.rate);
        Err(Refusal::new(ErrorCode::RateLimited, message).with_most(self.rate.count as usize))
    }
}
