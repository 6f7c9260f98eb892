//! The short codes that lead to rooms.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use minefield_protocol::{CurrentCode, ErrorCode, PlayerId, RoomCode, RoomId, RoomLink};

use super::App;
use super::analysis::{Analysis, failed};
use super::extract::{Caller, Path, find_room};
use super::problem::{ApiError, ApiResult};
use crate::base::codes::{self, Source};
use crate::base::data::RoomKey;
use crate::base::rate_limits::{ClientAddress, Queue};
use crate::store::TooManyWrongCodes;

/// Get a short code for a room
///
/// Host only. It works for two hours from now. While one is live, this gives that same code.
#[utoipa::path(post, path = "/rooms/{id}/code", tag = "rooms", operation_id = "create_room_code",
    params(("id" = String, Path, description = "The room's `id`")), security(("token" = [])),
    responses((status = OK, description = "The code", body = RoomCode)))]
pub async fn create(
    State(app): State<App>,
    client: ClientAddress,
    Caller(caller): Caller,
    analysis: Analysis,
    Path(link): Path<RoomId>,
) -> ApiResult<Json<RoomCode>> {
    let room = room_of_play_link(&app, &client, &link).await?;
    check_host(&app, &analysis, room, caller.id).await?;
    Ok(Json(RoomCode { code: app.hub.store.renew_room_code(room, app.hub.clock.now()).await? }))
}

/// A room's short code
///
/// For anyone who knows the room's `id`. Its `watch_id` won't do.
#[utoipa::path(get, path = "/rooms/{id}/code", tag = "rooms", operation_id = "get_room_code",
    params(("id" = String, Path, description = "The room's `id`")),
    responses((status = OK, description = "The code, or nulls if it has none", body = CurrentCode)))]
pub async fn current(
    State(app): State<App>,
    client: ClientAddress,
    Path(link): Path<RoomId>,
) -> ApiResult<Json<CurrentCode>> {
    let room = room_of_play_link(&app, &client, &link).await?;
    let (code, expires_at_ms) = app.hub.store.room_code(room, app.hub.clock.now()).await?.unzip();
    Ok(Json(CurrentCode { code, expires_at_ms }))
}

/// Withdraw a room's short code
///
/// Host only. The room's links go on working.
#[utoipa::path(delete, path = "/rooms/{id}/code", tag = "rooms", operation_id = "delete_room_code",
    params(("id" = String, Path, description = "The room's `id`")), security(("token" = [])),
    responses((status = NO_CONTENT, description = "The room has no code now")))]
pub async fn withdraw(
    State(app): State<App>,
    client: ClientAddress,
    Caller(caller): Caller,
    analysis: Analysis,
    Path(link): Path<RoomId>,
) -> ApiResult<StatusCode> {
    let room = room_of_play_link(&app, &client, &link).await?;
    check_host(&app, &analysis, room, caller.id).await?;
    app.hub.store.withdraw_room_code(room).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Find the room of a short code
///
/// Wrong codes are limited for each address, and for the whole server.
#[utoipa::path(get, path = "/codes/{code}", tag = "rooms", operation_id = "find_room_by_code",
    params(("code" = String, Path, description = "In any case, and with any spaces or hyphens")),
    responses((status = OK, description = "The room to join", body = RoomLink)))]
pub async fn resolve(
    State(app): State<App>,
    client: ClientAddress,
    headers: HeaderMap,
    Path(typed): Path<String>,
) -> ApiResult<Response> {
    // Another site's page can't read the reply, but could use up its visitors' wrong codes.
    if headers.get("sec-fetch-site").is_some_and(|site| site == "cross-site") {
        return Err(ApiError::new(ErrorCode::NotAllowed, "another site's page can't try codes"));
    }
    let code = codes::parse(&typed);
    let _turn = client.wait_in(Queue::Reads).await;
    let (source, now) = (client.address().map(Source::of), app.hub.clock.now());
    match app.hub.store.try_room_code(code.as_deref(), source, now).await? {
        Ok(Some(room)) => Ok(Json(RoomLink { room }).into_response()),
        Ok(None) if code.is_none() => {
            let alphabet = String::from_utf8_lossy(codes::ALPHABET);
            let message = format!("a room's code is {} characters from {alphabet}", codes::LENGTH);
            Err(ApiError::new(ErrorCode::NotFound, message))
        }
        Ok(None) => Err(ApiError::new(
            ErrorCode::NotFound,
            "no room has this code: it is mistyped, has expired or was withdrawn",
        )),
        Err(TooManyWrongCodes { refusal, retry_at }) => {
            let seconds = (retry_at - now).unsigned_abs().div_ceil(1_000);
            Ok(([(header::RETRY_AFTER, seconds)], ApiError(refusal)).into_response())
        }
    }
}

/// A code gives a seat, so a watch link must never lead to one.
async fn room_of_play_link(app: &App, client: &ClientAddress, link: &RoomId) -> ApiResult<RoomKey> {
    let address = find_room(app, client, link).await?;
    if address.id != *link {
        let message = "this is the room's watch_id: its code needs its id";
        return Err(ApiError::new(ErrorCode::NotAllowed, message));
    }
    Ok(address.key)
}

/// Reads the log and not the live room, which may be on another node or out of memory.
async fn check_host(
    app: &App,
    analysis: &Analysis,
    room: RoomKey,
    caller: PlayerId,
) -> ApiResult<()> {
    let store = app.hub.store.clone();
    let job = async move {
        let setup = store.current_log(room).await?.fold().map_err(|_| failed())?.setup;
        match setup.seat_of(caller).is_some_and(|seat| setup.host == Some(seat)) {
            true => Ok(()),
            false => Err(ApiError::new(ErrorCode::NotHost, "only the host can do that")),
        }
    };
    analysis.run(job).await
}
