//! The audit log. Each entry is written in the transaction of the act that it records.

use minefield_game::Millis;
use minefield_protocol::{AuditAction, AuditEntry, OwnAuditEntry, Player, PlayerId};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, from_word, word};
use crate::base::limits;

/// Who is using an admin's rights, when and why.
pub struct Act {
    /// None for the command line.
    pub by: Option<PlayerId>,
    pub at: Millis,
    pub reason: Option<String>,
}

/// The caller holds the accounts' lock, so that no number is given twice.
pub async fn record(
    transaction: &mut Transaction,
    act: &Act,
    action: AuditAction,
    player: Option<PlayerId>,
    detail: Option<String>,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO audit (n, done_at, actor, action, player, detail, reason)
               SELECT coalesce(max(n), 0) + 1, $1, $2, $3, $4, $5, $6 FROM audit";
    let (by, player) = (act.by.map(|id| id.0), player.map(|id| id.0));
    execute!(transaction, sql, act.at, by, word(&action), player, &detail, &act.reason).map(drop)
}

/// Erases the text that could say who a deleted player was.
pub async fn forget(transaction: &mut Transaction, player: Uuid) -> sqlx::Result<()> {
    let sql = "UPDATE audit SET reason = NULL, detail = CASE WHEN action <> $2 THEN detail END
               WHERE player = $1";
    execute!(transaction, sql, player, word(&AuditAction::Rename)).map(drop)
}

row! {
    struct EntryRow {
        n: i64,
        at_ms: Millis,
        actor: Option<Uuid>,
        actor_name: Option<String>,
        action: String,
        player: Option<Uuid>,
        player_name: Option<String>,
        detail: Option<String>,
        reason: Option<String>,
    }
}

impl Store {
    /// Its number, or 0 if there is none.
    pub async fn last_audit_entry(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(n), 0) FROM audit";
        let mut rows: Vec<(i64,)> = fetch!(self.database.reader(), sql)?;
        Ok(rows.pop().unwrap_or_default().0)
    }

    /// The latest first.
    pub async fn audit_entries(&self, before: i64, limit: u32) -> Result<Vec<AuditEntry>> {
        let sql = "SELECT n, done_at, actor, a.name, action, player, p.name, detail, reason
                   FROM audit LEFT JOIN players a ON a.id = actor
                              LEFT JOIN players p ON p.id = player
                   WHERE n < $1 ORDER BY n DESC LIMIT $2";
        let rows: Vec<EntryRow> = fetch!(self.database.reader(), sql, before, i64::from(limit))?;
        let named = |id: Option<Uuid>, name: Option<String>| {
            id.map(|id| Player { id: PlayerId(id), name: name.unwrap_or_default() })
        };
        let entry = |row: EntryRow| {
            Ok(AuditEntry {
                n: row.n,
                at_ms: row.at_ms,
                by: named(row.actor, row.actor_name),
                action: from_word(&row.action)?,
                player: named(row.player, row.player_name),
                detail: row.detail,
                reason: row.reason,
            })
        };
        rows.into_iter().map(entry).collect()
    }

    /// What a player did and what was done to them, the latest first.
    pub async fn audit_entries_of(&self, player: PlayerId) -> Result<Vec<OwnAuditEntry>> {
        let sql = "SELECT done_at, action, actor, detail, reason FROM audit
                   WHERE actor = $1 OR player = $1 ORDER BY n DESC LIMIT $2";
        type Row = (Millis, String, Option<Uuid>, Option<String>, Option<String>);
        let rows: Vec<Row> =
            fetch!(self.database.reader(), sql, player.0, i64::from(limits::DOWNLOADED_ROWS))?;
        let entry = |(at_ms, action, actor, detail, reason): Row| {
            let by_you = actor == Some(player.0);
            Ok(OwnAuditEntry { at_ms, action: from_word(&action)?, by_you, detail, reason })
        };
        rows.into_iter().map(entry).collect()
    }

    pub async fn delete_audit_before(&self, cutoff: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(transaction, "DELETE FROM audit WHERE done_at < $1", cutoff)?;
        Ok(transaction.commit().await?)
    }
}
