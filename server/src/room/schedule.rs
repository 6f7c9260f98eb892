//! What a room does by itself about who is and isn't there: it seats those who wait, and carries
//! out its policy.

use std::net::IpAddr;

use minefield_game::Millis;
use minefield_game::decide::{Command, HostCommand, check_eligible};
use minefield_game::log::BrokenLog;
use minefield_game::policy::Presence;
use minefield_game::state::State;
use minefield_protocol::{GameId, Player, PlayerId, Seat};

use super::LiveRoom;
use super::audience::SocketRole;
use crate::base::limits;

pub struct Schedule {
    /// When to look for something to do.
    check_at: Option<Millis>,
    /// When the policy starts a game.
    start_at: Option<Millis>,
    /// When the game next acts by itself, as last stored.
    deadline: Option<Millis>,
}

enum Action {
    Seat(Player),
    Run(Command),
    Start,
}

impl Schedule {
    pub fn new(state: &State, now: Millis) -> Self {
        Self {
            check_at: Some(now),
            start_at: None,
            deadline: state.upcoming().map(|entry| entry.at),
        }
    }

    pub fn timers(&self) -> [Option<Millis>; 2] {
        [self.deadline, self.check_at]
    }

    pub fn start_at(&self) -> Option<Millis> {
        self.start_at
    }

    /// The policy is asked afresh when to start.
    pub fn cancel_start(&mut self) {
        self.start_at = None;
    }
}

impl Presence for LiveRoom {
    fn now(&self) -> Millis {
        self.now
    }

    fn date(&self) -> Millis {
        LiveRoom::date(self)
    }

    fn is_online(&self, seat: Seat) -> bool {
        let member = self.state.setup.member(seat);
        member.is_some_and(|member| {
            member.bot.is_some() || self.audience.playing_socket(member.player).is_some()
        })
    }

    fn is_host_here(&self) -> bool {
        self.state.setup.host.is_some_and(|host| self.can_host(host))
    }

    fn is_owner_back(&self) -> bool {
        self.state.setup.absent_owner.is_some_and(|owner| self.can_host(owner))
    }

    fn is_gone_for_good(&self, seat: Seat) -> bool {
        self.state.setup.member(seat).is_some_and(|member| !self.names.knows(member.player))
    }

    fn attended_since(&self) -> Option<Millis> {
        self.audience.attended_since()
    }

    fn left_at(&self, seat: Seat) -> Millis {
        self.audience.left_at(seat)
    }

    fn players(&self) -> Vec<PlayerId> {
        self.audience.players()
    }
}

impl LiveRoom {
    /// Whether the seat's player has a socket from which a host could act.
    fn can_host(&self, seat: Seat) -> bool {
        let mut watching =
            self.audience.iter().filter(|(_, socket)| socket.socket_role == SocketRole::Watching);
        self.is_online(seat) || watching.any(|(_, socket)| socket.viewer.member == Some(seat))
    }

    pub(super) fn people_changed(&mut self) {
        self.schedule.check_at = Some(self.now);
        self.broadcasts.people_changed();
    }

    /// A room that has left memory is loaded again to meet its game's deadline.
    pub(super) fn store_deadline(&mut self) {
        let deadline = self.state.upcoming().map(|entry| entry.at);
        if std::mem::replace(&mut self.schedule.deadline, deadline) != deadline {
            self.outbox.write().due_at = Some(deadline);
        }
    }

    pub(super) fn run_schedule(&mut self) -> Result<(), BrokenLog> {
        while self.stalled.is_none() && self.schedule.check_at.is_some_and(|at| at <= self.now) {
            let delay = self.state.setup.policy().start_delay(&self.state, self);
            self.schedule.start_at =
                delay.map(|delay| self.schedule.start_at.unwrap_or(self.now + delay));
            let next = self.actions().min_by_key(|(at, _)| *at);
            self.schedule.check_at = next.as_ref().map(|(at, _)| *at);
            match next.filter(|(at, _)| *at <= self.now) {
                Some((_, Action::Seat(player))) => self.try_to_seat(&player)?,
                Some((_, Action::Run(command))) => self.run(None, command, None)?,
                Some((_, Action::Start)) => {
                    // If the start fails, the timer is set afresh.
                    self.schedule.start_at = None;
                    let command = self.start_command();
                    if self.charge_start(self.host_address(), &command).is_ok() {
                        self.run(None, Command::Room(command), None)?;
                    }
                }
                None => {}
            }
        }
        Ok(())
    }

    /// Each action with its time. Doing one always removes it from this list.
    fn actions(&self) -> impl Iterator<Item = (Millis, Action)> {
        let by_policy = self.state.setup.policy().scheduled(&self.state, self).into_iter();
        let start = self.schedule.start_at.map(|at| (at, Action::Start));
        self.seating()
            .into_iter()
            .chain(start)
            .chain(by_policy.map(|(at, it)| (at, Action::Run(it))))
    }

    /// Who pays for a game that starts by itself.
    fn host_address(&self) -> Option<IpAddr> {
        let host = self.state.setup.host?;
        let mut sockets = self.audience.iter().map(|(_, socket)| socket);
        sockets.find(|socket| socket.viewer.member == Some(host))?.address
    }

    pub(super) fn online(&self) -> impl Iterator<Item = Seat> {
        self.state.setup.seated().filter(|&seat| self.is_online(seat))
    }

    pub(super) fn people_online(&self) -> impl Iterator<Item = Seat> {
        self.online().filter(|&seat| !self.state.setup.is_bot(seat))
    }

    pub(super) fn start_command(&mut self) -> HostCommand {
        HostCommand::Start {
            game: GameId(self.new_id()),
            online: self.online().collect(),
            date: self.date(),
        }
    }

    fn seating(&self) -> Option<(Millis, Action)> {
        let setup = &self.state.setup;
        // A change of mode can leave too many seated. The absent go first, the host and owner never.
        if setup.seated().count() > setup.rules.capacity() {
            let guests = setup.seated().filter(|&seat| !setup.is_host_or_owner(seat));
            let last = guests.max_by_key(|&seat| (!self.is_online(seat), seat))?;
            return Some((self.now, Action::Run(Command::Stand(last))));
        }
        let waiting = self.audience.players().into_iter().find(|&player| {
            setup.seat_of(player).is_none_or(|seat| !setup.is_seated(seat))
                && check_eligible(&self.state, player).is_ok()
        })?;
        if !setup.is_full() {
            let socket = self.audience.get(self.audience.playing_socket(waiting)?)?;
            return Some((self.now, Action::Seat(socket.player.clone()?)));
        }
        let idle = setup
            .seated()
            .filter(|&seat| !self.is_online(seat))
            .filter(|&seat| !self.state.is_competing(seat));
        let longest_gone = idle.min_by_key(|&seat| self.audience.left_at(seat))?;
        let at = self.audience.left_at(longest_gone) + limits::SEAT_GRACE_MS;
        Some((at, Action::Run(Command::Stand(longest_gone))))
    }
}
