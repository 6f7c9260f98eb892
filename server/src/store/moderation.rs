//! What a moderator does to players. It is written by another process, so each act is numbered
//! for running servers to find.

use minefield_protocol::{Player, PlayerId};
use uuid::Uuid;

use super::{Result, Store, results, standings};

pub enum Sanction {
    Rename(String),
    Ban,
    Unban,
}

/// A player, with what only the server and its moderators know.
pub struct Account {
    pub player: Player,
    pub is_banned: bool,
}

impl From<(Uuid, String, bool)> for Account {
    fn from((id, name, is_banned): (Uuid, String, bool)) -> Self {
        Self { player: Player { id: PlayerId(id), name }, is_banned }
    }
}

impl Store {
    /// Players whose names hold `text`, newest first.
    pub async fn find_players(&self, text: &str, limit: u32) -> Result<Vec<Account>> {
        let sql = "SELECT id, name, banned FROM players
                   WHERE replace(lower(name), lower($1), '') <> lower(name)
                   ORDER BY created_at DESC LIMIT $2";
        let rows: Vec<(Uuid, String, bool)> =
            fetch!(self.database.reader(), sql, text, i64::from(limit))?;
        Ok(rows.into_iter().map(Account::from).collect())
    }

    /// Gives `false` if there is no such player.
    pub async fn moderate(&self, player: PlayerId, sanction: &Sanction) -> Result<bool> {
        let mut transaction = self.database.begin().await?;
        // Also keeps two moderators from taking one number.
        standings::lock(&mut transaction).await?;
        let found = match sanction {
            Sanction::Rename(name) => {
                execute!(transaction, "UPDATE players SET name = $2 WHERE id = $1", player.0, name)?
            }
            Sanction::Ban => {
                results::unrank(&mut transaction, player).await?;
                execute!(transaction, "UPDATE chat SET text = '' WHERE player = $1", player.0)?;
                execute!(transaction, "UPDATE players SET banned = TRUE WHERE id = $1", player.0)?
            }
            Sanction::Unban => {
                execute!(transaction, "UPDATE players SET banned = FALSE WHERE id = $1", player.0)?
            }
        };
        if found == 0 {
            return Ok(false);
        }
        let sql = "INSERT INTO moderations (n, player)
                   SELECT coalesce(max(n), 0) + 1, $1 FROM moderations";
        execute!(transaction, sql, player.0)?;
        transaction.commit().await?;
        Ok(true)
    }

    pub async fn last_moderation(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(n), 0) FROM moderations";
        let mut rows: Vec<(i64,)> = fetch!(self.database.reader(), sql)?;
        Ok(rows.pop().unwrap_or_default().0)
    }

    /// Each later act's number, with its player as they now stand.
    pub async fn moderations_after(&self, n: i64) -> Result<Vec<(i64, Account)>> {
        let sql = "SELECT n, id, name, banned FROM moderations JOIN players ON id = player
                   WHERE n > $1 ORDER BY n";
        let rows: Vec<(i64, Uuid, String, bool)> = fetch!(self.database.reader(), sql, n)?;
        Ok(rows.into_iter().map(|(n, id, name, banned)| (n, (id, name, banned).into())).collect())
    }
}
