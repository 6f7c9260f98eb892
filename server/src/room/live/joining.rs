//! Coming and going: joins and resumes, sitting and standing, and telling sockets what that changed.

use minefield_protocol::{ErrorCode, Join, Player, PlayerId, Refusal, Role, Seq, ServerEvent};
use serde::{Deserialize, Serialize};

use super::LiveRoom;
use super::audience::{Shift, Socket, SocketId, Stance};
use crate::limits;
use crate::metrics::METRICS;
use crate::room::decide::{Command, decide};
use crate::room::entry::BrokenLog;
use crate::room::outlet::Outlet;
use crate::room::projection::{self, Sight, Viewer};

/// A socket whose `join` has been read and whose token, if it gave one, is good.
#[derive(Serialize, Deserialize)]
pub struct Arrival {
    pub socket: SocketId,
    #[serde(skip)]
    pub outlet: Outlet,
    pub player: Option<Player>,
    pub by_watch_link: bool,
    /// See [`Viewer::knows_layout`].
    pub knows_layout: bool,
    pub join: Join,
}

impl LiveRoom {
    pub(super) fn join(&mut self, arrival: Arrival) -> Result<(), BrokenLog> {
        if let Err(refusal) = self.check_door(&arrival) {
            self.outbox.close(arrival.outlet, refusal);
            return Ok(());
        }
        let Arrival { socket: id, outlet, player, by_watch_link, knows_layout, join } = arrival;
        let stance = match &player {
            _ if by_watch_link => Stance::Outside,
            Some(player) if join.watch != Some(true) && self.state.table.is_open_to(player.id) => {
                self.supersede(player.id);
                self.try_to_seat(player)?;
                Stance::Playing
            }
            _ => Stance::Watching,
        };
        let player_id = player.as_ref().map(|player| player.id);
        let viewer = Viewer { follow: join.follow, knows_layout, ..Viewer::default() };
        let socket = Socket {
            outlet,
            player,
            stance,
            viewer,
            role: Role::default(),
            sight: Sight::default(),
            pace_ms: 0,
        };
        self.audience.add(id, socket, &self.state);
        self.people_changed();

        let role = self.audience.get(id).map(|socket| socket.role).unwrap_or_default();
        let build = minefield_client_web::BUILD.to_owned();
        let room = self.roster();
        self.sent_roster.take_if(|sent| *sent != room);
        self.tell(id, &ServerEvent::Welcome { role, player: player_id, build, room });
        self.catch_up(id, join.since);
        self.send_chat_history(id);
        Ok(())
    }

    fn check_door(&self, arrival: &Arrival) -> Result<(), Refusal> {
        let table = &self.state.table;
        let player = arrival.player.as_ref().map(|player| player.id);
        let is_member = player.is_some_and(|player| table.seat_of(player).is_some());
        // So that a crowd of spectators can't keep a player who reloads from their own game.
        let kept_places = if is_member { limits::MEMBERS } else { 0 };
        if player.is_some_and(|player| table.kicked.contains(&player)) {
            Err(kicked())
        } else if table.locked && !is_member && !arrival.by_watch_link {
            Err(Refusal::new(ErrorCode::RoomLocked, "the host has locked this room"))
        } else if self.audience.len() >= limits::SOCKETS_IN_ROOM + kept_places {
            let message = format!("a room holds {} sockets", limits::SOCKETS_IN_ROOM);
            Err(Refusal::new(ErrorCode::RoomFull, message))
        } else {
            check_follow(arrival.join.follow.as_deref().unwrap_or_default())
        }
    }

    /// Sends what was missed after `since` and a heartbeat to end it, or else a `sync`.
    pub(super) fn catch_up(&mut self, id: SocketId, since: Option<Seq>) {
        let Some(socket) = self.audience.get(id) else { return };
        let events = match since.and_then(|since| self.history.missed(since, &socket.viewer)) {
            Some(mut events) => {
                events.extend(projection::progress(&self.state));
                events.push(projection::heartbeat(&self.state, &socket.sight, self.now));
                events
            }
            None => {
                METRICS.resyncs.inc_by(since.is_some().into());
                vec![projection::sync(&self.state, &socket.sight, self.now)]
            }
        };
        for event in &events {
            self.outbox.send_one(&socket.outlet, event);
        }
    }

    pub(super) fn leave(&mut self, id: SocketId) {
        let Some(socket) = self.audience.remove(id, self.now) else { return };
        if let (Stance::Playing, Some(seat)) = (socket.stance, socket.role.seat) {
            self.move_cursor(seat, None);
        }
        self.people_changed();
    }

    pub(super) fn expel(&mut self, player: PlayerId, reason: &Refusal) {
        let theirs = self.audience.iter().filter(|(_, socket)| socket.player_id() == Some(player));
        let theirs: Vec<_> = theirs.map(|(id, socket)| (id, socket.outlet.clone())).collect();
        for (id, outlet) in theirs {
            self.leave(id);
            self.outbox.close(outlet, reason.clone());
        }
    }

    fn supersede(&mut self, player: PlayerId) {
        if let Some(older) = self.audience.playing_socket(player) {
            self.audience.set_stance(older, Stance::Superseded);
            self.tell(older, &ServerEvent::Superseded);
        }
    }

    /// Seats the player if that is possible now. If not, they wait.
    pub(super) fn try_to_seat(&mut self, player: &Player) -> Result<(), BrokenLog> {
        let Ok(facts) = decide(&self.state, &Command::Sit(player.id), self.now, None) else {
            return Ok(());
        };
        self.names.insert(player.id, player.name.clone());
        facts.into_iter().try_for_each(|fact| self.append(fact).map(drop))
    }

    /// `sit`: this socket takes its player's seat, or joins the queue for one.
    pub(super) fn sit(&mut self, id: SocketId, player: &Player) -> Result<(), BrokenLog> {
        let was = self.audience.get(id).map(|socket| socket.stance);
        if was != Some(Stance::Playing) {
            self.supersede(player.id);
            self.audience.set_stance(id, Stance::Playing);
        }
        self.try_to_seat(player)?;
        self.review_sockets();
        // Its seat was the same all along, so the review found nothing to tell it.
        if was == Some(Stance::Superseded) {
            self.tell_role(id);
        }
        Ok(())
    }

    pub(super) fn review_sockets(&mut self) {
        self.people_changed();
        let shifts = self.audience.review(&self.state);
        self.tell_shifts(shifts, false);
    }

    pub(super) fn tell_shifts(&mut self, shifts: Vec<Shift>, sight_was_told: bool) {
        for shift in shifts {
            if shift.role {
                self.tell_role(shift.socket);
            }
            if !sight_was_told {
                self.catch_up(shift.socket, None);
            }
            if shift.stopped_competing {
                self.send_chat_history(shift.socket);
            }
        }
    }

    fn tell_role(&mut self, id: SocketId) {
        if let Some(socket) =
            self.audience.get(id).filter(|socket| socket.stance != Stance::Superseded)
        {
            self.outbox.send_one(&socket.outlet, &ServerEvent::Role(socket.role));
        }
    }

    /// Drops a deleted or banned player's sockets, seat, name and words. Their moves stay.
    pub(super) fn forget(&mut self, player: PlayerId, reason: &Refusal) -> Result<(), BrokenLog> {
        self.expel(player, reason);
        self.erase_from_chat(player);
        let Some(seat) = self.state.table.seat_of(player) else { return Ok(()) };
        self.names.remove(&player);
        self.people_changed();
        self.run(None, Command::Stand(seat), None)
    }

    pub(super) fn rename(&mut self, player: &Player) {
        let is_member =
            self.names.get_mut(&player.id).map(|name| name.clone_from(&player.name)).is_some();
        self.audience.rename(player);
        self.rename_in_chat(player);
        if is_member
            || self.audience.iter().any(|(_, socket)| socket.player_id() == Some(player.id))
        {
            self.people_changed();
        }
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

pub(super) fn deleted() -> Refusal {
    Refusal::new(ErrorCode::BadToken, "this player has been deleted")
}

pub fn banned() -> Refusal {
    Refusal::new(ErrorCode::Banned, "whoever runs this server has banned you from it")
}
