//! Nodes and NATS fail under play.

use std::cell::{Cell, RefCell};
use std::net::SocketAddr;
use std::time::Duration;

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use super::Cluster;
use crate::durability::SIDE;
use crate::harness::{Client, Player, Room, wait_until};

/// What the players and the test that breaks things know of each other.
#[derive(Default)]
struct Progress {
    /// The nodes that a balancer would be sending people to.
    nodes: RefCell<Vec<SocketAddr>>,
    turn: Cell<usize>,
    answered: [Cell<usize>; 3],
    is_done: Cell<bool>,
}

impl Progress {
    fn balance(&self, cluster: &Cluster, nodes: &[usize]) {
        self.nodes.replace(nodes.iter().map(|&node| cluster.api(node).address).collect());
    }

    fn next_node(&self) -> SocketAddr {
        let nodes = self.nodes.borrow();
        nodes[self.turn.replace(self.turn.get() + 1) % nodes.len()]
    }

    /// Waits until each of these seats has had several more moves answered.
    async fn goes_on(&self, seats: &[usize]) {
        let before = self.answered.clone();
        wait_until("play goes on", async || {
            seats.iter().all(|&seat| self.answered[seat].get() >= before[seat].get() + 5)
        })
        .await;
    }
}

/// Marks cells of its own, resuming on any node and resending its last move whenever it is cut off.
async fn keep_playing(
    seat: usize,
    client: &mut Client,
    player: &Player,
    room: &Room,
    progress: &Progress,
) {
    let share = SIDE * SIDE / 3;
    while !progress.is_done.get() {
        let made = client.last_id;
        let cell = made as usize % share * 3 + seat;
        let op = ["flag", "clear"][made as usize / share % 2];
        while client.try_play(op, cell / SIDE, cell % SIDE).await.is_none() {
            let join = json!({"token": player.token});
            while client.try_resume(progress.next_node(), &room.id, join.clone()).await.is_none() {
                sleep(Duration::from_millis(100)).await;
            }
            client.last_id = made;
        }
        progress.answered[seat].update(|count| count + 1);
        sleep(Duration::from_millis(40)).await;
    }
}

/// Runs `faults` while three players, one on each node, play in a room that node 0 owns. Then every
/// move must be in the log once, and every client must have seen exactly those.
async fn play_through(faults: impl AsyncFnOnce(&mut Cluster, &Progress)) {
    let mut cluster = Cluster::start().await;
    let settings = json!({"mode": "coop", "rows": SIDE, "cols": SIDE, "mines": 1});
    let (room, players, mut clients) = cluster.table(settings).await;
    clients[0].start().await;
    let progress = Progress::default();
    progress.balance(&cluster, &[0, 1, 2]);

    let playing = clients.iter_mut().zip(&players).enumerate();
    let playing = playing
        .map(|(seat, (client, player))| keep_playing(seat, client, player, &room, &progress));
    tokio::join!(join_all(playing), async {
        progress.goes_on(&[0, 1, 2]).await;
        faults(&mut cluster, &progress).await;
        progress.goes_on(&[0, 1, 2]).await;
        progress.is_done.set(true);
    });

    let moves: u64 = clients.iter().map(|client| client.last_id).sum();
    let sql = r#"SELECT count(*) FROM log WHERE entry LIKE '%"flag"%' OR entry LIKE '%"clear"%'"#;
    assert_eq!(cluster.database.number(sql).await as u64, moves);
    let stored = cluster.api(1).watch(&room).await.board;
    let mut histories: Vec<Vec<Value>> = Vec::new();
    for client in &mut clients {
        client.drain().await;
        assert_eq!((&client.board, client.all("sync").len()), (&stored, 1));
        let told = |event: &Value| json!([event["seq"], event["by"], event["cells"]]);
        histories.push(client.all("cells").into_iter().map(told).collect());
    }
    assert_eq!(histories[0].len() as u64, moves);
    assert!(histories.iter().all(|history| *history == histories[0]));
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn after_kill_9_of_the_owner_the_game_goes_on() {
    play_through(async |cluster, progress| {
        progress.balance(cluster, &[1, 2]);
        cluster.nodes[0].child.kill().await.unwrap();
        let going_on = timeout(Duration::from_secs(60), progress.goes_on(&[0, 1, 2]));
        going_on.await.expect("no node took the room over in time");
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn an_owner_paused_past_its_lease_writes_nothing_and_shows_nothing_false() {
    play_through(async |cluster, progress| {
        progress.balance(cluster, &[1, 2]);
        cluster.signal(0, Signal::STOP);
        progress.goes_on(&[1, 2]).await;
        // Seat 0's next move is waiting in the paused node's socket.
        let epoch = cluster.database.number("SELECT epoch FROM rooms").await;
        cluster.signal(0, Signal::CONT);
        progress.goes_on(&[0, 1, 2]).await;
        assert_eq!(cluster.database.number("SELECT epoch FROM rooms").await, epoch);
        wait_until("the node is back", async || {
            cluster.api(0).get("/readyz", None).await.status == 200
        })
        .await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn restarting_nats_loses_nothing() {
    play_through(async |cluster, progress| {
        cluster.nats.kill().await;
        cluster.nats.start_again().await;
        progress.goes_on(&[0, 1, 2]).await;

        cluster.nats.kill().await;
        wait_until("a node says why it can't serve", async || {
            cluster.api(1).get("/readyz", None).await.text.contains("can't reach NATS")
        })
        .await;
        progress.goes_on(&[0]).await;
        cluster.nats.start_again().await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_rolling_restart_hands_rooms_over_and_loses_nothing() {
    play_through(async |cluster, progress| {
        for node in 0..3 {
            progress.balance(cluster, &[(node + 1) % 3, (node + 2) % 3]);
            cluster.signal(node, Signal::TERM);
            assert!(cluster.nodes[node].child.wait().await.unwrap().success());
            let leases = cluster.database.number("SELECT count(*) FROM nodes").await;
            assert_eq!(leases, 2, "its rooms must not wait for its lease to run out");
            progress.goes_on(&[0, 1, 2]).await;
            cluster.nodes[node] = cluster.new_node().await;
        }
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_dead_nodes_timers_and_bots_carry_on_before_anyone_reconnects() {
    let mut cluster = Cluster::start().await;
    let (room, _, [mut ada]) =
        cluster.api(0).table(json!({"mode": "race", "level": "expert"})).await;
    ada.tell(json!({"op": "add_bot", "strength": "champion"})).await;
    ada.start().await;
    while ada.game["phase"] != "countdown" {
        ada.expect("game").await;
    }
    cluster.nodes[0].child.kill().await.unwrap();

    let sql = r#"SELECT count(*) FROM log WHERE entry LIKE '%"reveal"%'"#;
    wait_until("the bot plays", async || cluster.database.number(sql).await > 0).await;
    let mut spectator = cluster.api(2).watch(&room).await;
    assert_eq!(spectator.expect("cells").await["by"], 1);
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn without_nats_a_node_stays_ready_and_runs_its_own_rooms() {
    let mut cluster = Cluster::start().await;
    let (elsewhere, ..) = cluster.api(0).table::<1>(json!({"mode": "coop"})).await;
    cluster.nats.kill().await;
    let (node, api) = (&cluster.nodes[1], cluster.api(1));
    wait_until("the node notices", async || node.metric("nats_connected").await == 0.0).await;
    assert_eq!(api.get("/readyz", None).await.status, 200);

    let mut stranded = api.connect(&elsewhere.watch_id).await;
    stranded.send(json!({"op": "join"})).await;
    assert_eq!(stranded.until_closed().await, (1013, "unavailable".to_owned()));

    // More rooms than the NATS client queues commands for.
    let player = api.player("Ada").await;
    for _ in 0..110 {
        let visit =
            async |_| api.play(&api.room(&player, json!({"mode": "coop"})).await, &player).await;
        join_all((0..20).map(visit)).await;
    }
    let (_, _, [mut ada]) = api.table(json!({"mode": "coop"})).await;
    ada.start().await;
    assert_eq!(ada.play("flag", 0, 0).await["ev"], "cells");
}
