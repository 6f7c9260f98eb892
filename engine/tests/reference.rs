//! Agreement with figures that other programs computed, read from MINEFIELD_REFERENCE_DATA.

use minefield_engine::formats::{TextGridError, read_board, read_position};
use minefield_engine::solver::analyze;
use minefield_engine::{
    Board, Layout, Move, Op, Pos, Size, Stats, View, bbbv_per_second, solved_bbbv,
};
use serde_json::Value;

fn records(file: &str) -> Vec<Value> {
    let folder = std::env::var("MINEFIELD_REFERENCE_DATA").expect("set MINEFIELD_REFERENCE_DATA");
    let text = std::fs::read_to_string(std::path::Path::new(&folder).join(file)).unwrap();
    let records: Vec<Value> =
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!records.is_empty(), "{file} is empty");
    records
}

fn int(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn pos(r: &Value, c: &Value) -> Pos {
    Pos::new(int(r) as u8, int(c) as u8)
}

fn layout_of(game: &Value) -> Layout {
    let size = Size::new(int(&game["rows"]), int(&game["cols"])).unwrap();
    Layout::new(size, list(&game["layout"]).map(|mine| pos(&mine[0], &mine[1]))).unwrap()
}

#[test]
#[ignore = "needs the reference data"]
fn statistics_match_every_human_game() {
    for (line, game) in records("human_games.jsonl").iter().enumerate() {
        let [bbbv, openings, islands, zini] =
            ["bbbv", "openings", "islands", "zini"].map(|key| int(&game[key]) as u32);
        let expected = Stats { bbbv, openings, islands, zini };
        assert_eq!(Stats::of(&layout_of(game)), expected, "line {}", line + 1);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn a_human_game_solves_all_its_bbbv_only_if_it_is_won() {
    for (line, game) in records("human_games.jsonl").iter().enumerate() {
        let layout = layout_of(game);
        let mut board = Board::with_layout(&layout, 1);
        for step in list(&game["ops"]) {
            let op = match step["op"].as_str().unwrap() {
                "reveal" => Op::Reveal,
                "chord" => Op::Chord,
                "flag" => Op::Flag,
                "question" => Op::Question,
                _ => Op::Clear,
            };
            board.play(Move::new(op, pos(&step["r"], &step["c"]))).unwrap();
        }
        let solved = solved_bbbv(&layout, &board.view());
        let is_all_solved = i64::from(solved) == int(&game["bbbv"]);
        assert_eq!(is_all_solved, game["result"] == "won", "line {}", line + 1);
        let time_ms = int(&game["time_ms"]) as u64;
        assert_eq!(bbbv_per_second(solved, time_ms).is_some_and(f64::is_finite), time_ms > 0);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn probabilities_match_every_position() {
    for (line, position) in records("positions.jsonl").iter().enumerate() {
        let rows: Vec<&str> = list(&position["view"]).map(|row| row.as_str().unwrap()).collect();
        let view = View::from_rows(&rows).unwrap();
        let analysis = analyze(&view, int(&position["mines"]) as usize).unwrap();
        let expected: Vec<_> = list(&position["p"]).flat_map(list).map(Value::as_f64).collect();
        assert_eq!(expected.len(), view.size().cells());
        for (pos, expected) in view.size().positions().zip(expected) {
            let is_certain = |p: f64| p == 0.0 || p == 1.0;
            let found = analysis.probability(pos);
            let agrees = match (found, expected) {
                (Some(a), Some(b)) if !is_certain(a) && !is_certain(b) => (a - b).abs() < 1e-9,
                _ => found == expected,
            };
            assert!(agrees, "line {}, {pos}: {found:?}, not {expected:?}", line + 1);
            assert_eq!(analysis.reason(pos).is_some(), expected.is_some_and(is_certain));
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_typed_board_gives_what_it_wants() {
    for case in records("typed_boards.jsonl") {
        let (name, text) = (&case["name"], case["text"].as_str().unwrap().as_bytes());
        match (case["want"].as_str().unwrap(), read_board(text)) {
            ("board" | "board or refusal", Ok(layout)) => {
                assert_eq!(layout, layout_of(&case), "{name}");
            }
            ("refusal" | "board or refusal", Err(error)) => println!("{name}: {error}"),
            ("position", Err(error)) => {
                assert_eq!(error, TextGridError::Position.into(), "{name}");
                assert!(read_position(text).is_ok(), "{name}");
            }
            (want, found) => panic!("{name} wants {want}, and gave {found:?}"),
        }
    }
}
