//! A hunt and a run go on when the node that runs their rooms dies.

use rustix::process::Signal;
use serde_json::json;

use super::Cluster;
use super::tournament::return_to;
use crate::harness::drawn;
use crate::hunt::{BOARD, reveal_all};
use crate::runs::{begin, run};

#[tokio::test]
#[ignore = "needs Postgres at MINEFIELD_TEST_POSTGRES, and nats-server"]
async fn a_hunt_and_a_run_outlive_a_failover() {
    let cluster = Cluster::start().await;
    let (hunt, hunters, [mut ada, mut ben, mut cy]) = cluster.table(drawn("hunt", &BOARD)).await;
    let (room, [runner], [mut dee]) = cluster.api(0).table(run()).await;
    ada.start().await;
    reveal_all(&mut ada, &[(0, 4), (1, 4)]).await;
    assert_eq!(ben.play("bomb", 0, 0).await["scores"], json!({"0": 1, "1": 3, "2": 0}));
    begin(&mut dee).await;
    dee.solve().await;

    cluster.signal(0, Signal::KILL);
    return_to(cluster.api(1), &hunt, &hunters[2], &mut cy).await;
    assert_eq!(cy.play("reveal", 0, 6).await["scores"], json!({"0": 1, "1": 3, "2": 1}));
    return_to(cluster.api(2), &room, &runner, &mut dee).await;
    dee.start().await;
    assert_eq!([&dee.game["run"]["stage"], &dee.game["run"]["cleared"]], [2, 1]);
}
