//! What a room does about who is and isn't there: it seats those who wait, replaces a host who
//! has gone, and runs a quick race with no host at all.

use minefield_protocol::{GameId, Player, RoomKind, Seat};

use super::LiveRoom;
use super::audience::Stance;
use crate::clock::Millis;
use crate::limits;
use crate::room::decide::{Command, Order, check_eligible};
use crate::room::entry::{BrokenLog, Fact};

enum Duty {
    Seat(Player),
    Run(Command),
    StartQuickRace,
}

impl LiveRoom {
    pub(super) fn people_changed(&mut self) {
        self.duties_at = Some(self.now);
        self.pacers.roster.mark();
        self.pacers.listing.mark();
    }

    pub(super) fn do_duties(&mut self) -> Result<(), BrokenLog> {
        while self.stalled.is_none() && self.duties_at.is_some_and(|at| at <= self.now) {
            self.set_quick_timer();
            let next = self.duties().into_iter().min_by_key(|(at, _)| *at);
            self.duties_at = next.as_ref().map(|(at, _)| *at);
            match next.filter(|(at, _)| *at <= self.now) {
                Some((_, Duty::Seat(player))) => self.try_to_seat(&player)?,
                Some((_, Duty::Run(command))) => self.run(None, command, None)?,
                Some((_, Duty::StartQuickRace)) => {
                    // If the start fails, the timer is set afresh.
                    self.quick_start_at = None;
                    let order = self.start_order();
                    self.run(None, Command::Room(order), None)?;
                }
                None => {}
            }
        }
        Ok(())
    }

    /// Each duty with its time. Doing one always removes it from this list.
    fn duties(&self) -> Vec<(Millis, Duty)> {
        let mut duties = Vec::new();
        duties.extend(self.succession());
        duties.extend(self.seating());
        if self.state.table.kind == RoomKind::Quick {
            duties.extend(self.quick_start_at.map(|at| (at, Duty::StartQuickRace)));
            duties.extend(self.absent().filter_map(|seat| self.quick_absence(seat)));
            duties
                .extend(self.unwanted_bot().map(|bot| (self.now, Duty::Run(Command::Stand(bot)))));
        }
        duties
    }

    pub(super) fn is_online(&self, seat: Seat) -> bool {
        let member = self.state.table.member(seat);
        member.is_some_and(|member| {
            member.bot.is_some() || self.audience.playing_socket(member.player).is_some()
        })
    }

    pub(super) fn online(&self) -> impl Iterator<Item = Seat> {
        self.state.table.seated().filter(|&seat| self.is_online(seat))
    }

    pub(super) fn people_online(&self) -> impl Iterator<Item = Seat> {
        self.online().filter(|&seat| !self.state.table.is_bot(seat))
    }

    fn absent(&self) -> impl Iterator<Item = Seat> {
        self.state.table.seated().filter(|&seat| !self.is_online(seat))
    }

    pub(super) fn start_order(&mut self) -> Order {
        Order::Start { game: GameId(self.new_id()), online: self.online().collect() }
    }

    /// A host who only watches is still there.
    pub(super) fn is_host_here(&self) -> bool {
        self.state.table.host.is_some_and(|host| {
            let mut watching =
                self.audience.iter().filter(|(_, socket)| socket.stance == Stance::Watching);
            self.is_online(host) || watching.any(|(_, socket)| socket.viewer.member == Some(host))
        })
    }

    fn succession(&self) -> Option<(Millis, Duty)> {
        let gone = self.state.table.host.filter(|_| !self.is_host_here())?;
        let heir = self.people_online().next()?;
        Some((
            self.audience.left_at(gone) + limits::RELOAD_GRACE_MS,
            Duty::Run(Command::Promote(heir)),
        ))
    }

    fn seating(&self) -> Option<(Millis, Duty)> {
        let table = &self.state.table;
        // A change of mode can leave too many seated. The absent go first, and the host never.
        if table.seated().count() > table.rules.capacity() {
            let guests = table.seated().filter(|&seat| Some(seat) != table.host);
            let last = guests.max_by_key(|&seat| (!self.is_online(seat), seat))?;
            return Some((self.now, Duty::Run(Command::Stand(last))));
        }
        let waiting = self.audience.players().into_iter().find(|&player| {
            table.seat_of(player).is_none_or(|seat| !table.is_seated(seat))
                && check_eligible(&self.state, player).is_ok()
        })?;
        if !table.is_full() {
            let socket = self.audience.get(self.audience.playing_socket(waiting)?)?;
            return Some((self.now, Duty::Seat(socket.player.clone()?)));
        }
        let idle = self.absent().filter(|&seat| !self.is_competing(seat));
        let longest_gone = idle.min_by_key(|&seat| self.audience.left_at(seat))?;
        let at = self.audience.left_at(longest_gone) + limits::SEAT_GRACE_MS;
        Some((at, Duty::Run(Command::Stand(longest_gone))))
    }

    fn is_competing(&self, seat: Seat) -> bool {
        self.state.running().is_some_and(|game| game.resignation(seat).is_some())
    }

    fn set_quick_timer(&mut self) {
        let is_lobby = self.state.table.kind == RoomKind::Quick && self.state.game.is_none();
        let at = self.quick_start_at.unwrap_or(self.now + limits::QUICK_START_MS);
        self.quick_start_at = (is_lobby && self.online().count() >= 2).then_some(at);
    }

    /// The next to come to a quick race's lobby didn't ask for the last one's bot.
    fn unwanted_bot(&self) -> Option<Seat> {
        let table = &self.state.table;
        let is_deserted =
            self.state.game.is_none() && table.seated().all(|seat| table.is_bot(seat));
        table.seated().next().filter(|_| is_deserted)
    }

    fn quick_absence(&self, seat: Seat) -> Option<(Millis, Duty)> {
        let left_at = self.audience.left_at(seat);
        if self.state.game.is_none() {
            Some((left_at + limits::RELOAD_GRACE_MS, Duty::Run(Command::Stand(seat))))
        } else {
            let resign = (left_at + limits::QUICK_ABSENCE_MS, Duty::Run(Command::Resign(seat)));
            self.is_competing(seat).then_some(resign)
        }
    }

    /// Whoever is away from a quick race when it ends has left it, and comes last.
    pub(super) fn resignation_before(&self, due: &Fact) -> Option<Fact> {
        let applies = self.state.table.kind == RoomKind::Quick && matches!(due, Fact::Ended { .. });
        let game = self.state.running().filter(|_| applies)?;
        self.absent().find_map(|seat| game.resignation(seat))
    }
}
