//! The check behind `/readyz`.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::database::Database;
use super::postgres::within;
use super::{Result, Store, files};
use crate::base::limits;

/// Longer than the wait for a connection, whose error says more.
const CHECK_WAIT: Duration = limits::DATABASE_WAIT.saturating_add(Duration::from_secs(1));

impl Store {
    /// Whether games can be saved.
    pub async fn check(&self) -> Result<()> {
        Ok(within(CHECK_WAIT, self.try_database()).await?)
    }

    async fn try_database(&self) -> sqlx::Result<()> {
        // A full disk still answers reads, so after a failure this writes.
        if self.commit_failed.load(Ordering::Relaxed) {
            if let Database::Sqlite { write, .. } = &self.database {
                let file = write.connect_options().get_filename().to_owned();
                let trial = tokio::task::spawn_blocking(move || files::check_space(&file));
                trial.await.map_err(std::io::Error::from)??;
            }
            let mut transaction = self.database.begin().await?;
            let sql = "UPDATE rooms SET active_at = active_at + 1
                       WHERE key = (SELECT max(key) FROM rooms)";
            execute!(transaction, sql)?;
            transaction.commit().await?;
            self.commit_failed.store(false, Ordering::Relaxed);
        }
        // A read-only Postgres refuses even a write that changes nothing.
        let reader = self.database.reader();
        let sql = reader.dialect("SELECT 1", "UPDATE rooms SET active_at = 0 WHERE false");
        statement!(reader, sql).execute().await.map(drop)
    }
}
