//! The promise to users: what a release stored still opens, and what it said is still said.
//!
//! Each folder of `tests/releases/` holds one database, for SQLite and for Postgres, and the traffic
//! that its release gave on it. They are never edited. `CONTRIBUTING.md` says how to add one.

mod community;
mod contests;
mod recording;
mod script;
mod steps;
mod traffic;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use minefield::{Access, Config};
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use self::traffic::Stage;
use crate::harness::provider::Provider;
use crate::harness::{Backend, Database, Player, TestServer, text};

on_both_databases!(
    every_release_opens_whole_and_answers_as_it_did,
    races_from_the_first_release_gain_their_rating_changes,
    the_first_release_keeps_its_players_under_each_access,
    a_solo_win_from_the_first_release_enters_every_ranking,
);

async fn the_first_release_keeps_its_players_under_each_access(backend: Backend) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0");
    let traffic = fs::read_to_string(folder.join("traffic.jsonl")).unwrap();
    let tokens = traffic.split("\"token\":\"").filter_map(|rest| rest.split('"').next());
    let tokens: BTreeSet<&str> = tokens.filter(|token| token.len() == 64).collect();
    assert_eq!(tokens.len(), 2);

    let (provider, mut seen) = (Provider::start().await, Vec::new());
    for (access, stranger_gets) in [(Access::Open, 200), (Access::Invite, 401), (Access::Oidc, 401)]
    {
        let database = restore(&folder, backend).await;
        let count = database.number("SELECT count(*) FROM players").await;
        let at = database.number("SELECT max(active_at) FROM rooms").await;
        let oidc = Some(provider.config());
        let config = Config { access, oidc, ..TestServer::config(&database, at) };
        let server = TestServer::launch(config, database).await;
        assert_eq!(server.database.number("SELECT count(*) FROM players").await, count);
        server.eventually("SELECT 1 - count(*) FROM solo_backfill").await;
        assert_eq!(server.get("/api/v1/daily", None).await.status, stranger_gets);
        let mut kept = Vec::new();
        for token in &tokens {
            let player = Player { id: String::new(), token: token.to_string() };
            let data = server.read("players/me/data", Some(&player)).await;
            assert!(data["games"][0].is_object() && data["role"] == "guest", "{data}");
            let room = server.room(&player, json!({"mode": "coop"})).await;
            server.play(&room, &player).await.start().await;
            // Signing in keeps them, and another device then gets them too.
            server.sign_in(json!({"sub": token[..8]}), Some(&player)).await;
            assert_eq!(
                server.sign_in(json!({"sub": token[..8]}), None).await.id,
                data["profile"]["id"]
            );
            kept.push(data);
        }
        seen.push(kept);
    }
    assert_eq!([&seen[0]; 2], [&seen[1], &seen[2]]);
}

async fn a_solo_win_from_the_first_release_enters_every_ranking(backend: Backend) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0");
    let database = restore(&folder, backend).await;
    let at = database.number("SELECT max(active_at) FROM rooms").await;
    let server = TestServer::open(database, at).await;
    server.eventually("SELECT 1 - count(*) FROM solo_backfill").await;
    let board = |by: &str| format!("leaderboards/solo?no_guess=true&by={by}");
    let game = text(&server.column(&board("time"), "game").await[0]);
    let stats = server.read(&format!("games/{game}"), None).await["stats"].take();
    for by in ["no_flag", "bbbv_per_s", "efficiency", "streak", "mastery"] {
        assert_eq!(server.column(&board(by), "game").await, json!([game]), "{by}");
        let value = server.column(&board(by), "value").await[0].as_f64().unwrap_or(1.0);
        assert!((value - stats[by].as_f64().unwrap_or(1.0)).abs() < 1e-5, "{by}: {value}");
    }
}

async fn races_from_the_first_release_gain_their_rating_changes(backend: Backend) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases/0.1.0");
    let database = restore(&folder, backend).await;
    let later_race = "INSERT INTO results (game, player, entrant, ended_at, day, mode, no_guess,
                          public, players, result, time_ms, mines_hit, rating)
                      SELECT player, player, entrant, ended_at + 1, day, mode, no_guess,
                          public, players, result, time_ms, mines_hit, 1100
                      FROM results WHERE rating = 1138";
    database.execute(later_race).await;
    let at = database.number("SELECT max(active_at) FROM rooms").await;
    let server = TestServer::open(database, at).await;

    let best = &server.read("leaderboards/ratings", None).await["entries"][0];
    assert_eq!(best["provisional"], true);
    let path = format!("players/{}/games?mode=race", text(&best["player"]));
    let games = server.read(&path, None).await;
    let changes = games["games"].as_array().unwrap().iter().map(|game| &game["rating_change"]);
    assert_eq!(changes.collect::<Vec<_>>(), [-38, 138]);
}

async fn every_release_opens_whole_and_answers_as_it_did(backend: Backend) {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases"));
    let folders: Vec<PathBuf> = folders.unwrap().map(|folder| folder.unwrap().path()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        check(&folder, backend).await;
    }
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and pg_dump"]
async fn this_version_can_be_recorded_as_a_release() {
    let scratch = tempfile::TempDir::new().unwrap();
    let folder =
        std::env::var_os("MINEFIELD_RECORD_INTO").map_or(scratch.path().into(), PathBuf::from);
    recording::record(&folder).await;
    check(&folder, Backend::Postgres).await;
}

async fn check(folder: &Path, backend: Backend) {
    let lines = fs::read_to_string(folder.join("traffic.jsonl")).unwrap();
    let steps: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut stage = open(folder, backend).await;
    for (nth, step) in steps.iter().enumerate() {
        let mut outcome = stage.perform(step).await;
        traffic::drop_unknown_events(&mut outcome, &steps);
        if let Err(difference) = traffic::compare(&step["outcome"], &outcome) {
            panic!("{}, line {}: {difference}", folder.display(), nth + 1);
        }
    }
}

/// A server on a copy of the folder's database.
async fn open(folder: &Path, backend: Backend) -> Stage {
    let database = restore(folder, backend).await;
    let at = database.number("SELECT max(active_at) FROM rooms").await;
    Stage::new(TestServer::open(database, at).await)
}

async fn restore(folder: &Path, backend: Backend) -> Database {
    let database = Database::create(backend).await;
    match backend {
        Backend::Sqlite => drop(fs::copy(folder.join("sqlite.db"), database.file()).unwrap()),
        Backend::Postgres => {
            let dump = AssertSqlSafe(fs::read_to_string(folder.join("postgres.sql")).unwrap());
            sqlx::raw_sql(dump).execute(&mut database.postgres().await).await.unwrap();
        }
    }
    database
}
