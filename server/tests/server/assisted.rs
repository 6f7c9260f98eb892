//! Hints, undo, and the pause that takes the place of a loss.

use serde_json::{Value, json};

use crate::coop::BOARD;
use crate::harness::{Client, TestServer, drawn, with};
use crate::secrecy::{LAYOUTS, transcript};

fn assisted(rows: &[&str]) -> Value {
    with(drawn("coop", rows), json!({"assisted": true}))
}

async fn hint(client: &mut Client) -> Value {
    client.send(json!({"op": "hint"})).await;
    client.expect("hint").await["hint"].take()
}

#[tokio::test]
async fn a_hint_proves_a_cell_safe_whatever_the_flags_say() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(assisted(&["s..*.", ".....", "...*."])).await;
    ada.start().await;
    ada.play("flag", 1, 3).await;
    let hint = hint(&mut ada).await;
    assert_eq!((&hint["kind"], &hint["reason"]["is_mine"]), (&json!("safe"), &json!(false)));
    assert_eq!(hint["reason"]["cell"], json!([1, 3]));
    assert!(!hint["reason"]["numbers"].as_array().unwrap().is_empty());
    assert!(ben.drain().await.iter().all(|event| event["ev"] != "hint"));
}

#[tokio::test]
async fn with_no_safe_cell_a_hint_gives_a_guess_and_its_odds() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(assisted(&["s.*", "..."])).await;
    assert_eq!(ada.refusal(json!({"op": "hint"})).await, "no_game");
    ada.start().await;
    let guess = hint(&mut ada).await;
    assert_eq!(
        (&guess["kind"], &guess["cell"][1], &guess["p"]),
        (&json!("guess"), &json!(2), &json!(0.5))
    );

    let (_, _, [mut ben]) = server.table(json!({"mode": "coop", "assisted": true})).await;
    ben.start().await;
    assert_eq!(hint(&mut ben).await, json!({"kind": "start"}));
}

#[tokio::test]
async fn undo_takes_back_whole_moves_in_order_whoever_made_them() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) = server.table(assisted(&BOARD)).await;
    assert_eq!(ben.room["settings"]["assisted"], true);
    ada.start().await;
    ada.play("question", 1, 1).await;
    ben.play("reveal", 0, 0).await;
    ben.play("reveal", 0, 0).await;

    ada.tell(json!({"op": "undo"})).await;
    assert_eq!(ada.board, [".....", ".?...", "....."]);
    assert_eq!((&ada.last("cells")["by"], &ada.last("cells")["undo"]), (&json!(0), &json!(true)));
    drop((ada, ben));
    let server = server.restart().await;
    let mut cy = server.play(&room, &server.player("Cy").await).await;
    assert_eq!(cy.game["shares"], json!([{"seat": 0, "cells": [6]}]));
    cy.tell(json!({"op": "undo"})).await;
    assert_eq!(cy.board, vec!["....."; 3]);
    assert_eq!(cy.refusal(json!({"op": "undo"})).await, "nothing_to_undo");
}

#[tokio::test]
async fn undo_leaves_the_opening_that_a_no_guess_board_is_solved_from() {
    let server = TestServer::start().await;
    let settings = json!({"mode": "coop", "level": "expert", "no_guess": true, "assisted": true});
    let (_, _, [mut ada]) = server.table(settings).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;
    ada.tell(json!({"op": "undo"})).await;
    ada.play("reveal", 8, 15).await;
    let opening = ada.board.clone();

    let safe = hint(&mut ada).await["reason"]["cell"].take();
    ada.tell(json!({"op": "reveal", "r": safe[0], "c": safe[1]})).await;
    ada.tell(json!({"op": "undo"})).await;
    assert_eq!(ada.refusal(json!({"op": "undo"})).await, "nothing_to_undo");
    assert_eq!(ada.board, opening);
}

#[tokio::test]
async fn the_last_life_pauses_the_game_until_the_players_undo_or_give_up() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) = server.table(assisted(&BOARD)).await;
    ada.start().await;
    assert_eq!(ben.refusal(json!({"op": "give_up"})).await, "not_allowed");
    assert_eq!(ada.play("reveal", 0, 3).await["lives"], 0);
    assert_eq!(ben.play("reveal", 0, 0).await["code"], "out_of_lives");
    assert_eq!(server.watch(&room).await.refusal(json!({"op": "undo"})).await, "not_seated");

    ben.tell(json!({"op": "undo"})).await;
    assert_eq!(
        (&ben.last("cells")["lives"], &ben.last("cells")["cells"]),
        (&json!(1), &json!([[0, 3, "."]]))
    );
    ada.play("reveal", 2, 3).await;
    ben.tell(json!({"op": "give_up"})).await;
    assert_eq!(ben.last("over")["result"], "lost");
    assert_eq!(ben.board, ["...*.", ".....", "...X."]);
    assert_eq!(ben.refusal(json!({"op": "undo"})).await, "game_over");
}

#[tokio::test]
async fn assistance_tells_nothing_of_covered_cells() {
    let seen = async |layout: &[&str]| {
        let server = TestServer::start().await;
        let (room, _, [mut ada]) = server.table(assisted(layout)).await;
        ada.start().await;
        ada.play("reveal", 0, 3).await;
        ada.tell(json!({"op": "sync"})).await;
        hint(&mut ada).await;
        let spectator = server.watch(&room).await;
        ada.tell(json!({"op": "undo"})).await;
        transcript(&[&ada, &spectator])
    };
    assert_eq!(seen(&LAYOUTS[0]).await, seen(&LAYOUTS[1]).await);
}

#[tokio::test]
async fn other_rooms_give_no_assistance() {
    let server = TestServer::start().await;
    let (_, [player], [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;
    for op in ["undo", "give_up", "hint"] {
        assert_eq!(ada.refusal(json!({ "op": op })).await, "not_allowed");
    }
    let race = server
        .post("/api/v1/rooms", Some(&player), json!({"mode": "race", "assisted": true}))
        .await;
    assert_eq!(race.json["code"], "bad_settings");
}
