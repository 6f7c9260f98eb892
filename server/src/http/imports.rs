//! Games that were played in other programs: importing, listing and deleting their replays.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use minefield_engine::formats::{Flaw, ReplayFile, ReplayFileError, read_replay};
use minefield_engine::{GridError, LayoutError};
use minefield_game::policies::imported;
use minefield_game::replay::import;
use minefield_protocol::{
    BoardFault, ErrorCode, GameId, ImportedGame, ImportedGamePage, ReplayFlaw,
};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::App;
use super::analysis::Analysis;
use super::extract::{Caller, Path, Query};
use super::games::FileBytes;
use super::paging::{cut_page, page_size, read_cursor, write_cursor};
use super::problem::{ApiError, ApiResult};
use super::upload::Upload;
use crate::base::rate_limits::{Budget, ClientAddress};
use crate::base::{entropy, limits, text};
use crate::runtime::hub::Hub;
use crate::store::{GameMark, PackedImport};

/// Import a replay
///
/// The body is an AVF, EVF, MVF, RAWVF or RMV file of up to 4 MiB, whatever its `Content-Type`
/// says. The `/games/{id}` routes then serve the game, and it never ranks. A file that can't be
/// read is refused as `bad_replay_file`, with the cause in `fault`.
#[utoipa::path(post, path = "/replays", tag = "games", operation_id = "import_replay",
    security(("token" = [])),
    request_body(content = FileBytes, content_type = "application/octet-stream"),
    responses((status = CREATED, description = "The game", body = ImportedGame)))]
pub async fn create(
    State(app): State<App>,
    Caller(owner): Caller,
    client: ClientAddress,
    analysis: Analysis,
    upload: Upload,
) -> ApiResult<Response> {
    let job = async move {
        let file = match read_replay(upload.bytes()) {
            Ok(file) if file.start().is_none() => return Ok(nothing_opened(&file)),
            Ok(file) => file,
            Err(error) => return Ok(refuse(ErrorCode::BadReplayFile, error)),
        };
        let (id, now) = (GameId(entropy::uuid()), app.hub.clock.now());
        let mut summary = import::summary(&file, id, now);
        for words in [&mut summary.source.player, &mut summary.source.program] {
            *words = fit_to_show(&app.hub, words).unwrap_or_default();
        }
        let segment = import::segment(&file, id, imported::setup(&file.layout)?, owner.id, now);
        let packed = PackedImport::new(summary, &segment, &file.pointer);
        client.spend(Budget::Imports)?;
        app.address_limits.spend(client.address(), Budget::Storage, packed.bytes() as u32)?;
        app.hub.store.add_import(owner.id, &packed).await??;
        Ok((StatusCode::CREATED, Json(packed.summary)).into_response())
    };
    analysis.run(job).await
}

/// The owner can't change what a file says, so a bad name costs the name and not the game.
fn fit_to_show(hub: &Hub, words: &str) -> Option<String> {
    text::clean(words, &limits::FILE_LABEL).ok().filter(|words| hub.check_words(words).is_ok())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before.
    #[param(pattern = "^([0-9]{1,18}_[0-9a-f]{32})?$")]
    cursor: Option<String>,
}

/// The replays that you have imported
#[utoipa::path(get, path = "/players/me/replays", tag = "games", operation_id = "list_my_replays",
    security(("token" = [])), params(PageQuery),
    responses((status = OK, description = "A page of them", body = ImportedGamePage)))]
pub async fn list(
    State(app): State<App>,
    Caller(owner): Caller,
    Query(PageQuery { limit, cursor }): Query<PageQuery>,
) -> ApiResult<Json<ImportedGamePage>> {
    let limit = page_size(limit)?;
    let mark = |([ended_at], game): ([i64; 1], Uuid)| GameMark { ended_at, game };
    let after = read_cursor(cursor.as_deref())?.map_or(GameMark::NEWEST, mark);
    let mut replays = app.hub.store.imports_of(owner.id, after, limit + 1).await?;
    let next = cut_page(&mut replays, limit, |it| write_cursor([it.imported_at_ms], it.game.0));
    Ok(Json(ImportedGamePage { replays, next }))
}

/// Delete a replay that you imported
#[utoipa::path(delete, path = "/replays/{id}", tag = "games", operation_id = "delete_replay",
    security(("token" = [])), params(("id" = GameId, Path)),
    responses((status = NO_CONTENT, description = "It is gone, with its puzzles")))]
pub async fn delete(
    State(app): State<App>,
    Caller(owner): Caller,
    client: ClientAddress,
    Path(id): Path<GameId>,
) -> ApiResult<StatusCode> {
    client.spend(Budget::Commands)?;
    if !app.hub.store.delete_import(owner.id, id).await? {
        return Err(ApiError::new(ErrorCode::NotFound, "you have imported no replay with this id"));
    }
    Ok(StatusCode::NO_CONTENT)
}

fn nothing_opened(file: &ReplayFile) -> Response {
    let message = format!("this {} file opens no cell: it is truncated or unplayed", file.format);
    let format = import::wire_format(file.format);
    let fault = BoardFault::Replay { format, flaw: ReplayFlaw::NothingOpened };
    ApiError::new(ErrorCode::BadReplayFile, message).respond(Some(fault))
}

pub fn refuse(code: ErrorCode, error: ReplayFileError) -> Response {
    let refusal = ApiError::new(code, &error);
    let ReplayFileError::Flawed(format, flaw) = error else {
        return refusal.respond(Some(BoardFault::NotAReplay));
    };
    let flaw = match flaw {
        Flaw::Board(LayoutError::Grid(GridError::BadSize { rows, cols })) => {
            return refusal.respond(Some(BoardFault::Size { rows, cols }));
        }
        Flaw::Board(_) => ReplayFlaw::BadMines,
        Flaw::CutShort => ReplayFlaw::Truncated,
        Flaw::Version(version) => ReplayFlaw::Version { version },
        Flaw::Byte { offset, .. } => ReplayFlaw::BadByte { offset },
        Flaw::Line { line, .. } => ReplayFlaw::BadLine { line },
        Flaw::Rule(_) => ReplayFlaw::OtherRules,
        Flaw::OtherEnding(_) => ReplayFlaw::OtherEnding,
        Flaw::TooLong => ReplayFlaw::TooLong,
    };
    refusal.respond(Some(BoardFault::Replay { format: import::wire_format(format), flaw }))
}
