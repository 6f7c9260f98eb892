//! Real files, and what ms_toollib reads in them. They are in MINEFIELD_REFERENCE_DATA.

use std::path::PathBuf;

use minefield_engine::formats::{ReplayFormat, read_replay};
use minefield_engine::{Stats, Status};
use serde_json::{Value, json};

fn folder() -> PathBuf {
    let data = std::env::var("MINEFIELD_REFERENCE_DATA").expect("set MINEFIELD_REFERENCE_DATA");
    PathBuf::from(data).join("replays")
}

pub fn files() -> Vec<(String, Vec<u8>)> {
    let names =
        folder().read_dir().unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|it| it.ends_with("vf") || it.ends_with(".rmv")).collect();
    assert!(!names.is_empty(), "the folder has no replays");
    names.sort();
    names
        .into_iter()
        .map(|name| (name.clone(), std::fs::read(folder().join(name)).unwrap()))
        .collect()
}

#[test]
#[ignore = "needs the reference data"]
fn real_files_give_the_layout_result_and_time_that_another_reader_finds() {
    let expected = std::fs::read_to_string(folder().join("expected.jsonl")).unwrap();
    assert!(!expected.trim().is_empty());
    for line in expected.lines() {
        let want: Value = serde_json::from_str(line).unwrap();
        let name = want["file"].as_str().unwrap();
        let game = read_replay(&std::fs::read(folder().join(name)).unwrap());
        let game = game.unwrap_or_else(|error| panic!("{name}: {error}"));
        let (size, mines) = (game.layout.size(), game.layout.mines().map(|it| [it.r, it.c]));
        let result = if game.status == Status::Won { "won" } else { "lost" };
        assert_eq!(
            json!([
                size.rows(),
                size.cols(),
                Vec::from_iter(mines),
                Stats::of(&game.layout).bbbv,
                result
            ]),
            json!(["rows", "cols", "layout", "bbbv", "result"].map(|key| &want[key])),
            "{name}"
        );
        let off_ms = want["time_ms"].as_u64().unwrap().abs_diff(game.time_ms().into());
        assert!(off_ms <= 10, "{name} took {} ms, not {}", game.time_ms(), want["time_ms"]);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_real_file_plays_to_its_end_and_is_refused_when_cut() {
    for (name, file) in files() {
        let game = read_replay(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(name.ends_with(&game.format.to_string().to_lowercase()), "{name}");
        assert_ne!(game.status, Status::Playing, "{name}");
        assert!(!game.pointer.is_empty(), "{name}");
        // The last lines of a RAWVF file only repeat what its last click did.
        let tenths = if game.format == ReplayFormat::Rawvf { 3..8 } else { 1..10 };
        for tenth in tenths {
            let error = read_replay(&file[..file.len() * tenth / 10]).unwrap_err().to_string();
            assert!(error.contains("truncated"), "{name} at {tenth}/10: {error}");
        }
    }
}
