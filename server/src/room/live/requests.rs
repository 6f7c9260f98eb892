//! Turns a socket's message into a command or an ephemeral act, if that socket may send it.

use minefield_engine::Op;
use minefield_protocol::{
    ClientMessage, ErrorCode, MoveMessage, Player, PlayerId, Refusal, Seat, ServerEvent, Strength,
};

use super::audience::{Socket, SocketId, Stance};
use super::joining::{check_follow, kicked};
use super::{Asker, LiveRoom};
use crate::metrics::METRICS;
use crate::room::decide::{Assist, Command, Order, check_eligible};
use crate::room::entry::BrokenLog;

enum Failure {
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
    /// The player, for a socket that came by the play link with a token.
    fn insider(&self) -> Result<&Player, Refusal> {
        let player = self.player.as_ref().filter(|_| self.stance != Stance::Outside);
        player.ok_or_else(|| {
            Refusal::new(ErrorCode::NotSeated, "that needs a token and the room's play link")
        })
    }

    fn check_not_superseded(&self) -> Result<(), Refusal> {
        match self.stance {
            Stance::Superseded => Err(Refusal::new(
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
        let asker = Asker { socket, id: message.move_id() };
        match self.try_serve(asker, message) {
            Ok(()) => {}
            Err(Failure::Refused(refusal)) => self.refuse(Some(asker), refusal),
            Err(Failure::Broken(broken)) => return Err(broken),
        }
        Ok(())
    }

    fn try_serve(&mut self, asker: Asker, message: ClientMessage) -> Result<(), Failure> {
        let id = asker.socket;
        // A socket that was turned away or kicked may still have messages on their way.
        let Some(socket) = self.audience.get(id) else { return Ok(()) };
        match message {
            ClientMessage::Join(_) => {
                Err(Refusal::new(ErrorCode::AlreadyJoined, "a socket joins once"))?
            }
            ClientMessage::Reveal(message) => {
                self.play(asker, socket.seat()?, Op::Reveal, message)?
            }
            ClientMessage::Chord(message) => {
                self.play(asker, socket.seat()?, Op::Chord, message)?
            }
            ClientMessage::Flag(message) => self.play(asker, socket.seat()?, Op::Flag, message)?,
            ClientMessage::Question(message) => {
                self.play(asker, socket.seat()?, Op::Question, message)?
            }
            ClientMessage::Clear(message) => {
                self.play(asker, socket.seat()?, Op::Clear, message)?
            }
            ClientMessage::Resign => {
                self.run(Some(asker), Command::Resign(socket.seat()?), None)?
            }

            ClientMessage::Hint { near } => self.ask_hint(id, socket.seat()?, near)?,
            ClientMessage::Undo => {
                self.run(Some(asker), Command::Assist(socket.seat()?, Assist::Undo), None)?
            }
            ClientMessage::GiveUp => {
                self.run(Some(asker), Command::Assist(socket.seat()?, Assist::GiveUp), None)?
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
                let player = socket.insider()?.clone();
                check_eligible(&self.state, player.id)?;
                self.sit(id, &player)?;
            }
            ClientMessage::Stand => {
                socket.check_not_superseded()?;
                let player = socket.insider()?.id;
                self.stand(asker, player)?;
            }
            ClientMessage::Ready { ready } => {
                let seat = socket.seat()?;
                if ready {
                    self.ready.insert(seat)
                } else {
                    self.ready.remove(&seat)
                };
                self.people_changed();
            }
            ClientMessage::Cursor { at } => self.move_cursor(socket.seat()?, at),
            ClientMessage::Ping { r, c } => self.ping(socket.seat()?, r, c)?,
            ClientMessage::Chat { text } => self.say(id, &text)?,

            ClientMessage::Start => {
                let order = self.start_order();
                self.order(asker, order)?;
            }
            ClientMessage::End => self.order(asker, Order::End)?,
            ClientMessage::Configure { settings } => {
                self.order(asker, Order::Configure(settings))?
            }
            ClientMessage::AddBot { strength } => {
                self.add_bot(asker, socket.role.seat, strength)?
            }
            ClientMessage::Kick { player } => self.kick(asker, player)?,
            ClientMessage::Lock { locked } => self.order(asker, Order::Lock(locked))?,
            ClientMessage::HandOver { player } => self.order(asker, Order::HandOver(player))?,
        }
        Ok(())
    }

    fn play(
        &mut self,
        asker: Asker,
        seat: Seat,
        op: Op,
        message: MoveMessage,
    ) -> Result<(), BrokenLog> {
        self.run(Some(asker), Command::Play { seat, op, message }, None)
    }

    fn order(&mut self, asker: Asker, order: Order) -> Result<(), Failure> {
        let Some(socket) = self.audience.get(asker.socket) else { return Ok(()) };
        socket.check_not_superseded()?;
        let by = socket.viewer.member.filter(|_| socket.stance != Stance::Outside);
        Ok(self.run(Some(asker), Command::Host { by, order }, None)?)
    }

    fn add_bot(
        &mut self,
        asker: Asker,
        seat: Option<Seat>,
        strength: Strength,
    ) -> Result<(), Failure> {
        let order = self.bot_order(strength);
        if seat.is_some_and(|seat| self.waits_alone(seat)) {
            return Ok(self.run(Some(asker), Command::Room(order), None)?);
        }
        self.order(asker, order)
    }

    fn kick(&mut self, asker: Asker, player: PlayerId) -> Result<(), Failure> {
        let is_here = self.audience.iter().any(|(_, socket)| socket.player_id() == Some(player));
        let has_spoken = self.chat.iter().any(|line| line.message.player == player);
        if !is_here && !has_spoken && self.state.table.seat_of(player).is_none() {
            return Err(Refusal::new(ErrorCode::NoSuchPlayer, "nobody here has that id").into());
        }
        self.order(asker, Order::Kick(player))?;
        if self.state.table.kicked.contains(&player) {
            self.expel(player, &kicked());
        }
        Ok(())
    }

    /// Frees the player's seat, whichever of their sockets held it.
    fn stand(&mut self, asker: Asker, player: PlayerId) -> Result<(), BrokenLog> {
        if let Some(holder) = self.audience.playing_socket(player) {
            self.audience.set_stance(holder, Stance::Watching);
        }
        if let Some(seat) = self.state.table.seat_of(player) {
            self.move_cursor(seat, None);
            self.run(Some(asker), Command::Stand(seat), None)?;
        }
        self.review_sockets();
        Ok(())
    }

    fn ping(&mut self, by: Seat, r: i64, c: i64) -> Result<(), Refusal> {
        let Some(game) = self.state.game.as_ref().filter(|game| game.is_shared()) else {
            return Err(Refusal::new(ErrorCode::NotAllowed, "pings need a shared board"));
        };
        let pos =
            game.size().pos(r, c).map_err(|error| Refusal::new(ErrorCode::OutOfBounds, error))?;
        self.outbox.send(self.audience.everyone(), &ServerEvent::Ping { by, r: pos.r, c: pos.c });
        Ok(())
    }
}
