//! Two hunts that differ only in covered cells give every viewer the same bytes, at both paces.

use serde_json::json;

use crate::harness::{TestServer, drawn, with};
use crate::secrecy::{LAYOUTS, transcript};

/// Gives the transcripts from before and after the end of the game.
async fn play(layout: &[&str], pace: &str) -> [Vec<String>; 2] {
    let server = TestServer::start().await;
    let (room, players, [mut ada, mut ben]) =
        server.table(with(drawn("hunt", layout), json!({"pace": pace}))).await;
    let mut spectator = server.watch(&room).await;
    ada.start().await;
    if pace == "turns" {
        ada.play("reveal", 0, 3).await;
        // Out of turn, and while ahead, each on a mine in only one of the layouts.
        ben.play("reveal", 0, 8).await;
        ada.play("bomb", 0, 8).await;
        ada.play("reveal", 3, 0).await;
        ben.play("bomb", 3, 0).await;
    } else {
        ada.play("flag", 0, 3).await;
        ada.play("chord", 1, 2).await;
        ben.play("reveal", 1, 3).await;
        // While frozen, on a mine in only one of the layouts.
        ben.play("flag", 0, 8).await;
        ben.play("flag", 3, 0).await;
        ada.play("flag", 3, 0).await;
    }
    server.advance(10_000);
    ada.expect("heartbeat").await;
    ada.tell(json!({"op": "sync"})).await;

    let late = server.watch(&room).await;
    let resumed = server.resume(&room, &players[1], 2).await;
    assert_eq!(resumed.all("cells").len(), 3);
    for client in [&mut ada, &mut ben, &mut spectator] {
        client.drain().await;
    }
    let before = transcript(&[&ada, &ben, &spectator, &late, &resumed]);
    ada.tell(json!({"op": "end"})).await;
    [before, transcript(&[&ada])]
}

#[tokio::test]
async fn a_hunt_tells_nothing_of_covered_cells_live_or_resumed() {
    for pace in ["turns", "live"] {
        let ([first, first_ended], [second, second_ended]) =
            (play(&LAYOUTS[0], pace).await, play(&LAYOUTS[1], pace).await);
        assert_eq!(first, second);
        assert_ne!(first_ended, second_ended, "the comparison can tell the layouts apart");
    }
}
