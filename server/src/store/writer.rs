//! Group commit: one task writes for all rooms, putting whatever has queued up in one transaction.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use futures_util::FutureExt;
use minefield_protocol::Seq;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep_until, timeout};

use super::database::{Database, Transaction};
use super::games::PackedGame;
use super::{Claim, NodeId, Result, RoomKey, Store, StoreError, ownership, results, to_json};
use crate::clock::Millis;
use crate::limits;
use crate::metrics::METRICS;
use crate::room::live::Write;

struct Append {
    claim: Claim,
    write: Write,
    packed: Vec<PackedGame>,
}

/// A job that gets no reply has failed.
enum Job {
    Claim {
        room: RoomKey,
        node: Option<NodeId>,
        now: Millis,
        reply: oneshot::Sender<Result<Claim>>,
    },
    Append {
        append: Box<Append>,
        reply: oneshot::Sender<Result<()>>,
    },
}

/// Each room has at most one job queued, so the queue is bounded by the rooms in memory.
#[derive(Clone)]
pub struct Writer(mpsc::UnboundedSender<Job>);

impl Store {
    /// Resolves once `write` is durable. After an error, the room must be claimed and loaded again.
    pub async fn append(&self, claim: Claim, mut write: Write) -> Result<()> {
        let finished = std::mem::take(&mut write.finished);
        let mut packed = Vec::new();
        if !finished.is_empty() {
            let calendar = self.calendar.clone();
            let pack = move |game| PackedGame::new(game, &calendar);
            let packing = tokio::task::spawn_blocking(|| finished.into_iter().map(pack).collect());
            packed = packing.await.map_err(|_| StoreError::CommitFailed)?;
        }
        let append = Box::new(Append { claim, write, packed });
        self.writer.ask(|reply| Job::Append { append, reply }).await?
    }
}

impl Writer {
    /// `failed` is set whenever a commit fails.
    pub fn start(database: Database, failed: Arc<AtomicBool>) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while queue.recv_many(&mut jobs, limits::COMMIT_BATCH).await > 0 {
                let began = Instant::now();
                let wait =
                    limits::COMMIT_WAIT.min(limits::COMMIT_WAIT_STEP * (jobs.len() as u32 - 1));
                // Every room needs this task, so it must outlive a panic.
                let batch = AssertUnwindSafe(commit(&database, std::mem::take(&mut jobs)));
                let error = match timeout(limits::DATABASE_WAIT * 2, batch.catch_unwind()).await {
                    Ok(Ok(Ok(()))) => {
                        METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
                        if began.elapsed() < wait {
                            sleep_until((began + wait).into()).await;
                        }
                        continue;
                    }
                    Ok(Ok(Err(error))) => error.to_string(),
                    Ok(Err(_)) => "it panicked".to_owned(),
                    Err(_) => "it timed out".to_owned(),
                };
                tracing::error!(error, "a commit failed");
                METRICS.commit_failures.inc();
                failed.store(true, Ordering::Relaxed);
            }
        });
        Self(sender)
    }

    pub async fn claim(&self, room: RoomKey, node: Option<NodeId>, now: Millis) -> Result<Claim> {
        self.ask(|reply| Job::Claim { room, node, now, reply }).await?
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.0.send(job(reply)).map_err(|_| StoreError::CommitFailed)?;
        answer.await.map_err(|_| StoreError::CommitFailed)
    }
}

async fn commit(database: &Database, jobs: Vec<Job>) -> sqlx::Result<()> {
    let mut transaction = database.begin().await?;
    let (mut wanted, mut appends) = (Vec::new(), Vec::new());
    for job in jobs {
        match job {
            Job::Claim { room, node, now, reply } => wanted.push((room, node, now, reply)),
            Job::Append { append, reply } => appends.push((append, reply)),
        }
    }
    // In one order on every node, so that two which want the same rooms can't deadlock.
    wanted.sort_by_key(|(room, ..)| room.0);
    let mut claims = Vec::new();
    for (room, node, now, reply) in wanted {
        claims.push((ownership::claim(&mut transaction, room, node, now).await?, reply));
    }

    let held =
        held_claims(&mut transaction, appends.iter().map(|(append, _)| append.claim)).await?;
    let (appends, fenced): (Vec<_>, Vec<_>) = appends
        .into_iter()
        .partition(|(append, _)| held.contains(&(append.claim.room.0, append.claim.epoch)));
    insert_entries(&mut transaction, appends.iter().map(|(append, _)| &**append).collect()).await?;
    for (append, _) in &appends {
        write_the_rest(&mut transaction, append).await?;
    }
    // Last, so that the leaderboards are locked for as short a time as can be.
    for (append, _) in &appends {
        for game in &append.packed {
            results::record(&mut transaction, game, append.claim.room).await?;
        }
    }
    transaction.commit().await?;

    // A room that has stopped waiting needs no reply.
    claims.into_iter().for_each(|(claim, reply)| drop(reply.send(claim)));
    appends.into_iter().for_each(|(_, reply)| drop(reply.send(Ok(()))));
    fenced.into_iter().for_each(|(_, reply)| drop(reply.send(Err(StoreError::Fenced))));
    Ok(())
}

/// The fence: the rooms' current epochs, which can't change until this transaction ends.
async fn held_claims(
    transaction: &mut Transaction,
    claims: impl Iterator<Item = Claim>,
) -> sqlx::Result<HashSet<(i64, i64)>> {
    let keys = to_json(&claims.map(|claim| claim.room.0).collect::<Vec<_>>());
    let sql = transaction.dialect(
        "SELECT key, epoch FROM rooms WHERE key IN (SELECT value FROM json_each($1))",
        "SELECT key, epoch FROM rooms
         WHERE key = ANY (ARRAY(SELECT value::bigint FROM json_array_elements_text($1::json)))
         ORDER BY key FOR NO KEY UPDATE",
    );
    let rows: Vec<(i64, i64)> = fetch!(transaction.connection(), sql, &keys)?;
    Ok(rows.into_iter().collect())
}

/// All the rooms' entries go as one JSON value, so any batch is one prepared statement.
async fn insert_entries(transaction: &mut Transaction, appends: Vec<&Append>) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    for Append { claim, write, .. } in appends {
        rows.extend(write.entries.iter().map(|(Seq(seq), entry)| (claim.room.0, seq, entry)));
    }
    let sql = transaction.dialect(
        "INSERT INTO log (room, seq, entry)
         SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each($1)",
        "INSERT INTO log (room, seq, entry)
         SELECT (value ->> 0)::bigint, (value ->> 1)::bigint, value ->> 2
         FROM json_array_elements($1::json)",
    );
    let rows = to_json(&rows);
    execute!(transaction, sql, &rows).map(drop)
}

async fn write_the_rest(transaction: &mut Transaction, append: &Append) -> sqlx::Result<()> {
    let Append { claim: Claim { room, .. }, write, packed } = append;
    for game in packed {
        game.insert(transaction, *room).await?;
    }
    if let Some(due_at) = write.due_at {
        execute!(transaction, "UPDATE rooms SET due_at = $2 WHERE key = $1", room.0, due_at)?;
    }
    if write.closes_lobby {
        execute!(transaction, "UPDATE rooms SET lobby = NULL WHERE key = $1", room.0)?;
    }
    for line in &write.chat {
        let message = &line.message;
        execute!(
            transaction,
            "INSERT INTO chat (room, n, player, seat, text, sent_at, withheld_in)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            room.0,
            message.n as i64,
            message.player.0,
            message.seat.map(|seat| i64::from(seat.0)),
            &message.text,
            message.sent_at_ms,
            line.withheld_in.map(|game| game.0),
        )?;
        let forgotten = message.n as i64 - limits::CHAT_HISTORY as i64;
        execute!(transaction, "DELETE FROM chat WHERE room = $1 AND n <= $2", room.0, forgotten)?;
    }
    match &write.listing {
        Some(Some((listing, at))) => {
            let sql = "INSERT INTO listings (room, listing, listed_at) VALUES ($1, $2, $3)
                       ON CONFLICT (room) DO UPDATE SET listing = $2, listed_at = $3";
            execute!(transaction, sql, room.0, to_json(listing), at).map(drop)
        }
        Some(None) => {
            execute!(transaction, "DELETE FROM listings WHERE room = $1", room.0).map(drop)
        }
        None => Ok(()),
    }
}
