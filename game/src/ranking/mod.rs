//! What ranks where, and with what score. A mode scores its games, and the store keeps the scores.

pub mod histogram;
pub mod league;
pub mod loss;
pub mod rating;
pub mod solo;

use jiff::civil::Date;
use minefield_protocol::{Level, PlayerId};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::calendar::monday_of;
use crate::{Millis, limits};

/// Lower is better. It is a time in milliseconds, or a figure encoded to sort that way: a rating,
/// a solo ranking or a run's stages.
pub type Score = i64;

/// Added to the score of a suspect time, so that it comes after every other.
pub const SUSPECT: Score = 1_000_000_000_000_000;

/// A kind of game whose scores compare. Its name is stored, and begins its leaderboards' names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category(pub String);

/// The name of one leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardId(pub String);

/// The stretch of time that a leaderboard covers.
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

/// Bot accounts have their own copy of each category and leaderboard, so no query filters them out.
fn among(are_bots: bool, name: String) -> String {
    if are_bots { format!("bots/{name}") } else { name }
}

impl Category {
    /// The same for bot accounts, if `are_bots`.
    pub fn among(self, are_bots: bool) -> Self {
        Self(among(are_bots, self.0))
    }

    pub fn board(&self, period: Period) -> LeaderboardId {
        LeaderboardId(
            period.date().map_or_else(|| self.0.clone(), |date| format!("{}/{date}", self.0)),
        )
    }
}

impl LeaderboardId {
    pub fn ratings() -> Self {
        Self("ratings".to_owned())
    }

    /// The same for bot accounts, if `are_bots`.
    pub fn among(self, are_bots: bool) -> Self {
        Self(among(are_bots, self.0))
    }
}

/// The score that a won game submits, and its category.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankedScore {
    pub category: Category,
    pub score: Score,
}

impl RankedScore {
    pub fn new(category: Category, time_ms: Millis, is_suspect: bool) -> Self {
        Self { category, score: time_ms + if is_suspect { SUSPECT } else { 0 } }
    }

    /// Where it stands if these players made it. People and bot accounts together rank nowhere.
    pub fn made_by(self, players: &[PlayerId]) -> Option<Self> {
        match players.iter().filter(|player| player.is_bot()).count() {
            0 => Some(self),
            // No speed is suspect in a bot.
            bots => (bots == players.len())
                .then(|| Self { category: self.category.among(true), score: self.score % SUSPECT }),
        }
    }
}

/// Whether so many people couldn't have made `clicks` useful clicks in `ms`.
pub fn is_beyond_people(clicks: u32, people: usize, ms: Millis) -> bool {
    ms == 0 || i64::from(clicks) * 1_000 > limits::HUMAN_BBBV_PER_S * people as i64 * ms
}

/// The id under which a player or a team ranks. The same members always give the same team id.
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
