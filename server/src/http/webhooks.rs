//! Webhooks, for a club and for the whole server. No reply holds a URL whole.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use minefield_protocol::{
    ClubId, Delivery, DeliveryList, NewWebhook, Webhook, WebhookChange, WebhookList, WebhookRequest,
};

use super::App;
use super::admin::Actor;
use super::extract::{Body, Caller, Path};
use super::problem::{ApiError, ApiResult};
use crate::base::club_rules::ClubRule;
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::services::clubs;
use crate::store::{Hook, SignIn};

type Created = ApiResult<(StatusCode, Json<NewWebhook>)>;

/// The club in the path, which the caller owns or is a deputy of.
pub struct OwnClub(ClubId);

impl FromRequestParts<App> for OwnClub {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let Caller(player) = Caller::from_request_parts(parts, app).await?;
        let Path(club) = Path::from_request_parts(parts, app).await?;
        clubs::require(&app.hub.store, club, Some(player.id), ClubRule::Deputies).await??;
        Ok(Self(club))
    }
}

/// The webhook in the path, which the caller may manage.
pub struct OwnHook(Hook);

impl FromRequestParts<App> for OwnHook {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let caller = SignIn::from_request_parts(parts, app).await?;
        let Path(id) = Path::from_request_parts(parts, app).await?;
        Ok(Self(app.webhooks.managed(id, &caller).await??))
    }
}

/// Add a webhook for the whole server
#[utoipa::path(post, path = "/admin/webhooks", tag = "admin", operation_id = "add_server_webhook",
    security(("token" = [])), request_body = WebhookRequest,
    responses((status = CREATED, description = "The webhook and its secret", body = NewWebhook)))]
pub async fn add_for_server(
    State(app): State<App>,
    actor: Actor,
    Body(request): Body<WebhookRequest>,
) -> Created {
    Ok((StatusCode::CREATED, Json(app.webhooks.add(None, request, &actor.because(None)?).await??)))
}

/// List the server's webhooks
#[utoipa::path(get, path = "/admin/webhooks", tag = "admin", operation_id = "list_server_webhooks",
    security(("token" = [])),
    responses((status = OK, description = "All of them", body = WebhookList)))]
pub async fn list_for_server(State(app): State<App>) -> ApiResult<Json<WebhookList>> {
    Ok(Json(app.webhooks.list(None).await?))
}

/// Add a webhook to a club
///
/// For its owner and deputies.
#[utoipa::path(post, path = "/clubs/{id}/webhooks", tag = "webhooks", operation_id = "add_club_webhook",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The club")),
    request_body = WebhookRequest,
    responses((status = CREATED, description = "The webhook and its secret", body = NewWebhook)))]
pub async fn add_for_club(
    State(app): State<App>,
    client: ClientAddress,
    OwnClub(club): OwnClub,
    actor: Actor,
    Body(request): Body<WebhookRequest>,
) -> Created {
    client.spend(Budget::Webhooks)?;
    let added = app.webhooks.add(Some(club), request, &actor.because(None)?).await??;
    Ok((StatusCode::CREATED, Json(added)))
}

/// List a club's webhooks
///
/// For its owner and deputies.
#[utoipa::path(get, path = "/clubs/{id}/webhooks", tag = "webhooks", operation_id = "list_club_webhooks",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The club")),
    responses((status = OK, description = "All of them", body = WebhookList)))]
pub async fn list_for_club(
    State(app): State<App>,
    OwnClub(club): OwnClub,
) -> ApiResult<Json<WebhookList>> {
    Ok(Json(app.webhooks.list(Some(club)).await?))
}

/// Change a webhook
///
/// The server's are for admins, and a club's for its owner and deputies.
#[utoipa::path(patch, path = "/webhooks/{id}", tag = "webhooks", operation_id = "change_webhook",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The webhook")),
    request_body = WebhookChange,
    responses((status = OK, description = "The webhook", body = Webhook)))]
pub async fn change(
    State(app): State<App>,
    OwnHook(hook): OwnHook,
    actor: Actor,
    Body(change): Body<WebhookChange>,
) -> ApiResult<Json<Webhook>> {
    Ok(Json(app.webhooks.change(&hook, change, &actor.because(None)?).await??))
}

/// Delete a webhook
#[utoipa::path(delete, path = "/webhooks/{id}", tag = "webhooks", operation_id = "delete_webhook",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The webhook")),
    responses((status = NO_CONTENT, description = "It is gone, with its deliveries")))]
pub async fn delete(
    State(app): State<App>,
    OwnHook(hook): OwnHook,
    actor: Actor,
) -> ApiResult<StatusCode> {
    app.hub.store.delete_webhook(&hook, &actor.because(None)?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Send a webhook a test
///
/// It is tried once, even if the webhook is off. Its outcome shows among the deliveries.
#[utoipa::path(post, path = "/webhooks/{id}/test", tag = "webhooks", operation_id = "test_webhook",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The webhook")),
    responses((status = ACCEPTED, description = "The waiting delivery", body = Delivery)))]
pub async fn test(
    State(app): State<App>,
    client: ClientAddress,
    OwnHook(hook): OwnHook,
) -> ApiResult<(StatusCode, Json<Delivery>)> {
    client.spend(Budget::Webhooks)?;
    Ok((StatusCode::ACCEPTED, Json(app.webhooks.test(&hook).await??)))
}

/// List a webhook's recent deliveries
#[utoipa::path(get, path = "/webhooks/{id}/deliveries", tag = "webhooks", operation_id = "list_deliveries",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The webhook")),
    responses((status = OK, description = "The latest 50", body = DeliveryList)))]
pub async fn deliveries(
    State(app): State<App>,
    OwnHook(hook): OwnHook,
) -> ApiResult<Json<DeliveryList>> {
    Ok(Json(DeliveryList { deliveries: app.hub.store.deliveries(hook.id).await? }))
}
