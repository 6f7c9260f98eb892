//! Brings renames, bans, deletions and departures from clubs to the rooms that know the player.
//!
//! Each change is numbered in the database, by whichever process made it, and every server reads
//! them from there in order.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::Arc;

use minefield_protocol::PlayerId;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::base::data::PlayerChange;
use crate::base::limits;
use crate::store::{Store, StoreError};

#[derive(Clone)]
pub struct PlayerChanges {
    shared: Arc<Mutex<Shared>>,
    /// Held while reading, so that no change is delivered twice or out of order.
    reading: Arc<tokio::sync::Mutex<()>>,
}

#[derive(Default)]
struct Shared {
    last: i64,
    /// Each player's latest change with its number, for a room that learns of them just after it.
    recent: HashMap<PlayerId, (i64, PlayerChange)>,
    /// By player, and then by subscription.
    followers: BTreeMap<(PlayerId, u64), Arc<Mailbox>>,
    subscriptions_made: u64,
}

/// Takes a change at once, so that a busy room holds up no other.
#[derive(Default)]
struct Mailbox {
    changes: Mutex<VecDeque<PlayerChange>>,
    has_changes: Notify,
}

impl Mailbox {
    fn put(&self, change: &PlayerChange) {
        self.changes.lock().push_back(change.clone());
        self.has_changes.notify_one();
    }
}

impl PlayerChanges {
    pub async fn new(store: &Store) -> Result<Self, StoreError> {
        let shared = Shared { last: store.last_player_change().await?, ..Shared::default() };
        Ok(Self { shared: Arc::new(shared.into()), reading: Arc::default() })
    }

    /// The number of the latest change that has been read.
    pub fn last(&self) -> i64 {
        self.shared.lock().last
    }

    /// Delivers every change that has been stored. After a failure, the next call does.
    pub async fn catch_up(&self, store: &Store) {
        let _reading = self.reading.lock().await;
        let changes = store.player_changes_after(self.last()).await;
        let changes = changes
            .inspect_err(|error| tracing::warn!(%error, "couldn't read the changes to players"));
        for (n, player, change) in changes.into_iter().flatten() {
            // In a task of its own, so that a request which goes away leaves no room untold.
            let mailboxes = self.note(n, player, change.clone());
            let _ = tokio::spawn(deliver(mailboxes, change)).await;
        }
    }

    /// Gives the mailboxes of the rooms that follow the player.
    fn note(&self, n: i64, player: PlayerId, change: PlayerChange) -> Vec<Arc<Mailbox>> {
        let mut shared = self.shared.lock();
        shared.recent.insert(player, (n, change));
        shared.last = n;
        if n % limits::PLAYER_CHANGES_KEPT == 0 {
            shared.recent.retain(|_, (older, _)| *older > n - limits::PLAYER_CHANGES_KEPT);
        }
        let followers = shared.followers.range((player, 0)..=(player, u64::MAX));
        followers.map(|(_, mailbox)| mailbox.clone()).collect()
    }

    pub fn subscribe(&self) -> Subscription {
        let mut shared = self.shared.lock();
        shared.subscriptions_made += 1;
        Subscription {
            id: shared.subscriptions_made,
            shared: self.shared.clone(),
            mailbox: Arc::default(),
            players: Vec::new(),
            kept: 0,
        }
    }
}

/// A player may be in hundreds of rooms, so other work gets its turn between a few at a time.
async fn deliver(mailboxes: Vec<Arc<Mailbox>>, change: PlayerChange) {
    for few in mailboxes.chunks(8) {
        few.iter().for_each(|mailbox| mailbox.put(&change));
        tokio::task::yield_now().await;
    }
}

/// One room's changes.
pub struct Subscription {
    id: u64,
    shared: Arc<Mutex<Shared>>,
    mailbox: Arc<Mailbox>,
    players: Vec<PlayerId>,
    /// How many players were left by the last pruning.
    kept: usize,
}

impl Subscription {
    /// Follows a player who was read when `last_change` was the latest change. A change that was
    /// made since is delivered now.
    pub fn follow(&mut self, player: PlayerId, last_change: i64) {
        let mut shared = self.shared.lock();
        if shared.followers.insert((player, self.id), self.mailbox.clone()).is_none() {
            self.players.push(player);
        }
        if let Some((_, change)) = shared.recent.get(&player).filter(|(n, _)| *n > last_change) {
            self.mailbox.put(change);
        }
    }

    /// Once enough have come and gone, stops following those whom the room no longer knows.
    pub fn prune(&mut self, known_players: impl FnOnce() -> HashSet<PlayerId>) {
        if self.players.len() > 2 * self.kept + limits::MEMBERS {
            self.keep_only(&known_players());
        }
    }

    fn keep_only(&mut self, known: &HashSet<PlayerId>) {
        let mut shared = self.shared.lock();
        for player in self.players.extract_if(.., |player| !known.contains(player)) {
            shared.followers.remove(&(player, self.id));
        }
        self.kept = self.players.len();
    }

    pub async fn next(&self) -> PlayerChange {
        loop {
            if let Some(change) = self.mailbox.changes.lock().pop_front() {
                return change;
            }
            self.mailbox.has_changes.notified().await;
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.keep_only(&HashSet::new());
    }
}
