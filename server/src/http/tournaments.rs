//! A tournament's results, as JSON or CSV.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use minefield_protocol::{ErrorCode, Tournament, TournamentId, TournamentStanding};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::{Caller, Path, Query};
use super::problem::{ApiError, ApiResult};
use super::spreadsheet::{self, Format, defused};
use crate::base::text;
use crate::services;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    #[param(inline)]
    format: Option<Format>,
}

/// Get a tournament
///
/// Its rounds and its table, as they stand. Once a round has been played, they outlive the room.
/// One that is for a club's members only refuses others as 403 `members_only`.
#[utoipa::path(get, path = "/tournaments/{id}", tag = "rooms", operation_id = "get_tournament",
    params(("id" = TournamentId, Path), FormatQuery), security((), ("token" = [])),
    responses((status = OK, description = "The tournament",
        content((Tournament = "application/json"), (String = "text/csv")))))]
pub async fn results(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<TournamentId>,
    Query(query): Query<FormatQuery>,
) -> ApiResult<Response> {
    let store = &app.hub.store;
    services::clubs::check_tournament(store, id, caller.map(|Caller(player)| player.id)).await??;
    let tournament = (services::tournaments::named(store, id).await?)
        .ok_or_else(|| ApiError::new(ErrorCode::NotFound, "no tournament has this id"))?;
    Ok(match query.format.unwrap_or_default() {
        Format::Json => Json(tournament).into_response(),
        Format::Csv => {
            let fixed =
                ["place", "name", "points", "points_before_cut", "time_ms", "cut_after", "team"];
            let rounds = (1..=tournament.rounds_played).map(|number| format!("round_{number}"));
            let headings = fixed.map(str::to_owned).into_iter().chain(rounds).collect();
            spreadsheet::file("tournament.csv", headings, tournament.standings.iter().map(cells))
        }
    })
}

fn cells(standing: &TournamentStanding) -> Vec<String> {
    fn or_blank(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let fixed = [
        standing.place.to_string(),
        defused(&text::labelled(standing.player, &standing.name)),
        standing.points.to_string(),
        standing.points_before_cut.to_string(),
        standing.time_ms.to_string(),
        or_blank(standing.cut_after),
        or_blank(standing.team),
    ];
    let rounds = standing.rounds.iter().map(|round| or_blank(round.map(|score| score.points)));
    fixed.into_iter().chain(rounds).collect()
}
