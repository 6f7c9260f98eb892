//! SQLite's log is swept behind the rooms that write to it.

use serde_json::json;

use crate::harness::{TestServer, drawn};
use crate::race::TRACK;

#[tokio::test]
async fn finished_games_rows_are_swept_from_between_those_of_an_unfinished_one() {
    let server = TestServer::start().await;
    let (slow_room, _, [mut slow]) = server.table(json!({"mode": "coop", "level": "expert"})).await;
    let (quick_room, _, [mut quick]) = server.table(drawn("coop", &TRACK)).await;
    slow.start().await;
    for round in 0..30 {
        slow.play("flag", round % 16, round).await;
        quick.start().await;
        for _ in 0..200 {
            quick.send(json!({"op": "flag", "r": 2, "c": 3})).await;
        }
        quick.play("reveal", 0, 3).await;
    }
    quick.drain().await;
    let rows = server.database.number("SELECT count(*) FROM log").await;
    assert!(rows < 1_500, "{rows} of over 6,000 rows are left");

    let server = server.restart().await;
    assert_eq!(server.watch(&slow_room).await.board, slow.board);
    assert_eq!(server.watch(&quick_room).await.board, quick.board);
}
