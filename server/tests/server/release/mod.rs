//! The promise to users: what a release stored still opens, and what it said is still said.
//!
//! Each folder of `tests/releases/` holds one database, for SQLite and for Postgres, and the traffic
//! that its release gave on it. They are never edited. `docs/architecture.md` says how to add one.

mod recording;
mod script;
mod traffic;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use sqlx::AssertSqlSafe;

use self::traffic::Stage;
use crate::harness::{Backend, Database, TestServer};

on_both_databases!(every_release_opens_whole_and_answers_as_it_did);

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
    let database = Database::create(backend).await;
    match backend {
        Backend::Sqlite => drop(fs::copy(folder.join("sqlite.db"), database.file()).unwrap()),
        Backend::Postgres => {
            let dump = AssertSqlSafe(fs::read_to_string(folder.join("postgres.sql")).unwrap());
            sqlx::raw_sql(dump).execute(&mut database.postgres().await).await.unwrap();
        }
    }
    let at = database.number("SELECT max(active_at) FROM rooms").await;
    Stage::new(TestServer::open(database, at).await)
}
