//! Coming back: replay where it can serve, and a `sync` only where it can't.

use std::time::Duration;

use serde_json::{Value, json};

use crate::coop::BOARD;
use crate::harness::{Backend, TestServer, drawn};

pub fn logged(events: &[Value]) -> Vec<Value> {
    events.iter().filter(|event| event["seq"].is_u64()).cloned().collect()
}

#[tokio::test]
async fn a_resume_gets_exactly_the_missed_events_and_then_a_heartbeat() {
    let server = TestServer::start().await;
    let (room, [_, second], [mut ada, ben]) = server.table(drawn("coop", &BOARD)).await;
    let (since, seen) = (ben.seq, ada.events.len());
    drop(ben);
    ada.start().await;
    server.advance(50);
    ada.play("reveal", 0, 0).await;
    server.advance(50);
    ada.play("reveal", 0, 3).await;
    ada.drain().await;

    let ben = server.resume(&room, &second, since).await;
    assert_eq!(logged(&ben.events), logged(&ada.events[seen..]));
    assert_eq!(ben.last("over")["result"], "lost");
    assert_eq!(ben.last("heartbeat")["clock"], json!({"ms": 50, "running": false}));
}

#[tokio::test]
async fn a_move_sent_again_is_acknowledged_and_not_applied_twice() {
    let server = TestServer::start().await;
    let (room, [player], [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;
    ada.play("clear", 0, 0).await;
    ada.start().await;

    let server = server.restart().await;
    let mut ada = server.play(&room, &player).await;
    assert_eq!(ada.events[0]["last_id"], 2, "ids outlast games and restarts");
    assert_eq!(
        ada.tell(json!({"op": "flag", "r": 0, "c": 0, "id": 1})).await,
        [json!({"ev": "ack", "id": 1})]
    );
}

#[tokio::test]
async fn a_sync_comes_only_where_replay_cannot_serve() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    let gets_sync = async |since: u64| {
        !server.join(&room.watch_id, json!({ "since": since })).await.all("sync").is_empty()
    };
    ada.start().await;
    let in_first_game = ada.seq;
    ada.start().await;
    let in_this_game = ada.seq;
    for id in 1..=1_001 {
        ada.send(
            json!({"op": if id % 2 == 1 { "flag" } else { "clear" }, "r": 0, "c": 0, "id": id}),
        )
        .await;
    }
    ada.drain().await;

    assert!(gets_sync(ada.seq + 1).await, "unknown");
    assert!(gets_sync(in_first_game).await, "from an earlier game");
    assert!(gets_sync(in_this_game).await, "1,001 missed");
    assert!(!gets_sync(in_this_game + 1).await, "1,000 missed");
    assert!(!gets_sync(ada.seq).await, "nothing missed");
    let newcomer = server.resume(&room, &server.player("Ben").await, ada.seq).await;
    assert_eq!(newcomer.all("sync").len(), 1, "a spectator became a player");
}

#[tokio::test]
async fn the_heartbeat_carries_the_checksum_and_a_sync_can_be_asked_for() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    server.advance(10_000);
    // The client checks the checksum against its own board.
    assert_eq!(ada.expect("heartbeat").await["clock"], json!({"ms": 10_000, "running": true}));

    let (board, seq) = (std::mem::take(&mut ada.board), ada.seq);
    ada.tell(json!({"op": "sync"})).await;
    assert_eq!((ada.board, ada.seq), (board, seq));
}

#[tokio::test]
async fn an_idle_room_leaves_memory_and_comes_back_with_its_clock_still_running() {
    let server = TestServer::start().await;
    // A game that can rank, as any other stops its clock when everyone has left.
    let (room, [player], [mut ada]) =
        server.table(json!({"mode": "coop", "level": "expert"})).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    let idle_ms = server.until_rooms_leave_memory(&mut [&mut ada]).await;

    let events = ada.reconnect(server.address, &room.id, json!({"token": player.token})).await;
    assert!(logged(&events).is_empty());
    let covered = ada.board[15].find('.').unwrap();
    assert_eq!(ada.play("flag", 15, covered as _).await["ms"], idle_ms);
}

#[tokio::test]
async fn a_socket_that_falls_silent_is_given_up_but_one_that_answers_pings_stays() {
    let silence = Duration::from_secs(2);
    let server = TestServer::configured(Backend::Sqlite, |config| config.silence = silence).await;
    let (_, _, [mut ada, mut ben]) = server.table(drawn("coop", &BOARD)).await;
    // Reading is what answers pings, and only Ada reads.
    ada.until_room(|room| room["seats"][1]["online"] == false).await;
    assert_eq!(ben.expect("error").await["code"], "timed_out");
    ada.start().await;
}

#[tokio::test]
async fn a_socket_that_never_joins_is_closed() {
    let join_wait = Duration::from_millis(50);
    let server =
        TestServer::configured(Backend::Sqlite, |config| config.join_wait = join_wait).await;
    assert_eq!(server.connect("any").await.until_closed().await, (1008, "join_first".to_owned()));
}

#[tokio::test]
async fn a_socket_that_stops_reading_holds_up_nobody_and_is_dropped_with_no_gap_in_what_it_got() {
    let server = TestServer::start().await;
    let settings = json!({
        "mode": "coop", "assisted": true, "rows": 100, "cols": 100, "layout": [[0, 1], [1, 0], [1, 1]],
    });
    let (room, [_, second], [mut ada, mut ben]) = server.table(settings).await;
    ada.start().await;
    ben.drain().await;
    let before = ben.seq;

    // Each is over 100 kB, so together they fill the kernel's buffers and then the server's.
    for _ in 0..50 {
        ada.play("reveal", 99, 99).await;
        ada.tell(json!({"op": "undo"})).await;
        ada.events.clear();
    }
    ada.play("flag", 0, 1).await;

    assert_eq!(ben.until_closed().await, (1013, "too_slow".to_owned()));
    assert!((before + 1..ada.seq).contains(&ben.seq));
    assert_eq!(ben.all("cells").len() as u64, ben.seq - before);
    let back = server.play(&room, &second).await;
    assert_eq!(back.board, ada.board);
}

#[tokio::test]
async fn in_a_very_busy_game_the_recent_past_is_replayed_and_the_rest_is_a_sync() {
    let server = TestServer::start().await;
    let settings = json!({
        "mode": "coop", "assisted": true, "rows": 100, "cols": 100, "layout": [[0, 1], [1, 0], [1, 1]],
    });
    let (room, _, [mut ada]) = server.table(settings).await;
    ada.start().await;
    let (began, mut marks) = (ada.seq, Vec::new());
    for _ in 0..7 {
        marks.push((ada.seq, ada.events.len()));
        ada.play("reveal", 99, 99).await;
        ada.tell(json!({"op": "undo"})).await;
    }

    let server = server.restart().await;
    let resume = async |since: u64| server.join(&room.watch_id, json!({ "since": since })).await;
    for &(since, seen) in &marks[5..] {
        assert_eq!(logged(&resume(since).await.events), logged(&ada.events[seen..]));
    }
    let late = resume(began).await;
    assert_eq!((late.all("sync").len(), late.all("cells").len()), (1, 0));
}
