//! What a room's log is made of.
//!
//! The log is a row of chapters. Each opens with the whole [`Table`], holds one game, and closes
//! with that game's [`Fact::Ended`], so a chapter can be read without the ones before it.

use minefield_engine::{Move, Op, Pos};
use minefield_protocol::{GameId, Outcome, PlayerId, Seat, Strength};
use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::rules::Rules;
use super::stored::OpName;
use super::table::Table;
use crate::clock::Millis;

/// Raise this when an entry's meaning changes, and keep reading the older versions.
pub const LOG_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Millis,
    pub fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Chapter {
        version: u32,
        table: Box<Table>,
    },

    Sat(PlayerId),
    BotSat(PlayerId, Strength),
    Stood(Seat),
    Kicked(PlayerId),
    BecameHost(Seat),
    Locked(bool),
    Configured(Box<Rules>),

    /// A game begins under the table's rules.
    Started(Box<Start>),
    /// The mines are laid, just before the first reveal.
    Laid(Box<Deal>),
    /// The start cell is opened for the players, and the clock runs.
    Opened,
    /// Every accepted move, even one that changes nothing: wasted clicks count.
    Moved(Moved),
    /// That seat takes back the latest move that changed anything and still stands.
    Undone(Seat),
    /// In a game of turns, the next player is up.
    TurnEnded,
    Finished {
        seat: Seat,
        outcome: Outcome,
    },
    Ended {
        aborted: bool,
    },
}

impl Fact {
    pub fn chapter(table: Table) -> Self {
        Self::Chapter { version: LOG_VERSION, table: Box::new(table) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub game: GameId,
    /// Those who were seated and online.
    pub seats: Vec<Seat>,
    /// Absent when the mines wait for the first reveal.
    pub deal: Option<Deal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moved {
    pub seat: Seat,
    #[serde(with = "OpName")]
    pub op: Op,
    pub r: u8,
    pub c: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
}

impl Moved {
    pub fn step(self) -> Move {
        Move::new(self.op, Pos::new(self.r, self.c))
    }
}

/// A log that this server can't have written.
#[derive(Debug, thiserror::Error)]
#[error("the room's log can't be applied: {0}")]
pub struct BrokenLog(pub String);

impl BrokenLog {
    pub fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}
