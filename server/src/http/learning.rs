//! The course and puzzles.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use minefield_protocol::{
    Learning, Lesson, NextMistake, PlayerId, Puzzle, PuzzleAnswer, PuzzleId, PuzzleRequest,
    PuzzleResult,
};

use super::App;
use super::analysis::Analysis;
use super::extract::{Body, BodyOrDefault, Caller, Path};
use super::problem::{ApiError, ApiResult};
use crate::services::{learning, mistakes};

/// A player whose request is within both their own rate and their address's.
pub struct Learner {
    player: PlayerId,
    analysis: Analysis,
}

impl FromRequestParts<App> for Learner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let Caller(player) = Caller::from_request_parts(parts, app).await?;
        app.address_limits.spend_on_learning(player.id)?;
        Ok(Self { player: player.id, analysis: Analysis::from_request_parts(parts, app).await? })
    }
}

/// Your lessons, puzzle rating and mistakes
#[utoipa::path(get, path = "/players/me/learning", tag = "learning", operation_id = "get_learning",
    security(("token" = [])),
    responses((status = OK, description = "The caller's progress", body = Learning)))]
pub async fn progress(State(app): State<App>, Caller(player): Caller) -> ApiResult<Json<Learning>> {
    Ok(Json(learning::progress(&app.hub.store, player.id).await?))
}

/// Mark a lesson as finished
#[utoipa::path(put, path = "/players/me/lessons/{lesson}", tag = "learning",
    operation_id = "finish_lesson", security(("token" = [])),
    params(("lesson" = inline(Lesson), Path)),
    responses((status = NO_CONTENT, description = "It is kept")))]
pub async fn finish_lesson(
    State(app): State<App>,
    Learner { player, .. }: Learner,
    Path(lesson): Path<Lesson>,
) -> ApiResult<StatusCode> {
    app.hub.store.finish_lesson(player, lesson).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Get a rated puzzle
///
/// It suits the caller's rating. Until it is answered, asking again gives the same one, unless
/// another pattern is asked for.
#[utoipa::path(post, path = "/puzzles", tag = "learning", operation_id = "next_puzzle",
    security(("token" = [])), request_body = Option<PuzzleRequest>,
    responses((status = OK, description = "The puzzle", body = Puzzle)))]
pub async fn next_puzzle(
    State(app): State<App>,
    Learner { player, analysis }: Learner,
    BodyOrDefault(PuzzleRequest { pattern }): BodyOrDefault<PuzzleRequest>,
) -> ApiResult<Json<Puzzle>> {
    let job = async move { Ok(learning::next_puzzle(&app.hub.store, player, pattern).await??) };
    analysis.run(job).await.map(Json)
}

/// Get one of your mistakes as a puzzle
///
/// It first searches up to 20 more of the caller's latest 100 games. A game whose layout is still
/// a secret from anyone is left for later.
#[utoipa::path(post, path = "/players/me/mistakes", tag = "learning", operation_id = "next_mistake",
    security(("token" = [])),
    responses((status = OK, description = "The mistake whose turn it is", body = NextMistake)))]
pub async fn next_mistake(
    State(App { hub, .. }): State<App>,
    Learner { player, analysis }: Learner,
) -> ApiResult<Json<NextMistake>> {
    let job = async move { Ok(mistakes::next(&hub.store, player, hub.clock.now()).await?) };
    analysis.run(job).await.map(Json)
}

/// Answer a puzzle
///
/// It is solved only by exactly the cells that can be proven. A mistake whose layout has become a
/// secret again is refused as 403 `not_allowed`.
#[utoipa::path(post, path = "/puzzles/{id}/answer", tag = "learning", operation_id = "answer_puzzle",
    security(("token" = [])), params(("id" = PuzzleId, Path)), request_body = PuzzleAnswer,
    responses((status = OK, description = "The verdict and the proof", body = PuzzleResult)))]
pub async fn answer(
    State(App { hub, .. }): State<App>,
    Learner { player, analysis }: Learner,
    Path(id): Path<PuzzleId>,
    Body(answer): Body<PuzzleAnswer>,
) -> ApiResult<Json<PuzzleResult>> {
    let job = async move {
        Ok(learning::answer(&hub.store, player, id, &answer, hub.clock.now()).await??)
    };
    analysis.run(job).await.map(Json)
}
