//! Guest identities.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{ErrorCode, NameChoice, NewPlayer, Player, RecoveryCode};

use super::App;
use super::extract::{Body, Caller};
use super::problem::{ApiError, ApiResult};
use super::visitors::{Budget, Visitor};
use crate::room::live::News;
use crate::{entropy, limits, text};

/// Make a guest player
#[utoipa::path(post, path = "/players", tag = "players", operation_id = "create_player",
    request_body = NameChoice,
    responses((status = CREATED, description = "The player and their token", body = NewPlayer)))]
pub async fn create(
    State(app): State<App>,
    visitor: Visitor,
    Body(choice): Body<NameChoice>,
) -> ApiResult<(StatusCode, Json<NewPlayer>)> {
    let player =
        Player { id: entropy::player_id(), name: text::clean(&choice.name, &limits::NAME)? };
    visitor.spend(Budget::Players)?;
    let token = entropy::token();
    app.hub.store.create_player(&player, &entropy::hash(&token), app.hub.clock.now()).await?;
    Ok((StatusCode::CREATED, Json(NewPlayer { id: player.id, name: player.name, token })))
}

/// Whose token this is
#[utoipa::path(get, path = "/players/me", tag = "players", operation_id = "get_me",
    security(("token" = [])),
    responses((status = OK, description = "The caller", body = Player)))]
pub async fn me(Caller(player): Caller) -> Json<Player> {
    Json(player)
}

/// Rename yourself
#[utoipa::path(patch, path = "/players/me", tag = "players", operation_id = "rename_me",
    security(("token" = [])), request_body = NameChoice,
    responses((status = OK, description = "The caller, renamed", body = Player)))]
pub async fn rename(
    State(app): State<App>,
    Caller(player): Caller,
    Body(choice): Body<NameChoice>,
) -> ApiResult<Json<Player>> {
    let player = Player { id: player.id, name: text::clean(&choice.name, &limits::NAME)? };
    app.hub.store.rename_player(&player).await?;
    app.hub.announce(News::Renamed(player.clone())).await;
    Ok(Json(player))
}

/// Delete yourself
///
/// Your name, messages, results and tokens go. Games that you played stay whole, with no name.
#[utoipa::path(delete, path = "/players/me", tag = "players", operation_id = "delete_me",
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "The caller is gone")))]
pub async fn delete(State(app): State<App>, Caller(player): Caller) -> ApiResult<StatusCode> {
    app.hub.store.delete_player(player.id).await?;
    app.hub.announce(News::Deleted(player.id)).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Get a new recovery code
///
/// It is shown only now, and any earlier code stops working.
#[utoipa::path(post, path = "/players/me/recovery-code", tag = "players", operation_id = "renew_recovery_code",
    security(("token" = [])),
    responses((status = OK, description = "The code", body = RecoveryCode)))]
pub async fn renew_code(
    State(app): State<App>,
    Caller(player): Caller,
) -> ApiResult<Json<RecoveryCode>> {
    let code = entropy::recovery_code();
    app.hub.store.set_recovery_code(player.id, &entropy::recovery_hash(&code)).await?;
    Ok(Json(RecoveryCode { code }))
}

/// Trade a recovery code for a token
///
/// The code and the player's other tokens go on working.
#[utoipa::path(post, path = "/tokens", tag = "players", operation_id = "create_token",
    request_body = RecoveryCode,
    responses((status = CREATED, description = "The player and a new token", body = NewPlayer)))]
pub async fn recover(
    State(app): State<App>,
    visitor: Visitor,
    Body(RecoveryCode { code }): Body<RecoveryCode>,
) -> ApiResult<(StatusCode, Json<NewPlayer>)> {
    visitor.spend(Budget::Recovery)?;
    let token = entropy::token();
    let (code_hash, token_hash) = (entropy::recovery_hash(&code), entropy::hash(&token));
    match app.hub.store.recover(&code_hash, &token_hash, app.hub.clock.now()).await? {
        Some(Player { id, name }) => Ok((StatusCode::CREATED, Json(NewPlayer { id, name, token }))),
        None => Err(ApiError::new(
            ErrorCode::BadRecoveryCode,
            "no player has this recovery code: it is mistyped, or has been renewed",
        )),
    }
}
