//! Nobody who can still play a layout, or tell someone who can, learns anything of it.

use serde_json::{Value, json};

use crate::harness::{TestServer, drawn, with};
use crate::race::{TRACK, column, go, open_cells};
use crate::secrecy::{LAYOUTS, transcript, without_ids};
use crate::site::{read, reads};

/// What a racer gets, by every route, while a rival opens `rival_cell` beyond the wall.
async fn racers_view(layout: &[&str], rival_cell: (usize, usize)) -> Vec<String> {
    let server = TestServer::start().await;
    let (room, [player, _], [mut racer, mut rival]) = server.table(drawn("race", layout)).await;
    go(&server, &mut [&mut racer, &mut rival]).await;
    assert_eq!(
        rival.play("reveal", rival_cell.0, rival_cell.1).await["cells"].as_array().unwrap().len(),
        1
    );
    rival.tell(json!({"op": "cursor", "at": [rival_cell.0, rival_cell.1]})).await;
    assert_eq!(rival.refusal(json!({"op": "ping", "r": 0, "c": 8})).await, "not_allowed");
    racer.tell(json!({"op": "follow", "seats": [1]})).await;
    server.advance(10_000);
    racer.expect("heartbeat").await;

    let spying = json!({"token": player.token, "watch": true, "follow": [1]});
    let watching = server.join(&room.id, spying.clone()).await;
    let outside = server.join(&room.watch_id, with(spying, json!({"since": 1}))).await;
    let resumed = server.resume(&room, &player, 2).await;
    racer.drain().await;
    transcript(&[&racer, &watching, &outside, &resumed])
}

#[tokio::test]
async fn a_racers_token_shows_nothing_of_a_rivals_board() {
    assert_eq!(racers_view(&LAYOUTS[0], (0, 4)).await, racers_view(&LAYOUTS[1], (2, 7)).await);
}

/// What those who aren't racing get, and what HTTP tells, while a leader is beyond the wall.
async fn bystanders_view(layout: &[&str], spectators_see: &str) -> Vec<String> {
    let server = TestServer::start().await;
    let settings = with(
        drawn("race", layout),
        json!({"lives": 1, "spectators_see": spectators_see, "public": true}),
    );
    let (room, players, [mut leader, mut out, mut resigned]) = server.table(settings).await;
    let mut spectator = server.watch(&room).await;
    go(&server, &mut [&mut leader, &mut out, &mut resigned]).await;
    out.play("flag", 0, 8).await;
    out.play("reveal", 0, 3).await;
    resigned.tell(json!({"op": "resign"})).await;
    leader.play("reveal", 2, 7).await;
    server.advance(10_000);
    for client in [&mut out, &mut resigned, &mut spectator] {
        client.tell(json!({"op": "follow", "seats": [0]})).await;
    }
    let resumed_spectator = server.join(&room.watch_id, json!({"since": 1})).await;
    let resumed_out = server.resume(&room, &players[1], 2).await;
    assert!(!resumed_out.board.concat().contains(['*', 'W']));

    let mut seen = transcript(&[&out, &resigned, &spectator, &resumed_spectator, &resumed_out]);
    let game = leader.game["id"].as_str().unwrap();
    let paths = reads(&server, &room, game, &players[0]).await;
    // The metrics are totals for the whole process, which other tests share.
    for (nth, path) in paths.iter().filter(|path| *path != "/metrics").enumerate() {
        for caller in [None, Some(&players[0]), Some(&players[1])] {
            let reply = read(&server, path, caller, 404).await;
            let mut text = reply.text.replace(&server.address.to_string(), "HOST");
            // Each server has dailies of its own.
            for level in reply.json["levels"].as_array().into_iter().flatten() {
                text = text.replace(level["seed_hash"].as_str().unwrap(), "HASH");
            }
            let text = without_ids(&text);
            seen.push(format!("route {nth}: {} {text}", reply.status));
        }
    }
    seen
}

#[tokio::test]
async fn with_progress_only_nobody_who_is_out_or_watching_learns_of_a_mine() {
    assert_eq!(
        bystanders_view(&LAYOUTS[0], "progress").await,
        bystanders_view(&LAYOUTS[1], "progress").await
    );
    assert_ne!(
        bystanders_view(&LAYOUTS[0], "boards").await,
        bystanders_view(&LAYOUTS[1], "boards").await,
        "with boards on show, the same comparison sees the leader's cells"
    );
}

#[tokio::test]
async fn chat_from_anyone_who_can_see_other_boards_waits_until_a_racer_is_done() {
    let server = TestServer::start().await;
    let (room, [player, _, _], [mut ada, mut ben, mut cy]) =
        server.table(drawn("race", &TRACK)).await;
    let mut spectator =
        server.join(&room.watch_id, json!({"token": server.player("Fan").await.token})).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    cy.tell(json!({"op": "resign"})).await;
    ben.tell(json!({"op": "chat", "text": "good luck"})).await;
    cy.tell(json!({"op": "chat", "text": "top right"})).await;
    spectator.tell(json!({"op": "chat", "text": "is safe"})).await;
    assert_eq!(spectator.all("chat").len(), 3);
    ada.drain().await;
    assert_eq!(ada.all("chat").len(), 1);

    drop((ada, ben, cy, spectator));
    let server = server.restart().await;
    let heard = |history: &Value| column(&history["messages"], "text");
    let on_watch_link = server.join(&room.watch_id, json!({"token": player.token})).await;
    let mut ada = server.play(&room, &player).await;
    for racing in [&on_watch_link, &ada] {
        assert_eq!(heard(racing.last("chat_history")), json!(["good luck"]));
    }
    open_cells(&mut ada, 0..4).await;
    assert_eq!(
        heard(&ada.expect("chat_history").await),
        json!(["good luck", "top right", "is safe"])
    );
}
