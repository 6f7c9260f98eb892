//! Group commit: one thread writes for all rooms, putting whatever has queued up in one transaction.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use futures_util::FutureExt;
use minefield_game::Millis;
use minefield_game::log::{LogEntry, LogEvent};
use minefield_protocol::Seq;
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep_until, timeout};

use super::database::{Database, Transaction};
use super::games::PackedGame;
use super::{Claim, NodeId, Result, Store, StoreError, log, ownership, room_writes, to_json};
use crate::base::data::{RoomKey, Write};
use crate::base::limits;
use crate::base::metrics::METRICS;

struct Append {
    claim: Claim,
    write: Write,
    packed: Vec<PackedGame>,
    late: LateEntries,
}

/// Lets a room add to its write while that waits for its turn, so no move waits for two commits.
#[derive(Clone, Default)]
pub struct LateEntries(Arc<Mutex<Option<Entries>>>);

type Entries = Vec<(Seq, LogEntry)>;

impl LateEntries {
    /// Runs `add`, unless the commit has begun.
    pub fn add(&self, add: impl FnOnce(&mut Entries) -> bool) -> bool {
        self.0.lock().as_mut().is_some_and(add)
    }
}

struct ClaimRequest {
    room: RoomKey,
    node: Option<NodeId>,
    now: Millis,
}

/// Dropping the sender tells the room that its job failed. Sending fails harmlessly if the room has gone.
type Reply<T> = oneshot::Sender<Result<T>>;

enum Job {
    Claim(ClaimRequest, Reply<Claim>),
    Append(Box<Append>, Reply<()>),
}

/// Each room has at most one job queued, so the queue is bounded by the rooms in memory.
#[derive(Clone)]
pub struct Writer(mpsc::UnboundedSender<Job>);

impl Store {
    /// Resolves once `write` is durable. After an error, the room must be claimed and loaded again.
    pub async fn append(&self, claim: Claim, mut write: Write, late: &LateEntries) -> Result<()> {
        let finished = std::mem::take(&mut write.finished);
        let mut packed = Vec::new();
        if !finished.is_empty() {
            let calendar = self.calendar.clone();
            let pack = move |game| PackedGame::new(claim.room, game, &calendar);
            let packing = tokio::task::spawn_blocking(|| finished.into_iter().map(pack).collect());
            packed = packing.await.map_err(|_| StoreError::CommitFailed)?;
        }
        *late.0.lock() = Some(Vec::new());
        let adds_to_feed = !packed.is_empty() || !write.milestones.is_empty();
        let append = Box::new(Append { claim, write, packed, late: late.clone() });
        self.writer.ask(|reply| Job::Append(append, reply)).await??;
        if adds_to_feed {
            self.feed_grew.send_replace(());
        }
        Ok(())
    }
}

impl Writer {
    /// `failed` is set whenever a commit fails.
    pub fn start(database: Database, failed: Arc<AtomicBool>) -> std::io::Result<Self> {
        let (sender, queue) = mpsc::unbounded_channel();
        // On the sockets' runtime, each statement and timer would wake their thread or queue for it.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let write = move || runtime.block_on(keep_committing(database, queue, failed));
        std::thread::Builder::new().name("writer".to_owned()).spawn(write)?;
        Ok(Self(sender))
    }

    pub async fn claim(&self, room: RoomKey, node: Option<NodeId>, now: Millis) -> Result<Claim> {
        self.ask(|reply| Job::Claim(ClaimRequest { room, node, now }, reply)).await?
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.0.send(job(reply)).map_err(|_| StoreError::CommitFailed)?;
        answer.await.map_err(|_| StoreError::CommitFailed)
    }
}

async fn keep_committing(
    database: Database,
    mut queue: mpsc::UnboundedReceiver<Job>,
    failed: Arc<AtomicBool>,
) {
    let (mut sweeper, mut busy_until) = (log::Sweeper::default(), Instant::now());
    let mut jobs = Vec::new();
    while queue.recv_many(&mut jobs, limits::COMMIT_BATCH).await > 0 {
        let began = Instant::now();
        let batch = Batch::new(std::mem::take(&mut jobs));
        let appended = batch.entries().count() as u64;
        if batch.entries().filter(|(.., entry)| matches!(entry.event, LogEvent::Moved(_))).count()
            > 1
        {
            busy_until = began + limits::BUSY_WRITER;
        }
        let committing = async {
            batch.commit(&database).await?;
            METRICS.commit_seconds.observe(began.elapsed().as_secs_f64());
            sweeper.keep_up(&database, appended).await
        };
        // Every room needs this thread, so it must outlive a panic.
        let committing = AssertUnwindSafe(committing).catch_unwind();
        let error = match timeout(limits::DATABASE_WAIT * 2, committing).await {
            Ok(Ok(Ok(()))) => {
                let pace = (limits::COMMIT_PACE_AN_ENTRY * appended as u32)
                    .clamp(limits::COMMIT_PACE, limits::SLOWEST_COMMIT_PACE);
                if began < busy_until && began.elapsed() < pace {
                    sleep_until((began + pace).into()).await;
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
}

#[derive(Default)]
struct Batch {
    requests: Vec<(ClaimRequest, Reply<Claim>)>,
    appends: Vec<(Box<Append>, Reply<()>)>,
}

impl Batch {
    fn new(jobs: Vec<Job>) -> Self {
        let mut batch = Self::default();
        for job in jobs {
            match job {
                Job::Claim(request, reply) => batch.requests.push((request, reply)),
                Job::Append(mut append, reply) => {
                    append.write.entries.extend(append.late.0.lock().take().into_iter().flatten());
                    batch.appends.push((append, reply));
                }
            }
        }
        // In one order on every node, so that two which want the same rooms can't deadlock.
        batch.requests.sort_by_key(|(request, _)| request.room.0);
        batch
    }

    fn entries(&self) -> impl Iterator<Item = (Claim, Seq, &LogEntry)> {
        let writes = self.appends.iter().map(|(append, _)| (append.claim, &append.write.entries));
        writes.flat_map(|(claim, entries)| {
            entries.iter().map(move |(seq, entry)| (claim, *seq, entry))
        })
    }

    async fn commit(mut self, database: &Database) -> sqlx::Result<()> {
        // Most batches hold only moves, and one statement costs half as much as a transaction.
        let is_plain =
            |append: &Append| append.packed.is_empty() && append.write.has_only_entries();
        if !self.requests.is_empty() || !self.appends.iter().all(|(append, _)| is_plain(append)) {
            return self.commit_in_full(database).await;
        }
        let entries: Vec<_> = self.entries().collect();
        if log::append(database.writer(), &entries).await? < entries.len() as u64 {
            // An epoch never falls, so the claims that still hold had their entries written.
            self.refuse_fenced(&mut database.begin().await?).await?;
        }
        self.confirm_appends();
        Ok(())
    }

    async fn commit_in_full(mut self, database: &Database) -> sqlx::Result<()> {
        let mut transaction = database.begin().await?;
        let mut claims = Vec::new();
        for (ClaimRequest { room, node, now }, reply) in std::mem::take(&mut self.requests) {
            claims.push((ownership::claim(&mut transaction, room, node, now).await?, reply));
        }
        self.refuse_fenced(&mut transaction).await?;
        let entries: Vec<_> = self.entries().collect();
        log::append(transaction.connection(), &entries).await?;
        let writes = self.appends.iter().map(|(it, _)| (it.claim.room, &it.write, &it.packed[..]));
        room_writes::save(&mut transaction, writes.collect()).await?;
        transaction.commit().await?;
        claims.into_iter().for_each(|(claim, reply)| drop(reply.send(claim)));
        self.confirm_appends();
        Ok(())
    }

    /// Takes out the appends whose rooms have been claimed since.
    async fn refuse_fenced(&mut self, transaction: &mut Transaction) -> sqlx::Result<()> {
        let rooms: Vec<_> = self.appends.iter().map(|(append, _)| append.claim.room.0).collect();
        let held = held_claims(transaction, &rooms).await?;
        let fenced = self.appends.extract_if(.., |(append, _)| {
            !held.contains(&(append.claim.room.0, append.claim.epoch))
        });
        fenced.for_each(|(_, reply)| drop(reply.send(Err(StoreError::Fenced))));
        Ok(())
    }

    fn confirm_appends(self) {
        self.appends.into_iter().for_each(|(_, reply)| drop(reply.send(Ok(()))));
    }
}

/// The fence: the rooms' current epochs, which can't change until this transaction ends.
async fn held_claims(
    transaction: &mut Transaction,
    rooms: &[i64],
) -> sqlx::Result<HashSet<(i64, i64)>> {
    let keys = to_json(&rooms);
    let sql = transaction.dialect(
        "SELECT key, epoch FROM rooms WHERE key IN (SELECT value FROM json_each($1))",
        "SELECT key, epoch FROM rooms
         WHERE key = ANY (ARRAY(SELECT value::bigint FROM json_array_elements_text($1::json)))
         ORDER BY key FOR NO KEY UPDATE",
    );
    let rows: Vec<(i64, i64)> = fetch!(transaction.connection(), sql, &keys)?;
    Ok(rows.into_iter().collect())
}
