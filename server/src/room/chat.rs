//! Chat, which is kept beside the log and never in it.

use minefield_game::mode::Game;
use minefield_game::projection::Visibility;
use minefield_game::state::State;
use minefield_protocol::{ChatMessage, ErrorCode, Player, PlayerId, Refusal, ServerEvent, Silence};

use super::LiveRoom;
use super::audience::Socket;
use crate::base::data::{ChatLine, SocketId, TextEdit};
use crate::base::directives::RemovedMessage;
use crate::base::{limits, text};

/// The latest lines, oldest first, under their authors' own names. An erased line stays, empty and
/// unsent, so that its number isn't used again. So does a line that is too old for the history
/// while pages may still show it, so that the host can act on it.
pub struct Chat {
    lines: Vec<ChatLine>,
}

impl Chat {
    pub fn new(lines: Vec<ChatLine>) -> Self {
        Self { lines }
    }

    pub fn authors(&self) -> impl Iterator<Item = (PlayerId, &String)> {
        self.lines.iter().map(|line| (line.message.player, &line.message.name))
    }

    pub fn author_of(&self, n: u64) -> Option<PlayerId> {
        self.lines.iter().find(|line| line.message.n == n).map(|line| line.message.player)
    }

    pub fn holds(&self, RemovedMessage { n, sent_at }: RemovedMessage) -> bool {
        self.lines.iter().any(|line| (line.message.n, line.message.sent_at_ms) == (n, sent_at))
    }

    pub fn rename(&mut self, player: &Player) {
        let theirs = self.lines.iter_mut().filter(|line| line.message.player == player.id);
        theirs.for_each(|line| line.message.name.clone_from(&player.name));
    }

    /// Gives the numbers of the messages that it erased.
    pub fn erase(&mut self, is_unwanted: impl Fn(&ChatMessage) -> bool) -> Vec<u64> {
        let messages = self.lines.iter_mut().map(|line| &mut line.message);
        let erase = |message: &mut ChatMessage| {
            message.text = String::new();
            message.n
        };
        messages.filter(|message| is_unwanted(message)).map(erase).collect()
    }

    fn add(&mut self, line: ChatLine) {
        let newest = line.message.n;
        self.lines.push(line);
        self.lines.drain(..self.lines.len().saturating_sub(limits::CHAT_ON_PAGES));
        self.erase(|message| message.n + limits::CHAT_HISTORY as u64 == newest);
    }
}

impl Socket {
    pub(super) fn check_may_talk(&self) -> Result<(), Refusal> {
        match self.silence {
            None => Ok(()),
            Some(Silence::Muted) => Err(Refusal::new(ErrorCode::Muted, "the host has muted you")),
            Some(Silence::MutedOnServer) => {
                Err(Refusal::new(ErrorCode::Muted, "a moderator has muted you on this server"))
            }
            Some(Silence::Locked) => {
                Err(Refusal::new(ErrorCode::NotAllowed, "only members can chat in a locked room"))
            }
        }
    }
}

/// A competitor hears a withheld line only if its author plays on their board.
fn is_audible(line: &ChatLine, state: &State, listener: &Visibility) -> bool {
    let contest = state.running().filter(|game| line.withheld_in == Some(game.id()));
    contest.filter(|_| listener.competing).is_none_or(|game| {
        let board = state.setup.seat_of(line.message.player).and_then(|seat| game.board_of(seat));
        game.has_teams() && board.is_some_and(|board| listener.sees(board))
    })
}

impl LiveRoom {
    pub(super) fn say(&mut self, id: SocketId, text: &str) -> Result<(), Refusal> {
        let Some(author) = self.audience.get(id) else { return Ok(()) };
        let player = author.talker()?;
        self.state.setup.policy().check_chat()?;
        author.check_may_talk()?;
        let text = text::clean(text, &limits::CHAT)?;
        self.directives.blocked_words.check(&text)?;
        let message = ChatMessage {
            n: self.chat.lines.last().map_or(1, |line| line.message.n + 1),
            player: player.id,
            name: player.name.clone(),
            seat: author.role.seat,
            text,
            sent_at_ms: self.date(),
        };
        // Teammates talk of cells, so rivals wait for their words as for a spectator's.
        let is_withheld = |game: &&dyn Game| game.has_teams() || !author.visibility.competing;
        let contest = self.state.running().filter(|game| !game.is_shared()).filter(is_withheld);
        let line =
            ChatLine { message: message.clone(), withheld_in: contest.map(|game| game.id()) };

        self.outbox.write().chat.push(line.clone());
        let events = [false, true]
            .map(|competing| ServerEvent::Chat { message: self.as_shown(&message, competing) });
        for group in self.audience.groups() {
            if is_audible(&line, &self.state, &group.visibility) {
                self.outbox.send(&group.senders, &events[usize::from(group.visibility.competing)]);
            }
        }
        self.chat.add(line);
        Ok(())
    }

    fn as_shown(&self, message: &ChatMessage, to_competitor: bool) -> ChatMessage {
        let frozen = self.names.for_competitors(message.player).filter(|_| to_competitor);
        let name = frozen.unwrap_or(self.names.shown(message.player, &message.name));
        ChatMessage { name: name.clone(), ..message.clone() }
    }

    pub(super) fn tell_silence(&mut self, id: SocketId) {
        let cause = self.audience.get(id).and_then(|socket| socket.silence);
        self.tell(id, &ServerEvent::Silenced { cause });
    }

    pub(super) fn send_chat_history(&mut self, id: SocketId) {
        let Some(socket) = self.audience.get(id) else { return };
        let contest =
            self.state.running().filter(|_| socket.visibility.competing).map(|game| game.id());
        let lines = self.chat.lines.iter();
        let audible = lines.filter(|line| is_audible(line, &self.state, &socket.visibility));
        let mut messages: Vec<_> =
            audible.map(|line| self.as_shown(&line.message, contest.is_some())).collect();
        if !messages.is_empty() {
            messages.retain(|message| !message.text.is_empty());
            self.tell(id, &ServerEvent::ChatHistory { messages });
        }
    }

    pub(super) fn erase_from_chat(&mut self, player: PlayerId) {
        let erased = self.chat.erase(|message| message.player == player);
        if !erased.is_empty() {
            self.outbox.write().edits.extend(erased.into_iter().map(TextEdit::EraseMessage));
            let sockets: Vec<_> = self.audience.iter().map(|(id, _)| id).collect();
            sockets.into_iter().for_each(|id| self.send_chat_history(id));
        }
    }

    pub(super) fn erase_message(&mut self, n: u64) {
        self.chat.erase(|message| message.n == n);
        self.outbox.write().edits.push(TextEdit::EraseMessage(n));
        self.outbox.send(self.audience.everyone(), &ServerEvent::ChatDeleted { n });
    }

    /// Competitors who aren't told now get the name with the history, when they are done.
    pub(super) fn rename_in_chat(&mut self, shown: &Player, tells_competitors: bool) {
        if self.chat.authors().any(|(author, _)| author == shown.id) {
            let senders = match tells_competitors {
                true => self.audience.everyone().clone(),
                false => self.audience.side(false),
            };
            let event = ServerEvent::ChatRenamed { player: shown.id, name: shown.name.clone() };
            self.outbox.send(&senders, &event);
        }
    }
}
