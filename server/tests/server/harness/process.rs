//! The real binary, for tests that kill it.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use super::{Api, Database};

pub struct ServerProcess {
    pub api: Api,
    pub child: Child,
}

impl ServerProcess {
    pub async fn start(database: &Database) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_minefield"))
            .args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limits"])
            .env("DATABASE_URL", &database.url)
            .env("RUST_LOG", "warn")
            .stdout(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        loop {
            let line =
                lines.next_line().await.unwrap().expect("the server stopped before it served");
            if let Some(port) = line.trim().strip_prefix("Local: http://localhost:") {
                let port = port.trim_end_matches('/').parse().unwrap();
                return Self { api: Api::new(([127, 0, 0, 1], port).into()), child };
            }
        }
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }
}
