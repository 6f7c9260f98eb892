//! The flags that make a server one node of a cluster.

use std::path::PathBuf;

use crate::cluster::NatsConfig;

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct NatsArgs {
    /// Join a cluster through nats://[USER:PASSWORD@|TOKEN@]HOST:PORT, or tls://…; several, with
    /// commas between. Needs Postgres
    #[arg(long, env = "MINEFIELD_NATS_URL", value_name = "URL", hide_env_values = true)]
    nats_url: Option<String>,

    /// The password of the user in that URL. Unlike one in the URL, it needs no percent-encoding
    #[arg(long, env = "MINEFIELD_NATS_PASSWORD", value_name = "TEXT", hide_env_values = true)]
    #[arg(requires = "nats_url", allow_hyphen_values = true)]
    nats_password: Option<String>,

    /// A NATS .creds file
    #[arg(long, env = "MINEFIELD_NATS_CREDENTIALS", value_name = "FILE", requires = "nats_url")]
    nats_credentials: Option<PathBuf>,

    /// The authority, in PEM, that signed NATS's certificate. Turns TLS on
    #[arg(long, env = "MINEFIELD_NATS_CA", value_name = "FILE", requires = "nats_url")]
    nats_ca: Option<PathBuf>,

    /// This node's certificate, in PEM, if NATS asks for one
    #[arg(long, env = "MINEFIELD_NATS_CERT", value_name = "FILE", requires_all = ["nats_url", "nats_key"])]
    nats_cert: Option<PathBuf>,

    /// The key of that certificate
    #[arg(long, env = "MINEFIELD_NATS_KEY", value_name = "FILE", requires = "nats_cert")]
    nats_key: Option<PathBuf>,
}

impl NatsArgs {
    /// A compose file passes an unset variable as an empty one, so those count as not given.
    pub fn config(self) -> anyhow::Result<Option<NatsConfig>> {
        let Some(url) = self.nats_url.filter(|url| !url.trim().is_empty()) else { return Ok(None) };
        let config = NatsConfig {
            url,
            credentials: self.nats_credentials,
            ca: self.nats_ca,
            identity: self.nats_cert.zip(self.nats_key),
        };
        Ok(Some(match self.nats_password.filter(|password| !password.is_empty()) {
            Some(password) => config.with_password(&password)?,
            None => config,
        }))
    }
}
