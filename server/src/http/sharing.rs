//! Who may keep and embed a reply: ETags, `Cache-Control` and cross-origin reads.

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, map_response};
use axum::response::{IntoResponse, Response};
use axum::routing::options;
use sha2::{Digest, Sha256};
use utoipa_axum::router::OpenApiRouter;

use super::App;
use super::problem::{ApiError, unavailable};

const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");

/// A handler with a large reply adds this to its extensions, so that no async thread hashes it.
#[derive(Clone)]
pub struct ETag(String);

impl ETag {
    pub fn of(body: &[u8]) -> Self {
        Self(format!("\"{}\"", hex::encode(&Sha256::digest(body)[..16])))
    }
}

/// Opens `GET` routes to any origin and gives their replies ETags. A handler that sets
/// `Cache-Control: no-store` gets none.
pub fn public(mut routes: OpenApiRouter<App>) -> OpenApiRouter<App> {
    let mut paths = Vec::new();
    for (path, item) in &mut routes.get_openapi_mut().paths.paths {
        paths.push(path.clone());
        if let Some(read) = &mut item.get {
            let unchanged = utoipa::openapi::Response::new("It still matches `If-None-Match`.");
            read.responses.responses.insert("304".to_owned(), unchanged.into());
        }
    }
    let routes = routes.route_layer(from_fn(share));
    paths.iter().fold(routes, |routes, path| routes.route(path, options(preflight)))
}

pub fn private(routes: OpenApiRouter<App>) -> OpenApiRouter<App> {
    routes.route_layer(map_response(async |mut response: Response| {
        response.headers_mut().insert(header::CACHE_CONTROL, NO_STORE);
        response
    }))
}

async fn preflight() -> impl IntoResponse {
    let headers = [
        (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, if-none-match"),
        (header::ACCESS_CONTROL_MAX_AGE, "86400"),
    ];
    (StatusCode::NO_CONTENT, headers)
}

async fn share(request: Request, next: Next) -> Response {
    let asked = request.headers().clone();
    let mut response = next.run(request).await;
    let is_keepable = response.status() == StatusCode::OK
        && response.headers().get(header::CACHE_CONTROL) != Some(&NO_STORE);
    if is_keepable {
        response = tagged(response, &asked).await;
    } else {
        response.headers_mut().insert(header::CACHE_CONTROL, NO_STORE);
    }
    let headers = response.headers_mut();
    headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("etag, link"));
    response
}

async fn tagged(response: Response, asked: &HeaderMap) -> Response {
    let (mut parts, body) = response.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else {
        return ApiError(unavailable()).into_response();
    };
    let tag = parts.extensions.remove::<ETag>().unwrap_or_else(|| ETag::of(&body)).0;
    let caching =
        if asked.contains_key(header::AUTHORIZATION) { "private, no-cache" } else { "no-cache" };
    parts.headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static(caching));
    parts.headers.append(header::VARY, HeaderValue::from_static("authorization"));
    parts.headers.extend(HeaderValue::from_str(&tag).ok().map(|tag| (header::ETAG, tag)));

    let known = asked.get_all(header::IF_NONE_MATCH).iter().filter_map(|tags| tags.to_str().ok());
    // A proxy that compresses replies marks their tags as weak.
    let mut known = known.flat_map(|tags| tags.split(',')).map(str::trim);
    if known.any(|known| known == "*" || known.trim_start_matches("W/") == tag) {
        parts.status = StatusCode::NOT_MODIFIED;
        parts.headers.remove(header::CONTENT_TYPE);
        return Response::from_parts(parts, Body::empty());
    }
    Response::from_parts(parts, body.into())
}
