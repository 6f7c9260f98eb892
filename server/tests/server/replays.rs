//! Finished games: their records, their reviews, and when they are refused.

use serde_json::{Value, json};

use crate::harness::{Backend, Client, TestServer, drawn, text, with};

/// The start opens the top two rows, which end in 1-2-1. That proves the middle of the next safe.
const ONE_TWO_ONE: [&str; 4] = ["s..", "...", "*.*", ".*."];

pub fn game_path(client: &Client) -> String {
    format!("/api/v1/games/{}", text(&client.game["id"]))
}

fn pick(list: &Value, keys: &[&str]) -> Value {
    let row = |item: &Value| keys.iter().map(|&key| item[key].clone()).collect::<Value>();
    list.as_array().unwrap().iter().map(row).collect()
}

/// The board that a record's changes lead to.
fn last_board(record: &Value) -> Vec<String> {
    let [rows, cols] = ["rows", "cols"].map(|side| record[side].as_u64().unwrap() as usize);
    let mut board = vec![vec![".".to_owned(); cols]; rows];
    let moves = record["moves"].as_array().unwrap().iter().map(|step| &step["cells"]);
    for cells in [&record["opening"]].into_iter().chain(moves).chain([&record["ending"]]) {
        for (r, c, symbol) in
            serde_json::from_value::<Vec<(usize, usize, _)>>(cells.clone()).unwrap()
        {
            board[r][c] = symbol;
        }
    }
    board.iter().map(|row| row.concat()).collect()
}

pub async fn start_race(server: &TestServer, racers: &mut [&mut Client]) {
    racers[0].start().await;
    server.advance(3_000);
    for racer in racers {
        racer.until(|event| event["game"]["phase"] == "playing").await;
    }
}

on_both_databases!(
    a_finished_game_has_its_layout_and_who_did_what_but_no_room_or_chat,
    a_layout_is_a_secret_again_while_its_room_races_on_it,
);

async fn a_finished_game_has_its_layout_and_who_did_what_but_no_room_or_chat(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, players, [mut ada, mut bo]) = server.table(drawn("coop", &ONE_TWO_ONE)).await;
    ada.start().await;
    let path = game_path(&ada);
    ada.tell(json!({"op": "chat", "text": "between us"})).await;
    server.advance(700);
    ada.play("flag", 3, 0).await;
    bo.play("reveal", 0, 0).await;
    assert_eq!(server.get(&path, Some(&players[0])).await.status, 404, "it is still running");
    server.advance(300);
    bo.play("reveal", 2, 0).await;
    ada.drain().await;

    let server = server.restart().await;
    let reply = server.get(&path, None).await;
    let record = &reply.json;
    assert_eq!(record["layout"], json!([[2, 0], [2, 2], [3, 1]]));
    assert_eq!((&record["result"], &record["ms"]), (&json!("lost"), &json!(1_000)));
    assert_eq!(
        pick(&record["moves"], &["ms", "by", "op", "r", "c"]),
        json!([[700, 0, "flag", 3, 0], [700, 1, "reveal", 0, 0], [1000, 1, "reveal", 2, 0]])
    );
    assert_eq!(pick(&record["players"], &["name"]), json!([["Player 0"], ["Player 1"]]));
    assert_eq!(last_board(record), ada.board);
    assert_eq!(record["stats"], ada.last("over")["stats"]);
    for secret in [&room.id, &room.watch_id, "between us", "seed"] {
        assert!(!reply.text.contains(secret), "{secret}");
    }
}

#[tokio::test]
async fn seat_picks_a_racer_and_their_own_twin() {
    let server = TestServer::start().await;
    let (_, players, [mut ada, mut bo]) =
        server.table(json!({"mode": "race", "boards": "twin"})).await;
    start_race(&server, &mut [&mut ada, &mut bo]).await;
    let path = game_path(&ada);
    let covered = ada.board.concat().find('.').unwrap();
    ada.play("flag", covered / 9, covered % 9).await;
    ada.tell(json!({"op": "resign"})).await;
    ada.tell(json!({"op": "end"})).await;
    bo.drain().await;

    let mut layouts = Vec::new();
    for (seat, racer) in [&ada, &bo].into_iter().enumerate() {
        let record = server.get(&format!("{path}?seat={seat}"), None).await.json;
        assert_eq!(last_board(&record), racer.board);
        assert_eq!(record["moves"].as_array().unwrap().len(), 1 - seat);
        for mine in record["layout"].as_array().unwrap() {
            let [r, c] = [0, 1].map(|axis| mine[axis].as_u64().unwrap() as usize);
            assert!(racer.board[r][c..].starts_with(['*', 'F']), "{mine}");
        }
        layouts.push(record["layout"].clone());
    }
    assert_ne!(layouts[0], layouts[1]);
    assert_eq!(server.get(&path, Some(&players[0])).await.json["seat"], 0, "the caller's own");
    assert_eq!(server.get(&path, None).await.json["seat"], 1, "the best");
    assert_eq!(server.get(&format!("{path}?seat=2"), None).await.status, 404);
}

#[tokio::test]
async fn a_review_judges_each_reveal_and_shows_the_safe_cell_after_a_loss() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &ONE_TWO_ONE)).await;
    ada.start().await;
    for (wait, op, r, c) in [(900, "reveal", 3, 0), (4_000, "flag", 2, 2), (50, "reveal", 2, 0)] {
        server.advance(wait);
        ada.play(op, r, c).await;
    }
    let path = game_path(&ada);
    let review = server.get(&format!("{path}/review"), None).await.json;
    assert_eq!(
        pick(&review["judgements"], &["step", "verdict", "risk", "least_risk"]),
        json!([[0, "needless_guess", 1.0 / 3.0, 0.0], [2, "provable_mine", 1.0, 0.0]])
    );
    assert_eq!(pick(&review["pauses"], &["step", "ms"]), json!([[1, 4000], [0, 900], [2, 50]]));
    let loss = &review["loss"];
    assert_eq!((&loss["step"], &loss["safe"]["cell"]), (&json!(2), &json!([2, 1])));
    assert_eq!((&loss["mine"]["cell"], &loss["mine"]["is_mine"]), (&json!([2, 0]), &json!(true)));

    let odds = server.get(&format!("{path}/odds?step=0"), None).await.json;
    assert_eq!(odds["board"], json!(["000", "121", "...", "..."]));
    assert_eq!((&odds["p"][1][0], &odds["p"][2]), (&Value::Null, &json!([1.0, 0.0, 1.0])));
    assert_eq!(server.get(&format!("{path}/odds?step=3"), None).await.status, 200);
    assert_eq!(server.get(&format!("{path}/odds?step=4"), None).await.json["most"], 3);
}

#[tokio::test]
async fn a_protected_first_click_is_no_guess() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "coop", "level": "expert"})).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;
    ada.play("reveal", 5, 6).await;
    ada.tell(json!({"op": "end"})).await;
    let path = game_path(&ada);
    let review = server.get(&format!("{path}/review"), None).await.json;
    assert_eq!(pick(&review["judgements"], &["step", "verdict"]), json!([[1, "first_click"]]));
    assert_eq!(server.get(&format!("{path}/odds?step=1"), None).await.json["p"][9][9], 0.0);
    let record = server.get(&path, None).await.json;
    assert_eq!((&record["start"], last_board(&record)), (&json!([5, 6]), ada.board));
}

#[tokio::test]
async fn a_game_that_ended_before_its_mines_were_laid_has_no_layout() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "coop"})).await;
    ada.start().await;
    ada.tell(json!({"op": "end"})).await;
    let path = game_path(&ada);
    let record = server.get(&path, None).await.json;
    assert_eq!((&record["result"], &record["layout"]), (&json!("aborted"), &Value::Null));
    assert_eq!(server.get(&format!("{path}/review"), None).await.json["judgements"], json!([]));
    let export = server.get(&format!("{path}/export?format=mbf"), None).await;
    assert_eq!(export.json["code"], "not_exportable");
}

#[tokio::test]
async fn an_undo_is_a_step_of_the_replay_and_its_mine_is_no_loss() {
    let server = TestServer::start().await;
    let settings = with(drawn("coop", &ONE_TWO_ONE), json!({"assisted": true}));
    let (_, _, [mut ada]) = server.table(settings).await;
    ada.start().await;
    ada.play("reveal", 2, 0).await;
    ada.tell(json!({"op": "undo"})).await;
    for (r, c) in [(2, 1), (3, 0), (3, 2)] {
        ada.play("reveal", r, c).await;
    }
    ada.drain().await;
    let path = game_path(&ada);
    let record = server.get(&path, None).await.json;
    assert_eq!(
        pick(&record["moves"], &["op", "lives", "cells"])[1],
        json!(["undo", 1, [[2, 0, "."]]])
    );
    assert_eq!((&record["no_export"], last_board(&record)), (&json!("undone"), ada.board));
    let review = server.get(&format!("{path}/review"), None).await.json;
    assert_eq!(pick(&review["judgements"], &["step"]), json!([[0], [2], [3], [4]]));
    assert_eq!(review["loss"], Value::Null);
}

#[tokio::test]
async fn undoing_floods_cannot_make_a_replay_of_any_size() {
    let server = TestServer::start().await;
    let settings =
        json!({"mode": "coop", "assisted": true, "rows": 100, "cols": 100, "layout": [[0, 1]]});
    let (_, _, [mut ada]) = server.table(settings).await;
    ada.start().await;
    for _ in 0..26 {
        ada.play("reveal", 50, 50).await;
        ada.tell(json!({"op": "undo"})).await;
        ada.events.clear();
    }
    ada.tell(json!({"op": "end"})).await;
    assert_eq!(server.get(&game_path(&ada), None).await.json["code"], "too_large");
}

#[tokio::test]
async fn a_freeze_is_no_pause() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut bo]) = server.table(drawn("race", &ONE_TWO_ONE)).await;
    start_race(&server, &mut [&mut ada, &mut bo]).await;
    ada.play("reveal", 2, 0).await;
    server.advance(5_200);
    ada.play("reveal", 2, 1).await;
    ada.tell(json!({"op": "end"})).await;
    let review = server.get(&format!("{}/review?seat=0", game_path(&ada)), None).await.json;
    assert_eq!(review["pauses"], json!([{"step": 1, "ms": 200}]));
}

/// Each route that reads a finished game.
pub const ROUTES: [&str; 6] = [
    "",
    "/review",
    "/odds?step=0",
    "/export?format=mbf",
    "/export?format=evf",
    "/export?format=rawvf",
];

async fn a_layout_is_a_secret_again_while_its_room_races_on_it(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (_, players, [mut ada, mut bo]) = server.table(drawn("race", &ONE_TWO_ONE)).await;
    start_race(&server, &mut [&mut ada, &mut bo]).await;
    let first = game_path(&ada);
    ada.tell(json!({"op": "end"})).await;
    for (order, status) in [("start", 403), ("end", 200)] {
        ada.tell(json!({ "op": order })).await;
        for route in ROUTES {
            for caller in [None, Some(&players[1])] {
                let reply = server.get(&format!("{first}{route}"), caller).await;
                assert_eq!(reply.status, status, "{route} after {order}");
            }
        }
    }
    ada.tell(json!({"op": "configure", "settings": {"mode": "race"}})).await;
    ada.start().await;
    assert_eq!(server.get(&first, None).await.status, 200, "another layout is in play");
}

#[tokio::test]
async fn a_shared_rematch_hides_the_layout_from_newcomers_until_it_is_abandoned() {
    let server = TestServer::start().await;
    let (room, [player], [mut ada]) = server.table(drawn("coop", &ONE_TWO_ONE)).await;
    ada.start().await;
    let first = game_path(&ada);
    ada.play("reveal", 2, 0).await;
    ada.tell(json!({"op": "start"})).await;
    let newcomer = server.player("Bo").await;
    server.play(&room, &newcomer).await;
    assert_eq!(server.get(&first, Some(&player)).await.status, 200);
    assert_eq!(server.get(&first, Some(&newcomer)).await.status, 403);
    assert_eq!(server.get(&first, None).await.status, 403);
    server.until_rooms_leave_memory(&mut [&mut ada]).await;
    server.advance(61 * 60_000);
    assert_eq!(server.get(&first, None).await.status, 200);
}

#[tokio::test]
async fn reviews_are_rate_limited() {
    let server = TestServer::configured(Backend::Sqlite, |config| config.rate_limits = true).await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &ONE_TWO_ONE)).await;
    ada.start().await;
    ada.play("reveal", 2, 0).await;
    let path = format!("{}/review", game_path(&ada));
    for _ in 0..60 {
        assert_eq!(server.get(&path, None).await.status, 200);
    }
    assert_eq!(server.get(&path, None).await.status, 429);
}

#[tokio::test]
async fn the_review_of_a_losing_chord_names_the_wrong_flag_and_proves_its_cell_safe() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &ONE_TWO_ONE)).await;
    ada.start().await;
    ada.play("reveal", 0, 0).await;
    // The first flag is right, and the second is wrong but out of the chord's reach.
    for (r, c) in [(2, 2), (3, 0), (2, 1)] {
        ada.play("flag", r, c).await;
    }
    ada.play("chord", 1, 1).await;

    let read =
        async |route: &str| server.get(&format!("{}/{route}", game_path(&ada)), None).await.json;
    for found in [&read("review").await["loss"], &read("odds?step=4").await] {
        assert_eq!(found["wrong_flags"], json!([[2, 1]]));
        assert_eq!(found["safe"]["cell"], json!([2, 1]));
    }
    assert_eq!(read("odds?step=3").await["wrong_flags"], json!([]));
}
