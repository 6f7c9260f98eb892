//! Which rooms have someone in them, on this node and on all the others.
//!
//! Only a room's owner counts it, and the owner knows of its sockets on every node, so the nodes'
//! figures add up with nothing counted twice.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use minefield_protocol::{Activity, OpenRoom, RoomKind};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::hub::Hub;
use crate::base::data::RoomKey;
use crate::base::text;
use crate::store::StoreError;

/// The rooms that this node runs, as each last described itself.
#[derive(Default)]
pub struct OpenRooms(Mutex<BTreeMap<i64, Arc<OpenRoom>>>);

/// One room's place among them, which it leaves when this is dropped.
pub struct Entry<'a> {
    rooms: &'a OpenRooms,
    key: RoomKey,
}

/// Which rooms to list. By default, none.
#[derive(Default, Serialize, Deserialize)]
pub struct RoomSearch {
    /// Part of the room's name or its host's, in any letter case.
    pub text: String,
    pub before: i64,
    pub limit: u32,
    /// The one kind of room that is counted and never listed.
    pub unlisted: Option<RoomKind>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Count {
    pub activity: Activity,
    /// Newest first.
    pub rooms: Vec<OpenRoom>,
}

pub struct Census {
    pub count: Count,
    pub nodes: u32,
    pub silent_nodes: u32,
}

impl OpenRooms {
    pub fn enter(&self, key: RoomKey) -> Entry<'_> {
        Entry { rooms: self, key }
    }

    fn count(&self, search: &RoomSearch) -> Count {
        // Copied, so that no room waits for the search.
        let all: Vec<_> = self.0.lock().values().rev().cloned().collect();
        let mut activity = Activity::default();
        for room in &all {
            let (games, players, watchers) = (room.is_playing.into(), room.players, room.watchers);
            add(&mut activity, Activity { rooms: 1, games, players, watchers });
        }
        let part = text::fold_case(&search.text);
        let is_sought = |room: &&Arc<OpenRoom>| {
            let mut names = room.name.iter().chain(room.host.as_ref().map(|host| &host.name));
            room.key < search.before
                && Some(room.kind) != search.unlisted
                && (part.is_empty() || names.any(|name| text::fold_case(name).contains(&part)))
        };
        let rooms = all.iter().filter(is_sought).take(search.limit as usize);
        Count { activity, rooms: rooms.map(|room| OpenRoom::clone(room)).collect() }
    }
}

impl Entry<'_> {
    pub fn update(&self, room: OpenRoom) {
        let mut rooms = self.rooms.0.lock();
        match room.players + room.watchers {
            0 => rooms.remove(&self.key.0),
            _ => rooms.insert(self.key.0, room.into()),
        };
    }
}

impl Drop for Entry<'_> {
    fn drop(&mut self) {
        self.rooms.0.lock().remove(&self.key.0);
    }
}

fn add(total: &mut Activity, Activity { rooms, games, players, watchers }: Activity) {
    total.rooms += rooms;
    total.games += games;
    total.players += players;
    total.watchers += watchers;
}

pub async fn take(hub: &Hub, search: &RoomSearch) -> Result<Census, StoreError> {
    let mut count = hub.open_rooms.count(search);
    let Some(cluster) = &hub.cluster else {
        return Ok(Census { count, nodes: 1, silent_nodes: 0 });
    };
    let others = hub.store.other_nodes(cluster.term().map(|term| term.node)).await?;
    let answers: Vec<Count> = cluster.ask_others(search, others as usize).await;
    let silent_nodes = others - answers.len() as u32;
    for answer in answers {
        add(&mut count.activity, answer.activity);
        count.rooms.extend(answer.rooms);
    }
    count.rooms.sort_by_key(|room| Reverse(room.key));
    count.rooms.truncate(search.limit as usize);
    Ok(Census { count, nodes: others + 1, silent_nodes })
}

/// Gives this node's count to any other that takes a census.
pub async fn answer_others(hub: Arc<Hub>) {
    let Some(cluster) = &hub.cluster else { return };
    if let Err(error) = cluster.answer_others(|search| hub.open_rooms.count(&search)).await {
        tracing::warn!(%error, "this node's rooms will be missing from the admin page");
    }
}
