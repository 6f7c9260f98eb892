//! Races, from the countdown to the podium.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::harness::{Backend, Client, TestServer, drawn, with};
use crate::people::leave;

/// The start opens nine cells; `LAST_CELLS` are the other four.
pub const TRACK: [&str; 3] = ["s..*.", ".....", "...*."];
const LAST_CELLS: [(usize, usize); 4] = [(1, 3), (0, 4), (1, 4), (2, 4)];

/// Has the first client start the race, and takes them all past the countdown.
pub async fn go(server: &TestServer, clients: &mut [&mut Client]) {
    clients[0].start().await;
    server.advance(3_000);
    for client in clients {
        client.until(|event| event["ev"] == "game" && event["game"]["phase"] == "playing").await;
    }
}

pub async fn open_cells(client: &mut Client, cells: std::ops::Range<usize>) {
    for &(r, c) in &LAST_CELLS[cells] {
        assert_eq!(client.play("reveal", r, c).await["ev"], "cells");
    }
}

pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[tokio::test]
async fn everyone_gets_the_opening_when_the_countdown_ends() {
    let server = TestServer::start().await;
    let (room, _, [mut ada]) = server.table(drawn("race", &TRACK)).await;
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "too_few_players");
    let mut ben = server.play(&room, &server.player("Ben").await).await;
    ben.tell(json!({"op": "ready", "ready": true})).await;
    assert_eq!(column(&ben.room["seats"], "ready"), json!([false, true]));

    ada.start().await;
    assert_eq!(
        (&ada.game["phase"], &ada.game["clock"]["ms"]),
        (&json!("countdown"), &json!(-3000))
    );
    assert_eq!(ada.board, vec!["....."; 3]);
    assert_eq!(column(&ada.room["seats"], "ready"), json!([false, false]));
    server.advance(2_999);
    assert_eq!(ben.play("reveal", 0, 0).await["code"], "not_started");

    // However late the timer is, the clock starts with the delivery.
    server.advance(500);
    for racer in [&mut ada, &mut ben] {
        let game = racer.expect("game").await["game"].take();
        assert_eq!(
            (&game["phase"], &game["clock"]["ms"], &game["lives"]),
            (&json!("playing"), &json!(0), &json!(3))
        );
        assert_eq!(racer.board, ["001..", "002..", "001.."]);
    }
}

#[tokio::test]
async fn a_mine_costs_a_life_and_freezes_only_its_racer() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) =
        server.table(with(drawn("race", &TRACK), json!({"lives": 2, "freeze_ms": 4000}))).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    let blast = ada.play("reveal", 0, 3).await;
    assert_eq!((&blast["lives"], &blast["frozen_until_ms"]), (&json!(1), &json!(4000)));
    server.advance(3_999);
    assert_eq!(ada.play("flag", 2, 3).await["code"], "frozen");
    open_cells(&mut ben, 0..1).await;
    server.advance(1);
    assert_eq!(ada.play("reveal", 2, 3).await["lives"], 0);
    assert_eq!(ben.expect("finished").await["outcome"], "out_of_lives");
    assert_eq!(ada.play("flag", 0, 4).await["code"], "game_over");
}

#[tokio::test]
async fn the_race_goes_on_to_a_podium_and_scores_add_up_over_rematches() {
    let server = TestServer::start().await;
    let (room, _, [mut ada, mut ben, mut cy]) = server.table(drawn("race", &TRACK)).await;
    let mut spectator = server.watch(&room).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    open_cells(&mut cy, 0..3).await;
    cy.tell(json!({"op": "resign"})).await;
    server.advance(2_000);
    open_cells(&mut ben, 0..4).await;
    ben.expect("sync").await;
    assert_eq!(
        ben.boards.keys().collect::<Vec<_>>(),
        [&0, &2],
        "a racer who is done watches the rest"
    );
    server.advance(2_000);
    open_cells(&mut ada, 0..4).await;

    for (client, result) in
        [(&mut ada, "lost"), (&mut ben, "won"), (&mut cy, "lost"), (&mut spectator, "ended")]
    {
        assert_eq!(client.expect("over").await["result"], result);
    }
    assert_eq!(ben.board, ["001F1", "00222", "001F1"]);
    assert_eq!(spectator.boards[&2], ["001.1", "00222", "001.."]);
    let standings = &spectator.last("over")["standings"];
    assert_eq!(column(standings, "seat"), json!([1, 0, 2]));
    assert_eq!(column(standings, "ms"), json!([2000, 4000, 0]));
    assert_eq!(column(standings, "outcome"), json!(["cleared", "cleared", "resigned"]));
    assert_eq!(standings[0]["stats"]["clicks"], 4);
    assert_eq!(
        [0, 19, 20, 40].map(|nth| standings[0]["chart"][nth].as_u64().unwrap()),
        [9, 9, 13, 13]
    );

    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    assert!(ben.boards.is_empty());
    open_cells(&mut ada, 0..4).await;
    for racer in [&mut ben, &mut cy] {
        racer.tell(json!({"op": "resign"})).await;
    }
    assert_eq!(column(&cy.room["seats"], "score"), json!([3, 2, 1]));
}

#[tokio::test]
async fn the_closing_timer_ends_the_race_and_ranks_the_rest_by_cells() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben, mut cy]) =
        server.table(with(drawn("race", &TRACK), json!({"closing_ms": 5000}))).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    server.advance(1_000);
    open_cells(&mut ada, 0..4).await;
    assert_eq!(cy.expect("finished").await["closes_at_ms"], 6000);
    server.advance(4_999);
    open_cells(&mut cy, 0..1).await;
    server.advance(700);
    assert_eq!(ben.play("reveal", 1, 3).await["code"], "game_over");
    let over = ben.last("over");
    assert_eq!((&over["ms"], column(&over["standings"], "seat")), (&json!(6000), json!([0, 2, 1])));
}

#[tokio::test]
async fn a_race_that_everyone_has_left_still_ends_at_its_time() {
    let server = TestServer::start().await;
    let (room, [player, _], [mut ada, mut ben]) = server.table(drawn("race", &TRACK)).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    server.until_rooms_leave_memory(&mut [&mut ada, &mut ben]).await;
    server.advance(60 * 60_000);
    server.eventually("SELECT count(*) FROM games WHERE time_ms = 3600000").await;
    assert_eq!(server.play(&room, &player).await.game["summary"]["result"], "draw");
}

#[tokio::test]
async fn a_latecomer_watches_and_plays_the_next_and_a_racer_can_return() {
    let server = TestServer::start().await;
    let (room, [_, second], [mut ada, mut ben]) = server.table(drawn("race", &TRACK)).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    open_cells(&mut ben, 0..1).await;
    leave(ben, 1, &mut ada).await;

    let mut late = server.play(&room, &server.player("Late").await).await;
    assert_eq!((&late.events[0]["seat"], &late.events[0]["waiting"]), (&json!(null), &json!(true)));
    assert_eq!(late.boards[&1], ["001..", "0022.", "001.."]);
    assert_eq!(late.play("reveal", 1, 3).await["code"], "not_seated");
    let mut ben = server.play(&room, &second).await;
    open_cells(&mut ben, 1..2).await;

    ada.tell(json!({"op": "end"})).await;
    assert_eq!(late.expect("over").await["result"], "aborted");
    go(&server, &mut [&mut ada, &mut late]).await;
    assert_eq!(late.play("reveal", 1, 3).await["by"], 2);
    assert_eq!(column(&late.room["seats"], "score"), json!([0, 0, 0]));
}

#[tokio::test]
async fn twins_differ_but_have_equal_3bv_and_like_openings() {
    let server = TestServer::start().await;
    let (_, _, mut racers) =
        server.table::<4>(json!({"mode": "race", "level": "intermediate", "public": true})).await;
    assert_eq!(racers[0].room["settings"]["race"]["boards"], "twin");
    go(&server, &mut racers.each_mut()).await;
    let mut openings =
        racers.each_ref().map(|racer| racer.board.concat().matches(char::is_numeric).count());
    openings.sort();
    assert!(openings[0] >= 4 && openings[3] * 10 <= openings[0] * 11, "{openings:?}");
    assert!(racers[1..].iter().all(|racer| racer.board != racers[0].board));

    racers[0].tell(json!({"op": "end"})).await;
    let stats = column(&racers[0].last("over")["standings"], "stats");
    assert_eq!(column(&stats, "bbbv"), json!(vec![&stats[0]["bbbv"]; 4]));
}

#[tokio::test]
async fn spectators_follow_eight_boards_of_their_choice_and_progress_is_coalesced() {
    let server = TestServer::start().await;
    let (room, _, mut racers) = server.table::<10>(drawn("race", &TRACK)).await;
    go(&server, &mut racers.each_mut()).await;
    let mut spectator = server.watch(&room).await;
    assert!(spectator.boards.keys().copied().eq(0..8));
    spectator.tell(json!({"op": "follow", "seats": [9, 2]})).await;
    assert!(spectator.boards.keys().eq(&[2, 9]));

    for racer in &mut racers[1..] {
        open_cells(racer, 0..2).await;
    }
    server.advance(250);
    spectator.drain().await;
    assert_eq!(
        spectator.all("cells").iter().map(|event| &event["by"]).collect::<Vec<_>>(),
        [2, 2, 9, 9]
    );
    assert_eq!(spectator.all("progress").len(), 2, "the first move, then the other 17");
    assert_eq!(
        column(&spectator.last("progress")["racers"], "opened"),
        json!([11, 11, 11, 11, 11, 11, 11, 11, 11, 9])
    );

    open_cells(&mut racers[9], 2..3).await;
    let events =
        spectator.reconnect(server.address, &room.watch_id, json!({"follow": [9, 2]})).await;
    assert!(events.iter().all(|event| event["ev"] != "sync"));
    assert_eq!(spectator.boards[&9], racers[9].board);
}

on_both_databases!(a_hundred_racers_finish_in_order_across_a_restart);
async fn a_hundred_racers_finish_in_order_across_a_restart(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, players, mut racers) = server.table::<100>(drawn("race", &TRACK)).await;
    assert_eq!(
        server.play(&room, &server.player("One too many").await).await.events[0]["waiting"],
        true
    );
    go(&server, &mut racers.each_mut()).await;
    join_all(racers.iter_mut().enumerate().map(|(seat, racer)| open_cells(racer, 0..seat % 4)))
        .await;
    // They finish from the last seat to the first, half of them before the restart.
    let finish =
        async |server: &TestServer, racers: &mut [Client], seats: std::ops::Range<usize>| {
            for seat in seats.rev() {
                server.advance(10);
                open_cells(&mut racers[seat], seat % 4..4).await;
            }
        };
    finish(&server, &mut racers, 50..100).await;
    let before = server.watch(&room).await.game["race"].take();

    let (server, _) =
        tokio::join!(server.restart(), join_all(racers.iter_mut().map(Client::until_closed)));
    for (racer, player) in racers.iter_mut().zip(&players) {
        racer.reconnect(server.address, &room.id, json!({"token": player.token})).await;
    }
    assert_eq!(server.watch(&room).await.game["race"], before);
    finish(&server, &mut racers, 0..50).await;

    for (seat, racer) in racers.iter_mut().enumerate() {
        let over = racer.expect("over").await;
        assert_eq!(over["result"], if seat == 99 { "won" } else { "lost" });
        assert_eq!(column(&over["standings"], "seat"), (0..100).rev().collect::<Value>());
        assert_eq!(column(&over["standings"], "place"), (1..=100).collect::<Value>());
        assert_eq!(over["standings"][99 - seat]["ms"], (100 - seat) * 10);
    }
}

#[tokio::test]
async fn whoever_resigns_first_is_last_and_a_tie_for_first_is_a_draw() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben, mut cy]) = server.table(drawn("race", &TRACK)).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    for racer in [&mut ben, &mut ada, &mut cy] {
        racer.tell(json!({"op": "resign"})).await;
    }
    let over = ben.expect("over").await;
    assert_eq!(column(&over["standings"], "seat"), json!([2, 0, 1]));
    assert_eq!(column(&over["standings"], "place"), json!([1, 2, 3]));
    assert_eq!(over["result"], "lost");

    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    for racer in [&mut ada, &mut ben] {
        open_cells(racer, 0..4).await;
    }
    cy.tell(json!({"op": "resign"})).await;
    assert_eq!(ada.expect("over").await["result"], "draw");
}

#[tokio::test]
async fn the_host_can_reset_the_scores() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben]) = server.table(drawn("race", &TRACK)).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    ada.tell(json!({"op": "resign"})).await;
    open_cells(&mut ben, 0..4).await;
    assert_eq!(ben.refusal(json!({"op": "reset_scores"})).await, "not_host");
    assert_eq!(column(&ben.room["seats"], "score"), json!([0, 1]));
    ada.tell(json!({"op": "reset_scores"})).await;
    assert_eq!(column(&ada.room["seats"], "score"), json!([0, 0]));
}
