//! Reading requests. These stand in for axum's extractors so that every refusal is a problem.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use minefield_protocol::{ErrorCode, Player, RoomId};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};

use super::App;
use super::problem::{ApiError, ApiResult, unavailable};
use crate::base::access::RouteRule;
use crate::base::data::RoomAddress;
use crate::base::limits;
use crate::base::rate_limits::ClientAddress;
use crate::services::accounts;
use crate::store::SignIn;

/// `most_bytes` is the request's `DefaultBodyLimit`, for the refusal to name.
pub async fn read_body(request: Request, most_bytes: usize) -> ApiResult<Bytes> {
    Bytes::from_request(request, &()).await.map_err(|rejection| {
        if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
            too_large(most_bytes)
        } else {
            ApiError::new(ErrorCode::BadMessage, rejection.body_text())
        }
    })
}

pub fn too_large(most_bytes: usize) -> ApiError {
    ApiError::new(ErrorCode::TooLarge, format!("a body has at most {most_bytes} bytes"))
}

pub struct RawBody(pub Bytes);

impl FromRequest<App> for RawBody {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &App) -> ApiResult<Self> {
        read_body(request, limits::BODY_BYTES).await.map(Self)
    }
}

/// A JSON body, whatever its `Content-Type` says: no cookie lets anyone act, so no route needs the check.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> ApiResult<Self> {
        let RawBody(bytes) = RawBody::from_request(request, app).await?;
        parse_object(&bytes).map(Self)
    }
}

/// A JSON body that may be left out.
pub struct BodyOrDefault<T>(pub T);

impl<T: DeserializeOwned + Default> FromRequest<App> for BodyOrDefault<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, app: &App) -> ApiResult<Self> {
        let RawBody(bytes) = RawBody::from_request(request, app).await?;
        match bytes.trim_ascii() {
            b"" | b"null" => Ok(Self(T::default())),
            bytes => parse_object(bytes).map(Self),
        }
    }
}

fn parse_object<T: DeserializeOwned>(bytes: &[u8]) -> ApiResult<T> {
    let value: serde_json::Value = serde_json::from_slice(bytes).map_err(|error| {
        ApiError::new(ErrorCode::BadJson, format!("the body isn't JSON: {error}"))
    })?;
    if !value.is_object() {
        return Err(ApiError::new(ErrorCode::BadMessage, "the body must be a JSON object"));
    }
    serde_path_to_error::deserialize(value)
        .map_err(|error| ApiError::new(ErrorCode::BadMessage, error))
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

/// For a query's parameter that may be left empty, so that a URL can be a template.
pub fn empty_as_none<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    parameter: D,
) -> Result<Option<T>, D::Error> {
    let text = String::deserialize(parameter)?;
    (!text.is_empty()).then(|| T::deserialize(text.into_deserializer())).transpose()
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

impl FromRequestParts<App> for ClientAddress {
    type Rejection = ApiError;

    /// The guard has put it there.
    async fn from_request_parts(parts: &mut Parts, _: &App) -> ApiResult<Self> {
        parts.extensions.get().cloned().ok_or_else(|| unavailable().into())
    }
}

/// The player whose token the request bears.
pub struct Caller(pub Player);

impl FromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        Ok(Self(SignIn::from_request_parts(parts, app).await?.player))
    }
}

impl FromRequestParts<App> for SignIn {
    type Rejection = ApiError;

    /// The route's rule has put it there, if that asks for a player.
    async fn from_request_parts(parts: &mut Parts, _: &App) -> ApiResult<Self> {
        parts.extensions.get().cloned().ok_or_else(|| RouteRule::Players.refusal().into())
    }
}

/// A token is optional, but one that is given must be good.
impl axum::extract::OptionalFromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Option<Self>> {
        if let Some(sign_in) = parts.extensions.get::<SignIn>() {
            return Ok(Some(Self(sign_in.player.clone())));
        }
        // A proxy in front may ask for a password of its own, by another scheme.
        let Some(token) = bearer_token(&parts.headers) else { return Ok(None) };
        Ok(Some(Self(authenticate(app, token).await?.player)))
    }
}

pub fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub async fn authenticate(app: &App, token: &str) -> ApiResult<SignIn> {
    Ok(accounts::authenticate(&app.hub, token).await??)
}

/// The room that has this `id` or `watch_id`. A wrong one counts against the caller's address.
pub async fn find_room(app: &App, client: &ClientAddress, link: &RoomId) -> ApiResult<RoomAddress> {
    client.check_may_try_link()?;
    let Some(address) = app.hub.store.find_room(link).await? else {
        client.count_wrong_link()?;
        return Err(ApiError::new(ErrorCode::RoomNotFound, "there is no such room"));
    };
    Ok(address)
}
