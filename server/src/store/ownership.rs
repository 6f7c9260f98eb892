//! Who may write to a room: the epoch that every claim raises, and in a cluster the nodes' leases.

use std::fmt;
use std::time::Duration;

use minefield_game::Millis;
use uuid::Uuid;

use super::database::{Database, Transaction};
use super::rooms::AddressRow;
use super::{Result, Store, StoreError};
use crate::base::data::{RoomAddress, RoomKey};
use crate::base::entropy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(Uuid);

impl NodeId {
    pub fn random() -> Self {
        Self(entropy::uuid())
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The right to append to a room's log, until someone else claims the room.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub(super) room: RoomKey,
    pub(super) epoch: i64,
}

impl Store {
    /// Takes a room over; for a `node` of a cluster, only if no other living node has it. No
    /// earlier claim can append once this one is made, so what is read afterwards is the whole log.
    pub async fn claim_room(
        &self,
        room: RoomKey,
        node: Option<NodeId>,
        now: Millis,
    ) -> Result<Claim> {
        // Most rooms that are asked for have an owner, and finding that out needs no write.
        if let Some(node) = node {
            let sql = "SELECT node FROM owners JOIN nodes ON id = node
                       WHERE room = $1 AND node <> $2 AND lease_until > now()";
            let mut rows: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, room.0, node.0)?;
            rows.pop().map_or(Ok(()), |(owner,)| Err(StoreError::OwnedBy(NodeId(owner))))?;
        }
        self.writer.claim(room, node, now).await
    }

    pub async fn release_room(&self, claim: Claim) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        let sql = "DELETE FROM owners WHERE room = $1 AND epoch = $2";
        execute!(transaction, sql, claim.room.0, claim.epoch)?;
        Ok(transaction.commit().await?)
    }

    /// Rooms that no living node has, and that are due or lost their node with a game on a timer.
    pub async fn orphaned_rooms(&self, now: Millis) -> Result<Vec<RoomAddress>> {
        let sql = "SELECT key, id, watch_id FROM rooms LEFT JOIN owners ON room = key
                   WHERE due_at IS NOT NULL AND (due_at <= $1 OR node IS NOT NULL)
                     AND NOT EXISTS (SELECT 1 FROM nodes WHERE id = node AND lease_until > now())
                   ORDER BY due_at LIMIT 1000";
        let rows: Vec<AddressRow> = fetch!(self.database.reader(), sql, now)?;
        Ok(rows.into_iter().map(RoomAddress::from).collect())
    }

    /// How many nodes but this one hold a lease.
    pub async fn other_nodes(&self, own: Option<NodeId>) -> Result<u32> {
        let sql = "SELECT count(*) FROM nodes WHERE lease_until > now() AND id IS DISTINCT FROM $1";
        let mut rows: Vec<(i64,)> = fetch!(self.database.reader(), sql, own.map(|node| node.0))?;
        Ok(rows.pop().unwrap_or_default().0 as u32)
    }

    pub fn leases(&self) -> Leases {
        Leases(self.database.apart())
    }
}

/// Has a connection of its own, so that no crowd of requests can delay a renewal.
#[derive(Clone)]
pub struct Leases(Database);

impl Leases {
    pub async fn take(&self, node: NodeId, length: Duration) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        execute!(transaction, "DELETE FROM nodes WHERE lease_until < now() - interval '1 minute'")?;
        let sql =
            "INSERT INTO nodes (id, lease_until) VALUES ($1, now() + make_interval(secs => $2))";
        execute!(transaction, sql, node.0, length.as_secs_f64())?;
        Ok(transaction.commit().await?)
    }

    /// False if the lease has already run out.
    pub async fn renew(&self, node: NodeId, length: Duration) -> Result<bool> {
        let sql = "UPDATE nodes SET lease_until = now() + make_interval(secs => $2)
                   WHERE id = $1 AND lease_until > now() RETURNING id";
        let rows: Vec<(Uuid,)> = fetch!(self.0.reader(), sql, node.0, length.as_secs_f64())?;
        Ok(!rows.is_empty())
    }

    pub async fn give_up(&self, node: NodeId) -> Result<()> {
        let mut transaction = self.0.begin().await?;
        execute!(transaction, "DELETE FROM nodes WHERE id = $1", node.0)?;
        Ok(transaction.commit().await?)
    }
}

/// The inner error is this room's alone, and leaves the transaction sound.
pub async fn claim(
    transaction: &mut Transaction,
    room: RoomKey,
    node: Option<NodeId>,
    now: Millis,
) -> sqlx::Result<Result<Claim>> {
    let deleted = || Ok(Err(sqlx::Error::RowNotFound.into()));
    if let Some(node) = node {
        let sql = "INSERT INTO owners (room, node) SELECT key, $2 FROM rooms WHERE key = $1
                   ON CONFLICT (room) DO UPDATE SET node = CASE
                       WHEN EXISTS (SELECT 1 FROM nodes WHERE id = owners.node AND lease_until > now())
                       THEN owners.node ELSE $2 END
                   RETURNING node";
        let mut rows: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, room.0, node.0)?;
        match rows.pop() {
            Some((owner,)) if owner != node.0 => {
                return Ok(Err(StoreError::OwnedBy(NodeId(owner))));
            }
            Some(_) => {}
            None => return deleted(),
        }
    }
    let sql = "UPDATE rooms SET epoch = epoch + 1, active_at = $2 WHERE key = $1 RETURNING epoch";
    let mut rows: Vec<(i64,)> = fetch!(transaction.connection(), sql, room.0, now)?;
    let Some((epoch,)) = rows.pop() else { return deleted() };
    if node.is_some() {
        execute!(transaction, "UPDATE owners SET epoch = $2 WHERE room = $1", room.0, epoch)?;
    }
    Ok(Ok(Claim { room, epoch }))
}
