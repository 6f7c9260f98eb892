//! The present state of things, sent at a pace that doesn't grow with how often it changes.

use minefield_protocol::{
    Cursor, Player, RoomKind, RoomListing, RoomView, Seat, SeatView, ServerEvent,
};

use super::LiveRoom;
use super::audience::{Socket, Stance};
use crate::clock::Millis;
use crate::limits;
use crate::room::projection;

/// Lets a change out at once if the last one was long enough ago, and otherwise gathers changes.
#[derive(Default)]
pub struct Pacer {
    is_marked: bool,
    quiet_until: Millis,
}

impl Pacer {
    pub fn mark(&mut self) {
        self.is_marked = true;
    }

    fn due_at(&self) -> Option<Millis> {
        self.is_marked.then_some(self.quiet_until)
    }

    fn is_due(&self, now: Millis) -> bool {
        self.due_at().is_some_and(|at| at <= now)
    }

    fn rest_until(&mut self, moment: Millis) {
        *self = Self { is_marked: false, quiet_until: moment };
    }
}

#[derive(Default)]
pub struct Pacers {
    pub roster: Pacer,
    pub progress: Pacer,
    pub listing: Pacer,
    cursors: Pacer,
    heartbeat_at: Millis,
}

impl Pacers {
    pub fn new(now: Millis) -> Self {
        Self { heartbeat_at: now + limits::HEARTBEAT_MS, ..Self::default() }
    }
}

impl LiveRoom {
    pub(super) fn broadcast_at(&self) -> Millis {
        let Pacers { roster, progress, listing, cursors, heartbeat_at } = &self.pacers;
        [roster, progress, listing, cursors]
            .into_iter()
            .filter_map(Pacer::due_at)
            .fold(*heartbeat_at, Millis::min)
    }

    pub(super) fn broadcast(&mut self) {
        let now = self.now;
        if self.pacers.heartbeat_at <= now {
            self.pacers.heartbeat_at = now + limits::HEARTBEAT_MS;
            self.pacers.listing.mark();
            for group in self.audience.groups() {
                self.outbox
                    .send(&group.outlets, &projection::heartbeat(&self.state, &group.sight, now));
            }
        }
        if self.pacers.roster.is_due(now) {
            self.send_roster();
        }
        if self.pacers.progress.is_due(now) {
            self.send_progress();
        }
        if self.pacers.cursors.is_due(now) {
            self.send_cursors();
        }
        if self.pacers.listing.is_due(now) {
            self.write_listing();
        }
    }

    /// The wait that keeps a broadcast to about five frames a millisecond: none in a small room.
    fn crowd_pace_ms(&self) -> Millis {
        self.audience.len().saturating_sub(limits::COOP_PLAYERS) as Millis / 5
    }

    pub(super) fn send_roster(&mut self) {
        self.audience.pace_spectators();
        let room = self.roster();
        let pace_ms = self.crowd_pace_ms() * (1 + room.seats.len() as Millis / 10);
        self.pacers.roster.rest_until(self.now + pace_ms);
        if self.sent_roster.replace(room.clone()).as_ref() != Some(&room) {
            self.outbox.send(self.audience.everyone(), &ServerEvent::Room { room });
        }
    }

    fn send_progress(&mut self) {
        let mut pace_ms = 0;
        if let Some(event) = projection::progress(&self.state) {
            pace_ms = limits::PROGRESS_PACE_MS.max(self.crowd_pace_ms());
            self.outbox.post(self.audience.everyone(), &event);
        }
        self.pacers.progress.rest_until(self.now + pace_ms);
    }

    /// Pointers are dropped without a word where they would give something away.
    pub(super) fn move_cursor(&mut self, seat: Seat, at: Option<[f32; 2]>) {
        let Some(game) = self.state.game.as_ref().filter(|game| game.is_shared()) else { return };
        let (rows, cols) = (f32::from(game.size().rows()), f32::from(game.size().cols()));
        let on_board = |&[r, c]: &[f32; 2]| (0.0..=rows).contains(&r) && (0.0..=cols).contains(&c);
        let to_hundredths = |at: [f32; 2]| at.map(|side| (side * 100.0).round() / 100.0);
        self.cursors.insert(seat, at.filter(on_board).map(to_hundredths));
        self.pacers.cursors.mark();
    }

    fn send_cursors(&mut self) {
        self.pacers.cursors.rest_until(self.now + limits::CURSOR_PACE_MS.max(self.crowd_pace_ms()));
        let moved = std::mem::take(&mut self.cursors).into_iter();
        let cursors = moved.map(|(seat, at)| Cursor { seat, at }).collect();
        if self.state.game.as_ref().is_some_and(|game| game.is_shared()) {
            self.outbox.post(self.audience.everyone(), &ServerEvent::Cursors { cursors });
        }
    }

    fn watchers(&self) -> impl Iterator<Item = &Socket> {
        let sockets = self.audience.iter().map(|(_, socket)| socket);
        sockets.filter(|socket| socket.role.seat.is_none() && socket.stance != Stance::Superseded)
    }

    fn name_of(&self, seat: Seat) -> Option<String> {
        let member = self.state.table.member(seat)?;
        member.bot.map(super::bots::name).or_else(|| self.names.get(&member.player).cloned())
    }

    pub(super) fn roster(&self) -> Box<RoomView> {
        let table = &self.state.table;
        let has_part = |seat| self.state.game.as_ref().is_some_and(|game| game.has_part(seat));
        let shown = table
            .members()
            .filter(|&(seat, member)| member.seated || table.host == Some(seat) || has_part(seat));
        let seats = shown.map(|(seat, member)| SeatView {
            seat,
            player: member.player,
            name: self.name_of(seat).unwrap_or_default(),
            seated: member.seated,
            online: if member.seated {
                self.is_online(seat)
            } else {
                table.host == Some(seat) && self.is_host_here()
            },
            ready: member.seated && self.ready.contains(&seat),
            score: member.score,
            bot: member.bot,
        });
        let mut named_watchers: Vec<Player> = Vec::new();
        for player in self.watchers().filter_map(|socket| socket.player.as_ref()) {
            if named_watchers.len() < limits::NAMED_WATCHERS && !named_watchers.contains(player) {
                named_watchers.push(player.clone());
            }
        }
        Box::new(RoomView {
            kind: table.kind,
            watch_id: self.address.watch_id.clone(),
            settings: table.rules.settings(),
            host: table.host,
            locked: table.locked,
            capacity: table.rules.capacity() as u16,
            seats: seats.collect(),
            watchers: self.watchers().count() as u32,
            named_watchers,
            starts_in_ms: self.quick_start_at.map(|at| at - self.now),
        })
    }

    fn listing(&self) -> Option<RoomListing> {
        let table = &self.state.table;
        let players = table
            .rules
            .public
            .then(|| self.people_online().count())
            .filter(|&players| players > 0)?;
        let is_joinable = table.kind == RoomKind::Hosted && !table.locked && !table.is_full();
        Some(RoomListing {
            id: is_joinable.then(|| self.address.id.clone()),
            watch_id: self.address.watch_id.clone(),
            kind: table.kind,
            host_name: table.host.and_then(|host| self.name_of(host)),
            settings: table.rules.settings(),
            phase: self.state.game.as_ref().map(|game| game.phase()),
            players: players as u16,
            capacity: table.rules.capacity() as u16,
            watchers: self.watchers().count() as u32,
        })
    }

    fn write_listing(&mut self) {
        let listing = self.listing();
        let is_current = match &self.listed {
            Some((listed, at)) => {
                listing.as_ref() == Some(listed) && self.now - at < limits::LISTING_LIFE_MS / 2
            }
            None => listing.is_none(),
        };
        if is_current {
            self.pacers.listing.rest_until(self.now);
        } else {
            self.pacers.listing.rest_until(self.now + limits::LISTING_PACE_MS);
            self.listed = listing.map(|listing| (listing, self.now));
            self.outbox.write().listing = Some(self.listed.clone());
        }
    }
}
