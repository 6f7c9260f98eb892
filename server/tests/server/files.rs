//! Boards in from files, and games out to them.

use std::process::Command;

use minefield_engine::{Random, Seed};
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Client, Player, Reply, TestServer, drawn, text, with};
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
    let generated = json!({"rows": 3, "cols": 4, "layout": [[0, 3], [2, 3]], "start": [1, 0]});
    let with_start = import(&server, format!("{generated:#}").as_bytes()).await.json;
    assert_eq!(with_start, with(generated, json!({"mines": 2})));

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
    let faults: [(&[u8], _); 4] = [
        (b"...*\n..#.\n", json!({"kind": "unknown_symbol", "line": 2, "column": 3, "found": "#"})),
        (b"", json!({"kind": "empty"})),
        (&[200, 2, 0, 0], json!({"kind": "size", "rows": 2, "cols": 200})),
        (&[2, 2, 0, 2, 0, 0, 5, 5], json!({"kind": "bad_mine", "offset": 6})),
    ];
    for (file, fault) in faults {
        assert_eq!(import(&server, file).await.json["fault"], fault);
    }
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

/// A game as an EVF file, first without a pointer's path and then with one.
#[derive(Clone)]
struct Exported {
    files: [Vec<u8>; 2],
    /// What a reader should find in both.
    figures: Value,
    /// How often the pointer moves in the second.
    pointer_moves: usize,
}

/// The path jumps about the board with no regard for the clicks, which must still land on their cells.
async fn export_twice(
    server: &TestServer,
    by: &Player,
    client: &Client,
    figures: Value,
) -> Exported {
    let bare = export(server, client, "evf").await;
    let [ms, rows, cols] = ["time_ms", "rows", "cols"].map(|key| figures[key].as_u64().unwrap());
    let times = (1..=ms).step_by(ms as usize / 300 + 1);
    let point = |(nth, ms)| [ms, nth * 7 % (cols * 16), nth * 11 % (rows * 16)];
    let points: Vec<_> = (0_u64..).zip(times).map(point).collect();
    assert_eq!(server.add_path(&client.game_id(), by, json!(points)).await.status, 204);
    let files = [bare, export(server, client, "evf").await];
    Exported { files, figures, pointer_moves: points.len() }
}

/// Has ms_toollib read each EVF file, and compares what it finds with the figures beside the file.
/// Gives all that it found in the files without a path.
fn check_with_ms_toollib(games: &[Exported]) -> Vec<Value> {
    let python = std::env::var("MINEFIELD_TEST_PYTHON").expect("set MINEFIELD_TEST_PYTHON");
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(python);
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/read_evf.py"));
    for (nth, file) in games.iter().flat_map(|game| &game.files).enumerate() {
        let path = folder.path().join(format!("{nth}.evf"));
        std::fs::write(&path, file).unwrap();
        command.arg(path);
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let found: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(found.len(), 2 * games.len());
    for (nth, (found, game)) in found.chunks(2).zip(games).enumerate() {
        for key in ["rows", "cols", "layout", "bbbv", "solved_bbbv", "result", "time_ms"] {
            assert_eq!(found[0][key], game.figures[key], "game {nth}: {key}");
        }
        let moving = with(found[0].clone(), json!({"pointer_moves": game.pointer_moves}));
        assert_eq!(found[1], moving, "game {nth}, with a path");
    }
    found.into_iter().step_by(2).collect()
}

#[tokio::test]
#[ignore = "needs MINEFIELD_REFERENCE_DATA, and ms_toollib in MINEFIELD_TEST_PYTHON"]
async fn ms_toollib_reads_the_reference_games_with_their_board_result_time_and_figures() {
    // A game moves its server's clock, so games can overlap only on servers of their own.
    let games = crate::human_games::games();
    let batches = futures_util::future::join_all(games.chunks(9).map(play_and_export)).await;
    let games = batches.concat();
    let mut differences = Vec::new();
    for (nth, (found, game)) in check_with_ms_toollib(&games).iter().zip(&games).enumerate() {
        let game = &game.figures;
        for (name, theirs) in found["figures"].as_object().unwrap() {
            let counts_clicks =
                !["bbbv_per_s", "estimated_ms", "openings", "islands"].contains(&&**name);
            if counts_clicks && game["chords_on_zero"] == true {
                continue;
            }
            // Where a figure would divide by zero, we give null and the script gives 0.
            let ours = game["stats"].get(name).unwrap().as_f64().unwrap_or(0.0);
            // A time that ends in half a millisecond may be rounded either way.
            let tolerance = if name == "estimated_ms" { 1.0 } else { 1e-9 };
            if (ours - theirs.as_f64().unwrap()).abs() > tolerance {
                differences.push(format!("game {nth}: {name} is {ours}, not {theirs}"));
            }
        }
    }
    assert!(differences.is_empty(), "{differences:#?}");
    assert_eq!(games.iter().filter(|game| game.figures["chords_on_zero"] == true).count(), 1);
}

/// ms_toollib has no chord on a zero, so a file has reveals in its place, and other clicks.
fn chords_on_zero(record: &Value) -> bool {
    let gap = |a: &Value, b: &Value| a.as_u64().unwrap().abs_diff(b.as_u64().unwrap());
    let is_zero = |step: &Value| {
        let mut mines = record["layout"].as_array().unwrap().iter();
        mines.all(|mine| gap(&mine[0], &step["r"]) > 1 || gap(&mine[1], &step["c"]) > 1)
    };
    let mut moves = record["moves"].as_array().unwrap().iter();
    moves.any(|step| step["op"] == "chord" && step["cells"] != json!([]) && is_zero(step))
}

async fn play_and_export(games: &[Value]) -> Vec<Exported> {
    let server = TestServer::start().await;
    let mut exported = Vec::new();
    for game in games {
        let (player, client) =
            crate::human_games::play(&server, game, |ms| server.advance(ms)).await;
        let stats = &client.last("over")["stats"];
        let record = server.get(&game_path(&client), None).await.json;
        let ours = json!({"solved_bbbv": stats["solved_bbbv"], "stats": stats,
            "chords_on_zero": chords_on_zero(&record)});
        exported.push(export_twice(&server, &player, &client, with(game.clone(), ours)).await);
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
        let (_, [player], [mut ada]) =
            server.table(with(board.clone(), json!({"mode": "coop"}))).await;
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
        exported.push(export_twice(&server, &player, &ada, expected).await);
    }
    check_with_ms_toollib(&exported);
}
