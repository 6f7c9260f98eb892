//! The routes: the REST API, the socket and the web client.

mod assets;
mod extract;
mod players;
mod problem;
mod rooms;
mod socket;
mod status;
mod throttle;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use crate::room::hub::Hub;
use crate::{Config, limits};

/// What every handler can reach.
#[derive(Clone)]
pub struct App {
    pub hub: Arc<Hub>,
    pub config: Arc<Config>,
    /// The address that the server is bound to.
    pub address: SocketAddr,
}

pub fn router(app: App) -> Router {
    let api = Router::new()
        .route("/server", get(status::server))
        .route("/players", post(players::create))
        .route("/players/me", get(players::me).patch(players::rename))
        .route("/rooms", post(rooms::create).get(rooms::list))
        .route("/rooms/{id}/ws", get(socket::upgrade))
        .route("/quick-races", post(rooms::quick_race));
    Router::new()
        .nest("/api/v1", api)
        .route("/healthz", get(status::alive))
        .route("/readyz", get(status::ready))
        .route("/assets/{build}/{name}", get(assets::file))
        .fallback(assets::page)
        .method_not_allowed_fallback(problem::method_not_allowed)
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .with_state(app)
}
