//! Clubs and their members. An invite travels only in a body, so no proxy's log holds one.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{
    Club, ClubChange, ClubId, ClubInvite, ClubList, ClubOffer, ClubOverview, ClubRequest,
    ClubRoleChange, ClubRoomRequest, ClubTournament, ClubTournamentPage, InviteCode, NewRoom,
    PlayerId,
};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::extract::{Body, Caller, Path, Query};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::ApiResult;
use super::{App, rooms};
use crate::base::club_rules::{ClubRule, MemberChange};
use crate::base::data::RoomClub;
use crate::base::rate_limits::{Budget, ClientAddress, Queue};
use crate::base::{entropy, limits, text};
use crate::services::clubs;

/// The club, if the caller passes `rule` in it.
pub async fn require(
    app: &App,
    id: ClubId,
    caller: Option<&Caller>,
    rule: ClubRule,
) -> ApiResult<Club> {
    let caller = caller.map(|Caller(player)| player.id);
    Ok(clubs::require(&app.hub.store, id, caller, rule).await??)
}

fn clean_name(app: &App, name: &str) -> ApiResult<String> {
    let name = text::clean(name, &limits::CLUB_NAME)?;
    app.hub.check_words(&name)?;
    Ok(name)
}

/// Make a club
///
/// The caller is its owner. A player who is in 20 clubs is refused as 409 `too_many_clubs`.
#[utoipa::path(post, path = "/clubs", tag = "clubs", operation_id = "create_club",
    security(("token" = [])), request_body = ClubRequest,
    responses((status = CREATED, description = "Its id and invite", body = ClubInvite)))]
pub async fn create(
    State(app): State<App>,
    client: ClientAddress,
    Caller(owner): Caller,
    Body(ClubRequest { name, public }): Body<ClubRequest>,
) -> ApiResult<(StatusCode, Json<ClubInvite>)> {
    let name = clean_name(&app, &name)?;
    client.spend(Budget::Rooms)?;
    let club = clubs::create(&app.hub, owner.id, name, public.unwrap_or(false)).await??;
    Ok((StatusCode::CREATED, Json(club)))
}

/// Your clubs
#[utoipa::path(get, path = "/players/me/clubs", tag = "clubs", operation_id = "list_my_clubs",
    security(("token" = [])),
    responses((status = OK, description = "All of them", body = ClubList)))]
pub async fn own(State(app): State<App>, Caller(player): Caller) -> ApiResult<Json<ClubList>> {
    Ok(Json(ClubList { clubs: app.hub.store.clubs_of(player.id).await? }))
}

/// A club's page
///
/// For its members, or anyone if it is public. Others get 403 `members_only`.
#[utoipa::path(get, path = "/clubs/{id}", tag = "clubs", operation_id = "get_club",
    params(("id" = ClubId, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The club as it is today", body = ClubOverview)))]
pub async fn overview(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<ClubId>,
) -> ApiResult<Json<ClubOverview>> {
    let club = require(&app, id, caller.as_ref(), ClubRule::Readers).await?;
    Ok(Json(clubs::overview(&app.hub, club).await?))
}

/// Rename a club, or make it public or private
///
/// For its owner.
#[utoipa::path(patch, path = "/clubs/{id}", tag = "clubs", operation_id = "change_club",
    params(("id" = ClubId, Path)), security(("token" = [])), request_body = ClubChange,
    responses((status = OK, description = "The club", body = Club)))]
pub async fn change(
    State(app): State<App>,
    client: ClientAddress,
    caller: Caller,
    Path(id): Path<ClubId>,
    Body(ClubChange { name, public }): Body<ClubChange>,
) -> ApiResult<Json<Club>> {
    require(&app, id, Some(&caller), ClubRule::Owner).await?;
    let name = name.map(|name| clean_name(&app, &name)).transpose()?;
    client.spend(Budget::Commands)?;
    app.hub.store.change_club(id, &ClubChange { name, public }).await?;
    require(&app, id, Some(&caller), ClubRule::Members).await.map(Json)
}

/// Delete a club
///
/// For its owner. Its league goes with it. Its rooms and tournaments stay, for anyone with a link.
#[utoipa::path(delete, path = "/clubs/{id}", tag = "clubs", operation_id = "delete_club",
    params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "It is deleted")))]
pub async fn delete(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<ClubId>,
) -> ApiResult<StatusCode> {
    require(&app, id, Some(&caller), ClubRule::Owner).await?;
    app.hub.store.delete_club(id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Renew a club's invite
///
/// For its owner and deputies. The invite before it stops working.
#[utoipa::path(post, path = "/clubs/{id}/invite", tag = "clubs", operation_id = "renew_club_invite",
    params(("id" = ClubId, Path)), security(("token" = [])),
    responses((status = OK, description = "The new invite", body = ClubInvite)))]
pub async fn renew_invite(
    State(app): State<App>,
    client: ClientAddress,
    caller: Caller,
    Path(id): Path<ClubId>,
) -> ApiResult<Json<ClubInvite>> {
    require(&app, id, Some(&caller), ClubRule::Deputies).await?;
    client.spend(Budget::Commands)?;
    Ok(Json(clubs::renew_invite(&app.hub.store, id).await?))
}

/// Check a club's invite without joining
///
/// One that isn't the club's present invite is refused as 403 `bad_club_invite`.
#[utoipa::path(post, path = "/clubs/{id}/invite/check", tag = "clubs", operation_id = "check_club_invite",
    params(("id" = ClubId, Path)), request_body = InviteCode,
    responses((status = OK, description = "What it leads to", body = ClubOffer)))]
pub async fn check_invite(
    State(app): State<App>,
    client: ClientAddress,
    Path(id): Path<ClubId>,
    Body(InviteCode { invite }): Body<InviteCode>,
) -> ApiResult<Json<ClubOffer>> {
    let _turn = client.wait_in(Queue::Reads).await;
    Ok(Json(app.hub.store.club_offer(id, &entropy::recovery_hash(&invite)).await??))
}

/// Join a club
///
/// Joining again changes nothing. It may be refused as 403 `bad_club_invite`, or as 409 `club_full`
/// or `too_many_clubs`.
#[utoipa::path(post, path = "/clubs/{id}/members", tag = "clubs", operation_id = "join_club",
    params(("id" = ClubId, Path)), security(("token" = [])), request_body = InviteCode,
    responses((status = OK, description = "The club", body = Club)))]
pub async fn join(
    State(app): State<App>,
    client: ClientAddress,
    caller: Caller,
    Path(id): Path<ClubId>,
    Body(InviteCode { invite }): Body<InviteCode>,
) -> ApiResult<Json<Club>> {
    client.spend(Budget::Joins)?;
    // Checked first without the lock, so that wrong invites hold up no other write.
    let (store, hash) = (&app.hub.store, entropy::recovery_hash(&invite));
    store.club_offer(id, &hash).await??;
    store.join_club(id, caller.0.id, &hash, app.hub.clock.now()).await??;
    require(&app, id, Some(&caller), ClubRule::Members).await.map(Json)
}

/// Set a member's role
///
/// For the club's owner.
#[utoipa::path(put, path = "/clubs/{id}/members/{player}", tag = "clubs", operation_id = "set_club_role",
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)), security(("token" = [])),
    request_body = ClubRoleChange,
    responses((status = NO_CONTENT, description = "They have the role")))]
pub async fn set_role(
    State(app): State<App>,
    client: ClientAddress,
    caller: Caller,
    Path(member): Path<(ClubId, PlayerId)>,
    Body(ClubRoleChange { role }): Body<ClubRoleChange>,
) -> ApiResult<StatusCode> {
    change_member(&app, &client, caller, member, MemberChange::SetRole(role)).await
}

/// Leave a club, or remove a member
///
/// A deputy can remove plain members, and the owner deputies too. The owner can't leave.
#[utoipa::path(delete, path = "/clubs/{id}/members/{player}", tag = "clubs", operation_id = "remove_club_member",
    params(("id" = ClubId, Path), ("player" = PlayerId, Path)), security(("token" = [])),
    responses((status = NO_CONTENT, description = "They are no longer a member")))]
pub async fn remove_member(
    State(app): State<App>,
    client: ClientAddress,
    caller: Caller,
    Path(member): Path<(ClubId, PlayerId)>,
) -> ApiResult<StatusCode> {
    change_member(&app, &client, caller, member, MemberChange::Remove).await
}

async fn change_member(
    app: &App,
    client: &ClientAddress,
    caller: Caller,
    (id, player): (ClubId, PlayerId),
    change: MemberChange,
) -> ApiResult<StatusCode> {
    require(app, id, Some(&caller), ClubRule::Members).await?;
    client.spend(Budget::Commands)?;
    clubs::change_member(&app.hub, id, caller.0.id, player, change).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Make a club's room or tournament
///
/// For its members. The caller is the room's owner and host.
#[utoipa::path(post, path = "/clubs/{id}/rooms", tag = "clubs", operation_id = "create_club_room",
    params(("id" = ClubId, Path)), security(("token" = [])), request_body = ClubRoomRequest,
    responses((status = CREATED, description = "The room's two links", body = NewRoom)))]
pub async fn create_room(
    State(app): State<App>,
    client: ClientAddress,
    caller: Caller,
    Path(id): Path<ClubId>,
    Body(ClubRoomRequest { settings, members_only }): Body<ClubRoomRequest>,
) -> ApiResult<(StatusCode, Json<NewRoom>)> {
    require(&app, id, Some(&caller), ClubRule::Members).await?;
    let club = RoomClub { id, members_only: members_only.unwrap_or(false) };
    rooms::create_in(&app, &client, caller.0, settings, Some(club)).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TournamentsQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// A club's tournaments
///
/// For its members, or anyone if it is public. Outsiders don't get those for members only.
#[utoipa::path(get, path = "/clubs/{id}/tournaments", tag = "clubs", operation_id = "list_club_tournaments",
    params(("id" = ClubId, Path), TournamentsQuery), security((), ("token" = [])),
    responses((status = OK, description = "A page, coming and past", body = ClubTournamentPage)))]
pub async fn tournaments(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<ClubId>,
    Query(query): Query<TournamentsQuery>,
) -> ApiResult<Json<ClubTournamentPage>> {
    let is_member = require(&app, id, caller.as_ref(), ClubRule::Readers).await?.role.is_some();
    let limit = page_size(query.limit)?;
    let ([time], last) = read_cursor(query.cursor.as_deref())?.unwrap_or(([i64::MAX], Uuid::nil()));
    let mut tournaments =
        app.hub.store.club_tournaments(id, is_member, (time, last), limit + 1).await?;
    let cursor = |last: &ClubTournament| write_cursor([last.active_at_ms], last.id.0);
    let next = cut_page(&mut tournaments, limit, cursor);
    Ok(Json(ClubTournamentPage { tournaments, next }))
}
