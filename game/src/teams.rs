//! Who plays the next game, and in which team.

use std::cmp::Reverse;

use minefield_protocol::{ErrorCode, Refusal, Seat, Strength, Team};

use crate::decide::{Decision, refuse};
use crate::log::LogEvent;
use crate::rules::within;
use crate::setup::RoomSetup;
use crate::state::State;

pub struct Lineup {
    pub seats: Vec<Seat>,
    /// One for each seat, or none in a game without teams.
    pub teams: Vec<Team>,
}

/// Everyone who is `online`, in the teams that they picked.
pub fn lineup(setup: &RoomSetup, online: Vec<Seat>) -> Result<Lineup, Refusal> {
    let Some(count) = setup.rules.teams() else {
        return Ok(Lineup { seats: online, teams: Vec::new() });
    };
    if online.len() < count.into() {
        let message = format!(
            "{count} teams need {count} players, not {}: add a bot, or have fewer teams",
            online.len()
        );
        return Err(Refusal::new(ErrorCode::TooFewPlayers, message).with_most(count.into()));
    }
    let picks = online.into_iter().map(|seat| (seat, setup.team_of(seat)));
    spread(picks.collect(), &Vec::from_iter((0..count).map(Team)))
}

/// Puts each who has picked none of `teams` into the smallest of them.
pub fn spread(picks: Vec<(Seat, Option<Team>)>, teams: &[Team]) -> Result<Lineup, Refusal> {
    let size_of = |&team| (picks.iter().filter(|(_, pick)| *pick == Some(team)).count(), team);
    let mut sizes: Vec<(usize, Team)> = teams.iter().map(size_of).collect();
    let mut join_smallest = || {
        let (size, team) = sizes.iter_mut().min()?;
        *size += 1;
        Some(*team)
    };
    let placed = picks.iter().filter_map(|&(seat, pick)| {
        Some((seat, pick.filter(|team| teams.contains(team)).or_else(&mut join_smallest)?))
    });
    let (seats, teams): (Vec<Seat>, Vec<Team>) = placed.unzip();
    if teams.iter().all(|&team| team == teams[0]) {
        let message = "at least two teams need a player who is online";
        return Err(Refusal::new(ErrorCode::TooFewPlayers, message).with_most(2));
    }
    Ok(Lineup { seats, teams })
}

pub(crate) fn pick(state: &State, seat: Seat, team: Option<i64>) -> Decision {
    let last = i64::from(count(&state.setup)?) - 1;
    let team = team.map(|team| within("team", Some(team), 0..=last, 0)).transpose()?;
    change(state, [(seat, team.map(|team| Team(team as u8)))])
}

/// Deals `shuffled` into teams, and leaves those who are away undecided.
pub(crate) fn deal(state: &State, shuffled: &[Seat], balanced: bool) -> Decision {
    let (setup, mut order) = (&state.setup, shuffled.to_vec());
    let count = usize::from(count(setup)?);
    if balanced {
        // Before any scores, a person counts as a regular bot.
        let form = |seat| {
            let member = setup.member(seat)?;
            Some((member.score, member.bot.unwrap_or(Strength::Regular) as u8))
        };
        order.sort_by_key(|&seat| Reverse(form(seat)));
    }
    // There and back again, so that the first team doesn't get the best of every row.
    let team_at =
        |nth: usize| Team((nth % (2 * count)).min(2 * count - 1 - nth % (2 * count)) as u8);
    let team_of = |seat| order.iter().position(|&other| other == seat).map(team_at);
    change(state, setup.seated().map(|seat| (seat, team_of(seat))))
}

fn count(setup: &RoomSetup) -> Result<u8, Refusal> {
    let refusal = || Refusal::new(ErrorCode::NotAllowed, "the next game has no teams");
    setup.rules.teams().ok_or_else(refusal)
}

fn change(state: &State, picks: impl IntoIterator<Item = (Seat, Option<Team>)>) -> Decision {
    if state.running().is_some() {
        return refuse(ErrorCode::GameRunning, "teams change between games");
    }
    let setup = &state.setup;
    let changes: Vec<_> =
        picks.into_iter().filter(|&(seat, team)| setup.team_of(seat) != team).collect();
    for &(seat, _) in &changes {
        setup.policy().check_team_change(setup, seat)?;
    }
    Ok(Vec::from_iter((!changes.is_empty()).then_some(LogEvent::TeamsChanged(changes))))
}
