//! Finished games: their records, reviews and files.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use minefield_game::replay;
use minefield_game::replay::{Disclosure, OpenedGame, Replay};
use minefield_protocol::{
    ExportFormat, GameId, GameRecord, Outlook, PlayerId, Refusal, Review, Seat,
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::analysis::{Analysis, to_json};
use super::extract::{Caller, Path, Query};
use super::problem::{ApiError, ApiResult};
use super::sharing::ETag;
use crate::base::metrics::METRICS;
use crate::services;

pub const JSON: &str = "application/json";

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SeatQuery {
    /// The racer whose board is meant. Default: the caller, if they raced, and else the winner.
    #[param(maximum = 65535)]
    seat: Option<u16>,
}

/// A request for one board of a finished game.
#[derive(Clone)]
pub struct GameRequest {
    app: App,
    analysis: Analysis,
    id: GameId,
    seat: Option<Seat>,
    caller: Option<PlayerId>,
}

impl FromRequestParts<App> for GameRequest {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let analysis = Analysis::from_request_parts(parts, app).await?;
        let Path(id) = Path::<GameId>::from_request_parts(parts, app).await?;
        let Query(SeatQuery { seat }) = Query::from_request_parts(parts, app).await?;
        let caller = Option::<Caller>::from_request_parts(parts, app).await?;
        let caller = caller.map(|Caller(player)| player.id);
        Ok(Self { app: app.clone(), analysis, id, seat: seat.map(Seat), caller })
    }
}

impl GameRequest {
    /// The game, if the caller may see it, and the seat whose board is meant.
    async fn open(self) -> ApiResult<(OpenedGame, Option<Seat>)> {
        let hub = &self.app.hub;
        let game =
            services::replay_access::open_game(&hub.store, self.id, self.caller, hub.clock.now())
                .await??;
        let seat = replay::choose_seat(&game.segment, self.seat, self.caller)?;
        Ok((game, seat))
    }

    /// Replays the board, and has `make` give the reply's media type, any file name and its body.
    async fn answer(
        self,
        make: impl FnOnce(Replay) -> Result<(&'static str, Option<String>, Bytes), Refusal>
        + Send
        + 'static,
    ) -> ApiResult<Response> {
        let analysis = self.analysis.clone();
        let job = async move {
            let (game, seat) = self.open().await?;
            let (media_type, file_name, body) = make(Replay::new(&game, seat)?)?;
            let disposition = file_name.map(|name| {
                [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]
            });
            Ok((disposition, reply(game.disclosure, media_type, body)).into_response())
        };
        analysis.run(job).await
    }
}

pub fn reply(disclosure: Disclosure, media_type: &'static str, body: Bytes) -> Response {
    let no_store =
        (disclosure == Disclosure::CallerOnly).then_some([(header::CACHE_CONTROL, "no-store")]);
    (no_store, [(header::CONTENT_TYPE, media_type)], Extension(ETag::of(&body)), body)
        .into_response()
}

/// Get a finished game
///
/// Its layout and its moves. It is 404 while it runs, and 403 while its layout is a secret from the
/// caller.
#[utoipa::path(get, path = "/games/{id}", tag = "games", operation_id = "get_game",
    security((), ("token" = [])), params(("id" = GameId, Path), SeatQuery),
    responses((status = OK, description = "The game", body = GameRecord)))]
pub async fn record(request: GameRequest) -> ApiResult<Response> {
    request.answer(|replay| Ok((JSON, None, to_json(&replay.record()?)))).await
}

/// Review a finished game
///
/// Judges each move that opened a cell by what could be known when it was made.
/// A game of Pairs is refused as 409 `wrong_mode`, here and for the odds.
#[utoipa::path(get, path = "/games/{id}/review", tag = "games", operation_id = "review_game",
    security((), ("token" = [])), params(("id" = GameId, Path), SeatQuery),
    responses((status = OK, description = "The review", body = Review)))]
pub async fn review(request: GameRequest) -> ApiResult<Response> {
    let (id, reviews, analysis) =
        (request.id, request.app.reviews.clone(), request.analysis.clone());
    // Who may see the game is checked every time, also for a review that is kept.
    let (game, seat) = analysis.run(request.open()).await?;
    let disclosure = game.disclosure;
    let job = async move {
        let review = Replay::new(&game, seat)?.review()?;
        METRICS.reviews.inc();
        Ok(to_json(&review))
    };
    let json = reviews.get_or_compute((id, seat), async move { analysis.run(job).await }).await?;
    Ok(reply(disclosure, JSON, json))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StepQuery {
    /// How many of the game's `moves` have been made.
    #[param(maximum = 4294967295_u32)]
    step: u32,
}

/// Get the odds at one step of a finished game
#[utoipa::path(get, path = "/games/{id}/odds", tag = "games", operation_id = "get_game_odds",
    security((), ("token" = [])), params(("id" = GameId, Path), StepQuery, SeatQuery),
    responses((status = OK, description = "What could be known then", body = Outlook)))]
pub async fn odds(Query(query): Query<StepQuery>, request: GameRequest) -> ApiResult<Response> {
    request.answer(move |replay| Ok((JSON, None, to_json(&replay.outlook(query.step)?)))).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    #[param(inline)]
    format: ExportFormat,
}

/// A file's bytes.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
pub struct FileBytes(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

/// Export a finished game
///
/// A game that the format can't hold is refused as 409 `not_exportable`, with the reason.
#[utoipa::path(get, path = "/games/{id}/export", tag = "games", operation_id = "export_game",
    security((), ("token" = [])), params(("id" = GameId, Path), FormatQuery, SeatQuery),
    responses((status = OK, description = "The file",
        content((FileBytes = "application/octet-stream"), (String = "text/plain")))))]
pub async fn export(Query(query): Query<FormatQuery>, request: GameRequest) -> ApiResult<Response> {
    let make = move |replay: Replay| {
        let file = replay.export(query.format)?;
        Ok((file.media_type, Some(file.name), file.bytes.into()))
    };
    request.answer(make).await
}
