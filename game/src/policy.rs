//! What a policy must provide: who may do what in a room, and what the room does by itself.

use minefield_protocol::{ErrorCode, Extras, PlayerId, Refusal, Seat, Settings};

use crate::Millis;
use crate::decide::{Command, HostCommand};
use crate::log::LogEvent;
use crate::mode::Game;
use crate::policies::Plan;
use crate::ranking::rating::Rate;
use crate::results::Results;
use crate::setup::RoomSetup;
use crate::state::State;
use crate::teams::{self, Lineup};

/// Who is connected, which the log doesn't know.
pub trait Presence {
    /// The room's time.
    fn now(&self) -> Millis;
    /// The date and time, which the room's own time may differ from.
    fn date(&self) -> Millis;
    /// Whether a bot or a socket holds the seat.
    fn is_online(&self, seat: Seat) -> bool;
    /// A host who only watches is still there.
    fn is_host_here(&self) -> bool;
    /// Whether the owner has come back to a room in which someone stands in for them.
    fn is_owner_back(&self) -> bool;
    /// Whether the seat's player was deleted or banned.
    fn is_gone_for_good(&self, seat: Seat) -> bool;
    /// Since when there has been someone on the play link without a break. `None` if nobody is.
    fn attended_since(&self) -> Option<Millis>;
    /// When the seat's last socket closed.
    fn left_at(&self, seat: Seat) -> Millis;
    /// Those who hold a seat or wait for one, in order of arrival.
    fn players(&self) -> Vec<PlayerId>;
}

/// A policy keeps no state: all that it needs is in the room's log and presence.
pub trait Policy: Sync {
    /// Whether `player` could ever have a seat here.
    fn is_open_to(&self, _setup: &RoomSetup, _player: PlayerId) -> bool {
        true
    }
    /// Checks that someone who has no seat may have one now.
    fn check_sit(&self, _state: &State, _player: PlayerId) -> Result<(), Refusal> {
        Ok(())
    }
    /// Checks that `by` may give this command.
    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal>;
    fn check_chat(&self) -> Result<(), Refusal> {
        Ok(())
    }
    fn check_team_change(&self, _setup: &RoomSetup, _seat: Seat) -> Result<(), Refusal> {
        Ok(())
    }
    /// Which of those who are `online` play the next game.
    fn lineup(&self, setup: &RoomSetup, online: Vec<Seat>) -> Result<Lineup, Refusal> {
        teams::lineup(setup, online)
    }
    /// Changes the setup for what follows `game`, which has ended. The result is logged.
    fn carry_over(&self, _setup: &mut RoomSetup, _game: &dyn Game) {}
    /// What the room's series comes to, without the games that are still to come.
    fn end_series(&self, _setup: &RoomSetup) -> Result<Plan, Refusal> {
        Err(Refusal::new(ErrorCode::NotAllowed, "this room has no tournament or run"))
    }
    /// Adds what only this policy has to the settings that everyone is shown.
    fn describe(&self, _setup: &RoomSetup, settings: Settings) -> Settings {
        settings
    }
    /// What it adds to a game that has just started or ended, for everyone to see.
    fn describe_game(&self, _setup: &RoomSetup, _game: &dyn Game) -> Extras {
        Extras::default()
    }
    /// Changes what an ended game means for its players' records.
    fn adjust_results(&self, _setup: &RoomSetup, _game: &dyn Game, _results: &mut Results) {}
    /// Whether a game that has had no help or pause could still rank on time.
    fn could_rank(&self, setup: &RoomSetup, game: &dyn Game) -> bool {
        game.could_rank(setup.seated().filter(|&seat| !setup.is_bot(seat)).count())
    }
    fn allows_pause(&self) -> bool {
        false
    }
    /// Whether the public list may give the link for playing.
    fn lists_play_link(&self) -> bool {
        false
    }

    /// While this gives a delay, a game starts by itself once that has passed.
    fn start_delay(&self, _state: &State, _presence: &dyn Presence) -> Option<Millis> {
        None
    }
    /// What the room is to do by itself, and when. Doing one must take it off this list.
    fn scheduled(&self, _state: &State, _presence: &dyn Presence) -> Vec<(Millis, Command)> {
        Vec::new()
    }
    /// What to log first when the game is about to end by itself.
    fn before_end(&self, _state: &State, _presence: &dyn Presence) -> Option<LogEvent> {
        None
    }
    /// How places change the players' ratings, if they do.
    fn rating(&self) -> Option<Rate> {
        None
    }
}

pub(crate) fn no_host() -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, "this room has no host: it runs by itself")
}
