//! A room that lives long enough to reach its limits on members and changes recovers from them.

use serde_json::{Value, json};

use crate::coop::BOARD;
use crate::harness::{Backend, Client, Room, TestServer, drawn, text};
use crate::room_limits::repeat;

on_both_databases!(
    a_lobby_outlasts_any_number_of_changes_and_its_log_stays_short,
    a_lobby_that_was_stored_at_both_limits_heals,
);

async fn enter_lobby(server: &TestServer) -> (Room, Client) {
    let player = server.player("Quick").await;
    let found = server.post("/api/v1/quick-races", Some(&player), json!({"level": "beginner"}));
    let room = Room { id: text(&found.await.json["room"]), watch_id: String::new() };
    let client = server.play(&room, &player).await;
    (room, client)
}

async fn check_that_a_race_starts(server: &TestServer) {
    let ((_, mut ada), (_, ben)) = (enter_lobby(server).await, enter_lobby(server).await);
    assert!(ada.events[0]["seat"].is_u64() && ben.events[0]["seat"].is_u64());
    server.advance(10_000);
    let racers = ada.expect("game").await["game"]["race"]["racers"].take();
    assert_eq!(racers.as_array().unwrap().len(), 2);
}

fn stand_and_sit() -> [Value; 2] {
    [json!({"op": "stand"}), json!({"op": "sit"})]
}

#[tokio::test]
async fn a_lobby_outlasts_500_lone_visitors() {
    let server = TestServer::start().await;
    for nth in 0..510 {
        let (_, mut visitor) = enter_lobby(&server).await;
        assert!(visitor.events[0]["seat"].is_u64(), "visitor {nth} got no seat");
        visitor.tell(json!({"op": "stand"})).await;
    }
    check_that_a_race_starts(&server.restart().await).await;
}

async fn a_lobby_outlasts_any_number_of_changes_and_its_log_stays_short(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (_, mut restless) = enter_lobby(&server).await;
    repeat(&mut restless, &stand_and_sit(), 8_000).await;
    restless.tell(json!({"op": "stand"})).await;
    assert!(server.database.number("SELECT count(*) FROM log").await < 11_000);
    check_that_a_race_starts(&server.restart().await).await;
}

async fn a_lobby_that_was_stored_at_both_limits_heals(backend: Backend) {
    let server = TestServer::on(backend).await;
    let player = server.player("First").await;
    server.post("/api/v1/quick-races", Some(&player), json!({"level": "beginner"})).await;
    // 500 players sit and stand five times each.
    let sql = r#"
        INSERT INTO log (room, seq, entry)
        WITH RECURSIVE changes (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM changes WHERE n < 4999)
        SELECT 1, n + 2, '{"at":1800000000000,"fact":' || CASE n % 2
            WHEN 0 THEN '{"sat":"00000000-0000-0000-0000-00000000' || (1000 + n / 2 % 500) || '"}}'
            ELSE '{"stood":' || (n / 2 % 500) || '}}' END
        FROM changes ORDER BY n"#;
    server.database.execute(sql).await;
    check_that_a_race_starts(&server).await;
}

#[tokio::test]
async fn a_seat_that_is_given_to_a_newcomer_is_no_longer_its_old_holders() {
    let server = TestServer::start().await;
    let (room, _, [mut host]) = server.table(drawn("coop", &BOARD)).await;
    host.start().await;
    let mut visitors = Vec::new();
    for _ in 1..500 {
        let mut visitor = server.play(&room, &server.player("Guest").await).await;
        visitor.tell(json!({"op": "stand"})).await;
        visitors = vec![visitor];
        repeat(&mut host, &[], 1).await;
    }
    let mut newcomer = server.play(&room, &server.player("Newcomer").await).await;
    assert_eq!(newcomer.events[0]["seat"], visitors[0].events[0]["seat"]);

    visitors[0].tell(json!({"op": "sit"})).await;
    assert_ne!(visitors[0].last("role")["seat"], newcomer.events[0]["seat"]);
    assert_eq!(newcomer.play("flag", 0, 0).await["by"], newcomer.events[0]["seat"]);
    host.drain().await;
    assert_eq!(
        (&host.room["host"], &host.room["seats"][2]["name"]),
        (&json!(0), &json!("Newcomer"))
    );
}

#[tokio::test]
async fn the_last_game_outlasts_the_changes_after_it() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let (room, mut client) = server.begin_daily(&ada).await;
    client.solve().await;
    repeat(&mut client, &stand_and_sit(), 2_600).await;

    let server = server.restart().await;
    let mut again = server.play(&room, &ada).await;
    assert_eq!((again.game_id(), &again.board), (client.game_id(), &client.board));
    assert_eq!(again.refusal(json!({"op": "start"})).await, "attempt_used");
}

#[tokio::test]
async fn a_game_that_can_seat_nobody_more_is_ended_once_its_players_have_gone() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    repeat(&mut ada, &stand_and_sit(), 2_500).await;
    let mut ben = server.play(&room, &server.player("Ben").await).await;
    server.advance(120_000);
    ben.drain().await;
    assert!(ben.events[0]["seat"].is_null() && ben.all("over").is_empty());

    crate::people::leave(ada, 0, &mut ben).await;
    server.advance(120_000);
    assert_eq!(ben.expect("over").await["result"], "aborted");
    assert_eq!(ben.expect("role").await["seat"], 1);
}
