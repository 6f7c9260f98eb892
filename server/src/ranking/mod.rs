//! What ranks where, and with what score. Modes say what a game claims, and the store keeps it.

pub mod histogram;
pub mod rating;

use jiff::civil::Date;
use minefield_protocol::{Level, PlayerId};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::calendar::monday_of;
use crate::clock::Millis;
use crate::limits;

/// Lower is better: a time in milliseconds, or a negated rating.
pub type Score = i64;

/// Added to the score of a suspect time, which so comes after every other.
pub const SUSPECT: Score = 1_000_000_000_000_000;

/// A kind of game whose times compare. Its name is stored, and begins the names of its boards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest(pub String);

/// The name of one leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(pub String);

/// The stretch of time that a board covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day(Date),
    /// The week that holds this date.
    Week(Date),
    AllTime,
}

impl Period {
    /// Its first day.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Day(date) => Some(date),
            Self::Week(date) => Some(monday_of(date)),
            Self::AllTime => None,
        }
    }
}

impl Contest {
    pub fn daily(level: Level) -> Self {
        Self(format!("daily/{}", level_name(level)))
    }

    pub fn pairs(level: Level) -> Self {
        Self(format!("pairs/{}", level_name(level)))
    }

    pub fn solo(level: Level, no_guess: bool) -> Self {
        Self::of_kind("solo", level, no_guess)
    }

    pub fn team(level: Level, no_guess: bool) -> Self {
        Self::of_kind("team", level, no_guess)
    }

    fn of_kind(kind: &str, level: Level, no_guess: bool) -> Self {
        let boards = if no_guess { "no_guess" } else { "classic" };
        Self(format!("{kind}/{}/{boards}", level_name(level)))
    }

    /// The periods in which a result of `day` competes.
    pub fn periods(&self, day: Date) -> Vec<Period> {
        if self.0.starts_with("daily/") {
            vec![Period::Day(day)]
        } else {
            vec![Period::Week(day), Period::AllTime]
        }
    }

    pub fn board(&self, period: Period) -> Board {
        Board(period.date().map_or_else(|| self.0.clone(), |date| format!("{}/{date}", self.0)))
    }
}

impl Board {
    pub fn ratings() -> Self {
        Self("ratings".to_owned())
    }
}

/// A won game's bid for a place in a contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bid {
    pub contest: Contest,
    pub score: Score,
}

impl Bid {
    pub fn new(contest: Contest, time_ms: Millis, is_suspect: bool) -> Self {
        Self { contest, score: time_ms + if is_suspect { SUSPECT } else { 0 } }
    }
}

/// The community's minimum 3BV, below which a solo time says more of the board than of the player.
pub fn least_solo_bbbv(level: Level) -> u32 {
    match level {
        Level::Beginner => 2,
        Level::Intermediate => 30,
        Level::Expert => 100,
    }
}

/// Whether so many people couldn't have made `clicks` useful clicks in `ms`.
pub fn is_beyond_people(clicks: u32, people: usize, ms: Millis) -> bool {
    ms == 0 || i64::from(clicks) * 1_000 > limits::HUMAN_BBBV_PER_S * people as i64 * ms
}

/// Who holds a place: a player, or a team, which is the same whenever its members are.
pub fn entrant(mut players: Vec<PlayerId>) -> Uuid {
    if let [PlayerId(alone)] = players[..] {
        return alone;
    }
    players.sort();
    let hash = players.iter().fold(Sha256::new(), |hash, id| hash.chain_update(id.0)).finalize();
    Uuid::from_bytes(std::array::from_fn(|nth| hash[nth]))
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Beginner => "beginner",
        Level::Intermediate => "intermediate",
        Level::Expert => "expert",
    }
}
