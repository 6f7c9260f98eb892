//! Every HTTP error, as `application/problem+json`.

use axum::Json;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use minefield_protocol::{BoardFault, ErrorCode, Problem, Refusal};

use crate::base::limits;
use crate::base::metrics::METRICS;
use crate::store::StoreError;

pub struct ApiError(pub Refusal);

pub type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    pub fn new(code: ErrorCode, message: impl ToString) -> Self {
        Self(Refusal::new(code, message))
    }

    pub fn into_problem(self) -> (StatusCode, Problem) {
        let status = self.status();
        let Refusal { code, message, most } = self.0;
        let title = status.canonical_reason().unwrap_or_default().to_owned();
        let problem =
            Problem { title, status: status.as_u16(), code, detail: message, most, fault: None };
        (status, problem)
    }

    /// The reply, with the `fault` of a board file if that is what was refused.
    pub fn respond(self, fault: Option<BoardFault>) -> Response {
        METRICS.count_refusal(self.0.code);
        let (status, problem) = self.into_problem();
        let mut response = (status, Json(Problem { fault, ..problem })).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE) {
            headers.insert(header::RETRY_AFTER, limits::RETRY_AFTER_SECONDS.into());
        }
        response
    }

    fn status(&self) -> StatusCode {
        match self.0.code {
            ErrorCode::BadToken => StatusCode::UNAUTHORIZED,
            ErrorCode::NotAllowed
            | ErrorCode::NotHost
            | ErrorCode::RoomLocked
            | ErrorCode::Kicked
            | ErrorCode::MembersOnly
            | ErrorCode::BadClubInvite
            | ErrorCode::Banned
            | ErrorCode::NameLocked
            | ErrorCode::AnalysisOff
            | ErrorCode::StillCompeting
            | ErrorCode::InviteRequired
            | ErrorCode::SignInRequired
            | ErrorCode::SignInRefused
            | ErrorCode::BadRecoveryCode => StatusCode::FORBIDDEN,
            ErrorCode::NotFound | ErrorCode::FutureDate | ErrorCode::RoomNotFound => {
                StatusCode::NOT_FOUND
            }
            ErrorCode::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            ErrorCode::NotExportable | ErrorCode::WrongMode | ErrorCode::LastAdmin => {
                StatusCode::CONFLICT
            }
            ErrorCode::ClubFull | ErrorCode::TooManyClubs | ErrorCode::TooManyReplays => {
                StatusCode::CONFLICT
            }
            ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            ErrorCode::TimedOut => StatusCode::REQUEST_TIMEOUT,
            ErrorCode::Unavailable
            | ErrorCode::Restarting
            | ErrorCode::ServerFull
            | ErrorCode::SignInUnavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        tracing::error!(%error, "a request failed");
        Self(unavailable())
    }
}

pub fn unavailable() -> Refusal {
    Refusal::new(
        ErrorCode::Unavailable,
        "the server can't save just now, so play is paused: try again",
    )
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        self.respond(None)
    }
}

pub async fn method_not_allowed(method: Method) -> ApiError {
    ApiError::new(ErrorCode::MethodNotAllowed, format!("this route doesn't take {method}"))
}
