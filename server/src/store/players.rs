//! Making, naming and signing in players. `devices` has the rest about their tokens.

use std::collections::{BTreeSet, HashMap};

use minefield_game::Millis;
use minefield_protocol::{ErrorCode, Player, PlayerId, Refusal, ServerRole};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, from_word, player_changes};
use crate::base::limits;
use crate::base::user_agent::UserAgent;

/// The owner of a token.
#[derive(Clone)]
pub struct SignIn {
    pub player: Player,
    pub role: ServerRole,
    pub is_banned: bool,
    /// The number of the latest change to any player at that moment.
    pub last_change: i64,
    pub token_hash: Vec<u8>,
    /// The browser that last stored this token in its cookie.
    pub agent: UserAgent,
}

row! {
    struct TokenRow {
        id: Uuid,
        name: String,
        role: String,
        is_banned: bool,
        seen_at: Millis,
        last_change: i64,
        used_at: Millis,
        browser: Option<String>,
        system: Option<String>,
    }
}

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        token_hash: &[u8],
        now: Millis,
    ) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        insert_player(&mut transaction, player, token_hash, now).await?;
        Ok(transaction.commit().await?)
    }

    /// Also counts as a visit by the token's owner.
    pub async fn sign_in(&self, token_hash: &[u8], now: Millis) -> Result<Option<SignIn>> {
        let sql = "SELECT id, name, role, banned, seen_at,
                          (SELECT coalesce(max(n), 0) FROM moderations),
                          coalesce(used_at, tokens.created_at), browser, system
                   FROM tokens JOIN players ON id = player
                   WHERE hash = $1 AND signed_out_at IS NULL";
        let mut rows: Vec<TokenRow> = fetch!(self.database.reader(), sql, token_hash)?;
        let Some(row) = rows.pop() else { return Ok(None) };
        if row.seen_at < now - limits::DAY_MS {
            self.note_visit(PlayerId(row.id));
        }
        if row.used_at < now - limits::TOKEN_USE_MS {
            self.used_tokens.lock().insert(token_hash.to_vec());
        }
        Ok(Some(SignIn {
            player: Player { id: PlayerId(row.id), name: row.name },
            role: from_word(&row.role)?,
            is_banned: row.is_banned,
            last_change: row.last_change,
            token_hash: token_hash.to_vec(),
            agent: UserAgent { browser: row.browser, system: row.system },
        }))
    }

    pub async fn rename_player(&self, player: &Player) -> Result<Result<(), Refusal>> {
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "UPDATE players SET name = $2 WHERE id = $1 RETURNING name_locked";
        let rows: Vec<(bool,)> = fetch!(transaction.connection(), sql, player.id.0, &player.name)?;
        if rows == [(true,)] {
            let message = "a moderator has locked your name, so only they can change it";
            return Ok(Err(Refusal::new(ErrorCode::NameLocked, message)));
        }
        if !rows.is_empty() {
            player_changes::record(&mut transaction, player.id).await?;
        }
        Ok(Ok(transaction.commit().await?))
    }

    pub async fn names(&self, ids: BTreeSet<PlayerId>) -> Result<HashMap<PlayerId, String>> {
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

pub(super) async fn insert_player(
    transaction: &mut Transaction,
    player: &Player,
    token_hash: &[u8],
    now: Millis,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO players (id, name, created_at, seen_at) VALUES ($1, $2, $3, $3)";
    execute!(transaction, sql, player.id.0, &player.name, now)?;
    insert_token(transaction, player.id, token_hash, now).await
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
