//! The feed of public results.

use axum::Json;
use axum::extract::State;
use minefield_protocol::{ErrorCode, ResultsPage};
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::extract::Query;
use super::paging::page_size;
use super::problem::{ApiError, ApiResult};
use crate::services::feed::{self, Cursor};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ResultsQuery {
    #[param(minimum = 1, maximum = 100, default = 20)]
    limit: Option<u32>,
    /// The `next` of the page before, or `end` to follow from now on. Without one, the feed begins
    /// a week ago.
    #[param(pattern = "^([0-9]{1,18}|end)?$")]
    cursor: Option<String>,
}

/// Follow public results
///
/// Games in public rooms and cleared dailies, oldest first. Keep passing `next` as `cursor`, and
/// you get each once.
#[utoipa::path(get, path = "/results", tag = "games", operation_id = "list_results",
    params(ResultsQuery),
    responses((status = OK, description = "A page of games", body = ResultsPage)))]
pub async fn list(
    State(app): State<App>,
    Query(query): Query<ResultsQuery>,
) -> ApiResult<Json<ResultsPage>> {
    let cursor = read_cursor(query.cursor.as_deref().unwrap_or_default())?;
    Ok(Json(feed::public_page(&app.hub.store, cursor, page_size(query.limit)?).await?))
}

fn read_cursor(cursor: &str) -> ApiResult<Cursor> {
    let is_digits = cursor.len() <= 18 && cursor.bytes().all(|byte| byte.is_ascii_digit());
    match (cursor, cursor.parse()) {
        ("", _) => Ok(Cursor::Oldest),
        ("end", _) => Ok(Cursor::End),
        (_, Ok(position)) if is_digits => Ok(Cursor::After(position)),
        _ => {
            let message = "cursor must be the next of an earlier page of this list, or end";
            Err(ApiError::new(ErrorCode::BadMessage, message))
        }
    }
}
