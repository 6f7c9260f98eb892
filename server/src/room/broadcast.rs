//! The present state of things, sent at a pace that doesn't grow with how often it changes.

use std::collections::{BTreeMap, BTreeSet};

use minefield_game::policy::Presence;
use minefield_game::{Millis, projection};
use minefield_protocol::{
    Cursor, Player, PlayerId, PresenterView, RoomListing, RoomView, Seat, SeatView, ServerEvent,
    Strength,
};

use super::LiveRoom;
use super::audience::{Socket, SocketRole};
use crate::base::{limits, text};

/// Lets a change out at once if the last one was long enough ago, and otherwise gathers changes.
#[derive(Default)]
struct Pacer {
    is_marked: bool,
    quiet_until: Millis,
}

impl Pacer {
    fn mark(&mut self) {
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
struct Pacers {
    roster: Pacer,
    progress: Pacer,
    listing: Pacer,
    cursors: Pacer,
    heartbeat_at: Millis,
}

#[derive(Default)]
pub struct Broadcasts {
    pacers: Pacers,
    /// The cursors that have moved since they were last sent.
    cursors: BTreeMap<Seat, Option<[f32; 2]>>,
    /// What every socket is known to have, so that it isn't sent again.
    sent_roster: Option<Box<RoomView>>,
    /// What competitors have instead, while that differs.
    sent_competitors_roster: Option<Box<RoomView>>,
    /// The listing as last written, and when.
    listed: Option<(RoomListing, Millis)>,
}

impl Broadcasts {
    pub fn new(now: Millis) -> Self {
        let pacers = Pacers { heartbeat_at: now + limits::HEARTBEAT_MS, ..Pacers::default() };
        Self { pacers, ..Self::default() }
    }

    pub fn people_changed(&mut self) {
        self.pacers.roster.mark();
        self.pacers.listing.mark();
    }

    pub fn progress_changed(&mut self) {
        self.pacers.progress.mark();
    }

    pub fn resend_roster(&mut self) {
        self.sent_roster = None;
    }

    /// One socket was sent this roster, so it may not have the one that the others have.
    pub fn note_welcome(&mut self, roster: &RoomView) {
        self.sent_roster.take_if(|sent| **sent != *roster);
    }

    pub fn has_competitors_roster(&self) -> bool {
        self.sent_competitors_roster.is_some()
    }
}

impl LiveRoom {
    pub(super) fn broadcast_at(&self) -> Millis {
        let Pacers { roster, progress, listing, cursors, heartbeat_at } = &self.broadcasts.pacers;
        [roster, progress, listing, cursors]
            .into_iter()
            .filter_map(Pacer::due_at)
            .fold(*heartbeat_at, Millis::min)
    }

    pub(super) fn broadcast(&mut self) {
        let now = self.now;
        if self.broadcasts.pacers.heartbeat_at <= now {
            self.broadcasts.pacers.heartbeat_at = now + limits::HEARTBEAT_MS;
            self.broadcasts.pacers.listing.mark();
            for group in self.audience.groups() {
                self.outbox.send(
                    &group.senders,
                    &projection::heartbeat(&self.state, &group.visibility, now),
                );
            }
        }
        if self.broadcasts.pacers.roster.is_due(now) {
            self.send_roster();
        }
        if self.broadcasts.pacers.progress.is_due(now) {
            self.send_progress();
        }
        if self.broadcasts.pacers.cursors.is_due(now) {
            self.send_cursors();
        }
        if self.broadcasts.pacers.listing.is_due(now) {
            self.write_listing();
        }
    }

    /// The wait that keeps a broadcast to about five frames a millisecond: none in a small room.
    fn crowd_pace_ms(&self) -> Millis {
        self.audience.len().saturating_sub(limits::SMALL_ROOM_SOCKETS) as Millis / 5
    }

    pub(super) fn send_roster(&mut self) {
        self.audience.pace_spectators();
        let room = self.roster();
        let pace_ms = self.crowd_pace_ms() * (1 + room.seats.len() as Millis / 10);
        self.broadcasts.pacers.roster.rest_until(self.now + pace_ms);
        let for_competitors = self.competitors_roster(&room);
        let competitors_have = self
            .broadcasts
            .sent_competitors_roster
            .as_ref()
            .or(self.broadcasts.sent_roster.as_ref());
        let is_new = self.broadcasts.sent_roster.as_ref() != Some(&room);
        let is_new_to_competitors = self.broadcasts.sent_roster.is_none()
            || competitors_have != Some(for_competitors.as_ref().unwrap_or(&room));
        let mut send = |senders: &_, room: &RoomView| {
            self.outbox.send(senders, &ServerEvent::Room { room: Box::new(room.clone()) });
        };
        if is_new && is_new_to_competitors && for_competitors.is_none() {
            send(self.audience.everyone(), &room);
        } else {
            if is_new {
                send(&self.audience.side(false), &room);
            }
            if is_new_to_competitors {
                send(&self.audience.side(true), for_competitors.as_ref().unwrap_or(&room));
            }
        }
        self.publish_series();
        self.summary = Some(self.summarise(&room));
        (self.broadcasts.sent_roster, self.broadcasts.sent_competitors_roster) =
            (Some(room), for_competitors);
    }

    fn send_progress(&mut self) {
        let mut pace_ms = 0;
        if let Some(event) = projection::progress(&self.state) {
            pace_ms = limits::PROGRESS_PACE_MS.max(self.crowd_pace_ms());
            self.outbox.send(self.audience.everyone(), &event);
        }
        self.broadcasts.pacers.progress.rest_until(self.now + pace_ms);
    }

    /// A cursor goes only to those who see its board, as it could show a rival where to click.
    pub(super) fn move_cursor(&mut self, seat: Seat, at: Option<[f32; 2]>) {
        let Some(game) = self.state.game.as_ref().filter(|game| game.takes_pointers()) else {
            return;
        };
        let (rows, cols) = (f32::from(game.size().rows()), f32::from(game.size().cols()));
        let on_board = |&[r, c]: &[f32; 2]| (0.0..=rows).contains(&r) && (0.0..=cols).contains(&c);
        let to_hundredths = |at: [f32; 2]| at.map(|side| (side * 100.0).round() / 100.0);
        self.broadcasts.cursors.insert(seat, at.filter(on_board).map(to_hundredths));
        self.broadcasts.pacers.cursors.mark();
    }

    fn send_cursors(&mut self) {
        self.broadcasts
            .pacers
            .cursors
            .rest_until(self.now + limits::CURSOR_PACE_MS.max(self.crowd_pace_ms()));
        let moved = std::mem::take(&mut self.broadcasts.cursors);
        let Some(game) = self.state.game.as_ref().filter(|game| game.takes_pointers()) else {
            return;
        };
        for group in self.audience.groups() {
            let is_seen =
                |seat| game.board_of(seat).is_some_and(|board| group.visibility.sees(board));
            let seen = moved.iter().filter(|&(&seat, _)| is_seen(seat));
            let cursors: Vec<_> = seen.map(|(&seat, &at)| Cursor { seat, at }).collect();
            if !cursors.is_empty() {
                self.outbox.send(&group.senders, &ServerEvent::Cursors { cursors });
            }
        }
    }

    fn watchers(&self) -> impl Iterator<Item = &Socket> {
        let sockets = self.audience.iter().map(|(_, socket)| socket);
        sockets.filter(|socket| {
            socket.role.seat.is_none() && socket.socket_role != SocketRole::Superseded
        })
    }

    fn name_of(&self, seat: Seat) -> Option<String> {
        let member = self.state.setup.member(seat)?;
        member.bot.map(Strength::bot_name).or_else(|| self.names.of_member(member.player).cloned())
    }

    pub(super) fn roster(&self) -> Box<RoomView> {
        let setup = &self.state.setup;
        let has_part = |seat| self.state.game.as_ref().is_some_and(|game| game.has_part(seat));
        let shown = setup.members().filter(|&(seat, member)| {
            member.seated || setup.is_host_or_owner(seat) || has_part(seat)
        });
        let watching: BTreeSet<Seat> = self.watchers().filter_map(|it| it.viewer.member).collect();
        let seats = shown.map(|(seat, member)| SeatView {
            seat,
            player: member.player,
            name: self.name_of(seat).unwrap_or_default(),
            seated: member.seated,
            online: if member.seated {
                self.is_online(seat)
            } else {
                setup.host == Some(seat) && self.is_host_here()
            },
            watching: !member.seated && watching.contains(&seat),
            ready: member.seated && self.audience.is_ready(seat),
            score: member.score,
            bot: member.bot,
            bot_account: member.player.is_bot(),
            team: setup.team_of(seat),
        });
        let mut named_watchers: Vec<Player> = Vec::new();
        for player in self.watchers().filter_map(|socket| socket.player.as_ref()) {
            if named_watchers.len() < limits::NAMED_WATCHERS
                && named_watchers.iter().all(|named| named.id != player.id)
            {
                let name = self.names.shown(player.id, &player.name).clone();
                named_watchers.push(Player { id: player.id, name });
            }
        }
        let seats: Vec<SeatView> = seats.collect();
        let listed = |is_wanted: &dyn Fn(PlayerId) -> bool| {
            let present =
                seats.iter().map(|it| it.player).chain(named_watchers.iter().map(|it| it.id));
            let listed = present.chain(self.chat.authors().map(|(author, _)| author));
            Vec::from_iter(listed.filter(|&player| is_wanted(player)).collect::<BTreeSet<_>>())
        };
        Box::new(RoomView {
            kind: setup.kind,
            watch_id: self.address.watch_id.clone(),
            name: self.names.of_room().cloned(),
            settings: setup.settings(),
            host: setup.host,
            owner: setup.owner(),
            locked: setup.locked,
            watch_locked: setup.watch_locked,
            presenter: PresenterView {
                code: !setup.presenter.hides_code,
                chat: !setup.presenter.hides_chat,
            },
            muted: listed(&|player| setup.muted.contains(&player)),
            renamed: listed(&|player| self.names.is_replaced(player)),
            capacity: setup.rules.capacity() as u16,
            seats,
            watchers: self.watchers().count() as u32,
            named_watchers,
            starts_in_ms: self.schedule.start_at().map(|at| at - self.now),
            challenge: setup.challenge,
        })
    }

    fn listing(&self) -> Option<RoomListing> {
        let setup = &self.state.setup;
        let players = (setup.rules.public || self.club.is_some())
            .then(|| self.people_online().count())
            .filter(|&players| players > 0)?;
        let is_joinable = setup.policy().lists_play_link() && !setup.locked && !setup.is_full();
        (is_joinable || !setup.watch_locked).then(|| RoomListing {
            id: is_joinable.then(|| self.address.id.clone()),
            watch_id: self.address.watch_id.clone(),
            watch_locked: setup.watch_locked,
            kind: setup.kind,
            name: self.names.of_room().cloned(),
            host_name: setup.host.and_then(|host| {
                Some(text::labelled(setup.member(host)?.player, &self.name_of(host)?))
            }),
            settings: setup.settings(),
            phase: self.state.game.as_ref().map(|game| game.phase()),
            players: players as u16,
            capacity: setup.rules.capacity() as u16,
            watchers: self.watchers().count() as u32,
        })
    }

    fn write_listing(&mut self) {
        let listing = self.listing();
        let is_current = match &self.broadcasts.listed {
            Some((listed, at)) => {
                listing.as_ref() == Some(listed) && self.date() - at < limits::LISTING_LIFE_MS / 2
            }
            None => listing.is_none(),
        };
        if is_current {
            self.broadcasts.pacers.listing.rest_until(self.now);
        } else {
            self.broadcasts.pacers.listing.rest_until(self.now + limits::LISTING_PACE_MS);
            self.broadcasts.listed = listing.map(|listing| (listing, self.date()));
            self.outbox.write().listing = Some(self.broadcasts.listed.clone());
        }
    }
}
