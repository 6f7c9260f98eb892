//! The files of the web client, which are compiled in.

use axum::http::HeaderMap;
use axum::http::header::{self, HeaderName};
use axum::response::{IntoResponse, Redirect, Response};
use minefield_client_web::{BUILD, FILES, File};
use minefield_protocol::ErrorCode;

use super::extract::Path;
use super::problem::{ApiError, ApiResult};

pub fn find(name: &str) -> ApiResult<&'static File> {
    let file = FILES.iter().find(|file| file.name == name);
    file.ok_or_else(|| ApiError::new(ErrorCode::NotFound, "there is no such file"))
}

pub async fn file(
    Path((build, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let file = find(&name)?;
    let is_code = name.ends_with(".js") || name.ends_with(".css");
    let caching = match name.as_str() {
        _ if build == BUILD => "public, max-age=31536000, immutable",
        // A page that is only now starting can run this build, and finds the rest beside the script.
        "app.js" => return Ok(Redirect::temporary(&format!("../{BUILD}/app.js")).into_response()),
        // One that is already running must not mix two builds. It reloads on this.
        _ if is_code && name != "app.css" => {
            return Err(ApiError::new(ErrorCode::NotFound, "this file is of another build"));
        }
        // The new file mustn't be kept under its old address.
        _ => "no-store",
    };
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

fn accepts_gzip(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|coding| {
        let (name, weight) = coding.split_once(";q=").unwrap_or((coding, "1"));
        name.trim() == "gzip" && weight.trim().parse() != Ok(0.0)
    })
}

pub fn content_type(name: &str) -> &'static str {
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
