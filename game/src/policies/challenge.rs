//! The room in which one player takes up a challenge. They play its board as often as they like.

use minefield_engine::{Layout, Pos};
use minefield_protocol::{
    ChallengeId, ErrorCode, Mode, PlayerId, Refusal, RoomKind, Seat, SettingsRequest,
};

use crate::decide::HostCommand;
use crate::policy::Policy;
use crate::rules::Rules;
use crate::setup::RoomSetup;
use crate::state::State;

/// A given layout never ranks. Its start is left covered, so that the clock begins at the
/// challenger's own first click, as the ghost's did.
pub fn setup(
    id: ChallengeId,
    challenger: PlayerId,
    layout: &Layout,
    lives: u8,
) -> Result<RoomSetup, Refusal> {
    let rules = Rules::new(&SettingsRequest {
        mode: Mode::Coop,
        rows: Some(layout.size().rows().into()),
        cols: Some(layout.size().cols().into()),
        layout: Some(layout.mines().map(|Pos { r, c }| [r.into(), c.into()]).collect()),
        lives: Some(lives.into()),
        ..SettingsRequest::default()
    })?;
    let mut setup = RoomSetup::new(RoomKind::Challenge, rules);
    (setup.host, setup.challenge) = (Some(setup.sit(challenger)), Some(id));
    Ok(setup)
}

pub struct ChallengeAttempt;

impl Policy for ChallengeAttempt {
    fn is_open_to(&self, setup: &RoomSetup, player: PlayerId) -> bool {
        setup.seat_of(player).is_some()
    }

    fn check_sit(&self, state: &State, player: PlayerId) -> Result<(), Refusal> {
        let message = "a challenge's room seats only its own player: open the challenge's link";
        match self.is_open_to(&state.setup, player) {
            true => Ok(()),
            false => Err(Refusal::new(ErrorCode::NotAllowed, message)),
        }
    }

    /// Any other board or company would make the comparison with the ghost meaningless.
    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal> {
        match command {
            _ if by != state.setup.host => {
                Err(Refusal::new(ErrorCode::NotHost, "only the challenger can do that"))
            }
            HostCommand::Start { .. } | HostCommand::End => Ok(()),
            _ => Err(Refusal::new(
                ErrorCode::NotAllowed,
                "a challenge's room can't be changed: it takes only start and end",
            )),
        }
    }

    /// Anyone who has played the board could tell its mines.
    fn check_chat(&self) -> Result<(), Refusal> {
        Err(Refusal::new(ErrorCode::NotAllowed, "a challenge's room has no chat"))
    }
}
