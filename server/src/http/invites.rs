//! Invites. A code travels only in a body, so no proxy's log holds one.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{
    ErrorCode, Grounds, Invite, InviteCode, InviteId, InviteOffer, InvitePage, InviteRequest,
    NewInvite, Player, PlayerWithRole, Refusal, ServerRole,
};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::App;
use super::admin::Actor;
use super::extract::{Body, BodyOrDefault, Caller, Path, Query};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use crate::base::access::dead_invite;
use crate::base::limits;
use crate::base::rate_limits::{Budget, ClientAddress, Queue};
use crate::services::accounts;

/// Make an invite
#[utoipa::path(post, path = "/invites", tag = "admin", operation_id = "create_invite",
    security(("token" = [])), request_body = InviteRequest,
    responses((status = CREATED, description = "The invite and its code", body = NewInvite)))]
pub async fn create(
    State(app): State<App>,
    actor: Actor,
    Body(request): Body<InviteRequest>,
) -> ApiResult<(StatusCode, Json<NewInvite>)> {
    let uses = up_to("uses", request.uses.unwrap_or(1), limits::INVITE_USES)?;
    let hours = request.expires_in_hours.unwrap_or(limits::USUAL_INVITE_HOURS);
    let hours = up_to("expires_in_hours", hours, limits::INVITE_HOURS)?;
    let act = actor.because(request.note)?;
    let invite = app.hub.store.create_invite(ServerRole::Member, uses, hours, &act).await?;
    Ok((StatusCode::CREATED, Json(invite)))
}

fn up_to(field: &str, value: u32, most: u32) -> Result<u32, Refusal> {
    if (1..=most).contains(&value) {
        return Ok(value);
    }
    let message = format!("{field} runs from 1 to {most}, not {value}");
    Err(Refusal::new(ErrorCode::BadMessage, message).with_most(most as usize))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct InvitesQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// List invites
#[utoipa::path(get, path = "/invites", tag = "admin", operation_id = "list_invites",
    security(("token" = [])), params(InvitesQuery),
    responses((status = OK, description = "A page of invites, without codes", body = InvitePage)))]
pub async fn list(
    State(app): State<App>,
    Query(query): Query<InvitesQuery>,
) -> ApiResult<Json<InvitePage>> {
    let limit = page_size(query.limit)?;
    let ([time], id) = read_cursor(query.cursor.as_deref())?.unwrap_or(([i64::MAX], Uuid::nil()));
    let mut invites = app.hub.store.invites((time, id), limit + 1, app.hub.clock.now()).await?;
    let next = cut_page(&mut invites, limit, |it| write_cursor([it.created_at_ms], it.id.0));
    Ok(Json(InvitePage { invites, next }))
}

/// Withdraw an invite
///
/// Those who have come by it stay.
#[utoipa::path(post, path = "/invites/{id}/withdraw", tag = "admin", operation_id = "withdraw_invite",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The invite's `id`")),
    request_body = Option<Grounds>,
    responses((status = OK, description = "The invite", body = Invite)))]
pub async fn withdraw(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<InviteId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<Json<Invite>> {
    let invite = app.hub.store.withdraw_invite(id, &actor.because(reason)?).await?;
    invite.map(Json).ok_or_else(|| ApiError::new(ErrorCode::NotFound, "no invite has this id"))
}

/// Check an invite without using it
///
/// One that isn't live is refused as 403 `invite_required`.
#[utoipa::path(post, path = "/invites/check", tag = "players", operation_id = "check_invite",
    request_body = InviteCode,
    responses((status = OK, description = "What it would give", body = InviteOffer)))]
pub async fn check(
    State(app): State<App>,
    client: ClientAddress,
    Body(InviteCode { invite }): Body<InviteCode>,
) -> ApiResult<Json<InviteOffer>> {
    let _turn = client.wait_in(Queue::Reads).await;
    let role = app.hub.store.invite_role(&invite, app.hub.clock.now()).await?;
    Ok(Json(InviteOffer { role: role.ok_or_else(dead_invite)? }))
}

/// Use an invite as the player that you are
///
/// It raises your role to the invite's. If yours is as high already, the invite keeps its use.
#[utoipa::path(post, path = "/players/me/invite", tag = "players", operation_id = "accept_invite",
    security(("token" = [])), request_body = InviteCode,
    responses((status = OK, description = "The caller", body = PlayerWithRole)))]
pub async fn accept(
    State(app): State<App>,
    client: ClientAddress,
    Caller(Player { id, name }): Caller,
    Body(InviteCode { invite }): Body<InviteCode>,
) -> ApiResult<Json<PlayerWithRole>> {
    client.spend(Budget::Recovery)?;
    let role = app.hub.store.accept_invite(id, &invite, app.hub.clock.now()).await?;
    let signed_in_as = accounts::signed_in_as(&app.hub, app.config.oidc.as_ref(), id).await?;
    Ok(Json(PlayerWithRole { id, name, role: role.ok_or_else(dead_invite)?, signed_in_as }))
}
