//! The records that a game has set.

use axum::Json;
use axum::extract::State;
use minefield_protocol::{Achievements, GameId};

use super::App;
use super::extract::{Caller, Path};
use super::problem::ApiResult;
use crate::services;

/// What a game added to your records
///
/// The personal bests that it set and still holds, each with the one before and its rank, and the
/// streak that it made longer. It is ready once `over` has arrived, and empty for a game that
/// isn't yours or isn't over.
#[utoipa::path(get, path = "/players/me/achievements/{game}", tag = "players",
    operation_id = "get_achievements", security(("token" = [])), params(("game" = GameId, Path)),
    responses((status = OK, description = "Its bests and streak", body = Achievements)))]
pub async fn of_game(
    State(app): State<App>,
    Caller(player): Caller,
    Path(game): Path<GameId>,
) -> ApiResult<Json<Achievements>> {
    Ok(Json(services::achievements::of_game(&app.hub.store, game, player.id).await?))
}
