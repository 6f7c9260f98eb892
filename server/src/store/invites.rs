//! Invites, of whose codes only the hashes are kept.

use minefield_game::Millis;
use minefield_protocol::{
    AuditAction, Invite, InviteId, InviteState, NewInvite, Player, PlayerId, ServerRole,
};
use uuid::Uuid;

use super::database::Transaction;
use super::players::insert_player;
use super::{Act, Result, Store, audit, from_word, word};
use crate::base::entropy;

macro_rules! columns {
    () => {
        "id, role, note, uses, used, withdrawn, created_at, expires_at"
    };
}

/// The invite whose hash is `$1`, if it can be used at the time `$2`.
macro_rules! live {
    () => {
        "hash = $1 AND used < uses AND NOT withdrawn AND expires_at > $2"
    };
}

row! {
    struct InviteRow {
        id: Uuid,
        role: String,
        note: Option<String>,
        uses: i64,
        used: i64,
        withdrawn: bool,
        created_at: Millis,
        expires_at: Millis,
    }
}

impl InviteRow {
    fn at(self, now: Millis) -> Result<Invite> {
        let state = if self.withdrawn {
            InviteState::Withdrawn
        } else if self.used >= self.uses {
            InviteState::Spent
        } else if self.expires_at <= now {
            InviteState::Expired
        } else {
            InviteState::Live
        };
        Ok(Invite {
            id: InviteId(self.id),
            role: from_word(&self.role)?,
            note: self.note,
            uses: self.uses,
            used: self.used,
            state,
            created_at_ms: self.created_at,
            expires_at_ms: self.expires_at,
        })
    }
}

impl Store {
    /// The act's reason is also the invite's note.
    pub async fn create_invite(
        &self,
        role: ServerRole,
        uses: u32,
        hours: u32,
        act: &Act,
    ) -> Result<NewInvite> {
        let (id, code, uses) = (entropy::uuid(), entropy::invite_code(), i64::from(uses));
        let (hash, expires_at) =
            (entropy::recovery_hash(&code), act.at + Millis::from(hours) * 3_600_000);
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "INSERT INTO invites (id, hash, role, note, uses, created_at, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7)";
        execute!(transaction, sql, id, &hash, word(&role), &act.reason, uses, act.at, expires_at)?;
        let action = match role {
            ServerRole::Admin => AuditAction::MakeAdminInvite,
            _ => AuditAction::MakeInvite,
        };
        audit::record(&mut transaction, act, action, None, Some(id.to_string())).await?;
        transaction.commit().await?;
        let invite = Invite {
            id: InviteId(id),
            role,
            note: act.reason.clone(),
            uses,
            used: 0,
            state: InviteState::Live,
            created_at_ms: act.at,
            expires_at_ms: expires_at,
        };
        Ok(NewInvite { code, invite })
    }

    /// Newest first, from the one after this time and id.
    pub async fn invites(
        &self,
        (created_at, id): (Millis, Uuid),
        limit: u32,
        now: Millis,
    ) -> Result<Vec<Invite>> {
        let sql = concat!(
            "SELECT ",
            columns!(),
            " FROM invites WHERE (created_at, id) < ($1, $2)
              ORDER BY created_at DESC, id DESC LIMIT $3"
        );
        let rows: Vec<InviteRow> =
            fetch!(self.database.reader(), sql, created_at, id, i64::from(limit))?;
        rows.into_iter().map(|row| row.at(now)).collect()
    }

    pub async fn withdraw_invite(&self, id: InviteId, act: &Act) -> Result<Option<Invite>> {
        let mut transaction = self.begin_locking_accounts().await?;
        let sql =
            concat!("UPDATE invites SET withdrawn = TRUE WHERE id = $1 RETURNING ", columns!());
        let mut rows: Vec<InviteRow> = fetch!(transaction.connection(), sql, id.0)?;
        let Some(row) = rows.pop() else { return Ok(None) };
        let action = AuditAction::WithdrawInvite;
        audit::record(&mut transaction, act, action, None, Some(id.to_string())).await?;
        transaction.commit().await?;
        row.at(act.at).map(Some)
    }

    /// The role that a code would give, if it is live.
    pub async fn invite_role(&self, code: &str, now: Millis) -> Result<Option<ServerRole>> {
        let sql = concat!("SELECT role FROM invites WHERE ", live!());
        let mut rows: Vec<(String,)> =
            fetch!(self.database.reader(), sql, entropy::recovery_hash(code), now)?;
        rows.pop().map(|(role,)| from_word(&role)).transpose()
    }

    /// Gives `false`, and makes nobody, if the invite isn't live.
    pub async fn create_invited_player(
        &self,
        player: &Player,
        token_hash: &[u8],
        code: &str,
        now: Millis,
    ) -> Result<bool> {
        let mut transaction = self.begin_locking_accounts().await?;
        insert_player(&mut transaction, player, token_hash, now).await?;
        if redeem(&mut transaction, player.id, code, now).await?.is_none() {
            return Ok(false);
        }
        transaction.commit().await?;
        Ok(true)
    }

    /// Gives the player's role afterwards, or none if the invite isn't live.
    pub async fn accept_invite(
        &self,
        player: PlayerId,
        code: &str,
        now: Millis,
    ) -> Result<Option<ServerRole>> {
        let mut transaction = self.begin_locking_accounts().await?;
        let role = redeem(&mut transaction, player, code, now).await?;
        transaction.commit().await?;
        Ok(role)
    }

    pub async fn delete_invites_expired_before(&self, cutoff: Millis) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(transaction, "DELETE FROM invites WHERE expires_at < $1", cutoff)?;
        Ok(transaction.commit().await?)
    }
}

/// An invite that would give the player nothing keeps its use. The caller holds the lock.
async fn redeem(
    transaction: &mut Transaction,
    player: PlayerId,
    code: &str,
    now: Millis,
) -> Result<Option<ServerRole>> {
    let sql = concat!(
        "SELECT invites.id, invites.role, players.role FROM invites, players
         WHERE players.id = $3 AND ",
        live!()
    );
    let mut rows: Vec<(Uuid, String, String)> =
        fetch!(transaction.connection(), sql, entropy::recovery_hash(code), now, player.0)?;
    let Some((id, offered, held)) = rows.pop() else { return Ok(None) };
    let (offered, held): (ServerRole, ServerRole) = (from_word(&offered)?, from_word(&held)?);
    if offered > held {
        execute!(transaction, "UPDATE invites SET used = used + 1 WHERE id = $1", id)?;
        let sql = "UPDATE players SET role = $2 WHERE id = $1";
        execute!(transaction, sql, player.0, word(&offered))?;
        if offered == ServerRole::Admin {
            let act = Act { by: Some(player), at: now, reason: None };
            let action = AuditAction::UseAdminInvite;
            audit::record(transaction, &act, action, None, Some(id.to_string())).await?;
        }
    }
    Ok(Some(offered.max(held)))
}
