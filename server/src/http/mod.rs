//! The routes: the REST API, the socket and the web client.

mod assets;
mod daily;
mod extract;
mod games;
mod gate;
mod guard;
mod leaderboards;
pub mod listener;
mod openapi;
mod paging;
mod players;
mod problem;
mod profiles;
mod proxies;
mod rooms;
mod sharing;
mod socket;
mod spreadsheet;
mod status;
mod throttle;
mod visitors;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::proxies::Proxies;
pub use self::visitors::Visitors;
use crate::room::hub::Hub;
use crate::{Config, limits};

/// What every handler can reach.
#[derive(Clone)]
pub struct App {
    pub hub: Arc<Hub>,
    pub config: Arc<Config>,
    pub visitors: Arc<Visitors>,
    /// The address that the server is bound to.
    pub address: SocketAddr,
}

/// What any site may read and embed.
fn public_reads() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(openapi::document))
        .routes(routes!(rooms::list))
        .routes(routes!(games::record))
        .routes(routes!(games::review))
        .routes(routes!(games::odds))
        .routes(routes!(games::export))
        .routes(routes!(daily::today))
        .routes(routes!(daily::on_date))
        .routes(routes!(daily::leaderboard))
        .routes(routes!(daily::histogram))
        .routes(routes!(leaderboards::solo))
        .routes(routes!(leaderboards::teams))
        .routes(routes!(leaderboards::pairs))
        .routes(routes!(leaderboards::ratings))
        .routes(routes!(profiles::profile))
        .routes(routes!(profiles::games))
}

/// What acts, or is meant for the caller alone.
fn private_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(status::server))
        .routes(routes!(players::create))
        .routes(routes!(players::me, players::rename, players::delete))
        .routes(routes!(players::renew_code))
        .routes(routes!(players::recover))
        .routes(routes!(profiles::data))
        .routes(routes!(daily::attempt))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::quick_race))
        .routes(routes!(games::import))
        .routes(routes!(socket::upgrade))
}

pub fn router(app: App) -> Router {
    let api = sharing::public(public_reads()).merge(sharing::private(private_routes()));
    let documented = OpenApiRouter::new()
        .nest("/api/v1", api)
        .routes(routes!(status::alive))
        .routes(routes!(status::ready))
        .routes(routes!(status::metrics));
    openapi::publish(documented)
        .route("/assets/{build}/{name}", get(assets::file))
        .fallback(assets::page)
        .method_not_allowed_fallback(problem::method_not_allowed)
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .with_state(app)
}
