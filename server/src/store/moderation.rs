//! What admins and moderators do to players.

use std::sync::Arc;

use futures_util::{StreamExt, TryStreamExt, future};
use minefield_game::Millis;
use minefield_protocol::{Account, AuditAction, ErrorCode, PlayerId, Refusal, ServerRole};
use uuid::Uuid;

use super::database::Transaction;
use super::{Act, Result, Store, audit, clubs, from_word, locks, player_changes, results, word};
use crate::base::blocked_words::BlockedWords;
use crate::base::{access, text};

pub enum Sanction {
    /// What is `None` stays as it is.
    Rename {
        name: Option<String>,
        locked: Option<bool>,
    },
    Mute(bool),
    Ban,
    Unban,
    SetRole(ServerRole),
}

/// Which players to list. By default, all.
#[derive(Default)]
pub struct PlayerSearch {
    /// Part of a name in any letter case, or at least eight characters from the start of an id.
    pub text: String,
    pub only_staff: bool,
    pub only_banned: bool,
    pub only_muted: bool,
    /// Only those whose names hold one of these.
    pub holding: Option<Arc<BlockedWords>>,
    /// The time of making and the id of the last on the page before.
    pub after: Option<(Millis, Uuid)>,
}

type AccountRow = (Uuid, String, String, bool, bool, bool, Millis);

/// Leaves out the rooms' bots, which have no token. If one were made an admin, the last person who
/// is one could step down.
const ONE_ACCOUNT: &str = "SELECT id, name, role, banned, muted, name_locked, created_at
     FROM players WHERE id = $1 AND EXISTS (SELECT 1 FROM tokens WHERE player = $1)";

fn account(
    (id, name, role, banned, muted, name_locked, created_at_ms): AccountRow,
) -> Result<Account> {
    Ok(Account {
        id: PlayerId(id),
        name,
        role: from_word(&role)?,
        banned,
        muted,
        name_locked,
        created_at_ms,
    })
}

impl Store {
    /// Newest first.
    pub async fn find_players(&self, search: &PlayerSearch, limit: u32) -> Result<Vec<Account>> {
        // SQLite folds only ASCII, and Postgres only what its locale knows.
        let part = text::fold_case(&search.text);
        let is_sought = |(id, name, ..): &AccountRow| {
            let starts_id = part.len() >= 8 && id.to_string().starts_with(&part);
            let holds_word = search.holding.as_ref().is_none_or(|words| words.are_in(name));
            future::ready(holds_word && (starts_id || text::fold_case(name).contains(&part)))
        };
        let (created_at, id) = search.after.unwrap_or((Millis::MAX, Uuid::nil()));
        let sql = "SELECT id, name, role, banned, muted, name_locked, created_at FROM players
                   WHERE (created_at, id) < ($1, $2) AND (banned OR NOT $3)
                     AND (role IN ('moderator', 'admin') OR NOT $4) AND (muted OR NOT $5)
                     AND EXISTS (SELECT 1 FROM tokens WHERE player = players.id)
                   ORDER BY created_at DESC, id DESC";
        let rows: Vec<AccountRow> = on!(self.database.reader(), |db| {
            let query = sqlx::query_as(sql).bind(created_at).bind(id);
            let query = query.bind(search.only_banned).bind(search.only_staff);
            let rows = query.bind(search.only_muted).fetch(db);
            rows.try_filter(is_sought).take(limit as usize).try_collect().await
        })?;
        rows.into_iter().map(account).collect()
    }

    pub async fn account(&self, player: PlayerId) -> Result<Option<Account>> {
        let mut rows: Vec<AccountRow> = fetch!(self.database.reader(), ONE_ACCOUNT, player.0)?;
        rows.pop().map(account).transpose()
    }

    /// How many there are, and how many of those came after `since`.
    pub async fn count_players(&self, since: Millis) -> Result<(u64, u64)> {
        let sql = "SELECT count(*), count(*) FILTER (WHERE created_at > $1) FROM players
                   WHERE EXISTS (SELECT 1 FROM tokens WHERE player = players.id)";
        let mut rows: Vec<(i64, i64)> = fetch!(self.database.reader(), sql, since)?;
        let (all, new) = rows.pop().unwrap_or_default();
        Ok((all as u64, new as u64))
    }

    pub async fn has_admin(&self) -> Result<bool> {
        let sql = "SELECT id FROM players WHERE role = 'admin' AND NOT banned LIMIT 1";
        let rows: Vec<(Uuid,)> = fetch!(self.database.reader(), sql)?;
        Ok(!rows.is_empty())
    }

    /// Gives the player as they then stand. A refusal changes nothing.
    pub async fn moderate(
        &self,
        player: PlayerId,
        sanction: &Sanction,
        act: &Act,
    ) -> Result<Result<Account, Refusal>> {
        let mut transaction = self.database.begin().await?;
        if let Sanction::Ban = sanction {
            // Before the lock, in the order that `locks` gives.
            execute!(transaction, "UPDATE chat SET text = '' WHERE player = $1", player.0)?;
        }
        locks::accounts(&mut transaction).await?;
        let mut rows: Vec<AccountRow> = fetch!(transaction.connection(), ONE_ACCOUNT, player.0)?;
        let Some(mut account) = rows.pop().map(account).transpose()? else {
            let message = format!("no player has the id {player}");
            return Ok(Err(Refusal::new(ErrorCode::NotFound, message)));
        };
        if let Err(refusal) = check_rank(&mut transaction, act, player.0).await? {
            return Ok(Err(refusal));
        }
        let entries = match sanction {
            Sanction::Rename { name, locked } => {
                let mut entries = Vec::new();
                if let Some(name) = name {
                    account.name.clone_from(name);
                    entries.push((AuditAction::Rename, Some(name.clone())));
                }
                if let Some(locked) = locked.filter(|&locked| locked != account.name_locked) {
                    account.name_locked = locked;
                    entries.push((
                        if locked { AuditAction::LockName } else { AuditAction::UnlockName },
                        None,
                    ));
                }
                entries
            }
            Sanction::Mute(muted) => {
                account.muted = *muted;
                vec![(if *muted { AuditAction::Mute } else { AuditAction::Unmute }, None)]
            }
            Sanction::Ban => {
                account.banned = true;
                results::unrank(&mut transaction, player).await?;
                vec![(AuditAction::Ban, None)]
            }
            Sanction::Unban => {
                account.banned = false;
                vec![(AuditAction::Unban, None)]
            }
            Sanction::SetRole(role) => {
                account.role = *role;
                vec![(AuditAction::SetRole, Some(word(role)))]
            }
        };
        let is_admin = account.role == ServerRole::Admin && !account.banned;
        if !is_admin && is_last_admin(&mut transaction, player).await? {
            return Ok(Err(access::last_admin()));
        }
        let sql =
            "UPDATE players SET name = $2, role = $3, banned = $4, muted = $5, name_locked = $6
                   WHERE id = $1";
        let Account { name, role, banned, muted, name_locked, .. } = &account;
        execute!(transaction, sql, player.0, name, word(role), banned, muted, name_locked)?;
        if *banned {
            clubs::hand_on_all(&mut transaction, player).await?;
        }
        for (action, detail) in entries {
            audit::record(&mut transaction, act, action, Some(player), detail).await?;
        }
        player_changes::record(&mut transaction, player).await?;
        transaction.commit().await?;
        Ok(Ok(account))
    }
}

/// Whether the actor's role lets them act on this player. The command line may act on anyone.
pub async fn check_rank(
    transaction: &mut Transaction,
    act: &Act,
    target: Uuid,
) -> Result<Result<(), Refusal>> {
    let sql = "SELECT a.role, t.role FROM players a, players t WHERE a.id = $1 AND t.id = $2";
    let mut rows: Vec<(String, String)> =
        fetch!(transaction.connection(), sql, act.by.map(|id| id.0), target)?;
    let Some((actor, target)) = rows.pop() else { return Ok(Ok(())) };
    Ok(access::check_rank(from_word(&actor)?, from_word(&target)?))
}

/// The caller holds the accounts' lock, so two admins who remove each other at once leave one.
pub async fn is_last_admin(transaction: &mut Transaction, player: PlayerId) -> sqlx::Result<bool> {
    let sql = "SELECT id FROM players WHERE role = 'admin' AND NOT banned LIMIT 2";
    let admins: Vec<(Uuid,)> = fetch!(transaction.connection(), sql)?;
    Ok(admins == [(player.0,)])
}
