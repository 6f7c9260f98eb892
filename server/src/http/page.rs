//! The client's one page, which answers every path that the client routes itself.

use axum::Extension;
use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use minefield_client_web::BUILD;
use minefield_protocol::{Access, ErrorCode};

use super::guard::MayBeFramed;
use super::problem::{ApiError, ApiResult};
use super::{App, assets};
use crate::base::limits;
use crate::base::rate_limits::{Budget, ClientAddress, Queue};
use crate::services::previews::{self, Preview, Subject};

const PAGE: &str = "index.html";

pub async fn page(
    State(app): State<App>,
    client: ClientAddress,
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
    let (page, is_open) = (tidy(path), app.config.access == Access::Open);
    let origin = root(&app, &headers).unwrap_or_else(|| base.clone());
    let found = if is_open { look_up(&app, &client, &page).await } else { None };
    let (image, card) = match found {
        Some(_) => (format!("{origin}api/v1/picture?page={page}"), "summary_large_image"),
        None => (format!("{origin}assets/{BUILD}/icon-512.png"), "summary"),
    };
    let Preview { title, description } =
        found.unwrap_or_else(|| Preview::plain(&app.hub, &page, app.config.access));
    let html = String::from_utf8_lossy(assets::find(PAGE)?.bytes)
        .replace("%BASE%", &base)
        .replace("%BUILD%", BUILD)
        .replace("%CARD%", card)
        .replace("%IMAGE%", &escape(&image))
        .replace("%TITLE%", &escape(&title))
        .replace("%DESCRIPTION%", &escape(&description));
    let headers =
        [(header::CONTENT_TYPE, assets::content_type(PAGE)), (header::CACHE_CONTROL, "no-cache")];
    // The client shows nothing under `embed/` but public reads, and acts there as no player.
    let framing = (is_open && path.starts_with("/embed/")).then_some(Extension(MayBeFramed));
    Ok((framing, headers, html).into_response())
}

/// The page that the client will show for a link that was retyped or cut from a sentence.
pub fn tidy(path: &str) -> String {
    let mut parts = path.split(|c: char| !c.is_ascii_alphanumeric() && !"/-".contains(c));
    parts.next().unwrap_or_default().trim_matches(['/', '-']).to_ascii_lowercase()
}

/// A page never fails for want of its preview, and doesn't wait long for it.
async fn look_up(app: &App, client: &ClientAddress, page: &str) -> Option<Preview> {
    let subject = Subject::of(page)?;
    client.spend(Budget::Requests).ok()?;
    let lookup = async {
        let _turn = client.wait_in(Queue::Reads).await;
        previews::describe(&app.hub, client, subject).await
    };
    tokio::time::timeout(limits::PREVIEW_WAIT, lookup).await.ok()?.ok()?
}

/// For an element or a quoted attribute. With `%` escaped, a name can't pass for a placeholder.
fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '%' => format!("&#{};", u32::from(c)),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// Link previews need an absolute address.
fn root(app: &App, headers: &HeaderMap) -> Option<String> {
    if let Some(url) = &app.config.public_url {
        return Some(url.to_string());
    }
    let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
    Some(format!("http://{host}/"))
}
