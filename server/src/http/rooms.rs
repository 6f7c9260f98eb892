//! Making rooms, and finding one to join.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_protocol::{
    Boards, LevelChoice, Mode, NewRoom, RoomKind, RoomLink, RoomPage, SettingsRequest,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::{Body, Caller, Query};
use super::paging::page_size;
use super::problem::ApiResult;
use super::visitors::{Budget, Visitor};
use crate::room::rules::Rules;
use crate::room::table::Table;
use crate::store::RoomKey;

/// Make a room
///
/// The caller is its host.
#[utoipa::path(post, path = "/rooms", tag = "rooms", operation_id = "create_room",
    security(("token" = [])), request_body = SettingsRequest,
    responses((status = CREATED, description = "The room's two links", body = NewRoom)))]
pub async fn create(
    State(app): State<App>,
    visitor: Visitor,
    Caller(creator): Caller,
    Body(settings): Body<SettingsRequest>,
) -> ApiResult<(StatusCode, Json<NewRoom>)> {
    let table = Table::hosted_by(creator.id, Rules::new(&settings)?);
    visitor.spend(Budget::Rooms)?;
    let address = app.hub.store.create_room(table, None, app.hub.clock.now()).await?;
    tracing::info!(room = address.key.0, mode = ?settings.mode, "made a room");
    Ok((StatusCode::CREATED, Json(NewRoom { id: address.id, watch_id: address.watch_id })))
}

/// Find a quick race
#[utoipa::path(post, path = "/quick-races", tag = "rooms", operation_id = "find_quick_race",
    security(("token" = [])), request_body = LevelChoice,
    responses((status = OK, description = "The room that is gathering racers", body = RoomLink)))]
pub async fn quick_race(
    State(app): State<App>,
    visitor: Visitor,
    _: Caller,
    Body(choice): Body<LevelChoice>,
) -> ApiResult<Json<RoomLink>> {
    let rules = Rules::new(&SettingsRequest {
        mode: Mode::Race,
        level: Some(choice.level),
        boards: Some(Boards::Twin),
        public: Some(true),
        ..SettingsRequest::default()
    })?;
    let table = Table::new(RoomKind::Quick, rules);
    visitor.spend(Budget::Rooms)?;
    let address = app.hub.store.create_room(table, Some(choice.level), app.hub.clock.now()).await?;
    Ok(Json(RoomLink { room: address.id }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ListQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    cursor: Option<i64>,
}

/// List public rooms
#[utoipa::path(get, path = "/rooms", tag = "rooms", operation_id = "list_rooms",
    params(ListQuery),
    responses((status = OK, description = "A page of rooms", body = RoomPage)))]
pub async fn list(
    State(app): State<App>,
    Query(query): Query<ListQuery>,
) -> ApiResult<Json<RoomPage>> {
    let limit = page_size(query.limit)?;
    let before = RoomKey(query.cursor.unwrap_or(i64::MAX));
    // One more than a page tells whether there is another.
    let mut listings = app.hub.store.listings(before, limit + 1, app.hub.clock.now()).await?;
    let has_more = listings.len() > limit as usize;
    listings.truncate(limit as usize);
    let next = listings.last().filter(|_| has_more).map(|(key, _)| key.0.to_string());
    Ok(Json(RoomPage { rooms: listings.into_iter().map(|(_, listing)| listing).collect(), next }))
}
