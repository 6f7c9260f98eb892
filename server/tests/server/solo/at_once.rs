//! Games that end at the same moment, on one server or on several.

use futures_util::future::join_all;
use serde_json::json;
use sqlx::Connection;

use super::{RANKINGS, Soloist, board};
use crate::harness::{Backend, TestServer};

on_both_databases!(wins_that_share_commits_all_count);

async fn wins_that_share_commits_all_count(backend: Backend) {
    let server = TestServer::on(backend).await;
    let mut soloists = Vec::new();
    for player in [server.player("Ada").await, server.player("Bo").await] {
        for _ in 0..15 {
            let mut soloist = Soloist::in_new_room(&server, player.clone()).await;
            soloist.begin(&server).await;
            soloists.push(soloist);
        }
    }
    server.advance(20_000);
    join_all(soloists.iter_mut().map(|soloist| soloist.finish(&server, 0))).await;

    for soloist in [&soloists[0], &soloists[15]] {
        assert_eq!(soloist.form(&server).await, [15, 15, 15]);
    }
    for by in RANKINGS {
        assert_eq!(server.read(&board(by), None).await["total"], 2, "{by}");
    }
}

#[tokio::test]
#[ignore = "needs Postgres"]
async fn a_win_waits_for_no_other_node_and_has_its_rank_at_once() {
    let server = TestServer::on(Backend::Postgres).await;
    let mut ada = Soloist::new(&server, "Ada").await;
    let (mut bo, mut cy) = (Soloist::new(&server, "Bo").await, Soloist::new(&server, "Cy").await);
    ada.win(&server, 30_000).await;

    // All that another node could hold in the middle of a commit or a ban.
    let mut other_node = server.database.postgres().await;
    let mut held = other_node.begin().await.unwrap();
    let hold = "SELECT pg_advisory_xact_lock(hashtext('minefield standings'));
                SELECT pg_advisory_xact_lock(hashtext('minefield tallies'));
                SELECT FROM tallies FOR UPDATE";
    sqlx::raw_sql(hold).execute(&mut *held).await.unwrap();
    bo.win(&server, 25_000).await;
    ada.win(&server, 20_000).await;
    let page = server.read(&board("time"), Some(&bo.player)).await;
    assert_eq!((&page["own"]["rank"], &page["total"]), (&json!(2), &json!(2)));
    let pending = "SELECT count(*) FROM pending_tallies";
    assert!(server.database.number(pending).await > 0);

    held.rollback().await.unwrap();
    cy.win(&server, 40_000).await;
    assert_eq!(server.database.number(pending).await, 0);
    let page = server.read(&board("time"), Some(&cy.player)).await;
    assert_eq!((&page["own"]["rank"], &page["total"]), (&json!(3), &json!(3)));
}
