//! An empty database for each test.

use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Connection, FromRow, PgConnection, SqliteConnection};
use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq)]
pub enum Backend {
    Sqlite,
    Postgres,
}

pub struct Database {
    pub url: String,
    pub backend: Backend,
    pub folder: TempDir,
}

impl Database {
    /// On Postgres it stays behind, so point the tests at a server that can be thrown away.
    pub async fn create(backend: Backend) -> Self {
        static CREATED: AtomicU32 = AtomicU32::new(0);
        let folder = TempDir::new().unwrap();
        let url = match backend {
            Backend::Sqlite => format!("sqlite://{}/test.db", folder.path().display()),
            Backend::Postgres => {
                let server = std::env::var("MINEFIELD_TEST_POSTGRES").expect(
                    "set MINEFIELD_TEST_POSTGRES to a URL such as postgres://user@localhost:5432",
                );
                let name = format!(
                    "test_{}_{}",
                    std::process::id(),
                    CREATED.fetch_add(1, Ordering::Relaxed)
                );
                let mut admin = PgConnection::connect(&format!("{server}/postgres")).await.unwrap();
                for sql in
                    [format!("DROP DATABASE IF EXISTS {name}"), format!("CREATE DATABASE {name}")]
                {
                    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut admin).await.unwrap();
                }
                format!("{server}/{name}")
            }
        };
        Self { url, backend, folder }
    }

    /// Where a SQLite database is.
    pub fn file(&self) -> &str {
        self.url.strip_prefix("sqlite://").unwrap()
    }

    pub async fn execute(&self, sql: &'static str) {
        let statement = sqlx::raw_sql(sql);
        match self.backend {
            Backend::Sqlite => statement.execute(&mut self.sqlite().await).await.map(drop).unwrap(),
            Backend::Postgres => {
                statement.execute(&mut self.postgres().await).await.map(drop).unwrap()
            }
        }
    }

    pub async fn number(&self, sql: &'static str) -> i64 {
        self.value(sql).await
    }

    pub async fn text(&self, sql: &'static str) -> String {
        self.value(sql).await
    }

    async fn value<T: Send + Unpin>(&self, sql: &'static str) -> T
    where
        (T,): for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow>,
    {
        match self.backend {
            Backend::Sqlite => {
                sqlx::query_scalar(sql).fetch_one(&mut self.sqlite().await).await.unwrap()
            }
            Backend::Postgres => {
                sqlx::query_scalar(sql).fetch_one(&mut self.postgres().await).await.unwrap()
            }
        }
    }

    pub async fn sqlite(&self) -> SqliteConnection {
        SqliteConnection::connect(&self.url).await.unwrap()
    }

    pub async fn postgres(&self) -> PgConnection {
        PgConnection::connect(&self.url).await.unwrap()
    }
}
