//! What is stored and shown of a race rating.

use serde_json::{Value, json};

use crate::harness::{Backend, Player, TestServer};

on_both_databases!(each_race_records_its_change_and_ten_settle_a_rating);

async fn each_race_records_its_change_and_ten_settle_a_rating(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (ada, bo) = (server.player("Ada").await, server.player("Bo").await);
    let latest = async |player: &Player| -> Value {
        server.read(&format!("players/{}/games", player.id), None).await["games"][0].clone()
    };
    server.run_quick_race([&ada, &bo]).await;
    assert_eq!(latest(&ada).await["rating_change"], 138);
    assert_eq!(latest(&bo).await["rating_change"], -73);

    server.database.execute("UPDATE ratings SET races = 9").await;
    assert_eq!(server.column("leaderboards/ratings", "provisional").await, json!([true, true]));
    server.run_quick_race([&bo, &ada]).await;
    assert_eq!(server.column("leaderboards/ratings", "provisional").await, json!([false, false]));
    let lost = latest(&ada).await;
    let change = lost["rating_change"].as_i64().unwrap();
    assert!(change < 0 && lost["rating"] == 1_138 + change, "{lost}");

    server.win_alone(&ada, json!({"public": true}), 20_000).await;
    assert_eq!(latest(&ada).await.get("rating_change"), Some(&Value::Null));
}
