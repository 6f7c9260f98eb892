//! A seeded simulation of one room on a bad day: messages are lost and doubled, sockets drop,
//! commits fail with either outcome, and the server crashes.
//!
//! The room is the real [`LiveRoom`]; the network, the disk and the clock are played by
//! [`World`]. `MINEFIELD_SEEDS=0..100000` chooses the seeds, and a failure names its own.

mod cards;
mod client;
mod disk;
mod ground;
mod habits;
mod oracle;
mod rooms;

use std::collections::BTreeMap;
use std::sync::Arc;

use minefield_engine::{Random, Seed};
use minefield_game::history::History;
use minefield_game::policies::Series;
use minefield_game::projection::{Viewer, Visibility};
use minefield_game::{Millis, projection};
use minefield_protocol::{Player, PlayerId, RoomKind, ServerEvent, Tournament};
use uuid::Uuid;

use self::client::Client;
use self::disk::Disk;
use super::{Input, JoinRequest, LiveRoom};
use crate::base::clock::Clock;
use crate::base::data::{SocketId, Write};
use crate::base::rate_limits::AddressLimits;
use crate::delivery::{SendQueue, SocketSender};

const STEPS: usize = 600;

struct World {
    random: Random,
    now: Millis,
    disk: Disk,
    /// `None` while the server is down.
    room: Option<LiveRoom>,
    in_flight: Option<Write>,
    clients: Vec<Client>,
    /// Sockets that their clients have dropped, and the room still believes in.
    half_open: Vec<SocketId>,
    sockets_opened: u64,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(Seed::from(seed));
        let player =
            |nth: u128| Player { id: PlayerId(Uuid::from_u128(nth + 1)), name: format!("P{nth}") };
        let mut clients: Vec<_> = (0..3).map(|nth| Client::new(Some(player(nth)), false)).collect();
        // A second tab, a player's token on the watch link, and a stranger there.
        clients.push(Client::new(Some(player(1)), false));
        clients.push(Client::new(Some(player(2)), true));
        clients.push(Client::new(None, true));
        let disk = Disk::new(rooms::setup(seed, |nth| player(nth).id, &mut random));
        // In a daily's room, one onlooker has cleared that daily.
        if disk.state.setup.kind == RoomKind::Daily {
            let onlooker = clients.iter_mut().find(|it| disk.seat_of(it.player_id()).is_none());
            onlooker.unwrap().knows_layout = true;
        }
        Self {
            random,
            now: 0,
            disk,
            room: None,
            in_flight: None,
            clients,
            half_open: Vec::new(),
            sockets_opened: 0,
        }
    }

    fn step(&mut self) {
        // The three players do most of it.
        let among = if self.random.below(3) == 0 { self.clients.len() } else { 3 };
        let nth = self.random.below(among);
        match self.random.below(300) {
            0 => self.crash(),
            1..=4 => self.half_open.extend(self.clients[nth].hang_up()),
            5..=8 => self.notice_hang_up(),
            9..=24 => self.pass_time(),
            25..=79 => self.commit(),
            80..=99 => self.compute(),
            100..=159 => self.read(nth),
            _ if self.clients[nth].socket.is_none() => self.connect(nth),
            160..=279 => {
                habits::act(&mut self.clients[nth], &self.disk, &mut self.random);
                if self.random.below(3) > 0 {
                    self.carry(nth);
                }
            }
            _ => self.carry(nth),
        }
        if let Some(write) = self.room.as_mut().and_then(LiveRoom::take_write) {
            assert!(self.in_flight.replace(write).is_none(), "two writes are in flight");
        } else if let (Some(room), Some(write), 0) =
            (&mut self.room, &mut self.in_flight, self.random.below(2))
        {
            room.top_up(&mut write.entries);
        }
    }

    /// Also what a failed commit comes to: the room is dropped, whether or not the write landed.
    fn crash(&mut self) {
        if let Some(write) = self.in_flight.take().filter(|_| self.random.below(2) == 0) {
            self.disk.store(write);
        }
        self.room = None;
        self.half_open.clear();
        for nth in 0..self.clients.len() {
            // What was already sent may still arrive.
            if self.random.below(2) == 0 {
                self.read(nth);
            }
            self.clients[nth].hang_up();
        }
    }

    fn connect(&mut self, nth: usize) {
        let (saved, seed) = (|| self.disk.load(), self.random.seed());
        let address_limits = || Arc::new(AddressLimits::new(&Clock::manual(0), false, 0));
        self.room.get_or_insert_with(|| {
            LiveRoom::new(saved(), address_limits(), seed, self.now).unwrap()
        });
        self.sockets_opened += 1;
        let (socket, queue) = (SocketId(self.sockets_opened), Arc::<SendQueue>::default());
        let client = &mut self.clients[nth];
        let (player, by_watch_link) = (client.player.clone(), client.by_watch_link);
        let request = JoinRequest {
            socket,
            sender: SocketSender::Local(queue.clone()),
            player,
            token_holder: None,
            by_watch_link,
            knows_layout: client.knows_layout,
            closed_at: None,
            last_change: None,
            address: None,
            join: client.join(),
        };
        client.dial(socket, queue, Input::Join(Box::new(request)));
    }

    /// Brings a client's unsent messages to the room, as far as it takes them.
    fn carry(&mut self, nth: usize) {
        let (Some(room), Some(socket)) = (&mut self.room, &mut self.clients[nth].socket) else {
            return;
        };
        while let Some(input) = socket.unsent.pop_front_if(|_| room.takes_input()) {
            room.handle(input, self.now).unwrap();
        }
    }

    fn notice_hang_up(&mut self) {
        if let Some(room) = self.room.as_mut().filter(|room| room.takes_input()) {
            self.half_open
                .drain(..)
                .for_each(|socket| room.handle(Input::Leave(socket), self.now).unwrap());
        }
    }

    fn read(&mut self, nth: usize) {
        let client = &mut self.clients[nth];
        let Some((frames, closed)) = client.socket.as_ref().map(|socket| socket.queue.take())
        else {
            return;
        };
        for frame in frames {
            let event: ServerEvent = serde_json::from_str(&frame).unwrap();
            oracle::check(&self.disk, client, &frame, &event);
            client.receive(event);
        }
        if closed.is_some() {
            self.half_open.extend(client.hang_up());
        }
    }

    fn commit(&mut self) {
        if let (Some(room), Some(write)) = (&mut self.room, self.in_flight.take()) {
            self.disk.store(write);
            room.committed();
        }
    }

    fn compute(&mut self) {
        let Some(room) = &mut self.room else { return };
        if let Some(request) = room.layout_request() {
            room.layouts_ready(request.fill(self.random.seed()), self.now).unwrap();
        }
        for job in room.take_solver_jobs() {
            room.solved(job.solve(), self.now).unwrap();
        }
    }

    fn pass_time(&mut self) {
        self.now += [20, 300, 1_500, 4_000][self.random.below(4)];
        // Long enough for a turn to run out.
        if self.random.below(30) == 0 {
            self.now += 30_000;
        }
        if let Some(room) = self.room.as_mut().filter(|room| room.wake_at() <= self.now) {
            room.tick(self.now).unwrap();
            assert!(room.wake_at() > self.now, "the room would spin");
        }
    }

    /// The faults stop, the clock stands still, and everything in transit arrives.
    fn calm_down(&mut self) {
        // Each message that needs layouts holds up those behind it for a round.
        for _ in 0..32 {
            self.notice_hang_up();
            for nth in 0..self.clients.len() {
                if self.clients[nth].socket.is_none() {
                    self.connect(nth);
                }
                self.carry(nth);
                self.compute();
            }
            self.commit();
            while let Some(write) = self.room.as_mut().and_then(LiveRoom::take_write) {
                self.in_flight = Some(write);
                self.commit();
            }
            (0..self.clients.len()).for_each(|nth| self.read(nth));
        }
    }

    fn check_convergence(&self) {
        let state = {
            let saved = self.disk.load();
            History::load(saved.last_game, saved.log).unwrap().1
        };
        assert_eq!(self.disk.series, Series::of(&state.setup));
        let progress = |table: &Tournament| (table.id, table.rounds.clone(), table.finished);
        let table = self.disk.series.as_ref().and_then(Series::tournament);
        for client in self.clients.iter().filter(|client| client.is_current()) {
            assert_eq!(client.tournament.as_deref().map(progress), table.as_ref().map(progress));
            assert!(client.unanswered.is_empty(), "a move was never answered");
            let viewer = Viewer {
                knows_layout: client.knows_layout,
                member: client.player.as_ref().and_then(|player| state.setup.seat_of(player.id)),
                as_player: client.is_player(),
                follow: client.follow.clone(),
            };
            let truth = projection::view(&state, &Visibility::of(&state, &viewer), self.now);
            let boards = |game: &minefield_protocol::GameView| {
                (
                    game.id,
                    game.phase,
                    game.lives,
                    game.pairs.clone(),
                    game.extras.clone(),
                    game.paused_by,
                    game.board.clone(),
                    game.boards.clone().unwrap_or_default(),
                )
            };
            assert_eq!(client.game.as_ref().map(boards), truth.as_ref().map(boards));
        }
    }
}

#[test]
fn no_seen_move_is_lost_or_doubled_and_every_client_converges_with_no_secret_told() {
    let seeds = std::env::var("MINEFIELD_SEEDS").unwrap_or_else(|_| "0..400".to_owned());
    let (first, end) = seeds.split_once("..").expect("MINEFIELD_SEEDS is a range, such as 7..8");
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();
    let mut events: BTreeMap<String, usize> = BTreeMap::new();
    for seed in seeds.clone() {
        let run = std::panic::catch_unwind(|| {
            let mut world = World::new(seed);
            (0..STEPS).for_each(|_| world.step());
            world.calm_down();
            world.check_convergence();
            world.disk.happenings()
        });
        let names =
            run.unwrap_or_else(|_| panic!("repeat with MINEFIELD_SEEDS={seed}..{}", seed + 1));
        names.into_iter().for_each(|name| *events.entry(name).or_default() += 1);
    }
    println!("logged over seeds {seeds:?}: {events:?}");
    if seeds.count() >= 400 {
        for event in [
            "moved",
            "undone",
            "opened",
            "finished",
            "ended",
            "kicked",
            "bot_sat",
            "became_host",
            "stood_in",
            "muted",
            "locked_watching",
            "configured",
            "turn_ended",
            "Coop won",
            "Coop lost",
            "Race won",
            "team race",
            "teams_changed",
            "tournament finished",
            "Daily won",
            "Daily lost",
            "Pairs won",
            "Pairs lost",
            "turns hunt",
            "live hunt",
            "team hunt",
            "acted",
            "run ranked",
            "paused",
            "resumed",
        ] {
            assert!(events.get(event) > Some(&10), "the simulation hardly ever reaches {event}");
        }
    }
}
