//! Every node reads the feed and sends deliveries, and each game is still announced once.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::json;

use super::Cluster;
use crate::harness::{text, wait_until};
use crate::webhooks::Receiver;

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn games_that_end_together_on_three_nodes_are_each_delivered_once() {
    const GAMES: usize = 18;
    let (cluster, mut receiver) = (Cluster::start().await, Receiver::start().await);
    let admin = cluster.api(0).first_admin(&cluster.database).await;
    let body = json!({"url": receiver.url, "events": ["daily.cleared"]});
    cluster.api(0).hook("admin", &admin, body).await;
    let mut clients = join_all((0..GAMES).map(|nth| cluster.api(nth % 3).open_daily("Ada"))).await;
    join_all(clients.iter_mut().map(|client| client.solve())).await;

    let mut told = BTreeSet::new();
    for _ in 0..GAMES {
        told.insert(text(&receiver.next().await.json["data"]["game"]));
    }
    assert_eq!(told, clients.iter().map(|client| client.game_id()).collect());
    let sql = "SELECT count(*) FROM deliveries WHERE next_try_at IS NOT NULL";
    wait_until("the last delivery", async || cluster.database.number(sql).await == 0).await;
    assert_eq!(cluster.database.number("SELECT last_n FROM webhooks").await, GAMES as i64);
    receiver.expect_no_more();
}
