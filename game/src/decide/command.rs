//! What a room can be asked to do.

use minefield_engine::Op;
use minefield_protocol::{GameId, MoveMessage, PlayerId, Seat, Seq, SettingsRequest, Strength};
use uuid::Uuid;

use crate::Millis;
use crate::log::Action;

/// Who is acting always comes from the socket or the room itself, never from a message.
#[derive(Clone, Debug)]
pub enum Command {
    Play {
        seat: Seat,
        op: Op,
        message: MoveMessage,
    },
    Act {
        seat: Seat,
        action: Action,
        message: MoveMessage,
    },
    Pause {
        seat: Seat,
        paused: bool,
        /// Whether the player accepts that the game won't rank on time.
        agrees: bool,
    },
    /// The room stops the clock of a game that everyone has left.
    PauseUnattended,
    Resign(Seat),
    /// The room stops waiting for a competitor who is away.
    Abandon(Seat),
    Assist(Seat, Assist),
    Sit(PlayerId),
    Stand(Seat),
    PickTeam(Seat, Option<i64>),
    /// Allowed only if the room's policy lets `by` give it.
    Host {
        by: Option<Seat>,
        command: HostCommand,
    },
    /// The room's own doing, such as starting a game on a timer.
    Room(HostCommand),
    /// The room makes this seat its owner and host.
    Promote(Seat),
    /// The room replaces a host who has gone, until the owner is back.
    StandIn(Seat),
}

#[derive(Clone, Debug)]
pub enum HostCommand {
    Start {
        game: GameId,
        online: Vec<Seat>,
        /// The date and time, which the room's own time may differ from.
        date: Millis,
    },
    End,
    Configure {
        request: Box<SettingsRequest>,
        /// For the series, if the settings begin one.
        id: Uuid,
        date: Millis,
    },
    PickTeam(PlayerId, Option<i64>),
    DealTeams {
        /// Those who are online, in random order.
        shuffled: Vec<Seat>,
        balanced: bool,
    },
    ResetScores,
    EndSeries,
    /// `player` is the id to give it if it is new here.
    AddBot {
        strength: Strength,
        player: PlayerId,
    },
    Kick(PlayerId),
    Lock(bool),
    LockWatching(bool),
    HandOver(PlayerId),
    Mute(PlayerId, bool),
    /// What the presenter screen shows. `None` keeps what is set.
    Presenter {
        code: Option<bool>,
        chat: Option<bool>,
    },
    /// Changes a player's name or messages, or with `None` the room's name. Text is kept beside
    /// the log, so this only checks that the host may.
    EditText(Option<PlayerId>),
}

#[derive(Clone, Copy, Debug)]
pub enum Assist {
    /// `seen` is how far the player had followed the log, if they say.
    Undo {
        seen: Option<Seq>,
    },
    GiveUp,
}
