//! The path of a solo player's pointer, which their client sends once the game is over.

use axum::extract::State;
use axum::http::StatusCode;
use minefield_game::replay::SoloGame;
use minefield_protocol::{ErrorCode, GameId, PointerUpload};

use super::App;
use super::analysis::Analysis;
use super::extract::{Body, Caller, Path};
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::services::replay_access;
use crate::store::pointer_paths;

/// Add the pointer's path to your solo game
///
/// It is drawn in the replay and written into exported files, and decides nothing. A game takes one,
/// from the one who played it alone to its end. Points after that end are left out.
#[utoipa::path(put, path = "/games/{id}/pointer", tag = "games", operation_id = "add_pointer_path",
    security(("token" = [])), params(("id" = GameId, Path)), request_body = PointerUpload,
    responses((status = NO_CONTENT, description = "It is kept")))]
pub async fn add(
    State(app): State<App>,
    client: ClientAddress,
    Caller(player): Caller,
    analysis: Analysis,
    Path(id): Path<GameId>,
    Body(PointerUpload { points }): Body<PointerUpload>,
) -> ApiResult<StatusCode> {
    let store = app.hub.store.clone();
    // The reply tells nothing of the layout, so even a daily that is still a secret takes a path.
    let job = async move {
        let (_, segment, _) = store.finished_game(id).await?.ok_or_else(replay_access::no_game)?;
        let Some(game) = SoloGame::of(&segment).filter(|game| game.player == player.id) else {
            let message = "only the one who played a game of Minesweeper alone, to its end, can \
                           add a path to it";
            return Err(ApiError::new(ErrorCode::NotAllowed, message));
        };
        Ok(pointer_paths::pack(&game.pointer_path(&points)?))
    };
    let packed = analysis.run(job).await?;
    app.address_limits.spend(client.address(), Budget::Storage, packed.len() as u32)?;
    match app.hub.store.save_pointer_path(id, player.id, &packed).await? {
        true => Ok(StatusCode::NO_CONTENT),
        false => Err(ApiError::new(ErrorCode::NotAllowed, "this game has its path already")),
    }
}
