//! A player's own identity.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{
    Access, ErrorCode, NameChoice, NewPlayer, Player, PlayerId, RecoveryCode, RecoveryStatus,
};

use super::App;
use super::extract::{Body, Caller};
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{Budget, ClientAddress, Queue};
use crate::base::{entropy, limits, text};
use crate::services::accounts;

/// Whose token this is
#[utoipa::path(get, path = "/players/me", tag = "players", operation_id = "get_me",
    security(("token" = [])),
    responses((status = OK, description = "The caller", body = Player)))]
pub async fn me(Caller(player): Caller) -> Json<Player> {
    Json(player)
}

/// Rename yourself
///
/// A name that a moderator has locked is refused as 403 `name_locked`.
#[utoipa::path(patch, path = "/players/me", tag = "players", operation_id = "rename_me",
    security(("token" = [])), request_body = NameChoice,
    responses((status = OK, description = "The caller, renamed", body = Player)))]
pub async fn rename(
    State(app): State<App>,
    Caller(player): Caller,
    client: ClientAddress,
    Body(choice): Body<NameChoice>,
) -> ApiResult<Json<Player>> {
    let player = Player { id: player.id, name: text::clean(&choice.name, &limits::NAME)? };
    client.spend(Budget::Renames)?;
    app.hub.check_words(&player.name)?;
    accounts::rename(&app.hub, &player).await??;
    Ok(Json(player))
}

/// Delete yourself
///
/// Your name, messages, results, tokens and the link to your account go. Games that you played stay whole, with no name.
/// The last admin is refused as 409 `last_admin`.
#[utoipa::path(delete, path = "/players/me", tag = "players", operation_id = "delete_me",
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "The caller is gone")))]
pub async fn delete(State(app): State<App>, Caller(player): Caller) -> ApiResult<StatusCode> {
    accounts::delete(&app.hub, player.id).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Get a new recovery code
///
/// It is shown only now, and any earlier code stops working. Where sign-in is required, a player who
/// has signed in gets 403 `sign_in_required`.
#[utoipa::path(post, path = "/players/me/recovery-code", tag = "players", operation_id = "renew_recovery_code",
    security(("token" = [])),
    responses((status = OK, description = "The code", body = RecoveryCode)))]
pub async fn renew_code(
    State(app): State<App>,
    Caller(player): Caller,
) -> ApiResult<Json<RecoveryCode>> {
    check_may_use_code(&app, player.id).await?;
    let code = entropy::recovery_code();
    app.hub.store.set_recovery_code(player.id, &entropy::recovery_hash(&code)).await?;
    Ok(Json(RecoveryCode { code }))
}

/// Whether you have a recovery code, and a reason to want one
#[utoipa::path(get, path = "/players/me/recovery-code", tag = "players", operation_id = "get_recovery_status",
    security(("token" = [])),
    responses((status = OK, description = "Never the code itself", body = RecoveryStatus)))]
pub async fn recovery_status(
    State(app): State<App>,
    Caller(player): Caller,
    client: ClientAddress,
) -> ApiResult<Json<RecoveryStatus>> {
    let _turn = client.wait_in(Queue::Reads).await;
    Ok(Json(app.hub.store.recovery_status(player.id).await?))
}

/// Trade a recovery code for a token
///
/// The code and the player's other tokens go on working.
#[utoipa::path(post, path = "/tokens", tag = "players", operation_id = "create_token",
    request_body = RecoveryCode,
    responses((status = CREATED, description = "The player and a new token", body = NewPlayer)))]
pub async fn recover(
    State(app): State<App>,
    client: ClientAddress,
    Body(RecoveryCode { code }): Body<RecoveryCode>,
) -> ApiResult<(StatusCode, Json<NewPlayer>)> {
    client.spend(Budget::Recovery)?;
    let owner = app.hub.store.recovery_code_owner(&entropy::recovery_hash(&code)).await?;
    let Player { id, name } = owner.ok_or_else(|| {
        let message = "no player has this recovery code: it is mistyped, or has been renewed";
        ApiError::new(ErrorCode::BadRecoveryCode, message)
    })?;
    check_may_use_code(&app, id).await?;
    let token = entropy::token();
    app.hub.store.add_device(id, &entropy::hash(&token), app.hub.clock.now()).await?;
    Ok((StatusCode::CREATED, Json(NewPlayer { id, name, token })))
}

/// Where sign-in is required, a code would let in someone whose account the provider has closed.
/// Players from before that have no account, and still need theirs.
async fn check_may_use_code(app: &App, player: PlayerId) -> ApiResult<()> {
    let required = app.config.oidc.as_ref().filter(|_| app.config.access == Access::Oidc);
    if accounts::signed_in_as(&app.hub, required, player).await?.is_some() {
        let message = "on this server, a player with an account signs in on each new device";
        return Err(ApiError::new(ErrorCode::SignInRequired, message));
    }
    Ok(())
}
