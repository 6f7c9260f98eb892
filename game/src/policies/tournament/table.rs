//! Who is in a tournament, what they have scored, and their order.

use std::cmp::Reverse;

use minefield_protocol::{
    self as wire, Outcome, PlayerId, RoundScore, Seat, Standing, Strength, Team, Tournament,
    TournamentStanding,
};
use serde::{Deserialize, Serialize};

use super::{PlayedRound, Round, TournamentState};
use crate::Millis;
use crate::log::stored;
use crate::setup::RoomSetup;

/// A racer, or a team.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub team: Option<Team>,
    racers: Vec<Racer>,
    /// For each round played.
    scores: Vec<Option<Score>>,
    /// How many rounds had been played when they were cut.
    cut_after: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Racer {
    player: PlayerId,
    seat: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "stored::optional_strength")]
    bot: Option<Strength>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Score {
    place: u16,
    points: u16,
    cleared_ms: Option<Millis>,
}

/// What entrants are ordered by. Less is better, and a tie goes to whoever came first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    rounds_reached: Reverse<usize>,
    points: Reverse<u32>,
    points_before_cut: Reverse<u32>,
    ms: Millis,
    latest_place: u16,
}

impl Entrant {
    pub fn is_in(&self) -> bool {
        self.cut_after.is_none()
    }

    fn has(&self, player: PlayerId) -> bool {
        self.racers.iter().any(|racer| racer.player == player)
    }
}

impl TournamentState {
    pub(super) fn entrant_at(&self, setup: &RoomSetup, seat: Seat) -> Option<&Entrant> {
        let player = setup.member(seat)?.player;
        self.entrants.iter().find(|entrant| entrant.has(player))
    }

    pub(super) fn team(&self, team: Team) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.team == Some(team))
    }

    /// With those who have come since the last round, and without those who have been removed.
    pub(in crate::policies) fn with_present_entrants(&self, setup: &RoomSetup) -> Self {
        let mut tournament = self.clone();
        tournament.update_entrants(setup, &[]);
        tournament
    }

    /// `raced` are the standings of a round that has just ended. Some may have left during it.
    fn update_entrants(&mut self, setup: &RoomSetup, raced: &[Standing]) {
        let has_raced = |seat| raced.iter().any(|standing| standing.seat == seat);
        for (seat, member) in setup.members() {
            if (member.seated || has_raced(seat)) && self.takes_latecomers() {
                self.enter(Racer { player: member.player, seat, bot: member.bot }, setup);
            }
        }
        // A host who clears the bots away for the next game doesn't rewrite a final table.
        let is_finished = self.is_finished();
        let is_removed = |racer: &Racer| match racer.bot {
            Some(_) => !is_finished && !setup.is_seated(racer.seat),
            None => setup.kicked.contains(&racer.player),
        };
        for entrant in &mut self.entrants {
            entrant.racers.retain(|racer| !is_removed(racer));
        }
        self.entrants.retain(|entrant| !entrant.racers.is_empty());
    }

    fn enter(&mut self, racer: Racer, setup: &RoomSetup) {
        let team = self.teams.and(setup.team_of(racer.seat));
        let is_undecided = self.teams.is_some() && team.is_none();
        if is_undecided || self.entrants.iter().any(|entrant| entrant.has(racer.player)) {
            return;
        }
        match self.entrants.iter_mut().find(|entrant| team.is_some() && entrant.team == team) {
            Some(entrant) => entrant.racers.push(racer),
            None => self.entrants.push(Entrant {
                team,
                racers: vec![racer],
                scores: vec![None; self.played.len()],
                cut_after: None,
            }),
        }
    }

    /// Adds a round's results, and makes its cut.
    pub(super) fn score(&mut self, setup: &RoomSetup, round: PlayedRound, standings: &[Standing]) {
        let Some(&Round { keep, .. }) = self.rounds.get(self.played.len()) else { return };
        self.update_entrants(setup, standings);
        for entrant in &mut self.entrants {
            let is_theirs = |standing: &&Standing| match entrant.team {
                Some(team) => standing.team == Some(team),
                None => setup.member(standing.seat).is_some_and(|it| entrant.has(it.player)),
            };
            let mut theirs = standings.iter().filter(is_theirs);
            let cleared_ms =
                theirs.clone().find(|it| it.outcome == Outcome::Cleared).map(|it| it.ms);
            let score =
                theirs.next().map(|it| Score { place: it.place, points: it.points, cleared_ms });
            entrant.scores.push(score);
        }
        self.played.push(round);

        if let Some(keep) = keep {
            let played = self.played.len();
            let mut order: Vec<usize> = (0..self.entrants.len()).collect();
            order.sort_by_cached_key(|&nth| self.rank(&self.entrants[nth], played - 1));
            for &nth in order.iter().skip(keep.into()) {
                self.entrants[nth].cut_after.get_or_insert(played);
            }
        }
    }

    /// The latest round becomes the last, so its cut is taken back.
    pub(super) fn end_early(&mut self, setup: &RoomSetup) {
        self.update_entrants(setup, &[]);
        let played = self.played.len();
        self.rounds.truncate(played);
        self.rounds.last_mut().into_iter().for_each(|last| last.keep = None);
        for entrant in &mut self.entrants {
            entrant.cut_after.take_if(|after| *after == played);
        }
    }

    /// Their rank once the cuts of the first `cuts_made` rounds have been made.
    fn rank(&self, entrant: &Entrant, cuts_made: usize) -> Rank {
        let came_through = entrant.cut_after.map_or(cuts_made, |after| after - 1);
        let (mut points, mut points_before_cut, mut ms, mut latest_place) = (0, 0, 0, u16::MAX);
        let rounds = self.rounds.iter().zip(&self.played).zip(&entrant.scores).enumerate();
        for (nth, ((round, played), score)) in rounds.take(entrant.cut_after.unwrap_or(usize::MAX))
        {
            points += score.map_or(0, |score| u32::from(score.points));
            ms += score.and_then(|score| score.cleared_ms).unwrap_or(played.ms);
            latest_place = score.map_or(u16::MAX, |score| score.place);
            if round.keep.is_some() && nth < came_through {
                points_before_cut = std::mem::take(&mut points);
            }
        }
        Rank {
            rounds_reached: Reverse(entrant.cut_after.unwrap_or(usize::MAX)),
            points: Reverse(points),
            points_before_cut: Reverse(points_before_cut),
            ms,
            latest_place,
        }
    }

    pub(in crate::policies) fn view(&self) -> Tournament {
        let round = |(nth, round): (usize, &Round)| wire::Round {
            settings: round.rules.settings(),
            keep: round.keep,
            game: self.played.get(nth).map(|played| played.game),
        };
        Tournament {
            id: self.id,
            name: self.name.clone(),
            rounds_played: self.played.len() as u8,
            finished: self.is_finished(),
            takes_latecomers: self.takes_latecomers(),
            teams: self.teams,
            starts_at_ms: self.starts_at,
            break_ms: self.break_ms,
            rounds: self.rounds.iter().enumerate().map(round).collect(),
            standings: self.standings(),
        }
    }

    fn standings(&self) -> Vec<TournamentStanding> {
        let ranked = self.entrants.iter().map(|it| (self.rank(it, self.played.len()), it));
        let mut ranked: Vec<(Rank, &Entrant)> = ranked.collect();
        ranked.sort_by(|(one, _), (other, _)| one.cmp(other));
        let mut standings = Vec::new();
        for (place, (rank, entrant)) in (1..).zip(ranked) {
            let shown = |Score { place, points, .. }| RoundScore { place, points };
            standings.extend(entrant.racers.iter().map(|racer| TournamentStanding {
                place,
                name: String::new(),
                player: racer.player,
                seat: racer.seat,
                bot: racer.bot,
                team: entrant.team,
                points: rank.points.0,
                points_before_cut: rank.points_before_cut.0,
                time_ms: rank.ms,
                cut_after: entrant.cut_after.map(|after| after as u8),
                rounds: entrant.scores.iter().map(|score| score.map(shown)).collect(),
            }));
        }
        standings
    }
}
