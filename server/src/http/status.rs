//! What the server says about itself.

use std::net::{IpAddr, SocketAddr};

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use minefield_protocol::{ErrorCode, ServerInfo};

use super::App;
use super::problem::{ApiError, ApiResult};
use crate::addresses;
use crate::metrics::METRICS;

/// Whether the server is alive
#[utoipa::path(get, path = "/healthz", tag = "server", operation_id = "check_alive",
    responses((status = OK, description = "It is", body = String)))]
pub async fn alive() -> &'static str {
    "ok\n"
}

/// Whether the server can serve
#[utoipa::path(get, path = "/readyz", tag = "server", operation_id = "check_ready",
    responses((status = OK, description = "Its database answers", body = String)))]
pub async fn ready(State(app): State<App>) -> ApiResult<&'static str> {
    app.hub.store.check().await?;
    if let Some(cluster) = &app.hub.cluster {
        cluster.check().map_err(|cause| ApiError::new(ErrorCode::Unavailable, cause))?;
    }
    Ok("ok\n")
}

/// Counts and latencies, for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "server", operation_id = "get_metrics",
    responses((status = OK, description = "Prometheus text", body = String)))]
pub async fn metrics(State(app): State<App>) -> impl IntoResponse {
    METRICS.rooms.set(app.hub.rooms_in_memory() as i64);
    METRICS.sockets.set(app.visitors.sockets() as i64);
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], METRICS.text())
}

/// The server's version and addresses
#[utoipa::path(get, path = "/server", tag = "server", operation_id = "get_server",
    responses((status = OK, description = "About this server", body = ServerInfo)))]
pub async fn server(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Json<ServerInfo> {
    // The machine's other addresses are only its owner's business.
    let is_local = peer.ip().to_canonical().is_loopback() && names_this_machine(&headers);
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").to_owned(),
        build: minefield_client_web::BUILD.to_owned(),
        public_url: app.config.public_url.as_ref().map(ToString::to_string),
        share_urls: if is_local && app.config.knows_lan {
            addresses::lan_urls(app.address)
        } else {
            Vec::new()
        },
    })
}

fn names_this_machine(headers: &HeaderMap) -> bool {
    let authority =
        headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    authority.is_some_and(|authority| {
        match authority.host().trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(ip) => ip.is_loopback() || ip.is_unspecified(),
            Err(_) => authority.host() == "localhost",
        }
    })
}
