//! What a room does for the server's moderators: it follows their directives, and says who is in it.

use std::sync::Arc;

use minefield_game::Millis;
use minefield_game::decide::{Command, HostCommand};
use minefield_game::log::BrokenLog;
use minefield_protocol::{ErrorCode, OpenRoom, Player, Refusal, RoomView, ServerEvent};

use super::LiveRoom;
use crate::base::directives::Directives;

impl LiveRoom {
    /// Call only while [`takes_input`](Self::takes_input).
    pub fn follow(&mut self, directives: Arc<Directives>, now: Millis) -> Result<(), BrokenLog> {
        self.advance_to(now)?;
        let (before, key) =
            (std::mem::replace(&mut self.directives, directives.clone()), self.address.key);
        if directives.announcement != before.announcement {
            let event =
                ServerEvent::Announcement { announcement: directives.announcement.if_any() };
            self.outbox.send(self.audience.everyone(), &event);
        }
        let changes = self.audience.follow(directives.clone(), &self.state);
        self.tell_changes(changes, false);
        for removed in directives.removed_from(key) {
            if !before.removed_from(key).contains(removed) && self.chat.holds(*removed) {
                self.erase_message(removed.n);
            }
        }
        if self.is_closed() {
            if self.is_game_running() {
                self.run(None, Command::Room(HostCommand::End), None)?;
            }
            self.close_sockets(|_| true, &closed());
        }
        self.tick(now)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.directives.closed_rooms.contains(&self.address.key)
    }

    /// How moderators should see the room, if that may have changed since the last call.
    pub fn take_summary(&mut self) -> Option<OpenRoom> {
        self.summary.take()
    }

    pub(super) fn summarise(&self, roster: &RoomView) -> OpenRoom {
        let host = roster.seats.iter().find(|seat| Some(seat.seat) == roster.host);
        let is_listed = self.state.setup.rules.public && !roster.watch_locked;
        OpenRoom {
            key: self.address.key.0,
            watch_id: is_listed.then(|| roster.watch_id.clone()),
            kind: roster.kind,
            mode: roster.settings.mode,
            name: roster.name.clone().or_else(|| self.series.name()),
            host: host.map(|host| Player { id: host.player, name: host.name.clone() }),
            players: self.people_online().count() as u32,
            watchers: roster.watchers,
            is_playing: self.is_game_running(),
        }
    }
}

pub(super) fn closed() -> Refusal {
    Refusal::new(ErrorCode::RoomClosed, "a moderator has closed this room")
}
