//! The pictures in link previews.

use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use minefield_protocol::ErrorCode;
use serde::Deserialize;
use utoipa::IntoParams;

use super::App;
use super::analysis::Analysis;
use super::extract::Query;
use super::games::FileBytes;
use super::page::tidy;
use super::problem::{ApiError, ApiResult};
use super::sharing::ETag;
use crate::base::rate_limits::ClientAddress;
use crate::services::previews::{self, Subject};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// A page's path: `g/ID`, `challenge/ID`, `t/ID`, `p/ID`, `r/ID`, `c/ID`, `daily` or `invite`.
    #[param(example = "daily")]
    page: String,
}

/// Get a page's picture
///
/// It is the same for everyone, so it shows only what a stranger with the link may see. A board that
/// is a secret, or may be played again, is left out.
#[utoipa::path(get, path = "/picture", tag = "server", operation_id = "get_picture",
    params(PageQuery),
    responses((status = OK, description = "1200×630 pixels", content((FileBytes = "image/png")))))]
pub async fn picture(
    State(app): State<App>,
    client: ClientAddress,
    analysis: Analysis,
    Query(PageQuery { page }): Query<PageQuery>,
) -> ApiResult<Response> {
    let job = async move {
        let missing = || ApiError::new(ErrorCode::NotFound, "this page has no picture");
        let subject = Subject::of(&tidy(&page)).ok_or_else(missing)?;
        let png = previews::draw(&app.hub, &client, subject).await?.ok_or_else(missing)?;
        Ok(([(header::CONTENT_TYPE, "image/png")], Extension(ETag::of(&png)), png).into_response())
    };
    analysis.run(job).await
}
