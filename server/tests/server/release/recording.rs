//! Makes a release's fixtures: plays every mode, saves the database, and records traffic on it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use tokio::process::Command;

use super::traffic::{ANY_TEXT, event_names};
use crate::harness::provider::Provider;
use crate::harness::{Backend, Database, TestServer, finish, minefield};
use crate::webhooks::LOOPBACK;

/// Fields whose words may change between releases.
const PROSE: [&str; 5] = ["message", "detail", "title", "version", "build"];

/// Their rows last only for minutes, or while an upgrade's work is being done.
const PASSING_TABLES: [&str; 4] = ["listings", "rated_racers", "solo_backfill", "wrong_codes"];

pub async fn record(folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    let oidc = Some(Provider::start().await.config());
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.oidc = oidc;
        config.webhook_allow = LOOPBACK.parse().unwrap();
    })
    .await;
    let mut steps = super::script::play(&server).await;
    server.server.stop().await;
    let mut tables = server.database.dump().await;
    tables.retain(|table, rows| rows.is_empty() && !PASSING_TABLES.contains(&table.as_str()));
    assert!(tables.is_empty(), "the script puts nothing in {:?}", tables.keys());
    save(&server.database, folder).await;

    // What differs between two runs is a new id.
    let (mut first, mut second) =
        (super::open(folder, Backend::Sqlite).await, super::open(folder, Backend::Sqlite).await);
    for step in &mut steps {
        step["outcome"] = agreed(first.perform(step).await, &second.perform(step).await);
    }
    let heard = BTreeSet::from_iter(event_names(&steps));
    let wanted = "ack cells chat chat_history cursors echo error finished game heartbeat hint over \
                  ping progress role room sync tournament welcome";
    for event in wanted.split_whitespace() {
        assert!(heard.contains(event), "the script never brings {event}");
    }
    fs::write(
        folder.join("traffic.jsonl"),
        steps.iter().map(|step| format!("{step}\n")).collect::<String>(),
    )
    .unwrap();
}

async fn save(source: &Database, folder: &Path) {
    let file = folder.join("sqlite.db");
    minefield(&source.url, &["backup", file.to_str().unwrap()]).await.unwrap();
    let target = Database::create(Backend::Postgres).await;
    minefield("", &["move-to-postgres", source.file(), "--to", &target.url]).await.unwrap();
    let flags = ["--inserts", "--no-owner", "--no-privileges", &target.url];
    let dump = finish(Command::new("pg_dump").args(flags)).await.unwrap();
    // Backslash commands are psql's, and each version of Postgres has settings of its own.
    let is_portable = |line: &&str| {
        !line.is_empty() && !["--", "\\", "SET "].iter().any(|start| line.starts_with(start))
    };
    fs::write(
        folder.join("postgres.sql"),
        dump.lines().filter(is_portable).map(|line| format!("{line}\n")).collect::<String>(),
    )
    .unwrap();
}

fn agreed(first: Value, second: &Value) -> Value {
    match first {
        Value::Object(fields) => {
            let agree = |(name, value): (String, Value)| {
                let is_prose = value.is_string() && PROSE.contains(&name.as_str());
                let value = if is_prose { ANY_TEXT.into() } else { agreed(value, &second[&name]) };
                (name, value)
            };
            Value::Object(fields.into_iter().map(agree).collect())
        }
        Value::Array(items) => {
            items.into_iter().enumerate().map(|(nth, item)| agreed(item, &second[nth])).collect()
        }
        Value::String(text) if *second != text => ANY_TEXT.into(),
        same => {
            assert_eq!(&same, second, "two runs must give the same traffic");
            same
        }
    }
}
