//! Turns a socket's message into a command or an ephemeral act, if that socket may send it.

use std::net::IpAddr;

use minefield_engine::Op;
use minefield_game::decide::{Assist, Command, HostCommand, check_eligible};
use minefield_game::log::{Action, BrokenLog};
use minefield_game::policies::Series;
use minefield_protocol::{
    ClientMessage, ErrorCode, MoveMessage, Player, PlayerId, Refusal, Seat, ServerEvent,
};

use super::audience::{Socket, SocketRole};
use super::joining::check_follow;
use super::{LiveRoom, Requester};
use crate::base::access::{OpRule, op_rule};
use crate::base::data::SocketId;
use crate::base::limits;
use crate::base::metrics::METRICS;
use crate::base::rate_limits::Budget;

pub(super) enum Failure {
    Refused(Refusal),
    Broken(BrokenLog),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BrokenLog> for Failure {
    fn from(broken: BrokenLog) -> Self {
        Self::Broken(broken)
    }
}

impl Socket {
    fn check_may_send(&self, message: &ClientMessage) -> Result<(), Refusal> {
        match op_rule(message, self.player_id()) {
            // `decide` puts every host command to the policy.
            OpRule::Viewers | OpRule::Host => Ok(()),
            OpRule::Talkers => self.talker().map(drop),
            OpRule::Entrants => self.player_by_play_link().map(drop),
            OpRule::Seated => self.seat().map(drop),
        }
    }

    pub(super) fn talker(&self) -> Result<&Player, Refusal> {
        let message = "chat needs a name: join with a token";
        self.player.as_ref().ok_or_else(|| Refusal::new(ErrorCode::NotAllowed, message))
    }

    /// The player, for a socket that came by the play link with a token.
    fn player_by_play_link(&self) -> Result<&Player, Refusal> {
        let player = self.player.as_ref().filter(|_| self.could_play());
        player.ok_or_else(|| {
            Refusal::new(ErrorCode::NotSeated, "that needs a token and the room's play link")
        })
    }

    pub(super) fn check_not_superseded(&self) -> Result<(), Refusal> {
        match self.socket_role {
            SocketRole::Superseded => Err(Refusal::new(
                ErrorCode::Superseded,
                "a newer socket has your seat: sit to take it back",
            )),
            _ => Ok(()),
        }
    }

    fn seat(&self) -> Result<Seat, Refusal> {
        self.check_not_superseded()?;
        self.role.seat.ok_or_else(|| Refusal::new(ErrorCode::NotSeated, "spectators can't do that"))
    }
}

impl LiveRoom {
    pub(super) fn serve(
        &mut self,
        socket: SocketId,
        message: ClientMessage,
    ) -> Result<(), BrokenLog> {
        let requester = Requester { socket, id: message.move_id() };
        match self.try_serve(requester, message) {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.refuse(Some(requester), refusal),
            Err(Failure::Broken(broken)) => return Err(broken),
        }
        Ok(())
    }

    fn try_serve(&mut self, requester: Requester, message: ClientMessage) -> Result<(), Failure> {
        let id = requester.socket;
        // A socket that was turned away or kicked may still have messages on their way.
        let Some(socket) = self.audience.get(id) else { return Ok(()) };
        socket.check_may_send(&message)?;
        match message {
            ClientMessage::Join(_) => {
                Err(Refusal::new(ErrorCode::AlreadyJoined, "a socket joins once"))?
            }
            ClientMessage::Reveal(message) => {
                self.play(requester, socket.seat()?, Op::Reveal, message)?
            }
            ClientMessage::Chord(message) => {
                self.play(requester, socket.seat()?, Op::Chord, message)?
            }
            ClientMessage::Flag(message) => {
                self.play(requester, socket.seat()?, Op::Flag, message)?
            }
            ClientMessage::Question(message) => {
                self.play(requester, socket.seat()?, Op::Question, message)?
            }
            ClientMessage::Clear(message) => {
                self.play(requester, socket.seat()?, Op::Clear, message)?
            }
            ClientMessage::Bomb(message) => {
                let command = Command::Act { seat: socket.seat()?, action: Action::Bomb, message };
                self.run(Some(requester), command, None)?
            }
            ClientMessage::Pause { paused, unranked } => {
                let (seat, agrees) = (socket.seat()?, unranked == Some(true));
                self.run(Some(requester), Command::Pause { seat, paused, agrees }, None)?
            }
            ClientMessage::Resign => {
                self.run(Some(requester), Command::Resign(socket.seat()?), None)?
            }

            ClientMessage::Hint { near, unranked } => {
                self.ask_hint(id, socket.seat()?, near, unranked == Some(true))?
            }
            ClientMessage::Undo => {
                let command = Command::Assist(socket.seat()?, Assist::Undo { seen: None });
                self.run(Some(requester), command, None)?
            }
            ClientMessage::UndoSeen { seen } => {
                let command = Command::Assist(socket.seat()?, Assist::Undo { seen: Some(seen) });
                self.run(Some(requester), command, None)?
            }
            ClientMessage::GiveUp => {
                self.run(Some(requester), Command::Assist(socket.seat()?, Assist::GiveUp), None)?
            }

            ClientMessage::Sync => {
                METRICS.resyncs.inc();
                self.catch_up(id, None);
            }
            ClientMessage::Echo { n } => self.tell(id, &ServerEvent::Echo { n }),
            ClientMessage::Follow { seats } => {
                check_follow(&seats)?;
                self.audience.set_follow(id, seats, &self.state);
                self.catch_up(id, None);
            }

            ClientMessage::Sit => {
                let player = socket.player_by_play_link()?.clone();
                check_eligible(&self.state, player.id)?;
                self.sit(id, &player)?;
            }
            ClientMessage::Stand => {
                socket.check_not_superseded()?;
                let player = socket.player_by_play_link()?.id;
                self.stand(requester, player)?;
            }
            ClientMessage::Ready { ready } => {
                let seat = socket.seat()?;
                self.audience.set_ready(seat, ready);
                self.people_changed();
            }
            ClientMessage::Team { team, player } => {
                match player.filter(|&player| Some(player) != socket.player_id()) {
                    Some(other) => {
                        self.host_command(requester, HostCommand::PickTeam(other, team))?
                    }
                    None => {
                        self.run(Some(requester), Command::PickTeam(socket.seat()?, team), None)?
                    }
                }
            }
            ClientMessage::Cursor { at } => self.move_cursor(socket.seat()?, at),
            ClientMessage::Ping { r, c } => {
                let seat = socket.seat()?;
                socket.check_may_talk()?;
                self.ping(seat, r, c)?;
            }
            ClientMessage::Chat { text } => self.say(id, &text)?,

            ClientMessage::Start => {
                let address = socket.address;
                let command = self.start_command();
                self.charge_start(address, &command)?;
                self.host_command(requester, command)?;
            }
            ClientMessage::End => self.host_command(requester, HostCommand::End)?,
            ClientMessage::Configure { settings } => {
                self.configure(requester, socket.address, settings)?
            }
            ClientMessage::ShuffleTeams { balanced } => {
                let mut online: Vec<_> = self.online().collect();
                let count = online.len();
                let shuffled = self.random.sample(&mut online, count).to_vec();
                let balanced = balanced.unwrap_or(false);
                self.host_command(requester, HostCommand::DealTeams { shuffled, balanced })?
            }
            ClientMessage::ResetScores => self.host_command(requester, HostCommand::ResetScores)?,
            ClientMessage::EndTournament | ClientMessage::EndRun => {
                self.host_command(requester, HostCommand::EndSeries)?
            }
            ClientMessage::AddBot { strength } => {
                let command = self.add_bot_command(strength);
                self.host_command(requester, command)?;
            }
            ClientMessage::Kick { player } => self.kick(requester, player)?,
            ClientMessage::Lock { locked } => {
                self.host_command(requester, HostCommand::Lock(locked))?
            }
            ClientMessage::HandOver { player } => {
                self.host_command(requester, HostCommand::HandOver(player))?
            }
            ClientMessage::LockWatching { locked } => self.lock_watching(requester, locked)?,
            ClientMessage::RenameRoom { name } => self.name_room(requester, name.as_deref())?,
            ClientMessage::RenamePlayer { player, name } => {
                self.name_player(requester, player, name.as_deref())?
            }
            ClientMessage::Mute { player, muted } => self.mute(requester, player, muted)?,
            ClientMessage::DeleteMessage { n } => self.delete_message(requester, n)?,
            ClientMessage::Presenter { code, chat } => {
                self.host_command(requester, HostCommand::Presenter { code, chat })?
            }
        }
        Ok(())
    }

    fn play(
        &mut self,
        requester: Requester,
        seat: Seat,
        op: Op,
        message: MoveMessage,
    ) -> Result<(), BrokenLog> {
        self.run(Some(requester), Command::Play { seat, op, message }, None)
    }

    /// Counts a start against its address by what the game will cost to make and to store.
    pub(super) fn charge_start(
        &self,
        address: Option<IpAddr>,
        start: &HostCommand,
    ) -> Result<(), Refusal> {
        let (HostCommand::Start { online, .. }, setup) = (start, &self.state.setup) else {
            return Ok(());
        };
        let remembered = setup.members().len() + setup.kicked.len() + setup.muted.len();
        let remembered = remembered / limits::MEMBERS_A_START;
        let series = setup.series.as_ref().map_or(0, Series::weight);
        let count = online.len().max(1) as u32 * setup.rules.weight() + remembered as u32 + series;
        self.address_limits.spend(address, Budget::Starts, count)
    }

    /// Frees the player's seat, whichever of their sockets held it.
    fn stand(&mut self, requester: Requester, player: PlayerId) -> Result<(), BrokenLog> {
        if let Some(holder) = self.audience.playing_socket(player) {
            self.audience.set_socket_role(holder, SocketRole::Watching);
        }
        if let Some(seat) = self.state.setup.seat_of(player) {
            self.move_cursor(seat, None);
            self.run(Some(requester), Command::Stand(seat), None)?;
        }
        self.review_sockets();
        Ok(())
    }

    fn ping(&mut self, by: Seat, r: i64, c: i64) -> Result<(), Refusal> {
        let Some(game) = self.state.game.as_ref().filter(|game| game.takes_pointers()) else {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "pings need a board that is shared with teammates alone",
            ));
        };
        let pos =
            game.size().pos(r, c).map_err(|error| Refusal::new(ErrorCode::OutOfBounds, error))?;
        let board = game.board_of(by);
        for group in self.audience.groups() {
            if board.is_some_and(|board| group.visibility.sees(board)) {
                self.outbox.send(&group.senders, &ServerEvent::Ping { by, r: pos.r, c: pos.c });
            }
        }
        Ok(())
    }
}
