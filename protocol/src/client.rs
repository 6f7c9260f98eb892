//! What a client sends on a room's socket.

use std::num::NonZeroU64;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::{ErrorCode, GameId, PlayerId, Refusal, Seat, Seq, SettingsRequest, Strength};

#[derive(Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum ClientMessage {
    /// The first message on every socket.
    Join(Join),

    Reveal(MoveMessage),
    Chord(MoveMessage),
    Flag(MoveMessage),
    Question(MoveMessage),
    Clear(MoveMessage),
    /// A hunt in turns: opens the 5×5 square around this cell, and claims its mines.
    Bomb(MoveMessage),
    /// Gives up one's part in a race, a hunt, or a game of Pairs against others.
    Resign,
    /// Co-op: stops the clock and covers the board for everyone, or goes on again.
    Pause {
        paused: bool,
        /// Agrees that this game won't rank on time. Needed if it still could.
        #[ts(optional)]
        unranked: Option<bool>,
    },
    /// Assisted or solo: asks for a `hint`, by preference close to the cell `near`.
    Hint {
        #[ts(optional)]
        near: Option<[u8; 2]>,
        /// Solo, without assistance: agrees that this game won't rank. Its first hint needs it.
        #[ts(optional)]
        unranked: Option<bool>,
    },
    /// Assisted: takes back the last move, whoever made it.
    Undo,
    /// The same, unless the board has changed since the `seq` in `seen`.
    UndoSeen {
        seen: Seq,
    },
    /// Assisted: accepts the loss of the last life, which ends the game.
    GiveUp,

    /// Asks for a fresh `sync`.
    Sync,
    /// Asks for an `echo` with the same `n`, to time the connection.
    Echo {
        n: u32,
    },
    /// Chooses up to eight racers' boards to watch.
    Follow {
        seats: Vec<Seat>,
    },

    /// Takes a seat, or waits for the next one.
    Sit,
    /// Gives up one's seat, and watches.
    Stand,
    Ready {
        ready: bool,
    },
    /// Picks a team between games; null leaves it to the start. The host may name another `player`.
    Team {
        team: Option<i64>,
        #[ts(optional)]
        player: Option<PlayerId>,
    },
    /// Where the pointer is, as a fractional `[r, c]`; null when it is off the board.
    Cursor {
        #[serde(default, deserialize_with = "finite_point")]
        #[ts(as = "Option<[f32; 2]>")]
        at: Option<[f32; 2]>,
    },
    /// "Look here."
    Ping {
        r: i64,
        c: i64,
    },
    Chat {
        text: String,
    },

    /// Host: starts a game or a rematch.
    Start,
    /// Host: aborts the running game.
    End,
    /// Host: replaces all the settings, between games.
    Configure {
        settings: Box<SettingsRequest>,
    },
    /// Host: deals everyone into new teams: at random, or so that their scores are `balanced`.
    ShuffleTeams {
        #[ts(optional)]
        balanced: Option<bool>,
    },
    /// Host: sets everyone's score in the room to 0.
    ResetScores,
    /// Host: drops a tournament's remaining rounds, so that its table is final.
    EndTournament,
    /// Host: gives up the run, between games. The next `start` begins a new one.
    EndRun,
    /// Host, or someone alone in a quick race: seats a bot. `kick` removes it.
    AddBot {
        strength: Strength,
    },
    /// Host: removes a player or a named spectator for good.
    Kick {
        player: PlayerId,
    },
    /// Host: keeps newcomers out, or lets them in again.
    Lock {
        locked: bool,
    },
    /// Host: keeps all but the room's members off the watch link, or opens it again.
    LockWatching {
        locked: bool,
    },
    /// Owner: makes a seated player the owner and host.
    HandOver {
        player: PlayerId,
    },
    /// Host: names the room. Null takes its name away.
    RenameRoom {
        name: Option<String>,
    },
    /// Host: replaces someone's name within this room. Null restores their own.
    RenamePlayer {
        player: PlayerId,
        name: Option<String>,
    },
    /// Host: stops someone's chat and pings, or allows them again.
    Mute {
        player: PlayerId,
        muted: bool,
    },
    /// Host: deletes the chat message with this number.
    DeleteMessage {
        n: u64,
    },
    /// Host: says what the presenter screen shows. What is left out stays as it is.
    Presenter {
        #[ts(optional)]
        code: Option<bool>,
        #[ts(optional)]
        chat: Option<bool>,
    },
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct Join {
    /// Needed to play or to chat.
    pub token: Option<String>,
    /// Spectate instead of taking a seat.
    pub watch: Option<bool>,
    /// Join as if there were no `token`, which then only opens a room that is for a club's members.
    pub incognito: Option<bool>,
    /// The highest `seq` seen, to get what was missed instead of a `sync`.
    pub since: Option<Seq>,
    /// The boards last chosen with `follow`.
    pub follow: Option<Vec<Seat>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(optional_fields)]
pub struct MoveMessage {
    pub r: i64,
    pub c: i64,
    /// Rises with each of this player's moves in this room, from 1.
    pub id: Option<NonZeroU64>,
    /// The game that the move is meant for.
    pub game: Option<GameId>,
    /// For a move sent right behind a `start`: the game that must have been replaced by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<GameId>,
}

/// A frame that isn't a message. Its `id`, if it had one, is still owed an answer.
#[derive(Debug)]
pub struct BadMessage {
    pub id: Option<u64>,
    pub refusal: Refusal,
}

impl ClientMessage {
    /// The move, if this message is one.
    pub fn as_move(&self) -> Option<&MoveMessage> {
        match self {
            Self::Reveal(message)
            | Self::Chord(message)
            | Self::Flag(message)
            | Self::Question(message)
            | Self::Clear(message)
            | Self::Bomb(message) => Some(message),
            _ => None,
        }
    }

    /// The id that this message's answer must carry.
    pub fn move_id(&self) -> Option<u64> {
        self.as_move()?.id.map(u64::from)
    }

    /// Reads one text frame.
    pub fn parse(frame: &str) -> Result<Self, BadMessage> {
        // Serde would also take a message's fields as an array, in order.
        if !frame.trim_start().starts_with('{') {
            return Err(diagnose(frame, "a message is a JSON object with an \"op\""));
        }
        serde_json::from_str(frame).map_err(|error| diagnose(frame, &error.to_string()))
    }
}

/// A number too large for an `f32` reads as infinity, which JSON can't write again for another
/// node. Such a point is off the board.
fn finite_point<'de, D: Deserializer<'de>>(from: D) -> Result<Option<[f32; 2]>, D::Error> {
    let point = Option::<[f32; 2]>::deserialize(from)?;
    Ok(point.filter(|point| point.iter().all(|side| side.is_finite())))
}

fn diagnose(frame: &str, cause: &str) -> BadMessage {
    let value: Value = match serde_json::from_str(frame) {
        Ok(value) => value,
        Err(error) => {
            let refusal = Refusal::new(ErrorCode::BadJson, format!("this isn't JSON: {error}"));
            return BadMessage { id: None, refusal };
        }
    };
    let refusal = match value["op"].as_str() {
        Some(op) if cause.starts_with(&format!("unknown variant `{op}`")) => {
            Refusal::new(ErrorCode::UnknownOp, cause.replacen("variant", "op", 1))
        }
        Some(op) => Refusal::new(ErrorCode::BadMessage, format!("in this {op} message: {cause}")),
        None => {
            Refusal::new(ErrorCode::BadMessage, "a message is an object whose \"op\" is a string")
        }
    };
    BadMessage { id: value["id"].as_u64(), refusal }
}
