//! The process runs out of file descriptors.

use rustix::process::{Pid, Resource, Rlimit, prlimit};
use tokio::net::TcpStream;
use tokio::process::Command;

use crate::coop::BOARD;
use crate::harness::{Api, BINARY, Backend, Database, ServerProcess, drawn, minefield, wait_until};

const LIMIT: u64 = 128;

async fn check_full(api: &Api) {
    for path in ["/readyz", "/", "/api/v1/rooms"] {
        let reply = api.raw(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await;
        assert!(reply.contains(" 503 ") && reply.contains("server_full"), "{path}: {reply}");
    }
    let error = minefield("", &["health", "--listen", &api.address.to_string()]).await.unwrap_err();
    assert!(error.contains("server_full"), "{error}");
}

async fn crowd(api: &Api) -> Vec<TcpStream> {
    let mut crowd = Vec::new();
    for _ in 0..LIMIT {
        crowd.push(TcpStream::connect(api.address).await.unwrap());
    }
    crowd
}

async fn wait_until_ready(api: &Api) {
    let is_ready = async || api.raw(b"GET /readyz HTTP/1.0\r\n\r\n").await.contains(" 200 ");
    wait_until("there is room again", is_ready).await;
}

#[tokio::test]
async fn newcomers_are_told_that_the_server_is_full_and_those_inside_play_on() {
    let database = Database::create(Backend::Sqlite).await;
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"ulimit -n {LIMIT} && exec "$0" "$@""#), BINARY]);
    // A trusted proxy's idle connections are kept for longer than this test takes.
    command.args(["--trusted-proxies", "127.0.0.1"]);
    let process = ServerProcess::spawn(&mut command, &database.url).await;
    let (_, _, [mut ada]) = process.api.table(drawn("coop", &BOARD)).await;

    let crowd = crowd(&process.api).await;
    check_full(&process.api).await;
    let open = std::fs::read_dir(format!("/proc/{}/fd", process.child.id().unwrap())).unwrap();
    assert!(open.count() as u64 <= LIMIT - 16, "none are left for the database");
    ada.start().await;
    assert_eq!(ada.play("flag", 0, 0).await["ev"], "cells");
    assert!(process.log().contains("ulimit -n"), "{}", process.log());

    drop(crowd);
    wait_until_ready(&process.api).await;
}

#[tokio::test]
async fn they_are_told_even_when_no_descriptor_at_all_is_left() {
    let database = Database::create(Backend::Sqlite).await;
    let mut command = Command::new(BINARY);
    command.args(["--trusted-proxies", "127.0.0.1"]);
    let process = ServerProcess::spawn(&mut command, &database.url).await;
    let crowd = crowd(&process.api).await;
    wait_until_ready(&process.api).await;

    let pid = Pid::from_raw(process.child.id().unwrap() as i32);
    prlimit(pid, Resource::Nofile, Rlimit { current: Some(LIMIT), maximum: Some(LIMIT) }).unwrap();
    check_full(&process.api).await;
    drop(crowd);
    wait_until_ready(&process.api).await;
}
