//! The scenarios with two nodes on one Postgres.

use std::time::Duration;

use anyhow::{Context, ensure};
use serde_json::json;
use sqlx::{Connection, PgConnection};
use tokio::time::Instant;

use crate::crowd::Crowd;
use crate::process::{Database, Process, postgres_cpu};
use crate::scenarios::expert;
use crate::{Options, api};

/// The owner of the rooms, another node, and NATS.
async fn start(options: &Options) -> anyhow::Result<[Process; 3]> {
    ensure!(options.database_url.is_some(), "a cluster needs --database-url");
    let (database, nats) = (Database::new(options)?, Process::nats().await?);
    let owner = Process::node("the owner", options, &database, &nats).await?;
    Ok([owner, Process::node("the other node", options, &database, &nats).await?, nats])
}

/// The same rooms twice on two nodes: with every player on the owner, and then on the other node.
pub async fn detour(options: &Options) -> anyhow::Result<()> {
    let [owner, other, nats] = start(options).await?;
    let rooms = api::rooms(owner.address, 200, 4, &expert("coop")).await?;
    let mut crowd = Crowd::at_tables(&rooms, false);
    crowd.connect(&owner).await?;
    crowd.start_games().await?;
    crowd.stagger().await?;
    for node in [&owner, &other] {
        println!("players on {}", node.name);
        crowd.connect(node).await?;
        crowd.measure(&[&owner, &other, &nats], 800, 4, options.seconds.unwrap_or(30)).await?;
        crowd.check_boards().await?;
    }
    Ok(())
}

/// Players on the other node must find out for themselves that the owner is gone.
pub async fn failover(options: &Options) -> anyhow::Result<()> {
    let [owner, other, _nats] = start(options).await?;
    let rooms = api::rooms(owner.address, 20, 4, &expert("coop")).await?;
    let mut crowd = Crowd::at_tables(&rooms, false);
    crowd.connect(&owner).await?;
    crowd.start_games().await?;
    crowd.connect(&other).await?;
    // Up to a second more, so that the kill falls anywhere between two renewals of the lease.
    tokio::time::sleep(Duration::from_millis(u64::from(std::process::id() * 617 % 1_000))).await;
    crowd.play(80, 4, 2).await?;
    owner.kill().await?;

    let (killed_at, address) = (Instant::now(), other.address);
    crowd
        .each(async move |_, player| {
            let listened = player.listen(killed_at + Duration::from_secs(20)).await;
            ensure!(listened.is_err(), "a socket outlived its room's owner");
            player.connect(address).await?;
            player.move_once().await
        })
        .await?;
    println!("  after kill -9, all had a move answered in {:.2?}", killed_at.elapsed());
    crowd.check_boards().await
}

/// Each node has its own players, who clear beginner boards alone with no pause.
pub async fn ranked(options: &Options) -> anyhow::Result<()> {
    const PLAYERS_A_NODE: usize = 500;
    let [first, second, _nats] = start(options).await?;
    let settings = json!({"mode": "coop", "level": "beginner", "no_guess": true});
    let mut rooms = api::rooms(first.address, PLAYERS_A_NODE, 1, &settings).await?;
    rooms.extend(api::rooms(second.address, PLAYERS_A_NODE, 1, &settings).await?);
    let mut crowd = Crowd::at_tables(&rooms, false);
    crowd.people.iter_mut().for_each(|player| player.rematches = false);
    let addresses = [first.address, second.address];
    crowd
        .each(async move |nth, player| player.connect(addresses[nth / PLAYERS_A_NODE]).await)
        .await?;

    let mut postgres =
        PgConnection::connect(options.database_url.as_ref().context("no URL")?).await?;
    let mut ranked_games = async || {
        let sql = "SELECT count(*) FROM results WHERE contest IS NOT NULL";
        sqlx::query_scalar::<_, i64>(sql).fetch_one(&mut postgres).await
    };
    let cpu = || anyhow::Ok([first.cpu()? + second.cpu()?, postgres_cpu()?]);
    let (ranked_before, cpu_before, began) = (ranked_games().await?, cpu()?, Instant::now());
    let end = began + Duration::from_secs(options.seconds.unwrap_or(15));
    crowd
        .each(async move |_, player| {
            while Instant::now() < end {
                player.rush().await?;
            }
            Ok(())
        })
        .await?;
    let (seconds, cpu_after) = (began.elapsed().as_secs_f64(), cpu()?);
    let (ranked, tally) = (ranked_games().await? - ranked_before, crowd.tally.take());
    println!(
        "  {} games won, of {} moves each; {ranked} ranked, which is {:.0} a second",
        tally.games_won,
        tally.sent / tally.games_won.max(1),
        ranked as f64 / seconds
    );
    for (nth, name) in ["the nodes", "Postgres"].into_iter().enumerate() {
        let spent = cpu_after[nth].saturating_sub(cpu_before[nth]);
        println!("  CPU of {name}: {:.0?} a game", spent / tally.games_won.max(1) as u32);
    }
    Ok(())
}
