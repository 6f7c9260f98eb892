//! The two databases, and the macros that let one piece of SQL run on both.

use std::str::FromStr;

use anyhow::{Context, anyhow, bail};
use sqlx::migrate::MigrateError;
use sqlx::postgres::PgPoolOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{PgPool, Postgres, Sqlite, SqlitePool};

use crate::limits;

/// Something of SQLite's, or its counterpart of Postgres's.
pub enum Either<S, P> {
    Sqlite(S),
    Postgres(P),
}

impl<S, P> Either<S, P> {
    /// For the few statements that the two spell differently.
    pub fn dialect(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        if matches!(self, Self::Sqlite(_)) { sqlite } else { postgres }
    }
}

pub type Transaction =
    Either<sqlx::Transaction<'static, Sqlite>, sqlx::Transaction<'static, Postgres>>;

/// Compiles `$body` once for each database, with `$db` as its executor.
macro_rules! on {
    ($either:expr, |$db:ident| $body:expr) => {
        match $either {
            $crate::store::database::Either::Sqlite($db) => $body,
            $crate::store::database::Either::Postgres($db) => $body,
        }
    };
}

/// Runs a statement in a transaction, and gives the number of rows that it changed.
macro_rules! execute {
    ($transaction:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        on!($transaction.connection(), |db| {
            sqlx::query($sql)$(.bind($value))*.execute(db).await.map(|done| done.rows_affected())
        })
    };
}

/// Runs a query on a pool or a connection, and gives its rows as tuples or `FromRow` structs.
macro_rules! fetch {
    ($executor:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        on!($executor, |db| sqlx::query_as($sql)$(.bind($value))*.fetch_all(db).await)
    };
}

impl Transaction {
    pub fn connection(&mut self) -> Either<&mut sqlx::SqliteConnection, &mut sqlx::PgConnection> {
        match self {
            Self::Sqlite(transaction) => Either::Sqlite(transaction),
            Self::Postgres(transaction) => Either::Postgres(transaction),
        }
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        on!(self, |transaction| transaction.commit().await)
    }
}

#[derive(Clone)]
pub enum Database {
    /// SQLite has one writer at a time, so writers queue for one connection and never meet a lock.
    Sqlite {
        write: SqlitePool,
        read: SqlitePool,
    },
    Postgres(PgPool),
}

impl Database {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => Self::open_sqlite(url).await,
            Some(("postgres" | "postgresql", _)) => {
                Self::connect_postgres(url).await.map(Self::Postgres)
            }
            _ => bail!("the database URL must begin with sqlite:// or postgres://"),
        }
    }

    async fn open_sqlite(url: &str) -> anyhow::Result<Self> {
        if url.contains(":memory:") || url.contains("mode=memory") {
            bail!(
                "an in-memory database would lose games: name a file, as in sqlite://minefield.db"
            );
        }
        let options = SqliteConnectOptions::from_str(url)?
            .create_if_missing(true)
            // An expert game packs to about 3 kB, and would leave the rest of a 4 kB page empty.
            .page_size(2048)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        super::files::check_writable(options.get_filename())?;
        let path = options.get_filename().display().to_string();
        let pool = |size| {
            let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
            pool.acquire_timeout(limits::DATABASE_WAIT)
        };
        let write = pool(1).connect_with(options.clone()).await;
        let write = write.with_context(|| format!("can't open the SQLite database {path}"))?;
        minefield_migrations::SQLITE.run(&write).await.map_err(explain_migration)?;
        let read = pool(4).connect_with(options.pragma("query_only", "ON")).await?;
        Ok(Self::Sqlite { write, read })
    }

    pub async fn connect_postgres(url: &str) -> anyhow::Result<PgPool> {
        let pool = PgPoolOptions::new().max_connections(8).acquire_timeout(limits::DATABASE_WAIT);
        let pool = pool.connect(url).await.context("can't connect to Postgres")?;
        minefield_migrations::POSTGRES.run(&pool).await.map_err(explain_migration)?;
        Ok(pool)
    }

    /// The same database through a connection that nothing else uses, where that is possible.
    pub fn apart(&self) -> Self {
        let Self::Postgres(pool) = self else { return self.clone() };
        let options = (*pool.connect_options()).clone();
        Self::Postgres(pool.options().clone().max_connections(1).connect_lazy_with(options))
    }

    pub fn reader(&self) -> Either<&SqlitePool, &PgPool> {
        match self {
            Self::Sqlite { read, .. } => Either::Sqlite(read),
            Self::Postgres(pool) => Either::Postgres(pool),
        }
    }

    /// For a statement that is a transaction by itself.
    pub fn writer(&self) -> Either<&SqlitePool, &PgPool> {
        match self {
            Self::Sqlite { write, .. } => Either::Sqlite(write),
            Self::Postgres(pool) => Either::Postgres(pool),
        }
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        Ok(match self {
            // Taking the lock at once means that a transaction never fails half-way for want of it.
            Self::Sqlite { write, .. } => {
                Either::Sqlite(write.begin_with("BEGIN IMMEDIATE").await?)
            }
            // A process that is paused in a transaction must not hold its locks past its lease.
            Self::Postgres(pool) => {
                const _: () = assert!(limits::LEASE.as_millis() == 4_000, "change the timeout too");
                let begin = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '4s'";
                Either::Postgres(pool.begin_with(begin).await?)
            }
        })
    }

    pub async fn close(&self) {
        on!(self.reader(), |pool| pool.close().await);
        if let Self::Sqlite { write, .. } = self {
            write.close().await;
        }
    }
}

pub fn explain_migration(error: MigrateError) -> anyhow::Error {
    match error {
        MigrateError::VersionMissing(version) => anyhow!(
            "this database is from a newer Minefield (its schema has step {version}), and was left \
             untouched: upgrade Minefield, or restore a backup from before the upgrade"
        ),
        other => anyhow!("can't migrate the database: {other}"),
    }
}
