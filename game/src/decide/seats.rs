//! Taking a seat and giving it up.

use std::cmp::Reverse;

use minefield_protocol::{ErrorCode, PlayerId, Refusal, Seat};

use super::{Decision, refuse};
use crate::log::LogEvent;
use crate::state::State;
use crate::{limits, pause};

/// Checks that `player` has a seat, or could have one if one were free.
pub fn check_eligible(state: &State, player: PlayerId) -> Result<(), Refusal> {
    let setup = &state.setup;
    if setup.seat_of(player).is_some_and(|seat| setup.is_seated(seat)) {
        return Ok(());
    }
    setup.policy().check_sit(state, player)?;
    match setup.seat_of(player) {
        None if setup.locked => {
            Err(Refusal::new(ErrorCode::RoomLocked, "the host has locked this room"))
        }
        None => make_member(state, player).and_then(|_| check_log_has_room(state)),
        _ => check_log_has_room(state),
    }
}

/// What must be logged before someone new can sit. Past the limit on members, they take the seat
/// number of whoever has least to lose by it.
pub(super) fn make_member(state: &State, player: PlayerId) -> Result<Option<LogEvent>, Refusal> {
    let setup = &state.setup;
    if setup.members().len() < limits::MEMBERS || setup.seat_of(player).is_some() {
        return Ok(None);
    }
    let has_part = |seat| state.game.as_ref().is_some_and(|game| game.has_part(seat));
    let gone = setup.members().filter(|&(seat, member)| {
        let is_in_game = has_part(seat) && state.running().is_some();
        !member.seated && !setup.is_host_or_owner(seat) && !is_in_game
    });
    let least = gone.min_by_key(|&(seat, member)| {
        (has_part(seat), member.score, member.last_id > 0, Reverse(seat))
    });
    least.map(|(seat, _)| Some(LogEvent::SeatReused(seat, player))).ok_or_else(|| {
        let message =
            format!("{} players have had a part in this game: finish it first", limits::MEMBERS);
        Refusal::new(ErrorCode::RoomFull, message)
    })
}

pub(super) fn sit(state: &State, player: PlayerId) -> Decision {
    check_eligible(state, player)?;
    match state.setup.seat_of(player) {
        Some(seat) if state.setup.is_seated(seat) => Ok(Vec::from_iter(pause::on_return(state))),
        _ if state.setup.is_full() => refuse(ErrorCode::RoomFull, "every seat is taken"),
        _ => {
            let seated = make_member(state, player)?.into_iter().chain([LogEvent::Seated(player)]);
            Ok(seated.chain(pause::on_return(state)).collect())
        }
    }
}

pub(super) fn stand(state: &State, seat: Seat) -> Vec<LogEvent> {
    let resignation = state.running().and_then(|game| game.resignation(seat));
    let stood = state.setup.is_seated(seat).then_some(LogEvent::Unseated(seat));
    resignation.into_iter().chain(stood).collect()
}

/// Between games there is always room, as a new segment can take the place of the changes.
pub(super) fn check_log_has_room(state: &State) -> Result<(), Refusal> {
    if state.setup_changes < limits::SETUP_CHANGES || state.running().is_none() {
        return Ok(());
    }
    let message =
        format!("the room has changed {} times in this game: finish it first", state.setup_changes);
    Err(Refusal::new(ErrorCode::LogFull, message))
}
