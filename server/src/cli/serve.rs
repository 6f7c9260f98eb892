//! `minefield serve`.

use std::io::{IsTerminal, Write};
use std::net::SocketAddr;

use clap::builder::BoolishValueParser;
use tracing_subscriber::EnvFilter;

use crate::{Config, Server, addresses};

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on
    #[arg(long, env = "MINEFIELD_LISTEN", value_name = "ADDR", default_value = "0.0.0.0:8080")]
    listen: SocketAddr,

    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME [default: $DATABASE_URL, or else
    /// sqlite://minefield.db]
    #[arg(long, env = "MINEFIELD_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,

    /// Lift the rate limits, for load tests. Size limits stay
    #[arg(long, env = "MINEFIELD_NO_RATE_LIMITS", value_parser = BoolishValueParser::new())]
    no_rate_limits: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let filter =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("info,sqlx=warn"));
    let logs = tracing_subscriber::fmt().with_env_filter(filter).with_writer(std::io::stderr);
    logs.with_ansi(std::io::stderr().is_terminal()).init();

    let database_url = args.database_url.or_else(|| std::env::var("DATABASE_URL").ok());
    let database_url = database_url.unwrap_or_else(|| "sqlite://minefield.db".to_owned());
    let config =
        Config { rate_limits: !args.no_rate_limits, ..Config::new(args.listen, database_url) };

    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve(config));
    // A board that is still being generated is of no use to anyone now.
    runtime.shutdown_background();
    outcome
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let stop_requested = stop_signal()?;
    let server = Server::start(config).await?;
    tracing::info!(address = %server.address(), version = env!("CARGO_PKG_VERSION"), "serving");

    let mut banner =
        format!("Minefield is running.\n  Local: {}\n", addresses::local_url(server.address()));
    for url in addresses::lan_urls(server.address()) {
        banner += &format!("  LAN:   {url}\n");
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
