//! Which player each account at an OpenID Connect provider is.

use minefield_protocol::{LinkedAccount, Player, PlayerId};
use uuid::Uuid;

use super::database::Transaction;
use super::players::insert_player;
use super::{Result, Store, devices};

/// Who takes an account that is nobody's yet.
pub enum Claimant<'a> {
    Nobody,
    Existing(&'a Player),
    New(&'a Player),
}

pub enum Arrival {
    /// The account is the caller's, whose token stays.
    Caller(Player),
    /// The account is this player's, who has been given the new token.
    Other(Player),
    Banned,
    /// The account is still nobody's.
    Unknown,
}

impl Store {
    pub async fn linked_account(&self, player: PlayerId) -> Result<Option<LinkedAccount>> {
        let sql = "SELECT issuer, subject, label, linked_at FROM linked_accounts WHERE player = $1";
        let mut rows: Vec<(String, String, String, i64)> =
            fetch!(self.database.reader(), sql, player.0)?;
        Ok(rows.pop().map(|(issuer, subject, label, linked_at_ms)| LinkedAccount {
            issuer,
            subject,
            label,
            linked_at_ms,
        }))
    }

    /// Finds the account's player, or else gives the account to the claimant. The account's
    /// `linked_at_ms` is the present time.
    pub async fn arrive(
        &self,
        account: &LinkedAccount,
        claimant: Claimant<'_>,
        token_hash: &[u8],
    ) -> Result<Arrival> {
        let now = account.linked_at_ms;
        // Under the lock, two devices that sign in at once make one player.
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "SELECT id, name, banned FROM linked_accounts JOIN players ON id = player
                   WHERE issuer = $1 AND subject = $2";
        let mut owners: Vec<(Uuid, String, bool)> =
            fetch!(transaction.connection(), sql, &account.issuer, &account.subject)?;
        let arrival = match (owners.pop(), claimant) {
            (Some((_, _, true)), _) => Arrival::Banned,
            (Some((id, name, false)), claimant) => {
                let sql = "UPDATE linked_accounts SET label = $2 WHERE player = $1";
                execute!(transaction, sql, id, &account.label)?;
                let owner = Player { id: PlayerId(id), name };
                if matches!(claimant, Claimant::Existing(caller) if caller.id == owner.id) {
                    Arrival::Caller(owner)
                } else {
                    devices::add(&mut transaction, owner.id, token_hash, now).await?;
                    Arrival::Other(owner)
                }
            }
            (None, Claimant::Nobody) => Arrival::Unknown,
            (None, Claimant::Existing(caller)) => {
                match link(&mut transaction, caller.id, account).await? {
                    true => Arrival::Caller(caller.clone()),
                    false => Arrival::Unknown,
                }
            }
            (None, Claimant::New(player)) => {
                insert_player(&mut transaction, player, token_hash, now).await?;
                link(&mut transaction, player.id, account).await?;
                Arrival::Other(player.clone())
            }
        };
        transaction.commit().await?;
        Ok(arrival)
    }
}

/// Gives `false` if the player has gone, or has another account at this provider. One at a provider
/// that the server used before is replaced.
async fn link(
    transaction: &mut Transaction,
    player: PlayerId,
    LinkedAccount { issuer, subject, label, linked_at_ms }: &LinkedAccount,
) -> sqlx::Result<bool> {
    let sql = "INSERT INTO linked_accounts (player, issuer, subject, label, linked_at)
               SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1
               ON CONFLICT (player) DO UPDATE SET issuer = $2, subject = $3, label = $4, linked_at = $5
               WHERE linked_accounts.issuer <> $2";
    if execute!(transaction, sql, player.0, issuer, subject, label, linked_at_ms)? == 0 {
        return Ok(false);
    }
    let sql = "UPDATE players SET role = 'member' WHERE id = $1 AND role = 'guest'";
    execute!(transaction, sql, player.0)?;
    Ok(true)
}
