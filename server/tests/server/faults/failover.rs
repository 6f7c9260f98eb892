//! Postgres fails over: old connections fall silent, or lead to a database that takes no writes.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::Connection;
use tokio::process::Command;

use super::proxy::{Proxy, Silence};
use crate::coop::BOARD;
use crate::harness::nats::Nats;
use crate::harness::postgres::OwnPostgres;
use crate::harness::{Api, BINARY, Backend, Database, ServerProcess, drawn, minefield, wait_until};

/// How many connections a server opens for its requests and commits.
const POOL: usize = 8;

async fn check_plays(api: &Api) {
    let (_, _, [mut ada]) = api.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    assert_eq!(ada.play("flag", 0, 0).await["ev"], "cells");
}

/// Silences all of a busy server's connections, and gives it 30 s to serve again.
async fn check_recovers(flags: &[&str], connections: usize, when: Silence) {
    let database = Database::create(Backend::Postgres).await;
    let proxy = Proxy::start(&database.url).await;
    let mut command = Command::new(BINARY);
    let process =
        ServerProcess::spawn(command.arg("--no-rate-limits").args(flags), &proxy.url).await;
    let api = &process.api;
    let (room, [player], [mut ada]) = api.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("flag", 0, 1).await;

    let traffic = join_all((0..2 * POOL).map(async |_| {
        loop {
            api.get("/api/v1/players/me", Some(&player)).await;
        }
    }));
    let failover = async {
        wait_until("the pool is full", async || proxy.count(Silence::Never) == connections).await;
        proxy.silence(when);
        let still_heard = [Silence::InQuery, Silence::AfterQuery, Silence::AtNextMessage];
        wait_until("all are silent", async || still_heard.map(|it| proxy.count(it)) == [0; 3])
            .await;
        assert!(proxy.count(Silence::Now) > 0);
        // A node has lost its lease, or saved it, only once its own connection is replaced too.
        let is_whole = async || {
            proxy.count(Silence::Never) == connections
                && api.get("/readyz", None).await.status == 200
        };
        wait_until(&format!("every connection is replaced after {when:?}"), is_whole).await;
    };
    tokio::select! {
        _ = traffic => {}
        () = failover => {}
    }
    assert!(api.play(&room, &player).await.board[0].starts_with(".F"));
    check_plays(api).await;
}

const MOMENTS: [Silence; 3] = [Silence::Now, Silence::InQuery, Silence::AfterQuery];

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
async fn a_server_replaces_connections_that_fall_silent() {
    join_all(MOMENTS.map(|when| check_recovers(&[], POOL, when))).await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_node_replaces_them_too_with_the_one_that_renews_its_lease() {
    join_all(MOMENTS.map(async |when| {
        let nats = Nats::start(&[]).await;
        check_recovers(&["--nats-url", &nats.url()], POOL + 1, when).await;
    }))
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
async fn background_work_outlives_a_query_that_is_never_answered() {
    let database = Database::create(Backend::Postgres).await;
    let proxy = Proxy::start(&database.url).await;
    let process = ServerProcess::spawn(&mut Command::new(BINARY), &proxy.url).await;
    let player = process.api.player("Ada").await;

    // The lock holds up the query that looks for moderators' acts, so that its answer is lost.
    let mut connection = database.postgres().await;
    let mut lock = connection.begin().await.unwrap();
    sqlx::raw_sql("LOCK moderations").execute(&mut *lock).await.unwrap();
    let waiting = "SELECT count(*) FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event = 'relation'";
    wait_until("the query waits", async || database.number(waiting).await > 0).await;
    proxy.silence(Silence::Now);
    lock.rollback().await.unwrap();

    wait_until("it is ready", async || process.api.get("/readyz", None).await.status == 200).await;
    let room = process.api.room(&player, json!({"mode": "coop"})).await;
    let mut ada = process.api.play(&room, &player).await;
    minefield(&database.url, &["moderate", "rename", &player.id, "Renamed"]).await.unwrap();
    let renamed = ada.until_room(|room| room.to_string().contains("Renamed"));
    tokio::time::timeout(std::time::Duration::from_secs(30), renamed)
        .await
        .expect("no rename came");
}

#[tokio::test]
#[ignore = "needs Postgres installed"]
async fn a_read_only_database_is_read_but_not_ready_and_play_returns_with_writes() {
    let postgres = OwnPostgres::create();
    let process = ServerProcess::spawn(&mut Command::new(BINARY), &postgres.url).await;
    let api = &process.api;
    let player = api.player("Ada").await;

    // A session keeps the value that this had when it began.
    postgres.execute("ALTER DATABASE postgres SET default_transaction_read_only = on").await;
    postgres.stop("fast");
    postgres.start();
    assert_eq!(api.get("/api/v1/players/me", Some(&player)).await.status, 200);
    assert_eq!(api.get("/readyz", None).await.status, 503);
    assert!(process.log().contains("read-only"), "{}", process.log());

    postgres.execute("BEGIN READ WRITE; ALTER DATABASE postgres RESET ALL; COMMIT").await;
    assert_eq!(api.get("/readyz", None).await.status, 200);
    check_plays(api).await;
}
