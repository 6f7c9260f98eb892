//! Pairs, alone and in turns.

use serde_json::{Value, json};

use crate::harness::{Backend, Client, TestServer, text, with};

on_both_databases!(
    alone_it_ranks_by_time_and_keeps_the_fewest_moves,
    a_mismatch_turns_back_after_a_restart_with_nobody_there,
);

fn small() -> Value {
    json!({"mode": "pairs", "rows": 2, "cols": 4})
}

/// The places of each pair of the running game, read from the log.
pub async fn peek(server: &TestServer) -> Vec<[(usize, usize); 2]> {
    let entry = server
        .database
        .text("SELECT entry FROM log WHERE entry LIKE '%\"deck\"%' ORDER BY room DESC, seq DESC")
        .await;
    let entry: Value = serde_json::from_str(&entry).unwrap();
    let rows = entry["fact"]["started"]["deal"]["dealt"]["deck"].as_array().unwrap();
    let mut cards = Vec::new();
    for (r, row) in rows.iter().enumerate() {
        cards.extend(text(row).char_indices().map(|(c, face)| (face, (r, c))));
    }
    cards.sort();
    cards.chunks(2).map(|pair| [pair[0].1, pair[1].1]).collect()
}

/// Gives the answer to the second card.
pub async fn turn(client: &mut Client, [first, second]: [(usize, usize); 2]) -> Value {
    assert_eq!(client.play("reveal", first.0, first.1).await["ev"], "cells");
    client.play("reveal", second.0, second.1).await
}

/// Lets `ms` pass, and gives the event that ends the turn.
async fn turn_ends_after(server: &TestServer, client: &mut Client, ms: i64) -> Value {
    client.drain().await;
    server.advance(ms - 1);
    assert!(client.drain().await.iter().all(|event| event["ev"] != "cells"), "it ended early");
    server.advance(1);
    client.expect("cells").await
}

fn cards_up(client: &Client) -> usize {
    client.board.concat().replace('.', "").len()
}

/// Plays a new game alone, with `misses` mismatches and then a pause.
pub async fn clear(
    server: &TestServer,
    client: &mut Client,
    misses: usize,
    pause_ms: i64,
) -> Value {
    client.start().await;
    let pairs = peek(server).await;
    for _ in 0..misses {
        turn(client, [pairs[0][0], pairs[1][0]]).await;
        turn_ends_after(server, client, 600).await;
    }
    turn(client, pairs[0]).await;
    server.advance(pause_ms);
    for &pair in &pairs[1..] {
        turn(client, pair).await;
    }
    client.expect("over").await
}

#[tokio::test]
async fn settings_are_a_level_or_an_even_size_and_nothing_of_mines() {
    let server = TestServer::start().await;
    for (level, rows, cols) in [("beginner", 4, 4), ("intermediate", 4, 6), ("expert", 6, 6)] {
        let (_, _, [mut ada]) = server.table(json!({"mode": "pairs", "level": level})).await;
        ada.start().await;
        assert_eq!(ada.board, vec![".".repeat(cols); rows]);
        assert_eq!(ada.room["settings"]["level"], level);
    }
    let ada = server.player("Ada").await;
    for (settings, cause) in [
        (json!({"rows": 5, "cols": 5}), "the nearest sizes are 4×5, 5×4, 5×6 and 6×5"),
        (json!({"rows": 8, "cols": 10}), "2 to 8 columns, not 8 and 10"),
        (json!({"rows": 4}), "both rows and cols"),
        (json!({"mines": 3}), "mines means nothing in Pairs"),
        (json!({"no_guess": true}), "no_guess means nothing"),
        (json!({"assisted": true}), "assisted means nothing"),
        (json!({"rows": 2, "cols": 2, "layout": [[0, 0]]}), "layout means nothing"),
    ] {
        let settings = with(settings, json!({"mode": "pairs"}));
        let reply = server.post("/api/v1/rooms", Some(&ada), settings).await;
        assert_eq!((reply.status, &reply.json["code"]), (400, &json!("bad_settings")));
        assert!(reply.text.contains(cause), "{}", reply.text);
    }
}

#[tokio::test]
async fn a_mismatch_shows_for_600_ms_and_a_third_card_changes_nothing() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(small()).await;
    ada.start().await;
    let pairs = peek(&server).await;
    assert_eq!(turn(&mut ada, [pairs[0][0], pairs[1][0]]).await["pairs"]["moves"], 1);
    let (r, c) = pairs[2][0];
    assert_eq!(ada.play("reveal", r, c).await["ev"], "ack");
    assert_eq!(cards_up(&ada), 2);

    let back = turn_ends_after(&server, &mut ada, 600).await;
    assert_eq!((cards_up(&ada), back.get("id")), (0, None));
    let resent = ada.tell(json!({"op": "reveal", "r": r, "c": c, "id": ada.last_id})).await;
    assert_eq!(resent, [json!({"ev": "ack", "id": 3})]);

    // Alone, nothing times out.
    ada.play("reveal", r, c).await;
    server.advance(3_600_000);
    ada.drain().await;
    assert_eq!(cards_up(&ada), 1);
}

#[tokio::test]
async fn a_match_keeps_the_turn_and_the_most_pairs_win() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben]) = server.table(small()).await;
    let mut spectator = server.watch(&room).await;
    ada.start().await;
    let pairs = peek(&server).await;
    let mut late = server.play(&room, &server.player("Late").await).await;
    assert_eq!(late.last("welcome")["waiting"], true);
    assert_eq!(late.play("reveal", 0, 0).await["code"], "not_seated");
    assert_eq!(ben.play("reveal", 0, 0).await["code"], "not_your_turn");

    assert_eq!(turn(&mut ada, pairs[0]).await["pairs"]["turn"], 0);
    turn(&mut ada, [pairs[1][0], pairs[2][0]]).await;
    assert_eq!(turn_ends_after(&server, &mut ben, 600).await["pairs"]["turn"], 1);
    spectator.drain().await;
    late.tell(json!({"op": "chat", "text": "go on"})).await;
    assert_eq!(ben.expect("chat").await["message"]["text"], "go on");
    for &pair in &pairs[1..] {
        turn(&mut ben, pair).await;
    }

    for (client, result) in [(&mut ada, "lost"), (&mut ben, "won"), (&mut spectator, "ended")] {
        let over = client.expect("over").await;
        assert_eq!(over["result"], result);
        let hands = json!([
            {"seat": 0, "found": "0", "place": 2, "left": false},
            {"seat": 1, "found": "123", "place": 1, "left": false},
        ]);
        assert_eq!((&over["pairs"]["hands"], cards_up(client)), (&hands, 8));
    }
    assert_eq!(ben.room["seats"][1]["score"], 1);
    assert_eq!(late.expect("role").await["seat"], 2);
    assert_eq!(server.read("leaderboards/pairs", None).await["total"], 0);
}

#[tokio::test]
async fn equal_hands_draw() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(small()).await;
    ada.start().await;
    let pairs = peek(&server).await;
    for cards in [pairs[0], pairs[1], [pairs[2][0], pairs[3][0]]] {
        turn(&mut ada, cards).await;
    }
    turn_ends_after(&server, &mut ben, 600).await;
    turn(&mut ben, pairs[2]).await;
    turn(&mut ben, pairs[3]).await;
    assert_eq!(ada.expect("over").await["result"], "draw");
    assert_eq!(ben.expect("over").await["result"], "draw");
}

#[tokio::test]
async fn an_absent_turn_times_out_and_a_deserted_game_ends() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(small()).await;
    ada.start().await;
    assert_eq!(ada.play("reveal", 0, 0).await["pairs"]["turn_ends_ms"], 30_000);
    drop(ada);

    let passed = turn_ends_after(&server, &mut ben, 30_000).await;
    assert_eq!((&passed["cells"], &passed["pairs"]["turn"]), (&json!([[0, 0, "."]]), &json!(1)));
    let pairs = peek(&server).await;
    turn(&mut ben, [pairs[0][0], pairs[1][0]]).await;
    turn_ends_after(&server, &mut ben, 600).await;
    let passed = turn_ends_after(&server, &mut ben, 10_000).await;
    assert_eq!((&passed["cells"], &passed["pairs"]["turn"]), (&json!([]), &json!(1)));

    turn_ends_after(&server, &mut ben, 30_000).await;
    for _ in 2..60 {
        turn_ends_after(&server, &mut ben, 10_000).await;
    }
    assert_eq!(ben.expect("over").await["result"], "aborted");
}

#[tokio::test]
async fn whoever_leaves_loses_their_turns_and_the_last_one_wins() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben, mut cyd]) = server.table(small()).await;
    ada.start().await;
    turn(&mut ada, peek(&server).await[0]).await;
    ada.tell(json!({"op": "resign"})).await;
    assert_eq!(ada.last("cells")["pairs"]["turn"], 1);
    assert_eq!(ada.play("reveal", 0, 0).await["code"], "game_over");

    ben.tell(json!({"op": "stand"})).await;
    assert_eq!(cyd.expect("over").await["result"], "won");
    assert_eq!(ada.expect("over").await["result"], "lost");
}

#[tokio::test]
async fn a_room_changes_game_and_refuses_what_only_minesweeper_has() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(json!({"mode": "race"})).await;
    let add_bot = json!({"op": "add_bot", "strength": "novice"});
    ada.tell(add_bot.clone()).await;
    ada.tell(json!({"op": "configure", "settings": small()})).await;
    assert_eq!(ada.room["seats"].as_array().unwrap().len(), 1, "the bot has left");
    assert_eq!(ada.room["capacity"], 8);
    assert_eq!(ada.refusal(add_bot).await, "wrong_mode");

    ada.start().await;
    for op in ["flag", "chord", "undo", "give_up", "hint"] {
        assert_eq!(ada.refusal(json!({"op": op, "r": 0, "c": 0})).await, "wrong_mode", "{op}");
    }
    assert_eq!(ada.play("reveal", 2, 0).await["code"], "out_of_bounds");

    clear(&server, &mut ada, 1, 0).await;
    let game = format!("/api/v1/games/{}", text(&ada.game["id"]));
    for (path, code) in [
        ("review", "wrong_mode"),
        ("odds?step=0", "wrong_mode"),
        ("export?format=evf", "not_exportable"),
        ("export?format=mbf", "not_exportable"),
    ] {
        let reply = server.get(&format!("{game}/{path}"), None).await;
        assert_eq!((reply.status, &reply.json["code"]), (409, &json!(code)));
        assert!(reply.text.contains("Minesweeper"), "{}", reply.text);
    }
    ada.tell(json!({"op": "configure", "settings": {"mode": "coop"}})).await;
    ada.start().await;
    assert_eq!(ada.play("reveal", 4, 4).await["ev"], "cells");
}

async fn alone_it_ranks_by_time_and_keeps_the_fewest_moves(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (_, [player], [mut ada]) = server.table(json!({"mode": "pairs"})).await;
    clear(&server, &mut ada, 0, 30_000).await;
    let over = clear(&server, &mut ada, 2, 10_000).await;
    assert_eq!((&over["result"], &over["ms"]), (&json!("won"), &json!(11_200)));
    let (_, _, [mut script]) = server.table(json!({"mode": "pairs"})).await;
    clear(&server, &mut script, 1, 100).await;

    assert_eq!(server.column("leaderboards/pairs", "moves").await, json!([10, 9]));
    assert_eq!(server.column("leaderboards/pairs", "suspect").await, json!([false, true]));
    assert_eq!(server.read("leaderboards/pairs?level=expert", None).await["total"], 0);
    assert_eq!(server.read("leaderboards/solo", None).await["total"], 0);
    let profile = server.read(&format!("players/{}", player.id), None).await;
    let best = &profile["pairs_bests"][0];
    assert_eq!((&best["entry"]["time_ms"], &best["fewest_moves"]), (&json!(11_200), &json!(8)));

    let record = server.read(&format!("games/{}", text(&best["entry"]["game"])), None).await;
    let told: Vec<_> = ada.all("cells").into_iter().skip(16).map(|it| &it["cells"]).collect();
    let moves = record["moves"].as_array().unwrap();
    assert_eq!(moves.iter().map(|step| &step["cells"]).collect::<Vec<_>>(), told);
    assert_eq!((&moves[2]["op"], &record["deck"]), (&json!("end_turn"), &json!(ada.board)));
}

async fn a_mismatch_turns_back_after_a_restart_with_nobody_there(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [player, _], [mut ada, _ben]) = server.table(small()).await;
    ada.start().await;
    let pairs = peek(&server).await;
    turn(&mut ada, [pairs[0][0], pairs[1][0]]).await;
    server.advance(200);

    let server = server.restart().await;
    assert_eq!(server.watch(&room).await.board, ada.board);
    let server = server.restart().await;
    server.advance(10_000);
    server.eventually("SELECT COUNT(*) FROM log WHERE entry LIKE '%turn_ended%'").await;

    let missed = ada.reconnect(server.address, &room.id, json!({"token": player.token})).await;
    assert!(missed.iter().all(|event| event["ev"] != "sync"));
    assert_eq!((cards_up(&ada), &ada.last("cells")["pairs"]["turn"]), (0, &json!(1)));
}
