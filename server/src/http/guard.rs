//! What every request passes on its way to a route, and every reply on its way out.

use std::net::SocketAddr;

use axum::Extension;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use minefield_protocol::ErrorCode;
use url::Url;

use super::App;
use super::problem::{ApiError, ApiResult};
use crate::base::metrics::METRICS;
use crate::base::proxies::FORWARDED_FOR;
use crate::base::public_url::PublicUrl;
use crate::base::rate_limits::{Budget, ClientAddress, Queue};

macro_rules! policy {
    () => {
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
         connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'"
    };
}

const HEADERS: [(HeaderName, &str); 3] = [
    // A room's address is its key. `no-referrer` would make some browsers send `Origin: null`.
    (header::REFERRER_POLICY, "same-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (HeaderName::from_static("permissions-policy"), "camera=(), geolocation=(), microphone=()"),
];

/// Marks a reply that any site may put in a frame.
#[derive(Clone)]
pub struct MayBeFramed;

/// Tells this refusal from the others that have the code `not_allowed`.
const ORIGIN_REFUSED: [(&str, &str); 1] = [("minefield-refused", "origin")];

pub async fn guard(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    METRICS.requests.inc();
    let mut response = admit(&app, peer, request, next).await.into_response();
    let may_be_framed = response.extensions().get::<MayBeFramed>().is_some();
    let headers = response.headers_mut();
    let is_revalidated = headers.contains_key(header::ETAG);
    let mut set_default = |name, value| {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    };
    HEADERS.into_iter().for_each(|(name, value)| set_default(name, value));
    if may_be_framed {
        set_default(header::CONTENT_SECURITY_POLICY, policy!());
    } else {
        set_default(
            header::CONTENT_SECURITY_POLICY,
            concat!(policy!(), "; frame-ancestors 'none'"),
        );
        set_default(header::X_FRAME_OPTIONS, "DENY");
    }
    set_default(header::CACHE_CONTROL, if is_revalidated { "no-cache" } else { "no-store" });
    if app.config.public_url.as_ref().is_some_and(PublicUrl::is_https_root) {
        set_default(header::STRICT_TRANSPORT_SECURITY, "max-age=31536000");
    }
    response
}

async fn admit(
    app: &App,
    peer: SocketAddr,
    mut request: Request,
    next: Next,
) -> ApiResult<Response> {
    let config = &app.config;
    if let Some(prefix) = config.public_url.as_ref().map(PublicUrl::prefix) {
        if request.uri().path() == prefix && !prefix.is_empty() {
            return Ok(Redirect::temporary(&format!("{prefix}/")).into_response());
        }
        strip_prefix(&mut request, prefix);
    }

    let headers = request.headers();
    let is_proxied = config.trusted_proxies.include(peer.ip());
    if !is_proxied && headers.contains_key(FORWARDED_FOR) && app.address_limits.may_warn() {
        tracing::warn!(
            peer = %peer.ip(),
            "ignoring X-Forwarded-For: if this is your proxy, add it to --trusted-proxies, or all \
             its users share one address's limits"
        );
    }
    let client = app.address_limits.at(config.trusted_proxies.client(peer.ip(), headers));
    if request.uri().path().starts_with("/api/") {
        client.spend(Budget::Requests)?;
    }
    if (!request.method().is_safe() || headers.contains_key(header::UPGRADE))
        && let Err(refusal) = check_origin(app, headers, is_proxied)
    {
        return Ok((ORIGIN_REFUSED, refusal).into_response());
    }
    // A browser sends both, and many proxies drop the second unless they are told to pass it.
    if headers.contains_key(header::SEC_WEBSOCKET_KEY) && !headers.contains_key(header::UPGRADE) {
        const CAUSE: &str = "a WebSocket's request came with no Upgrade header: set the proxy in \
                             front of this server to pass on Upgrade and Connection";
        if app.address_limits.may_warn() {
            tracing::warn!("{CAUSE}");
        }
        return Err(ApiError::new(ErrorCode::BadMessage, CAUSE));
    }

    request.extensions_mut().insert(client);
    tokio::time::timeout(config.request_wait, next.run(request)).await.map_err(|_| {
        let seconds = config.request_wait.as_secs();
        ApiError::new(ErrorCode::TimedOut, format!("the request took more than {seconds} s"))
    })
}

/// Keeps a burst of reads from one address from taking every database connection.
pub async fn take_turns(
    Extension(client): Extension<ClientAddress>,
    request: Request,
    next: Next,
) -> Response {
    let _turn = client.wait_in(Queue::Reads).await;
    next.run(request).await
}

/// A proxy may or may not remove the sub-path, so the site answers both with it and without.
fn strip_prefix(request: &mut Request, prefix: &str) {
    let rest = request.uri().path_and_query().and_then(|path| path.as_str().strip_prefix(prefix));
    if let Some(Ok(uri)) = rest.filter(|rest| rest.starts_with('/')).map(str::parse) {
        *request.uri_mut() = uri;
    }
}

/// Keeps other sites from using their visitors' browsers here. Bots send no `Origin`.
fn check_origin(app: &App, headers: &HeaderMap, is_proxied: bool) -> ApiResult<()> {
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let host = headers.get("x-forwarded-host").filter(|_| is_proxied).or(headers.get(header::HOST));
    let page = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok());
    let mut allowed = app.config.public_url.iter().chain(&app.config.allowed_origins);
    if page.is_some_and(|page| {
        host.is_some_and(|host| is_at(&page, host)) || allowed.any(|url| url.has_origin_of(&page))
    }) {
        return Ok(());
    }
    const ADVICE: &str = "if it is this server's own address, have the proxy pass on Host, or set \
                          --public-url to it; if it is another site, add it to --allowed-origins";
    if app.address_limits.may_warn() {
        tracing::warn!(?origin, ?host, "refused a page's origin: {ADVICE}");
    }
    Err(ApiError::new(ErrorCode::NotAllowed, format!("this page's origin is refused: {ADVICE}")))
}

/// Proxies often drop the port from `Host`, so one with no port stands for any.
fn is_at(page: &Url, host: &HeaderValue) -> bool {
    Authority::try_from(host.as_bytes()).is_ok_and(|host| {
        page.host_str().is_some_and(|name| name.eq_ignore_ascii_case(host.host()))
            && host.port_u16().is_none_or(|port| Some(port) == page.port_or_known_default())
    })
}
