//! All the SQL, behind one API, for SQLite and Postgres alike.

#[macro_use]
mod database;
#[macro_use]
mod given;
mod accounts;
mod achievements;
mod agenda;
mod audit;
mod challenges;
mod club_results;
mod club_rooms;
mod clubs;
mod codes;
mod dailies;
mod deliveries;
mod devices;
mod directives;
mod entries;
mod feed;
mod files;
mod games;
mod health;
mod history;
mod imported_games;
mod invites;
mod learning;
mod linked_accounts;
mod locks;
mod log;
mod mistakes;
mod moderation;
mod ownership;
mod player_changes;
mod players;
pub mod pointer_paths;
mod postgres;
mod previews;
mod profiles;
mod rated_racers;
mod report_queue;
mod reports;
mod result_moderation;
mod results;
mod retention;
mod room_history;
mod room_text;
mod room_visits;
mod room_writes;
mod rooms;
mod seasons;
mod series;
mod server_settings;
mod solo;
mod standings;
mod statement;
mod tallies;
mod transfer;
mod webhooks;
mod writer;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jiff::civil::Date;
use minefield_game::calendar::Calendar;
use minefield_protocol::PlayerId;
use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::watch;

pub use self::achievements::OwnResult;
pub use self::audit::Act;
pub use self::club_results::ClubEntrant;
pub use self::clubs::NewClub;
pub use self::codes::TooManyWrongCodes;
pub use self::dailies::Day;
use self::database::Database;
pub use self::deliveries::{Addressed, DueDelivery, Tried};
pub use self::feed::{FeedEntry, FeedPage, FeedReader, FeedResult};
pub use self::files::back_up;
pub use self::history::{GameFilter, GameMark, GameSearch};
pub use self::imported_games::{PackedImport, StoredImport};
pub use self::learning::PuzzlePlayer;
pub use self::linked_accounts::{Arrival, Claimant};
pub use self::mistakes::SearchedGame;
pub use self::moderation::{PlayerSearch, Sanction};
pub use self::ownership::{Claim, Leases, NodeId};
pub use self::players::SignIn;
pub use self::previews::GameHeading;
pub use self::report_queue::QueuedReport;
pub use self::reports::{Capture, CapturedText};
pub use self::result_moderation::{ResultSearch, Ruling};
pub use self::seasons::Season;
pub use self::server_settings::Setting;
pub use self::solo::backfill::{Backfill, OldGames};
pub use self::standings::{SortKey, Standing};
pub use self::transfer::move_to_postgres;
pub use self::webhooks::Hook;
pub use self::writer::LateEntries;
use self::writer::Writer;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the commit failed, or its outcome is unknown")]
    CommitFailed,
    #[error("another process has taken the room over")]
    Fenced,
    #[error("another node owns the room")]
    OwnedBy(NodeId),
    #[error("stored data can't be read: {0}")]
    Unreadable(String),
}

impl StoreError {
    fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    database: Database,
    writer: Writer,
    /// A commit has failed since [`check`](Self::check) last saw a write succeed.
    commit_failed: Arc<AtomicBool>,
    /// Players who have come back after a day or more, and are yet to be written down.
    visited: Arc<Mutex<HashSet<PlayerId>>>,
    /// Likewise the hashes of tokens that have been used after an hour or more.
    used_tokens: Arc<Mutex<HashSet<Vec<u8>>>>,
    feed_grew: watch::Sender<()>,
    calendar: Calendar,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let database = Database::open(url).await?;
        let commit_failed = Arc::<AtomicBool>::default();
        let writer = Writer::start(database.ahead(), commit_failed.clone())?;
        Ok(Self {
            database,
            writer,
            commit_failed,
            visited: Arc::default(),
            used_tokens: Arc::default(),
            feed_grew: watch::Sender::new(()),
            calendar: Calendar::default(),
        })
    }

    /// For commands that would make no sense on a database that they had just created.
    pub async fn open_existing(url: &str) -> anyhow::Result<Self> {
        files::check_exists(url)?;
        Self::open(url).await
    }

    pub fn calendar(&self) -> &Calendar {
        &self.calendar
    }

    /// Sets the time zone of the days that dailies and results belong to.
    pub fn with_calendar(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    pub async fn close(&self) {
        self.database.close().await;
    }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values have string keys only")
}

/// The wire's word for a plain enum value, which is also the database's.
fn word(value: &impl Serialize) -> String {
    to_json(value).trim_matches('"').to_owned()
}

fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    // Serde's own message could quote a layout, and this one is logged.
    serde_json::from_str(json)
        .map_err(|error| StoreError::unreadable(format!("bad JSON at column {}", error.column())))
}

fn from_word<T: DeserializeOwned>(word: &str) -> Result<T> {
    serde_json::from_value(word.into()).map_err(StoreError::unreadable)
}

fn from_day(day: &str) -> Result<Date> {
    day.parse().map_err(StoreError::unreadable)
}
