//! Upgrades a database full of solo games, plays while the server fills in their rankings, and then
//! times each ranking against that of times.

use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use minefield_protocol::NewPlayer;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::seed::Database;
use crate::{CALLERS, Options, Server, old_games, read_every_page, read_own_ranks, summary};

const RANKINGS: [&str; 6] = ["time", "no_flag", "bbbv_per_s", "efficiency", "streak", "mastery"];
/// Between two moves of the player who is timed.
const PACE: Duration = Duration::from_millis(100);
const LONGEST_STAGE: Duration = Duration::from_secs(3 * 3_600);

pub async fn run(options: &Options, url: &str) -> anyhow::Result<()> {
    let server = Server::start(&options.server, url).await?;
    let mut database = Database::open(url).await?;
    ensure!(
        database.count("players").await? == 0,
        "this database has been used: give an empty one"
    );
    let mut callers = Vec::new();
    for _ in 0..CALLERS.min(options.players) {
        callers.push(server.sign_up().await?);
    }
    server.stop().await?;
    let ids: Vec<_> = callers.iter().map(|caller| caller.id.0).collect();
    old_games::store(&mut database, &ids, options.players, options.results_each).await?;
    database.settle().await?;
    let (results, games) = (database.count("results").await?, database.count("games").await?);
    println!("Stored {results} results of {games} games. Times are median / p99 / worst.");

    let began = Instant::now();
    let server = Server::start(&options.server, url).await?;
    println!("The server served after {:.1?}.", began.elapsed());
    let mut player = Player::join(&server).await?;
    let is_filling = async |_| Ok(database.count("solo_backfill").await? > 0);
    player.play(&server, "Filling the rankings", is_filling).await?;
    // No ranking waits for the losses, so a sample of that work is enough.
    player.play(&server, "Judging the losses", async |moves| Ok(moves < 300)).await?;
    println!("  {} were judged", database.count("solo_games WHERE cause IS NOT NULL").await?);
    let skip = "UPDATE solo_games SET cause = 'unknown' WHERE outcome = 'lost' AND cause IS NULL";
    database.execute(skip.to_owned()).await?;
    ensure!(database.count("solo_games").await? == games, "some games weren't counted");
    database.settle().await?;
    player.play(&server, "At rest", async |moves| Ok(moves < 300)).await?;

    for period in ["all_time", "week"] {
        let mut of_times = None;
        for by in RANKINGS {
            let board = format!("leaderboards/solo?period={period}&by={by}");
            let (ranks, mut pages) = read_every_page(&server, &board).await?;
            let is_listed = |caller: &&NewPlayer| ranks.contains_key(&caller.id.0.to_string());
            let listed: Vec<_> = callers.iter().filter(is_listed).cloned().collect();
            ensure!(!listed.is_empty(), "{board}: no caller is on it, so store more results");
            let own = read_own_ranks(&server, &board, &listed, &ranks).await?;
            pages.sort();
            let median = pages[pages.len() / 2];
            let ratio = median.div_duration_f64(*of_times.get_or_insert(median));
            println!("\n{board}: {} players, {ratio:.2} times the page of times", ranks.len());
            println!("  a page of 100  {}\n  one's own rank {}", summary(pages), summary(own));
        }
    }
    server.stop().await
}

struct Player(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Player {
    async fn join(server: &Server) -> anyhow::Result<Self> {
        let token = server.sign_up().await?.token;
        let request = server.http.post(format!("{}/rooms", server.api)).bearer_auth(&token);
        let room: Value = request.json(&json!({"mode": "coop"})).send().await?.json().await?;
        let room = room["id"].as_str().context("no room")?;
        let url = format!("{}/rooms/{room}/ws", server.api.replacen("http", "ws", 1));
        let mut player = Self(connect_async_with_config(url, None, true).await?.0);
        player.ask(json!({"op": "join", "token": token}), "welcome").await?;
        Ok(player)
    }

    async fn ask(&mut self, message: Value, answer: &str) -> anyhow::Result<Duration> {
        let began = Instant::now();
        self.0.send(Message::text(message.to_string())).await?;
        while let Some(frame) = self.0.next().await {
            let Message::Text(text) = frame? else { continue };
            let event: Value = serde_json::from_str(&text)?;
            ensure!(event["ev"] != "error", "{message} gave {event}");
            if event["ev"] == answer {
                return Ok(began.elapsed());
            }
        }
        bail!("the server closed the socket")
    }

    /// Moves and reads a page in turn, for as long as `goes_on` says after so many moves.
    async fn play(
        &mut self,
        server: &Server,
        stage: &str,
        mut goes_on: impl AsyncFnMut(usize) -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        let (began, mut moves, mut pages) = (Instant::now(), Vec::new(), Vec::new());
        while moves.is_empty() || goes_on(moves.len()).await? {
            ensure!(began.elapsed() < LONGEST_STAGE, "{stage} doesn't end");
            if moves.len() % 1_000 == 0 {
                self.ask(json!({"op": "start"}), "game").await?;
            }
            let op = ["flag", "clear"][moves.len() % 2];
            moves.push(self.ask(json!({"op": op, "r": 0, "c": 0}), "cells").await?);
            pages.push(server.get("leaderboards/solo", None).await?.1);
            tokio::time::sleep(PACE).await;
        }
        println!("\n{stage}: {:.0?}", began.elapsed());
        println!("  a move         {}\n  a page of 20   {}", summary(moves), summary(pages));
        Ok(())
    }
}
