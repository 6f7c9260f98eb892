//! How large a replay may be, and how many a player or an address may bring.

use futures_util::future::join_all;
use serde_json::json;

use super::LOST;
use crate::harness::{Backend, TestServer};

on_both_databases!(a_players_quota_holds_against_imports_at_once_until_they_delete_one);

#[tokio::test]
async fn a_file_of_4_mib_is_taken_and_no_more() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let largest = LOST.to_owned() + &" ".repeat((4 << 20) - LOST.len());
    for (path, status) in [("replays", 201), ("layouts", 200)] {
        assert_eq!(server.upload(path, Some(&ada), &largest).await.status, status);
        let refused = server.upload(path, Some(&ada), largest.clone() + " ").await;
        assert_eq!((refused.status, &refused.json["code"]), (413, &json!("too_large")));
        assert!(refused.text.contains("4194304 bytes"), "{}", refused.text);
    }
}

async fn a_players_quota_holds_against_imports_at_once_until_they_delete_one(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let first = server.import_replay(&ada, LOST).await;
    // Room for one more of the same, and not for two.
    server
        .database
        .execute("UPDATE imported_games SET bytes = 32 * 1024 * 1024 - bytes * 3 / 2")
        .await;
    let replies = join_all([(); 3].map(|()| server.upload("replays", Some(&ada), LOST))).await;
    let refused: Vec<_> = replies.iter().filter(|reply| reply.status != 201).collect();
    assert_eq!(refused.len(), 2);
    assert_eq!((refused[0].status, &refused[0].json["code"]), (409, &json!("too_many_replays")));
    server.import_replay(&bo, LOST).await;
    server.delete_replay(&ada, &first).await;
    server.import_replay(&ada, LOST).await;
}

#[tokio::test]
async fn a_player_keeps_a_thousand() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    server.import_replay(&ada, LOST).await;
    let copies =
        "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 998)
        INSERT INTO imported_games SELECT randomblob(16), owner, imported_at, format, player_name,
        program, height, width, mines, bbbv, result, time_ms, bytes, chapter, pointer
        FROM imported_games, copy";
    server.database.execute(copies).await;
    server.import_replay(&ada, LOST).await;
    let refused = server.upload("replays", Some(&ada), LOST).await.json;
    assert_eq!((&refused["code"], &refused["most"]), (&json!("too_many_replays"), &json!(1000)));
}

#[tokio::test]
async fn an_address_has_a_rate_whichever_players_it_uses() {
    let server = TestServer::configured(Backend::Sqlite, |config| config.rate_limits = true).await;
    let players = [server.player("Ada").await, server.player("Bo").await];
    let mut imported = 0;
    let refused = loop {
        // Slowly enough for the limit on all files, which refills 15 of these meanwhile.
        server.advance(100);
        let reply = server.upload("replays", Some(&players[imported % 2]), LOST).await;
        if reply.status != 201 || imported > 400 {
            break reply;
        }
        imported += 1;
    };
    assert!(
        refused.text.contains("too many imported replays from your address"),
        "{}",
        refused.text
    );
    assert_eq!((refused.status, imported), (429, 315));
}
