//! Starting and stopping the whole server.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use tokio::time::timeout;

use crate::calendar::Calendar;
use crate::clock::Clock;
use crate::cluster::{Cluster, NatsConfig};
use crate::http::{self, App, Proxies, Visitors};
use crate::public_url::PublicUrl;
use crate::room::hub::Hub;
use crate::store::Store;
use crate::{limits, upkeep};

/// A supervisor gives a process only a few seconds to stop.
const SHUTDOWN_WAIT: Duration = Duration::from_millis(1_500);
const CLOSE_WAIT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Config {
    pub listen: SocketAddr,
    pub database_url: String,
    /// Makes this a node of a cluster.
    pub nats: Option<NatsConfig>,
    pub public_url: Option<PublicUrl>,
    /// Whether the machine's interfaces are those of the network, and not of a container.
    pub knows_lan: bool,
    pub trusted_proxies: Proxies,
    /// Other sites whose pages may play here.
    pub allowed_origins: Vec<PublicUrl>,
    pub rate_limits: bool,
    pub max_sockets: usize,
    pub max_rooms: usize,
    pub clock: Clock,
    /// How long a request may take to send its headers, and then to be answered.
    pub header_wait: Duration,
    pub request_wait: Duration,
    /// Where days and weeks begin.
    pub calendar: Calendar,
    /// How long a socket may take to join, and then stay silent.
    pub join_wait: Duration,
    pub silence: Duration,
}

impl Config {
    pub fn new(listen: SocketAddr, database_url: String) -> Self {
        Self {
            listen,
            database_url,
            nats: None,
            public_url: None,
            knows_lan: true,
            trusted_proxies: Proxies::default(),
            allowed_origins: Vec::new(),
            rate_limits: true,
            max_sockets: limits::SOCKETS,
            max_rooms: limits::ROOMS,
            clock: Clock::default(),
            header_wait: limits::HEADER_WAIT,
            request_wait: limits::REQUEST_WAIT,
            calendar: Calendar::default(),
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
        ensure!(
            config.nats.is_none() || config.database_url.starts_with("postgres"),
            "--nats-url needs a postgres:// database: the nodes of a cluster share one log and agree \
             through it who owns each room, and a SQLite file serves one machine"
        );
        let listener = http::listener::bind(config.listen).with_context(|| {
            format!("can't listen on {}: choose another with --listen", config.listen)
        })?;
        let address = listener.local_addr()?;
        let store = Store::open(&config.database_url).await?.with_calendar(config.calendar.clone());
        store.today(config.clock.now()).await.context("can't make today's daily")?;
        let cluster = match &config.nats {
            Some(nats) => Some(Cluster::join(nats, &store).await?),
            None => None,
        };
        let hub = Hub::start(store, config.clock.clone(), cluster);
        upkeep::start(&hub).await?;
        let visitors = Arc::new(Visitors::new(&config));
        let app = App { hub: hub.clone(), config: Arc::new(config), visitors, address };
        hub.tasks.spawn(http::listener::serve(listener, app.clone()));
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
        if timeout(SHUTDOWN_WAIT, hub.tasks.wait()).await.is_err() {
            tracing::warn!("stopping without waiting for some connections");
        }
        let closing = async {
            if let Some(cluster) = &hub.cluster {
                cluster.leave().await;
            }
            hub.store.close().await;
        };
        if timeout(CLOSE_WAIT, closing).await.is_err() {
            tracing::warn!("stopping without waiting for the database");
        }
    }
}
