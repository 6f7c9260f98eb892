//! The scenarios, each printing what it measured. Any lost answer or wrong board fails the run.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use anyhow::ensure;
use minefield_engine::{Random, Seed};
use serde_json::{Value, json};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::player::{Player, Table};
use crate::process::{Database, Process};
use crate::tally::Tally;
use crate::{Options, api};

/// Connections being opened at once during set-up.
const DIALS: usize = 200;

/// No-guess, so that the generator's games run their full length.
fn expert(mode: &str) -> Value {
    json!({"mode": mode, "level": "expert", "no_guess": true, "lives": 3})
}

#[derive(Default)]
struct Crowd {
    people: Vec<Player>,
    tally: Rc<RefCell<Tally>>,
}

impl Crowd {
    /// Rooms whose players share a board and start a rematch when it is done.
    fn at_tables(rooms: &[api::Room], is_relayed: bool) -> Self {
        let mut crowd = Self::default();
        for room in rooms {
            crowd.seat(room, &Rc::default(), is_relayed);
        }
        crowd
    }

    fn seat(&mut self, room: &api::Room, table: &Rc<RefCell<Table>>, is_relayed: bool) {
        for (seat, token) in room.tokens.iter().enumerate() {
            let mut player = Player::new(&room.id, Some(token), table, &self.tally);
            (player.is_relayed, player.rematches) = (is_relayed, seat == 0 && !is_relayed);
            self.people.push(player);
        }
    }

    /// Runs `act` for everybody at once, each in a task of their own.
    async fn each(
        &mut self,
        act: impl AsyncFn(usize, &mut Player) -> anyhow::Result<()> + 'static,
    ) -> anyhow::Result<()> {
        let (act, mut tasks) = (Rc::new(act), JoinSet::new());
        for (nth, mut player) in self.people.drain(..).enumerate() {
            let act = act.clone();
            tasks.spawn_local(async move { act(nth, &mut player).await.map(|()| (nth, player)) });
        }
        let mut done = Vec::new();
        while let Some(finished) = tasks.join_next().await {
            done.push(finished??);
        }
        done.sort_by_key(|&(nth, _)| nth);
        self.people.extend(done.into_iter().map(|(_, player)| player));
        Ok(())
    }

    async fn connect(&mut self, process: &Process) -> anyhow::Result<()> {
        let (address, dials) = (process.address, Semaphore::new(DIALS));
        self.each(async move |_, player| {
            // The relay numbers seats as its members come, one at a time.
            let _permit =
                dials.acquire_many(if player.is_relayed { DIALS as u32 } else { 1 }).await?;
            player.connect(address).await
        })
        .await
    }

    async fn start_games(&mut self) -> anyhow::Result<()> {
        self.each(async |_, player| {
            if player.rematches {
                player.start_game().await?;
            }
            player.until_playing().await
        })
        .await
    }

    /// Has the first `players` people play, each at a random phase, and the rest listen. Gives the
    /// process's CPU time a move, in microseconds.
    async fn measure(
        &mut self,
        process: &Process,
        players: usize,
        per_second: u32,
        seconds: u64,
    ) -> anyhow::Result<f64> {
        let period = Duration::from_secs(1) / per_second;
        let mut random = Random::new(Seed::from(0));
        let phases: Vec<_> =
            (0..players).map(|_| period * random.below(1000) as u32 / 1000).collect();
        let start = Instant::now() + Duration::from_millis(200);
        let end = start + Duration::from_secs(seconds);
        self.tally.take();
        let cpu_before = process.cpu()?;
        self.each(async move |nth, person| match phases.get(nth) {
            Some(&phase) => person.play(start + phase, period, end).await,
            None => person.listen(end + Duration::from_secs(1)).await,
        })
        .await?;
        let cpu = (process.cpu()? - cpu_before).as_secs_f64();

        let mut tally = self.tally.take();
        ensure!(tally.latencies.count() == tally.sent, "some moves were never answered");
        let cpu_us = cpu * 1e6 / tally.sent as f64;
        println!(
            "  {} moves in {seconds} s, all answered; {} changed nothing; {} games won",
            tally.sent, tally.idle_moves, tally.games_won
        );
        println!("  CPU {cpu_us:.1} µs a move, {:.1}% of a core", cpu * 100.0 / seconds as f64);
        println!("  move to answer: {}", tally.latencies.summary());
        println!(
            "  {:.1} bytes a move to each recipient, all events counted",
            tally.bytes as f64 / tally.cells_events as f64
        );
        if tally.spectator_lags.count() > 0 {
            println!("  move to spectator: {}", tally.spectator_lags.summary());
        }
        Ok(cpu_us)
    }

    async fn check_boards(&mut self) -> anyhow::Result<()> {
        // First let every rematch that is on its way begin.
        self.each(async |_, player| player.until_playing().await).await?;
        self.each(async |_, player| player.check_board().await).await?;
        println!("  all {} boards match the server's", self.people.len());
        Ok(())
    }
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
    let floor_us = crowd.measure(&relay, players, per_second, seconds.min(20)).await?;
    relay.kill().await?;

    println!("minefield");
    let server = Process::server(options, database, 0).await?;
    let resting_kib = server.resident_kib()?;
    crowd = Crowd::at_tables(&api::rooms(server.address, rooms, 4, &expert("coop")).await?, false);
    crowd.connect(&server).await?;
    crowd.start_games().await?;
    let cpu_us = crowd.measure(&server, players, per_second, seconds).await?;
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
    let (server, mut crowd) = compare(options, &database, 2_500, 2, 60).await?;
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
    let database = Database::new(options)?;
    let server = Process::server(options, &database, 0).await?;
    let room = api::rooms(server.address, 1, 100, &expert("race")).await?.remove(0);
    let mut crowd = Crowd::default();
    for token in &room.tokens {
        crowd.people.push(Player::new(&room.id, Some(token), &Rc::default(), &crowd.tally));
    }
    crowd.connect(&server).await?;
    crowd.people[0].rematches = true;
    crowd.start_games().await?;
    crowd.measure(&server, 100, 4, options.seconds.unwrap_or(30)).await?;
    crowd.check_boards().await
}

pub async fn spectators(options: &Options) -> anyhow::Result<()> {
    let database = Database::new(options)?;
    let server = Process::server(options, &database, 0).await?;
    let room = api::rooms(server.address, 1, 4, &expert("coop")).await?.remove(0);
    let (mut crowd, table) = (Crowd::default(), Rc::<RefCell<Table>>::default());
    table.borrow_mut().due_times = Some(HashMap::new());
    crowd.seat(&room, &table, false);
    crowd.people.extend((0..5_000).map(|_| Player::new(&room.id, None, &table, &crowd.tally)));
    crowd.connect(&server).await?;
    crowd.start_games().await?;
    crowd.measure(&server, 4, 4, options.seconds.unwrap_or(30)).await?;
    crowd.check_boards().await
}

pub async fn games(options: &Options) -> anyhow::Result<()> {
    /// Past the time that an empty room stays in memory.
    const REST: Duration = Duration::from_secs(75);
    let database = Database::new(options)?;
    Process::server(options, &database, 0).await?.kill().await?;
    let server = Process::server(options, &database, 0).await?;
    println!("  empty: starts in {:.0?}, rests at {} KiB", server.start_up, server.resident_kib()?);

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
    println!("  full: starts in {:.0?}", Process::server(options, &database, 0).await?.start_up);
    Ok(())
}
