//! What the server says about itself.

use std::net::{IpAddr, SocketAddr};

use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use minefield_protocol::{ErrorCode, ServerInfo};

use super::App;
use super::problem::{ApiError, ApiResult};
use crate::base::addresses;
use crate::base::metrics::METRICS;
use crate::cluster::Cluster;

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
        // Every node loses NATS together, and a balancer would then have none to send people to.
        if !cluster.reaches_nats() {
            return Ok("ok, but this node can't reach NATS, so it serves only its own rooms\n");
        }
    }
    Ok("ok\n")
}

/// Counts and latencies, for Prometheus
#[utoipa::path(get, path = "/metrics", tag = "server", operation_id = "get_metrics",
    responses((status = OK, description = "Prometheus text", body = String)))]
pub async fn metrics(State(app): State<App>) -> impl IntoResponse {
    METRICS.rooms.set(app.hub.rooms_in_memory() as i64);
    METRICS.nats_connected.set(app.hub.cluster.as_ref().is_some_and(Cluster::reaches_nats).into());
    METRICS.sockets.set(app.address_limits.sockets() as i64);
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
        access: app.config.access,
        sign_in: app.config.oidc.as_ref().map(|provider| provider.host().to_owned()),
        announcement: app.hub.directives.current().announcement.if_any(),
        public_url: app.config.public_url.as_ref().map(ToString::to_string),
        share_urls: if is_local && app.config.knows_lan {
            addresses::lan_urls(app.address)
        } else {
            Vec::new()
        },
    })
}

/// Whether a page's origin is accepted
///
/// It changes nothing. A browser can't see why a socket was refused, so its page asks here.
#[utoipa::path(post, path = "/server/origin-check", tag = "server", operation_id = "check_origin",
    responses((status = NO_CONTENT, description = "This page may write and open sockets")))]
pub async fn check_origin() -> StatusCode {
    // The guard has checked it, as it does for every write.
    StatusCode::NO_CONTENT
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
