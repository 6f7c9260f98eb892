//! The machine lets the server down: its database goes, its disk fills, or it is told to stop.

mod descriptors;
mod failover;
mod proxy;

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use futures_util::future::join_all;
use rustix::process::{Pid, Signal, getuid, kill_process};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::process::Command;
use tokio::sync::watch;

use crate::durability::{SIDE, flag_until_cut_off};
use crate::harness::postgres::{NOBODY, OwnPostgres};
use crate::harness::{
    Api, BINARY, Backend, Client, Database, Player, Room, ServerProcess, finish, minefield,
};

/// Three players who flag cells of one large board as fast as they are answered.
struct Busy {
    room: Room,
    players: [Player; 3],
    clients: [Client; 3],
}

impl Busy {
    async fn start(api: &Api) -> Self {
        let settings = json!({"mode": "coop", "rows": SIDE, "cols": SIDE, "mines": 1});
        let (room, players, mut clients) = api.table(settings).await;
        clients[0].start().await;
        Self { room, players, clients }
    }

    /// Causes the fault in the middle of play, which must then close every socket with `reason`.
    async fn play_into(&mut self, fault: impl Future<Output = ()>, reason: &str) {
        let answered = watch::Sender::new(0);
        let seats = self.clients.iter_mut().enumerate();
        let playing =
            join_all(seats.map(|(seat, client)| flag_until_cut_off(client, seat, &answered)));
        let failing = async {
            answered.subscribe().wait_for(|&count| count >= 60).await.unwrap();
            fault.await;
        };
        tokio::join!(playing, failing);
        for client in &mut self.clients {
            assert_eq!(client.until_closed().await.1, reason);
        }
    }

    /// Every move that anyone saw is still there, and each player's unanswered one can be resent.
    async fn resume(&mut self, api: &Api) {
        let stored = api.watch(&self.room).await.board;
        for (client, player) in self.clients.iter_mut().zip(&self.players) {
            let (seen, kept) = (client.board.concat(), stored.concat());
            let mut cells = seen.chars().zip(kept.chars());
            assert!(cells.all(|(seen, kept)| seen == '.' || seen == kept), "a seen move is lost");
            client.reconnect(api.address, &self.room.id, json!({"token": player.token})).await;
            assert_eq!(client.board, stored);
        }
        for (seat, client) in self.clients.iter_mut().enumerate() {
            client.last_id -= 1;
            let cell = client.last_id as usize * 3 + seat;
            assert_ne!(client.play("flag", cell / SIDE, cell % SIDE).await["ev"], "error");
        }
        let moves: u64 = self.clients.iter().map(|client| client.last_id).sum();
        let flags = api.watch(&self.room).await.board.concat().matches('F').count();
        assert_eq!(flags as u64, moves);
    }
}

async fn check_paused(process: &ServerProcess) {
    let api = &process.api;
    let health = ["health", "--listen", &api.address.to_string()];
    let (ready, health) = tokio::join!(api.get("/readyz", None), minefield("", &health));
    assert_eq!((ready.status, &ready.json["code"]), (503, &json!("unavailable")));
    assert!(health.unwrap_err().contains("play is paused"));
    assert_eq!(api.get("/healthz", None).await.status, 200);
    assert!(process.metric("commit_failures_total").await >= 1.0);
}

/// In namespaces of its own, where it may mount and be process 1.
fn unshared(flags: &[&str]) -> Command {
    let mut command = Command::new("unshare");
    if !getuid().is_root() {
        command.arg("--map-root-user");
    }
    command.args(flags);
    command
}

#[tokio::test]
#[ignore = "needs Postgres installed"]
async fn postgres_stopping_under_play_pauses_it_and_loses_no_seen_move() {
    let postgres = std::sync::Arc::new(OwnPostgres::create());
    let process =
        ServerProcess::spawn(Command::new(BINARY).arg("--no-rate-limits"), &postgres.url).await;
    let mut busy = Busy::start(&process.api).await;
    for mode in ["fast", "immediate"] {
        let stopping = postgres.clone();
        let stop =
            async { tokio::task::spawn_blocking(move || stopping.stop(mode)).await.unwrap() };
        busy.play_into(stop, "unavailable").await;
        check_paused(&process).await;
        postgres.start();
        assert_eq!(process.api.get("/readyz", None).await.status, 200);
        busy.resume(&process.api).await;
    }
}

#[tokio::test]
#[ignore = "needs to make a mount namespace"]
async fn a_full_disk_pauses_play_until_there_is_space() {
    let database = Database::create(Backend::Sqlite).await;
    let folder = database.folder.path().to_str().unwrap();
    let script = r#"mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@""#;
    let mut command =
        unshared(&["--mount", "sh", "-c", script, folder, BINARY, "--no-rate-limits"]);
    let process = ServerProcess::spawn(&mut command, &database.url).await;
    let ballast = format!("/proc/{}/root{folder}/ballast", process.child.id().unwrap());

    let mut busy = Busy::start(&process.api).await;
    let fill = async {
        let error = fs::write(&ballast, vec![0; 16 << 20]).unwrap_err();
        assert_eq!(error.kind(), std::io::ErrorKind::StorageFull);
    };
    busy.play_into(fill, "unavailable").await;
    check_paused(&process).await;
    assert!(process.log().contains("disk is full"), "{}", process.log());

    fs::remove_file(&ballast).unwrap();
    assert_eq!(process.api.get("/readyz", None).await.status, 200);
    busy.resume(&process.api).await;
}

#[tokio::test]
#[ignore = "needs to make a PID namespace"]
async fn as_process_1_sigterm_tells_clients_saves_and_exits_0_within_3_s() {
    let database = Database::create(Backend::Sqlite).await;
    let mut command = unshared(&["--pid", "--kill-child", BINARY, "--no-rate-limits"]);
    let mut process = ServerProcess::spawn(&mut command, &database.url).await;
    let parent = process.child.id().unwrap();
    let pid = fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).unwrap();
    let pid = pid.trim().parse().unwrap();
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    assert!(status.lines().any(|line| line.starts_with("NSpid") && line.ends_with("\t1")));

    let mut busy = Busy::start(&process.api).await;
    let _never_reads = process.api.watch(&busy.room).await;
    let mut never_finishes = TcpStream::connect(process.api.address).await.unwrap();
    let request = b"POST /api/v1/players HTTP/1.1\r\nContent-Length: 9\r\n\r\n";
    never_finishes.write_all(request).await.unwrap();
    let terminate = async {
        kill_process(Pid::from_raw(pid).unwrap(), Signal::TERM).unwrap();
        let exit = tokio::time::timeout(Duration::from_secs(3), process.child.wait()).await;
        assert!(exit.expect("it outlasted its supervisor's patience").unwrap().success());
    };
    busy.play_into(terminate, "restarting").await;
    busy.resume(&ServerProcess::start(&database).await.api).await;
}

#[tokio::test]
async fn an_unwritable_folder_stops_the_start_with_the_path_the_user_and_the_fix() {
    let folder = tempfile::TempDir::new().unwrap();
    let binary = folder.path().join("minefield");
    fs::hard_link(BINARY, &binary).or_else(|_| fs::copy(BINARY, &binary).map(drop)).unwrap();
    fs::set_permissions(&folder, Permissions::from_mode(0o555)).unwrap();
    let user = if getuid().is_root() { NOBODY } else { getuid().as_raw() };

    let mut command = Command::new(binary);
    command.uid(user).current_dir(&folder).env_clear().args(["--listen", "127.0.0.1:0"]);
    let error = finish(&mut command).await.unwrap_err();
    fs::set_permissions(&folder, Permissions::from_mode(0o755)).unwrap();
    let path = folder.path().display();
    assert!(error.contains(&format!("user {user} can't write to {path}")), "{error}");
    assert!(error.contains(&format!("chown -R {user} {path}")), "{error}");
}
