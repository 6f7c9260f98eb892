//! What is going on just now, and closing a room.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{ErrorCode, Grounds, LiveFigures, OpenRoomPage, RoomKind, ServerRole};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::admin::Actor;
use super::extract::{BodyOrDefault, Path, Query};
use super::paging::{cut_page, page_size};
use super::problem::{ApiError, ApiResult};
use crate::base::data::RoomKey;
use crate::base::limits;
use crate::base::rate_limits::{ClientAddress, Queue};
use crate::runtime::census::{self, Census, RoomSearch};
use crate::store::SignIn;

/// Live figures
#[utoipa::path(get, path = "/admin/figures", tag = "admin", operation_id = "get_figures",
    security(("token" = [])),
    responses((status = OK, description = "For the whole server", body = LiveFigures)))]
pub async fn figures(
    State(app): State<App>,
    SignIn { role, .. }: SignIn,
    client: ClientAddress,
) -> ApiResult<Json<LiveFigures>> {
    let hub = &app.hub;
    let Census { count, nodes, silent_nodes } = census::take(hub, &RoomSearch::default()).await?;
    let _turn = client.wait_in(Queue::Reads).await;
    let (accounts, new_accounts) =
        hub.store.count_players(hub.clock.now() - limits::DAY_MS).await?;
    let open_reports = hub.store.open_reports(role == ServerRole::Admin).await?;
    let now = count.activity;
    Ok(Json(LiveFigures { now, nodes, silent_nodes, accounts, new_accounts, open_reports }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RoomsQuery {
    /// Part of the room's name or its host's, in any letter case.
    search: Option<String>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    cursor: Option<i64>,
}

/// List the rooms that have someone in them
///
/// Private rooms are listed with no link, and attempts at a daily are left out.
#[utoipa::path(get, path = "/admin/rooms", tag = "admin", operation_id = "list_open_rooms",
    security(("token" = [])), params(RoomsQuery),
    responses((status = OK, description = "A page of rooms", body = OpenRoomPage)))]
pub async fn list(
    State(app): State<App>,
    Query(query): Query<RoomsQuery>,
) -> ApiResult<Json<OpenRoomPage>> {
    let limit = page_size(query.limit)?;
    let search = RoomSearch {
        text: query.search.unwrap_or_default().trim().to_owned(),
        before: query.cursor.unwrap_or(i64::MAX),
        limit: limit + 1,
        unlisted: Some(RoomKind::Daily),
    };
    let Census { count, silent_nodes, .. } = census::take(&app.hub, &search).await?;
    let mut rooms = count.rooms;
    let next = cut_page(&mut rooms, limit, |room| room.key.to_string());
    Ok(Json(OpenRoomPage { rooms, next, silent_nodes }))
}

/// Close a room
///
/// Its game is aborted, everyone is sent out, and its links and code stop working for good. Its
/// finished games stay.
#[utoipa::path(post, path = "/admin/rooms/{id}/close", tag = "admin", operation_id = "close_room",
    security(("token" = [])), params(("id" = i64, Path, description = "The room's `key`")),
    request_body = Option<Grounds>,
    responses((status = NO_CONTENT, description = "It is closed")))]
pub async fn close(
    State(app): State<App>,
    actor: Actor,
    Path(key): Path<i64>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<StatusCode> {
    if !app.hub.store.close_room(RoomKey(key), &actor.because(reason)?).await? {
        return Err(ApiError::new(ErrorCode::NotFound, "no room that can be closed has this key"));
    }
    app.hub.catch_up().await;
    Ok(StatusCode::NO_CONTENT)
}
