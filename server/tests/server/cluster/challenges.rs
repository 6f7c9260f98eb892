//! A game, its path and its challenge can each come by another node.

use serde_json::json;

use super::Cluster;
use crate::harness::drawn;

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_ghost_from_one_node_is_challenged_on_another() {
    let cluster = Cluster::start().await;
    let (_, [ada], [mut ghost]) = cluster.api(0).table(drawn("coop", &["...*", "...."])).await;
    ghost.start().await;
    ghost.play("reveal", 0, 0).await;
    ghost.play("reveal", 0, 3).await;
    ghost.expect("over").await;
    let path = json!([[0, 8, 8]]);
    assert_eq!(cluster.api(1).add_path(&ghost.game_id(), &ada, path.clone()).await.status, 204);
    let id = cluster.api(2).challenge(&ghost.game_id(), &ada).await;

    let (_, mut challenger) = cluster.api(1).take_up(&id, &ada).await;
    challenger.play("reveal", 0, 0).await;
    challenger.play("reveal", 1, 3).await;
    assert_eq!(challenger.expect("over").await["result"], "won");
    let route = format!("/api/v1/games/{}/ghost", challenger.game_id());
    let record = cluster.api(0).get(&route, None).await.json;
    assert_eq!((&record["result"], &record["pointer"]), (&json!("lost"), &path));
}
