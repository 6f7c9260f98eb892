//! `minefield move-to-postgres`.

use minefield::{Config, Server};
use serde_json::json;

use crate::coop::BOARD;
use crate::harness::{Api, Backend, Database, TestServer, drawn, minefield, with};

async fn move_to(source: &Database, target: &Database) -> Result<String, String> {
    minefield("", &["move-to-postgres", source.file(), "--to", &target.url]).await
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
async fn every_table_and_column_arrives_and_play_goes_on() {
    let server = TestServer::start().await;
    server.run_quick_race([&server.player("Cy").await, &server.player("李小龙").await]).await;
    let settings = with(drawn("coop", &BOARD), json!({"public": true}));
    let (room, [player], [mut ada]) = server.table(settings).await;
    ada.start().await;
    ada.play("flag", 0, 3).await;
    ada.tell(json!({"op": "chat", "text": "it's \"moving\" 🚚"})).await;
    let daily = server.clear_daily(&player, 30_000).await;
    server.post("/api/v1/players/me/recovery-code", Some(&player), json!({})).await;
    minefield(&server.database.url, &["moderate", "rename", &player.id, "Ada"]).await.unwrap();
    for _ in 0..600 {
        server.player("Enough for two batches").await;
    }
    // The newest room has expired, and its key must still never be given again.
    server.database.execute("UPDATE sqlite_sequence SET seq = 77").await;
    server.eventually("SELECT count(*) FROM listings").await;

    // As `docker compose up` would have: it has a secret and a daily of its own.
    let TestServer { server: started, database: target, .. } =
        TestServer::on(Backend::Postgres).await;
    started.stop().await;
    let error = move_to(&server.database, &target).await.unwrap_err();
    assert!(error.contains("if a server is using it"), "{error}");
    let TestServer { server, config, database: source, .. } = server;
    server.stop().await;
    move_to(&source, &target).await.unwrap();

    let (mut before, mut after) = (source.dump().await, target.dump().await);
    before.remove("_sqlx_migrations").and(after.remove("_sqlx_migrations")).unwrap();
    after.retain(|table, _| !["nodes", "owners"].contains(&table.as_str()));
    assert!(before.keys().eq(after.keys()), "the two schemas have different tables");
    for (table, rows) in &before {
        assert!(!rows.is_empty(), "this test puts nothing in {table}");
        assert_eq!(&after[table], rows, "{table}");
    }
    assert!(move_to(&source, &target).await.unwrap_err().contains("give an empty one"));

    let moved = Server::start(Config { database_url: target.url.clone(), ..config }).await.unwrap();
    let api = Api::new(moved.address());
    let mut resumed = api.play(&room, &player).await;
    assert_eq!(resumed.board, ada.board);
    assert_eq!(resumed.play("flag", 2, 3).await["ev"], "cells");
    assert_eq!(
        api.get(&format!("/api/v1/games/{}", daily.game_id()), Some(&player)).await.status,
        200
    );
    api.room(&player, json!({"mode": "coop"})).await;
    assert_eq!(target.number("SELECT max(key) FROM rooms").await, 78);
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
async fn a_column_or_table_that_postgres_lacks_stops_the_move_whole() {
    let target = Database::create(Backend::Postgres).await;
    for change in ["ALTER TABLE games ADD COLUMN extra TEXT", "CREATE TABLE extra (a TEXT)"] {
        let server = TestServer::start().await;
        server.player("Ada").await;
        server.server.stop().await;
        server.database.execute(change).await;
        let error = move_to(&server.database, &target).await.unwrap_err();
        assert!(error.contains("extra"), "{error}");
        assert_eq!(target.number("SELECT count(*) FROM players").await, 0);
    }
}
