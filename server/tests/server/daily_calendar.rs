//! Days: their reset, their boards, and when those become public.

use std::process::Command;

use jiff::Timestamp;
use minefield::Clock;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::harness::{Backend, TestServer, text};

on_both_databases!(
    a_game_that_crosses_the_reset_counts_for_its_day_and_keeps_the_board_secret,
    an_attempt_that_outlasts_its_day_is_listed_for_its_player_until_it_ends,
    a_failure_is_offered_for_review_from_when_its_board_is_public_for_a_week,
    a_server_keeps_its_daily_across_a_restart_and_shares_it_with_no_other,
);

const HOUR: i64 = 3_600_000;

async fn server_at(backend: Backend, zone: &str, moment: &str) -> TestServer {
    TestServer::configured(backend, |config| {
        config.calendar = zone.parse().unwrap();
        config.clock = Clock::manual(moment.parse::<Timestamp>().unwrap().as_millisecond());
    })
    .await
}

async fn date_and_reset(server: &TestServer) -> Value {
    let today = server.read("daily", None).await;
    json!([today["date"], today["resets_at"]])
}

#[tokio::test]
async fn the_day_turns_at_midnight_in_the_hosts_zone() {
    // A day's date, its end, and the next day's date and end.
    let days = [
        ("UTC", "2027-01-31", "2027-02-01T00:00:00Z", "2027-02-01", "2027-02-02T00:00:00Z"),
        ("UTC-12", "2027-12-31", "2028-01-01T12:00:00Z", "2028-01-01", "2028-01-02T12:00:00Z"),
        ("UTC+14", "2028-02-28", "2028-02-28T10:00:00Z", "2028-02-29", "2028-02-29T10:00:00Z"),
        ("UTC+5:45", "2027-01-31", "2027-01-31T18:15:00Z", "2027-02-01", "2027-02-01T18:15:00Z"),
        // Days of 23 and 25 hours, and one that has no midnight.
        (
            "Europe/Berlin",
            "2024-03-30",
            "2024-03-30T23:00:00Z",
            "2024-03-31",
            "2024-03-31T22:00:00Z",
        ),
        (
            "Europe/Berlin",
            "2024-10-26",
            "2024-10-26T22:00:00Z",
            "2024-10-27",
            "2024-10-27T23:00:00Z",
        ),
        (
            "America/Havana",
            "2024-03-09",
            "2024-03-10T05:00:00Z",
            "2024-03-10",
            "2024-03-11T04:00:00Z",
        ),
    ];
    for (zone, date, end, next_date, next_end) in days {
        let just_before = end.parse::<Timestamp>().unwrap().as_millisecond() - 1;
        let just_before = Timestamp::from_millisecond(just_before).unwrap().to_string();
        let server = server_at(Backend::Sqlite, zone, &just_before).await;
        assert_eq!(date_and_reset(&server).await, json!([date, end]), "{zone}");
        server.advance(1);
        assert_eq!(date_and_reset(&server).await, json!([next_date, next_end]), "{zone}");
    }
}

#[tokio::test]
async fn changing_the_zone_never_reopens_a_published_day() {
    let mut server = server_at(Backend::Sqlite, "UTC+14", "2027-01-15T09:00:00Z").await;
    server.advance(2 * HOUR);
    assert!(server.read("daily/2027-01-15", None).await["levels"][0]["board"].is_object());

    server.config.calendar = "UTC-12".parse().unwrap();
    let server = server.restart().await;
    assert_eq!(date_and_reset(&server).await, json!(["2027-01-16", "2027-01-16T10:00:00Z"]));
    server.advance(23 * HOUR);
    assert_eq!(date_and_reset(&server).await, json!(["2027-01-17", "2027-01-18T12:00:00Z"]));
}

async fn a_game_that_crosses_the_reset_counts_for_its_day_and_keeps_the_board_secret(
    backend: Backend,
) {
    let server = server_at(backend, "UTC", "2027-01-15T23:59:00Z").await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let (room, mut playing) = server.begin_daily(&ada).await;
    let mut unstarted = server.play(&server.attempt_room(&bob, "beginner").await, &bob).await;

    server.advance(300_000);
    assert_eq!(unstarted.refusal(json!({"op": "start"})).await, "attempt_lapsed");
    let levels = &server.read("daily/2027-01-15", Some(&bob)).await["levels"];
    assert_eq!(levels[0]["attempt"]["state"], "lapsed");
    assert!(levels[0]["board"].is_null() && levels[1]["board"].is_object());
    assert_ne!(server.attempt_room(&ada, "beginner").await.id, room.id);

    playing.solve().await;
    assert_eq!(server.column("daily/2027-01-15/leaderboard", "time_ms").await, json!([300_000]));
    assert_eq!(server.read("daily/today/leaderboard", None).await["total"], 0);
    let board = &server.read("daily/2027-01-15", None).await["levels"][0]["board"];
    assert_eq!(board["layout"], json!(playing.cells_showing('F')));
}

async fn a_failure_is_offered_for_review_from_when_its_board_is_public_for_a_week(
    backend: Backend,
) {
    let server = server_at(backend, "UTC", "2027-01-15T23:50:00Z").await;
    let (ada, bob) = (server.player("Ada").await, server.player("Bob").await);
    let offered = async |player| server.read("daily", Some(player)).await["to_review"].take();
    let (_, mut failed) = server.begin_daily(&ada).await;
    failed.tell(json!({"op": "resign"})).await;
    let (_, mut late) = server.begin_daily(&bob).await;
    assert_eq!(offered(&ada).await, json!([]));

    server.advance(HOUR / 4);
    assert_eq!(offered(&ada).await, json!([]), "Bob is still playing that board");
    late.solve().await;
    let game = failed.game_id();
    let offer = json!([{"date": "2027-01-15", "level": "beginner", "game": game}]);
    assert_eq!((offered(&ada).await, offered(&bob).await), (offer.clone(), json!([])));
    server.read(&format!("games/{game}/review"), Some(&ada)).await;

    drop((failed, late));
    server.advance(6 * 24 * HOUR);
    assert_eq!(offered(&ada).await, offer);
    server.advance(24 * HOUR);
    assert_eq!(offered(&ada).await, json!([]));
}

async fn a_server_keeps_its_daily_across_a_restart_and_shares_it_with_no_other(backend: Backend) {
    let (server, other) = (TestServer::on(backend).await, TestServer::on(backend).await);
    let before = server.read("daily", None).await;
    let board = server.clear_daily(&server.player("Ada").await, 9_000).await.board;
    assert_ne!(other.clear_daily(&other.player("Ada").await, 9_000).await.board, board);

    // The day is made again from the secret alone.
    server.database.execute("DELETE FROM dailies").await;
    let server = server.restart().await;
    let (after, elsewhere) = (server.read("daily", None).await, other.read("daily", None).await);
    for level in 0..3 {
        let hash = &before["levels"][level]["seed_hash"];
        assert_eq!(&after["levels"][level]["seed_hash"], hash);
        assert_ne!(&elsewhere["levels"][level]["seed_hash"], hash);
    }
    assert_eq!(server.clear_daily(&server.player("Bob").await, 9_000).await.board, board);
}

#[tokio::test]
async fn the_published_seed_matches_its_hash_and_gives_the_board_on_the_command_line() {
    let server = TestServer::start().await;
    let during = server.read("daily", None).await;
    server.advance(72 * HOUR);
    let after = server.read("daily/2027-01-15", None).await;
    for nth in 0..3 {
        let (promised, published) = (&during["levels"][nth], &after["levels"][nth]["board"]);
        assert!(promised["board"].is_null());
        let seed = text(&published["seed"]);
        assert_eq!(promised["seed_hash"], hex::encode(Sha256::digest(&seed)));

        let mut command = Command::new(env!("CARGO_BIN_EXE_minefield"));
        command.args(["daily", "--level", &text(&promised["level"]), "--seed", &seed]);
        let made: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        assert_eq!(made["seed_hash"], promised["seed_hash"]);
        assert_eq!((&made["layout"], &made["start"]), (&published["layout"], &published["start"]));
    }
    // A day on which nobody came has its own boards too.
    let quiet = &server.read("daily/2027-01-16", None).await["levels"][2]["board"];
    assert!(quiet.is_object() && *quiet != after["levels"][2]["board"]);
}

#[tokio::test]
async fn bad_dates_and_levels_are_refused_with_the_cause() {
    let server = TestServer::start().await;
    for (path, status, code, cause) in [
        ("2027-01-16", 404, "future_date", "2027-01-16 is in the future"),
        ("9999-12-31/leaderboard", 404, "future_date", "here it is 2027-01-15"),
        ("2026-02-29/leaderboard", 400, "bad_date", "the calendar has no 2026-02-29"),
        ("2026-13-01/histogram", 400, "bad_date", "the calendar has no"),
        ("20270115", 400, "bad_date", "written as 2027-01-15"),
        ("2027-01-14", 404, "not_found", "first daily was on 2027-01-15"),
        ("today/leaderboard?level=hard", 400, "bad_message", "`hard`, expected one of `beginner`"),
        ("today/leaderboard?limit=101", 400, "bad_message", "limit runs from 1 to 100"),
        ("today/leaderboard?cursor=7", 400, "bad_message", "cursor must be"),
    ] {
        let reply = server.get(&format!("/api/v1/daily/{path}"), None).await;
        assert_eq!((reply.status, &reply.json["code"]), (status, &json!(code)), "{path}");
        assert!(text(&reply.json["detail"]).contains(cause), "{}", reply.text);
    }
    let ada = server.player("Ada").await;
    let reply = server.post("/api/v1/daily/attempts", Some(&ada), json!({"level": "hard"})).await;
    assert!(reply.status == 400 && reply.text.contains("`hard`"), "{}", reply.text);
    for zone in ["Mars/Olympus", "UTC+15", "UTC+1:60"] {
        assert!(zone.parse::<minefield::Calendar>().is_err(), "{zone}");
    }
}

async fn an_attempt_that_outlasts_its_day_is_listed_for_its_player_until_it_ends(backend: Backend) {
    let server = server_at(backend, "UTC", "2027-01-15T23:59:00Z").await;
    let (ada, ben) = (server.player("Ada").await, server.player("Ben").await);
    let (room, mut client) = server.begin_daily(&ada).await;
    server.attempt_room(&ada, "expert").await;
    server.advance(120_000);

    let running = json!([{"date": "2027-01-15", "level": "beginner", "room": room.id}]);
    for path in ["daily", "daily/2027-01-15"] {
        assert_eq!(server.read(path, Some(&ada)).await["running"], running);
        assert_eq!(server.read(path, Some(&ben)).await["running"], json!([]));
        assert_eq!(server.read(path, None).await["running"], json!([]));
    }
    client.tell(json!({"op": "resign"})).await;
    assert_eq!(server.read("daily", Some(&ada)).await["running"], json!([]));
}
