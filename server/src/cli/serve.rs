//! `minefield serve`.

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;

use anyhow::anyhow;
use clap::builder::BoolishValueParser;
use minefield_game::calendar::Calendar;
use minefield_protocol::Access;
use tracing_subscriber::EnvFilter;

use super::database::DatabaseArg;
use super::nats::NatsArgs;
use super::oidc::OidcArgs;
use crate::base::destinations::Destinations;
use crate::base::proxies::Proxies;
use crate::base::public_url::PublicUrl;
use crate::base::{addresses, limits};
use crate::config::Config;
use crate::server::Server;
use crate::services::oidc;

pub const DEFAULT_LISTEN: &str = "0.0.0.0:8080";

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(long, env = "MINEFIELD_LISTEN", value_name = "ADDR", default_value = DEFAULT_LISTEN)]
    listen: SocketAddr,

    #[command(flatten)]
    database: DatabaseArg,

    /// Who may become a player
    #[arg(long, env = "MINEFIELD_ACCESS", value_name = "WHO", default_value = "open")]
    access: AccessArg,

    /// Where midnight resets the daily: a name such as Europe/Berlin, or an offset such as UTC+8
    #[arg(long, env = "MINEFIELD_TIME_ZONE", value_name = "ZONE", default_value = "UTC")]
    time_zone: Calendar,

    /// The address that players open, with its sub-path if it has one, such as
    /// https://example.com/mines. Invites use it
    #[arg(long, env = "MINEFIELD_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    /// Reverse proxies whose X-Forwarded-For is believed: addresses or ranges, such as
    /// 127.0.0.1,10.0.0.0/8
    #[arg(long, env = "MINEFIELD_TRUSTED_PROXIES", value_name = "LIST")]
    trusted_proxies: Option<Proxies>,

    /// Other sites whose pages may play here, such as https://a.example,https://b.example
    #[arg(long, env = "MINEFIELD_ALLOWED_ORIGINS", value_name = "LIST", value_delimiter = ',')]
    allowed_origins: Vec<String>,

    /// Addresses or ranges that webhooks may post to although they aren't public, such as
    /// 192.168.1.20,10.4.0.0/16
    #[arg(long, env = "MINEFIELD_WEBHOOK_ALLOW", value_name = "LIST")]
    webhook_allow: Option<Destinations>,

    /// Never offer this machine's own addresses in invites, as in a container
    #[arg(long, env = "MINEFIELD_NO_LAN_ADDRESSES", value_parser = BoolishValueParser::new())]
    no_lan_addresses: bool,

    /// The most players and spectators at once
    #[arg(long, env = "MINEFIELD_MAX_SOCKETS", value_name = "N", default_value_t = limits::SOCKETS)]
    max_sockets: usize,

    /// The most rooms in use at once
    #[arg(long, env = "MINEFIELD_MAX_ROOMS", value_name = "N", default_value_t = limits::ROOMS)]
    max_rooms: usize,

    /// Lift the rate and per-address limits, for load tests. Size limits stay
    #[arg(long, env = "MINEFIELD_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,

    /// How to write the log on standard error. RUST_LOG=debug or RUST_LOG=warn sets how much
    #[arg(long, env = "MINEFIELD_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,

    #[command(flatten)]
    oidc: OidcArgs,

    #[command(flatten)]
    nats: NatsArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum AccessArg {
    /// Anyone who can reach the server
    Open,
    /// Those with an invite link. Only players can read anything
    Invite,
    /// Those who sign in with the provider. Only players can read anything
    Oidc,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

impl Args {
    fn config(self) -> anyhow::Result<Config> {
        Ok(Config {
            public_url: urls("--public-url", self.public_url)?.pop(),
            access: match self.access {
                AccessArg::Open => Access::Open,
                AccessArg::Invite => Access::Invite,
                AccessArg::Oidc => Access::Oidc,
            },
            oidc: self.oidc.config()?,
            calendar: self.time_zone,
            nats: self.nats.config()?,
            knows_lan: !self.no_lan_addresses,
            trusted_proxies: self.trusted_proxies.unwrap_or_default(),
            allowed_origins: urls("--allowed-origins", self.allowed_origins)?,
            webhook_allow: self.webhook_allow.unwrap_or_default(),
            rate_limits: !self.no_rate_limits,
            max_sockets: self.max_sockets,
            max_rooms: self.max_rooms,
            ..Config::new(self.listen, self.database.url())
        })
    }
}

/// A compose file passes an unset variable as an empty one, so blanks are skipped.
fn urls(flag: &str, texts: impl IntoIterator<Item = String>) -> anyhow::Result<Vec<PublicUrl>> {
    let given = texts.into_iter().filter(|text| !text.trim().is_empty());
    given.map(|text| text.parse().map_err(|cause| anyhow!("{flag} {text}: {cause}"))).collect()
}

fn start_logs(format: LogFormat) {
    let filter =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info,sqlx=warn"));
    // These would trace whole messages, which can hold a token, a password or a layout.
    let filter = ["tungstenite=off", "async_nats::connection=off"]
        .into_iter()
        .fold(filter, |filter, off| filter.add_directive(off.parse().expect("it is a directive")));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    // Reporting that a log on a full disk can't be written would panic.
    let logs = logs.log_internal_errors(false);
    match format {
        LogFormat::Text => logs.with_ansi(std::io::stderr().is_terminal()).init(),
        LogFormat::Json => logs.json().flatten_event(true).with_span_list(false).init(),
    }
}

/// Many systems start a process with room for only 1,024 open files.
fn make_room_for(sockets: usize) {
    match rlimit::increase_nofile_limit(u64::MAX) {
        Ok(files) if files >= sockets as u64 => {}
        Ok(files) => tracing::warn!(files, "the limit on open files is below --max-sockets"),
        Err(error) => tracing::warn!(%error, "couldn't raise the limit on open files"),
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let log_format = args.log_format;
    let config = args.config()?;
    start_logs(log_format);
    make_room_for(config.max_sockets);

    let runtime = crate::runtime::threads::build()?;
    let outcome = runtime.block_on(serve(config));
    // A board that is still being generated is of no use to anyone now.
    runtime.shutdown_background();
    outcome
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let stop_requested = stop_signal()?;
    let server = Server::start(config.clone()).await?;
    tracing::info!(address = %server.address(), version = env!("CARGO_PKG_VERSION"), "serving");

    let mut banner =
        format!("Minefield is running.\n  Local: {}\n", addresses::local_url(server.address()));
    if let Some(url) = &config.public_url {
        banner += &format!("  Share: {url}\n");
    } else if config.knows_lan {
        for url in addresses::lan_urls(server.address()) {
            banner += &format!("  LAN:   {url}\n");
        }
    }
    if let Some(provider) = &config.oidc {
        let site = config.public_url.as_ref().map(ToString::to_string);
        let site = site.unwrap_or_else(|| addresses::local_url(server.address()));
        let (host, redirect_uri) = (provider.host(), oidc::redirect_uri(&site));
        banner +=
            &format!("Sign-in is by {host}, which must allow the redirect URI {redirect_uri}\n");
        if config.access == Access::Oidc && !provider.admission.is_narrowed() {
            banner += "Every account there may play. To narrow that, give --oidc-email-domains or \
                       --oidc-groups.\n";
        }
    }
    if server.lacks_admin().await {
        banner += "It has no admin yet. To become one, run `minefield invite --admin` on the same \
                   database, and open the link.\n";
    }
    // A closed standard output is no reason not to serve.
    let _ = std::io::stdout().write_all(banner.as_bytes());

    stop_requested.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
