//! Pausing a game, and the clock that stops by itself.

use serde_json::{Value, json};

use crate::harness::{Backend, TestServer, drawn, with};

on_both_databases!(a_pause_covers_the_board_for_everyone_and_outlives_a_restart);

const BOARD: [&str; 2] = ["..*..", "..*.."];

fn pause(paused: bool) -> Value {
    json!({"op": "pause", "paused": paused})
}

async fn a_pause_covers_the_board_for_everyone_and_outlives_a_restart(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, players, [mut ada, mut ben]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    assert_eq!(ada.refusal(pause(true)).await, "not_started");
    ada.play("reveal", 0, 0).await;
    server.advance(4_000);
    ben.tell(pause(true)).await;
    ada.drain().await;
    assert_eq!((&ada.game["paused_by"], &ada.board), (&json!(1), &vec![".....".to_owned(); 2]));
    assert_eq!(ada.play("reveal", 0, 4).await["code"], "paused");

    let server = server.restart().await;
    server.advance(3_600_000);
    let mut spectator = server.watch(&room).await;
    assert_eq!(spectator.game["clock"], json!({"ms": 4_000, "running": false}));
    assert_eq!(spectator.refusal(pause(false)).await, "not_seated");
    let mut ada = server.play(&room, &players[0]).await;
    ada.tell(pause(false)).await;
    assert_eq!(ada.board, ["02...", "02..."]);
    server.advance(1_000);
    ada.play("reveal", 0, 4).await;
    let over = ada.expect("over").await;
    assert_eq!((&over["ms"], &over["paused"]), (&json!(5_000), &json!(true)));
    let record = server.read(&format!("games/{}", ada.game_id()), None).await;
    assert_eq!((&record["opening"], &record["moves"][1]["ms"]), (&json!([]), &json!(5_000)));
}

#[tokio::test]
async fn a_game_that_could_rank_pauses_only_with_consent_and_then_has_no_time() {
    let server = TestServer::start().await;
    let settings = json!({"mode": "coop", "level": "intermediate", "no_guess": true});
    let (_, _, [mut ada]) = server.table(settings).await;
    ada.start().await;
    ada.play("reveal", 8, 8).await;
    assert_eq!(ada.refusal(pause(true)).await, "not_allowed");
    ada.tell(with(pause(true), json!({"unranked": true}))).await;
    assert_eq!(ada.refusal(json!({"op": "hint", "unranked": true})).await, "paused");
    ada.tell(pause(false)).await;
    server.advance(60_000);
    ada.solve().await;
    for (by, total) in [("time", 0), ("bbbv_per_s", 0), ("streak", 1)] {
        let path = format!("leaderboards/solo?level=intermediate&no_guess=true&by={by}");
        assert_eq!(server.read(&path, None).await["total"], total, "by {by}");
    }
}

#[tokio::test]
async fn a_game_that_is_ended_in_a_pause_shows_its_board_again() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    ada.tell(pause(true)).await;
    ada.tell(json!({"op": "end"})).await;
    assert_eq!(ada.board, ["02*..", "02*.."]);
    let record = server.read(&format!("games/{}", ada.game_id()), None).await;
    assert_eq!(record["ending"], json!([[0, 2, "*"], [1, 2, "*"]]));
}

#[tokio::test]
async fn the_clock_stops_for_an_empty_room_only_if_the_game_cannot_rank() {
    let expert = json!({"mode": "coop", "level": "expert"});
    for (settings, stops) in [(with(expert.clone(), json!({"lives": 2})), true), (expert, false)] {
        let server = TestServer::start().await;
        let (room, [player], [mut ada]) = server.table(settings).await;
        let mut spectator = server.watch(&room).await;
        ada.start().await;
        ada.play("reveal", 8, 8).await;
        ada.socket.close(None).await.unwrap();
        spectator.until_room(|room| room["seats"][0]["online"] == false).await;
        for ms in [5_000, 600_000] {
            server.advance(ms);
            spectator.drain().await;
        }
        let back = server.play(&room, &player).await;
        let ms = if stops { 5_000 } else { 605_000 };
        assert_eq!(back.game["clock"], json!({"ms": ms, "running": true}));
        assert_eq!(back.board, ada.board);
    }
}

#[tokio::test]
async fn races_and_dailies_never_pause() {
    let server = TestServer::start().await;
    let asked = with(pause(true), json!({"unranked": true}));
    let (_, [player, _], [mut ada, mut ben]) = server.table(json!({"mode": "race"})).await;
    crate::race::go(&server, &mut [&mut ada, &mut ben]).await;
    assert_eq!(ada.refusal(asked.clone()).await, "not_allowed");
    assert_eq!(server.begin_daily(&player).await.1.refusal(asked).await, "not_allowed");
}
