//! The rates that one socket is held to.

use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use minefield_protocol::{ClientMessage, ErrorCode, Refusal};

use crate::limits::{self, Rate};

struct Gate {
    rate: Rate,
    limiter: DefaultDirectRateLimiter,
}

impl Gate {
    fn new(rate: Rate) -> Self {
        let at_least_one = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        let quota =
            Quota::per_second(at_least_one(rate.per_second)).allow_burst(at_least_one(rate.burst));
        Self { rate, limiter: RateLimiter::direct(quota) }
    }

    fn pass(&self) -> Result<(), Refusal> {
        self.limiter.check().map_err(|_| {
            let Rate { what, per_second, burst } = self.rate;
            let message = format!(
                "too many {what}: the limit is {per_second} a second, in bursts of {burst}"
            );
            Refusal::new(ErrorCode::RateLimited, message).with_most(per_second as usize)
        })
    }
}

pub struct Throttle {
    moves: Gate,
    cursors: Gate,
    talk: Gate,
    other: Gate,
    refusals: Gate,
}

impl Throttle {
    pub fn new() -> Self {
        Self {
            moves: Gate::new(limits::MOVE_RATE),
            cursors: Gate::new(limits::CURSOR_RATE),
            talk: Gate::new(limits::TALK_RATE),
            other: Gate::new(limits::OTHER_RATE),
            refusals: Gate::new(limits::REFUSAL_RATE),
        }
    }

    pub fn admit(&self, message: &ClientMessage) -> Result<(), Refusal> {
        match message {
            _ if message.as_move().is_some() => self.moves.pass(),
            ClientMessage::Cursor { .. } => self.cursors.pass(),
            ClientMessage::Chat { .. } | ClientMessage::Ping { .. } => self.talk.pass(),
            _ => self.other.pass(),
        }
    }

    /// Fails once refusals amount to sustained abuse.
    pub fn count_refusal(&self) -> Result<(), Refusal> {
        self.refusals.pass()
    }
}
