//! The scenarios, each printing what it measured. Any lost answer or wrong board fails the run.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use anyhow::ensure;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use crate::crowd::Crowd;
use crate::player::{Player, Table};
use crate::process::{Database, Process};
use crate::{Options, api};

/// No-guess, so that the generator's games run their full length.
pub fn expert(mode: &str) -> Value {
    json!({"mode": mode, "level": "expert", "no_guess": true, "lives": 3})
}

/// Rooms of four on the relay and then on the server, which is left running under its players.
async fn compare(
    options: &Options,
    database: &Database,
    rooms: usize,
    per_second: u32,
    seconds: u64,
) -> anyhow::Result<(Process, Crowd)> {
    let (players, seconds) = (rooms * 4, options.seconds.unwrap_or(seconds));
    println!("relay");
    let relay = Process::relay().await?;
    let named = |nth: usize| api::Room { id: nth.to_string(), tokens: vec![nth.to_string(); 4] };
    let mut crowd = Crowd::at_tables(&(0..rooms).map(named).collect::<Vec<_>>(), true);
    crowd.connect(&relay).await?;
    let floor_us = crowd.measure(&[&relay], players, per_second, seconds.min(20)).await?;
    relay.kill().await?;

    println!("minefield");
    let server = Process::server(options, database, 0).await?;
    let resting_kib = server.resident_kib()?;
    crowd = Crowd::at_tables(&api::rooms(server.address, rooms, 4, &expert("coop")).await?, false);
    crowd.connect(&server).await?;
    crowd.start_games().await?;
    crowd.stagger().await?;
    let cpu_us = crowd.measure(&[&server], players, per_second, seconds).await?;
    let peak_kib = server.peak_kib()?;
    println!("  {:.2} times the relay's CPU", cpu_us / floor_us);
    println!(
        "  peak memory {} MB, {:.1} KiB a player above rest",
        peak_kib * 1024 / 1_000_000,
        (peak_kib - resting_kib) as f64 / players as f64
    );
    crowd.check_boards().await?;
    Ok((server, crowd))
}

pub async fn rooms(options: &Options) -> anyhow::Result<()> {
    compare(options, &Database::new(options)?, 200, 4, 30).await.map(drop)
}

pub async fn crowd(options: &Options) -> anyhow::Result<()> {
    let database = Database::new(options)?;
    let (server, mut crowd) = compare(options, &database, options.rooms, 2, 60).await?;
    let address = server.address;
    server.kill().await?;
    crowd.tally.take();

    let killed_at = Instant::now();
    let _server = Process::server(options, &database, address.port()).await?;
    crowd
        .each(async move |_, player| {
            player.connect(address).await?;
            player.move_once().await
        })
        .await?;
    let (seconds, syncs) = (killed_at.elapsed().as_secs_f64(), crowd.tally.take().syncs);
    println!(
        "  after kill -9, all resumed at once and had a move answered in {seconds:.1} s, with {syncs} syncs"
    );
    crowd.check_boards().await
}

pub async fn quiet(options: &Options) -> anyhow::Result<()> {
    let database = Database::new(options)?;
    let server = Process::server(options, &database, 0).await?;
    let mut crowd =
        Crowd::at_tables(&api::rooms(server.address, 1, 1, &expert("coop")).await?, false);
    crowd.connect(&server).await?;
    crowd.start_games().await?;
    let end = Instant::now() + Duration::from_secs(options.seconds.unwrap_or(20));
    crowd
        .each(async move |_, player| player.play_precisely(Duration::from_millis(250), end).await)
        .await?;
    println!("  move to answer: {}", crowd.tally.take().latencies.summary());
    println!("  a bare write and sync on this disk: p50 {:.2?}", database.sync_time()?);
    crowd.check_boards().await
}

pub async fn race(options: &Options) -> anyhow::Result<()> {
    race_of_100(options, &expert("race"), 30).await.map(drop)
}

/// Beginner boards, so that rounds end and the table is made and sent again and again.
pub async fn tournament(options: &Options) -> anyhow::Result<()> {
    let mut settings = json!({"mode": "race", "level": "beginner"});
    println!("rematches");
    let plain_us = race_of_100(options, &settings, 60).await?;
    println!("a tournament");
    settings["tournament"] = json!({"rounds": vec![json!({}); 20]});
    let cpu_us = race_of_100(options, &settings, 60).await?;
    println!("  {:.2} times the CPU of rematches", cpu_us / plain_us);
    Ok(())
}

async fn race_of_100(options: &Options, settings: &Value, seconds: u64) -> anyhow::Result<f64> {
    let database = Database::new(options)?;
    let server = Process::server(options, &database, 0).await?;
    let room = api::rooms(server.address, 1, 100, settings).await?.remove(0);
    let mut crowd = Crowd::default();
    for token in &room.tokens {
        crowd.people.push(Player::new(&room.id, Some(token), &Rc::default(), &crowd.tally));
    }
    crowd.connect(&server).await?;
    crowd.people[0].rematches = true;
    crowd.start_games().await?;
    let cpu_us = crowd.measure(&[&server], 100, 4, options.seconds.unwrap_or(seconds)).await?;
    crowd.check_boards().await?;
    Ok(cpu_us)
}

pub async fn spectators(options: &Options) -> anyhow::Result<()> {
    let database = Database::new(options)?;
    let server = Process::server(options, &database, 0).await?;
    let room = api::rooms(server.address, 1, 4, &expert("coop")).await?.remove(0);
    let (mut crowd, table) = (Crowd::default(), Rc::<RefCell<Table>>::default());
    crowd.seat(&room, &table, false);
    crowd.people.extend((0..5_000).map(|_| Player::new(&room.id, None, &table, &crowd.tally)));
    crowd.connect(&server).await?;
    crowd.start_games().await?;
    crowd.measure(&[&server], 4, 4, options.seconds.unwrap_or(30)).await?;
    crowd.check_boards().await
}

pub async fn games(options: &Options) -> anyhow::Result<()> {
    /// Past the time that an empty room stays in memory.
    const REST: Duration = Duration::from_secs(75);
    let database = Database::new(options)?;
    println!("  empty: {}", start_ups(options, &database).await?);
    let server = Process::server(options, &database, 0).await?;
    println!("  empty: rests at {} KiB", server.resident_kib()?);

    // A resting level is one with the caches warm, so it is taken after the first hundredth.
    let mut stored = 0;
    for games in [options.games / 100, options.games - options.games / 100] {
        let mut crowd =
            Crowd::at_tables(&api::rooms(server.address, 200, 1, &expert("coop")).await?, false);
        crowd.people.iter_mut().for_each(|player| player.rematches = false);
        crowd.connect(&server).await?;
        let (left, began, tally) = (Cell::new(games), Instant::now(), crowd.tally.clone());
        let moves = Rc::new(Cell::new(0));
        let counted = moves.clone();
        crowd
            .each(async move |_, player| {
                while left.replace(left.get().saturating_sub(1)) > 0 {
                    player.rush().await?;
                    let mut tally = tally.borrow_mut();
                    counted.set(counted.get() + std::mem::take(&mut tally.latencies).count());
                }
                Ok(())
            })
            .await?;
        ensure!(crowd.tally.take().games_won == games, "some games weren't won");
        println!(
            "  {games} games of {} moves each in {:.0?}",
            moves.get() / games.max(1),
            began.elapsed()
        );
        drop(crowd);
        sleep(REST).await;
        stored += games;
        println!(
            "  after {stored}: rests at {} KiB, having peaked at {}",
            server.resident_kib()?,
            server.peak_kib()?
        );
    }
    println!("  {} bytes stored a game, all files counted", database.bytes()? / stored);
    server.kill().await?;
    println!("  full: {}", start_ups(options, &database).await?);
    Ok(())
}

async fn start_ups(options: &Options, database: &Database) -> anyhow::Result<String> {
    let mut times = Vec::new();
    for _ in 0..11 {
        let server = Process::server(options, database, 0).await?;
        times.push(server.start_up);
        server.stop().await?;
    }
    let first = times.remove(0);
    times.sort();
    Ok(format!("starts in {first:.1?}, and then in a median of {:.1?}", times[times.len() / 2]))
}
