//! Guest identities.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{NameChoice, NewPlayer, Player};

use super::App;
use super::extract::{Body, Caller};
use super::problem::ApiResult;
use super::visitors::{Budget, Visitor};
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
    app.hub.announce_rename(&player).await;
    Ok(Json(player))
}
