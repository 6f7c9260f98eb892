//! Runs: the ladder, the lives, and the leaderboard.

use minefield_engine::View;
use minefield_engine::solver::analyze;
use serde_json::{Value, json};

use crate::harness::{Backend, Client, TestServer, with};
use crate::race::column;

on_both_databases!(lives_are_carried_over_days_and_runs_rank_by_stages_then_time);

pub fn run() -> Value {
    json!({"mode": "coop", "run": true})
}

pub async fn begin(client: &mut Client) {
    client.start().await;
    client.play("reveal", 4, 4).await;
}

/// Reveals a mine that the numbers prove, opening safe cells until there is one.
async fn hit_a_mine(client: &mut Client) {
    loop {
        let mines = client.game["mines"].as_u64().unwrap() as usize;
        let analysis = analyze(&View::from_rows(&client.board).unwrap(), mines).unwrap();
        let mine = analysis.mine_cells().next();
        let pos = mine.or_else(|| analysis.best_move()).unwrap();
        assert_eq!(client.play("reveal", pos.r.into(), pos.c.into()).await["ev"], "cells");
        if mine.is_some() {
            return;
        }
    }
}

/// Plays a stage that takes `ms`, and gives the run as it then stands.
async fn stage(server: &TestServer, client: &mut Client, hits: usize, ms: i64) -> Value {
    begin(client).await;
    server.advance(ms);
    for _ in 0..hits {
        hit_a_mine(client).await;
    }
    client.solve().await;
    client.last("over")["run"].clone()
}

/// The first board is so small that one click sometimes clears it, which leaves no time to pass.
async fn first_stage(server: &TestServer, client: &mut Client, ms: i64) {
    while stage(server, client, 0, ms).await["ms"] != ms {
        client.tell(json!({"op": "end_run"})).await;
    }
}

async fn lives_are_carried_over_days_and_runs_rank_by_stages_then_time(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [player], [mut ada]) = server.table(run()).await;
    assert_eq!((&ada.room["kind"], &ada.room["settings"]["stage"]), (&json!("run"), &json!(1)));
    let mut cleared = stage(&server, &mut ada, 0, 20_000).await;
    assert_eq!([&cleared["stage"], &cleared["cleared"], &cleared["lives"]], [1, 1, 3]);
    for _ in 0..3 {
        cleared = stage(&server, &mut ada, 0, 20_000).await;
    }
    assert_eq!((&cleared["cleared"], &cleared["lives"]), (&json!(4), &json!(3)));
    assert_eq!(stage(&server, &mut ada, 2, 20_000).await["lives"], 1);

    let server = server.restart().await;
    server.advance(24 * 3_600_000);
    let mut ada = server.play(&room, &player).await;
    assert_eq!([&ada.game["run"]["stage"], &ada.room["settings"]["stage"]], [5, 6]);
    ada.tell(json!({"op": "configure", "settings": with(run(), json!({"public": true}))})).await;
    let flawless = stage(&server, &mut ada, 0, 20_000).await;
    assert_eq!([&ada.game["run"]["stage"], &ada.game["max_lives"], &flawless["lives"]], [6, 1, 2]);
    let best =
        server.read(&format!("players/me/achievements/{}", ada.game_id()), Some(&player)).await;
    assert_eq!(
        (&best["bests"][0]["by"], &best["bests"][0]["value"]),
        (&json!("stages"), &json!(6.0))
    );

    let end = stage(&server, &mut ada, 2, 20_000).await;
    assert_eq!((&end["over"], &end["cleared"]), (&json!(true), &json!(6)));
    assert_eq!(column(&end["played"], "lives_lost"), json!([0, 0, 0, 0, 2, 0, 2]));
    assert_eq!(end["parts"][0]["mines_hit"], 4);
    assert_eq!(server.read(&format!("games/{}", ada.game_id()), None).await["run"], end);
    ada.start().await;
    assert_eq!([&ada.game["run"]["stage"], &ada.game["max_lives"]], [1, 3]);

    for ms in [9_000, 8_000] {
        let (_, _, [mut rival]) = server.table(run()).await;
        first_stage(&server, &mut rival, ms).await;
    }
    assert_eq!(server.column("leaderboards/runs", "stages").await, json!([6, 1, 1]));
    let board = server.read("leaderboards/runs", Some(&player)).await;
    assert_eq!(
        (&board["own"]["time_ms"], &board["entries"][1]["time_ms"]),
        (&flawless["ms"], &json!(8_000))
    );
    assert_eq!(server.read("leaderboards/solo", None).await["total"], 0);
    let file = server.get("/api/v1/leaderboards/runs?format=csv", None).await.text;
    assert!(
        file.contains("rank,name,stages,time_ms") && file.contains("2,Player 0,1,8000,"),
        "{file}"
    );
}

#[tokio::test]
async fn a_team_is_everyone_who_has_moved_and_ranks_among_teams_of_its_size() {
    let server = TestServer::start().await;
    let (_, [_, guest], [mut ada, mut ben]) = server.table(run()).await;
    ada.start().await;
    ben.play("reveal", 4, 4).await;
    server.advance(20_000);
    ada.drain().await;
    ada.solve().await;
    let run = stage(&server, &mut ada, 0, 20_000).await;
    assert_eq!(column(&run["parts"], "seat"), json!([0, 1]));
    let opened =
        run["parts"].as_array().unwrap().iter().map(|part| part["opened"].as_u64().unwrap());
    assert_eq!(opened.sum::<u64>(), 56 + 70);

    let board = server.read("leaderboards/runs?players=2", Some(&guest)).await;
    assert_eq!(
        (&board["own"]["stages"], board["own"]["players"].as_array().unwrap().len()),
        (&json!(2), 2)
    );
    assert_eq!(server.read("leaderboards/runs", None).await["total"], 0);
    assert_eq!(server.get("/api/v1/leaderboards/runs?players=17", None).await.status, 400);
}

#[tokio::test]
async fn giving_up_a_board_costs_a_life_a_pause_the_time_and_a_hint_the_rank() {
    let server = TestServer::start().await;
    let (_, _, [mut ada]) = server.table(run()).await;
    ada.start().await;
    ada.start().await;
    assert_eq!(ada.game["max_lives"], 3, "a board that was never opened costs nothing");
    first_stage(&server, &mut ada, 20_000).await;
    for _ in 0..3 {
        stage(&server, &mut ada, 0, 20_000).await;
    }
    begin(&mut ada).await;
    begin(&mut ada).await;
    assert_eq!([&ada.game["run"]["stage"], &ada.game["max_lives"]], [5, 2]);

    assert_eq!(ada.refusal(json!({"op": "pause", "paused": true})).await, "not_allowed");
    ada.tell(json!({"op": "pause", "paused": true, "unranked": true})).await;
    ada.tell(json!({"op": "pause", "paused": false})).await;
    server.advance(20_000);
    ada.solve().await;
    begin(&mut ada).await;
    ada.send(json!({"op": "hint", "unranked": true})).await;
    ada.expect("hint").await;
    ada.solve().await;
    let run = &ada.last("over")["run"];
    assert_eq!(
        (&run["cleared"], &run["timed"], &run["ranked"]),
        (&json!(6), &json!(false), &json!(false))
    );
    let entry = &server.read("leaderboards/runs", None).await["entries"][0];
    assert_eq!((&entry["stages"], &entry["time_ms"]), (&json!(5), &json!(null)));

    ada.tell(json!({"op": "end_run"})).await;
    assert_eq!(ada.room["settings"]["stage"], 1);
}

#[tokio::test]
async fn the_whole_ladder_can_be_climbed_and_ends_the_run() {
    let server = TestServer::start().await;
    let (_, [player], [mut ada]) = server.table(run()).await;
    let mut run_so_far = Value::Null;
    for _ in 0..20 {
        run_so_far = stage(&server, &mut ada, 0, 60_000).await;
        assert_eq!(ada.room["settings"]["level"], json!(null));
    }
    assert_eq!((&run_so_far["cleared"], &run_so_far["over"]), (&json!(20), &json!(true)));
    let density = |it: &Value| {
        let [rows, cols, mines] = ["rows", "cols", "mines"].map(|name| it[name].as_f64().unwrap());
        (rows * cols, mines / rows / cols)
    };
    let boards: Vec<_> = run_so_far["played"].as_array().unwrap().iter().map(density).collect();
    assert!(boards.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{boards:?}");

    let reply = server.post("/api/v1/rooms", Some(&player), with(run(), json!({"lives": 9}))).await;
    assert!(reply.text.contains("lives means nothing in a run"), "{}", reply.text);
}
