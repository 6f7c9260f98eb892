//! Players and their tokens.

use std::collections::{BTreeSet, HashMap};

use minefield_protocol::{Player, PlayerId};
use uuid::Uuid;

use super::database::Transaction;
use super::{Account, Result, Store};
use crate::clock::Millis;
use crate::limits;

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        token_hash: &[u8],
        now: Millis,
    ) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO players (id, name, created_at, seen_at) VALUES ($1, $2, $3, $3)";
        execute!(transaction, sql, player.id.0, &player.name, now)?;
        insert_token(&mut transaction, player.id, token_hash, now).await?;
        Ok(transaction.commit().await?)
    }

    /// Also counts as a visit by the token's owner.
    pub async fn sign_in(&self, token_hash: &[u8], now: Millis) -> Result<Option<Account>> {
        let sql = "SELECT id, name, banned, seen_at FROM tokens JOIN players ON id = player
                   WHERE hash = $1";
        let mut rows: Vec<(Uuid, String, bool, Millis)> =
            fetch!(self.database.reader(), sql, token_hash)?;
        Ok(rows.pop().map(|(id, name, is_banned, seen_at)| {
            if seen_at < now - limits::DAY_MS {
                self.note_sighting(PlayerId(id));
            }
            (id, name, is_banned).into()
        }))
    }

    pub async fn rename_player(&self, player: &Player) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(
            transaction,
            "UPDATE players SET name = $2 WHERE id = $1",
            player.id.0,
            &player.name
        )?;
        Ok(transaction.commit().await?)
    }

    pub(super) async fn names(&self, ids: BTreeSet<PlayerId>) -> Result<HashMap<PlayerId, String>> {
        let mut names = HashMap::new();
        for id in ids {
            names.extend(self.player(id).await?.map(|player| (id, player.name)));
        }
        Ok(names)
    }

    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        let sql = "SELECT name FROM players WHERE id = $1";
        let mut rows: Vec<(String,)> = fetch!(self.database.reader(), sql, id.0)?;
        Ok(rows.pop().map(|(name,)| Player { id, name }))
    }
}

pub(super) async fn insert_token(
    transaction: &mut Transaction,
    player: PlayerId,
    hash: &[u8],
    now: Millis,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO tokens (hash, player, created_at) VALUES ($1, $2, $3)";
    execute!(transaction, sql, hash, player.0, now).map(drop)
}
