//! Whatever anyone has seen survives, and nothing is seen before it would.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::Connection;
use tokio::sync::watch;

use crate::coop::BOARD;
use crate::harness::{
    Api, Backend, Client, Database, Player, Room, ServerProcess, TestServer, drawn,
};
use crate::resume::logged;

pub const SIDE: usize = 60;

on_both_databases!(
    every_move_that_anyone_saw_survives_kill_9,
    a_failed_commit_shows_nothing_and_play_resumes,
    a_second_process_fences_the_first_out,
    a_room_returns_whole_after_a_restart,
);

async fn every_move_that_anyone_saw_survives_kill_9(backend: Backend) {
    let database = Database::create(backend).await;
    let mut process = ServerProcess::start(&database).await;
    let mut seats: Vec<(Room, Player, Client, usize)> = Vec::new();
    for _ in 0..4 {
        let settings = json!({"mode": "coop", "rows": SIDE, "cols": SIDE, "mines": 1});
        let (room, players, mut clients) = process.api.table::<3>(settings).await;
        clients[0].start().await;
        let table = players.into_iter().zip(clients).enumerate();
        seats.extend(table.map(|(seat, (player, client))| (room.clone(), player, client, seat)));
    }

    for round in 0..3 {
        let answered = watch::Sender::new(0);
        let playing = join_all(
            seats
                .iter_mut()
                .map(|(_, _, client, seat)| flag_until_cut_off(client, *seat, &answered)),
        );
        let killing = async {
            answered.subscribe().wait_for(|&count| count >= 200 + 37 * round).await.unwrap();
            process.kill().await;
        };
        let (answered_ids, ()) = tokio::join!(playing, killing);

        process = ServerProcess::start(&database).await;
        for ((room, player, client, _), answered_id) in seats.iter_mut().zip(answered_ids) {
            let stored = process.api.watch(room).await.board;
            let mut cells =
                client.board.concat().into_bytes().into_iter().zip(stored.concat().into_bytes());
            assert!(
                cells.all(|(seen, stored)| seen == b'.' || seen == stored),
                "a seen move is lost"
            );

            let events = client
                .reconnect(process.api.address, &room.id, json!({"token": player.token}))
                .await;
            assert!(events[0]["last_id"].as_u64().unwrap() >= answered_id);
            assert!(events.iter().all(|event| event["ev"] != "sync"));
            assert_eq!(client.board, stored);
        }
    }
}

/// Flags cells that no other move touches, and gives the last id that was answered.
pub async fn flag_until_cut_off(
    client: &mut Client,
    seat: usize,
    answered: &watch::Sender<usize>,
) -> u64 {
    loop {
        let cell = client.last_id as usize * 3 + seat;
        let Some(answer) = client.try_play("flag", cell / SIDE, cell % SIDE).await else {
            return client.last_id - 1;
        };
        assert_eq!(answer["ev"], "cells");
        answered.send_modify(|count| *count += 1);
    }
}

#[tokio::test]
async fn nothing_is_told_while_its_commit_waits() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    let mut blocker = server.database.sqlite().await;
    let lock = blocker.begin_with("BEGIN IMMEDIATE").await.unwrap();

    ada.send(json!({"op": "reveal", "r": 0, "c": 3, "id": 1})).await;
    ada.send(json!({"op": "reveal", "r": 0, "c": 0, "id": 2})).await;
    ada.send(json!({"op": "sync"})).await;
    // The socket answers this by itself, after passing on all that came before it.
    ada.send(json!({"op": "unknown"})).await;
    assert_eq!(ada.next().await.unwrap()["code"], "unknown_op");
    let mut spectator = server.connect(&room.watch_id).await;
    spectator.send(json!({"op": "join"})).await;
    spectator.send(json!({"op": "unknown"})).await;
    assert_eq!(spectator.next().await.unwrap()["code"], "unknown_op");

    lock.rollback().await.unwrap();
    assert_eq!(ada.next().await.unwrap()["cells"], json!([[0, 3, "X"]]));
    assert_eq!(ada.expect("error").await["code"], "game_over");
    assert_eq!(spectator.expect("sync").await["game"]["phase"], "over");
}

async fn a_failed_commit_shows_nothing_and_play_resumes(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [player], [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    server.database.execute("ALTER TABLE games RENAME TO hidden").await;

    let (losing_move, seen) = (json!({"op": "reveal", "r": 0, "c": 3, "id": 1}), ada.events.len());
    ada.send(losing_move.clone()).await;
    assert_eq!(ada.until_closed().await, (1013, "unavailable".to_owned()));
    assert!(logged(&ada.events[seen..]).is_empty());

    server.database.execute("ALTER TABLE hidden RENAME TO games").await;
    let events = ada.reconnect(server.address, &room.id, json!({"token": player.token})).await;
    assert_eq!(
        events[0]["last_id"], 0,
        "the move and its result are stored together or not at all"
    );
    ada.tell(losing_move).await;
    assert_eq!(ada.last("over")["result"], "lost");
    assert_eq!(server.database.number("SELECT count(*) FROM games").await, 1);
}

async fn a_second_process_fences_the_first_out(backend: Backend) {
    let first = TestServer::on(backend).await;
    let (room, [player], [mut stale]) = first.table(drawn("coop", &BOARD)).await;
    let (_, _, [mut bystander]) = first.table(drawn("coop", &BOARD)).await;
    stale.start().await;
    let second = minefield::Server::start(first.config.clone()).await.unwrap();
    let mut current = Api::new(second.address()).play(&room, &player).await;

    stale.send(json!({"op": "flag", "r": 0, "c": 0})).await;
    bystander.start().await;
    assert_eq!(stale.until_closed().await.1, "unavailable");
    current.play("flag", 1, 1).await;
    assert_eq!(first.watch(&room).await.board, [".....", ".F...", "....."]);
}

async fn a_room_returns_whole_after_a_restart(backend: Backend) {
    let mut server = TestServer::on(backend).await;
    let (room, players, [mut ada, mut ben]) =
        server.table(json!({"mode": "coop", "level": "expert", "lives": 2})).await;
    ben.tell(json!({"op": "chat", "text": "it's \"saved\""})).await;
    let steps = [
        json!({"op": "start"}),
        json!({"op": "reveal", "r": 8, "c": 8}),
        json!({"op": "end"}),
        json!({"op": "lock", "locked": true}),
        json!({"op": "start"}),
        json!({"op": "flag", "r": 0, "c": 0}),
    ];
    for step in steps {
        ada.tell(step).await;
        let before = server.watch(&room).await;
        let (restarted, closed) =
            tokio::join!(server.restart(), join_all([ada.until_closed(), ben.until_closed()]));
        assert_eq!(closed, vec![(1012, "restarting".to_owned()); 2]);
        server = restarted;

        for (client, player) in [&mut ada, &mut ben].into_iter().zip(&players) {
            client.reconnect(server.address, &room.id, json!({"token": player.token})).await;
        }
        let after = server.watch(&room).await;
        for ev in ["sync", "chat_history"] {
            assert_eq!(after.last(ev), before.last(ev));
        }
        assert_eq!(after.room, before.room);
    }
}

#[tokio::test]
async fn neither_tokens_nor_names_reach_the_log() {
    let server = TestServer::start().await;
    let (_, [player], [mut ada]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    assert_eq!(
        server.database.number("SELECT count(*) FROM log WHERE entry LIKE '%Player 0%'").await,
        0
    );

    let files = std::fs::read_dir(server.database.folder.path()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains("Player 0") && !stored.contains(&player.token));
}
