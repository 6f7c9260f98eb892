//! Players and their tokens.

use std::collections::{BTreeSet, HashMap};

use minefield_protocol::{Player, PlayerId};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store};
use crate::clock::Millis;

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        token_hash: &[u8],
        now: Millis,
    ) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)";
        execute!(transaction, sql, player.id.0, &player.name, now)?;
        insert_token(&mut transaction, player.id, token_hash, now).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn player_by_token(&self, token_hash: &[u8]) -> Result<Option<Player>> {
        let sql = "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = $1";
        let mut rows: Vec<(Uuid, String)> = fetch!(self.database.reader(), sql, token_hash)?;
        Ok(rows.pop().map(|(id, name)| Player { id: PlayerId(id), name }))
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
