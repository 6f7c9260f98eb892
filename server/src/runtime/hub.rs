//! The rooms that are in memory, and the way to reach any room.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;
use minefield_game::Millis;
use minefield_protocol::{ErrorCode, Refusal};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::census::OpenRooms;
use super::device_sockets::DeviceSockets;
use super::directives::CurrentDirectives;
use super::player_changes::PlayerChanges;
use super::workers::Workers;
use crate::base::clock::Clock;
use crate::base::data::{RoomAddress, RoomKey};
use crate::base::limits;
use crate::base::metrics::METRICS;
use crate::base::rate_limits::AddressLimits;
use crate::cluster::Cluster;
use crate::delivery::Flushers;
use crate::room::{Inbox, Input};
use crate::store::Store;

/// How late a game's deadline may be met when its room isn't in memory.
const WAKE_CHECK_MS: Millis = 5_000;

pub struct Hub {
    pub store: Store,
    pub clock: Clock,
    pub workers: Workers,
    pub address_limits: Arc<AddressLimits>,
    pub player_changes: PlayerChanges,
    pub device_sockets: DeviceSockets,
    pub directives: CurrentDirectives,
    pub open_rooms: OpenRooms,
    pub flushers: Flushers,
    pub cluster: Option<Cluster>,
    pub stopping: CancellationToken,
    /// Rooms and sockets, which a shutdown waits for.
    pub tasks: TaskTracker,
    rooms: Mutex<HashMap<RoomKey, Inbox>>,
}

impl Hub {
    pub async fn start(
        store: Store,
        clock: Clock,
        address_limits: Arc<AddressLimits>,
        cluster: Option<Cluster>,
    ) -> anyhow::Result<Arc<Self>> {
        let hub = Arc::new(Self {
            player_changes: PlayerChanges::new(&store).await?,
            device_sockets: DeviceSockets::new(clock.now()),
            directives: CurrentDirectives::new(&store).await?,
            open_rooms: OpenRooms::default(),
            address_limits,
            store,
            clock,
            workers: Workers::new()?,
            flushers: Flushers::start(),
            cluster,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            rooms: Mutex::default(),
        });
        hub.spawn_background(hub.clone().wake_due_rooms());
        Ok(hub)
    }

    /// Runs `job` until it ends or the server stops, which drops it wherever it is waiting.
    pub fn spawn_background(&self, job: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn(self.stopping.clone().run_until_cancelled_owned(job));
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomKey, Inbox>> {
        self.rooms.lock()
    }

    /// Brings to this node's rooms all that any process has stored for them to follow.
    pub async fn catch_up(&self) {
        self.player_changes.catch_up(&self.store).await;
        self.directives.catch_up(&self.store).await;
    }

    /// Refuses a name that holds a blocked word.
    pub fn check_words(&self, name: &str) -> Result<(), Refusal> {
        self.directives.current().blocked_words.check(name)
    }

    /// Refuses a room that isn't in memory while `most` others are.
    pub fn check_space(&self, address: &RoomAddress, most: usize) -> Result<(), Refusal> {
        let rooms = self.rooms();
        if rooms.len() < most || rooms.contains_key(&address.key) {
            return Ok(());
        }
        let message = format!("the server is full: it runs {most} rooms at once");
        Err(Refusal::new(ErrorCode::ServerFull, message).with_most(most))
    }

    /// The room's inbox. The room is loaded if need be, and stays while the inbox is held.
    pub fn inbox(self: &Arc<Self>, address: &RoomAddress) -> Inbox {
        let mut rooms = self.rooms();
        if let Some(inbox) = rooms.get(&address.key).filter(|inbox| !inbox.is_closed()) {
            return inbox.clone();
        }
        let (inbox, mut receiver) = mpsc::channel(limits::ROOM_INBOX);
        rooms.insert(address.key, inbox.clone());
        drop(rooms);

        let (hub, address, to_inbox) = (self.clone(), address.clone(), inbox.downgrade());
        // Logs name a room by its key, because its id is the secret that lets people in.
        let span = tracing::info_span!("room", key = address.key.0);
        let task = async move {
            // Whatever a panic leaves half done is dropped with the room.
            let running = AssertUnwindSafe(hub.run_room(&address, &mut receiver, to_inbox));
            let outcome = running.catch_unwind().await;
            if let Err(error) = outcome.unwrap_or_else(|_| Err(anyhow!("it panicked"))) {
                METRICS.room_failures.inc();
                tracing::error!(
                    error = format!("{error:#}"),
                    "the room stopped; it will reload from its log"
                );
            }
            drop(receiver);
            let mut rooms = hub.rooms();
            if rooms.get(&address.key).is_some_and(Inbox::is_closed) {
                rooms.remove(&address.key);
            }
        };
        self.tasks.spawn(task.instrument(span));
        inbox
    }

    async fn run_room(
        &self,
        address: &RoomAddress,
        inbox: &mut mpsc::Receiver<Input>,
        to_inbox: mpsc::WeakSender<Input>,
    ) -> anyhow::Result<()> {
        if let Some(cluster) = &self.cluster {
            // Boxed, so that the rooms of a single node carry none of it.
            return Box::pin(super::clustered::run_room(cluster, self, address, inbox, to_inbox))
                .await;
        }
        let claim = Box::pin(self.store.claim_room(address.key, None, self.clock.now())).await?;
        super::task::run(self, address, claim, inbox).await
    }

    /// Forgets an idle room, unless a socket is about to join it.
    pub fn release(&self, address: &RoomAddress, inbox: &mpsc::Receiver<Input>) -> bool {
        let mut rooms = self.rooms();
        let is_unwanted = inbox.sender_strong_count() == 1 && inbox.is_empty();
        is_unwanted && rooms.remove(&address.key).is_some()
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.rooms().len()
    }

    pub fn room_keys(&self) -> Vec<RoomKey> {
        self.rooms().keys().copied().collect()
    }

    /// Loads each room whose game has reached a deadline while the room was out of memory.
    async fn wake_due_rooms(self: Arc<Self>) {
        loop {
            let (now, began) = (self.clock.now(), self.clock.monotonic_ms());
            let due = match self.cluster {
                Some(_) => self.store.orphaned_rooms(now).await,
                None => self.store.due_rooms(now).await,
            };
            match due {
                Ok(due) => due.iter().for_each(|address| drop(self.inbox(address))),
                Err(error) => tracing::warn!(%error, "couldn't look for rooms that are due"),
            }
            self.clock.clone().sleep_until(began + WAKE_CHECK_MS).await;
        }
    }
}

#[cfg(test)]
mod tests;
