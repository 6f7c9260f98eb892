//! What one address may make the server compute and store.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::coop::BOARD;
use crate::harness::{Backend, Client, Database, ServerProcess, TestServer, drawn};
use crate::limits::{from, limited};

/// Has each client send `message` so many times, and gives the errors.
async fn errors(clients: &mut [Client], message: Value, times: usize) -> Vec<Value> {
    let mut errors = Vec::new();
    for client in clients {
        for _ in 0..times {
            client.send(message.clone()).await;
        }
        errors.extend(client.drain().await.into_iter().filter(|event| event["ev"] == "error"));
        client.events.clear();
    }
    errors
}

fn assert_limited(errors: &[Value], count: usize, what: &str) {
    assert_eq!(errors.len(), count);
    assert_eq!(errors[0]["code"], "rate_limited");
    assert!(errors[0]["message"].as_str().unwrap().contains(what), "{}", errors[0]);
}

#[tokio::test]
async fn starts_stop_at_their_burst_however_many_sockets_an_address_has() {
    let server = limited(|_| {}).await;
    let mut hosts = Vec::new();
    for _ in 0..41 {
        hosts.extend(from(&server, "192.0.2.1").table::<1>(json!({"mode": "coop"})).await.2);
    }
    let start = json!({"op": "start"});
    assert_limited(&errors(&mut hosts, start.clone(), 30).await, 30, "games started");
    let (_, _, [mut other]) = from(&server, "192.0.2.2").table(json!({"mode": "coop"})).await;
    other.start().await;
    server.advance(50);
    assert_limited(&errors(&mut hosts[..1], start, 2).await, 1, "games started");
}

#[tokio::test]
async fn a_start_counts_for_each_player_and_more_on_a_large_board() {
    let server = limited(|_| {}).await;
    let settings = json!({"mode": "coop", "rows": 100, "cols": 100, "mines": 1});
    let (_, _, [mut host, _others @ ..]) = server.table::<16>(settings).await;
    for _ in 0..1_200 / (16 * 4) {
        host.send(json!({"op": "start"})).await;
        host.send(json!({"op": "end"})).await;
        host.expect("over").await;
    }
    host.send(json!({"op": "start"})).await;
    assert_eq!(host.expect("error").await["code"], "rate_limited");
}

#[tokio::test]
async fn commands_stop_at_their_burst_however_many_sockets_an_address_has() {
    let server = limited(|_| {}).await;
    let (room, ..) = server.table::<1>(json!({"mode": "coop"})).await;
    let api = from(&server, "192.0.2.1");
    let mut watchers = join_all((0..101).map(|_| api.watch(&room))).await;
    assert_limited(&errors(&mut watchers, json!({"op": "sync"}), 30).await, 30, "your address");
}

#[tokio::test]
async fn renames_stop_at_their_burst() {
    let server = limited(|_| {}).await;
    let ada = server.player("Ada").await;
    crate::limits::check_edge(&server, 100, 1_000, async |api| {
        let request = api.request(Method::PATCH, "/api/v1/players/me", Some(&ada));
        api.send(request.json(&json!({"name": "Ida"}))).await
    })
    .await;
}

#[tokio::test]
async fn a_review_is_computed_once_however_many_ask_for_it() {
    let database = Database::create(Backend::Sqlite).await;
    let process = ServerProcess::start(&database).await;
    let (_, [player], [mut ada]) = process.api.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("reveal", 0, 3).await;
    let path = format!("/api/v1/games/{}/review", ada.game_id());

    let replies = join_all((0..8).map(|_| process.api.get(&path, None))).await;
    let again = process.api.get(&format!("{path}?seat=3"), Some(&player)).await;
    assert!(replies.iter().all(|reply| reply.status == 200 && reply.text == again.text));
    assert_eq!(process.metric("reviews_total").await, 1.0);
}

async fn aborted_games_expire_unless_an_earlier_release_stored_them(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [player], [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    let mut games = Vec::new();
    for ending in ["end", "reveal", "end", "end"] {
        ada.start().await;
        ada.tell(json!({"op": ending, "r": 0, "c": 3})).await;
        games.push(format!("/api/v1/games/{}", ada.game_id()));
    }
    server.database.execute("UPDATE games SET expires_at = NULL WHERE first_seq = 1").await;
    server.until_rooms_leave_memory(&mut [&mut ada]).await;

    server.advance(8 * 24 * 3_600_000);
    server.eventually("SELECT 4 - count(*) FROM games").await;
    for (game, status) in games.iter().zip([200, 200, 404, 200]) {
        assert_eq!(server.get(game, None).await.status, status);
    }
    // A room's last game stays for as long as the room.
    let mut ada = server.play(&room, &player).await;
    assert!(games[3].ends_with(&ada.game_id()));
    ada.start().await;
    assert_eq!(ada.play("flag", 0, 0).await["ev"], "cells");
}

on_both_databases!(aborted_games_expire_unless_an_earlier_release_stored_them);
