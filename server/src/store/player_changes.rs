//! Renames, bans, deletions and leaving a club, numbered so that every server can follow them in order.

use minefield_protocol::{ClubId, Player, PlayerId};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store};
use crate::base::data::PlayerChange;
use crate::base::limits;

/// The caller holds the accounts' lock, so the numbers are committed in order.
pub async fn record(transaction: &mut Transaction, player: PlayerId) -> sqlx::Result<()> {
    let sql =
        "INSERT INTO moderations (n, player) SELECT coalesce(max(n), 0) + 1, $1 FROM moderations";
    execute!(transaction, sql, player.0).map(drop)
}

/// The caller holds the accounts' lock.
pub async fn record_leaving(
    transaction: &mut Transaction,
    player: PlayerId,
    club: ClubId,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO moderations (n, player, left_club)
               SELECT coalesce(max(n), 0) + 1, $1, $2 FROM moderations";
    execute!(transaction, sql, player.0, club.0).map(drop)
}

impl Store {
    pub async fn last_player_change(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(n), 0) FROM moderations";
        let mut rows: Vec<(i64,)> = fetch!(self.database.reader(), sql)?;
        Ok(rows.pop().unwrap_or_default().0)
    }

    /// Each later change's number, with its player as they now stand.
    pub async fn player_changes_after(&self, n: i64) -> Result<Vec<(i64, PlayerId, PlayerChange)>> {
        let sql = "SELECT n, player, name, banned, left_club
                   FROM moderations LEFT JOIN players ON id = player WHERE n > $1 ORDER BY n";
        type Row = (i64, Uuid, Option<String>, Option<bool>, Option<Uuid>);
        let rows: Vec<Row> = fetch!(self.database.reader(), sql, n)?;
        let change = |(n, id, name, is_banned, left_club): Row| {
            let id = PlayerId(id);
            let change = match name.zip(is_banned) {
                Some((name, false)) => match left_club {
                    Some(club) => PlayerChange::LeftClub(id, ClubId(club)),
                    None => PlayerChange::Renamed(Player { id, name }),
                },
                Some((_, true)) => PlayerChange::Banned(id),
                None => PlayerChange::Deleted(id),
            };
            (n, id, change)
        };
        Ok(rows.into_iter().map(change).collect())
    }

    pub async fn delete_old_player_changes(&self) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "DELETE FROM moderations WHERE n < (SELECT max(n) FROM moderations) - $1";
        execute!(transaction, sql, limits::PLAYER_CHANGES_KEPT)?;
        Ok(transaction.commit().await?)
    }
}
