//! What admins and moderators have decided that rooms must follow. Every node holds a copy.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use minefield_game::Millis;
use minefield_protocol::{Announcement, PlayerId};

use super::blocked_words::BlockedWords;
use super::data::RoomKey;

#[derive(Default)]
pub struct Directives {
    pub announcement: Announcement,
    pub blocked_words: Arc<BlockedWords>,
    pub muted: HashSet<PlayerId>,
    pub closed_rooms: HashSet<RoomKey>,
    pub removed_messages: HashMap<RoomKey, Vec<RemovedMessage>>,
}

/// With its time, because a room's numbers start again once all its chat has expired.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RemovedMessage {
    pub n: u64,
    pub sent_at: Millis,
}

impl Directives {
    pub fn removed_from(&self, room: RoomKey) -> &[RemovedMessage] {
        self.removed_messages.get(&room).map(Vec::as_slice).unwrap_or_default()
    }
}
