//! Clubs and their members.
//!
//! Every change to who is in a club holds the accounts' lock, as bans and deletions do. So a club
//! never has an owner who isn't a member, or more members than its limit.

use minefield_game::Millis;
use minefield_game::calendar::Month;
use minefield_protocol::{Club, ClubChange, ClubId, ClubOffer, ClubRole, PlayerId, Refusal};
use uuid::Uuid;

use super::database::Transaction;
use super::{Result, Store, player_changes};
use crate::base::club_rules::{self, MemberChange};
use crate::base::limits;

macro_rules! columns {
    () => {
        "SELECT id, name, public, created_at, owner, player, is_deputy, joined_at"
    };
}

/// The club `$1`, as the player `$2` has it.
const ONE_CLUB: &str = concat!(
    columns!(),
    " FROM clubs LEFT JOIN club_members ON club = id AND player = $2 WHERE id = $1"
);

row! {
    struct ClubRow {
        id: Uuid,
        name: String,
        public: bool,
        created_at: Millis,
        owner: Uuid,
        player: Option<Uuid>,
        is_deputy: Option<bool>,
        joined_at: Option<Millis>,
    }
}

impl From<ClubRow> for Club {
    fn from(row: ClubRow) -> Self {
        let is_owner = row.player == Some(row.owner);
        Self {
            id: ClubId(row.id),
            name: row.name,
            public: row.public,
            created_at_ms: row.created_at,
            role: row.is_deputy.map(|is_deputy| role(is_owner, is_deputy)),
            joined_at_ms: row.joined_at,
        }
    }
}

pub(super) fn role(is_owner: bool, is_deputy: bool) -> ClubRole {
    match (is_owner, is_deputy) {
        (true, _) => ClubRole::Owner,
        (false, true) => ClubRole::Deputy,
        (false, false) => ClubRole::Member,
    }
}

pub struct NewClub {
    pub id: ClubId,
    pub name: String,
    pub public: bool,
    pub owner: PlayerId,
    pub invite_hash: Vec<u8>,
    pub first_month: Month,
}

impl Store {
    pub async fn create_club(&self, club: &NewClub, now: Millis) -> Result<Result<(), Refusal>> {
        let mut transaction = self.begin_locking_accounts().await?;
        execute!(
            transaction,
            "INSERT INTO clubs (id, name, owner, public, invite_hash, created_at, open_month)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            club.id.0,
            &club.name,
            club.owner.0,
            club.public,
            &club.invite_hash,
            now,
            club.first_month.to_string(),
        )?;
        if let Err(refusal) = add_member(&mut transaction, club.id, club.owner, now).await? {
            return Ok(Err(refusal));
        }
        Ok(Ok(transaction.commit().await?))
    }

    /// Whether or not `viewer` may know of it.
    pub async fn club(&self, id: ClubId, viewer: Option<PlayerId>) -> Result<Option<Club>> {
        let mut rows: Vec<ClubRow> =
            fetch!(self.database.reader(), ONE_CLUB, id.0, viewer.map(|viewer| viewer.0))?;
        Ok(rows.pop().map(Club::from))
    }

    pub async fn clubs_of(&self, player: PlayerId) -> Result<Vec<Club>> {
        let sql = concat!(
            columns!(),
            " FROM club_members JOIN clubs ON id = club WHERE player = $1 ORDER BY joined_at, id"
        );
        let rows: Vec<ClubRow> = fetch!(self.database.reader(), sql, player.0)?;
        Ok(rows.into_iter().map(Club::from).collect())
    }

    pub async fn change_club(&self, id: ClubId, change: &ClubChange) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "UPDATE clubs SET name = coalesce($2, name), public = coalesce($3, public)
                   WHERE id = $1";
        execute!(transaction, sql, id.0, &change.name, change.public)?;
        Ok(transaction.commit().await?)
    }

    pub async fn set_club_invite(&self, id: ClubId, invite_hash: &[u8]) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        execute!(
            transaction,
            "UPDATE clubs SET invite_hash = $2 WHERE id = $1",
            id.0,
            invite_hash
        )?;
        Ok(transaction.commit().await?)
    }

    /// With its league. Its rooms and tournaments stay, as anyone's.
    pub async fn delete_club(&self, id: ClubId) -> Result<()> {
        let mut transaction = self.begin_locking_accounts().await?;
        execute!(transaction, "DELETE FROM clubs WHERE id = $1", id.0)?;
        Ok(transaction.commit().await?)
    }

    pub async fn club_offer(
        &self,
        id: ClubId,
        invite_hash: &[u8],
    ) -> Result<Result<ClubOffer, Refusal>> {
        let sql = "SELECT name, invite_hash = $2,
                          (SELECT count(*) FROM club_members WHERE club = $1
                           AND NOT (SELECT banned FROM players WHERE id = player))
                   FROM clubs WHERE id = $1";
        let mut rows: Vec<(String, bool, i64)> =
            fetch!(self.database.reader(), sql, id.0, invite_hash)?;
        Ok(match rows.pop() {
            Some((name, true, members)) => Ok(ClubOffer { name, members: members as u32 }),
            Some(_) => Err(club_rules::bad_invite()),
            None => Err(club_rules::no_such_club()),
        })
    }

    /// A member who joins again keeps their role.
    pub async fn join_club(
        &self,
        id: ClubId,
        player: PlayerId,
        invite_hash: &[u8],
        now: Millis,
    ) -> Result<Result<(), Refusal>> {
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "SELECT invite_hash = $2, owner, banned
                   FROM clubs JOIN players ON players.id = owner WHERE clubs.id = $1";
        let mut rows: Vec<(bool, Uuid, bool)> =
            fetch!(transaction.connection(), sql, id.0, invite_hash)?;
        let (owner, is_owner_banned) = match rows.pop() {
            Some((true, owner, is_banned)) => (PlayerId(owner), is_banned),
            Some(_) => return Ok(Err(club_rules::bad_invite())),
            None => return Ok(Err(club_rules::no_such_club())),
        };
        if role_in(&mut transaction, id, player).await?.is_some() {
            return Ok(Ok(()));
        }
        if let Err(refusal) = add_member(&mut transaction, id, player, now).await? {
            return Ok(Err(refusal));
        }
        if is_owner_banned {
            hand_on_all(&mut transaction, owner).await?;
        }
        Ok(Ok(transaction.commit().await?))
    }

    /// Checks both players' roles under the lock, so that two changes at once can't undo each other.
    pub async fn change_member(
        &self,
        club: ClubId,
        by: PlayerId,
        player: PlayerId,
        change: MemberChange,
    ) -> Result<Result<(), Refusal>> {
        let mut transaction = self.begin_locking_accounts().await?;
        let own_role = role_in(&mut transaction, club, by).await?;
        let sql = "SELECT id FROM players WHERE id = $1 AND NOT banned";
        let unbanned: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, player.0)?;
        let role = role_in(&mut transaction, club, player).await?.filter(|_| !unbanned.is_empty());
        if let Err(refusal) = change.check(own_role, role, by == player) {
            return Ok(Err(refusal));
        }
        match change {
            MemberChange::Remove => {
                let sql = "DELETE FROM club_members WHERE club = $1 AND player = $2";
                execute!(transaction, sql, club.0, player.0)?;
                player_changes::record_leaving(&mut transaction, player, club).await?;
            }
            MemberChange::SetRole(ClubRole::Owner) => {
                set_deputy(&mut transaction, club, by, true).await?;
                set_owner(&mut transaction, club, player).await?;
            }
            MemberChange::SetRole(role) => {
                set_deputy(&mut transaction, club, player, role == ClubRole::Deputy).await?;
            }
        }
        Ok(Ok(transaction.commit().await?))
    }
}

/// Gives each club of a player who has just been deleted or banned to its next in line, or deletes
/// it if it has no members left. The caller holds the accounts' lock.
pub async fn hand_on_all(transaction: &mut Transaction, owner: PlayerId) -> sqlx::Result<()> {
    let sql = "SELECT id FROM clubs WHERE owner = $1";
    let owned: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, owner.0)?;
    for (club,) in owned {
        let sql =
            "SELECT player, banned FROM club_members JOIN players ON id = player WHERE club = $1
                   ORDER BY is_deputy DESC, joined_at, player";
        let members: Vec<(Uuid, bool)> = fetch!(transaction.connection(), sql, club)?;
        let last_resort = |&(id, is_banned): &(Uuid, bool)| (is_banned, PlayerId(id).is_bot());
        match members.into_iter().min_by_key(last_resort) {
            Some((heir, _)) => set_owner(transaction, ClubId(club), PlayerId(heir)).await?,
            None => drop(execute!(transaction, "DELETE FROM clubs WHERE id = $1", club)?),
        }
    }
    Ok(())
}

async fn add_member(
    transaction: &mut Transaction,
    club: ClubId,
    player: PlayerId,
    now: Millis,
) -> sqlx::Result<Result<(), Refusal>> {
    let sql = "SELECT (SELECT count(*) FROM club_members WHERE club = $1),
                      (SELECT count(*) FROM club_members WHERE player = $2)";
    let mut counts: Vec<(i64, i64)> = fetch!(transaction.connection(), sql, club.0, player.0)?;
    let (members, clubs) = counts.pop().unwrap_or_default();
    if members as usize >= limits::CLUB_MEMBERS {
        return Ok(Err(club_rules::club_full()));
    } else if clubs as usize >= limits::CLUBS_OF_PLAYER {
        return Ok(Err(club_rules::too_many_clubs()));
    }
    let sql = "INSERT INTO club_members (club, player, joined_at) VALUES ($1, $2, $3)";
    execute!(transaction, sql, club.0, player.0, now).map(|_| Ok(()))
}

async fn role_in(
    transaction: &mut Transaction,
    club: ClubId,
    player: PlayerId,
) -> sqlx::Result<Option<ClubRole>> {
    let mut rows: Vec<ClubRow> = fetch!(transaction.connection(), ONE_CLUB, club.0, player.0)?;
    Ok(rows.pop().and_then(|row| Club::from(row).role))
}

/// An owner is no deputy, so one who loses the club by a ban is a plain member when that is lifted.
async fn set_owner(
    transaction: &mut Transaction,
    club: ClubId,
    player: PlayerId,
) -> sqlx::Result<()> {
    execute!(transaction, "UPDATE clubs SET owner = $2 WHERE id = $1", club.0, player.0)?;
    set_deputy(transaction, club, player, false).await
}

async fn set_deputy(
    transaction: &mut Transaction,
    club: ClubId,
    player: PlayerId,
    is_deputy: bool,
) -> sqlx::Result<()> {
    let sql = "UPDATE club_members SET is_deputy = $3 WHERE club = $1 AND player = $2";
    execute!(transaction, sql, club.0, player.0, is_deputy).map(drop)
}
