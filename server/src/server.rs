//! Starting and stopping the whole server.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use crate::clock::Clock;
use crate::http::{self, App};
use crate::limits;
use crate::room::hub::Hub;
use crate::store::Store;

/// A supervisor gives a process only a few seconds to stop.
const SHUTDOWN_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub struct Config {
    pub listen: SocketAddr,
    pub database_url: String,
    pub rate_limits: bool,
    pub clock: Clock,
    /// How long a socket may take to join, and then stay silent.
    pub join_wait: Duration,
    pub silence: Duration,
}

impl Config {
    pub fn new(listen: SocketAddr, database_url: String) -> Self {
        Self {
            listen,
            database_url,
            rate_limits: true,
            clock: Clock::default(),
            join_wait: limits::JOIN_WAIT,
            silence: limits::SILENCE,
        }
    }
}

pub struct Server {
    app: App,
}

impl Server {
    /// Opens the database and starts to serve in the background.
    pub async fn start(config: Config) -> anyhow::Result<Self> {
        let listener = TcpListener::bind(config.listen).await;
        let listener = listener.with_context(|| {
            format!("can't listen on {}: choose another with --listen", config.listen)
        })?;
        let address = listener.local_addr()?;
        let store = Store::open(&config.database_url).await?;
        let hub = Hub::start(store, config.clock.clone());
        let app = App { hub: hub.clone(), config: Arc::new(config), address };

        // A move is a few bytes, and must not wait for more.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let routes = http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let serving = axum::serve(listener, routes)
            .with_graceful_shutdown(hub.stopping.clone().cancelled_owned());
        hub.tasks.spawn(serving.into_future());
        Ok(Self { app })
    }

    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    pub fn rooms_in_memory(&self) -> usize {
        self.app.hub.rooms_in_memory()
    }

    /// Tells every client, commits what has been decided, and closes the database.
    pub async fn stop(self) {
        let hub = &self.app.hub;
        hub.stopping.cancel();
        hub.tasks.close();
        let stopped = async {
            hub.tasks.wait().await;
            hub.store.close().await;
        };
        if tokio::time::timeout(SHUTDOWN_WAIT, stopped).await.is_err() {
            tracing::warn!("stopping without waiting for some connections");
        }
    }
}
