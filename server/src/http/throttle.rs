//! The rates that one socket's messages are held to: its own, and its address's.

use minefield_protocol::{ClientMessage, Refusal};

use crate::base::clock::Clock;
use crate::base::limits;
use crate::base::rate_limits::{Budget, ClientAddress, RateLimiter};

pub struct Throttle {
    client: ClientAddress,
    moves: RateLimiter,
    cursors: RateLimiter,
    talk: RateLimiter,
    hints: RateLimiter,
    other: RateLimiter,
    refusals: RateLimiter,
}

impl Throttle {
    pub fn new(client: ClientAddress, clock: &Clock) -> Self {
        Self {
            client,
            moves: RateLimiter::new(&limits::MOVE_RATE, clock),
            cursors: RateLimiter::new(&limits::CURSOR_RATE, clock),
            talk: RateLimiter::new(&limits::TALK_RATE, clock),
            hints: RateLimiter::new(&limits::HINT_RATE, clock),
            other: RateLimiter::new(&limits::OTHER_RATE, clock),
            refusals: RateLimiter::new(&limits::REFUSAL_RATE, clock),
        }
    }

    pub fn admit(&self, message: &ClientMessage) -> Result<(), Refusal> {
        let (own, shared) = match message {
            _ if message.as_move().is_some() => (&self.moves, Some(Budget::Moves)),
            ClientMessage::Cursor { .. } => (&self.cursors, None),
            ClientMessage::Join(_) | ClientMessage::Echo { .. } => (&self.other, None),
            ClientMessage::Chat { .. } | ClientMessage::Ping { .. } => {
                (&self.talk, Some(Budget::Commands))
            }
            ClientMessage::Hint { .. } => (&self.hints, Some(Budget::Commands)),
            _ => (&self.other, Some(Budget::Commands)),
        };
        own.pass()?;
        shared.map_or(Ok(()), |budget| self.client.spend(budget))
    }

    /// Fails once refusals and control frames amount to sustained abuse.
    pub fn count_refusal(&self) -> Result<(), Refusal> {
        self.refusals.pass()
    }
}
