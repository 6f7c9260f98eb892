//! A hosted race doesn't wait long for a racer who has gone, and a short absence costs nothing.

use serde_json::json;

use crate::harness::{Client, TestServer, drawn};
use crate::people::leave;
use crate::race::{TRACK, column, go, open_cells};

async fn is_over_after(ms: i64, server: &TestServer, client: &mut Client) -> bool {
    server.advance(ms);
    // Twice, as a room may answer the first echo before it does what the clock asks of it.
    client.drain().await;
    client.drain().await;
    !client.all("over").is_empty()
}

#[tokio::test]
async fn a_race_that_only_the_absent_hold_open_ends_after_a_minute_with_them_last() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben, mut cy]) = server.table(drawn("race", &TRACK)).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    open_cells(&mut ada, 0..4).await;
    leave(ben, 1, &mut ada).await;
    server.advance(30_000);
    leave(cy, 2, &mut ada).await;
    assert!(!is_over_after(59_999, &server, &mut ada).await);
    assert!(ada.all("finished").len() == 1, "Ben could have come back while Cy raced");
    assert!(is_over_after(1, &server, &mut ada).await);
    let standings = &ada.last("over")["standings"];
    assert_eq!(column(standings, "outcome"), json!(["cleared", "resigned", "resigned"]));
    assert_eq!(column(standings, "points"), json!([2, 0, 0]));
}

#[tokio::test]
async fn a_racer_may_be_away_for_as_long_as_others_race_on() {
    let server = TestServer::start().await;
    let (room, [_, player], [mut ada, mut ben]) = server.table(drawn("race", &TRACK)).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    leave(ben, 1, &mut ada).await;
    assert!(!is_over_after(600_000, &server, &mut ada).await);
    open_cells(&mut server.play(&room, &player).await, 0..4).await;
}

#[tokio::test]
async fn after_everyone_was_cut_off_or_a_restart_each_has_a_full_minute_to_come_back() {
    let server = TestServer::start().await;
    let (room, [done, racing], [mut ada, mut ben]) = server.table(drawn("race", &TRACK)).await;
    let mut screen = server.watch(&room).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    ada.tell(json!({"op": "resign"})).await;
    leave(ada, 0, &mut screen).await;
    leave(ben, 1, &mut screen).await;
    assert!(!is_over_after(300_000, &server, &mut screen).await);
    let mut ada = server.play(&room, &done).await;
    assert!(!is_over_after(59_999, &server, &mut ada).await);

    drop((ada, screen));
    let server = server.restart().await;
    server.advance(300_000);
    let mut ada = server.play(&room, &done).await;
    assert!(!is_over_after(59_999, &server, &mut ada).await);
    open_cells(&mut server.play(&room, &racing).await, 0..4).await;
    assert_eq!(ada.expect("over").await["standings"][0]["seat"], 1);
}
