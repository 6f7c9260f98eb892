//! The locks that keep servers on one Postgres from losing each other's updates. SQLite has one
//! writer at a time, and needs none.
//!
//! A transaction takes rooms' rows and their chat first, then the accounts' lock, and then players.

use minefield_protocol::PlayerId;

use super::database::Transaction;
use super::{Result, Store, to_json};

impl Store {
    /// A transaction that begins by taking the [`accounts`] lock.
    pub(super) async fn begin_locking_accounts(&self) -> Result<Transaction> {
        let mut transaction = self.database.begin().await?;
        accounts(&mut transaction).await?;
        Ok(transaction)
    }
}

/// Makes this the only transaction that changes names, roles, bans or clubs, or writes the audit
/// log. No game takes it.
pub async fn accounts(transaction: &mut Transaction) -> sqlx::Result<()> {
    if matches!(transaction, Transaction::Postgres(_)) {
        // The name is the one that 0.1.0 locks, as its nodes run on during an upgrade.
        execute!(transaction, "SELECT pg_advisory_xact_lock(hashtext('minefield standings'))")?;
    }
    Ok(())
}

/// Keeps others from changing these players' results, ratings, standings, imports and mistakes, and
/// their teams' standings. Everyone takes players in one order, so that none can deadlock.
pub async fn players(transaction: &mut Transaction, players: &[PlayerId]) -> sqlx::Result<()> {
    if matches!(transaction, Transaction::Postgres(_)) && !players.is_empty() {
        let sql = "SELECT FROM players
                   WHERE id = ANY (ARRAY(SELECT value::uuid FROM json_array_elements_text($1::json)))
                   ORDER BY id FOR NO KEY UPDATE";
        execute!(transaction, sql, to_json(&players))?;
    }
    Ok(())
}

/// Makes room codes that are drawn or tried at once, on any node, go one after another.
pub async fn codes(transaction: &mut Transaction) -> sqlx::Result<()> {
    if matches!(transaction, Transaction::Postgres(_)) {
        execute!(transaction, "SELECT pg_advisory_xact_lock(hashtext('minefield codes'))")?;
    }
    Ok(())
}
