//! All the SQL, behind one API, for SQLite and Postgres alike.

#[macro_use]
mod database;
mod accounts;
mod dailies;
mod files;
mod games;
pub mod gate;
mod log;
mod moderation;
mod ownership;
mod players;
mod profiles;
mod rematch;
mod results;
mod retention;
mod rooms;
mod standings;
mod tallies;
mod transfer;
mod writer;

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use jiff::civil::Date;
use minefield_protocol::PlayerId;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::dailies::Day;
use self::database::Database;
pub use self::files::back_up;
pub use self::gate::{DailyKey, Disclosure, OpenedGame};
pub use self::moderation::{Account, Sanction};
pub use self::ownership::{Claim, Leases, NodeId};
pub use self::profiles::{GameFilter, GameMark};
pub use self::rooms::{RoomAddress, RoomKey};
pub use self::standings::{Position, Standing};
pub use self::transfer::move_to_postgres;
pub use self::writer::LateEntries;
use self::writer::Writer;
use crate::calendar::Calendar;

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

type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    database: Database,
    writer: Writer,
    /// A commit has failed since [`check`](Self::check) last saw a write succeed.
    commit_failed: Arc<AtomicBool>,
    /// Players who have come back after a day or more, and are yet to be written down.
    sighted: Arc<Mutex<HashSet<PlayerId>>>,
    calendar: Calendar,
}

impl Store {
    /// Connects, and brings the schema up to date.
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        let database = Database::open(url).await?;
        let commit_failed = Arc::<AtomicBool>::default();
        let writer = Writer::start(database.clone(), commit_failed.clone())?;
        Ok(Self {
            database,
            writer,
            commit_failed,
            sighted: Arc::default(),
            calendar: Calendar::default(),
        })
    }

    /// For commands that would make no sense on a database that they had just created.
    pub async fn open_existing(url: &str) -> anyhow::Result<Self> {
        files::check_exists(url)?;
        Self::open(url).await
    }

    /// Sets the time zone of the days that dailies and results belong to.
    pub fn with_calendar(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    /// Whether games can be saved. A full disk still answers reads, so after a failure this writes.
    pub async fn check(&self) -> Result<()> {
        if self.commit_failed.load(Ordering::Relaxed) {
            let mut transaction = self.database.begin().await?;
            let sql = "UPDATE rooms SET active_at = active_at + 1
                       WHERE key = (SELECT max(key) FROM rooms)";
            execute!(transaction, sql)?;
            transaction.commit().await?;
            self.commit_failed.store(false, Ordering::Relaxed);
        }
        on!(self.database.reader(), |db| sqlx::query("SELECT 1").execute(db).await.map(drop))?;
        Ok(())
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
