//! Recovering a player on another device, and deleting one.

use minefield_protocol::{Player, PlayerId, SentMessage};
use uuid::Uuid;

use super::players::insert_token;
use super::{Result, Store, standings};
use crate::clock::Millis;
use crate::limits;

impl Store {
    /// Replaces the player's code, if they had one.
    pub async fn set_recovery_code(&self, player: PlayerId, code_hash: &[u8]) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO recovery_codes (player, hash) VALUES ($1, $2)
                   ON CONFLICT (player) DO UPDATE SET hash = $2";
        execute!(transaction, sql, player.0, code_hash)?;
        Ok(transaction.commit().await?)
    }

    /// Gives the code's owner one more token.
    pub async fn recover(
        &self,
        code_hash: &[u8],
        token_hash: &[u8],
        now: Millis,
    ) -> Result<Option<Player>> {
        let sql = "SELECT id, name FROM recovery_codes JOIN players ON id = player WHERE hash = $1";
        let mut rows: Vec<(Uuid, String)> = fetch!(self.database.reader(), sql, code_hash)?;
        let Some((id, name)) = rows.pop() else { return Ok(None) };

        let mut transaction = self.database.begin().await?;
        let sql = "DELETE FROM tokens WHERE player = $1 AND hash NOT IN
                   (SELECT hash FROM tokens WHERE player = $1 ORDER BY created_at DESC LIMIT $2)";
        execute!(transaction, sql, id, limits::TOKENS - 1)?;
        insert_token(&mut transaction, PlayerId(id), token_hash, now).await?;
        transaction.commit().await?;
        Ok(Some(Player { id: PlayerId(id), name }))
    }

    pub async fn sent_messages(&self, player: PlayerId) -> Result<Vec<SentMessage>> {
        let sql = "SELECT text, sent_at FROM chat WHERE player = $1 ORDER BY sent_at DESC LIMIT $2";
        let rows: Vec<(String, Millis)> =
            fetch!(self.database.reader(), sql, player.0, i64::from(limits::DOWNLOADED_ROWS))?;
        Ok(rows.into_iter().map(|(text, sent_at_ms)| SentMessage { text, sent_at_ms }).collect())
    }

    /// Games keep the player's id and moves, and nothing that says who it was.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(transaction, "UPDATE chat SET text = '' WHERE player = $1", player.0)?;
        execute!(transaction, "DELETE FROM attempts WHERE player = $1", player.0)?;
        standings::lock(&mut transaction).await?;
        standings::withdraw_everywhere(&mut transaction, player.0).await?;
        execute!(transaction, "DELETE FROM results WHERE player = $1 AND entrant = $1", player.0)?;
        execute!(transaction, "DELETE FROM players WHERE id = $1", player.0)?;
        Ok(transaction.commit().await?)
    }
}
