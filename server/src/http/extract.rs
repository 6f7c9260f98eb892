//! Reading requests. These stand in for axum's extractors so that every refusal is a problem.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use minefield_protocol::{ErrorCode, Player};
use serde::de::DeserializeOwned;

use super::App;
use super::problem::{ApiError, ApiResult};
use crate::room::live::banned;
use crate::{entropy, limits};

pub struct RawBody(pub Bytes);

impl FromRequest<App> for RawBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> ApiResult<Self> {
        let bytes = Bytes::from_request(request, app).await.map_err(|rejection| {
            if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
                ApiError::new(
                    ErrorCode::TooLarge,
                    format!("a body has at most {} bytes", limits::BODY_BYTES),
                )
            } else {
                ApiError::new(ErrorCode::BadMessage, rejection.body_text())
            }
        })?;
        Ok(Self(bytes))
    }
}

/// A JSON body, whatever its `Content-Type` says: no route trusts a cookie, so none needs the check.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> ApiResult<Self> {
        let RawBody(bytes) = RawBody::from_request(request, app).await?;
        let value: serde_json::Value = serde_json::from_slice(&bytes).map_err(|error| {
            ApiError::new(ErrorCode::BadJson, format!("the body isn't JSON: {error}"))
        })?;
        if !value.is_object() {
            return Err(ApiError::new(ErrorCode::BadMessage, "the body must be a JSON object"));
        }
        let body = serde_path_to_error::deserialize(value);
        body.map(Self).map_err(|error| ApiError::new(ErrorCode::BadMessage, error))
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<App> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> ApiResult<Self> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(query) => Ok(Self(query.0)),
            Err(rejection) => Err(ApiError::new(ErrorCode::BadMessage, rejection.body_text())),
        }
    }
}

pub struct Path<T>(pub T);

impl<T: DeserializeOwned + Send> FromRequestParts<App> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        match axum::extract::Path::from_request_parts(parts, app).await {
            Ok(path) => Ok(Self(path.0)),
            Err(rejection) => Err(ApiError::new(ErrorCode::NotFound, rejection.body_text())),
        }
    }
}

/// The player whose token the request bears.
pub struct Caller(pub Player);

impl FromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        match bearer_token(parts) {
            Some(token) => authenticate(app, token).await.map(Self),
            None => Err(ApiError::new(
                ErrorCode::BadToken,
                "this needs the header Authorization: Bearer TOKEN",
            )),
        }
    }
}

/// A token is optional, but one that is given must be good.
impl axum::extract::OptionalFromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Option<Self>> {
        // A proxy in front may ask for a password of its own, by another scheme.
        let Some(token) = bearer_token(parts) else { return Ok(None) };
        Ok(Some(Self(authenticate(app, token).await?)))
    }
}

fn bearer_token(parts: &Parts) -> Option<&str> {
    let (scheme, token) =
        parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub async fn authenticate(app: &App, token: &str) -> ApiResult<Player> {
    match app.hub.store.sign_in(&entropy::hash(token), app.hub.clock.now()).await? {
        Some(account) if account.is_banned => Err(banned().into()),
        Some(account) => Ok(account.player),
        None => Err(ApiError::new(
            ErrorCode::BadToken,
            "no player has this token: POST /api/v1/players for one",
        )),
    }
}
