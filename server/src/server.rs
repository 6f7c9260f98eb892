//! Starting and stopping the whole server.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use minefield_protocol::{Access, Refusal};
use tokio::time::timeout;

use crate::base::addresses;
use crate::base::rate_limits::AddressLimits;
use crate::cluster::Cluster;
use crate::config::Config;
use crate::http;
use crate::http::{App, ReviewCache};
use crate::runtime::hub::Hub;
use crate::runtime::upkeep;
use crate::services::oidc::Provider;
use crate::services::webhooks::Webhooks;
use crate::services::{dailies, league, solo};
use crate::store::Store;

/// A supervisor gives a process only a few seconds to stop.
const SHUTDOWN_WAIT: Duration = Duration::from_millis(1_500);
const CLOSE_WAIT: Duration = Duration::from_secs(1);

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
        ensure!(
            config.access != Access::Oidc || config.oidc.is_some(),
            "--access oidc needs --oidc-issuer, --oidc-client-id and --oidc-client-secret"
        );
        let listener = http::listener::bind(config.listen).with_context(|| {
            format!("can't listen on {}: choose another with --listen", config.listen)
        })?;
        let address = listener.local_addr()?;
        let store = Store::open(&config.database_url).await?.with_calendar(config.calendar.clone());
        dailies::today(&store, config.clock.now()).await.context("can't make today's daily")?;
        let site_url = config.public_url.as_ref().map(ToString::to_string);
        let site_url = site_url.unwrap_or_else(|| addresses::local_url(address));
        if let Err(error) = store.set_site_url(&site_url).await {
            tracing::warn!(%error, "couldn't note this server's address for `minefield invite`");
        }
        let cluster = match &config.nats {
            Some(nats) => Some(Cluster::join(nats, &store).await?),
            None => None,
        };
        let address_limits =
            Arc::new(AddressLimits::new(&config.clock, config.rate_limits, config.max_sockets));
        let hub = Hub::start(store, config.clock.clone(), address_limits.clone(), cluster).await?;
        upkeep::start(&hub);
        let webhooks = Webhooks::start(
            &hub,
            config.webhook_allow.clone(),
            config.webhook_wait,
            config.public_url.clone(),
        );
        league::start(&hub);
        solo::start(&hub);
        let provider = start_provider(&config, &hub)?;
        let (config, reviews) = (Arc::new(config), ReviewCache::default());
        let app =
            App { hub: hub.clone(), config, address_limits, provider, reviews, webhooks, address };
        hub.tasks.spawn(http::listener::serve(listener, app.clone()));
        Ok(Self { app })
    }

    pub fn address(&self) -> SocketAddr {
        self.app.address
    }

    /// False also if the database can't say.
    pub async fn lacks_admin(&self) -> bool {
        self.app.hub.store.has_admin().await.is_ok_and(|has_admin| !has_admin)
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

/// The provider is checked in the background, so that a mistake shows in the log at once while one
/// that is down holds nothing up.
fn start_provider(config: &Config, hub: &Hub) -> anyhow::Result<Option<Arc<Provider>>> {
    let Some(oidc) = config.oidc.clone() else { return Ok(None) };
    let provider = Provider::new(oidc, config.clock.clone());
    let provider = Arc::new(provider.context("can't set up requests to the sign-in provider")?);
    let checked = provider.clone();
    hub.spawn_background(async move {
        if let Err(fault) = checked.check().await {
            tracing::warn!(cause = Refusal::from(fault).message, "nobody can sign in just now");
        }
    });
    Ok(Some(provider))
}
