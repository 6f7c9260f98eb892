//! A player's devices, and signing them out.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{DeviceId, Devices, ErrorCode};

use super::App;
use super::extract::{Caller, Path};
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::services::accounts;
use crate::store::SignIn;

/// Your devices
#[utoipa::path(get, path = "/players/me/tokens", tag = "players", operation_id = "list_devices",
    security(("token" = [])),
    responses((status = OK, description = "One for each token that works", body = Devices)))]
pub async fn list(State(app): State<App>, caller: SignIn) -> ApiResult<Json<Devices>> {
    Ok(Json(Devices { devices: app.hub.store.devices(&caller, app.hub.clock.now()).await? }))
}

/// Sign out every other device
///
/// Their tokens stop working, and their sockets close. A recovery code goes on working.
#[utoipa::path(delete, path = "/players/me/tokens", tag = "players", operation_id = "sign_out_others",
    security(("token" = [])),
    responses((status = NO_CONTENT, description = "Only the caller's token works")))]
pub async fn sign_out_others(
    State(app): State<App>,
    client: ClientAddress,
    caller: SignIn,
) -> ApiResult<StatusCode> {
    client.spend(Budget::SignIns)?;
    accounts::sign_out_others(&app.hub, &caller).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Sign out one device
///
/// It may be the caller's own. A player with no other device then needs a recovery code or a
/// sign-in to come back.
#[utoipa::path(delete, path = "/players/me/tokens/{id}", tag = "players", operation_id = "sign_out_device",
    security(("token" = [])), params(("id" = String, Path, description = "The device's `id`")),
    responses((status = NO_CONTENT, description = "Its token no longer works")))]
pub async fn sign_out(
    State(app): State<App>,
    client: ClientAddress,
    Caller(player): Caller,
    Path(device): Path<DeviceId>,
) -> ApiResult<StatusCode> {
    client.spend(Budget::SignIns)?;
    if !accounts::sign_out(&app.hub, player.id, &device).await? {
        return Err(ApiError::new(ErrorCode::NotFound, "none of your devices has this id"));
    }
    Ok(StatusCode::NO_CONTENT)
}
