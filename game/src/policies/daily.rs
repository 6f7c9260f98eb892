//! The room of one attempt at a daily. It seats only its owner, who starts its one game.

use minefield_protocol::{ErrorCode, PlayerId, Refusal, RoomKind, Seat};

use crate::decide::HostCommand;
use crate::modes::AnyRules;
use crate::modes::daily::DailyRules;
use crate::policy::{Policy, no_host};
use crate::rules::Rules;
use crate::setup::RoomSetup;
use crate::state::State;

pub fn setup(owner: PlayerId, rules: DailyRules) -> RoomSetup {
    let mut setup =
        RoomSetup::new(RoomKind::Daily, Rules { public: false, game: AnyRules::Daily(rules) });
    setup.sit(owner);
    setup
}

pub struct DailyAttempt;

impl Policy for DailyAttempt {
    fn is_open_to(&self, setup: &RoomSetup, player: PlayerId) -> bool {
        setup.seat_of(player).is_some()
    }

    fn check_sit(&self, state: &State, player: PlayerId) -> Result<(), Refusal> {
        match self.is_open_to(&state.setup, player) {
            true => Ok(()),
            false => {
                Err(Refusal::new(ErrorCode::NotAllowed, "a daily room seats only its own player"))
            }
        }
    }

    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal> {
        if !matches!(command, HostCommand::Start { .. })
            || !by.is_some_and(|by| state.setup.is_seated(by))
        {
            Err(no_host())
        } else if state.game.is_some() {
            Err(Refusal::new(
                ErrorCode::AttemptUsed,
                "a daily has one attempt, and yours has begun",
            ))
        } else {
            Ok(())
        }
    }

    /// Anyone who has cleared the board could tell its mines.
    fn check_chat(&self) -> Result<(), Refusal> {
        Err(Refusal::new(ErrorCode::NotAllowed, "a daily room has no chat"))
    }
}
