//! Connecting to NATS.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use async_nats::{ConnectOptions, ServerAddr};

#[derive(Clone, Default)]
pub struct NatsConfig {
    /// One server, or several of one NATS cluster with commas between. The first may hold a user
    /// and password, or a token.
    pub url: String,
    pub credentials: Option<PathBuf>,
    pub ca: Option<PathBuf>,
    /// A certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

impl NatsConfig {
    pub(super) async fn connect(&self) -> anyhow::Result<async_nats::Client> {
        let servers: Result<Vec<ServerAddr>, _> =
            self.url.split(',').map(|url| url.trim().parse()).collect();
        let servers =
            servers.context("--nats-url must be like nats://HOST:4222 or tls://HOST:4222")?;
        let decode =
            |text| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
        let mut options = ConnectOptions::new()
            .name("minefield")
            .no_echo()
            .request_timeout(Some(Duration::from_secs(1)))
            .ping_interval(Duration::from_secs(5))
            .reconnect_delay_callback(|attempts| {
                Duration::from_millis(50 * attempts.min(10) as u64)
            });
        options = match servers.first().map(|server| (server.username(), server.password())) {
            Some((Some(user), Some(password))) => {
                options.user_and_password(decode(user), decode(password))
            }
            Some((Some(token), None)) => options.token(decode(token)),
            _ => options,
        };
        if let Some(path) = &self.credentials {
            let read = options.credentials_file(path).await;
            options = read
                .with_context(|| format!("can't read NATS credentials from {}", path.display()))?;
        }
        if let Some(ca) = &self.ca {
            options = options.require_tls(true).add_root_certificates(ca.clone());
        }
        if let Some((certificate, key)) = self.identity.clone() {
            options = options.require_tls(true).add_client_certificate(certificate, key);
        }
        options.connect(servers).await.context("can't connect to NATS")
    }
}
