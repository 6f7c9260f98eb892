//! Finished games: their records, reviews and files. And boards from files.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use minefield_engine::formats::read_board;
use minefield_protocol::{
    ErrorCode, ExportFormat, GameId, GameRecord, ImportedBoard, Outlook, PlayerId, Refusal, Review,
    Seat,
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::App;
use super::extract::{Caller, Path, Query, RawBody};
use super::problem::{ApiError, ApiResult};
use super::visitors::{Budget, Visitor};
use crate::reason::pair;
use crate::replay::Replay;
use crate::store::{Disclosure, OpenedGame};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct SeatQuery {
    /// The racer whose board is meant. Default: the caller, if they raced, and else the winner.
    #[param(maximum = 65535)]
    seat: Option<u16>,
}

/// The board of a finished game that a request names, once it has passed the gate.
pub struct Board {
    app: App,
    game: OpenedGame,
    seat: Option<Seat>,
    caller: Option<PlayerId>,
}

impl FromRequestParts<App> for Board {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        Visitor::from_request_parts(parts, app).await?.spend(Budget::Analysis)?;
        let Path(id) = Path::<GameId>::from_request_parts(parts, app).await?;
        let Query(SeatQuery { seat }) = Query::from_request_parts(parts, app).await?;
        let caller = Option::<Caller>::from_request_parts(parts, app).await?;
        let caller = caller.map(|Caller(player)| player.id);
        let game = app.hub.store.open_game(id, caller, app.hub.clock.now()).await??;
        Ok(Self { app: app.clone(), game, seat: seat.map(Seat), caller })
    }
}

impl Board {
    /// Replays it and makes the reply, both on a worker thread.
    async fn answer<T: IntoResponse>(
        self,
        reply: impl FnOnce(Replay) -> Result<T, Refusal> + Send + 'static,
    ) -> ApiResult<Response> {
        let Self { app, game, seat, caller } = self;
        let no_store = (game.disclosure == Disclosure::CallerOnly)
            .then_some([(header::CACHE_CONTROL, "no-store")]);
        let job = move || Ok((no_store, reply(Replay::new(&game, seat, caller)?)?).into_response());
        work(&app, job).await
    }
}

async fn work<T: Send + 'static>(
    app: &App,
    job: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> ApiResult<T> {
    let failed = |_| Refusal::new(ErrorCode::Unavailable, "the server failed at this: try again");
    Ok(app.hub.workers.run(job).await.map_err(failed)??)
}

/// Get a finished game
///
/// Its layout and its moves. It is 404 while it runs, and 403 while its layout is a secret from the
/// caller.
#[utoipa::path(get, path = "/games/{id}", tag = "games", operation_id = "get_game",
    security((), ("token" = [])), params(("id" = GameId, Path), SeatQuery),
    responses((status = OK, description = "The game", body = GameRecord)))]
pub async fn record(board: Board) -> ApiResult<Response> {
    board.answer(|replay| replay.record().map(Json)).await
}

/// Review a finished game
///
/// Judges each move that opened a cell by what could be known when it was made.
/// A game of Pairs is refused as 409 `wrong_mode`, here and for the odds.
#[utoipa::path(get, path = "/games/{id}/review", tag = "games", operation_id = "review_game",
    security((), ("token" = [])), params(("id" = GameId, Path), SeatQuery),
    responses((status = OK, description = "The review", body = Review)))]
pub async fn review(board: Board) -> ApiResult<Response> {
    board.answer(|replay| replay.review().map(Json)).await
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
pub async fn odds(Query(query): Query<StepQuery>, board: Board) -> ApiResult<Response> {
    board.answer(move |replay| replay.outlook(query.step).map(Json)).await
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
struct FileBytes(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

/// Export a finished game
///
/// A game that the format can't hold is refused as 409 `not_exportable`, with the reason.
#[utoipa::path(get, path = "/games/{id}/export", tag = "games", operation_id = "export_game",
    security((), ("token" = [])), params(("id" = GameId, Path), FormatQuery, SeatQuery),
    responses((status = OK, description = "The file",
        content((FileBytes = "application/octet-stream"), (String = "text/plain")))))]
pub async fn export(Query(query): Query<FormatQuery>, board: Board) -> ApiResult<Response> {
    let reply = move |replay: Replay| {
        let file = replay.export(query.format)?;
        let disposition = format!("attachment; filename=\"{}\"", file.name);
        let kind = [(header::CONTENT_TYPE, file.media_type)];
        Ok((kind, [(header::CONTENT_DISPOSITION, disposition)], file.bytes))
    };
    board.answer(reply).await
}

/// Read a board from a file
///
/// The body is an MBF or ABF file, or a grid of text with `*` or `x` for a mine and `.` for a safe
/// cell, whatever its `Content-Type` says. Nothing is stored.
#[utoipa::path(post, path = "/layouts", tag = "games", operation_id = "import_board",
    request_body(content = FileBytes, content_type = "application/octet-stream"),
    responses((status = OK, description = "The board", body = ImportedBoard)))]
pub async fn import(
    State(app): State<App>,
    visitor: Visitor,
    RawBody(file): RawBody,
) -> ApiResult<Json<ImportedBoard>> {
    visitor.spend(Budget::Analysis)?;
    let job = move || read_board(&file).map_err(|it| Refusal::new(ErrorCode::BadBoardFile, it));
    let layout = work(&app, job).await?;
    Ok(Json(ImportedBoard {
        rows: layout.size().rows(),
        cols: layout.size().cols(),
        mines: layout.mine_count() as u16,
        layout: layout.mines().map(pair).collect(),
    }))
}
