//! A tournament: a hosted room whose races are rounds, with one table over them all.

mod plan;
mod table;

use minefield_protocol::{ErrorCode, GameId, GameResult, Refusal, Seat, Team, TournamentId};
use serde::{Deserialize, Serialize};

pub(super) use self::plan::plan;
use self::table::Entrant;
use super::hosted::Hosted;
use super::{Plan, Series};
use crate::Millis;
use crate::decide::{Command, HostCommand};
use crate::mode::Game;
use crate::policy::{Policy, Presence};
use crate::projection::Visibility;
use crate::rules::Rules;
use crate::setup::RoomSetup;
use crate::state::State;
use crate::teams::{self, Lineup};

/// A round that starts by itself waits this long for someone who has just dropped out, as all do
/// when the server restarts.
const RETURN_MS: Millis = 15_000;
/// Time for more racers to arrive, once there are two and the set time has passed.
const GATHERING_MS: Millis = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentState {
    pub id: TournamentId,
    name: String,
    rounds: Vec<Round>,
    /// Set if the same teams play every round. The entrants are then teams.
    teams: Option<u8>,
    starts_at: Option<Millis>,
    break_ms: Option<u32>,
    /// The host aborted a round, so it waits for the host to start it again.
    is_held: bool,
    played: Vec<PlayedRound>,
    /// Everyone who was seated at the end of a round before the first cut, in order of arrival.
    entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Round {
    rules: Rules,
    /// The last round has none.
    keep: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct PlayedRound {
    game: GameId,
    ms: Millis,
}

pub(super) fn of(setup: &RoomSetup) -> Option<&TournamentState> {
    setup.series.as_ref()?.as_tournament()
}

impl TournamentState {
    pub(super) fn has_begun(&self) -> bool {
        !self.played.is_empty()
    }

    fn is_finished(&self) -> bool {
        self.played.len() == self.rounds.len()
    }

    fn takes_latecomers(&self) -> bool {
        let has_cut = self.rounds[..self.played.len()].iter().any(|round| round.keep.is_some());
        !has_cut && !self.is_finished()
    }

    pub(super) fn weight(&self) -> u32 {
        self.rounds.iter().map(|round| round.rules.weight()).sum()
    }

    /// Whether `seat` is to race in the next round.
    fn is_in(&self, setup: &RoomSetup, seat: Seat) -> bool {
        self.entrant_at(setup, seat).map_or(self.takes_latecomers(), Entrant::is_in)
    }

    fn lineup(&self, setup: &RoomSetup, mut online: Vec<Seat>) -> Result<Lineup, Refusal> {
        if self.is_finished() {
            let message = "the tournament is over: configure another, or a plain race";
            return Err(Refusal::new(ErrorCode::GameOver, message));
        }
        online.retain(|&seat| self.is_in(setup, seat));
        if online.len() < 2 {
            let message = "a round needs two racers who are still in, and online";
            return Err(Refusal::new(ErrorCode::TooFewPlayers, message));
        }
        let Some(count) = self.teams.filter(|_| self.has_begun()) else {
            return teams::lineup(setup, online);
        };
        // A team may be away for a round, so there needn't be a racer for each.
        let is_in = |&team: &Team| self.team(team).map_or(self.takes_latecomers(), Entrant::is_in);
        let team_of = |seat| self.entrant_at(setup, seat).map_or(setup.team_of(seat), |it| it.team);
        let picks = online.into_iter().map(|seat| (seat, team_of(seat))).collect();
        teams::spread(picks, &Vec::from_iter((0..count).map(Team).filter(is_in)))
    }
}

/// As [`Hosted`], but for who races and what comes next.
pub struct TournamentPolicy;

impl Policy for TournamentPolicy {
    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal> {
        Hosted.check_host_command(state, by, command)
    }

    fn check_team_change(&self, setup: &RoomSetup, seat: Seat) -> Result<(), Refusal> {
        let under_way = of(setup).filter(|it| it.teams.is_some() && !it.is_finished());
        match under_way.and_then(|tournament| tournament.entrant_at(setup, seat)) {
            Some(_) => Err(Refusal::new(
                ErrorCode::NotAllowed,
                "teams stay as they are from a tournament's first round to its end",
            )),
            None => Ok(()),
        }
    }

    fn lineup(&self, setup: &RoomSetup, online: Vec<Seat>) -> Result<Lineup, Refusal> {
        match of(setup) {
            Some(tournament) => tournament.lineup(setup, online),
            None => teams::lineup(setup, online),
        }
    }

    fn carry_over(&self, setup: &mut RoomSetup, game: &dyn Game) {
        let summary = game.summary(&Visibility::default());
        let Some((mut tournament, summary)) = of(setup).cloned().zip(summary) else { return };
        tournament.is_held = summary.result == GameResult::Aborted;
        if !tournament.is_held {
            let round = PlayedRound { game: game.id(), ms: summary.ms };
            tournament.score(setup, round, &summary.standings.unwrap_or_default());
        }
        if let Some(next) = tournament.rounds.get(tournament.played.len()) {
            setup.rules = next.rules.clone();
        }
        setup.series = Some(Series::Tournament(Box::new(tournament)));
    }

    fn end_series(&self, setup: &RoomSetup) -> Result<Plan, Refusal> {
        let Some(mut tournament) = of(setup).filter(|it| it.has_begun()).cloned() else {
            let message = "no round has been played: configure something else instead";
            return Err(Refusal::new(ErrorCode::NoGame, message));
        };
        tournament.end_early(setup);
        let series = Some(Series::Tournament(Box::new(tournament)));
        Ok(Plan { rules: setup.rules.clone(), series })
    }

    fn lists_play_link(&self) -> bool {
        Hosted.lists_play_link()
    }

    fn start_delay(&self, state: &State, presence: &dyn Presence) -> Option<Millis> {
        let setup = &state.setup;
        let tournament = of(setup).filter(|it| !it.is_held && state.running().is_none())?;
        let delay = match tournament.has_begun() {
            true => tournament.break_ms?.into(),
            false => match tournament.starts_at? - presence.date() {
                ahead @ 1.. => ahead,
                _ => GATHERING_MS,
            },
        };
        let (online, away): (Vec<Seat>, Vec<Seat>) = (setup.seated())
            .filter(|&seat| tournament.is_in(setup, seat))
            .partition(|&seat| presence.is_online(seat));
        // Bots don't play a tournament out in an empty room.
        if presence.players().is_empty() && !presence.is_host_here() {
            return None;
        }
        tournament.lineup(setup, online).ok()?;
        let returns = away.iter().map(|&seat| presence.left_at(seat) + RETURN_MS - presence.now());
        Some(returns.fold(delay, Millis::max))
    }

    fn scheduled(&self, state: &State, presence: &dyn Presence) -> Vec<(Millis, Command)> {
        Hosted.scheduled(state, presence)
    }
}
