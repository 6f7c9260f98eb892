//! `decide`: a command, checked against the state, gives the events to log or a refusal.

mod command;
mod host;
mod seats;

use minefield_engine::Op;
use minefield_protocol::{ErrorCode, MoveMessage, Phase, Refusal, Seat};

pub use self::command::{Assist, Command, HostCommand};
pub use self::seats::check_eligible;
use crate::layouts::{LayoutRequest, Layouts};
use crate::log::{LogEvent, Moved};
use crate::mode::Game;
use crate::state::State;
use crate::{Millis, pause, teams};

/// Why `decide` gives no events.
pub enum Undecided {
    Refused(Refusal),
    /// Fill this request, and ask again with the result.
    NeedsLayouts(LayoutRequest),
}

impl From<Refusal> for Undecided {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub fn refuse<T>(code: ErrorCode, message: impl ToString) -> Result<T, Undecided> {
    Err(Refusal::new(code, message).into())
}

/// No events means that the command asks for what is already so.
pub type Decision = Result<Vec<LogEvent>, Undecided>;

pub fn decide(state: &State, command: &Command, now: Millis, layouts: Option<Layouts>) -> Decision {
    match command {
        Command::Play { seat, op, message } => {
            play(state, *seat, *op, message, |game, moved| game.decide(moved, now, layouts))
        }
        Command::Act { seat, action, message } => {
            play(state, *seat, Op::Reveal, message, |game, moved| game.act(*action, moved))
        }
        &Command::Pause { seat, paused, agrees } => {
            pause::decide(state, running(state)?, seat, paused, agrees)
        }
        Command::PauseUnattended => running(state).map(|_| vec![LogEvent::Paused(None)]),
        Command::Resign(seat) => match running(state)?.resignation(*seat) {
            Some(event) => Ok(vec![event]),
            None => refuse(ErrorCode::NotAllowed, "only someone who is competing can resign"),
        },
        Command::Abandon(seat) => Ok(Vec::from_iter(running(state)?.abandonment(*seat))),
        Command::Assist(seat, asked) => assist(state, *seat, *asked),
        Command::Sit(player) => seats::sit(state, *player),
        Command::Stand(seat) => Ok(seats::stand(state, *seat)),
        Command::PickTeam(seat, team) => teams::pick(state, *seat, *team),
        Command::Promote(seat) => Ok(vec![LogEvent::BecameHost(*seat)]),
        Command::StandIn(seat) => Ok(vec![LogEvent::StoodIn(*seat)]),
        Command::Host { by, command } => {
            state.setup.policy().check_host_command(state, *by, command)?;
            host::carry_out(state, command, layouts)
        }
        Command::Room(command) => host::carry_out(state, command, layouts),
    }
}

fn play(
    state: &State,
    seat: Seat,
    op: Op,
    message: &MoveMessage,
    decide: impl FnOnce(&dyn Game, Moved) -> Decision,
) -> Decision {
    let id = message.id.map(u64::from);
    let last_id = state.setup.member(seat).map_or(0, |member| member.last_id);
    if id.is_some_and(|id| id <= last_id) {
        return Ok(Vec::new());
    }
    let current = state.game.as_ref().map(|game| game.id());
    if message.game.is_some() && message.game != current {
        return refuse(ErrorCode::StaleGame, "that move was meant for another game");
    }
    if message.after.is_some() && message.after == current {
        return refuse(ErrorCode::StaleGame, "that move was meant for a game that hasn't begun");
    }
    let game = running(state)?;
    if game.phase() == Phase::Countdown {
        return refuse(ErrorCode::NotStarted, "wait for the countdown to end");
    }
    pause::check_not_paused(game)?;
    let pos = game.size().pos(message.r, message.c);
    let pos = pos.map_err(|error| Refusal::new(ErrorCode::OutOfBounds, error))?;
    decide(game, Moved { seat, op, r: pos.r, c: pos.c, id })
}

fn assist(state: &State, seat: Seat, asked: Assist) -> Decision {
    let game = running(state)?;
    pause::check_not_paused(game)?;
    let events = game.assist(seat, asked)?;
    match asked {
        Assist::Undo { seen: Some(seen) } if seen < state.board_changed => refuse(
            ErrorCode::StaleUndo,
            format!(
                "the board changed at seq {}, after the {} that you had seen",
                state.board_changed.0, seen.0
            ),
        ),
        _ => Ok(events),
    }
}

/// What to log before `seat` is given a hint. With `agrees`, they accept that the game won't rank.
pub fn allow_hint(state: &State, seat: Seat, agrees: bool) -> Result<Option<LogEvent>, Refusal> {
    let is_assisted = state.setup.rules.for_solver("hints")?.assisted;
    state.running().map_or(Ok(()), pause::check_not_paused)?;
    let is_alone = (state.setup.members())
        .all(|(other, member)| other == seat || !member.seated || member.bot.is_some());
    let refuse = |message| Err(Refusal::new(ErrorCode::NotAllowed, message));
    if is_assisted {
        Ok(None)
    } else if !state.setup.rules.gives_solo_hints() || !is_alone {
        refuse("hints are for solo games, and for rooms with the setting assisted")
    } else if state.running().is_some_and(Game::is_hinted) {
        Ok(None)
    } else if agrees {
        Ok(Some(LogEvent::Hinted(seat)))
    } else {
        refuse("a game with a hint doesn't rank: to agree, ask again with unranked true")
    }
}

fn running(state: &State) -> Result<&dyn Game, Undecided> {
    match state.running() {
        Some(game) => Ok(game),
        None if state.game.is_some() => refuse(ErrorCode::GameOver, "the game is over"),
        None => refuse(ErrorCode::NoGame, "no game has been started"),
    }
}
