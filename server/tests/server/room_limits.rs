//! The limits on a room and its game, each at its edge.

use serde_json::{Value, json};

use crate::harness::{Client, TestServer, drawn, with};
use crate::race::{TRACK, go};

/// Sends the messages in turn, `times` over, and all must be accepted.
pub async fn repeat(client: &mut Client, messages: &[Value], times: usize) {
    for nth in 1..=times {
        for message in messages {
            client.send(message.clone()).await;
        }
        if nth % 100 == 0 || nth == times {
            let events = client.drain().await;
            assert!(events.iter().all(|event| event["ev"] != "error"), "refused by {nth}");
            client.events.clear();
        }
    }
}

#[tokio::test]
async fn past_its_share_of_the_moves_a_board_takes_only_reveals() {
    let server = TestServer::start().await;
    let (_, _, mut racers) = server.table::<20>(drawn("race", &TRACK)).await;
    go(&server, &mut racers.each_mut()).await;
    let flag = json!({"op": "flag", "r": 0, "c": 3});
    repeat(&mut racers[0], std::slice::from_ref(&flag), 200_000 / 20).await;
    assert_eq!(racers[0].refusal(flag).await, "log_full");
    assert_eq!(racers[0].play("reveal", 1, 3).await["ev"], "cells");
    assert_eq!(racers[1].play("flag", 0, 3).await["ev"], "cells");
}

#[tokio::test]
async fn a_game_takes_500_undos() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) =
        server.table(with(drawn("coop", &TRACK), json!({"assisted": true}))).await;
    ada.start().await;
    repeat(&mut ada, &[json!({"op": "flag", "r": 0, "c": 3}), json!({"op": "undo"})], 500).await;
    ada.play("flag", 0, 3).await;
    assert_eq!(ada.refusal(json!({"op": "undo"})).await, "log_full");
}

#[tokio::test]
async fn a_game_of_pairs_takes_20_000_reveals() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "pairs"})).await;
    ada.start().await;
    let reveal = json!({"op": "reveal", "r": 0, "c": 0});
    repeat(&mut ada, std::slice::from_ref(&reveal), 20_000).await;
    assert_eq!(ada.refusal(reveal).await, "log_full");
}

#[tokio::test]
async fn a_game_takes_5_000_changes_to_its_room_and_more_come_after_it() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "coop"})).await;
    let lock = [true, false].map(|locked| json!({"op": "lock", "locked": locked}));
    ada.start().await;
    repeat(&mut ada, &lock, 2_500).await;
    assert_eq!(ada.refusal(lock[0].clone()).await, "log_full");
    ada.tell(json!({"op": "end"})).await;
    ada.tell(lock[0].clone()).await;
}

#[tokio::test]
async fn a_room_remembers_500_members_and_500_kicks() {
    let server = TestServer::start().await;
    let (room, _, [mut host]) = server.table(json!({"mode": "coop"})).await;
    for nth in 1..=501 {
        let player = server.player("Guest").await;
        let mut guest = server.join(&room.id, json!({"token": player.token, "watch": true})).await;
        guest.tell(json!({"op": "sit"})).await;
        assert_eq!(guest.last("role")["seat"], nth.min(499));
        let kick = json!({"op": "kick", "player": player.id});
        match nth {
            ..=500 => repeat(&mut host, &[kick], 1).await,
            _ => assert_eq!(host.refusal(kick).await, "log_full"),
        }
    }
}

#[tokio::test]
async fn a_room_mutes_500_people_and_replaces_500_names() {
    let server = TestServer::start().await;
    let (room, _, [mut host]) = server.table(json!({"mode": "coop"})).await;
    for nth in 1..=501 {
        let player = server.player("Guest").await;
        let _watching = server.join(&room.watch_id, json!({"token": player.token})).await;
        let mute = json!({"op": "mute", "player": player.id, "muted": true});
        let rename = json!({"op": "rename_player", "player": player.id, "name": "Other"});
        match nth {
            ..=500 => repeat(&mut host, &[mute, rename], 1).await,
            _ => {
                assert_eq!([host.refusal(mute).await, host.refusal(rename).await], ["log_full"; 2])
            }
        }
    }
}
