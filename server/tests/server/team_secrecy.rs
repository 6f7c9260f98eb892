//! Nothing from another team's board reaches a racer.

use serde_json::json;

use crate::harness::{TestServer, drawn, with};
use crate::race::{column, go, open_cells};
use crate::secrecy::{LAYOUTS, transcript};
use crate::teams::in_teams;

/// What both racers of one team get, by every route, while a rival opens `cell` beyond the wall,
/// points at it and talks of it. One of the two has resigned. The race is a tournament's round.
async fn teams_view(layout: &[&str], cell: (usize, usize)) -> (Vec<String>, Vec<String>) {
    let server = TestServer::start().await;
    let more = json!({"teams": 2, "tournament": {"rounds": [{}, {}]}});
    let (room, players, [mut racer, mut rival, mut quitter, mut rivals_mate]) =
        server.table(with(drawn("race", layout), more)).await;
    go(&server, &mut [&mut racer, &mut rival, &mut quitter, &mut rivals_mate]).await;
    quitter.tell(json!({"op": "resign"})).await;
    rival.play("reveal", cell.0, cell.1).await;
    rival.tell(json!({"op": "cursor", "at": [cell.0, cell.1]})).await;
    rival.tell(json!({"op": "ping", "r": cell.0, "c": cell.1})).await;
    rival.tell(json!({"op": "chat", "text": format!("{cell:?} is safe")})).await;
    server.advance(10_000);
    for client in [&mut racer, &mut quitter] {
        client.expect("heartbeat").await;
        client.tell(json!({"op": "follow", "seats": [1, 3]})).await;
    }
    rivals_mate.drain().await;
    for ev in ["cells", "cursors", "ping", "chat"] {
        assert_eq!(rivals_mate.all(ev).len(), 1, "a teammate gets {ev}");
    }

    let spying = json!({"token": players[2].token, "watch": true, "follow": [1]});
    let watching = server.join(&room.watch_id, with(spying, json!({"since": 1}))).await;
    let resumed = server.resume(&room, &players[0], 2).await;
    racer.drain().await;
    quitter.drain().await;
    let mut seen = transcript(&[&racer, &quitter, &watching, &resumed]);
    let id = racer.last("tournament")["tournament"]["id"].as_str().unwrap();
    let table = server.get(&format!("/api/v1/tournaments/{id}"), None).await;
    assert!(!table.text.contains(&room.id) && !table.text.contains(&room.watch_id));
    seen.push(crate::secrecy::without_ids(&table.text));
    (seen, transcript(&[&rivals_mate]))
}

#[tokio::test]
async fn a_racer_learns_nothing_of_a_rival_teams_cells_cursors_pings_or_chat() {
    let (one, other) =
        (teams_view(&LAYOUTS[0], (0, 4)).await, teams_view(&LAYOUTS[1], (2, 7)).await);
    assert_eq!(one.0, other.0);
    assert_ne!(one.1, other.1, "the same comparison sees the difference on the rivals' side");
}

#[tokio::test]
async fn a_teams_chat_reaches_rivals_only_once_they_are_done() {
    let server = TestServer::start().await;
    let (room, players, [mut ada, mut ben, mut cy]) = server.table(in_teams(2)).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    ada.tell(json!({"op": "chat", "text": "top right"})).await;
    ben.tell(json!({"op": "chat", "text": "alone here"})).await;

    drop((ada, ben, cy));
    let server = server.restart().await;
    let cy = server.play(&room, &players[2]).await;
    let mut ben = server.play(&room, &players[1]).await;
    assert_eq!(column(&cy.last("chat_history")["messages"], "text"), json!(["top right"]));
    assert_eq!(column(&ben.last("chat_history")["messages"], "text"), json!(["alone here"]));
    open_cells(&mut ben, 0..4).await;
    let heard = column(&ben.expect("chat_history").await["messages"], "text");
    assert_eq!(heard, json!(["top right", "alone here"]));
}
