//! Chat, cursors and pings, and spectators who don't keep up.

use serde_json::json;

use crate::coop::BOARD;
use crate::harness::{Backend, TestServer, drawn};

on_both_databases!(chat_reaches_everyone_and_its_last_fifty_lines_are_kept);
async fn chat_reaches_everyone_and_its_last_fifty_lines_are_kept(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, _, [mut ada]) = server.table(json!({"mode": "coop"})).await;
    let mut nameless = server.watch(&room).await;
    assert_eq!(nameless.refusal(json!({"op": "chat", "text": "hi"})).await, "not_allowed");
    assert_eq!(ada.refusal(json!({"op": "chat", "text": "a".repeat(281)})).await, "text_too_long");
    for n in 1..=52 {
        ada.send(json!({"op": "chat", "text": format!("<i>{n}</i>'")})).await;
    }
    let last = nameless.until(|event| event["message"]["n"] == 52).await;
    assert_eq!(
        (&last["message"]["text"], &last["message"]["name"]),
        (&json!("<i>52</i>'"), &json!("Player 0"))
    );

    drop((ada, nameless));
    let server = server.restart().await;
    let history = server.watch(&room).await.last("chat_history")["messages"].clone();
    assert_eq!((&history[0]["n"], &history[49]), (&json!(3), &last["message"]));
}

#[tokio::test]
async fn cursors_are_coalesced_and_pings_name_their_seat() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) = server.table(drawn("coop", &BOARD)).await;
    let mut spectator = server.watch(&room).await;
    ada.start().await;
    for step in 0..20 {
        ben.send(json!({"op": "cursor", "at": [1.5, f64::from(step) / 4.0]})).await;
    }
    ben.tell(json!({"op": "ping", "r": 2, "c": 4})).await;
    server.advance(100);
    spectator.drain().await;
    let cursors: Vec<_> = spectator.all("cursors").iter().map(|event| &event["cursors"]).collect();
    assert_eq!(
        cursors,
        [&json!([{"seat": 1, "at": [1.5, 0.0]}]), &json!([{"seat": 1, "at": [1.5, 4.75]}])]
    );
    assert_eq!(spectator.last("ping"), &json!({"ev": "ping", "by": 1, "r": 2, "c": 4}));

    server.advance(100);
    drop(ben);
    assert_eq!(spectator.expect("cursors").await["cursors"], json!([{"seat": 1, "at": null}]));
}

#[tokio::test]
async fn a_spectator_who_stops_reading_is_dropped_and_delays_nobody() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) =
        server.table(json!({"mode": "coop", "rows": 100, "cols": 100, "mines": 0})).await;
    let mut stalled = server.watch(&room).await;
    // About 16 MB: more than the kernel's buffers and the socket's queue hold together.
    const GAMES: usize = 120;
    for _ in 0..GAMES {
        ada.start().await;
        assert_eq!(ada.play("reveal", 0, 0).await["ev"], "cells");
        ada.events.clear();
    }
    let mut games_received = 0;
    while let Some(event) = stalled.next().await {
        games_received += usize::from(event["ev"] == "over");
        stalled.events.clear();
    }
    assert!(games_received < GAMES, "the server kept it all");
}
