//! Many simulated people, acting together.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::ensure;
use minefield_engine::{Random, Seed};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::api;
use crate::player::{Player, Table};
use crate::process::{Process, postgres_cpu};
use crate::tally::Tally;

/// Connections being opened at once during set-up.
const DIALS: usize = 200;
/// Somewhat fewer than an expert game takes.
const STAGGER_MOVES: u64 = 301;

#[derive(Default)]
pub struct Crowd {
    pub people: Vec<Player>,
    pub tally: Rc<RefCell<Tally>>,
}

impl Crowd {
    /// Rooms whose players share a board and start a rematch when it is done.
    pub fn at_tables(rooms: &[api::Room], is_relayed: bool) -> Self {
        let mut crowd = Self::default();
        for room in rooms {
            crowd.seat(room, &Rc::default(), is_relayed);
        }
        crowd
    }

    pub fn seat(&mut self, room: &api::Room, table: &Rc<RefCell<Table>>, is_relayed: bool) {
        for (seat, token) in room.tokens.iter().enumerate() {
            let mut player = Player::new(&room.id, Some(token), table, &self.tally);
            (player.is_relayed, player.rematches) = (is_relayed, seat == 0 && !is_relayed);
            self.people.push(player);
        }
    }

    /// Runs `act` for everybody at once, each in a task of their own.
    pub async fn each(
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

    pub async fn connect(&mut self, process: &Process) -> anyhow::Result<()> {
        let (address, dials) = (process.address, Semaphore::new(DIALS));
        self.each(async move |_, player| {
            // The relay numbers seats as its members come, one at a time.
            let _permit =
                dials.acquire_many(if player.is_relayed { DIALS as u32 } else { 1 }).await?;
            player.connect(address).await
        })
        .await
    }

    pub async fn start_games(&mut self) -> anyhow::Result<()> {
        self.each(async |_, player| {
            if player.rematches {
                player.start_game().await?;
            }
            player.until_playing().await
        })
        .await
    }

    /// Plays a different part of each room's game, as real rooms don't all begin and end together.
    pub async fn stagger(&mut self) -> anyhow::Result<()> {
        // A few at a time, so that the peak of memory is that of the play which is measured.
        let rooms_at_once = Semaphore::new(self.people.len().div_ceil(100));
        self.each(async move |nth, player| {
            if player.rematches {
                let _permit = rooms_at_once.acquire().await?;
                player.rush_through(1 + nth as u64 * 37 % STAGGER_MOVES).await?;
            }
            Ok(())
        })
        .await?;
        self.each(async |_, player| player.catch_up().await).await
    }

    /// Has the first `players` people play, each at a random phase, and the rest listen.
    pub async fn play(
        &mut self,
        players: usize,
        per_second: u32,
        seconds: u64,
    ) -> anyhow::Result<Tally> {
        let period = Duration::from_secs(1) / per_second;
        let mut random = Random::new(Seed::from(0));
        let phases: Vec<_> =
            (0..players).map(|_| period * random.below(1000) as u32 / 1000).collect();
        let start = Instant::now() + Duration::from_millis(200);
        let end = start + Duration::from_secs(seconds);
        self.tally.take();
        self.each(async move |nth, person| match phases.get(nth) {
            Some(&phase) => person.play(start + phase, period, end).await,
            None => person.listen(end + Duration::from_secs(1)).await,
        })
        .await?;
        let tally = self.tally.take();
        ensure!(tally.latencies.count() == tally.sent, "some moves were never answered");
        Ok(tally)
    }

    /// As `play`, and reports on it. Gives the first process's CPU time a move, in microseconds.
    pub async fn measure(
        &mut self,
        processes: &[&Process],
        players: usize,
        per_second: u32,
        seconds: u64,
    ) -> anyhow::Result<f64> {
        let cpu_times = || {
            processes
                .iter()
                .map(|process| process.cpu())
                .chain([postgres_cpu()])
                .collect::<anyhow::Result<Vec<_>>>()
        };
        let before = cpu_times()?;
        let mut tally = self.play(players, per_second, seconds).await?;
        let spent: Vec<_> = cpu_times()?
            .into_iter()
            .zip(before)
            .map(|(now, before)| now.saturating_sub(before).as_secs_f64())
            .collect();

        let us_a_move = |cpu: f64| cpu * 1e6 / tally.sent as f64;
        println!(
            "  {} moves in {seconds} s, all answered; {} changed nothing; {} games won",
            tally.sent, tally.idle_moves, tally.games_won
        );
        let names = processes.iter().map(|process| process.name).chain(["Postgres"]);
        for (name, &cpu) in names.zip(&spent).filter(|&(_, &cpu)| cpu > 0.0) {
            let percent = cpu * 100.0 / seconds as f64;
            println!("  CPU of {name}: {:.1} µs a move, {percent:.1}% of a core", us_a_move(cpu));
        }
        let cpu_us = us_a_move(spent[0]);
        println!("  move to answer: {}", tally.latencies.summary());
        println!(
            "  {:.1} bytes a move to each recipient, all events counted",
            tally.bytes as f64 / tally.cells_events as f64
        );
        if tally.teammate_lags.count() > 0 {
            println!("  move to teammate: {}", tally.teammate_lags.summary());
        }
        if tally.spectator_lags.count() > 0 {
            println!("  move to spectator: {}", tally.spectator_lags.summary());
        }
        Ok(cpu_us)
    }

    pub async fn check_boards(&mut self) -> anyhow::Result<()> {
        // First let every host hear of an end, and every rematch begin.
        self.each(async |_, player| player.catch_up().await).await?;
        self.each(async |_, player| player.until_playing().await).await?;
        self.each(async |_, player| player.check_board().await).await?;
        println!("  all {} boards match the server's", self.people.len());
        Ok(())
    }
}
