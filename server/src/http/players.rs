//! Guest identities.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{NameChoice, NewPlayer, Player};

use super::App;
use super::extract::{Body, Caller};
use super::problem::ApiResult;
use crate::{entropy, limits, text};

pub async fn create(
    State(app): State<App>,
    Body(choice): Body<NameChoice>,
) -> ApiResult<(StatusCode, Json<NewPlayer>)> {
    let player =
        Player { id: entropy::player_id(), name: text::clean(&choice.name, &limits::NAME)? };
    let token = entropy::token();
    app.hub.store.create_player(&player, &entropy::hash(&token), app.hub.clock.now()).await?;
    Ok((StatusCode::CREATED, Json(NewPlayer { id: player.id, name: player.name, token })))
}

pub async fn me(Caller(player): Caller) -> Json<Player> {
    Json(player)
}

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
