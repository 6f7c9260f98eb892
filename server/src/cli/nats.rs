//! The flags that make a server one node of a cluster.

use std::path::PathBuf;

use crate::NatsConfig;

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct NatsArgs {
    /// Join a cluster through nats://[USER:PASSWORD@|TOKEN@]HOST:PORT, or tls://…; several, with
    /// commas between. Needs Postgres
    #[arg(long, env = "MINEFIELD_NATS_URL", value_name = "URL", hide_env_values = true)]
    nats_url: Option<String>,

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
    pub fn config(self) -> Option<NatsConfig> {
        Some(NatsConfig {
            url: self.nats_url.filter(|url| !url.trim().is_empty())?,
            credentials: self.nats_credentials,
            ca: self.nats_ca,
            identity: self.nats_cert.zip(self.nats_key),
        })
    }
}
