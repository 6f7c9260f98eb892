//! What moderators do with results.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use minefield_game::replay::{self, Replay};
use minefield_protocol::{ErrorCode, Evidence, GameId, Grounds, ModeratedResultPage, PlayerId};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::App;
use super::admin::Actor;
use super::analysis::Analysis;
use super::extract::{BodyOrDefault, Caller, Path, Query};
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use crate::base::rate_limits::{ClientAddress, Queue};
use crate::services::replay_access;
use crate::store::{GameMark, ResultSearch, Ruling};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ResultsQuery {
    /// This player's results that count for a leaderboard.
    player: Option<Uuid>,
    /// This game's result, ranked or not.
    game: Option<Uuid>,
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// Find results
///
/// Those that are marked as suspect, unless a `player` or else a `game` is given.
#[utoipa::path(get, path = "/admin/results", tag = "admin", operation_id = "find_results",
    security(("token" = [])), params(ResultsQuery),
    responses((status = OK, description = "A page of results", body = ModeratedResultPage)))]
pub async fn list(
    State(app): State<App>,
    client: ClientAddress,
    Query(query): Query<ResultsQuery>,
) -> ApiResult<Json<ModeratedResultPage>> {
    let search = match (query.player, query.game) {
        (None, None) => ResultSearch::Suspect,
        (Some(player), None) => ResultSearch::Player(PlayerId(player)),
        (None, Some(game)) => ResultSearch::Game(GameId(game)),
        _ => return Err(ApiError::new(ErrorCode::BadMessage, "give player or game, not both")),
    };
    let limit = page_size(query.limit)?;
    let mark = |([ended_at], game): ([i64; 1], Uuid)| GameMark { ended_at, game };
    let after = read_cursor(query.cursor.as_deref())?.map_or(GameMark::NEWEST, mark);
    let _turn = client.wait_in(Queue::Reads).await;
    let mut results = app.hub.store.find_results(&search, after, limit + 1).await?;
    let next = cut_page(&mut results, limit, |last| write_cursor([last.ended_at_ms], last.game.0));
    Ok(Json(ModeratedResultPage { results, next }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct BoardQuery {
    /// The racer whose board is meant. Default: the winner.
    player: Option<Uuid>,
}

/// Get the evidence on a finished game
///
/// Its pace, the reveals that no number justified, and how likely that luck was. All of it follows
/// from the layout, so it is 403 while that is a secret from the caller, as the replay is.
#[utoipa::path(get, path = "/admin/results/{id}/evidence", tag = "admin", operation_id = "get_evidence",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The game"), BoardQuery),
    responses((status = OK, description = "The evidence", body = Evidence)))]
pub async fn evidence(
    State(app): State<App>,
    Caller(moderator): Caller,
    analysis: Analysis,
    Path(id): Path<GameId>,
    Query(BoardQuery { player }): Query<BoardQuery>,
) -> ApiResult<Json<Evidence>> {
    let job = async move {
        let (store, now) = (&app.hub.store, app.hub.clock.now());
        let game = replay_access::open_game(store, id, Some(moderator.id), now).await??;
        let seat = replay::choose_seat(&game.segment, None, player.map(PlayerId))?;
        Ok(Json(Replay::new(&game, seat)?.evidence()))
    };
    analysis.run(job).await
}

/// Take a result off the leaderboards
///
/// Its player's next best stands instead. It stays in their own history.
#[utoipa::path(post, path = "/admin/results/{id}/remove", tag = "admin", operation_id = "remove_result",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The game")),
    request_body = Option<Grounds>,
    responses((status = NO_CONTENT, description = "It no longer ranks")))]
pub async fn remove(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<GameId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<StatusCode> {
    app.hub.store.rule_on_result(id, Ruling::Remove, &actor.because(reason)?).await??;
    Ok(StatusCode::NO_CONTENT)
}

/// Clear a result of suspicion
#[utoipa::path(post, path = "/admin/results/{id}/clear", tag = "admin", operation_id = "clear_result",
    security(("token" = [])), params(("id" = Uuid, Path, description = "The game")),
    request_body = Option<Grounds>,
    responses((status = NO_CONTENT, description = "It ranks by its time")))]
pub async fn clear(
    State(app): State<App>,
    actor: Actor,
    Path(id): Path<GameId>,
    BodyOrDefault(Grounds { reason }): BodyOrDefault<Grounds>,
) -> ApiResult<StatusCode> {
    app.hub.store.rule_on_result(id, Ruling::Clear, &actor.because(reason)?).await??;
    Ok(StatusCode::NO_CONTENT)
}
