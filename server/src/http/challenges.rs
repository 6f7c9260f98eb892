//! Challenges: a solo game's board, played against its ghost.
//!
//! Each request reads the ghost's game through `replay_access`, as a layout can become a secret again.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use minefield_game::policies::challenge;
use minefield_game::replay::{Ghost, OpenedGame, Replay, choose_seat};
use minefield_protocol::{
    Challenge, ChallengeId, ErrorCode, GameId, GameRecord, PlayerId, RoomLink,
};

use super::App;
use super::analysis::{Analysis, to_json};
use super::extract::{Caller, Path};
use super::games::{JSON, reply};
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::text;
use crate::services::replay_access;

async fn open_game(app: &App, id: GameId, caller: Option<PlayerId>) -> ApiResult<OpenedGame> {
    Ok(replay_access::open_game(&app.hub.store, id, caller, app.hub.clock.now()).await??)
}

async fn open_ghosts_game(
    app: &App,
    id: ChallengeId,
    caller: Option<PlayerId>,
) -> ApiResult<OpenedGame> {
    match app.hub.store.challenged_game(id).await? {
        Some(game) => open_game(app, game, caller).await,
        None => Err(ApiError::new(ErrorCode::NotFound, "no challenge has this id")),
    }
}

/// The ghost, and its player's name.
fn ghost_of(game: &OpenedGame) -> ApiResult<(Ghost, String)> {
    let ghost = Ghost::of(game)?;
    let name = game.names.get(&ghost.player).map(|name| text::labelled(ghost.player, name));
    Ok((ghost, name.unwrap_or_default()))
}

/// Make a challenge of a solo game
///
/// A game has one, so asking again gives the same. Its page is `/challenge/{id}`. It is 403 for a
/// game that was shared or abandoned, and for a daily that hasn't closed.
#[utoipa::path(post, path = "/games/{id}/challenge", tag = "challenges",
    operation_id = "create_challenge", security(("token" = [])), params(("id" = GameId, Path)),
    responses((status = OK, description = "The challenge", body = Challenge)))]
pub async fn create(
    State(app): State<App>,
    Caller(player): Caller,
    analysis: Analysis,
    Path(id): Path<GameId>,
) -> ApiResult<Json<Challenge>> {
    let store = app.hub.store.clone();
    let job = async move { ghost_of(&open_game(&app, id, Some(player.id)).await?) };
    let (ghost, name) = analysis.run(job).await?;
    Ok(Json(ghost.challenge(store.challenge_of(id).await?, name)))
}

/// Get a challenge
///
/// It tells how fast the ghost was, and nothing of where the mines are.
#[utoipa::path(get, path = "/challenges/{id}", tag = "challenges", operation_id = "get_challenge",
    security((), ("token" = [])), params(("id" = ChallengeId, Path)),
    responses((status = OK, description = "The challenge", body = Challenge)))]
pub async fn describe(
    State(app): State<App>,
    caller: Option<Caller>,
    analysis: Analysis,
    Path(id): Path<ChallengeId>,
) -> ApiResult<Json<Challenge>> {
    let caller = caller.map(|Caller(player)| player.id);
    let job = async move { ghost_of(&open_ghosts_game(&app, id, caller).await?) };
    let (ghost, name) = analysis.run(job).await?;
    Ok(Json(ghost.challenge(id, name)))
}

/// Take up a challenge
///
/// Join the room, send `start`, and reveal the challenge's `start` first. It never ranks.
#[utoipa::path(post, path = "/challenges/{id}/attempts", tag = "challenges",
    operation_id = "attempt_challenge", security(("token" = [])), params(("id" = ChallengeId, Path)),
    responses((status = CREATED, description = "A room for the caller alone", body = RoomLink)))]
pub async fn attempt(
    State(app): State<App>,
    client: ClientAddress,
    Caller(player): Caller,
    analysis: Analysis,
    Path(id): Path<ChallengeId>,
) -> ApiResult<(StatusCode, Json<RoomLink>)> {
    let hub = app.hub.clone();
    let job = async move {
        let ghost = Ghost::of(&open_ghosts_game(&app, id, Some(player.id)).await?)?;
        Ok(challenge::setup(id, player.id, &ghost.layout, ghost.settings.lives)?)
    };
    let setup = analysis.run(job).await?;
    client.spend(Budget::Rooms)?;
    let address = hub.store.create_room(setup, None, None, None, hub.clock.now()).await?;
    Ok((StatusCode::CREATED, Json(RoomLink { room: address.id })))
}

/// Get the ghost that a game was played against
///
/// `id` is a finished game in a challenge's room. Its replay has shown the mines, so the ghost's
/// moves have nothing left to give away.
#[utoipa::path(get, path = "/games/{id}/ghost", tag = "challenges", operation_id = "get_ghost",
    security((), ("token" = [])), params(("id" = GameId, Path)),
    responses((status = OK, description = "The ghost's game", body = GameRecord)))]
pub async fn ghost(
    State(app): State<App>,
    caller: Option<Caller>,
    analysis: Analysis,
    Path(id): Path<GameId>,
) -> ApiResult<Response> {
    let caller = caller.map(|Caller(player)| player.id);
    let job = async move {
        let own = open_game(&app, id, caller).await?;
        let Some(challenge) = own.segment.open().ok().and_then(|state| state.setup.challenge)
        else {
            return Err(ApiError::new(ErrorCode::NotFound, "this game was no challenge"));
        };
        let game = open_ghosts_game(&app, challenge, caller).await?;
        let record = Replay::new(&game, choose_seat(&game.segment, None, None)?)?.record()?;
        Ok(reply(game.disclosure, JSON, to_json(&record)))
    };
    analysis.run(job).await
}
