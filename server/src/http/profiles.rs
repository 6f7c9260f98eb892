//! What anyone may know of a player, and the copy of their data that they can download.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use minefield_protocol::{
    ErrorCode, GamePage, GameResult, Level, Mode, PlayerData, PlayerId, Profile,
};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::App;
use super::extract::{Caller, Path, Query};
use super::paging::{page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use super::visitors::{Budget, Visitor};
use crate::limits;
use crate::store::{GameFilter, GameMark};

fn no_such_player() -> ApiError {
    ApiError::new(ErrorCode::NotFound, "no player has this id")
}

/// A player's profile
#[utoipa::path(get, path = "/players/{id}", tag = "players", operation_id = "get_profile",
    params(("id" = Uuid, Path, description = "The player")),
    responses((status = OK, description = "Their bests, rating and streak", body = Profile)))]
pub async fn profile(State(app): State<App>, Path(id): Path<PlayerId>) -> ApiResult<Json<Profile>> {
    let today = app.hub.store.today(app.hub.clock.now()).await?.date;
    app.hub.store.profile(id, today).await?.map(Json).ok_or_else(no_such_player)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct GamesQuery {
    mode: Option<Mode>,
    level: Option<Level>,
    result: Option<GameResult>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// A player's games
///
/// With their own token, all of them. Otherwise only those that were played in public rooms or
/// stand on a leaderboard.
#[utoipa::path(get, path = "/players/{id}/games", tag = "players", operation_id = "list_games",
    params(("id" = Uuid, Path, description = "The player"), GamesQuery),
    security((), ("token" = [])),
    responses((status = OK, description = "A page of games", body = GamePage)))]
pub async fn games(
    State(app): State<App>,
    caller: Option<Caller>,
    Path(id): Path<PlayerId>,
    Query(GamesQuery { mode, level, result, limit, cursor }): Query<GamesQuery>,
) -> ApiResult<Json<GamePage>> {
    let limit = page_size(limit)?;
    let mark = |([ended_at], game): ([i64; 1], Uuid)| GameMark { ended_at, game };
    let after = read_cursor(cursor.as_deref())?.map_or(GameMark::NEWEST, mark);
    app.hub.store.player(id).await?.ok_or_else(no_such_player)?;

    let with_private = caller.is_some_and(|Caller(player)| player.id == id);
    let filter = GameFilter { with_private, mode, level, result };
    let mut games = app.hub.store.games_of(id, filter, after, limit + 1).await?;
    let has_more = games.len() > limit as usize;
    games.truncate(limit as usize);
    let last = games.last().filter(|_| has_more);
    let next = last.map(|last| write_cursor([last.ended_at_ms], last.game.0));
    Ok(Json(GamePage { games, next }))
}

/// Download your data
#[utoipa::path(get, path = "/players/me/data", tag = "players", operation_id = "get_my_data",
    security(("token" = [])),
    responses((status = OK, description = "What is kept about the caller", body = PlayerData)))]
pub async fn data(
    State(app): State<App>,
    Caller(player): Caller,
    visitor: Visitor,
) -> ApiResult<impl IntoResponse> {
    visitor.spend(Budget::Analysis)?;
    let store = &app.hub.store;
    let all = GameFilter { with_private: true, ..GameFilter::default() };
    let data = PlayerData {
        profile: profile(State(app.clone()), Path(player.id)).await?.0,
        games: store.games_of(player.id, all, GameMark::NEWEST, limits::DOWNLOADED_ROWS).await?,
        chat: store.sent_messages(player.id).await?,
    };
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=\"minefield.json\"")], Json(data)))
}
