//! Connecting to NATS.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use async_nats::{ConnectOptions, ServerAddr};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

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
    /// Puts a password, which may hold any character, beside the first server's user.
    pub(crate) fn with_password(self, password: &str) -> anyhow::Result<Self> {
        let mut urls: Vec<_> = self.servers()?.into_iter().map(ServerAddr::into_inner).collect();
        let password = utf8_percent_encode(password, NON_ALPHANUMERIC).to_string();
        let first = urls.first_mut().filter(|url| !url.username().is_empty());
        ensure!(
            first.is_some_and(|url| url.set_password(Some(&password)).is_ok()),
            "--nats-password needs a user in --nats-url, as in nats://USER@HOST:4222"
        );
        let url = urls.into_iter().map(String::from).collect::<Vec<_>>().join(",");
        Ok(Self { url, ..self })
    }

    fn servers(&self) -> anyhow::Result<Vec<ServerAddr>> {
        let servers: Result<_, _> = self.url.split(',').map(|url| url.trim().parse()).collect();
        servers.context(
            "--nats-url must be like nats://HOST:4222 or tls://HOST:4222, with any password \
             percent-encoded or else in --nats-password",
        )
    }

    pub(super) async fn connect(&self) -> anyhow::Result<async_nats::Client> {
        let servers = self.servers()?;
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
        let hosts = servers.iter().map(|server| format!("{}:{}", server.host(), server.port()));
        let hosts = hosts.collect::<Vec<_>>().join(", ");
        let servers = servers.into_iter().map(without_login).collect::<Result<Vec<_>, _>>()?;
        options.connect(servers).await.with_context(|| format!("can't connect to NATS at {hosts}"))
    }
}

/// The client logs the addresses that it is given.
fn without_login(server: ServerAddr) -> std::io::Result<ServerAddr> {
    let mut url = server.into_inner();
    // These fail only for a URL that can't hold a login.
    let _ = (url.set_username(""), url.set_password(None));
    ServerAddr::from_url(url)
}
