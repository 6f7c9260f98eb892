//! A player's tokens, one for each device.
//!
//! A token that is signed out keeps its row for a day, so that every node can learn of it. A
//! player's last row stays for good, since having one is what tells a person from a room's bot.

use std::cmp::Reverse;

use minefield_game::Millis;
use minefield_protocol::{Device, DeviceId, PlayerId};

use super::database::Transaction;
use super::players::insert_token;
use super::{Result, SignIn, Store};
use crate::base::user_agent::UserAgent;
use crate::base::{entropy, limits};

/// Followed by the condition on the rows. `$1` is the time.
macro_rules! sign_out_where {
    () => {
        "UPDATE tokens SET signed_out_at = $1, browser = NULL, system = NULL
         WHERE signed_out_at IS NULL AND "
    };
}

impl Store {
    /// The caller's first, then the most recently used.
    pub async fn devices(&self, caller: &SignIn, now: Millis) -> Result<Vec<Device>> {
        let sql = "SELECT hash, browser, system, created_at, coalesce(used_at, created_at)
                   FROM tokens WHERE player = $1 AND signed_out_at IS NULL ORDER BY hash";
        type Row = (Vec<u8>, Option<String>, Option<String>, Millis, Millis);
        let rows: Vec<Row> = fetch!(self.database.reader(), sql, caller.player.id.0)?;
        let device = |(hash, browser, system, created_at_ms, used_at): Row| {
            let (id, current) = (entropy::device_id(&hash), hash == caller.token_hash);
            let used_at_ms = if current { now } else { used_at };
            Device { id, current, browser, system, created_at_ms, used_at_ms }
        };
        let mut devices: Vec<Device> = rows.into_iter().map(device).collect();
        devices.sort_by_key(|device| Reverse((device.current, device.used_at_ms)));
        Ok(devices)
    }

    pub async fn add_device(&self, player: PlayerId, token_hash: &[u8], now: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        add(&mut transaction, player, token_hash, now).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn describe_device(&self, token_hash: &[u8], agent: &UserAgent) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "UPDATE tokens SET browser = $2, system = $3
                   WHERE hash = $1 AND signed_out_at IS NULL";
        execute!(transaction, sql, token_hash, &agent.browser, &agent.system)?;
        Ok(transaction.commit().await?)
    }

    /// Gives `false` if the player has no such device.
    pub async fn sign_out(&self, player: PlayerId, device: &DeviceId, now: Millis) -> Result<bool> {
        let sql = "SELECT hash FROM tokens WHERE player = $1 AND signed_out_at IS NULL";
        let rows: Vec<(Vec<u8>,)> = fetch!(self.database.reader(), sql, player.0)?;
        let Some((hash,)) = rows.iter().find(|(hash,)| entropy::device_id(hash) == *device) else {
            return Ok(false);
        };
        let mut transaction = self.database.begin().await?;
        execute!(transaction, concat!(sign_out_where!(), "hash = $2"), now, hash)?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn sign_out_others(&self, caller: &SignIn, now: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = concat!(sign_out_where!(), "player = $2 AND hash <> $3");
        execute!(transaction, sql, now, caller.player.id.0, &caller.token_hash)?;
        Ok(transaction.commit().await?)
    }

    pub async fn signed_out_since(&self, since: Millis) -> Result<Vec<DeviceId>> {
        let sql = "SELECT hash FROM tokens WHERE signed_out_at >= $1";
        let rows: Vec<(Vec<u8>,)> = fetch!(self.database.reader(), sql, since)?;
        Ok(rows.iter().map(|(hash,)| entropy::device_id(hash)).collect())
    }

    /// Writes down the uses that [`sign_in`](Self::sign_in) has noted.
    pub async fn save_token_uses(&self, now: Millis) -> Result<()> {
        let used = std::mem::take(&mut *self.used_tokens.lock());
        for hashes in Vec::from_iter(used).chunks(super::retention::ROWS_AT_ONCE) {
            let mut transaction = self.database.begin().await?;
            for hash in hashes {
                execute!(transaction, "UPDATE tokens SET used_at = $2 WHERE hash = $1", hash, now)?;
            }
            transaction.commit().await?;
        }
        Ok(())
    }

    pub async fn delete_tokens_signed_out_before(&self, cutoff: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "DELETE FROM tokens WHERE signed_out_at < $1 AND EXISTS (
                       SELECT 1 FROM tokens other WHERE other.player = tokens.player
                       AND (other.signed_out_at IS NULL OR other.hash > tokens.hash))";
        execute!(transaction, sql, cutoff)?;
        Ok(transaction.commit().await?)
    }
}

/// Signs out the oldest device, if the player has as many as they may.
pub(super) async fn add(
    transaction: &mut Transaction,
    player: PlayerId,
    token_hash: &[u8],
    now: Millis,
) -> sqlx::Result<()> {
    let sql = concat!(
        sign_out_where!(),
        "player = $2 AND hash NOT IN (
             SELECT hash FROM tokens WHERE player = $2 AND signed_out_at IS NULL
             ORDER BY created_at DESC LIMIT $3)"
    );
    execute!(transaction, sql, now, player.0, limits::TOKENS - 1)?;
    insert_token(transaction, player, token_hash, now).await
}
