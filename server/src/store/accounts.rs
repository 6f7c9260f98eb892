//! Recovering a player on another device, and deleting one.

use minefield_game::Millis;
use minefield_protocol::{Player, PlayerId, RecoveryStatus, Refusal, SentMessage};
use uuid::Uuid;

use super::{
    Result, Store, audit, clubs, entries, locks, moderation, player_changes, room_text, room_visits,
};
use crate::base::{access, limits};

impl Store {
    /// Replaces the player's code, if they had one.
    pub async fn set_recovery_code(&self, player: PlayerId, code_hash: &[u8]) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO recovery_codes (player, hash) VALUES ($1, $2)
                   ON CONFLICT (player) DO UPDATE SET hash = $2";
        execute!(transaction, sql, player.0, code_hash)?;
        Ok(transaction.commit().await?)
    }

    pub async fn recovery_status(&self, player: PlayerId) -> Result<RecoveryStatus> {
        let sql = "SELECT EXISTS (SELECT 1 FROM recovery_codes WHERE player = $1),
                          EXISTS (SELECT 1 FROM results WHERE player = $1
                                  AND (contest IS NOT NULL OR rating IS NOT NULL))";
        let mut rows: Vec<(bool, bool)> = fetch!(self.database.reader(), sql, player.0)?;
        let (has_code, has_ranked_result) = rows.pop().unwrap_or_default();
        Ok(RecoveryStatus { has_code, has_ranked_result })
    }

    pub async fn recovery_code_owner(&self, code_hash: &[u8]) -> Result<Option<Player>> {
        let sql = "SELECT id, name FROM recovery_codes JOIN players ON id = player WHERE hash = $1";
        let mut rows: Vec<(Uuid, String)> = fetch!(self.database.reader(), sql, code_hash)?;
        Ok(rows.pop().map(|(id, name)| Player { id: PlayerId(id), name }))
    }

    pub async fn sent_messages(&self, player: PlayerId) -> Result<Vec<SentMessage>> {
        let sql = "SELECT text, sent_at FROM chat WHERE player = $1 AND text <> ''
                   ORDER BY sent_at DESC LIMIT $2";
        let rows: Vec<(String, Millis)> =
            fetch!(self.database.reader(), sql, player.0, i64::from(limits::DOWNLOADED_ROWS))?;
        Ok(rows.into_iter().map(|(text, sent_at_ms)| SentMessage { text, sent_at_ms }).collect())
    }

    /// Games keep the player's id and moves, and nothing that says who it was.
    pub async fn delete_player(&self, player: PlayerId) -> Result<Result<(), Refusal>> {
        let mut transaction = self.database.begin().await?;
        execute!(transaction, "UPDATE chat SET text = '' WHERE player = $1", player.0)?;
        room_text::forget_names_of(&mut transaction, player.0).await?;
        room_visits::forget(&mut transaction, player.0).await?;
        execute!(transaction, "DELETE FROM attempts WHERE player = $1", player.0)?;
        locks::accounts(&mut transaction).await?;
        if moderation::is_last_admin(&mut transaction, player).await? {
            return Ok(Err(access::last_admin()));
        }
        audit::forget(&mut transaction, player.0).await?;
        locks::players(&mut transaction, &[player]).await?;
        entries::withdraw_everywhere(&mut transaction, player.0).await?;
        execute!(transaction, "DELETE FROM results WHERE player = $1 AND entrant = $1", player.0)?;
        let sql = "DELETE FROM challenges
                   WHERE game IN (SELECT id FROM imported_games WHERE owner = $1)";
        execute!(transaction, sql, player.0)?;
        execute!(transaction, "DELETE FROM players WHERE id = $1", player.0)?;
        clubs::hand_on_all(&mut transaction, player).await?;
        player_changes::record(&mut transaction, player).await?;
        Ok(Ok(transaction.commit().await?))
    }
}
