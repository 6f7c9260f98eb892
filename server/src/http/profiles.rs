//! What anyone may know of a player, and the copy of their data that they can download.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use minefield_protocol::{ErrorCode, Habits, PlayerData, PlayerId, Profile};

use super::App;
use super::analysis::Analysis;
use super::extract::Path;
use super::problem::{ApiError, ApiResult};
use crate::base::limits;
use crate::services;
use crate::store::{GameFilter, GameMark, SignIn};

pub fn no_such_player() -> ApiError {
    ApiError::new(ErrorCode::NotFound, "no player has this id")
}

/// A player's profile
#[utoipa::path(get, path = "/players/{id}", tag = "players", operation_id = "get_profile",
    params(("id" = Uuid, Path, description = "The player")),
    responses((status = OK, description = "Their bests, rating and streak", body = Profile)))]
pub async fn profile(State(app): State<App>, Path(id): Path<PlayerId>) -> ApiResult<Json<Profile>> {
    let today = services::dailies::today(&app.hub.store, app.hub.clock.now()).await?.date;
    services::profiles::profile(&app.hub.store, id, today)
        .await?
        .map(Json)
        .ok_or_else(no_such_player)
}

/// What a player plays, and when
#[utoipa::path(get, path = "/players/{id}/habits", tag = "players", operation_id = "get_habits",
    params(("id" = Uuid, Path, description = "The player")),
    responses((status = OK, description = "Their modes, kinds of solo game and days", body = Habits)))]
pub async fn habits(
    State(app): State<App>,
    Path(id): Path<PlayerId>,
    analysis: Analysis,
) -> ApiResult<Json<Habits>> {
    let job = async move {
        let store = &app.hub.store;
        store.player(id).await?.ok_or_else(no_such_player)?;
        Ok(Json(services::profiles::habits(store, id, app.hub.clock.now()).await?))
    };
    analysis.run(job).await
}

/// Download your data
#[utoipa::path(get, path = "/players/me/data", tag = "players", operation_id = "get_my_data",
    security(("token" = [])),
    responses((status = OK, description = "What is kept about the caller", body = PlayerData)))]
pub async fn data(
    State(app): State<App>,
    caller: SignIn,
    analysis: Analysis,
) -> ApiResult<impl IntoResponse> {
    let job = async move {
        let (store, SignIn { player, role, .. }) = (&app.hub.store, caller.clone());
        let all = GameFilter { with_private: true, ..GameFilter::default() };
        let account = store.account(player.id).await?.ok_or_else(no_such_player)?;
        let data = PlayerData {
            profile: profile(State(app.clone()), Path(player.id)).await?.0,
            games: store
                .games_of(player.id, all, GameMark::NEWEST, limits::DOWNLOADED_ROWS)
                .await?,
            solo_games: store.counted_games(player.id).await?,
            replays: store.imports_of(player.id, GameMark::NEWEST, limits::IMPORTED_GAMES).await?,
            chat: store.sent_messages(player.id).await?,
            learning: services::learning::progress(store, player.id).await?,
            names_in_rooms: store.names_in_rooms(player.id).await?,
            rooms: store.all_visited_rooms(player.id).await?,
            clubs: store.clubs_of(player.id).await?,
            role,
            account: store.linked_account(player.id).await?,
            devices: store.devices(&caller, app.hub.clock.now()).await?,
            muted: account.muted,
            name_locked: account.name_locked,
            reports: store.reports_of(player.id).await?,
            audit: store.audit_entries_of(player.id).await?,
        };
        let disposition =
            [(header::CONTENT_DISPOSITION, "attachment; filename=\"minefield.json\"")];
        Ok((disposition, Json(data)).into_response())
    };
    analysis.run(job).await
}
