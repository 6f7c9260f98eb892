//! `minefield move-to-postgres`.

use minefield::{Config, Server};
use serde_json::json;

use crate::coop::BOARD;
use crate::harness::provider::Provider;
use crate::harness::{Api, Backend, Database, TestServer, drawn, minefield, with};
use crate::webhooks::{LOOPBACK, Receiver};

async fn move_to(source: &Database, target: &Database) -> Result<String, String> {
    minefield("", &["move-to-postgres", source.file(), "--to", &target.url]).await
}

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES"]
async fn every_table_and_column_arrives_and_play_goes_on() {
    let oidc = Some(Provider::start().await.config());
    let server = TestServer::configured(Backend::Sqlite, |config| {
        config.oidc = oidc;
        config.webhook_allow = LOOPBACK.parse().unwrap();
    })
    .await;
    server.sign_in(json!({"sub": "di"}), None).await;
    let (admin, mut receiver) =
        (server.first_admin(&server.database).await, Receiver::start().await);
    let hook = json!({"url": receiver.url, "events": ["daily.cleared"]});
    let hook = server.hook("admin", &admin, hook).await;
    receiver.answer_with(503, Some(("retry-after", "3600")));
    server.test_hook(&hook, &admin).await;
    receiver.next().await;
    receiver.answer(200);
    server.run_quick_race([&server.player("Cy").await, &server.player("李小龙").await]).await;
    let settings = with(drawn("coop", &BOARD), json!({"public": true}));
    let (room, [player], [mut ada]) = server.table(settings).await;
    ada.start().await;
    ada.play("flag", 0, 3).await;
    ada.tell(json!({"op": "chat", "text": "it's \"moving\" 🚚"})).await;
    server.room(&player, json!({"mode": "race", "tournament": {"rounds": [{}]}})).await;
    ada.tell(json!({"op": "rename_room", "name": "On the move"})).await;
    ada.tell(json!({"op": "rename_player", "player": player.id, "name": "Mover"})).await;
    let daily = server.clear_daily(&player, 30_000).await;
    server.add_path(&daily.game_id(), &player, json!([[0, 8, 8], [900, 20, 31]])).await;
    let won = server.win_alone(&player, json!({}), 9_000).await;
    server.challenge(&won, &player).await;
    server.post("/api/v1/players/me/recovery-code", Some(&player), json!({})).await;
    minefield(&server.database.url, &["moderate", "rename", &player.id, "Ada"]).await.unwrap();
    minefield(&server.database.url, &["invite", "--reason", "For Bo"]).await.unwrap();
    let about = json!({"kind": "name", "player": player.id});
    server.post("/api/v1/reports", Some(&player), json!({"about": about, "note": "Mine"})).await;
    server.win_alone(&player, json!({"no_guess": true}), 20_000).await;
    server.learn_a_little(&player).await;
    server.import_replay(&player, crate::imports::LOST).await;
    for _ in 0..600 {
        server.player("Enough for two batches").await;
    }
    server.club(&player, &[]).await.room(&server, &player, json!({"mode": "coop"}), true).await;
    let closed_month =
        "INSERT INTO seasons SELECT id, '2026-12', 'expert', owner, 8, 0, 0 FROM clubs;
                        INSERT INTO season_players SELECT id, '2026-12', owner FROM clubs";
    server.database.execute(closed_month).await;
    let code = server.code(&room, &player).await;
    server.database.execute("INSERT INTO wrong_codes VALUES (7, 1900000000000)").await;
    server.database.execute("INSERT INTO rated_racers SELECT room, player FROM attempts").await;
    // The newest room has expired, and its key must still never be given again.
    server.database.execute("UPDATE sqlite_sequence SET seq = 77").await;
    server.eventually("SELECT count(*) FROM listings").await;
    server.until_announced().await;

    // As `docker compose up` would have: it has a secret and a daily of its own.
    let TestServer { server: started, database: target, .. } =
        TestServer::on(Backend::Postgres).await;
    started.stop().await;
    let error = move_to(&server.database, &target).await.unwrap_err();
    assert!(error.contains("if a server is using it"), "{error}");
    let TestServer { server, config, database: source, .. } = server;
    server.stop().await;
    source.execute("INSERT INTO solo_backfill (room, first_seq) VALUES (0, 0)").await;
    move_to(&source, &target).await.unwrap();

    let (mut before, mut after) = (source.dump().await, target.dump().await);
    before.remove("_sqlx_migrations").and(after.remove("_sqlx_migrations")).unwrap();
    after.retain(|table, _| !["nodes", "owners", "pending_tallies"].contains(&table.as_str()));
    assert!(before.keys().eq(after.keys()), "the two schemas have different tables");
    for (table, rows) in &before {
        assert!(!rows.is_empty(), "this test puts nothing in {table}");
        assert_eq!(&after[table], rows, "{table}");
    }
    assert!(move_to(&source, &target).await.unwrap_err().contains("give an empty one"));

    let clock = config.clock.clone();
    let moved = Server::start(Config { database_url: target.url.clone(), ..config }).await.unwrap();
    let api = Api::new(moved.address());
    assert_eq!(api.try_code(&code).await.json["room"], room.id);
    let mut resumed = api.play(&room, &player).await;
    assert_eq!(resumed.board, ada.board);
    assert_eq!(resumed.play("flag", 2, 3).await["ev"], "cells");
    assert_eq!(
        api.get(&format!("/api/v1/games/{}", daily.game_id()), Some(&player)).await.status,
        200
    );
    api.room(&player, json!({"mode": "coop"})).await;
    assert_eq!(target.number("SELECT max(key) FROM rooms").await, 78);
    // What was waiting for a webhook is still sent, and the feed goes on from where it was.
    clock.advance(3_600_000);
    assert_eq!(receiver.next().await.json["data"]["game"], daily.game_id());
    let cursor = api.get("/api/v1/results?cursor=end", None).await.json["next"].take();
    let room = api.room(&player, with(drawn("coop", &BOARD), json!({"public": true}))).await;
    let mut ada = api.play(&room, &player).await;
    ada.start().await;
    ada.solve().await;
    let page = api.get(&format!("/api/v1/results?cursor={}", cursor.as_str().unwrap()), None).await;
    assert_eq!(page.json["games"][0]["game"], ada.game_id());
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
