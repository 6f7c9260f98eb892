//! Playing one board together.

use serde_json::json;

use crate::harness::{Backend, TestServer, drawn, with};

pub const BOARD: [&str; 3] = ["...*.", ".....", "...*."];

on_both_databases!(two_players_clear_a_board_while_a_spectator_watches);
async fn two_players_clear_a_board_while_a_spectator_watches(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, _, [mut ada, mut ben]) = server.table(drawn("coop", &BOARD)).await;
    let mut spectator = server.watch(&room).await;
    assert_eq!(ada.events[0]["ev"], "welcome");
    assert_eq!(ada.events[1], json!({"ev": "sync", "seq": 1, "game": null}));
    assert_eq!(
        [&ada, &ben, &spectator].map(|client| client.events[0]["seat"].as_u64()),
        [Some(0), Some(1), None]
    );

    ada.start().await;
    assert_eq!((&ada.game["phase"], &ada.game["mines"]), (&json!("playing"), &json!(2)));
    ben.play("flag", 0, 3).await;
    server.advance(700);
    assert_eq!(ada.play("reveal", 1, 0).await["ms"], 0, "marks don't start the clock");
    server.advance(1_200);
    let answer = ben.play("reveal", 1, 3).await;
    assert_eq!(
        answer,
        json!({"ev": "cells", "seq": 6, "by": 1, "id": 2, "ms": 1200, "cells": [[1, 3, "2"]]})
    );
    assert_eq!(ada.play("chord", 1, 3).await["ev"], "ack");
    ada.play("flag", 2, 3).await;
    server.advance(800);
    ada.play("chord", 1, 3).await;

    for client in [&mut ada, &mut ben, &mut spectator] {
        let over = client.expect("over").await;
        assert_eq!((&over["result"], &over["ms"]), (&json!("won"), &json!(2000)));
        assert_eq!(client.board, ["001F1", "00222", "001F1"]);
    }
    assert_eq!(
        ada.last("over")["stats"],
        json!({"bbbv": 5, "solved_bbbv": 5, "bbbv_per_s": 2.5, "clicks": 6, "efficiency": 5.0 / 6.0, "openings": 1, "islands": 1, "zini": 5,
            "reveals": 2, "marks": 2, "chords": 2, "effective_clicks": 5, "correctness": 5.0 / 6.0, "throughput": 1.0, "estimated_ms": 2000})
    );
    assert_eq!(
        server.database.number("SELECT time_ms FROM games WHERE result = 'won'").await,
        2000
    );
}

#[tokio::test]
async fn mines_cost_lives_and_everyone_can_tell_who_did_what() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) =
        server.table(with(drawn("coop", &["*.*", "*.."]), json!({"lives": 2}))).await;
    ada.start().await;
    ada.play("reveal", 0, 1).await;
    ada.play("flag", 1, 2).await;
    assert_eq!(ben.play("reveal", 0, 0).await["lives"], 1);

    let spectator = server.watch(&room).await;
    assert_eq!(
        spectator.game["shares"],
        json!([{"seat": 0, "cells": [1, 5]}, {"seat": 1, "cells": [0]}])
    );
    assert_eq!(spectator.game["lives"], 1);

    ben.play("reveal", 0, 2).await;
    assert_eq!(ada.expect("over").await["result"], "lost");
    assert_eq!(ada.board, ["X3X", "*.W"]);
    assert_eq!(server.watch(&room).await.board, ada.board);
}

#[tokio::test]
async fn the_first_reveal_lays_the_mines_around_an_opening() {
    let server = TestServer::start().await;
    for no_guess in [false, true] {
        let (_, _, [mut ada]) =
            server.table(json!({"mode": "coop", "level": "expert", "no_guess": no_guess})).await;
        ada.start().await;
        assert_eq!(ada.board, vec![".".repeat(30); 16]);
        assert_eq!(ada.play("reveal", 15, 29).await["cells"][0], json!([15, 29, "0"]));
        ada.tell(json!({"op": "end"})).await;
        assert_eq!(ada.board.concat().matches('*').count(), 99);
    }
}

#[tokio::test]
async fn the_largest_board_floods_in_one_move() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) =
        server.table(json!({"mode": "coop", "rows": 100, "cols": 100, "mines": 0})).await;
    ada.start().await;
    assert_eq!(ada.play("reveal", 50, 50).await["cells"].as_array().unwrap().len(), 10_000);
    let over = ada.expect("over").await;
    assert_eq!((&over["result"], &over["stats"]["bbbv_per_s"]), (&json!("won"), &json!(null)));
}

#[tokio::test]
async fn a_given_start_is_opened_and_starts_the_clock() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &["s..*.", "....."])).await;
    ada.start().await;
    assert_eq!(ada.board, ["001..", "001.."]);
    server.advance(900);
    assert_eq!(ada.play("flag", 0, 3).await["ms"], 900);
}

#[tokio::test]
async fn a_rematch_keeps_the_link_the_members_and_the_settings() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) =
        server.table(json!({"mode": "coop", "rows": 4, "cols": 5, "mines": 0, "lives": 3})).await;
    ada.start().await;
    ben.play("reveal", 0, 0).await;
    let (first_game, room_before) = (ben.game["id"].clone(), ben.room.clone());

    ada.start().await;
    ben.expect("game").await;
    assert_ne!(ben.game["id"], first_game);
    assert_eq!((&ben.room, &ben.game["lives"]), (&room_before, &json!(3)));
    assert_eq!(
        ben.refusal(json!({"op": "flag", "r": 0, "c": 0, "id": 9, "game": first_game})).await,
        "stale_game"
    );
    assert_eq!(ben.board, vec!["....."; 4]);
}

#[tokio::test]
async fn only_a_host_who_plays_alone_can_restart_a_running_game() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    ada.start().await;
    assert_eq!(ada.last("over")["result"], "aborted");
    assert_eq!(ada.board, vec!["....."; 3]);

    let mut ben = server.play(&room, &server.player("Ben").await).await;
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "game_running");
    for op in ["start", "end"] {
        assert_eq!(ben.refusal(json!({ "op": op })).await, "not_host");
    }
    assert_eq!(ben.play("flag", 0, 0).await["ev"], "cells");
}
