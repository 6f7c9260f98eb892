//! Checks a tournament's settings, and gives each round its rules.

use minefield_protocol::{
    ErrorCode, Mode, Refusal, RoundRequest, SettingsRequest, TournamentId, TournamentRequest,
};

use super::{Round, TournamentState};
use crate::Millis;
use crate::rules::{Rules, bad, within};

/// A long evening. Every round's rules are stored again with each game.
const ROUNDS: usize = 20;
/// Well within the 30 days that an unused room is kept.
const DAYS_AHEAD: i64 = 21;
const DAY_MS: Millis = 24 * 3_600_000;

/// The tournament that `request` asks for, if any, and the rules of its next round.
///
/// A `present` one that isn't finished keeps its id, and the rounds that have been played.
pub fn plan(
    request: &SettingsRequest,
    present: Option<&TournamentState>,
    id: TournamentId,
    date: Millis,
) -> Result<Option<(Rules, TournamentState)>, Refusal> {
    let present = present.filter(|it| !it.is_finished());
    let under_way = present.filter(|it| it.has_begun());
    let Some(TournamentRequest { name, rounds, starts_at_ms, break_ms }) = &request.tournament
    else {
        let message = "a tournament is under way: send end_tournament first";
        return under_way.map_or(Ok(None), |_| Err(Refusal::new(ErrorCode::GameRunning, message)));
    };
    if request.mode != Mode::Race {
        return Err(bad("tournament is for mode \"race\""));
    }
    let played = under_way.map_or(&[][..], |it| &it.rounds[..it.played.len()]);
    let rounds = add_rounds(played.to_vec(), request, rounds)?;
    let next = rounds[played.len()].rules.clone();
    let has_teams = |teams| rounds.iter().all(|round| round.rules.teams() == Some(teams));
    let teams = match under_way.map(|it| it.teams) {
        Some(Some(teams)) if !has_teams(teams) => {
            return Err(bad(format!("this tournament has {teams} teams, in every round")));
        }
        Some(teams) => teams,
        None => next.teams().filter(|&teams| has_teams(teams)),
    };
    let break_ms = break_ms.map(|ms| within("break_ms", Some(ms), 5_000..=600_000, 0));
    let mut tournament = TournamentState {
        id: present.map_or(id, |it| it.id),
        name: (name.clone().or(present.map(|it| it.name.clone())))
            .unwrap_or_else(|| "Tournament".to_owned()),
        rounds,
        teams,
        starts_at: match under_way {
            Some(under_way) => under_way.starts_at,
            None => starts_at_ms.map(|at| check_start(at, date)).transpose()?,
        },
        break_ms: break_ms.transpose()?.map(|ms| ms as u32),
        is_held: false,
        played: under_way.map(|it| it.played.clone()).unwrap_or_default(),
        entrants: under_way.map(|it| it.entrants.clone()).unwrap_or_default(),
    };
    check_cuts(&tournament)?;
    // Nobody goes on from the last round, so its `keep` changes nothing.
    tournament.rounds.last_mut().into_iter().for_each(|last| last.keep = None);
    Ok(Some((next, tournament)))
}

fn add_rounds(
    mut rounds: Vec<Round>,
    room: &SettingsRequest,
    asked: &[RoundRequest],
) -> Result<Vec<Round>, Refusal> {
    let count = rounds.len() + asked.len();
    if asked.is_empty() {
        return Err(bad("a tournament needs at least one round in rounds"));
    }
    if count > ROUNDS {
        let message = format!("a tournament has at most {ROUNDS} rounds, not {count}");
        return Err(bad(message).with_most(ROUNDS));
    }
    for request in asked {
        let number = rounds.len() + 1;
        let round = round(room, request, number == count).map_err(|refusal| Refusal {
            message: format!("in round {number}: {refusal}"),
            ..refusal
        })?;
        rounds.push(round);
    }
    Ok(rounds)
}

fn round(room: &SettingsRequest, request: &RoundRequest, is_last: bool) -> Result<Round, Refusal> {
    if request.mode.is_some_and(|mode| mode != Mode::Race) {
        return Err(bad("a round is a race"));
    }
    let rules = Rules::new(&overridden(room, request.clone()))?;
    // The next round needs two racers.
    let keeps = if is_last { 1 } else { 2 }..=rules.capacity() as i64;
    let keep = request.keep.map(|keep| within("keep", Some(keep), keeps, 0)).transpose()?;
    Ok(Round { rules, keep: keep.map(|keep| keep as u16) })
}

/// A round that says anything of its board drops those of the room's settings that would clash.
fn overridden(room: &SettingsRequest, round: RoundRequest) -> SettingsRequest {
    let has_size = round.rows.or(round.cols).or(round.mines).is_some();
    let keeps_size = round.level.is_none();
    let keeps_layout = keeps_size && (round.layout.is_some() || !has_size);
    let keeps_difficulty = round.layout.is_none() && round.no_guess != Some(false);
    SettingsRequest {
        mode: Mode::Race,
        level: round.level.or(room.level.filter(|_| !has_size && round.layout.is_none())),
        rows: round.rows.or(room.rows.filter(|_| keeps_size)),
        cols: round.cols.or(room.cols.filter(|_| keeps_size)),
        mines: round.mines.or(room.mines.filter(|_| keeps_size && round.layout.is_none())),
        layout: round.layout.or_else(|| room.layout.clone().filter(|_| keeps_layout)),
        start: round.start.or(room.start.filter(|_| keeps_layout)),
        no_guess: round.no_guess.or(room.no_guess.filter(|_| round.difficulty.is_none())),
        difficulty: round.difficulty.or(room.difficulty.filter(|_| keeps_difficulty)),
        first_click: round.first_click.or(room.first_click),
        lives: round.lives.or(room.lives),
        boards: round.boards.or(room.boards),
        spectators_see: round.spectators_see.or(room.spectators_see),
        freeze_ms: round.freeze_ms.or(room.freeze_ms),
        closing_ms: round.closing_ms.or(room.closing_ms),
        teams: round.teams.or(room.teams),
        public: room.public,
        name: None,
        assisted: room.assisted,
        tournament: None,
        pace: room.pace,
        run: room.run,
    }
}

fn check_cuts(tournament: &TournamentState) -> Result<(), Refusal> {
    let mut left = tournament.teams.map(u16::from);
    for (number, Round { rules, keep }) in (1..).zip(&tournament.rounds) {
        let teams = rules.teams().filter(|_| tournament.teams.is_none());
        if let Some((teams, left)) = teams.zip(left).filter(|&(teams, left)| left < teams.into()) {
            let message = format!("in round {number}: {left} racers can't make {teams} teams");
            return Err(bad(message));
        }
        if let Some((keep, left)) = keep.zip(left).filter(|(keep, left)| keep >= left) {
            let message = format!("in round {number}: keep must fall below {left}, but is {keep}");
            return Err(bad(message));
        }
        left = keep.or(left);
    }
    Ok(())
}

/// A time that has just passed is fine, as the host may be editing the rounds by then.
fn check_start(at: Millis, date: Millis) -> Result<Millis, Refusal> {
    match (date - DAY_MS..=date + DAYS_AHEAD * DAY_MS).contains(&at) {
        true => Ok(at),
        false => Err(bad(format!(
            "starts_at_ms is a time within the next {DAYS_AHEAD} days, in milliseconds since 1970, \
             not {at}"
        ))),
    }
}
