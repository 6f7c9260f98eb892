//! Coming and going: joins and resumes, sitting and standing, and telling sockets what that changed.

use std::net::IpAddr;

use minefield_game::decide::{Command, decide};
use minefield_game::log::BrokenLog;
use minefield_game::projection::{Viewer, Visibility};
use minefield_game::setup::RoomSetup;
use minefield_game::{Millis, projection};
use minefield_protocol::{
    ClubId, ErrorCode, Join, Player, PlayerId, Refusal, Role, Seq, ServerEvent,
};
use serde::{Deserialize, Serialize};

use super::LiveRoom;
use super::audience::{Socket, SocketChange, SocketRole};
use super::moderation::closed;
use crate::base::club_rules::members_only;
use crate::base::data::{RoomClub, SocketId, Visit};
use crate::base::limits;
use crate::base::metrics::METRICS;
use crate::delivery::SocketSender;

/// A socket whose `join` has been read and whose token, if it gave one, is good.
#[derive(Serialize, Deserialize)]
pub struct JoinRequest {
    pub socket: SocketId,
    #[serde(skip)]
    pub sender: SocketSender,
    pub player: Option<Player>,
    /// The player, or the member whose token let an incognito socket into a room for members.
    #[serde(default)]
    pub token_holder: Option<PlayerId>,
    pub by_watch_link: bool,
    /// See [`Viewer::knows_layout`].
    pub knows_layout: bool,
    /// When the day of this daily's room closed, if it has.
    pub closed_at: Option<Millis>,
    /// The number of the latest change to any player when `player` was read.
    pub last_change: Option<i64>,
    /// Where it comes from, if that has limits.
    pub address: Option<IpAddr>,
    pub join: Join,
}

impl JoinRequest {
    /// A node of 0.1.0 sends no `token_holder`.
    pub fn holder(&self) -> Option<PlayerId> {
        self.token_holder.or(self.player.as_ref().map(|player| player.id))
    }
}

impl LiveRoom {
    pub(super) fn join(&mut self, request: JoinRequest) -> Result<(), BrokenLog> {
        if let Err(refusal) = self.check_admission(&request) {
            self.outbox.close(request.sender, refusal);
            return Ok(());
        }
        self.date.floor = self.date.floor.max(request.closed_at.unwrap_or(0));
        let token_holder = request.holder();
        let JoinRequest {
            socket: id,
            sender,
            player,
            by_watch_link,
            knows_layout,
            address,
            join,
            ..
        } = request;
        let socket_role = match &player {
            _ if by_watch_link => SocketRole::WatchLink,
            Some(player)
                if join.watch != Some(true)
                    && self.state.setup.policy().is_open_to(&self.state.setup, player.id) =>
            {
                self.supersede(player.id);
                // A resume is no new visit, so a crowd that reconnects has nothing to write.
                if join.since.is_none() && self.is_seated(player.id) {
                    self.note_visit(player.id);
                }
                self.try_to_seat(player)?;
                self.bots.charge_to(address);
                SocketRole::Playing
            }
            _ => SocketRole::Watching,
        };
        let player_id = player.as_ref().map(|player| player.id);
        // The policy would see to this a moment later, but the owner's `welcome` should say so.
        let member = player_id.and_then(|player| self.state.setup.seat_of(player));
        if let Some(owner) =
            member.filter(|_| !by_watch_link && member == self.state.setup.absent_owner)
        {
            self.run(None, Command::Promote(owner), None)?;
        }
        let viewer = Viewer { follow: join.follow, knows_layout, ..Viewer::default() };
        let socket = Socket {
            sender,
            address,
            player,
            token_holder,
            socket_role,
            viewer,
            role: Role::default(),
            visibility: Visibility::default(),
            silence: None,
            is_paced: false,
        };
        self.audience.add(id, socket, &self.state, self.now);
        self.people_changed();

        let added = self.audience.get(id).map(|socket| (socket.role, socket.visibility.competing));
        let (role, is_competing) = added.unwrap_or_default();
        let build = minefield_client_web::BUILD.to_owned();
        let room = self.roster();
        self.broadcasts.note_welcome(&room);
        let room = is_competing.then(|| self.competitors_roster(&room)).flatten().unwrap_or(room);
        let announcement = self.directives.announcement.if_any();
        self.tell(id, &ServerEvent::Welcome { role, player: player_id, build, announcement, room });
        self.catch_up(id, join.since);
        self.send_chat_history(id);
        self.send_series(id);
        if self.audience.get(id).is_some_and(|socket| socket.silence.is_some()) {
            self.tell_silence(id);
        }
        Ok(())
    }

    fn check_admission(&self, request: &JoinRequest) -> Result<(), Refusal> {
        let setup = &self.state.setup;
        let player = request.player.as_ref().map(|player| player.id);
        let is_member = player.is_some_and(|player| setup.seat_of(player).is_some());
        // So that a crowd of spectators can't keep a player who reloads from their own game.
        let kept_places = if is_member { limits::MEMBERS } else { 0 };
        if self.is_closed() {
            return Err(closed());
        }
        check_entry(setup, player, request.by_watch_link)?;
        if self.audience.len() >= limits::SOCKETS_IN_ROOM + kept_places {
            let message = format!("a room holds {} sockets", limits::SOCKETS_IN_ROOM);
            Err(Refusal::new(ErrorCode::RoomFull, message))
        } else {
            check_follow(request.join.follow.as_deref().unwrap_or_default())
        }
    }

    fn is_seated(&self, player: PlayerId) -> bool {
        self.state.setup.seat_of(player).is_some_and(|seat| self.state.setup.is_seated(seat))
    }

    /// Puts the room first in the player's list. One with no host plays one game, and isn't listed.
    pub(super) fn note_visit(&mut self, player: PlayerId) {
        if self.state.setup.host.is_some() {
            let visit = Visit::Came(player, self.date());
            self.outbox.write().visits.push(visit);
            self.copy_settings();
        }
    }

    pub(super) fn copy_settings(&mut self) {
        let setup = &self.state.setup;
        self.outbox.write().settings = Some((setup.kind, setup.settings()));
    }

    /// Sends what was missed after `since` and a heartbeat to end it, or else a `sync`.
    pub(super) fn catch_up(&mut self, id: SocketId, since: Option<Seq>) {
        let Some(socket) = self.audience.get(id) else { return };
        let events =
            match since.and_then(|since| self.history.missed(since, &self.state, &socket.viewer)) {
                Some(mut events) => {
                    events.extend(projection::progress(&self.state));
                    events.push(projection::heartbeat(&self.state, &socket.visibility, self.now));
                    events
                }
                None => {
                    METRICS.resyncs.inc_by(since.is_some().into());
                    vec![projection::sync(&self.state, &socket.visibility, self.now)]
                }
            };
        for event in &events {
            self.outbox.send_one(&socket.sender, event);
        }
    }

    pub(super) fn leave(&mut self, id: SocketId) {
        let Some(socket) = self.audience.remove(id, self.now) else { return };
        if let (SocketRole::Playing, Some(seat)) = (socket.socket_role, socket.role.seat) {
            self.move_cursor(seat, None);
        }
        self.people_changed();
    }

    pub(super) fn expel(&mut self, player: PlayerId, reason: &Refusal) {
        self.close_sockets(|socket| socket.token_holder == Some(player), reason);
    }

    pub(super) fn close_sockets(
        &mut self,
        is_unwanted: impl Fn(&Socket) -> bool,
        reason: &Refusal,
    ) {
        let unwanted = self.audience.iter().filter(|(_, socket)| is_unwanted(socket));
        let unwanted: Vec<_> = unwanted.map(|(id, socket)| (id, socket.sender.clone())).collect();
        for (id, sender) in unwanted {
            self.leave(id);
            self.outbox.close(sender, reason.clone());
        }
    }

    fn supersede(&mut self, player: PlayerId) {
        if let Some(older) = self.audience.playing_socket(player) {
            self.audience.set_socket_role(older, SocketRole::Superseded);
            self.tell(older, &ServerEvent::Superseded);
        }
    }

    /// Seats the player if that is possible now. If not, they wait.
    pub(super) fn try_to_seat(&mut self, player: &Player) -> Result<(), BrokenLog> {
        let Ok(events) = decide(&self.state, &Command::Sit(player.id), self.now, None) else {
            return Ok(());
        };
        self.names.add(player);
        events.into_iter().try_for_each(|event| self.append(event).map(drop))
    }

    /// `sit`: this socket takes its player's seat, or joins the queue for one.
    pub(super) fn sit(&mut self, id: SocketId, player: &Player) -> Result<(), BrokenLog> {
        let was = self.audience.get(id).map(|socket| socket.socket_role);
        self.bots.charge_to(self.audience.get(id).and_then(|socket| socket.address));
        if was != Some(SocketRole::Playing) {
            self.supersede(player.id);
            self.audience.set_socket_role(id, SocketRole::Playing);
        }
        self.try_to_seat(player)?;
        self.review_sockets();
        // Its seat was the same all along, so the review found nothing to tell it.
        if was == Some(SocketRole::Superseded) {
            self.tell_role(id);
        }
        Ok(())
    }

    pub(super) fn review_sockets(&mut self) {
        self.people_changed();
        let changes = self.audience.review(&self.state);
        self.tell_changes(changes, false);
    }

    pub(super) fn tell_changes(&mut self, changes: Vec<SocketChange>, visibility_was_told: bool) {
        for change in changes {
            if change.role {
                self.tell_role(change.socket);
            }
            if change.silence {
                self.tell_silence(change.socket);
            }
            if !visibility_was_told && (change.role || change.visibility) {
                self.catch_up(change.socket, None);
            }
            if change.stopped_competing {
                self.send_chat_history(change.socket);
                if self.broadcasts.has_competitors_roster() {
                    self.tell(change.socket, &ServerEvent::Room { room: self.roster() });
                }
            }
        }
    }

    fn tell_role(&mut self, id: SocketId) {
        if let Some(socket) =
            self.audience.get(id).filter(|socket| socket.socket_role != SocketRole::Superseded)
        {
            self.outbox.send_one(&socket.sender, &ServerEvent::Role(socket.role));
        }
    }

    /// Drops the sockets and seat of someone who has left `club`, if this room is for its members.
    pub(super) fn shut_out(&mut self, player: PlayerId, club: ClubId) -> Result<(), BrokenLog> {
        if self.club != Some(RoomClub { id: club, members_only: true }) {
            return Ok(());
        }
        self.expel(player, &members_only());
        let Some(seat) = self.state.setup.seat_of(player) else { return Ok(()) };
        self.run(None, Command::Stand(seat), None)
    }

    /// Drops a deleted or banned player's sockets, seat, name and words. Their moves stay.
    pub(super) fn forget(&mut self, player: PlayerId, reason: &Refusal) -> Result<(), BrokenLog> {
        self.expel(player, reason);
        self.erase_from_chat(player);
        self.names.remove(player);
        self.people_changed();
        let Some(seat) = self.state.setup.seat_of(player) else { return Ok(()) };
        self.run(None, Command::Stand(seat), None)
    }
}

/// Whether the host has shut this player, or someone with no token, out of the room by this link.
pub fn check_entry(
    setup: &RoomSetup,
    player: Option<PlayerId>,
    by_watch_link: bool,
) -> Result<(), Refusal> {
    let is_member = player.is_some_and(|player| setup.seat_of(player).is_some());
    if player.is_some_and(|player| setup.kicked.contains(&player)) {
        Err(kicked())
    } else if setup.locked && !is_member && !by_watch_link {
        Err(Refusal::new(ErrorCode::RoomLocked, "the host has locked this room"))
    } else if setup.watch_locked && !is_member && by_watch_link {
        Err(watch_locked())
    } else {
        Ok(())
    }
}

pub(super) fn check_follow<T>(seats: &[T]) -> Result<(), Refusal> {
    if seats.len() <= limits::FOLLOWED_BOARDS {
        return Ok(());
    }
    let message = format!("follow at most {} boards, not {}", limits::FOLLOWED_BOARDS, seats.len());
    Err(Refusal::new(ErrorCode::BadMessage, message).with_most(limits::FOLLOWED_BOARDS))
}

pub(super) fn kicked() -> Refusal {
    Refusal::new(ErrorCode::Kicked, "the host has removed you from this room")
}

pub(super) fn watch_locked() -> Refusal {
    Refusal::new(ErrorCode::RoomLocked, "the host has closed this room's watch link")
}

pub(super) fn deleted() -> Refusal {
    Refusal::new(ErrorCode::BadToken, "this player has been deleted")
}

pub fn banned() -> Refusal {
    Refusal::new(ErrorCode::Banned, "whoever runs this server has banned you from it")
}
