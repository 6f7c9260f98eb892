//! A client that follows the protocol: it resumes with `since`, resends what is unanswered, and
//! never asks for a `sync`, so that a divergence can't hide.

use std::collections::VecDeque;
use std::sync::Arc;

use minefield_protocol::{
    CellChange, ClientMessage, GameView, Join, Phase, Player, PlayerId, Role, Seat, Seq,
    ServerEvent, Tournament, checksum,
};

use crate::base::data::SocketId;
use crate::delivery::SendQueue;
use crate::room::Input;

pub struct Socket {
    id: SocketId,
    pub queue: Arc<SendQueue>,
    /// On the wire to the room.
    pub unsent: VecDeque<Input>,
    /// Whether the answer to the join has ended.
    is_current: bool,
}

#[derive(Default)]
pub struct Client {
    pub player: Option<Player>,
    pub by_watch_link: bool,
    pub knows_layout: bool,
    pub socket: Option<Socket>,
    pub role: Role,
    pub is_superseded: bool,
    pub follow: Option<Vec<Seat>>,
    pub seq: Option<Seq>,
    pub game: Option<GameView>,
    pub tournament: Option<Box<Tournament>>,
    pub unanswered: Vec<ClientMessage>,
    pub last_id: u64,
    /// It has asked for another view and may not have it yet, so its `seq` is nothing to resume from.
    pub is_changing_view: bool,
}

impl Client {
    pub fn new(player: Option<Player>, by_watch_link: bool) -> Self {
        Self { player, by_watch_link, ..Self::default() }
    }

    pub fn player_id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub fn is_current(&self) -> bool {
        self.socket.as_ref().is_some_and(|socket| socket.is_current)
    }

    pub fn is_player(&self) -> bool {
        self.role.seat.is_some() || self.role.waiting || self.is_superseded
    }

    pub fn join(&mut self) -> Join {
        let was_watching = !self.by_watch_link && !self.is_player();
        if std::mem::take(&mut self.is_changing_view) || was_watching {
            self.seq = None;
        }
        Join { since: self.seq, follow: self.follow.clone(), ..Join::default() }
    }

    pub fn dial(&mut self, id: SocketId, queue: Arc<SendQueue>, join: Input) {
        self.tournament = None;
        self.socket = Some(Socket { id, queue, unsent: [join].into(), is_current: false });
    }

    /// Drops the socket with all that is on the wire, both ways.
    pub fn hang_up(&mut self) -> Option<SocketId> {
        self.socket.take().map(|socket| socket.id)
    }

    pub fn send(&mut self, message: ClientMessage) {
        if let Some(socket) = &mut self.socket {
            socket.unsent.push_back(Input::Message(socket.id, message));
        }
    }

    pub fn receive(&mut self, event: ServerEvent) {
        match event {
            ServerEvent::Welcome { role, .. } | ServerEvent::Role(role) => {
                (self.role, self.is_superseded) = (role, false);
                self.last_id = self.last_id.max(role.last_id);
            }
            ServerEvent::Tournament { tournament } => self.tournament = tournament,
            ServerEvent::Superseded => self.is_superseded = true,
            ServerEvent::Sync { seq, game } => {
                assert!(self.seq <= Some(seq), "seq fell");
                (self.seq, self.game) = (Some(seq), game.map(|game| *game));
                self.become_current();
            }
            ServerEvent::Game { seq, game } => {
                self.advance(seq);
                self.game = Some(*game);
            }
            ServerEvent::Cells { seq, by, id, cells, lives, pairs, extras, .. } => {
                self.advance(seq);
                let game = self.game.as_mut().unwrap();
                let racers = game.race.iter().flat_map(|race| &race.racers);
                let team = racers.clone().find(|racer| racer.seat == by).and_then(|it| it.team);
                let teammates = racers.filter(|racer| team.is_some() && racer.team == team);
                let key = teammates.map(|racer| racer.seat).min().unwrap_or(by).to_string();
                match game.boards.as_mut().and_then(|boards| boards.get_mut(&key)) {
                    Some(followed) => paint(followed, &cells),
                    None => {
                        paint(game.board.as_mut().unwrap(), &cells);
                        game.lives = lives.or(game.lives);
                        game.pairs = pairs.map(|pairs| *pairs);
                        game.extras.update(&extras);
                    }
                }
                self.answered(id.filter(|_| Some(by) == self.role.seat));
            }
            ServerEvent::Finished { seq, .. } => self.advance(seq),
            ServerEvent::Over { seq, cells, summary, .. } => {
                self.advance(seq);
                let game = self.game.as_mut().unwrap();
                assert_ne!(
                    std::mem::replace(&mut game.phase, Phase::Over),
                    Phase::Over,
                    "over came twice"
                );
                (game.pairs, game.paused_by) = (summary.pairs, None);
                game.extras.update(&summary.extras);
                paint(game.board.as_deref_mut().unwrap_or_default(), &cells);
            }
            ServerEvent::Ack { id } => self.answered(Some(id)),
            ServerEvent::Error { id, .. } => self.answered(id),
            ServerEvent::Heartbeat { checksum: expected, .. } => {
                let boards = self.game.iter().flat_map(|game| {
                    game.board.iter().chain(game.boards.iter().flat_map(|boards| boards.values()))
                });
                assert_eq!(
                    checksum(boards.flatten().flat_map(|row| row.chars())),
                    expected,
                    "diverged"
                );
                self.become_current();
            }
            _ => {}
        }
    }

    fn advance(&mut self, seq: Seq) {
        assert!(self.seq.replace(seq) < Some(seq), "seq didn't rise");
    }

    fn answered(&mut self, id: Option<u64>) {
        self.unanswered.retain(|message| message.move_id() != id);
    }

    /// Everything unanswered goes again, even what `last_id` says was applied: that must be harmless.
    fn become_current(&mut self) {
        if self
            .socket
            .as_mut()
            .is_some_and(|socket| !std::mem::replace(&mut socket.is_current, true))
        {
            self.unanswered.clone().into_iter().for_each(|message| self.send(message));
        }
    }
}

fn paint(board: &mut [String], cells: &[CellChange]) {
    for &CellChange(r, c, symbol) in cells {
        let c = usize::from(c);
        board[usize::from(r)].replace_range(c..=c, &symbol.to_string());
    }
}
