//! A room whose host starts its games and changes its settings.

use minefield_protocol::{ErrorCode, PlayerId, Refusal, RoomKind, Seat};

use crate::decide::{Command, HostCommand, check_eligible};
use crate::policy::{Policy, Presence};
use crate::rules::Rules;
use crate::setup::RoomSetup;
use crate::state::State;
use crate::{Millis, limits, pause};

pub fn setup(creator: PlayerId, rules: Rules) -> RoomSetup {
    let mut setup = RoomSetup::new(RoomKind::Hosted, rules);
    setup.host = Some(setup.sit(creator));
    setup
}

pub struct Hosted;

impl Policy for Hosted {
    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal> {
        if by != state.setup.host {
            return Err(Refusal::new(ErrorCode::NotHost, "only the host can do that"));
        }
        match state.setup.absent_owner {
            Some(_) => check_stand_in(&state.setup, command),
            None => Ok(()),
        }
    }

    fn lists_play_link(&self) -> bool {
        true
    }

    fn allows_pause(&self) -> bool {
        true
    }

    fn scheduled(&self, state: &State, presence: &dyn Presence) -> Vec<(Millis, Command)> {
        let actions = [
            change_of_host(state, presence),
            resignation_of_absentee(state, presence),
            pause::when_unattended(state, presence),
        ];
        actions.into_iter().flatten().collect()
    }
}

/// A stand-in can't take the room from its owner, or undo what was done to themselves.
fn check_stand_in(setup: &RoomSetup, command: &HostCommand) -> Result<(), Refusal> {
    let is_for_owner = match *command {
        HostCommand::HandOver(_) => true,
        HostCommand::Kick(player)
        | HostCommand::Mute(player, _)
        | HostCommand::EditText(Some(player)) => {
            setup.seat_of(player).is_some_and(|seat| setup.is_host_or_owner(seat))
        }
        _ => false,
    };
    let message = "you are the host only until the room's owner is back, so you can't hand the \
                   room on, or do that to the owner or yourself";
    if is_for_owner { Err(Refusal::new(ErrorCode::NotAllowed, message)) } else { Ok(()) }
}

/// Someone stands in for a host who has gone, until the owner is back.
fn change_of_host(state: &State, presence: &dyn Presence) -> Option<(Millis, Command)> {
    let setup = &state.setup;
    let host = setup.host?;
    match setup.absent_owner {
        Some(owner) if presence.is_owner_back() => {
            return Some((state.at, Command::Promote(owner)));
        }
        Some(owner) if presence.is_gone_for_good(owner) => {
            return Some((state.at, Command::Promote(host)));
        }
        _ if presence.is_host_here() => return None,
        _ => {}
    }
    // An outside bot never starts the next game, so it is the last resort.
    let unfitness = |&seat: &Seat| {
        setup.member(seat).map(|it| (it.player.is_bot(), setup.muted.contains(&it.player)))
    };
    let people = setup.seated().filter(|&seat| presence.is_online(seat) && !setup.is_bot(seat));
    match people.min_by_key(unfitness) {
        Some(next) => {
            Some((presence.left_at(host) + limits::RELOAD_GRACE_MS, Command::StandIn(next)))
        }
        None => end_of_exhausted_game(state, presence),
    }
}

/// Being away costs nothing while someone else plays on, or while nobody is there to wait. So when
/// everyone was cut off together, the time counts from the first return.
fn resignation_of_absentee(state: &State, presence: &dyn Presence) -> Option<(Millis, Command)> {
    let competing = || state.setup.seated().filter(|&seat| state.is_competing(seat));
    if competing().any(|seat| presence.is_online(seat)) {
        return None;
    }
    let absentee = competing().next()?;
    let since = competing()
        .map(|seat| presence.left_at(seat))
        .fold(presence.attended_since()?, Millis::max);
    Some((since + limits::ABSENCE_GRACE_MS, Command::Abandon(absentee)))
}

/// A game that has reached a limit can seat nobody. If all its players have gone, there is no host
/// to end it either.
fn end_of_exhausted_game(state: &State, presence: &dyn Presence) -> Option<(Millis, Command)> {
    let is_shut_out = |player| {
        let refusal = check_eligible(state, player).err();
        refusal.is_some_and(|it| matches!(it.code, ErrorCode::LogFull | ErrorCode::RoomFull))
    };
    let seats = state.setup.seated().chain(state.setup.host);
    let end_at = seats.map(|seat| presence.left_at(seat)).max()? + limits::SEAT_GRACE_MS;
    presence
        .players()
        .into_iter()
        .any(is_shut_out)
        .then_some((end_at, Command::Room(HostCommand::End)))
}
