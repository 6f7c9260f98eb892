//! Whatever is exported comes back as the same game.

use minefield_engine::{Random, Seed};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Player, TestServer, drawn, with};
use crate::replays::start_race;

/// Each cell that the game opened, with its number and the time, in a fixed order.
fn opened(game: &Value) -> Vec<String> {
    let moves = game["moves"].as_array().unwrap().iter().map(|it| (it["ms"].clone(), &it["cells"]));
    let mut all = Vec::new();
    for (ms, cells) in [(json!(0), &game["opening"])].into_iter().chain(moves) {
        let is_open = |cell: &&Value| !["F", "?", "."].contains(&cell[2].as_str().unwrap());
        all.extend(
            cells.as_array().unwrap().iter().filter(is_open).map(|cell| format!("{ms} {cell}")),
        );
    }
    all.sort();
    all
}

/// Exports a game in each format and imports it again. Gives the copies.
pub async fn check(server: &TestServer, owner: &Player, id: &str, query: &str) -> Vec<Value> {
    let export = async |id: &str, format: &str| {
        let path = format!("/api/v1/games/{id}/export?format={format}&{query}");
        let response = server.request(Method::GET, &path, None).send().await.unwrap();
        assert_eq!(response.status(), 200);
        response.bytes().await.unwrap()
    };
    let game = server.read(&format!("games/{id}?{query}"), None).await;
    let board = server.upload("layouts", None, export(id, "mbf").await).await.json;
    assert_eq!(board["layout"], game["layout"]);
    let mut copies = Vec::new();
    for format in ["evf", "rawvf"] {
        let copy = server.import_replay(owner, export(id, format).await).await;
        let copy = server.read(&format!("games/{copy}"), None).await;
        for key in ["rows", "cols", "layout", "result", "ms"] {
            assert_eq!(copy[key], game[key], "{format}: {key}");
        }
        assert_eq!(opened(&copy), opened(&game), "{format}");
        copies.push(copy);
    }
    copies
}

#[tokio::test]
async fn games_of_random_moves_come_back_won_lost_or_unfinished() {
    const OPS: [&str; 8] =
        ["flag", "flag", "question", "clear", "chord", "chord", "reveal", "reveal"];
    let server = TestServer::start().await;
    let mut results = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut random = Random::new(Seed::from(seed));
        let mut cells: Vec<_> = (0..30).map(|cell| [cell / 6, cell % 6]).collect();
        let picked = random.sample(&mut cells, 5).to_vec();
        let (start, layout) = picked.split_first().unwrap();
        let settings = json!({"mode": "coop", "rows": 5, "cols": 6, "layout": layout});
        let settings =
            if seed % 2 == 0 { with(settings, json!({"start": start})) } else { settings };
        let (_, [owner], [mut ada]) = server.table(settings).await;
        ada.start().await;
        let id = ada.game_id();
        while ada.all("over").is_empty() {
            let (op, cell) = (OPS[random.below(OPS.len())], [random.below(5), random.below(6)]);
            // A third of the games make mistakes, a third are ended early, and the rest are won.
            let is_mistake = op == if layout.contains(&cell) { "reveal" } else { "flag" };
            if is_mistake && seed % 3 != 0 {
                continue;
            }
            server.advance(random.below(400) as i64);
            let answer = ada.play(op, cell[0], cell[1]).await;
            ada.drain().await;
            let has_opened = op == "reveal" && answer["ev"] == "cells";
            if seed % 3 == 1 && has_opened && ada.all("over").is_empty() {
                ada.tell(json!({"op": "end"})).await;
                ada.drain().await;
            }
        }
        results.insert(check(&server, &owner, &id, "").await[0]["result"].to_string());
    }
    assert_eq!(results.len(), 3, "{results:?}");
}

#[tokio::test]
async fn a_pointers_path_and_a_racers_board_come_back() {
    let server = TestServer::start().await;
    let board = ["...*", "s...", "...*"];
    let (_, [owner], [mut ada]) = server.table(drawn("coop", &board)).await;
    ada.start().await;
    server.advance(70_000);
    ada.play("reveal", 1, 3).await;
    let (id, points) = (ada.game_id(), [[300, 11, 20], [69_000, 50, 19]]);
    let path = server.request(Method::PUT, &format!("/api/v1/games/{id}/pointer"), Some(&owner));
    assert_eq!(server.send(path.json(&json!({"points": points}))).await.status, 204);
    for copy in check(&server, &owner, &id, "").await {
        let kept = copy["pointer"].as_array().unwrap();
        assert!(points.iter().all(|point| kept.contains(&json!(point))), "{kept:?}");
    }

    let (_, _, [mut ada, mut bo]) = server.table(drawn("race", &board)).await;
    start_race(&server, &mut [&mut ada, &mut bo]).await;
    server.advance(1_250);
    ada.play("reveal", 1, 3).await;
    bo.tell(json!({"op": "resign"})).await;
    check(&server, &owner, &ada.game_id(), "seat=0").await;
}
