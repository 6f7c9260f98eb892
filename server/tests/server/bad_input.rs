//! Each mistake gets its own error, and leaves the room unharmed.

use futures_util::SinkExt;
use reqwest::Method;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::coop::BOARD;
use crate::harness::{Backend, TestServer, drawn, text, with};

#[tokio::test]
async fn bad_messages_are_named_and_the_socket_stays_open() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    assert_eq!(ada.refusal(json!({"op": "flag", "r": 0, "c": 0})).await, "no_game");
    ada.start().await;

    for (frame, code) in [
        (Message::text("{\"op\":"), "bad_json"),
        (Message::text(""), "bad_json"),
        (Message::text("[".repeat(2000)), "bad_json"),
        (Message::text("[\"start\"]"), "bad_message"),
        (Message::binary(vec![1, 2]), "bad_message"),
    ] {
        ada.socket.send(frame).await.unwrap();
        assert_eq!(ada.expect("error").await["code"], code);
    }
    for (message, code) in [
        (json!({"op": "dig", "id": 4}), "unknown_op"),
        (json!({"op": 3}), "bad_message"),
        (json!({"r": 1}), "bad_message"),
        (json!({"op": "reveal", "r": "1", "c": 1, "id": 5}), "bad_message"),
        (json!({"op": "reveal", "r": 1.5, "c": 1}), "bad_message"),
        (json!({"op": "reveal", "r": 1, "id": 6}), "bad_message"),
        (json!({"op": "reveal", "r": 1, "c": 1, "id": 0}), "bad_message"),
        (json!({"op": "reveal", "r": 3, "c": 0, "id": 7}), "out_of_bounds"),
        (json!({"op": "chord", "r": 0, "c": -1}), "out_of_bounds"),
        (json!({"op": "flag", "r": 256, "c": i64::MAX}), "out_of_bounds"),
        (json!({"op": "ping", "r": 9, "c": 9}), "out_of_bounds"),
        (json!({"op": "follow", "seats": [0, 1, 2, 3, 4, 5, 6, 7, 8]}), "bad_message"),
        (json!({"op": "resign"}), "not_allowed"),
        (json!({"op": "join"}), "already_joined"),
    ] {
        assert_eq!(ada.refusal(message.clone()).await, code, "{message}");
    }
    assert_eq!(ada.board, vec!["....."; 3]);
    ada.play("reveal", 0, 3).await;
    assert_eq!(ada.refusal(json!({"op": "reveal", "r": 0, "c": 0, "id": 8})).await, "game_over");
}

#[tokio::test]
async fn a_spectator_can_neither_move_nor_act_for_someone_else() {
    let server = TestServer::start().await;
    let (room, [host], [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    let mut outsider = server.join(&room.watch_id, json!({"token": host.token})).await;
    let mut watcher = server.join(&room.id, json!({"watch": true})).await;
    for spectator in [&mut outsider, &mut watcher] {
        assert_eq!(spectator.events[0]["seat"], json!(null));
        let message = json!({"op": "reveal", "r": 0, "c": 3, "id": 1, "seat": 0, "by": 0});
        assert_eq!(spectator.refusal(message).await, "not_seated");
        assert_eq!(spectator.refusal(json!({"op": "sit"})).await, "not_seated");
        assert_eq!(spectator.refusal(json!({"op": "end"})).await, "not_host");
    }
    assert!(!json!(outsider.events).to_string().contains(&room.id));
    assert_eq!(ada.play("flag", 0, 3).await["ev"], "cells");
}

on_both_databases!(a_failed_join_closes_the_socket_with_its_reason);
async fn a_failed_join_closes_the_socket_with_its_reason(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [ada], _) = server.table(json!({"mode": "coop"})).await;
    for (link, join, reason) in [
        (room.id.as_str(), json!({"token": "wrong"}), "bad_token"),
        (&room.id, json!({}), "bad_token"),
        (&room.watch_id, json!({"token": "\u{0}", "watch": true}), "bad_token"),
        ("nowhere", json!({"token": ada.token}), "room_not_found"),
        ("a%00b", json!({"token": ada.token}), "room_not_found"),
    ] {
        let mut client = server.connect(link).await;
        client.send(json!({"op": "start"})).await;
        assert_eq!(client.expect("error").await["code"], "join_first");
        client.send(with(join, json!({"op": "join"}))).await;
        assert_eq!(client.expect("error").await["code"], reason);
        assert_eq!(client.until_closed().await, (1008, reason.to_owned()));
    }
}

#[tokio::test]
async fn an_oversize_frame_closes_only_its_own_socket() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    let padded = |bytes: usize| Message::text(format!("{:<bytes$}", r#"{"op":"sync"}"#));
    ben.socket.send(padded(4096)).await.unwrap();
    ben.expect("sync").await;
    ben.socket.send(padded(4097)).await.unwrap();
    assert_eq!(ben.expect("error").await["most"], 4096);
    assert_eq!(ben.until_closed().await, (1009, "too_large".to_owned()));
    assert_eq!(ada.play("flag", 0, 0).await["ev"], "cells");
}

#[tokio::test]
async fn impossible_settings_are_refused_with_the_cause() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let given = |more| with(json!({"rows": 3, "cols": 3, "layout": [[0, 0]]}), more);
    for (settings, code, cause) in [
        (json!({"mode": "chess"}), "bad_message", "mode: unknown variant `chess`"),
        (json!({"level": "easy"}), "bad_message", "`beginner`"),
        (json!({"lifes": 3}), "bad_message", "`lifes`"),
        (json!({"rows": "9"}), "bad_message", "rows: invalid type"),
        (json!({"rows": 1, "cols": 9, "mines": 1}), "bad_settings", "2 to 100"),
        (json!({"rows": 9, "cols": 9}), "bad_settings", "rows, cols and mines"),
        (json!({"level": "expert", "mines": 5}), "bad_settings", "either a level"),
        (json!({"rows": 9, "cols": 9, "mines": -1}), "bad_settings", "not -1"),
        (
            json!({"rows": 9, "cols": 9, "mines": 73}),
            "too_many_mines",
            "at most 72 do, or 80 with first_click",
        ),
        (json!({"rows": 9, "cols": 9, "mines": 70, "no_guess": true}), "too_many_mines", "at most"),
        (json!({"rows": 5, "cols": 5, "mines": 30, "no_guess": true}), "too_many_mines", "most 6 "),
        (json!({"lives": 0}), "bad_settings", "lives runs from 1 to 99"),
        (json!({"boards": "twin"}), "bad_settings", "for mode \"race\""),
        (json!({"start": [0, 0]}), "bad_settings", "with a layout"),
        (
            json!({"mode": "race", "boards": "twin", "no_guess": false}),
            "bad_settings",
            "twin boards need",
        ),
        (json!({"mode": "race", "freeze_ms": 60_001}), "bad_settings", "freeze_ms"),
        (given(json!({"layout": [[0, 3]]})), "bad_settings", "in layout: row 0, column 3"),
        (given(json!({"layout": [[1, 1], [1, 1]]})), "bad_settings", "twice"),
        (given(json!({"start": [0, 0]})), "bad_settings", "is a mine"),
        (given(json!({"no_guess": true})), "bad_settings", "no_guess"),
        (given(json!({"mines": 2})), "bad_settings", "lists 1"),
        (given(json!({"mode": "race"})), "bad_settings", "needs a start"),
    ] {
        let reply =
            server.post("/api/v1/rooms", Some(&ada), with(json!({"mode": "coop"}), settings)).await;
        assert_eq!(
            (reply.status, text(&reply.json["code"]).as_str()),
            (400, code),
            "{}",
            reply.text
        );
        assert!(text(&reply.json["detail"]).contains(cause), "{}", reply.text);
    }
    server
        .room(
            &ada,
            json!({"mode": "coop", "rows": 9, "cols": 9, "mines": 80, "first_click": "safe"}),
        )
        .await;
}

#[tokio::test]
async fn every_http_error_is_a_problem_with_a_code() {
    let server = TestServer::start().await;
    let post = |path, body: &str| server.request(Method::POST, path, None).body(body.to_owned());
    let get = |path| server.request(Method::GET, path, None);
    for (request, status, code) in [
        (post("/api/v1/players", "{"), 400, "bad_json"),
        (post("/api/v1/players", "[\"Ada\"]"), 400, "bad_message"),
        (post("/api/v1/players", &" ".repeat(256 * 1024 + 1)), 413, "too_large"),
        (post("/api/v1/rooms", "{}"), 401, "bad_token"),
        (post("/api/v1/rooms", "{}").bearer_auth("wrong"), 401, "bad_token"),
        (post("/elsewhere", ""), 404, "not_found"),
        (get("/api/v1/nothing"), 404, "not_found"),
        (get("/api/v1/players"), 405, "method_not_allowed"),
        (get("/api/v1/rooms?limit=0"), 400, "bad_message"),
        (get("/api/v1/rooms?cursor=x"), 400, "bad_message"),
        (get("/api/v1/rooms/any/ws"), 400, "bad_message"),
    ] {
        let reply = server.send(request).await;
        assert_eq!((reply.status, &reply.json["code"]), (status, &json!(code)), "{}", reply.text);
        assert_eq!(reply.headers["content-type"], "application/problem+json");
    }
}

#[tokio::test]
async fn names_take_any_script_but_must_be_visible_short_and_plain() {
    let server = TestServer::start().await;
    let create =
        async |name: &str| server.post("/api/v1/players", None, json!({ "name": name })).await.json;
    for name in ["李小龙", "مريم", "👩‍👩‍👧 Zoë", "<b>'; --", &"é".repeat(24)] {
        assert_eq!(create(name).await["name"], name);
    }
    assert_eq!(create("  Zoe\u{308} ").await["name"], "Zoë");
    for (name, code) in [
        ("", "blank_text"),
        (" \u{3000}", "blank_text"),
        ("\u{200B}\u{3164}\u{2800}\u{FE0F}", "blank_text"),
        ("a\nb", "bad_character"),
        ("a\u{0}", "bad_character"),
        ("abc\u{202E}fed", "bad_character"),
        (&"a".repeat(25), "text_too_long"),
        (&format!("a{}", "\u{301}".repeat(150)), "text_too_long"),
    ] {
        assert_eq!(create(name).await["code"], code, "{name:?}");
    }
}

#[tokio::test]
async fn moves_past_the_rate_are_refused_and_sustained_abuse_closes_the_socket() {
    let server = TestServer::configured(Backend::Sqlite, |config| config.rate_limits = true).await;
    let (_, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    for id in 1..=500 {
        ada.send(json!({"op": "flag", "r": 0, "c": 0, "id": id})).await;
    }
    let answers: Vec<_> =
        ada.drain().await.into_iter().filter(|event| event["id"].is_u64()).collect();
    let refused = || answers.iter().filter(|answer| answer["code"] == "rate_limited");
    assert_eq!(answers.len(), 500);
    assert!(refused().map(|answer| answer["id"].as_u64().unwrap()).min().unwrap() > 60);

    for _ in 0..3_000 {
        ada.socket.feed(Message::text("?")).await.unwrap();
    }
    ada.socket.flush().await.unwrap();
    assert_eq!(ada.until_closed().await, (1008, "rate_limited".to_owned()));
}
