//! The hunt, in turns and live.

use serde_json::{Value, json};

use crate::bots::pass_time_until;
use crate::harness::{Backend, Client, TestServer, drawn, with};
use crate::race::column;

on_both_databases!(in_turns_a_mine_keeps_the_turn_and_the_game_outlives_a_restart);

/// Seven mines, and no zero.
pub const BOARD: [&str; 3] = ["*.*.*.*", ".......", ".*..*.*"];

pub fn live(rows: &[&str]) -> Value {
    with(drawn("hunt", rows), json!({"pace": "live"}))
}

pub async fn reveal_all(client: &mut Client, cells: &[(usize, usize)]) {
    for &(r, c) in cells {
        assert_eq!(client.play("reveal", r, c).await["ev"], "cells", "at {r}, {c}");
    }
}

#[tokio::test]
async fn settings_default_to_turns_on_the_classic_board_and_refuse_what_means_nothing() {
    let server = TestServer::start().await;
    let (_, [player], [mut ada]) = server.table(json!({"mode": "hunt"})).await;
    let settings = &ada.room["settings"];
    assert_eq!([&settings["rows"], &settings["cols"], &settings["mines"]], [16, 16, 51]);
    assert_eq!((&settings["hunt"], &ada.room["capacity"]), (&json!({"pace": "turns"}), &json!(8)));
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "too_few_players");

    let dense = json!({"pace": "live", "no_guess": false, "rows": 5, "cols": 5, "mines": 8});
    for (settings, cause) in [
        (json!({"lives": 2}), "lives means nothing in a hunt in turns"),
        (json!({"freeze_ms": 10}), "freeze_ms means nothing in a hunt in turns"),
        (json!({"teams": 3}), "2 teams or none"),
        (json!({"rows": 5, "cols": 5, "mines": 0}), "at least one mine"),
        (json!({"run": true}), "run is for mode"),
        (json!({"mode": "race", "pace": "live"}), "pace means nothing in a race"),
        (json!({"mode": "coop", "pace": "live"}), "pace means nothing in co-op"),
        (dense, "at most 7 mines"),
    ] {
        let settings = with(json!({"mode": "hunt"}), settings);
        let reply = server.post("/api/v1/rooms", Some(&player), settings).await;
        assert!(reply.status < 500 && reply.text.contains(cause), "{cause}: {}", reply.text);
    }
}

async fn in_turns_a_mine_keeps_the_turn_and_the_game_outlives_a_restart(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, players, [mut ada, mut ben]) = server.table(drawn("hunt", &BOARD)).await;
    ada.start().await;
    assert_eq!(ben.play("reveal", 0, 0).await["code"], "not_your_turn");
    let claim = ada.play("reveal", 0, 0).await;
    assert_eq!(
        (&claim["cells"], &claim["scores"]),
        (&json!([[0, 0, "X"]]), &json!({"0": 1, "1": 0}))
    );
    assert_eq!(ada.play("reveal", 0, 0).await["ev"], "ack");
    assert_eq!(ada.play("flag", 0, 2).await["code"], "wrong_mode");
    assert_eq!(ada.play("reveal", 0, 1).await["hunt"]["turn"], 1);

    let server = server.restart().await;
    let (mut ada, mut ben) =
        (server.play(&room, &players[0]).await, server.play(&room, &players[1]).await);
    assert_eq!(ben.game["shares"], json!([{"seat": 0, "cells": [0]}]));
    reveal_all(&mut ben, &[(0, 2), (0, 4), (0, 6)]).await;
    assert!(ben.drain().await.iter().all(|event| event["ev"] != "over"), "3 to 1 can be caught");
    reveal_all(&mut ben, &[(2, 1)]).await;
    let (won, lost) = (ben.expect("over").await, ada.expect("over").await);
    assert_eq!([&won["result"], &lost["result"]], ["won", "lost"]);
    assert_eq!(
        (&won["scores"], &won["cells"]),
        (&json!({"0": 1, "1": 4}), &json!([[2, 4, "*"], [2, 6, "*"]]))
    );
    ada.until_room(|room| room["seats"][1]["score"] == 1).await;

    let record = server.read(&format!("games/{}", ben.game_id()), None).await;
    assert_eq!(
        (&record["scores"], &record["no_export"]),
        (&won["scores"], &json!("not_minesweeper"))
    );
    let games = server.read(&format!("players/{}/games", players[1].id), Some(&players[1])).await;
    assert_eq!([&games["games"][0]["mode"], &games["games"][0]["result"]], ["hunt", "won"]);

    for opener in [1, 0] {
        ada.start().await;
        assert_eq!(ada.game["hunt"]["turn"], opener, "another player begins the rematch");
        ada.tell(json!({"op": "end"})).await;
    }
}

#[tokio::test]
async fn the_bomb_is_for_once_for_whoever_is_behind_and_passes_the_turn() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(drawn("hunt", &BOARD)).await;
    ada.start().await;
    assert_eq!(ada.play("bomb", 0, 0).await["code"], "no_bomb");
    reveal_all(&mut ada, &[(0, 4), (0, 6), (2, 4), (1, 6)]).await;
    assert_eq!(ada.play("bomb", 0, 0).await["code"], "not_your_turn");
    reveal_all(&mut ben, &[(1, 5)]).await;
    reveal_all(&mut ada, &[(1, 4)]).await;
    let bomb = ben.play("bomb", 0, 0).await;
    assert_eq!(ben.board, ["X2X.X.X", "232.242", "1X1.X.."]);
    assert_eq!((&bomb["scores"], &bomb["hunt"]["turn"]), (&json!({"0": 3, "1": 3}), &json!(0)));
    assert_eq!(column(&bomb["hunt"]["hunters"], "has_bomb"), json!([true, false]));
    let again = json!({"op": "bomb", "r": 0, "c": 0, "id": ben.last_id});
    assert_eq!(ben.tell(again).await[0]["ev"], "ack", "a bomb that is sent again is one bomb");
}

#[tokio::test]
async fn a_turn_runs_out_sooner_for_someone_who_missed_their_last() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(drawn("hunt", &BOARD)).await;
    ada.start().await;
    assert_eq!(ada.game["hunt"]["turn_ends_ms"], 30_000);
    server.advance(30_000);
    assert_eq!(ben.expect("cells").await["hunt"]["turn"], 1);
    assert_eq!(ben.play("reveal", 1, 1).await["hunt"]["turn_ends_ms"], 40_000);
    ada.tell(json!({"op": "resign"})).await;
    assert_eq!(ben.expect("over").await["result"], "won");
}

#[tokio::test]
async fn teams_take_turns_and_add_up_their_mines() {
    let server = TestServer::start().await;
    let (_, _, mut clients) =
        server.table::<3>(with(drawn("hunt", &BOARD), json!({"teams": 2}))).await;
    for (client, team) in clients.iter_mut().zip([0, 0, 1]) {
        client.tell(json!({"op": "team", "team": team})).await;
    }
    let [ada, ben, cy] = &mut clients;
    ada.start().await;
    reveal_all(ada, &[(0, 0), (0, 2), (1, 0)]).await;
    reveal_all(cy, &[(1, 1)]).await;
    reveal_all(ben, &[(0, 4), (0, 6)]).await;
    let over = ada.expect("over").await;
    assert_eq!(
        (&over["result"], column(&over["hunt"]["hunters"], "place")),
        (&json!("won"), json!([1, 1, 2]))
    );
    ada.start().await;
    assert_eq!(ada.game["hunt"]["turn"], 2, "the other team begins the rematch");
}

#[tokio::test]
async fn live_the_first_flag_wins_a_mine_and_a_mistake_costs_a_point_and_a_freeze() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) = server.table(live(&BOARD)).await;
    ada.start().await;
    assert_eq!(ben.play("flag", 0, 0).await["scores"], json!({"0": 0, "1": 1}));
    assert_eq!(ada.play("flag", 0, 0).await["ev"], "ack");
    assert_eq!(ada.play("bomb", 1, 1).await["code"], "wrong_mode");
    assert_eq!(ada.refusal(json!({"op": "ping", "r": 0, "c": 0})).await, "not_allowed");

    let wrong = ada.play("flag", 0, 1).await;
    assert_eq!(
        (&wrong["cells"], &wrong["frozen_until_ms"]),
        (&json!([[0, 1, "2"]]), &json!(2_000))
    );
    assert_eq!(ada.play("flag", 0, 2).await["code"], "frozen");
    let dug = ben.play("reveal", 0, 2).await;
    assert_eq!((&dug["cells"], &dug["scores"]), (&json!([[0, 2, "X"]]), &json!({"0": -1, "1": 0})));
    server.advance(2_000);
    assert_eq!(ada.play("chord", 0, 1).await["cells"].as_array().unwrap().len(), 3);
    assert_eq!(server.watch(&room).await.game["shares"], json!([{"seat": 1, "cells": [0]}]));

    for (r, c) in [(0, 4), (0, 6), (2, 1)] {
        ada.play("flag", r, c).await;
    }
    for (r, c) in [(2, 4), (2, 6)] {
        ben.play("flag", r, c).await;
    }
    let over = ben.expect("over").await;
    assert_eq!((&over["result"], &over["scores"]), (&json!("draw"), &json!({"0": 2, "1": 2})));
}

#[tokio::test]
async fn a_live_board_of_the_servers_opens_after_a_countdown() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, _ben]) = server.table(json!({"mode": "hunt", "pace": "live"})).await;
    ada.start().await;
    assert_eq!((&ada.game["phase"], ada.cells_showing('.').len()), (&json!("countdown"), 256));
    assert_eq!(ada.play("flag", 0, 0).await["code"], "not_started");
    server.advance(3_000);
    ada.expect("game").await;
    assert!(ada.cells_showing('0').contains(&(8, 8)));
    server.advance(3_600_000);
    assert_eq!(ada.expect("over").await["result"], "draw");
}

#[tokio::test]
async fn bots_play_both_paces_to_the_end_without_a_refused_move() {
    for pace in ["turns", "live"] {
        let server = TestServer::start().await;
        let settings = json!({"mode": "hunt", "pace": pace, "level": "beginner"});
        let (_, _, [mut ada]) = server.table(settings).await;
        for strength in ["novice", "champion"] {
            ada.tell(json!({"op": "add_bot", "strength": strength})).await;
        }
        ada.tell(json!({"op": "stand"})).await;
        ada.start().await;
        pass_time_until(&server, &mut ada, "over", 1).await;
        assert_eq!(ada.last("over")["result"], "ended");
        assert!(ada.all("cells").iter().all(|event| event["cells"] != json!([])), "a turn ran out");
    }
}

#[tokio::test]
async fn the_review_gives_the_best_chance_and_what_a_move_gave_away() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) =
        server.table(drawn("hunt", &["..*..", "..*..", "..*.."])).await;
    ada.start().await;
    reveal_all(&mut ada, &[(0, 0)]).await;
    reveal_all(&mut ben, &[(0, 2), (1, 2)]).await;
    ben.expect("over").await;
    let path = format!("games/{}", ben.game_id());
    let review = server.read(&format!("{path}/review"), None).await;
    assert!((review["hunt"][0]["chance"].as_f64().unwrap() - 0.2).abs() < 1e-9);
    assert_eq!([&review["hunt"][0]["proved"], &review["hunt"][0]["given_away"]], [3, 2]);
    assert_eq!(
        (&review["hunt"][1]["best"], &review["hunt"][1]["chance"]),
        (&json!([0, 2]), &json!(1.0))
    );
    assert_eq!(server.read(&format!("{path}/odds?step=1"), None).await["p"][2][2], 1.0);

    ada.start().await;
    assert_eq!(
        server.get(&format!("/api/v1/{path}"), None).await.status,
        403,
        "it is in play again"
    );
}
