//! Chat, which is kept beside the log and never in it.

use minefield_protocol::{
    ChatMessage, ErrorCode, GameId, Player, PlayerId, Refusal, RoomKind, ServerEvent,
};

use super::LiveRoom;
use super::audience::SocketId;
use crate::{limits, text};

#[derive(Clone, Debug, PartialEq)]
pub struct ChatLine {
    pub message: ChatMessage,
    /// The contest during which its author could see other boards. Competitors get it afterwards.
    pub withheld_in: Option<GameId>,
}

impl LiveRoom {
    pub(super) fn say(&mut self, id: SocketId, text: &str) -> Result<(), Refusal> {
        let Some(author) = self.audience.get(id) else { return Ok(()) };
        let Some(player) = &author.player else {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "chat needs a name: join with a token",
            ));
        };
        // Anyone who has cleared the board could tell its mines.
        if self.state.table.kind == RoomKind::Daily {
            return Err(Refusal::new(ErrorCode::NotAllowed, "a daily room has no chat"));
        }
        if self.state.table.locked && author.viewer.member.is_none() {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "only members can chat in a locked room",
            ));
        }
        let message = ChatMessage {
            n: self.chat.last().map_or(1, |line| line.message.n + 1),
            player: player.id,
            name: player.name.clone(),
            seat: author.role.seat,
            text: text::clean(text, &limits::CHAT)?,
            sent_at_ms: self.now,
        };
        let contest =
            self.state.running().filter(|game| !game.is_shared() && !author.sight.competing);
        let line =
            ChatLine { message: message.clone(), withheld_in: contest.map(|game| game.id()) };

        self.outbox.write().chat.push(line.clone());
        let event = ServerEvent::Chat { message };
        for group in self.audience.groups() {
            if !group.sight.competing || line.withheld_in.is_none() {
                self.outbox.send(&group.outlets, &event);
            }
        }
        self.chat.push(line);
        self.chat.drain(..self.chat.len().saturating_sub(limits::CHAT_HISTORY));
        Ok(())
    }

    pub(super) fn send_chat_history(&mut self, id: SocketId) {
        let Some(socket) = self.audience.get(id) else { return };
        let contest = self.state.running().filter(|_| socket.sight.competing).map(|game| game.id());
        let audible =
            self.chat.iter().filter(|line| contest.is_none() || line.withheld_in != contest);
        let mut messages: Vec<_> = audible.map(|line| line.message.clone()).collect();
        if !messages.is_empty() {
            messages.retain(|message| !message.text.is_empty());
            self.tell(id, &ServerEvent::ChatHistory { messages });
        }
    }

    /// An erased line stays, empty and unsent, so that its number isn't used again.
    pub(super) fn erase_from_chat(&mut self, player: PlayerId) {
        let theirs = self.chat.iter_mut().filter(|line| line.message.player == player);
        if theirs.map(|line| line.message.text.clear()).count() > 0 {
            let sockets: Vec<_> = self.audience.iter().map(|(id, _)| id).collect();
            sockets.into_iter().for_each(|id| self.send_chat_history(id));
        }
    }

    pub(super) fn rename_in_chat(&mut self, player: &Player) {
        let theirs = self.chat.iter_mut().filter(|line| line.message.player == player.id);
        theirs.for_each(|line| line.message.name.clone_from(&player.name));
    }
}
