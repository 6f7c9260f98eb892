//! Two decks that differ only in unturned cards give every viewer the same bytes.

use serde_json::{Value, json};

use crate::harness::TestServer;
use crate::secrecy::transcript;

/// Gives the transcripts from before and after a card of the second row is turned.
async fn play(deck: [&str; 2], last_message: Value) -> [Vec<String>; 2] {
    let server = TestServer::start().await;
    let (room, players, [mut dealer, _ben]) =
        server.table(json!({"mode": "pairs", "rows": 2, "cols": 4})).await;
    dealer.start().await;
    // No request can choose a deck, so it is swapped in the log.
    let server = server.restart().await;
    let sql =
        "UPDATE log SET entry = json_replace(entry, '$.fact.started.deal.dealt.deck', json($1))
               WHERE entry LIKE '%\"deck\"%'";
    let swap = sqlx::query(sql).bind(json!(deck).to_string());
    assert_eq!(swap.execute(&mut server.database.sqlite().await).await.unwrap().rows_affected(), 1);

    let mut ada = server.play(&room, &players[0]).await;
    let mut ben = server.play(&room, &players[1]).await;
    let mut spectator = server.watch(&room).await;
    for c in 0..4 {
        ada.play("reveal", 0, c).await;
    }
    assert_eq!(ada.play("reveal", 1, 0).await["ev"], "ack");
    assert_eq!(ben.play("reveal", 1, 1).await["code"], "not_your_turn");
    ada.tell(json!({"op": "sync"})).await;
    assert_eq!(ada.board, ["0012", "...."]);
    server.advance(10_000);
    ada.expect("heartbeat").await;

    let late = server.watch(&room).await;
    assert_eq!(late.board, ["00..", "...."], "a sync holds only the faces now up");
    let resumed = server.join(&room.watch_id, json!({"since": 1})).await;
    let mut resumed_ada = server.resume(&room, &players[0], 2).await;
    assert_eq!((resumed.all("cells").len(), resumed_ada.all("cells").len()), (5, 5));
    resumed_ada.tell(last_message).await;
    for client in [&mut ada, &mut ben, &mut spectator] {
        client.drain().await;
    }
    let before = transcript(&[&dealer, &ada, &ben, &spectator, &late, &resumed, &resumed_ada]);

    ben.play("reveal", 1, 0).await;
    [before, transcript(&[&ben])]
}

const DECKS: [[&str; 2]; 2] = [["0012", "1233"], ["0012", "3321"]];

#[tokio::test]
async fn no_face_is_told_before_it_is_turned_live_resumed_or_in_a_sync() {
    let [first, first_turned] = play(DECKS[0], json!({"op": "sync"})).await;
    let [second, second_turned] = play(DECKS[1], json!({"op": "sync"})).await;
    assert_eq!(first, second);
    assert_ne!(first_turned, second_turned, "the comparison can tell the decks apart");
}

#[tokio::test]
async fn ending_a_game_early_turns_no_card() {
    let end = json!({"op": "end"});
    assert_eq!(play(DECKS[0], end.clone()).await, play(DECKS[1], end).await);
}
