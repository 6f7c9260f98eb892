//! What a room's log is made of.
//!
//! The log is a sequence of segments. Each opens with the whole [`RoomSetup`], so it can be read
//! without the ones before it. It holds at most one game, whose [`LogEvent::Ended`] closes it.

pub mod stored;

use minefield_engine::{Move, Op, Pos};
use minefield_protocol::{GameId, Outcome, PlayerId, Seat, Strength, Team};
use serde::{Deserialize, Serialize};

use self::stored::{OpName, OutcomeName, StrengthName};
use crate::Millis;
use crate::layouts::Layouts;
use crate::policies::Series;
use crate::rules::Rules;
use crate::setup::{Presenter, RoomSetup};

/// Raise this when an entry's meaning changes, and keep reading the older versions.
pub const LOG_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Millis,
    #[serde(rename = "fact")]
    pub event: LogEvent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LogEvent {
    #[serde(rename = "chapter")]
    SegmentOpened {
        version: u32,
        #[serde(rename = "table")]
        setup: Box<RoomSetup>,
    },

    #[serde(rename = "sat")]
    Seated(PlayerId),
    #[serde(rename = "bot_sat")]
    BotSeated(PlayerId, #[serde(with = "StrengthName")] Strength),
    /// The room forgets who had this seat, and keeps it for this player, who is about to sit.
    SeatReused(Seat, PlayerId),
    #[serde(rename = "stood")]
    Unseated(Seat),
    Kicked(PlayerId),
    /// That seat is both owner and host from now on.
    BecameHost(Seat),
    /// That seat is the host until the owner is back.
    StoodIn(Seat),
    Locked(bool),
    LockedWatching(bool),
    Muted(PlayerId),
    Unmuted(PlayerId),
    PresenterSet(Presenter),
    Configured(Box<Rules>),
    /// The room's games now belong to this series, or to none.
    Planned(Option<Series>),
    TeamsChanged(Vec<(Seat, Option<Team>)>),
    ScoresReset,

    /// A game begins under the room's rules.
    Started(Box<Start>),
    /// The mines are laid, just before the first reveal.
    #[serde(rename = "laid")]
    MinesPlaced(Box<Layouts>),
    /// The start cell is opened for the players, and the clock runs.
    Opened,
    /// Every accepted move, even one that changes nothing: wasted clicks count.
    Moved(Moved),
    /// A move of a kind that only one mode has. Its `op` is `reveal`.
    Acted(Action, Moved),
    /// That seat, or else the room, stops the game's clock.
    Paused(Option<Seat>),
    Resumed,
    /// That seat takes back the latest move that changed anything and still stands.
    Undone(Seat),
    /// That seat takes hints in a game without assistance, which therefore won't rank.
    Hinted(Seat),
    /// In a game of turns, the next player is up.
    TurnEnded,
    Finished {
        seat: Seat,
        #[serde(with = "OutcomeName")]
        outcome: Outcome,
    },
    /// That racer was away for too long. It counts as resigning before anyone else did.
    Abandoned(Seat),
    Ended {
        aborted: bool,
    },
}

impl LogEvent {
    pub fn segment(setup: RoomSetup) -> Self {
        Self::SegmentOpened { version: LOG_VERSION, setup: Box::new(setup) }
    }

    /// The move, if this is one of any kind.
    pub fn moved(&self) -> Option<Moved> {
        match *self {
            Self::Moved(moved) | Self::Acted(_, moved) => Some(moved),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Bomb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub game: GameId,
    /// Those who were seated and online.
    pub seats: Vec<Seat>,
    /// One for each seat, or none in a game without teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<Team>,
    /// Whether those who resign are ranked by who stayed longest. In the first release they tied.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub orders_resignations: bool,
    /// Who had the first turn in the room's last game, so that another can have it now.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_opener: Option<Seat>,
    /// Absent when the mines wait for the first reveal.
    #[serde(rename = "deal")]
    pub layouts: Option<Layouts>,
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
