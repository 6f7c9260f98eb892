//! What the server sends on a room's socket.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Announcement, CellChange, ChatMessage, Cursor, Extras, GameClock, GameId, GameView, Hint,
    Outcome, PairsView, PlayerId, Progress, Refusal, Role, RoomView, Seat, Seq, Silence, Summary,
    Tournament,
};

/// Events with a `seq` come from the log and are replayed on a resume. The others describe the
/// present, and a later one replaces an earlier one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "ev", rename_all = "snake_case")]
pub enum ServerEvent {
    /// The answer to `join`.
    Welcome {
        #[serde(flatten)]
        role: Role,
        /// Null for a spectator who gave no token.
        player: Option<PlayerId>,
        /// Names the web client that this server ships, so that an old page can reload.
        build: String,
        /// Absent if the server has no name, notice or admin.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        announcement: Option<Announcement>,
        room: Box<RoomView>,
    },
    /// All that the viewer may know of the game, replacing what they had.
    Sync {
        seq: Seq,
        game: Option<Box<GameView>>,
    },
    /// A game has begun, its countdown has ended, or it was paused or taken up again.
    Game {
        seq: Seq,
        game: Box<GameView>,
    },
    /// A move changed these cells, or the end of a turn did.
    Cells {
        seq: Seq,
        by: Seat,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<u64>,
        ms: i64,
        cells: Vec<CellChange>,
        /// The board's lives, if they changed.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        lives: Option<u8>,
        /// When the freeze that the move caused ends, on the game's clock.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        frozen_until_ms: Option<i64>,
        /// True if `by` took a move back, and these are the cells as they were before it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[ts(as = "Option<bool>", optional)]
        undo: bool,
        /// Pairs: the turn and the score after this. If only they changed, `cells` is empty.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        pairs: Option<Box<PairsView>>,
        #[serde(flatten)]
        extras: Extras,
    },
    /// One racer is done.
    Finished {
        seq: Seq,
        seat: Seat,
        outcome: Outcome,
        ms: i64,
        /// When the race ends on the game's clock, once someone has cleared their board.
        closes_at_ms: Option<i64>,
    },
    /// The game is over; `cells` is what that uncovers on the viewer's own board.
    Over {
        seq: Seq,
        /// Its record is at `/games/{id}` by the time that this arrives.
        game: GameId,
        #[serde(flatten)]
        summary: Box<Summary>,
        cells: Vec<CellChange>,
    },

    /// The move changed nothing, or was already applied.
    Ack {
        id: u64,
    },
    Error {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        id: Option<u64>,
        #[serde(flatten)]
        refusal: Refusal,
    },
    Echo {
        n: u32,
    },
    /// Sent only to the socket that asked.
    Hint {
        hint: Hint,
    },
    /// Comes every ten seconds, and once to end the replay of a resume.
    Heartbeat {
        checksum: u32,
        clock: GameClock,
    },

    /// The room's people or settings have changed.
    Room {
        room: Box<RoomView>,
    },
    /// What the server says of itself has changed.
    Announcement {
        /// Absent if the server has no name, notice or admin.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        announcement: Option<Announcement>,
    },
    /// The room's tournament, sent on joining and when it changes. Null once the room has none.
    Tournament {
        tournament: Option<Box<Tournament>>,
    },
    /// This socket has gained or lost a seat, or is waiting for one.
    Role(Role),
    /// A newer socket holds this player's seat. This one goes on seeing their view.
    Superseded,
    /// The racers, best first.
    Progress {
        racers: Vec<Progress>,
    },
    /// The cursors that have moved.
    Cursors {
        cursors: Vec<Cursor>,
    },
    Ping {
        by: Seat,
        r: u8,
        c: u8,
    },
    Chat {
        message: ChatMessage,
    },
    /// The latest messages, oldest first, replacing what the viewer had.
    ChatHistory {
        messages: Vec<ChatMessage>,
    },
    /// The host has deleted the message with this number.
    ChatDeleted {
        n: u64,
    },
    /// This player's messages now go under another name.
    ChatRenamed {
        player: PlayerId,
        name: String,
    },
    /// Why this socket can't chat, or null once it can again. A `welcome` clears it.
    Silenced {
        cause: Option<Silence>,
    },
}
