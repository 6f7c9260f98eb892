//! One ordinary room plays while another address does each costly thing as fast as the limits allow.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use clap::ValueEnum;
use futures_util::future::try_join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::crowd::Crowd;
use crate::pest::{Pest, pause};
use crate::process::{Database, Process, stolen_cpu};
use crate::props::{AT_ONCE, Props};
use crate::scenarios::expert;
use crate::{Options, api};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Act {
    Nothing,
    Resume,
    Sync,
    Review,
    Odds,
    Export,
    Profile,
    Rename,
    Restart,
    Twins,
    EndLargeRace,
    Tournament,
    Webhooks,
    Puzzles,
    Imports,
    EvilBoards,
}

pub async fn run(options: &Options) -> anyhow::Result<()> {
    let database = Database::new(options)?;
    let server = Process::server(options, &database, 0).await?;
    let props = Arc::new(Props::make(server.address, &database).await?);
    measure_resumes(&server, &props).await?;
    server.stop().await?;

    let server = Process::server_with_limits(options, &database).await?;
    let mut crowd =
        Crowd::at_tables(&api::rooms(server.address, 1, 4, &expert("coop")).await?, false);
    crowd.connect(&server).await?;
    crowd.start_games().await?;
    let seconds = options.seconds.unwrap_or(15);
    let acts = if options.acts.is_empty() { Act::value_variants() } else { &options.acts };
    for (nth, &act) in (1..).zip(acts) {
        // On a thread of its own, so that its reading isn't counted as the bystanders' wait.
        let (address, props, stop) = (server.address, props.clone(), CancellationToken::new());
        let stopped = stop.clone();
        let pest = tokio::task::spawn_blocking(move || pester(act, address, nth, &props, stopped));
        let stolen_before = stolen_cpu()?;
        let tally = crowd.play(4, 10, seconds).await;
        let stolen = (stolen_cpu()? - stolen_before).as_millis();
        stop.cancel();
        let (times, latencies) = (pest.await??, tally?.latencies.summary());
        println!(
            "  {:<13} done {times:>5} times; the bystanders' {latencies}; {stolen} ms stolen",
            format!("{act:?}")
        );
    }
    crowd.check_boards().await
}

/// Gives how often the act was served.
#[tokio::main(flavor = "current_thread")]
async fn pester(
    act: Act,
    server: SocketAddr,
    nth: u8,
    props: &Props,
    stop: CancellationToken,
) -> anyhow::Result<usize> {
    let (pest, times) = (Pest::new(server, nth)?, Arc::new(AtomicUsize::new(0)));
    let threads = match act {
        Act::Nothing => 0,
        Act::Twins | Act::EndLargeRace | Act::Tournament => 1,
        _ => AT_ONCE,
    };
    let repeating = try_join_all((0..threads).map(|nth| repeat(act, &pest, nth, props, &times)));
    stop.run_until_cancelled(repeating).await.transpose()?;
    Ok(times.load(Ordering::Relaxed))
}

async fn repeat(
    act: Act,
    pest: &Pest,
    nth: usize,
    props: &Props,
    times: &Arc<AtomicUsize>,
) -> anyhow::Result<()> {
    let ((raced, last_seq), game) = (&props.raced, &props.games[nth]);
    let token = &raced.tokens[0];
    let get = async |path: String| pest.ask(Method::GET, &path, token, Value::Null).await;
    let mut socket = match act {
        Act::Sync => Some(pest.join(&raced.id, json!({"watch": true})).await?),
        Act::Restart => {
            Some(pest.seat(&props.solo_rooms[nth].id, &props.solo_rooms[nth].tokens).await?)
        }
        Act::Twins => Some(pest.seat(&props.twin_race.id, &props.twin_race.tokens).await?),
        Act::EndLargeRace => Some(pest.seat(&props.large_race.id, &props.large_race.tokens).await?),
        Act::Tournament => Some(pest.seat(&props.tournament.id, &props.tournament.tokens).await?),
        Act::EvilBoards => {
            Some(pest.seat(&props.evil_rooms[nth].id, &props.evil_rooms[nth].tokens).await?)
        }
        Act::Webhooks => return set_off_webhooks(pest, &raced.tokens[nth], times.clone()).await,
        Act::Imports => return import(pest, game, &raced.tokens[nth], times).await,
        Act::Rename => {
            for room in props.veterans_rooms.iter().skip(nth).step_by(AT_ONCE) {
                tokio::spawn(pest.join(room, json!({ "token": token })).await?.ignore());
            }
            None
        }
        _ => None,
    };
    for round in 0.. {
        let was_served = match (act, &mut socket) {
            (Act::Resume, _) => resume(pest, raced, last_seq - round % 4 * 300).await?,
            (Act::Review, _) => get(format!("games/{game}/review")).await?,
            (Act::Odds, _) => {
                get(format!("games/{game}/odds?step={}", 500 + round % 1_000)).await?
            }
            (Act::Export, _) => get(format!("games/{game}/export?format=rawvf")).await?,
            (Act::Profile, _) => {
                let page = ["", "/games", "/games?mode=pairs"][nth % 3];
                get(format!("players/{}{page}", props.veteran)).await?
            }
            (Act::Rename, _) => {
                let name = json!({"name": format!("Name {nth} {round}")});
                pest.ask(Method::PATCH, "players/me", token, name).await?
            }
            (Act::Puzzles, _) => {
                pest.ask(Method::POST, "puzzles", &raced.tokens[nth], json!({})).await?
            }
            (Act::Sync, Some(socket)) => {
                !socket.insist(json!({"op": "sync"}), "sync").await?.is_empty()
            }
            (_, Some(socket)) => {
                socket.insist(json!({"op": "start"}), "game").await?;
                match act {
                    Act::Restart | Act::EvilBoards => drop(
                        socket.insist(json!({"op": "reveal", "r": 8, "c": 15}), "cells").await?,
                    ),
                    Act::EndLargeRace | Act::Tournament => drop(socket.until(&["game"]).await?),
                    _ => {}
                }
                !socket.insist(json!({"op": "end"}), "over").await?.is_empty()
            }
            _ => return Ok(()),
        };
        if was_served { _ = times.fetch_add(1, Ordering::Relaxed) } else { pause().await }
    }
    Ok(())
}

/// Starts tournaments against a bot in a club with three hooks, and counts the posts.
async fn set_off_webhooks(pest: &Pest, token: &str, posts: Arc<AtomicUsize>) -> anyhow::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}/", listener.local_addr()?);
    let count = move || std::future::ready(_ = posts.fetch_add(1, Ordering::Relaxed));
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(count)).into_future());
    let club = pest.make("clubs", token, json!({"name": "Pests"})).await?;
    for _ in 0..3 {
        pest.make(&format!("clubs/{club}/webhooks"), token, json!({ "url": url })).await?;
    }
    let settings = json!({"mode": "race", "level": "beginner", "tournament": {"rounds": [{}]}});
    loop {
        let room = pest
            .make(&format!("clubs/{club}/rooms"), token, json!({ "settings": settings }))
            .await?;
        let mut host = pest.seat(&room, &[token.to_owned()]).await?;
        host.insist(json!({"op": "add_bot", "strength": "champion"}), "room").await?;
        host.insist(json!({"op": "start"}), "game").await?;
        tokio::spawn(host.ignore());
    }
}

async fn import(pest: &Pest, game: &str, token: &str, times: &AtomicUsize) -> anyhow::Result<()> {
    let file = pest.download(&format!("games/{game}/export?format=rawvf"), token).await?;
    loop {
        match pest.upload("replays", token, file.clone()).await? {
            true => _ = times.fetch_add(1, Ordering::Relaxed),
            false => pause().await,
        }
    }
}

async fn resume(pest: &Pest, room: &api::Room, since: u64) -> anyhow::Result<bool> {
    // Too many requests are refused before the upgrade.
    let Ok(mut socket) = pest.join(&room.id, json!({"watch": true, "since": since})).await else {
        return Ok(false);
    };
    Ok(socket.until(&["sync", "heartbeat"]).await?.is_some())
}

async fn measure_resumes(server: &Process, props: &Props) -> anyhow::Result<()> {
    const TIMES: u32 = 50;
    let (pest, (room, last_seq)) = (Pest::new(server.address, 0)?, &props.raced);
    for missed in [0, 10, 1_000, 10_000, last_seq - 1] {
        let before = server.cpu()?;
        for _ in 0..TIMES {
            anyhow::ensure!(resume(&pest, room, last_seq - missed).await?, "a resume was refused");
        }
        let cpu = (server.cpu()? - before) / TIMES;
        println!("  a resume {missed} entries behind the largest race: {cpu:.1?} of CPU");
    }
    Ok(())
}
