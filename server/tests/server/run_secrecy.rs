//! Two stages of a run that differ only in covered cells give every viewer the same bytes.

use serde_json::json;

use crate::harness::TestServer;
use crate::secrecy::transcript;

/// A byte a row. Five mines wall off the top left corner, and the other three differ.
const LAYOUTS: [&str; 2] = ["2020e00000000007", "2020e00001100040"];

/// Gives the transcripts from before and after the end of the stage.
async fn play(bits: &str) -> [Vec<String>; 2] {
    let server = TestServer::start().await;
    let (room, players, [mut first, _ben]) =
        server.table(json!({"mode": "coop", "run": true})).await;
    first.start().await;
    first.play("reveal", 0, 0).await;
    // No request can choose a run's board, so it is swapped in the log.
    let server = server.restart().await;
    let sql =
        "UPDATE log SET entry = json_replace(entry, '$.fact.laid.dealt.mines.layouts[0].bits', $1)
               WHERE entry LIKE '%\"laid\"%'";
    let swap = sqlx::query(sql).bind(bits);
    assert_eq!(swap.execute(&mut server.database.sqlite().await).await.unwrap().rows_affected(), 1);

    let mut ada = server.play(&room, &players[0]).await;
    let mut ben = server.play(&room, &players[1]).await;
    let mut spectator = server.watch(&room).await;
    assert_eq!(ben.play("reveal", 0, 2).await["lives"], 2);
    ada.play("flag", 7, 7).await;
    ada.tell(json!({"op": "pause", "paused": true, "unranked": true})).await;
    let late = server.watch(&room).await;
    ben.tell(json!({"op": "pause", "paused": false})).await;
    let resumed = server.resume(&room, &players[1], 2).await;
    for client in [&mut ada, &mut ben, &mut spectator] {
        client.drain().await;
    }
    let before = transcript(&[&ada, &ben, &spectator, &late, &resumed]);
    ada.tell(json!({"op": "end"})).await;
    [before, transcript(&[&ada])]
}

#[tokio::test]
async fn a_run_tells_nothing_of_covered_cells_live_paused_or_resumed() {
    let ([first, first_ended], [second, second_ended]) =
        (play(LAYOUTS[0]).await, play(LAYOUTS[1]).await);
    assert_eq!(first, second);
    assert_ne!(first_ended, second_ended, "the comparison can tell the layouts apart");
}
