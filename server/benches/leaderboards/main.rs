//! Times the leaderboards over HTTP on loopback, with a million results stored, and a club among them.
//!
//! `cargo bench --bench leaderboards -- --help`; `docs/performance.md` has the results.

mod club;
mod old_games;
mod rankings;
mod seed;

use std::collections::HashMap;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Parser;
use minefield_protocol::NewPlayer;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// The players who ask for their own rank. They fall anywhere on each board.
const CALLERS: usize = 200;

#[derive(Parser)]
struct Options {
    /// An empty database; otherwise a new SQLite file under target/
    #[arg(long)]
    database_url: Option<String>,
    /// Another build of the server to measure
    #[arg(long, value_name = "BIN", default_value = env!("CARGO_BIN_EXE_minefield"))]
    server: String,
    /// Time only the club's page, league and leaderboards
    #[arg(long)]
    only_club: bool,
    /// Instead, store solo games as 0.1.0 did, and time filling in and reading their rankings
    #[arg(long, conflicts_with = "only_club")]
    rankings: bool,
    /// With --rankings
    #[arg(long, default_value_t = 100_000, requires = "rankings")]
    players: usize,
    /// With --rankings
    #[arg(long, default_value_t = 10, requires = "rankings")]
    results_each: usize,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let file = format!("sqlite://{}/leaderboards.db", folder.path().display());
    let url = options.database_url.clone().unwrap_or(file);
    if options.rankings {
        return rankings::run(&options, &url).await;
    }

    let server = Server::start(&options.server, &url).await?;
    let today = server.get("daily", None).await?.0;
    let is_new = today["first_date"] == today["date"] && today["levels"][0]["cleared"] == 0;
    ensure!(is_new, "this database has been played in: give an empty one");
    let today = today["date"].as_str().context("no date")?;
    let mut callers = Vec::new();
    for _ in 0..CALLERS {
        callers.push(server.sign_up().await?);
    }
    let club = club::make(&server, &callers).await?;
    server.stop().await?;

    let began = Instant::now();
    let results = seed::fill(&url, today.parse()?).await?;
    println!(
        "Stored {results} results in {:.0?}. Times are median / p99 / worst.",
        began.elapsed()
    );

    let server = Server::start(&options.server, &url).await?;
    club::measure(&server, &club, &callers).await?;
    if options.only_club {
        return server.stop().await;
    }
    for board in [
        &format!("daily/{today}/leaderboard?level=beginner"),
        "leaderboards/solo?period=week",
        "leaderboards/solo?period=all_time",
        "leaderboards/teams?period=all_time",
        "leaderboards/ratings?",
        "leaderboards/pairs?period=all_time",
    ] {
        let (ranks, pages) = read_every_page(&server, board).await?;
        let own = read_own_ranks(&server, board, &callers, &ranks).await?;
        println!("\n{board}: {} players", ranks.len());
        println!("  a page of 100  {}\n  one's own rank {}", summary(pages), summary(own));
    }
    server.stop().await
}

/// Each player's rank by their id, and how long each page took.
async fn read_every_page(
    server: &Server,
    board: &str,
) -> anyhow::Result<(HashMap<String, u64>, Vec<Duration>)> {
    let (mut ranks, mut times) = (HashMap::new(), Vec::new());
    let (mut cursor, mut rank) = (String::new(), 0);
    loop {
        let (page, time) = server.get(&format!("{board}&limit=100&cursor={cursor}"), None).await?;
        times.push(time);
        for entry in page["entries"].as_array().context("no entries")? {
            rank += 1;
            ensure!(entry["rank"] == rank, "{board}: expected rank {rank} in {entry}");
            let team = entry["players"].as_array().into_iter().flatten().map(|one| &one["id"]);
            let ids = team.chain([&entry["player"]]).filter_map(Value::as_str);
            ranks.extend(ids.map(|id| (id.to_owned(), rank)));
        }
        let Some(next) = page["next"].as_str() else {
            ensure!(page["total"] == rank, "{board}: its pages hold {rank} of {}", page["total"]);
            return Ok((ranks, times));
        };
        cursor = next.to_owned();
    }
}

/// A rank comes with a page, here the default one of 20. It must be the one that the pages gave.
async fn read_own_ranks(
    server: &Server,
    board: &str,
    callers: &[NewPlayer],
    ranks: &HashMap<String, u64>,
) -> anyhow::Result<Vec<Duration>> {
    let mut times = Vec::new();
    for caller in callers {
        let (page, time) = server.get(board, Some(&caller.token)).await?;
        let listed = ranks.get(&caller.id.0.to_string()).context("a caller is on no page")?;
        ensure!(page["own"]["rank"] == *listed, "{board}: {} is listed at {listed}", page["own"]);
        times.push(time);
    }
    Ok(times)
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    let ms = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    format!("{:.1} / {:.1} / {:.1} ms over {} requests", ms(50), ms(99), ms(100), times.len())
}

struct Server {
    child: Child,
    api: String,
    http: reqwest::Client,
}

impl Server {
    async fn start(binary: &str, database_url: &str) -> anyhow::Result<Self> {
        let mut child = Command::new(binary)
            .args(["serve", "--no-rate-limits", "--listen", "127.0.0.1:0"])
            .args(["--database-url", database_url])
            .env("RUST_LOG", "error")
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .with_context(|| format!("can't run {binary}"))?;
        let mut banner = BufReader::new(child.stdout.as_mut().context("no pipe")?).lines();
        let api = loop {
            let line = banner.next_line().await?.context("the server stopped before it served")?;
            if let Some((_, port)) = line.split_once("http://localhost:") {
                break format!("http://127.0.0.1:{port}api/v1");
            }
        };
        Ok(Self { child, api, http: reqwest::Client::builder().no_proxy().build()? })
    }

    async fn stop(mut self) -> anyhow::Result<()> {
        Ok(self.child.kill().await?)
    }

    async fn sign_up(&self) -> anyhow::Result<NewPlayer> {
        let request = self.http.post(format!("{}/players", self.api));
        Ok(request.json(&json!({"name": "Caller"})).send().await?.json().await?)
    }

    /// The reply, and the time until its last byte had come.
    async fn get(&self, path: &str, token: Option<&str>) -> anyhow::Result<(Value, Duration)> {
        let request = self.http.get(format!("{}/{path}", self.api));
        let request = token.into_iter().fold(request, reqwest::RequestBuilder::bearer_auth);
        let began = Instant::now();
        let body = request.send().await?.error_for_status()?.bytes().await?;
        let time = began.elapsed();
        Ok((serde_json::from_slice(&body)?, time))
    }
}
