//! The leaderboards of runs.

use axum::extract::State;
use axum::response::Response;
use minefield_game::calendar::timestamp;
use minefield_game::policies::run::{LARGEST_TEAM, score};
use minefield_protocol::{ErrorCode, Refusal, RunEntry, RunLeaderboard, TimeEntry};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::{Caller, Query};
use super::leaderboard_pages::{Page, PageQuery, Paging};
use super::leaderboards::PeriodQuery;
use super::problem::ApiResult;
use super::spreadsheet::{Row, defused};
use crate::store::Standing;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TeamQuery {
    /// The size of the team: everyone who has moved in the run.
    #[param(minimum = 1, maximum = 16, default = 1)]
    players: Option<u16>,
}

/// Best runs
///
/// One entry for each set of players: the most stages that they have cleared, and of such runs the
/// fastest. A run counts from its first cleared stage.
#[utoipa::path(get, path = "/leaderboards/runs", tag = "leaderboards", operation_id = "list_runs",
    params(TeamQuery, PeriodQuery, PageQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page. As CSV, the header `Link` leads to the next",
        content((RunLeaderboard = "application/json"), (String = "text/csv")))))]
pub async fn leaderboard(
    State(app): State<App>,
    caller: Option<Caller>,
    Query(team): Query<TeamQuery>,
    Query(when): Query<PeriodQuery>,
    paging: Paging,
) -> ApiResult<Response> {
    let players = team.players.unwrap_or(1);
    if !(1..=LARGEST_TEAM).contains(&players.into()) {
        let message = format!("players runs from 1 to {LARGEST_TEAM}, not {players}");
        return Err(Refusal::new(ErrorCode::BadMessage, message).with_most(LARGEST_TEAM).into());
    }
    let (category, period) = (score::category(players.into()), when.period(&app)?);
    let own = match players {
        1 => caller.map(|Caller(player)| player.id.0),
        _ => paging.best_team(&app, &category, period, caller).await?,
    };
    let date = period.date().map(|date| date.to_string());
    let body = |Page { entries, next, total, own }| RunLeaderboard {
        date,
        players,
        entries,
        next,
        total,
        own,
    };
    paging.reply(&app, &category.board(period), Some(&category), own, body).await
}

impl From<Standing> for RunEntry {
    fn from(standing: Standing) -> Self {
        let (stages, time_ms) = score::figures(standing.position.score);
        let TimeEntry { rank, name, players, suspect, game, ended_at_ms, .. } = standing.into();
        Self { rank, name, players, stages, time_ms, suspect, game, ended_at_ms }
    }
}

impl Row for RunEntry {
    const HEADINGS: &[&str] = &["rank", "name", "stages", "time_ms", "suspect", "ended_at", "game"];

    fn cells(&self) -> Vec<String> {
        vec![
            self.rank.to_string(),
            defused(&self.name),
            self.stages.to_string(),
            self.time_ms.map(|ms| ms.to_string()).unwrap_or_default(),
            self.suspect.to_string(),
            timestamp(self.ended_at_ms).to_string(),
            self.game.to_string(),
        ]
    }
}
