//! The two databases, and the macros that let one piece of SQL run on both.

use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use futures_util::future::OptionFuture;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Connection, PgConnection, Sqlite, SqlitePool};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::postgres;
use super::postgres::{Connector, Target};
use crate::base::limits;

/// Shared by requests and commits.
const POSTGRES_CONNECTIONS: usize = 8;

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

/// The head of SQLite's line, which a transaction keeps until it ends.
type Turn = Option<OwnedMutexGuard<()>>;

pub type Transaction = Either<(sqlx::Transaction<'static, Sqlite>, Turn), postgres::Transaction>;

/// Compiles `$body`, which runs one statement, once for each database, with `$db` as its executor.
macro_rules! on {
    ($either:expr, |$db:ident| $body:expr) => {
        match $either {
            $crate::store::database::Either::Sqlite($db) => $body,
            $crate::store::database::Either::Postgres(target) => {
                $crate::store::postgres::in_time(async {
                    let mut borrowed = None;
                    let $db = target.connection(&mut borrowed).await?;
                    $body
                })
                .await
            }
        }
    };
}

/// Binds the values for whichever database the executor is of.
macro_rules! statement {
    ($executor:expr, $sql:expr $(, $value:expr)*) => {
        match $executor {
            $crate::store::database::Either::Sqlite(db) => {
                $crate::store::statement::Statement::Sqlite(db.into(), sqlx::query($sql)$(.bind($value))*)
            }
            $crate::store::database::Either::Postgres(db) => {
                $crate::store::statement::Statement::Postgres(db, sqlx::query($sql)$(.bind($value))*)
            }
        }
    };
}

/// Runs a statement in a transaction, and gives the number of rows that it changed.
macro_rules! execute {
    ($transaction:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        statement!($transaction.connection(), $sql $(, $value)*).execute().await
    };
}

/// Runs a query on a pool or a connection, and gives its rows as tuples or `FromRow` structs.
macro_rules! fetch {
    ($executor:expr, $sql:expr $(, $value:expr)* $(,)?) => {
        statement!($executor, $sql $(, $value)*).fetch().await.and_then($crate::store::statement::decode)
    };
}

/// Declares a struct whose fields are a query's columns, in order. sqlx's derive would bring in its
/// macros, which build SQLite a second time.
macro_rules! row {
    ($(#[$attribute:meta])* struct $name:ident { $($field:ident: $type:ty,)* }) => {
        $(#[$attribute])*
        struct $name { $($field: $type,)* }

        impl<'r, R: sqlx::Row> sqlx::FromRow<'r, R> for $name
        where
            usize: sqlx::ColumnIndex<R>,
            $($type: sqlx::Decode<'r, R::Database> + sqlx::Type<R::Database>,)*
        {
            fn from_row(row: &'r R) -> sqlx::Result<Self> {
                let mut columns = 0..;
                Ok(Self { $($field: row.try_get(columns.next().unwrap_or(0))?,)* })
            }
        }
    };
}

impl Transaction {
    pub fn connection(&mut self) -> Either<&mut sqlx::SqliteConnection, Target<'_>> {
        match self {
            Self::Sqlite((transaction, _)) => Either::Sqlite(transaction),
            Self::Postgres(transaction) => Either::Postgres(transaction.target()),
        }
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        match self {
            Self::Sqlite((transaction, _turn)) => transaction.commit().await,
            Self::Postgres(transaction) => transaction.commit().await,
        }
    }
}

#[derive(Clone)]
pub enum Database {
    /// SQLite has one writer at a time, so writers queue for one connection and never meet a lock.
    Sqlite {
        write: SqlitePool,
        read: SqlitePool,
        /// Transactions wait here for each other, so that rooms' commits, which have no line, are
        /// never behind more than one of them.
        line: Option<Arc<Mutex<()>>>,
    },
    Postgres(postgres::Pool),
}

impl Database {
    pub async fn open(url: &str) -> anyhow::Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => Self::open_sqlite(url).await,
            Some(("postgres" | "postgresql", _)) => {
                let connector = postgres_at(url)?;
                connect_and_migrate(&connector).await?.close().await?;
                Ok(Self::Postgres(postgres::Pool::new(connector, POSTGRES_CONNECTIONS)))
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
            // An expert game packs to about 3 kB, and would leave the rest of a 4 kB page empty.
            .page_size(2048)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // Without this, a sync on macOS stops at the drive's cache. Other systems ignore it.
            .pragma("fullfsync", "ON");
        super::files::check_writable(options.get_filename())?;
        super::files::create_if_missing(options.get_filename())?;
        let path = options.get_filename().display().to_string();
        let pool = |size| {
            let pool = SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
            pool.acquire_timeout(limits::DATABASE_WAIT)
        };
        let write = pool(1).connect_with(options.clone()).await;
        let write = write.with_context(|| format!("can't open the SQLite database {path}"))?;
        minefield_migrations::SQLITE.run(&write).await.map_err(explain_migration)?;
        let read = pool(4).connect_with(options.pragma("query_only", "ON")).await?;
        Ok(Self::Sqlite { write, read, line: Some(Arc::default()) })
    }

    /// The same database through a connection that nothing else uses, where that is possible.
    pub fn apart(&self) -> Self {
        let Self::Postgres(pool) = self else { return self.clone() };
        Self::Postgres(postgres::Pool::new(pool.connector(), 1))
    }

    /// The same database, for transactions that go ahead of those that are waiting.
    pub fn ahead(&self) -> Self {
        let mut database = self.clone();
        if let Self::Sqlite { line, .. } = &mut database {
            *line = None;
        }
        database
    }

    pub fn reader(&self) -> Either<&SqlitePool, Target<'_>> {
        match self {
            Self::Sqlite { read, .. } => Either::Sqlite(read),
            Self::Postgres(pool) => Either::Postgres(Target::Pool(pool)),
        }
    }

    /// For a statement that is a transaction by itself.
    pub fn writer(&self) -> Either<&SqlitePool, Target<'_>> {
        match self {
            Self::Sqlite { write, .. } => Either::Sqlite(write),
            Self::Postgres(pool) => Either::Postgres(Target::Pool(pool)),
        }
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        Ok(match self {
            // Taking the lock at once means that a transaction never fails half-way for want of it.
            Self::Sqlite { write, line, .. } => {
                let turn = OptionFuture::from(line.clone().map(Mutex::lock_owned));
                let turn = tokio::time::timeout(limits::DATABASE_WAIT, turn).await;
                let turn = turn.map_err(|_| sqlx::Error::PoolTimedOut)?;
                Either::Sqlite((write.begin_with("BEGIN IMMEDIATE").await?, turn))
            }
            Self::Postgres(pool) => Either::Postgres(pool.begin().await?),
        })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite { write, read, .. } => {
                read.close().await;
                write.close().await;
            }
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

pub fn postgres_at(url: &str) -> anyhow::Result<Connector> {
    Connector::new(url).context(
        "the database URL must be like postgres://USER:PASSWORD@HOST/NAME, with the password \
         percent-encoded or else in PGPASSWORD",
    )
}

/// Gives a connection whose statements may take any time, as a migration's can.
pub async fn connect_and_migrate(connector: &Connector) -> anyhow::Result<PgConnection> {
    let mut connection = connector.connect().await?;
    minefield_migrations::POSTGRES.run(&mut connection).await.map_err(explain_migration)?;
    Ok(connection)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_of_rooms_waits_only_for_the_transaction_that_is_running() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/test.db", folder.path().display());
        let database = Database::open(&url).await.unwrap();
        let (running, order) = (database.begin().await.unwrap(), parking_lot::Mutex::new(vec![]));
        let take_turn = async |database: Database, name| {
            let _transaction = database.begin().await.unwrap();
            order.lock().push(name);
        };
        let others = (0..5).map(|_| take_turn(database.clone(), "other"));
        tokio::join!(
            biased;
            futures_util::future::join_all(others),
            take_turn(database.ahead(), "rooms"),
            async { running.commit().await.unwrap() },
        );
        assert_eq!(order.lock()[..2], ["rooms", "other"]);
    }

    #[tokio::test]
    async fn sqlite_is_told_to_wait_for_the_disk_itself() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/test.db", folder.path().display());
        let database = Database::open(&url).await.unwrap();
        let sql = "SELECT * FROM pragma_synchronous, pragma_fullfsync";
        let settings: Vec<(i64, i64)> = fetch!(database.writer(), sql).unwrap();
        assert_eq!(settings, [(2, 1)]);
    }
}
