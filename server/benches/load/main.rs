//! The load generator: real games over real sockets on loopback, against the real binary.
//!
//! `cargo bench --bench load -- --help`; `docs/performance.md` has the results. It reads `/proc`,
//! so it runs on Linux.

mod api;
mod brain;
mod bystander;
mod cluster;
mod crowd;
mod pest;
mod player;
mod process;
mod props;
mod relay;
mod scenarios;
mod tally;

use clap::{Parser, ValueEnum};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Scenario {
    /// 200 rooms of four, at four moves a second each
    Rooms,
    /// One player on an idle server
    Quiet,
    /// 2,500 rooms of four at two moves a second each, then a restart under them
    Crowd,
    /// One race of 100
    Race,
    /// Short races of 100, as rematches and then as the rounds of a tournament
    Tournament,
    /// One room of four with 5,000 spectators
    Spectators,
    /// Whole games as fast as they can be played, to see what they leave behind
    Games,
    /// One room of four, while another address does each costly thing as fast as the limits allow
    Bystander,
    /// The rooms scenario through the owner and through another node. Needs Postgres and nats-server
    Cluster,
    /// How soon play goes on after a node is killed. Needs the same
    Failover,
    /// Ranked games a second, on two nodes. Needs the same
    Ranked,
}

#[derive(Parser)]
pub struct Options {
    #[arg(default_value = "rooms")]
    scenarios: Vec<Scenario>,
    /// An empty Postgres database; otherwise each scenario gets a new SQLite file under target/
    #[arg(long)]
    database_url: Option<String>,
    /// How long to measure for, in place of the scenario's own time
    #[arg(long)]
    seconds: Option<u64>,
    /// How many games the games scenario plays
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// How many rooms the crowd scenario fills
    #[arg(long, default_value_t = 2_500)]
    rooms: usize,
    /// Which rows the bystander scenario measures, if not all
    #[arg(long, value_delimiter = ',')]
    acts: Vec<bystander::Act>,
    /// Another build of the server to measure
    #[arg(long, default_value = env!("CARGO_BIN_EXE_minefield"))]
    server: String,
    /// Be the baseline, which the generator starts for itself
    #[arg(long, hide = true)]
    relay: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

// One thread, so that the server has the rest of the machine.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    if options.relay {
        return relay::serve().await;
    }
    for &scenario in &options.scenarios {
        println!("\n== {scenario:?}");
        let run = async {
            match scenario {
                Scenario::Rooms => scenarios::rooms(&options).await,
                Scenario::Quiet => scenarios::quiet(&options).await,
                Scenario::Crowd => scenarios::crowd(&options).await,
                Scenario::Race => scenarios::race(&options).await,
                Scenario::Tournament => scenarios::tournament(&options).await,
                Scenario::Spectators => scenarios::spectators(&options).await,
                Scenario::Games => scenarios::games(&options).await,
                Scenario::Bystander => bystander::run(&options).await,
                Scenario::Cluster => cluster::detour(&options).await,
                Scenario::Failover => cluster::failover(&options).await,
                Scenario::Ranked => cluster::ranked(&options).await,
            }
        };
        tokio::task::LocalSet::new().run_until(run).await?;
    }
    Ok(())
}
