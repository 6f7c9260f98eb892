//! Stopping a game's clock: because a player asks, or because nobody is there.

use minefield_protocol::{ErrorCode, Refusal, Seat};

use crate::decide::{Command, Decision, refuse};
use crate::log::LogEvent;
use crate::mode::Game;
use crate::policy::Presence;
use crate::state::State;
use crate::{Millis, limits};

/// A game's clock that can be stopped.
#[derive(Clone, Default)]
pub struct Stopwatch {
    /// When it read zero, moved on by each pause.
    zero_at: Option<Millis>,
    /// When it stopped, and who stopped it unless the room did.
    stopped: Option<(Millis, Option<Seat>)>,
    pauses: usize,
}

impl Stopwatch {
    pub fn start(&mut self, at: Millis) {
        self.zero_at.get_or_insert(at);
    }

    pub fn stop(&mut self, at: Millis, by: Option<Seat>) {
        self.stopped = Some((self.stopped.map_or(at, |(since, _)| since), by));
        self.pauses += 1;
    }

    pub fn go_on(&mut self, at: Millis) {
        if let Some(((since, _), zero_at)) = self.stopped.take().zip(self.zero_at.as_mut()) {
            *zero_at += at - since;
        }
    }

    pub fn ms_at(&self, at: Millis) -> Millis {
        self.zero_at.map_or(0, |zero_at| self.stopped.map_or(at, |(since, _)| since) - zero_at)
    }

    pub fn is_running(&self) -> bool {
        self.zero_at.is_some() && self.stopped.is_none()
    }

    /// The player who has paused the game.
    pub fn stopped_by(&self) -> Option<Seat> {
        self.stopped?.1
    }

    pub fn was_ever_stopped(&self) -> bool {
        self.pauses > 0
    }
}

/// With `agrees`, the player accepts that the game won't rank on time.
pub(crate) fn decide(
    state: &State,
    game: &dyn Game,
    seat: Seat,
    paused: bool,
    agrees: bool,
) -> Decision {
    let Some(clock) = game.stopwatch().filter(|_| state.setup.policy().allows_pause()) else {
        return refuse(ErrorCode::NotAllowed, "only a solo or co-op game in a hosted room pauses");
    };
    if clock.stopped_by().is_some() == paused {
        Ok(Vec::new())
    } else if !paused {
        Ok(vec![LogEvent::Resumed])
    } else if clock.zero_at.is_none() {
        refuse(ErrorCode::NotStarted, "the clock starts with the first reveal")
    } else if clock.pauses >= limits::PAUSES_IN_GAME {
        let message = format!("a game takes {} pauses", limits::PAUSES_IN_GAME);
        Err(Refusal::new(ErrorCode::LogFull, message).with_most(limits::PAUSES_IN_GAME).into())
    } else if !agrees && could_rank(state, game) {
        let message = "a paused game doesn't rank on time: to agree, ask again with unranked true";
        refuse(ErrorCode::NotAllowed, message)
    } else {
        Ok(vec![LogEvent::Paused(Some(seat))])
    }
}

pub(crate) fn check_not_paused(game: &dyn Game) -> Result<(), Refusal> {
    match game.stopwatch().and_then(Stopwatch::stopped_by) {
        Some(_) => {
            let message = "the game is paused: send pause with paused false to go on";
            Err(Refusal::new(ErrorCode::Paused, message))
        }
        None => Ok(()),
    }
}

/// Stops the clock of a game that can't rank anyway, once all its people have gone.
pub(crate) fn when_unattended(state: &State, presence: &dyn Presence) -> Option<(Millis, Command)> {
    let (game, setup) = (state.running()?, &state.setup);
    let clock = game.stopwatch()?;
    let people = || setup.members().filter(|(_, member)| member.bot.is_none()).map(|it| it.0);
    let is_due = clock.is_running()
        && clock.pauses < limits::PAUSES_IN_GAME
        && !people().any(|seat| setup.is_seated(seat) && presence.is_online(seat))
        && !could_rank(state, game);
    let left_at = is_due.then(|| people().map(|seat| presence.left_at(seat)).max())??;
    Some((left_at + limits::RELOAD_GRACE_MS, Command::PauseUnattended))
}

/// What to log when a player is back: a clock that the room stopped goes on.
pub(crate) fn on_return(state: &State) -> Option<LogEvent> {
    let stopped = state.running()?.stopwatch()?.stopped;
    matches!(stopped, Some((_, None))).then_some(LogEvent::Resumed)
}

fn could_rank(state: &State, game: &dyn Game) -> bool {
    let setup = &state.setup;
    !game.is_hinted()
        && !game.stopwatch().is_some_and(Stopwatch::was_ever_stopped)
        && !setup.members().any(|(seat, member)| member.bot.is_some() && game.has_part(seat))
        && setup.policy().could_rank(setup, game)
}
