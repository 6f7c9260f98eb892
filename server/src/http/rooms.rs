//! Making rooms, and finding one to join.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_game::policies::{Plan, Series, hosted, quick};
use minefield_protocol::{
    LevelChoice, NewRoom, Player, RoomLink, RoomPage, SettingsRequest, TournamentId,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::{Body, Caller, Query};
use super::paging::{cut_page, page_size};
use super::problem::ApiResult;
use crate::base::data::{RoomClub, RoomKey};
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::{entropy, text};

/// Make a room
///
/// The caller is its owner and host.
#[utoipa::path(post, path = "/rooms", tag = "rooms", operation_id = "create_room",
    security(("token" = [])), request_body = SettingsRequest,
    responses((status = CREATED, description = "The room's two links", body = NewRoom)))]
pub async fn create(
    State(app): State<App>,
    client: ClientAddress,
    Caller(creator): Caller,
    Body(settings): Body<SettingsRequest>,
) -> ApiResult<(StatusCode, Json<NewRoom>)> {
    create_in(&app, &client, creator, settings, None).await
}

pub async fn create_in(
    app: &App,
    client: &ClientAddress,
    creator: Player,
    mut settings: SettingsRequest,
    club: Option<RoomClub>,
) -> ApiResult<(StatusCode, Json<NewRoom>)> {
    text::clean_settings(&mut settings)?;
    app.hub.directives.current().blocked_words.check_settings(&settings)?;
    let Plan { rules, series } = Plan::new(&settings, None, entropy::uuid(), app.hub.clock.now())?;
    client.spend(Budget::Rooms)?;
    let weight = series.as_ref().map_or(0, Series::weight);
    app.address_limits.spend(client.address(), Budget::Commands, weight)?;
    let mut setup = hosted::setup(creator.id, rules);
    setup.set_series(series);
    let tournament = Series::of(&setup).map(|series| TournamentId(series.id()));
    let address =
        app.hub.store.create_room(setup, settings.name, club, None, app.hub.clock.now()).await?;
    tracing::info!(room = address.key.0, mode = ?settings.mode, "made a room");
    Ok((
        StatusCode::CREATED,
        Json(NewRoom { id: address.id, watch_id: address.watch_id, tournament }),
    ))
}

/// Find a quick race
#[utoipa::path(post, path = "/quick-races", tag = "rooms", operation_id = "find_quick_race",
    security(("token" = [])), request_body = LevelChoice,
    responses((status = OK, description = "The room that is gathering racers", body = RoomLink)))]
pub async fn quick_race(
    State(app): State<App>,
    client: ClientAddress,
    _: Caller,
    Body(choice): Body<LevelChoice>,
) -> ApiResult<Json<RoomLink>> {
    let setup = quick::setup(choice.level)?;
    client.spend(Budget::Rooms)?;
    let address = app
        .hub
        .store
        .create_room(setup, None, None, Some(choice.level), app.hub.clock.now())
        .await?;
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
    let mut listings = app.hub.store.listings(before, limit + 1, app.hub.clock.now()).await?;
    let next = cut_page(&mut listings, limit, |(key, _)| key.0.to_string());
    Ok(Json(RoomPage { rooms: listings.into_iter().map(|(_, listing)| listing).collect(), next }))
}
