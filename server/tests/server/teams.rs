//! Races between teams.

use serde_json::{Value, json};

use crate::harness::{Backend, Client, TestServer, drawn, with};
use crate::race::{TRACK, column, go, open_cells};

pub fn in_teams(teams: u8) -> Value {
    with(drawn("race", &TRACK), json!({"teams": teams}))
}

pub async fn pick(client: &mut Client, team: u8) {
    client.tell(json!({"op": "team", "team": team})).await;
}

async fn a_team_shares_its_board_its_lives_and_its_place(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, players, [mut ada, mut ben, mut cy, mut di]) = server.table(in_teams(2)).await;
    pick(&mut ada, 1).await;
    pick(&mut ben, 1).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy, &mut di]).await;
    assert_eq!(column(&ada.room["seats"], "team"), json!([1, 1, 0, 0]));
    assert_eq!(ada.refusal(json!({"op": "team", "team": 0})).await, "game_running");

    open_cells(&mut ada, 0..2).await;
    assert_eq!(ada.play("reveal", 0, 3).await["lives"], 2);
    assert_eq!(ada.play("reveal", 1, 4).await["code"], "frozen");
    assert_eq!(ben.until(|event| event["lives"] == 2).await["by"], 0);
    assert_eq!(ben.board, ada.board);

    drop((ada, ben, cy, di));
    let server = server.restart().await;
    let mut spectator = server.watch(&room).await;
    let mut ben = server.play(&room, &players[1]).await;
    assert_eq!(ben.game["shares"], json!([{"seat": 0, "cells": [3, 4, 8]}]));
    assert_eq!(spectator.boards.keys().collect::<Vec<_>>(), [&0, &2]);
    open_cells(&mut ben, 2..4).await;
    let mut cy = server.play(&room, &players[2]).await;
    assert_eq!(cy.board, ["001..", "002..", "001.."]);
    server.advance(1_000);
    open_cells(&mut cy, 0..4).await;

    assert_eq!(ben.expect("over").await["result"], "won");
    let standings = spectator.expect("over").await["standings"].take();
    assert_eq!(column(&standings, "seat"), json!([0, 1, 2, 3]));
    assert_eq!(column(&standings, "team"), json!([1, 1, 0, 0]));
    assert_eq!(column(&standings, "place"), json!([1, 1, 2, 2]));
    assert_eq!(column(&standings, "points"), json!([1, 1, 0, 0]));
    assert_eq!(spectator.boards[&0], ["001X1", "00222", "001.1"]);

    let game = ben.game["id"].as_str().unwrap();
    let record = server.get(&format!("/api/v1/games/{game}?seat=1"), None).await.json;
    assert_eq!(column(&record["moves"], "by"), json!([0, 0, 0, 1, 1]));
    assert_eq!(record["result"], "won");
}

on_both_databases!(a_team_shares_its_board_its_lives_and_its_place);

#[tokio::test]
async fn a_team_plays_on_until_all_of_it_has_resigned() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut ben, mut cy]) = server.table(in_teams(2)).await;
    go(&server, &mut [&mut ada, &mut ben, &mut cy]).await;
    ada.tell(json!({"op": "resign"})).await;
    assert_eq!(ada.play("reveal", 1, 3).await["code"], "game_over");
    ben.tell(json!({"op": "resign"})).await;
    open_cells(&mut cy, 0..4).await;
    let standings = &cy.expect("over").await["standings"];
    assert_eq!(column(standings, "seat"), json!([0, 2, 1]));
    assert_eq!(column(standings, "outcome"), json!(["resigned", "cleared", "resigned"]));
    assert_eq!(column(standings, "place"), json!([1, 1, 2]));
}

#[tokio::test]
async fn the_host_places_shuffles_and_balances_teams() {
    let server = TestServer::start().await;
    let (_, players, [mut ada, mut ben, mut cy, mut di]) =
        server.table(drawn("race", &TRACK)).await;
    assert_eq!(ben.refusal(json!({"op": "team", "team": 0})).await, "not_allowed");
    go(&server, &mut [&mut ada, &mut ben, &mut cy, &mut di]).await;
    for racer in [&mut ben, &mut cy, &mut di, &mut ada] {
        racer.tell(json!({"op": "resign"})).await;
    }
    ada.tell(json!({"op": "configure", "settings": in_teams(2)})).await;
    assert_eq!(column(&ada.room["seats"], "score"), json!([3, 0, 1, 2]));
    ada.tell(json!({"op": "shuffle_teams", "balanced": true})).await;
    assert_eq!(column(&ada.room["seats"], "team"), json!([0, 0, 1, 1]));

    let mut deals = std::collections::HashSet::new();
    for _ in 0..30 {
        ada.tell(json!({"op": "shuffle_teams"})).await;
        let teams = column(&ada.room["seats"], "team");
        assert_eq!(teams.as_array().unwrap().iter().filter(|&team| team == 0).count(), 2);
        deals.insert(teams.to_string());
    }
    assert!(deals.len() > 1);

    let moved = json!({"op": "team", "team": null, "player": players[2].id});
    assert_eq!(ben.refusal(moved.clone()).await, "not_host");
    assert_eq!(ben.refusal(json!({"op": "shuffle_teams"})).await, "not_host");
    ada.tell(moved).await;
    assert_eq!(ada.room["seats"][2].get("team"), None);
}

#[tokio::test]
async fn bad_teams_are_refused_with_the_cause() {
    let server = TestServer::start().await;
    let (_, [player, _], [mut ada, mut ben]) = server.table(in_teams(3)).await;
    for (settings, cause) in [
        (in_teams(1), "teams runs from 2 to 8, not 1"),
        (in_teams(9), "teams runs from 2 to 8, not 9"),
        (json!({"mode": "coop", "teams": 2}), "teams are for mode \"race\""),
        (json!({"mode": "pairs", "teams": 2}), "teams"),
    ] {
        let reply = server.post("/api/v1/rooms", Some(&player), settings).await;
        assert!(reply.json["detail"].as_str().unwrap().contains(cause), "{}", reply.text);
    }
    assert_eq!(ada.refusal(json!({"op": "team", "team": 3})).await, "bad_settings");
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "too_few_players");
    assert!(ada.last("error")["message"].to_string().contains("3 teams need 3 players, not 2"));

    ada.tell(json!({"op": "configure", "settings": in_teams(2)})).await;
    pick(&mut ada, 0).await;
    pick(&mut ben, 0).await;
    assert_eq!(ada.refusal(json!({"op": "start"})).await, "too_few_players");
}

#[tokio::test]
async fn a_bot_fills_in_and_each_team_gets_a_twin_board() {
    let server = TestServer::start().await;
    let settings = json!({"mode": "race", "boards": "twin", "teams": 2});
    let (room, _, [mut ada, mut ben]) = server.table(settings).await;
    pick(&mut ada, 0).await;
    pick(&mut ben, 0).await;
    ada.tell(json!({"op": "add_bot", "strength": "champion"})).await;
    go(&server, &mut [&mut ada, &mut ben]).await;
    assert_eq!(ada.board, ben.board);
    let mut spectator = server.watch(&room).await;
    crate::harness::wait_until("the bot clears its team's board", async || {
        server.advance(500);
        let racers = server.watch(&room).await.game["race"]["racers"].take();
        racers[0]["outcome"] == "cleared" && racers[0]["team"] == 1
    })
    .await;
    ada.tell(json!({"op": "end"})).await;
    spectator.expect("over").await;
    let game = ada.game["id"].as_str().unwrap();
    let mut layouts = Vec::new();
    for seat in 0..3 {
        let mut record = server.get(&format!("/api/v1/games/{game}?seat={seat}"), None).await.json;
        layouts.push(record["layout"].take());
    }
    assert!(layouts[0] == layouts[1] && layouts[1] != layouts[2]);
}
