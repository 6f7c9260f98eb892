//! How a server reaches Postgres, and what it says when it can't.

use tokio::process::Command;

use crate::coop::BOARD;
use crate::harness::postgres::{OwnPostgres, PgBouncer};
use crate::harness::{BINARY, ServerProcess, drawn, minefield};

#[tokio::test]
async fn a_failed_connection_names_the_host_and_the_cause_but_not_the_password() {
    // The first is bound but doesn't listen. The second listens but never answers.
    let refusing = tokio::net::TcpSocket::new_v4().unwrap();
    refusing.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let cases = [(refusing.local_addr(), "refused"), (silent.local_addr(), "no answer in 5 s")];
    futures_util::future::join_all(cases.map(async |(address, cause)| {
        let address = address.unwrap().to_string();
        let url = format!("postgres://ada:sesame@{address}/minefield");
        let error = minefield(&url, &["--listen", "127.0.0.1:0"]).await.unwrap_err();
        assert!(error.contains(&address) && error.contains(cause), "{error}");
        assert!(!error.contains("sesame"), "{error}");
    }))
    .await;
}

#[tokio::test]
#[ignore = "needs Postgres installed"]
async fn so_does_the_log_of_a_server_that_has_lost_its_database() {
    let postgres = OwnPostgres::create();
    let process = ServerProcess::spawn(&mut Command::new(BINARY), &postgres.url).await;
    postgres.stop("fast");
    assert_eq!(process.api.get("/readyz", None).await.status, 503);
    let log = process.log();
    assert!(log.contains(&format!("127.0.0.1:{}: Connection refused", postgres.port)), "{log}");
}

#[tokio::test]
#[ignore = "needs Postgres and PgBouncer installed"]
async fn games_are_played_and_kept_behind_pgbouncer_in_session_mode() {
    let postgres = OwnPostgres::create();
    let bouncer = PgBouncer::start(&postgres).await;
    let first = ServerProcess::spawn(&mut Command::new(BINARY), &bouncer.url).await;
    let (room, [player], [mut ada]) = first.api.table(drawn("coop", &BOARD)).await;
    ada.start().await;
    ada.play("flag", 0, 0).await;
    first.kill().await;

    // This one is handed the sessions in which the first prepared its statements.
    let second = ServerProcess::spawn(&mut Command::new(BINARY), &bouncer.url).await;
    let mut resumed = second.api.play(&room, &player).await;
    assert_eq!(resumed.board, ada.board);
    resumed.last_id = ada.last_id;
    assert_eq!(resumed.play("flag", 0, 1).await["ev"], "cells");
}
