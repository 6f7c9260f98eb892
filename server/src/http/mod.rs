//! The routes: the REST API, the socket and the web client.

mod access;
mod achievements;
mod admin;
mod admin_results;
mod admin_rooms;
mod admin_settings;
mod analysis;
mod assets;
mod browser;
mod challenges;
mod club_boards;
mod clubs;
mod codes;
mod daily;
mod devices;
mod extract;
mod games;
mod guard;
mod history;
mod imports;
mod invites;
mod layouts;
mod leaderboard_pages;
mod leaderboards;
mod league;
mod learning;
pub mod listener;
mod openapi;
mod page;
mod paging;
mod pictures;
mod players;
mod pointer_paths;
mod positions;
mod problem;
mod profiles;
mod reports;
mod results;
mod review_cache;
mod room_records;
mod rooms;
mod runs;
mod sharing;
mod sign_in;
mod sign_up;
mod socket;
mod solo;
mod spreadsheet;
mod status;
mod throttle;
mod tournaments;
mod upload;
mod webhooks;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::review_cache::ReviewCache;
use crate::base::limits;
use crate::base::rate_limits::AddressLimits;
use crate::config::Config;
use crate::runtime::hub::Hub;
use crate::services::oidc::Provider;
use crate::services::webhooks::Webhooks;

/// What every handler can reach.
#[derive(Clone)]
pub struct App {
    pub hub: Arc<Hub>,
    pub config: Arc<Config>,
    pub address_limits: Arc<AddressLimits>,
    pub provider: Option<Arc<Provider>>,
    pub reviews: ReviewCache,
    pub webhooks: Arc<Webhooks>,
    /// The address that the server is bound to.
    pub address: SocketAddr,
}

/// What any site may read and embed, with a token if the server is private.
fn public_reads() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(openapi::document))
        .routes(routes!(rooms::list))
        .routes(routes!(daily::today))
        .routes(routes!(daily::on_date))
        .routes(routes!(daily::leaderboard))
        .routes(routes!(daily::histogram))
        .routes(routes!(leaderboards::solo))
        .routes(routes!(leaderboards::teams))
        .routes(routes!(leaderboards::pairs))
        .routes(routes!(runs::leaderboard))
        .routes(routes!(leaderboards::ratings))
        .routes(routes!(clubs::overview))
        .routes(routes!(clubs::tournaments))
        .routes(routes!(league::table))
        .routes(routes!(league::champions))
        .routes(routes!(profiles::profile))
        .routes(routes!(profiles::habits))
        .routes(routes!(history::games))
        .routes(routes!(solo::bests))
        .routes(routes!(solo::trend))
        .routes(routes!(results::list))
        .routes(routes!(tournaments::results))
        .route_layer(from_fn(guard::take_turns))
        // These take their turns for the analysis lane instead.
        .routes(routes!(games::record))
        .routes(routes!(games::review))
        .routes(routes!(games::odds))
        .routes(routes!(games::export))
        .routes(routes!(challenges::describe))
        .routes(routes!(challenges::ghost))
        .routes(routes!(pictures::picture))
        .routes(routes!(room_records::room))
}

/// What acts, or is meant for the caller alone.
fn private_routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(status::server))
        .routes(routes!(status::check_origin))
        .routes(routes!(sign_up::create))
        .routes(routes!(players::me, players::rename, players::delete))
        .routes(routes!(players::renew_code, players::recovery_status))
        .routes(routes!(browser::keep, browser::restore))
        .routes(routes!(players::recover))
        .routes(routes!(sign_in::begin))
        .routes(routes!(sign_in::finish))
        .routes(routes!(devices::list, devices::sign_out_others))
        .routes(routes!(devices::sign_out))
        .routes(routes!(profiles::data))
        .routes(routes!(daily::attempt))
        .routes(routes!(pointer_paths::add))
        .routes(routes!(challenges::create))
        .routes(routes!(challenges::attempt))
        .routes(routes!(achievements::of_game))
        .routes(routes!(learning::progress))
        .routes(routes!(learning::finish_lesson))
        .routes(routes!(learning::next_puzzle))
        .routes(routes!(learning::next_mistake))
        .routes(routes!(learning::answer))
        .routes(routes!(rooms::create))
        .routes(routes!(room_records::visited))
        .routes(routes!(room_records::agenda))
        .routes(routes!(rooms::quick_race))
        .routes(routes!(codes::create, codes::current, codes::withdraw))
        .routes(routes!(codes::resolve))
        .routes(routes!(clubs::create))
        .routes(routes!(clubs::own))
        .routes(routes!(clubs::change, clubs::delete))
        .routes(routes!(clubs::renew_invite))
        .routes(routes!(clubs::check_invite))
        .routes(routes!(clubs::join))
        .routes(routes!(clubs::set_role, clubs::remove_member))
        .routes(routes!(clubs::create_room))
        .routes(routes!(layouts::import))
        .routes(routes!(positions::analyse))
        .routes(routes!(imports::create))
        .routes(routes!(imports::list))
        .routes(routes!(imports::delete))
        .routes(routes!(socket::upgrade))
        .routes(routes!(invites::create, invites::list))
        .routes(routes!(invites::withdraw))
        .routes(routes!(invites::check))
        .routes(routes!(invites::accept))
        .routes(routes!(webhooks::add_for_server, webhooks::list_for_server))
        .routes(routes!(webhooks::add_for_club, webhooks::list_for_club))
        .routes(routes!(webhooks::change, webhooks::delete))
        .routes(routes!(webhooks::test))
        .routes(routes!(webhooks::deliveries))
        .routes(routes!(admin::players))
        .routes(routes!(admin::ban))
        .routes(routes!(admin::unban))
        .routes(routes!(admin::set_role))
        .routes(routes!(admin::rename))
        .routes(routes!(admin::mute))
        .routes(routes!(admin::unmute))
        .routes(routes!(admin_settings::settings))
        .routes(routes!(admin_settings::change_settings))
        .routes(routes!(admin_settings::words, admin_settings::set_words))
        .routes(routes!(admin_rooms::figures))
        .routes(routes!(admin_rooms::list))
        .routes(routes!(admin_rooms::close))
        .routes(routes!(admin_results::list))
        .routes(routes!(admin_results::evidence))
        .routes(routes!(admin_results::remove))
        .routes(routes!(admin_results::clear))
        .routes(routes!(reports::create))
        .routes(routes!(reports::list))
        .routes(routes!(reports::uphold))
        .routes(routes!(reports::dismiss))
        .routes(routes!(reports::remove_message))
        .routes(routes!(admin::audit))
}

pub fn router(app: App) -> Router {
    let api = sharing::public(public_reads()).merge(sharing::private(private_routes()));
    let documented = OpenApiRouter::new()
        .nest("/api/v1", api)
        .routes(routes!(status::alive))
        .routes(routes!(status::ready))
        .routes(routes!(status::metrics));
    openapi::publish(documented, app.config.access)
        .route_layer(from_fn_with_state(app.clone(), access::enforce))
        .route("/assets/{build}/{name}", get(assets::file))
        .fallback(page::page)
        .method_not_allowed_fallback(problem::method_not_allowed)
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .with_state(app)
}
