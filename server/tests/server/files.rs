//! Boards in from files, and games out to them.

use std::process::Command;

use minefield_engine::{Random, Seed};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Reply, TestServer, drawn, text, with};
use crate::replays::{game_path, start_race};

const BOARD: [&str; 3] = ["...*", "s...", "...*"];
const MBF: [u8; 8] = [4, 3, 0, 2, 3, 0, 3, 2];

async fn import(server: &TestServer, file: &[u8]) -> Reply {
    server.send(server.request(Method::POST, "/api/v1/layouts", None).body(file.to_vec())).await
}

async fn export(server: &TestServer, player: &Client, query: &str) -> Vec<u8> {
    let path = format!("{}/export?format={query}", game_path(player));
    let response = server.request(Method::GET, &path, None).send().await.unwrap();
    assert_eq!(response.status(), 200, "{}", response.text().await.unwrap());
    response.bytes().await.unwrap().to_vec()
}

#[tokio::test]
async fn an_imported_board_makes_a_room_and_is_exported_as_the_same_file() {
    let server = TestServer::start().await;
    let board = import(&server, &MBF).await.json;
    assert_eq!(board, json!({"rows": 3, "cols": 4, "mines": 2, "layout": [[0, 3], [2, 3]]}));
    assert_eq!(import(&server, b"Mine\r\n.,.,.,x\r\n.,.,.,.\r\n.,.,.,x\r\n").await.json, board);

    let (_, _, [mut ada]) = server.table(with(board, json!({"mode": "coop"}))).await;
    assert_eq!(ada.room["settings"]["given_layout"], true);
    ada.start().await;
    ada.play("reveal", 0, 3).await;
    assert_eq!(export(&server, &ada, "mbf").await, MBF);
    let reply = server.get(&format!("{}/export?format=evf", game_path(&ada)), None).await;
    let name = format!("attachment; filename=\"minefield-{}.evf\"", &text(&ada.game["id"])[..8]);
    assert_eq!(reply.headers["content-disposition"], name);
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_place_and_cause() {
    let server = TestServer::start().await;
    let reply = import(&server, b"...*\n..#.\n").await;
    assert_eq!((reply.status, &reply.json["code"]), (400, &json!("bad_board_file")));
    assert!(text(&reply.json["detail"]).starts_with("line 2, column 3: '#' is not a cell"));
    assert_eq!(import(&server, &[b'.'; 256 * 1024 + 1]).await.json["code"], "too_large");
}

#[tokio::test]
async fn a_racers_file_begins_with_the_start_and_a_mine_that_they_survived_is_refused() {
    let server = TestServer::start().await;
    let settings = with(drawn("race", &BOARD), json!({"freeze_ms": 0}));
    let (_, _, [mut ada, mut bo]) = server.table(settings).await;
    start_race(&server, &mut [&mut ada, &mut bo]).await;
    server.advance(1_250);
    ada.play("reveal", 0, 3).await;
    ada.play("reveal", 1, 3).await;
    bo.play("reveal", 1, 3).await;

    let file = String::from_utf8(export(&server, &bo, "rawvf&seat=1").await).unwrap();
    assert!(file.contains("\nPlayer: Player 1\nTimestamp: 2027-01-15T08:00:03Z\n"), "{file}");
    let events = "0.000 lc 1 2 (8 24)\n0.000 lr 1 2 (8 24)\n1.250 lc 4 2 (56 24)\n";
    assert!(file.contains(events) && file.contains("Status: won"), "{file}");

    let refused = server.get(&format!("{}/export?format=evf&seat=0", game_path(&ada)), None).await;
    assert_eq!((refused.status, &refused.json["code"]), (409, &json!("not_exportable")));
    assert!(refused.text.contains("play went on after a mine"), "{}", refused.text);
}

#[tokio::test]
async fn a_shared_game_is_exported_only_as_a_board() {
    let server = TestServer::start().await;
    let (_, _, [mut ada, mut bo]) = server.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    bo.play("flag", 0, 3).await;
    ada.play("reveal", 1, 3).await;
    let path = game_path(&ada);
    for format in ["evf", "rawvf"] {
        let refused = server.get(&format!("{path}/export?format={format}"), None).await;
        assert!(refused.text.contains("several players shared the board"), "{}", refused.text);
    }
    assert_eq!(export(&server, &ada, "mbf").await, MBF);
    assert_eq!(server.get(&format!("{path}/export?format=avf"), None).await.status, 400);
}

/// Has ms_toollib read each EVF file, and compares what it finds with the figures beside the file.
fn check_with_ms_toollib(games: &[(Vec<u8>, Value)]) {
    let python = std::env::var("MINEFIELD_TEST_PYTHON").expect("set MINEFIELD_TEST_PYTHON");
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(python);
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/read_evf.py"));
    for (nth, (file, _)) in games.iter().enumerate() {
        let path = folder.path().join(format!("{nth}.evf"));
        std::fs::write(&path, file).unwrap();
        command.arg(path);
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let found: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(found.len(), games.len());
    for (nth, (found, (_, expected))) in found.iter().zip(games).enumerate() {
        for key in ["rows", "cols", "layout", "bbbv", "solved_bbbv", "result", "time_ms"] {
            assert_eq!(found[key], expected[key], "game {nth}: {key}");
        }
    }
}

#[tokio::test]
#[ignore = "needs MINEFIELD_REFERENCE_DATA, and ms_toollib in MINEFIELD_TEST_PYTHON"]
async fn ms_toollib_reads_the_reference_games_with_their_board_3bv_result_and_time() {
    // A game moves its server's clock, so games can overlap only on servers of their own.
    let games = crate::human_games::games();
    let batches = futures_util::future::join_all(games.chunks(9).map(play_and_export)).await;
    check_with_ms_toollib(&batches.concat());
}

async fn play_and_export(games: &[Value]) -> Vec<(Vec<u8>, Value)> {
    let server = TestServer::start().await;
    let mut exported = Vec::new();
    for game in games {
        let player = crate::human_games::play(&server, game, |ms| server.advance(ms)).await;
        let solved = json!({"solved_bbbv": player.last("over")["stats"]["solved_bbbv"]});
        exported.push((export(&server, &player, "evf").await, with(game.clone(), solved)));
    }
    exported
}

/// People's games have no question marks, repeated flags or chords on a zero.
#[tokio::test]
#[ignore = "needs ms_toollib in MINEFIELD_TEST_PYTHON"]
async fn ms_toollib_agrees_on_games_of_random_moves() {
    const OPS: [&str; 8] =
        ["flag", "flag", "question", "clear", "chord", "chord", "reveal", "reveal"];
    let server = TestServer::start().await;
    let mut exported = Vec::new();
    for seed in 0..24 {
        let mut random = Random::new(Seed::from(seed));
        let mut cells: Vec<_> = (0..30).map(|cell| [cell / 6, cell % 6]).collect();
        let mut layout = random.sample(&mut cells, 3).to_vec();
        layout.sort_unstable();
        let board = json!({"rows": 5, "cols": 6, "layout": layout});
        let (_, _, [mut ada]) = server.table(with(board.clone(), json!({"mode": "coop"}))).await;
        ada.start().await;
        while ada.all("over").is_empty() {
            let (op, cell) = (OPS[random.below(OPS.len())], [random.below(5), random.below(6)]);
            if op != "reveal" || !layout.contains(&cell) || seed % 4 == 0 {
                server.advance(random.below(400) as i64);
                ada.play(op, cell[0], cell[1]).await;
                ada.drain().await;
            }
        }
        let over = ada.last("over");
        let figures = json!({"result": over["result"], "time_ms": over["ms"]});
        let expected = with(with(board, over["stats"].clone()), figures);
        exported.push((export(&server, &ada, "evf").await, expected));
    }
    check_with_ms_toollib(&exported);
}
