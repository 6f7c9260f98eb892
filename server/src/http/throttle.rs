//! The rates that one socket is held to.

use minefield_protocol::{ClientMessage, Refusal};

use super::gate::Gate;
use crate::clock::Clock;
use crate::limits;

pub struct Throttle {
    moves: Gate,
    cursors: Gate,
    talk: Gate,
    hints: Gate,
    other: Gate,
    refusals: Gate,
}

impl Throttle {
    pub fn new(clock: &Clock) -> Self {
        Self {
            moves: Gate::new(&limits::MOVE_RATE, clock),
            cursors: Gate::new(&limits::CURSOR_RATE, clock),
            talk: Gate::new(&limits::TALK_RATE, clock),
            hints: Gate::new(&limits::HINT_RATE, clock),
            other: Gate::new(&limits::OTHER_RATE, clock),
            refusals: Gate::new(&limits::REFUSAL_RATE, clock),
        }
    }

    pub fn admit(&self, message: &ClientMessage) -> Result<(), Refusal> {
        match message {
            _ if message.as_move().is_some() => self.moves.pass(),
            ClientMessage::Cursor { .. } => self.cursors.pass(),
            ClientMessage::Chat { .. } | ClientMessage::Ping { .. } => self.talk.pass(),
            ClientMessage::Hint { .. } => self.hints.pass(),
            _ => self.other.pass(),
        }
    }

    /// Fails once refusals and control frames amount to sustained abuse.
    pub fn count_refusal(&self) -> Result<(), Refusal> {
        self.refusals.pass()
    }
}
