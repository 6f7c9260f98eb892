//! Running one statement on either database.
//!
//! The futures here are boxed and not generic. Otherwise each of the store's hundreds of statements
//! would compile its own copy of both drivers' paths.

use futures_util::future::BoxFuture;
use sqlx::postgres::{PgArguments, PgRow};
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{FromRow, Postgres, Sqlite, SqliteConnection, SqlitePool};

use super::database::Either;
use super::postgres::{Target, in_time};

/// Where a statement runs on SQLite.
pub enum SqliteTarget<'a> {
    Pool(&'a SqlitePool),
    Transaction(&'a mut SqliteConnection),
}

impl<'a> From<&'a SqlitePool> for SqliteTarget<'a> {
    fn from(pool: &'a SqlitePool) -> Self {
        Self::Pool(pool)
    }
}

impl<'a> From<&'a mut SqliteConnection> for SqliteTarget<'a> {
    fn from(connection: &'a mut SqliteConnection) -> Self {
        Self::Transaction(connection)
    }
}

pub enum Statement<'a> {
    Sqlite(SqliteTarget<'a>, Query<'static, Sqlite, SqliteArguments>),
    Postgres(Target<'a>, Query<'static, Postgres, PgArguments>),
}

type Rows = Either<Vec<SqliteRow>, Vec<PgRow>>;

impl<'a> Statement<'a> {
    /// Gives the number of rows that it changed.
    pub fn execute(self) -> BoxFuture<'a, sqlx::Result<u64>> {
        match self {
            Self::Sqlite(target, query) => Box::pin(async move {
                let done = match target {
                    SqliteTarget::Pool(pool) => query.execute(pool).await,
                    SqliteTarget::Transaction(connection) => query.execute(connection).await,
                };
                Ok(done?.rows_affected())
            }),
            Self::Postgres(target, query) => Box::pin(in_time(async move {
                let mut borrowed = None;
                Ok(query.execute(target.connection(&mut borrowed).await?).await?.rows_affected())
            })),
        }
    }

    pub fn fetch(self) -> BoxFuture<'a, sqlx::Result<Rows>> {
        match self {
            Self::Sqlite(target, query) => Box::pin(async move {
                let rows = match target {
                    SqliteTarget::Pool(pool) => query.fetch_all(pool).await,
                    SqliteTarget::Transaction(connection) => query.fetch_all(connection).await,
                };
                rows.map(Either::Sqlite)
            }),
            Self::Postgres(target, query) => Box::pin(in_time(async move {
                let mut borrowed = None;
                query.fetch_all(target.connection(&mut borrowed).await?).await.map(Either::Postgres)
            })),
        }
    }
}

pub fn decode<T>(rows: Rows) -> sqlx::Result<Vec<T>>
where
    T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>,
{
    // Plain loops, as `collect` would compile a dozen functions for each kind of row.
    let mut decoded = Vec::new();
    match rows {
        Either::Sqlite(rows) => {
            for row in rows {
                decoded.push(T::from_row(&row)?);
            }
        }
        Either::Postgres(rows) => {
            for row in rows {
                decoded.push(T::from_row(&row)?);
            }
        }
    }
    Ok(decoded)
}
