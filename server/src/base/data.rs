//! The plain data that passes between a room, its sockets and the store.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use minefield_game::Millis;
use minefield_game::log::LogEntry;
use minefield_game::policies::Series;
use minefield_game::ranking::solo::SoloGame;
use minefield_game::results::Results;
use minefield_game::rules::Rules;
use minefield_game::segment::Segment;
use minefield_protocol::{
    ChatMessage, ClubId, GameId, Player, PlayerId, RoomId, RoomKind, RoomListing, Seq, Settings,
    Summary, TournamentId,
};
use serde::{Deserialize, Serialize};

/// A room's number in the database. It gives no access, so it is safe to log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomKey(pub i64);

#[derive(Clone)]
pub struct RoomAddress {
    pub key: RoomKey,
    pub id: RoomId,
    pub watch_id: RoomId,
}

/// The club that a room was made in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomClub {
    pub id: ClubId,
    pub members_only: bool,
}

/// Rises with each socket, so that ids also give the order of arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SocketId(pub u64);

impl SocketId {
    pub fn next() -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        Self(OPENED.fetch_add(1, Ordering::Relaxed))
    }
}

/// A change to a player, for the rooms that know them.
#[derive(Clone)]
pub enum PlayerChange {
    Renamed(Player),
    Deleted(PlayerId),
    Banned(PlayerId),
    LeftClub(PlayerId, ClubId),
}

/// All that the store keeps of a room.
#[derive(Clone)]
pub struct SavedRoom {
    pub address: RoomAddress,
    pub club: Option<RoomClub>,
    pub last_game: Option<Segment>,
    /// What has been logged since.
    pub log: Segment,
    pub names: HashMap<PlayerId, String>,
    pub given_names: GivenNames,
    pub chat: Vec<ChatLine>,
}

/// The names that a room's hosts have given.
#[derive(Clone, Default)]
pub struct GivenNames {
    pub room: Option<String>,
    /// Within the room, these replace the players' own.
    pub players: HashMap<PlayerId, String>,
}

/// A change to a room's text, other than a new message.
pub enum TextEdit {
    RoomName(Option<String>),
    PlayerName(PlayerId, Option<String>),
    EraseMessage(u64),
}

/// A change to the list of rooms that a player can go back to.
#[derive(Clone, Copy)]
pub enum Visit {
    Came(PlayerId, Millis),
    Forgotten(PlayerId),
}

/// A change to who is in the middle of a room's rated race.
#[derive(Clone, Copy)]
pub enum RatedRacer {
    Began(PlayerId),
    Finished(PlayerId),
    AllFinished,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChatLine {
    pub message: ChatMessage,
    /// The contest during which its author could see other boards. Competitors get it afterwards.
    pub withheld_in: Option<GameId>,
}

/// What one room needs stored, all or nothing.
#[derive(Default)]
pub struct Write {
    pub entries: Vec<(Seq, LogEntry)>,
    pub finished: Vec<FinishedGame>,
    /// Solo games that have had their first reveal.
    pub solo_begun: Vec<SoloGame>,
    /// The entries up to this one are no longer needed.
    pub forget_through: Option<Seq>,
    pub chat: Vec<ChatLine>,
    /// Made in order, after `chat` is stored.
    pub edits: Vec<TextEdit>,
    /// A new time at which the room must be woken if it isn't in memory, or none any more.
    pub due_at: Option<Option<Millis>>,
    /// A new listing with its time, or none any more.
    pub listing: Option<Option<(RoomListing, Millis)>>,
    /// Matchmaking must stop sending players here.
    pub closes_lobby: bool,
    pub rated_racers: Vec<RatedRacer>,
    /// Each change to the room's series, to copy to where it outlives the room.
    pub series: Vec<Option<Series>>,
    /// Its starts and ends, with their times, for the feed.
    pub milestones: Vec<(FeedEvent, Millis)>,
    /// The room's kind and settings, to copy to where they can be read without the log.
    pub settings: Option<(RoomKind, Settings)>,
    pub visits: Vec<Visit>,
}

impl Write {
    pub fn has_only_entries(&self) -> bool {
        let Self {
            entries,
            finished,
            solo_begun,
            forget_through,
            chat,
            edits,
            due_at,
            listing,
            closes_lobby,
            rated_racers,
            series,
            milestones,
            settings,
            visits,
        } = self;
        !entries.is_empty()
            && finished.is_empty()
            && solo_begun.is_empty()
            && forget_through.is_none()
            && chat.is_empty()
            && edits.is_empty()
            && due_at.is_none()
            && listing.is_none()
            && !closes_lobby
            && rated_racers.is_empty()
            && series.is_empty()
            && milestones.is_empty()
            && settings.is_none()
            && visits.is_empty()
    }
}

/// What an entry of the feed reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FeedEvent {
    /// One that people played to its end.
    Game(GameId),
    /// Its first round has begun.
    TournamentStarted(TournamentId),
    TournamentEnded(TournamentId),
}

pub struct FinishedGame {
    pub id: GameId,
    pub rules: Rules,
    /// As the room showed them.
    pub settings: Settings,
    /// Whether the public feed and its players' histories may show it to anyone.
    pub is_public: bool,
    /// As a spectator has it.
    pub summary: Summary,
    pub results: Results,
    pub ended_at: Millis,
    pub segment: Arc<Segment>,
}
