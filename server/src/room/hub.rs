//! The rooms that are in memory, and the way to reach any room.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::anyhow;
use futures_util::FutureExt;
use minefield_protocol::{ErrorCode, Refusal};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::Instrument;

use super::live::{Input, News, SocketId};
use super::outlet::Couriers;
use crate::clock::{Clock, Millis};
use crate::cluster::Cluster;
use crate::limits;
use crate::metrics::METRICS;
use crate::store::{RoomAddress, RoomKey, Store};
use crate::workers::Workers;

/// How late a game's deadline may be met when its room isn't in memory.
const WAKE_CHECK_MS: Millis = 5_000;

pub type Inbox = mpsc::Sender<Input>;

pub struct Hub {
    pub store: Store,
    pub clock: Clock,
    pub workers: Workers,
    pub couriers: Couriers,
    pub cluster: Option<Cluster>,
    pub stopping: CancellationToken,
    /// Rooms and sockets, which a shutdown waits for.
    pub tasks: TaskTracker,
    rooms: Mutex<HashMap<RoomKey, Inbox>>,
    sockets_opened: AtomicU64,
}

impl Hub {
    pub fn start(store: Store, clock: Clock, cluster: Option<Cluster>) -> Arc<Self> {
        let hub = Arc::new(Self {
            store,
            clock,
            workers: Workers::default(),
            couriers: Couriers::start(),
            cluster,
            stopping: CancellationToken::new(),
            tasks: TaskTracker::new(),
            rooms: Mutex::default(),
            sockets_opened: AtomicU64::new(0),
        });
        hub.tasks
            .spawn(hub.stopping.clone().run_until_cancelled_owned(hub.clone().wake_due_rooms()));
        hub.tasks.spawn(hub.stopping.clone().run_until_cancelled_owned(hub.clone().hear_news()));
        hub
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomKey, Inbox>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn new_socket_id(&self) -> SocketId {
        SocketId(self.sockets_opened.fetch_add(1, Ordering::Relaxed))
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
        // The key, because a room's id is the secret that lets people in.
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
            return Box::pin(cluster.run_room(self, address, inbox, to_inbox)).await;
        }
        let claim = Box::pin(self.store.claim_room(address.key, None, self.clock.now())).await?;
        super::task::run(self, address, claim, inbox).await
    }

    /// Forgets an idle room, unless someone is on their way in.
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

    /// Tells every room in memory of a change to a player. The rest will read it when they load.
    pub async fn announce(&self, news: News) {
        if let Some(cluster) = &self.cluster {
            cluster.announce(&news).await;
        }
        self.tell_rooms(&news).await;
    }

    pub async fn tell_rooms(&self, news: &News) {
        let inboxes: Vec<Inbox> = self.rooms().values().cloned().collect();
        for inbox in inboxes {
            // A room that has just stopped needs no telling.
            let _ = inbox.send(Input::News(news.clone())).await;
        }
    }

    async fn hear_news(self: Arc<Self>) {
        if let Some(cluster) = &self.cluster
            && let Err(error) = cluster.hear_news(&self).await
        {
            tracing::error!(%error, "can't hear the other nodes' news");
        }
    }

    /// Leaving memory stops no clock: a room whose game has a deadline is loaded to meet it.
    async fn wake_due_rooms(self: Arc<Self>) {
        loop {
            let now = self.clock.now();
            let due = match self.cluster {
                Some(_) => self.store.orphaned_rooms(now).await,
                None => self.store.due_rooms(now).await,
            };
            match due {
                Ok(due) => due.iter().for_each(|address| drop(self.inbox(address))),
                Err(error) => tracing::warn!(%error, "couldn't look for rooms that are due"),
            }
            self.clock.clone().sleep_until(now + WAKE_CHECK_MS).await;
        }
    }
}

#[cfg(test)]
mod tests;
