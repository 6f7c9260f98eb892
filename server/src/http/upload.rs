//! A request's body that may be as large as a replay file.

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Request};
use minefield_engine::formats::MOST_REPLAY_BYTES;
use tokio::sync::OwnedSemaphorePermit;

use super::App;
use super::extract::read_body;
use super::problem::{ApiError, ApiResult};
use crate::base::limits;
use crate::base::rate_limits::ClientAddress;

/// One that is larger than other bodies waits for a turn before it is read, and holds that until it
/// is dropped. This bounds the memory that uploads take together.
pub struct Upload {
    bytes: Bytes,
    _turn: Option<[Option<OwnedSemaphorePermit>; 2]>,
}

impl Upload {
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl FromRequest<App> for Upload {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> ApiResult<Self> {
        let (mut parts, body) = request.into_parts();
        let client = ClientAddress::from_request_parts(&mut parts, app).await?;
        let is_small = body.size_hint().upper().is_some_and(|it| it <= limits::BODY_BYTES as u64);
        let turn = if is_small { None } else { Some(client.wait_to_upload().await) };
        let mut request = Request::from_parts(parts, body);
        DefaultBodyLimit::max(MOST_REPLAY_BYTES).apply(&mut request);
        Ok(Self { bytes: read_body(request, MOST_REPLAY_BYTES).await?, _turn: turn })
    }
}
