//! The host's commands, and what they do beyond the log: to sockets, names and chat.

use std::net::IpAddr;

use minefield_game::decide::{Command, HostCommand, Undecided, decide};
use minefield_protocol::{ErrorCode, Player, PlayerId, Refusal, SettingsRequest};

use super::audience::{Socket, SocketRole};
use super::joining::{kicked, watch_locked};
use super::requests::Failure;
use super::{LiveRoom, Requester};
use crate::base::limits::TextLimit;
use crate::base::rate_limits::Budget;
use crate::base::{limits, text};

impl LiveRoom {
    /// The command as given by the requester's socket.
    fn given_by(&self, requester: Requester, command: HostCommand) -> Result<Command, Refusal> {
        let socket = self.audience.get(requester.socket);
        socket.map_or(Ok(()), Socket::check_not_superseded)?;
        let by = socket.filter(|it| it.could_play()).and_then(|it| it.viewer.member);
        Ok(Command::Host { by, command })
    }

    pub(super) fn host_command(
        &mut self,
        requester: Requester,
        command: HostCommand,
    ) -> Result<(), Failure> {
        let command = self.given_by(requester, command)?;
        Ok(self.run(Some(requester), command, None)?)
    }

    /// As `host_command`, for a command that needs no layouts and has more to follow if it is taken.
    fn require(&mut self, requester: Requester, command: HostCommand) -> Result<(), Failure> {
        let command = self.given_by(requester, command)?;
        if let Err(Undecided::Refused(refusal)) = decide(&self.state, &command, self.now, None) {
            return Err(refusal.into());
        }
        Ok(self.run(Some(requester), command, None)?)
    }

    fn find_person(&self, player: PlayerId) -> Result<Player, Refusal> {
        self.person(player)
            .filter(|_| !self.state.setup.kicked.contains(&player))
            .ok_or_else(|| Refusal::new(ErrorCode::NoSuchPlayer, "no person here has that id"))
    }

    fn clean_name(&self, name: Option<&str>, limit: &TextLimit) -> Result<Option<String>, Refusal> {
        let name = text::clean_if_given(name, limit)?;
        name.iter().try_for_each(|name| self.directives.blocked_words.check(name))?;
        Ok(name)
    }

    pub(super) fn configure(
        &mut self,
        requester: Requester,
        address: Option<IpAddr>,
        mut request: Box<SettingsRequest>,
    ) -> Result<(), Failure> {
        text::clean_settings(&mut request)?;
        self.directives.blocked_words.check_settings(&request)?;
        // Each round's rules are stored, as a room's are.
        let rounds = request.tournament.as_ref().map_or(0, |it| it.rounds.len() as u32);
        self.address_limits.spend(address, Budget::Commands, rounds)?;
        let (name, id, date) = (request.name.take(), self.new_id(), self.date());
        self.require(requester, HostCommand::Configure { request, id, date })?;
        if name.is_some() {
            self.rename_room(name);
        }
        Ok(())
    }

    pub(super) fn name_room(
        &mut self,
        requester: Requester,
        name: Option<&str>,
    ) -> Result<(), Failure> {
        self.require(requester, HostCommand::EditText(None))?;
        self.rename_room(self.clean_name(name, &limits::ROOM_NAME)?);
        Ok(())
    }

    pub(super) fn name_player(
        &mut self,
        requester: Requester,
        player: PlayerId,
        name: Option<&str>,
    ) -> Result<(), Failure> {
        self.require(requester, HostCommand::EditText(Some(player)))?;
        let name = self.clean_name(name, &limits::NAME)?;
        Ok(self.replace_name(self.find_person(player)?, name)?)
    }

    pub(super) fn mute(
        &mut self,
        requester: Requester,
        player: PlayerId,
        muted: bool,
    ) -> Result<(), Failure> {
        if !self.state.setup.muted.contains(&player) {
            self.find_person(player)?;
        }
        self.require(requester, HostCommand::Mute(player, muted))
    }

    pub(super) fn delete_message(&mut self, requester: Requester, n: u64) -> Result<(), Failure> {
        let author = self.chat.author_of(n);
        self.require(requester, HostCommand::EditText(author))?;
        author.ok_or_else(|| {
            Refusal::new(ErrorCode::NotFound, "no recent message has that number")
        })?;
        self.erase_message(n);
        Ok(())
    }

    /// Those who watch already go too, as that is the only way to be rid of someone with no name.
    pub(super) fn lock_watching(
        &mut self,
        requester: Requester,
        locked: bool,
    ) -> Result<(), Failure> {
        self.require(requester, HostCommand::LockWatching(locked))?;
        let is_outsider = |socket: &Socket| {
            socket.socket_role == SocketRole::WatchLink && socket.viewer.member.is_none()
        };
        self.close_sockets(|socket| locked && is_outsider(socket), &watch_locked());
        Ok(())
    }

    pub(super) fn kick(&mut self, requester: Requester, player: PlayerId) -> Result<(), Failure> {
        let setup = &self.state.setup;
        if setup.seat_of(player).is_none() && !setup.kicked.contains(&player) {
            self.find_person(player)?;
        }
        let kicks = self.state.setup.kicked.len();
        self.require(requester, HostCommand::Kick(player))?;
        if self.state.setup.kicked.len() > kicks {
            self.expel(player, &kicked());
            self.erase_from_chat(player);
            self.erase_name(player);
        }
        Ok(())
    }

    /// The store gives the name of everyone who has had a seat, and the first release kept the
    /// messages of those who were kicked.
    pub(super) fn hide_the_kicked(&mut self) {
        let kicked = &self.state.setup.kicked;
        kicked.iter().for_each(|&player| self.names.forget(player));
        self.chat.erase(|message| kicked.contains(&message.player));
    }
}
