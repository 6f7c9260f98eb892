//! Boards from files.

use axum::Json;
use axum::response::{IntoResponse, Response};
use minefield_engine::GridError;
use minefield_engine::formats::{
    BoardFile, BoardFileError, MOST_BOARD_BYTES, MbfError, Place, ReplayFormat, TextGridError,
    read_board_file, read_replay,
};
use minefield_game::minesweeper::reason::pair;
use minefield_protocol::{BoardFault, ErrorCode, ImportedBoard};

use super::analysis::Analysis;
use super::extract::too_large;
use super::games::FileBytes;
use super::imports;
use super::problem::{ApiError, ApiResult};
use super::upload::Upload;

/// Read a board from a file
///
/// The body is an MBF or ABF file, JSON, or a grid of text with `*` or `x` for a mine and `.` for a safe
/// cell, whatever its `Content-Type` says. It may also be a replay, as for `POST /replays`. Nothing
/// is stored.
#[utoipa::path(post, path = "/layouts", tag = "games", operation_id = "import_board",
    request_body(content = FileBytes, content_type = "application/octet-stream"),
    responses((status = OK, description = "The board", body = ImportedBoard)))]
pub async fn import(analysis: Analysis, upload: Upload) -> ApiResult<Response> {
    let job = async move {
        match upload.bytes() {
            file if ReplayFormat::of(file).is_some() => Ok(match read_replay(file) {
                Ok(game) => reply(BoardFile { start: game.safe_start(), layout: game.layout }),
                Err(error) => imports::refuse(ErrorCode::BadBoardFile, error),
            }),
            file if file.len() > MOST_BOARD_BYTES => Err(too_large(MOST_BOARD_BYTES)),
            file => Ok(read_board_file(file).map_or_else(refuse, reply)),
        }
    };
    analysis.run(job).await
}

fn reply(BoardFile { layout, start }: BoardFile) -> Response {
    Json(ImportedBoard {
        rows: layout.size().rows(),
        cols: layout.size().cols(),
        mines: layout.mine_count() as u16,
        layout: layout.mines().map(pair).collect(),
        start: start.map(pair),
    })
    .into_response()
}

pub fn refuse(error: BoardFileError) -> Response {
    ApiError::new(ErrorCode::BadBoardFile, &error).respond(Some(fault(error)))
}

fn fault(error: BoardFileError) -> BoardFault {
    match error {
        BoardFileError::TooLarge => BoardFault::TooLarge { most_bytes: MOST_BOARD_BYTES },
        BoardFileError::Mbf(error) => mbf_fault(error),
        BoardFileError::Text(error) => text_fault(error),
    }
}

fn mbf_fault(error: MbfError) -> BoardFault {
    match error {
        MbfError::NoHeader(bytes) | MbfError::Length { found: bytes, .. } => {
            BoardFault::WrongLength { bytes }
        }
        MbfError::Size(cause) => size_fault(&cause),
        MbfError::Mine { offset, .. } => BoardFault::BadMine { offset },
        MbfError::NoSafeCell => BoardFault::NoSafeCell,
    }
}

fn text_fault(error: TextGridError) -> BoardFault {
    match error {
        TextGridError::NoGrid => BoardFault::NoGrid,
        TextGridError::UnknownSymbol { place: Place { line, column }, found } => {
            BoardFault::UnknownSymbol { line, column, found: found.escape_debug().to_string() }
        }
        TextGridError::EmptyCell(Place { line, column }) => BoardFault::EmptyCell { line, column },
        TextGridError::Ragged { line, found, model, expected } => {
            BoardFault::Ragged { line, found, model, expected }
        }
        TextGridError::TwoBlanks { place: Place { line, column }, found, other } => {
            BoardFault::TwoBlanks { line, column, found: found.into(), other: other.into() }
        }
        TextGridError::WrongNumber { place: Place { line, column }, found, actual } => {
            BoardFault::WrongNumber { line, column, found, actual }
        }
        TextGridError::WrongHeading { line, rows, cols, mines } => {
            BoardFault::WrongHeading { line, rows, cols, mines }
        }
        TextGridError::Size { cause, .. } => size_fault(&cause),
        TextGridError::NoSafeCell { .. } => BoardFault::NoSafeCell,
        TextGridError::Empty => BoardFault::Empty,
        TextGridError::TwoBoards { line } => BoardFault::TwoBoards { line },
        TextGridError::RuleOrRow { line } => BoardFault::RuleOrRow { line },
        TextGridError::BlankOrZero(Place { line, column }) => {
            BoardFault::BlankOrZero { line, column }
        }
        TextGridError::LongNumber(Place { line, column }) => {
            BoardFault::LongNumber { line, column }
        }
        TextGridError::Unclosed(Place { line, column }) => BoardFault::Unclosed { line, column },
        TextGridError::BadJson(Place { line, column }) => BoardFault::BadJson { line, column },
        TextGridError::BadField { field, .. } => BoardFault::BadField { field: field.into() },
        TextGridError::Position => BoardFault::Position,
        TextGridError::NoPosition => BoardFault::NoPosition,
        TextGridError::NotInPosition { place: Place { line, column }, found } => {
            BoardFault::NotInPosition { line, column, found: found.escape_debug().to_string() }
        }
        TextGridError::WrongPositionSize { line, rows, cols } => {
            BoardFault::WrongPositionSize { line, rows, cols }
        }
    }
}

fn size_fault(cause: &GridError) -> BoardFault {
    match *cause {
        GridError::BadSize { rows, cols } => BoardFault::Size { rows, cols },
        _ => BoardFault::NoGrid,
    }
}
