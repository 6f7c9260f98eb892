//! A tournament goes on when the node that runs its room dies.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use super::Cluster;
use crate::harness::{Api, Client, Player, Room};
use crate::race::{column, open_cells};
use crate::tournaments::{of_rounds, results};

pub async fn return_to(api: &Api, room: &Room, player: &Player, client: &mut Client) {
    while client.try_resume(api.address, &room.id, json!({"token": player.token})).await.is_none() {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    client.drain().await;
}

async fn start_round(clients: &mut [Client]) {
    clients[0].start().await;
    let id = clients[0].game["id"].clone();
    for client in clients {
        while client.game["id"] != id || client.game["phase"] != "playing" {
            client.next().await.unwrap();
        }
    }
}

/// Racers clear in this order, a little apart so that none tie.
async fn finish(clients: &mut [Client], order: &[usize]) {
    for &nth in order {
        tokio::time::sleep(Duration::from_millis(5)).await;
        open_cells(&mut clients[nth], 1..4).await;
    }
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_tournament_outlives_a_failover_between_rounds_and_one_during_a_round() {
    let cluster = Cluster::start().await;
    let (room, players, mut clients) = cluster.table(of_rounds(json!([{}, {"keep": 2}, {}]))).await;
    for (round, order) in [&[2, 0, 1][..], &[0, 2, 1], &[2, 0]].into_iter().enumerate() {
        start_round(&mut clients).await;
        for &nth in order {
            open_cells(&mut clients[nth], 0..1).await;
        }
        // The node that everyone is on owns the room, since they loaded it there.
        if round != 1 {
            finish(&mut clients, order).await;
        }
        if round < 2 {
            cluster.signal(round, Signal::KILL);
            for (client, player) in clients.iter_mut().zip(&players) {
                return_to(cluster.api(round + 1), &room, player, client).await;
            }
        }
        if round == 1 {
            finish(&mut clients, order).await;
        }
    }
    // The last move's answer came after its commit, so this socket has the final table behind it.
    let last = results(cluster.api(2), &mut clients[0]).await;
    assert_eq!(last["finished"], true);
    assert_eq!(column(&last["standings"], "seat"), json!([2, 0, 1]));
    assert_eq!(column(&last["standings"], "points"), json!([1, 0, 0]));
    assert_eq!(column(&last["standings"], "points_before_cut"), json!([3, 3, 0]));
}
