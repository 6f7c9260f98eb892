//! Filling a database by SQL, as playing a million games would take hours.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection, query_scalar, raw_sql};
use uuid::Uuid;

/// Of version 4, since an id of version 8 is a bot account's.
const SQLITE_UUID: &str = "unhex(hex(randomblob(6)) || '4' || substr(hex(randomblob(10)), 2))";

pub enum Database {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Database {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        if !url.starts_with("sqlite:") {
            return Ok(Self::Postgres(PgConnection::connect(url).await?));
        }
        let mut database = Self::Sqlite(SqliteConnection::connect(url).await?);
        database.execute("PRAGMA cache_size = -500000".to_owned()).await?;
        Ok(database)
    }

    pub async fn execute(&mut self, sql: String) -> anyhow::Result<()> {
        let statements = raw_sql(AssertSqlSafe(sql));
        match self {
            Self::Sqlite(database) => statements.execute(database).await.map(drop)?,
            Self::Postgres(database) => statements.execute(database).await.map(drop)?,
        }
        Ok(())
    }

    pub async fn count(&mut self, rows: &str) -> anyhow::Result<i64> {
        let sql = AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}"));
        Ok(match self {
            Self::Sqlite(database) => query_scalar(sql).fetch_one(database).await?,
            Self::Postgres(database) => query_scalar(sql).fetch_one(database).await?,
        })
    }

    /// Does the upkeep that the database would have done by itself as the rows came in.
    pub async fn settle(&mut self) -> anyhow::Result<()> {
        self.execute(self.spell("PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM ANALYZE").to_owned())
            .await
    }

    pub fn uuid(&self, id: Uuid) -> String {
        format!("{}{}'", self.spell("x'", "'"), id.simple())
    }

    pub fn bytes(&self, bytes: &[u8]) -> String {
        format!("{}{}'", self.spell("x'", "'\\x"), hex::encode(bytes))
    }

    fn spell(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if matches!(self, Self::Sqlite(_)) { sqlite } else { postgres }
    }
}

/// Gives the number of results that the database then holds.
pub async fn fill(url: &str, today: Date) -> anyhow::Result<i64> {
    let mut database = Database::open(url).await?;
    database.execute(script(database.spell(SQLITE_UUID, "gen_random_uuid()"), today)).await?;
    database.settle().await?;
    database.count("results").await
}

fn script(new_uuid: &str, today: Date) -> String {
    let row = |ago: i64| {
        let day = today - ago.days();
        format!("({ago}, '{day}', '{}')", day - day.weekday().to_monday_zero_offset().days())
    };
    let days = (0..366).map(row).collect::<Vec<_>>().join(", ");
    let rest = concat!(include_str!("seed.sql"), include_str!("club.sql"))
        .replace("{uuid}", new_uuid)
        .replace("{first_month}", &(today - 365.days()).strftime("%Y-%m").to_string())
        .replace("{now}", &Timestamp::now().as_millisecond().to_string());
    format!(
        "BEGIN;
         CREATE TEMPORARY TABLE days (ago BIGINT PRIMARY KEY, day TEXT UNIQUE, monday TEXT);
         INSERT INTO days VALUES {days};
         {rest}
         COMMIT;"
    )
}
