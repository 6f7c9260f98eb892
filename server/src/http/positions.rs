//! The analysis board.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use minefield_engine::formats::read_position;
use minefield_game::minesweeper::position;
use minefield_protocol::{ErrorCode, PositionAnalysis};
use serde::Deserialize;
use utoipa::IntoParams;

use super::analysis::Analysis;
use super::extract::{Caller, Query, RawBody};
use super::games::FileBytes;
use super::problem::{ApiError, ApiResult};
use super::{App, layouts};
use crate::services::analysis_board;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Question {
    /// The mines on the whole board, in place of any count that the text gives.
    #[param(maximum = 65535)]
    mines: Option<u16>,
    /// With `c`: the cell to prove, in place of the easiest safe one.
    #[param(maximum = 99)]
    r: Option<u8>,
    #[param(maximum = 99)]
    c: Option<u8>,
}

/// Analyse a position
///
/// The body is `{"mines","view"}`, a grid of a view's symbols, or JSMinesweeper's text, whatever its
/// `Content-Type` says. Nothing is stored. It is refused with `analysis_off` if an admin has closed
/// the analysis board, and with `still_competing` to a player in a daily or a rated race.
#[utoipa::path(post, path = "/analysis", tag = "games", operation_id = "analyse_position",
    security((), ("token" = [])), params(Question),
    request_body(content = FileBytes, content_type = "application/octet-stream"),
    responses((status = OK, description = "The odds, or what clashes", body = PositionAnalysis)))]
pub async fn analyse(
    State(app): State<App>,
    analysis: Analysis,
    caller: Option<Caller>,
    Query(Question { mines, r, c }): Query<Question>,
    RawBody(text): RawBody,
) -> ApiResult<Response> {
    let job = async move {
        let caller = caller.map(|Caller(player)| player.id);
        analysis_board::check_open(&app.hub.store, caller).await??;
        let read = match read_position(&text) {
            Ok(read) => read,
            Err(error) => return Ok(layouts::refuse(error)),
        };
        let asked = match (r, c) {
            (None, None) => None,
            (Some(r), Some(c)) => {
                let cell = read.view.size().pos(r.into(), c.into());
                Some(cell.map_err(|error| ApiError::new(ErrorCode::OutOfBounds, error))?)
            }
            _ => return Err(ApiError::new(ErrorCode::BadMessage, "give both r and c, or neither")),
        };
        let mines = mines.map(usize::from).or(read.mines);
        Ok(Json(position::analyse(&read.view, mines, asked)).into_response())
    };
    analysis.run(job).await
}
