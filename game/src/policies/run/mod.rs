//! A run: a hosted room whose co-op games climb a ladder, with lives that are carried over.

pub mod ladder;
mod progress;
pub mod score;

use minefield_protocol::{Extras, GameResult, Mode, Refusal, Seat, Settings, SettingsRequest};

pub use self::progress::Run;
use super::hosted::Hosted;
use super::{Plan, Series};
use crate::Millis;
use crate::decide::{Command, HostCommand};
use crate::mode::Game;
use crate::policy::{Policy, Presence};
use crate::ranking::RankedScore;
use crate::results::{PlayerResult, Results};
use crate::rules::{bad, check_only};
use crate::setup::RoomSetup;
use crate::state::State;

/// The largest team that ranks, which is as many as a co-op room seats.
pub const LARGEST_TEAM: usize = 16;

/// A run that is under way in the `present` room goes on.
pub(super) fn plan(
    request: &SettingsRequest,
    present: Option<&RoomSetup>,
) -> Result<Plan, Refusal> {
    if request.mode != Mode::Coop {
        return Err(bad("run is for mode \"coop\""));
    }
    let no_guess = request.no_guess.filter(|&no_guess| !no_guess);
    check_only(&SettingsRequest { no_guess, ..request.clone() }, "a run", &["run"])?;
    plan_for(present.map(under_way).unwrap_or_default(), request.public == Some(true))
}

fn plan_for(run: Run, public: bool) -> Result<Plan, Refusal> {
    let run = if run.is_over() { Run::default() } else { run };
    let rules = ladder::rules(run.stage(), run.lives, public)?;
    Ok(Plan { rules, series: Some(Series::Run(Box::new(run))) })
}

fn under_way(setup: &RoomSetup) -> Run {
    match &setup.series {
        Some(Series::Run(run)) => (**run).clone(),
        _ => Run::default(),
    }
}

/// As [`Hosted`], but for the next board and for what ranks.
pub struct RunPolicy;

impl Policy for RunPolicy {
    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal> {
        Hosted.check_host_command(state, by, command)
    }

    fn carry_over(&self, setup: &mut RoomSetup, game: &dyn Game) {
        if let Ok(plan) = plan_for(under_way(setup).after(setup, game), setup.rules.public) {
            (setup.rules, setup.series) = (plan.rules, plan.series);
        }
    }

    fn end_series(&self, setup: &RoomSetup) -> Result<Plan, Refusal> {
        plan_for(Run::default(), setup.rules.public)
    }

    fn describe(&self, setup: &RoomSetup, settings: Settings) -> Settings {
        Settings { run: true, stage: Some(under_way(setup).stage()), ..settings }
    }

    fn describe_game(&self, setup: &RoomSetup, game: &dyn Game) -> Extras {
        let run = under_way(setup);
        let stage = run.stage();
        Extras { run: Some(Box::new(run.after(setup, game).view(stage))), ..Extras::default() }
    }

    /// Each cleared stage ranks the run so far, so one that is never taken up again stands too.
    fn adjust_results(&self, setup: &RoomSetup, game: &dyn Game, results: &mut Results) {
        let run = under_way(setup).after(setup, game);
        (results.ranked_score, results.clear_ms) = (None, None);
        let win = results.player_results.first().filter(|(_, it)| it.result == GameResult::Won);
        let is_ranked = !run.had_help && run.parts.len() <= LARGEST_TEAM;
        let Some(win) = win.filter(|_| is_ranked).map(|(_, win)| win.clone()) else { return };

        // The team is all who have moved in the run, even if some sat this stage out.
        let of_member =
            |part: &progress::Part| (part.player, PlayerResult { seat: part.seat, ..win.clone() });
        results.player_results = run.parts.iter().map(of_member).collect();
        results.players = run.parts.len();
        let team: Vec<_> = run.parts.iter().map(|part| part.player).collect();
        let score = score::score(run.cleared, (!run.was_paused).then(|| run.ms()));
        results.ranked_score =
            RankedScore::new(score::category(team.len()), score, run.is_suspect).made_by(&team);
    }

    fn could_rank(&self, setup: &RoomSetup, _game: &dyn Game) -> bool {
        let run = under_way(setup);
        !run.had_help && !run.was_paused
    }

    fn allows_pause(&self) -> bool {
        Hosted.allows_pause()
    }

    fn lists_play_link(&self) -> bool {
        Hosted.lists_play_link()
    }

    fn scheduled(&self, state: &State, presence: &dyn Presence) -> Vec<(Millis, Command)> {
        Hosted.scheduled(state, presence)
    }
}
