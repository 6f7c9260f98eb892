//! Seats, the host, and what the host can do.

use serde_json::{Value, json};

use crate::coop::BOARD;
use crate::harness::{Client, Player, Room, TestServer, drawn};

/// Drops a socket, and waits until `witness` has heard that its seat is empty.
pub async fn leave(client: Client, seat: usize, witness: &mut Client) {
    drop(client);
    witness.until_room(|room| room["seats"][seat]["online"] == false).await;
}

async fn refused_join(server: &TestServer, link: &str, player: &Player) -> String {
    let mut client = server.connect(link).await;
    client.send(json!({"op": "join", "token": player.token})).await;
    client.until_closed().await.1
}

fn names(room: &Value) -> Vec<&str> {
    room["seats"].as_array().unwrap().iter().map(|seat| seat["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn reloading_again_and_again_leaves_one_seat_and_a_late_close_evicts_nobody() {
    let server = TestServer::start().await;
    let (room, [_, player], [mut ada, mut ben]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ben.play("flag", 0, 3).await;
    for _ in 0..5 {
        let mut old = std::mem::replace(&mut ben, server.play(&room, &player).await);
        old.socket.close(None).await.unwrap();
        while old.next().await.is_some() {}
        assert_eq!(ben.events[0]["seat"], 1);
    }
    assert_eq!(ben.game["shares"], json!([{"seat": 1, "cells": [3]}]));
    assert_eq!(ben.play("flag", 2, 3).await["by"], 1);
    ada.drain().await;
    assert_eq!(names(&ada.room), ["Player 0", "Player 1"]);
    assert_eq!((&ada.room["seats"][1]["online"], &ada.room["watchers"]), (&json!(true), &json!(0)));
}

#[tokio::test]
async fn an_older_socket_is_told_keeps_watching_and_can_take_the_seat_back() {
    let server = TestServer::start().await;
    let (room, [player], [mut older]) = server.table(drawn("coop", &BOARD)).await;
    let mut newer = server.play(&room, &player).await;
    older.expect("superseded").await;
    assert_eq!(older.refusal(json!({"op": "start"})).await, "superseded");
    newer.start().await;
    newer.play("flag", 0, 0).await;
    assert_eq!(older.refusal(json!({"op": "flag", "r": 1, "c": 1})).await, "superseded");
    assert_eq!(older.board, newer.board);

    older.tell(json!({"op": "sit"})).await;
    assert_eq!(
        older.last("role"),
        &json!({"ev": "role", "seat": 0, "last_id": 1, "waiting": false})
    );
    newer.expect("superseded").await;
    assert_eq!(older.play("flag", 1, 1).await["ev"], "cells");
}

#[tokio::test]
async fn when_the_host_leaves_another_player_can_start_configure_and_kick() {
    let server = TestServer::start().await;
    let (room, players, [ada, mut ben, mut cy]) = server.table(json!({"mode": "coop"})).await;
    leave(ada, 0, &mut ben).await;
    server.advance(4_999);
    let ada = server.play(&room, &players[0]).await;
    assert_eq!(ada.room["host"], 0, "a reload doesn't cost the role");

    ben.drain().await;
    leave(ada, 0, &mut ben).await;
    server.advance(5_000);
    ben.until_room(|room| room["host"] == 1).await;
    assert_eq!(cy.refusal(json!({"op": "start"})).await, "not_host");
    ben.tell(json!({"op": "configure", "settings": {"mode": "coop", "level": "expert"}})).await;
    ben.tell(json!({"op": "kick", "player": players[2].id})).await;
    ben.start().await;
    assert_eq!(ben.game["mines"], 99);
    assert_eq!(cy.until_closed().await.1, "kicked");
    assert_eq!(
        ben.refusal(json!({"op": "configure", "settings": {"mode": "race"}})).await,
        "game_running"
    );
}

#[tokio::test]
async fn the_host_can_hand_over_but_only_to_a_seated_player() {
    let server = TestServer::start().await;
    let (_, players, [mut ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    let stranger = server.player("Stranger").await;
    for op in ["hand_over", "kick"] {
        assert_eq!(ada.refusal(json!({"op": op, "player": stranger.id})).await, "no_such_player");
    }
    assert_eq!(ada.refusal(json!({"op": "kick", "player": players[0].id})).await, "not_allowed");
    ada.tell(json!({"op": "hand_over", "player": players[1].id})).await;
    assert_eq!(ada.refusal(json!({"op": "kick", "player": players[1].id})).await, "not_host");
    ben.start().await;
}

#[tokio::test]
async fn a_kick_holds_on_both_links_and_across_a_restart() {
    let server = TestServer::start().await;
    let (room, [_, player], [mut ada, ben]) = server.table(json!({"mode": "coop"})).await;
    ada.tell(json!({"op": "kick", "player": player.id})).await;
    assert_eq!(names(&ada.room), ["Player 0"]);
    drop((ada, ben));
    let server = server.restart().await;
    for link in [&room.id, &room.watch_id] {
        assert_eq!(refused_join(&server, link, &player).await, "kicked");
    }
}

#[tokio::test]
async fn a_locked_room_keeps_newcomers_out_and_lets_members_back() {
    let server = TestServer::start().await;
    let (room, [_, member], [mut ada, _]) = server.table(json!({"mode": "coop"})).await;
    let newcomer = server.player("Newcomer").await;
    ada.tell(json!({"op": "lock", "locked": true})).await;
    assert_eq!(refused_join(&server, &room.id, &newcomer).await, "room_locked");
    assert_eq!(server.play(&room, &member).await.events[0]["seat"], 1);
    let mut outsider = server.join(&room.watch_id, json!({"token": newcomer.token})).await;
    assert_eq!(outsider.refusal(json!({"op": "chat", "text": "let me in"})).await, "not_allowed");

    ada.tell(json!({"op": "lock", "locked": false})).await;
    assert_eq!(server.play(&room, &newcomer).await.events[0]["seat"], 2);
}

async fn waiter(server: &TestServer, room: &Room) -> Client {
    let client = server.play(room, &server.player("Waiter").await).await;
    assert_eq!(
        (&client.events[0]["seat"], &client.events[0]["waiting"]),
        (&json!(null), &json!(true))
    );
    client
}

#[tokio::test]
async fn the_seventeenth_player_watches_until_a_seat_is_given_up_or_abandoned() {
    let server = TestServer::start().await;
    let (room, _, [mut host, mut stander, mut leaver, _rest @ ..]) =
        server.table::<16>(drawn("coop", &BOARD)).await;
    host.start().await;
    let (mut first, mut second) = (waiter(&server, &room).await, waiter(&server, &room).await);

    stander.tell(json!({"op": "stand"})).await;
    assert_eq!(stander.refusal(json!({"op": "flag", "r": 0, "c": 0})).await, "not_seated");
    assert_eq!(first.expect("role").await["seat"], 16);
    assert_eq!(first.play("flag", 0, 0).await["by"], 16);

    leaver.socket.close(None).await.unwrap();
    while leaver.next().await.is_some() {}
    second.drain().await;
    server.advance(119_999);
    assert!(second.drain().await.iter().all(|event| event["ev"] != "role"));
    server.advance(1);
    assert_eq!(second.expect("role").await["seat"], 17);
}

#[tokio::test]
async fn a_player_who_watches_for_a_while_gets_their_own_seat_back() {
    let server = TestServer::start().await;
    let (_, [_, player], [_ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    ben.tell(json!({"op": "stand"})).await;
    assert_eq!(ben.room["named_watchers"], json!([{"id": player.id, "name": "Player 1"}]));
    ben.tell(json!({"op": "sit"})).await;
    assert_eq!((&ben.last("role")["seat"], &ben.room["watchers"]), (&json!(1), &json!(0)));
}

#[tokio::test]
async fn a_change_of_mode_makes_those_who_do_not_fit_wait() {
    let server = TestServer::start().await;
    let (_, _, [mut host, _rest @ .., mut last]) =
        server.table::<17>(json!({"mode": "race"})).await;
    host.tell(json!({"op": "configure", "settings": {"mode": "coop"}})).await;
    assert_eq!(last.expect("role").await["waiting"], true);
    assert_eq!(names(&host.room).len(), 16);
}

#[tokio::test]
async fn a_new_name_reaches_the_room_and_namesakes_keep_their_own_seats() {
    let server = TestServer::start().await;
    let (_, [_, player], [mut ada, _ben]) = server.table(json!({"mode": "coop"})).await;
    let rename = server.request(reqwest::Method::PATCH, "/api/v1/players/me", Some(&player));
    assert_eq!(server.send(rename.json(&json!({"name": "Player 0"}))).await.status, 200);
    ada.until_room(|room| names(room) == ["Player 0", "Player 0"]).await;
    assert_eq!(ada.room["seats"][1]["player"], player.id);
    assert_eq!(
        server.get("/api/v1/players/me", Some(&player)).await.json,
        json!({"id": player.id, "name": "Player 0"})
    );
}
