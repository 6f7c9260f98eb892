//! Bots in races and in co-op.

use serde_json::{Value, json};

use crate::harness::{Client, TestServer, text};
use crate::race::{column, go};

fn add_bot(strength: &str) -> Value {
    json!({"op": "add_bot", "strength": strength})
}

/// Lets time pass in small steps until the client has had `count` events of a kind.
pub async fn pass_time_until(server: &TestServer, client: &mut Client, ev: &str, count: usize) {
    for _ in 0..20_000 {
        if client.all(ev).len() >= count {
            return;
        }
        server.advance(100);
        client.drain().await;
    }
    panic!("{count} of {ev} never came");
}

#[tokio::test]
async fn a_bot_races_at_a_human_pace_and_survives_a_restart() {
    let server = TestServer::start().await;
    let (room, [player], [mut ada]) =
        server.table(json!({"mode": "race", "level": "intermediate"})).await;
    ada.tell(add_bot("champion")).await;
    let bot = &ada.room["seats"][1];
    assert_eq!(
        (&bot["bot"], &bot["name"], &bot["online"]),
        (&json!("champion"), &json!("Champion bot"), &json!(true))
    );
    go(&server, &mut [&mut ada]).await;
    let mut spectator = server.watch(&room).await;
    pass_time_until(&server, &mut spectator, "cells", 5).await;
    let times: Vec<i64> =
        spectator.all("cells").iter().map(|event| event["ms"].as_i64().unwrap()).collect();
    assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= 100), "{times:?}");

    drop((ada, spectator));
    let server = server.restart().await;
    let mut ada = server.play(&room, &player).await;
    pass_time_until(&server, &mut ada, "finished", 1).await;
    assert!(ada.all("cells").is_empty());
    ada.tell(json!({"op": "resign"})).await;
    let standings = &ada.last("over")["standings"];
    assert_eq!(
        (column(standings, "seat"), column(standings, "outcome")),
        (json!([1, 0]), json!(["cleared", "resigned"]))
    );
}

#[tokio::test]
async fn in_coop_a_bot_leaves_the_first_click_to_the_people_and_then_helps() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) =
        server.table(json!({"mode": "coop", "no_guess": true, "level": "intermediate"})).await;
    ada.tell(add_bot("master")).await;
    ada.start().await;
    for _ in 0..70 {
        server.advance(100);
        ada.drain().await;
    }
    assert!(ada.all("cells").is_empty());
    ada.play("reveal", 4, 4).await;
    pass_time_until(&server, &mut ada, "over", 1).await;
    assert_eq!((&ada.last("over")["result"], &ada.last("cells")["by"]), (&json!("won"), &json!(1)));
    assert_eq!(ada.last("cursors")["cursors"][0]["seat"], 1);
}

#[tokio::test]
async fn only_the_host_adds_and_removes_bots_and_no_bot_becomes_host() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(json!({"mode": "race"})).await;
    for _ in 0..8 {
        ada.tell(add_bot("novice")).await;
    }
    assert_eq!(ada.refusal(add_bot("novice")).await, "not_allowed");
    assert_eq!(ada.refusal(add_bot("grandmaster")).await, "bad_message");
    let first = ada.room["seats"][1]["player"].clone();
    assert_eq!(ada.refusal(json!({"op": "hand_over", "player": first})).await, "no_such_player");
    ada.tell(json!({"op": "kick", "player": first})).await;
    assert_eq!(column(&ada.room["seats"], "seat"), json!([0, 2, 3, 4, 5, 6, 7, 8]));

    let mut ben = server.play(&room, &server.player("Ben").await).await;
    assert_eq!(ben.refusal(add_bot("novice")).await, "not_host");
    crate::people::leave(ada, 0, &mut ben).await;
    server.advance(5_000);
    ben.until_room(|room| room["host"] == 9).await;
    ben.tell(add_bot("novice")).await;
    assert_eq!(ben.room["seats"][1]["player"], first);
}

#[tokio::test]
async fn someone_alone_in_a_quick_race_can_have_a_bot_which_leaves_with_them() {
    let server = TestServer::start().await;
    let player = server.player("Ada").await;
    let room = text(
        &server.post("/api/v1/quick-races", Some(&player), json!({"level": "beginner"})).await.json
            ["room"],
    );
    let mut ada = server.join(&room, json!({"token": player.token})).await;
    ada.tell(add_bot("regular")).await;
    assert_eq!(ada.refusal(add_bot("regular")).await, "not_allowed");
    ada.tell(json!({"op": "stand"})).await;
    assert_eq!(ada.room["seats"], json!([]));

    ada.tell(json!({"op": "sit"})).await;
    ada.tell(add_bot("regular")).await;
    server.advance(10_000);
    assert_eq!(column(&ada.expect("game").await["game"]["race"]["racers"], "seat"), json!([0, 1]));
}
