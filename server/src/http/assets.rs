//! The embedded web client: its files, and its one page for every path that it routes itself.

use axum::extract::State;
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, Uri};
use axum::response::{IntoResponse, Response};
use minefield_client_web::{BUILD, FILES, File};
use minefield_protocol::ErrorCode;

use super::App;
use super::extract::Path;
use super::problem::{ApiError, ApiResult};

const PAGE: &str = "index.html";

fn find(name: &str) -> ApiResult<&'static File> {
    let file = FILES.iter().find(|file| file.name == name);
    file.ok_or_else(|| ApiError::new(ErrorCode::NotFound, "there is no such file"))
}

pub async fn file(
    Path((build, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let file = find(&name)?;
    // A page from before an upgrade gets the new file, which mustn't be kept under its old name.
    let caching = if build == BUILD { "public, max-age=31536000, immutable" } else { "no-store" };
    let common: [(HeaderName, &str); 3] = [
        (header::CONTENT_TYPE, content_type(&name)),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
    ];
    Ok(if accepts_gzip(&headers) && file.gzipped.len() < file.bytes.len() {
        (common, [(header::CONTENT_ENCODING, "gzip")], file.gzipped).into_response()
    } else {
        (common, file.bytes).into_response()
    })
}

pub async fn page(
    State(app): State<App>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let path = uri.path();
    if !matches!(method, Method::GET | Method::HEAD)
        || path.starts_with("/api/")
        || path.starts_with("/assets/")
    {
        return Err(ApiError::new(
            ErrorCode::NotFound,
            format!("there is no route {method} {path}"),
        ));
    }
    // A relative base works under any sub-path that a proxy adds.
    let base = format!("./{}", "../".repeat(path.matches('/').count().saturating_sub(1)));
    let (title, description) = if path.starts_with("/r/") {
        ("Join me on Minefield", "You are invited to a game of Minesweeper. It needs no sign-up.")
    } else if path.starts_with("/g/") {
        ("A game on Minefield", "Watch this game of Minesweeper again, with each move reviewed.")
    } else {
        ("Minefield", "Minesweeper with friends: clear a board together, race, or watch.")
    };
    let html = String::from_utf8_lossy(find(PAGE)?.bytes)
        .replace("%BASE%", &base)
        .replace("%BUILD%", BUILD)
        .replace("%TITLE%", title)
        .replace("%DESCRIPTION%", description)
        .replace("%ORIGIN%", &root(&app, &headers).unwrap_or(base));
    let headers = [(header::CONTENT_TYPE, content_type(PAGE)), (header::CACHE_CONTROL, "no-cache")];
    Ok((headers, html).into_response())
}

/// Link previews need an absolute address. An `Authority` holds no quote or angle bracket.
fn root(app: &App, headers: &HeaderMap) -> Option<String> {
    if let Some(url) = &app.config.public_url {
        return Some(url.to_string());
    }
    let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
    Some(format!("http://{host}/"))
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|coding| {
        let (name, weight) = coding.split_once(";q=").unwrap_or((coding, "1"));
        name.trim() == "gzip" && weight.trim().parse() != Ok(0.0)
    })
}

fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}
