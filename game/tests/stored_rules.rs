//! A game is replayed by the numbers that its log records.

use minefield_game::log::LogEntry;
use minefield_game::projection::{self, Visibility};
use minefield_game::rules::Rules;
use minefield_game::segment::Segment;
use minefield_protocol::{Seat, Seq};
use serde_json::{Value, json};

/// A daily's rules as the first release stored them, on a board with a mine in its first cell.
fn first_release_rules() -> Value {
    json!({"public": false, "game": {"minesweeper": {
        "mode": "daily", "size": [4, 4], "mines": 2, "first_click": "opening", "no_guess": true,
        "lives": 3, "daily": {"date": "2027-01-15", "closes_at": 0, "mines": mines()},
    }}})
}

fn mines() -> Value {
    json!({"size": [4, 4], "bits": "a000"})
}

/// The time of an attempt that hits one mine and ends a second after its opening.
fn time_of_attempt(rules: Value) -> i64 {
    let id = "00000000-0000-0000-0000-000000000001";
    let member = json!({"player": id, "seated": true, "last_id": 0, "score": 0});
    let setup = json!({
        "kind": "daily", "rules": rules, "host": null, "locked": false, "members": [member], "kicked": [],
    });
    let layouts =
        json!({"seed": null, "dealt": {"mines": {"start": [2, 2], "layouts": [mines()]}}});
    let entries = json!([
        {"at": 0, "fact": {"chapter": {"version": 1, "table": setup}}},
        {"at": 0, "fact": {"started": {"game": id, "seats": [0], "deal": layouts}}},
        {"at": 3_000, "fact": "opened"},
        {"at": 3_500, "fact": {"moved": {"seat": 0, "op": "reveal", "r": 0, "c": 0}}},
        {"at": 4_000, "fact": {"ended": {"aborted": false}}},
    ]);
    let entries: Vec<LogEntry> = serde_json::from_value(entries).unwrap();
    let state = Segment { first_seq: Seq(1), entries }.fold().unwrap();
    projection::view(&state, &Visibility::default(), 0).unwrap().clock.ms
}

#[test]
fn a_log_that_records_no_numbers_gets_those_of_the_first_release() {
    assert_eq!(time_of_attempt(first_release_rules()), 1_000 + 20_000);
}

#[test]
fn a_log_keeps_the_penalty_that_it_was_played_with() {
    let mut rules = first_release_rules();
    rules["game"]["minesweeper"]["timing"] =
        json!({"countdown_ms": 3_000, "longest_ms": 60_000, "mine_penalty_ms": 7});
    assert_eq!(time_of_attempt(rules), 1_000 + 7);
}

#[test]
fn rules_are_still_stored_in_the_shape_that_the_first_release_reads() {
    let rules: Rules = serde_json::from_value(first_release_rules()).unwrap();
    let mut stored = json!(rules);
    let timing = stored["game"]["minesweeper"].as_object_mut().unwrap().remove("timing");
    assert_eq!(timing.unwrap()["mine_penalty_ms"], 20_000);
    assert_eq!(stored, first_release_rules());
}

#[test]
fn a_room_of_the_first_release_is_owned_by_its_latest_host() {
    let member = |n: u8| {
        let id = format!("00000000-0000-0000-0000-00000000000{n}");
        json!({"player": id, "seated": true, "last_id": 0, "score": 0})
    };
    let setup = json!({
        "kind": "hosted", "rules": first_release_rules(), "host": 1, "locked": false,
        "members": [member(0), member(1), member(2)], "kicked": [],
    });
    let entries = json!([
        {"at": 0, "fact": {"chapter": {"version": 1, "table": setup}}},
        {"at": 0, "fact": {"became_host": 2}},
    ]);
    let segment = Segment { first_seq: Seq(1), entries: serde_json::from_value(entries).unwrap() };
    assert_eq!(segment.open().unwrap().setup.owner(), Some(Seat(1)));
    assert_eq!(segment.fold().unwrap().setup.owner(), Some(Seat(2)));
}
