//! The real binary, for tests that kill it, read its log or run its subcommands.

use std::fs::File;
use std::process::Stdio;

use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use super::{Api, Database};

pub const BINARY: &str = env!("CARGO_BIN_EXE_minefield");

pub struct ServerProcess {
    pub api: Api,
    pub child: Child,
    log: NamedTempFile,
}

impl ServerProcess {
    pub async fn start(database: &Database) -> Self {
        Self::spawn(Command::new(BINARY).arg("--no-rate-limits"), &database.url).await
    }

    /// `command` ends in the binary and any flags.
    pub async fn spawn(command: &mut Command, database_url: &str) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut child = command
            .args(["--listen", "127.0.0.1:0"])
            .env("DATABASE_URL", database_url)
            .stdout(Stdio::piped())
            .stderr(File::create(&log).unwrap())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        while let Some(line) = lines.next_line().await.unwrap() {
            if let Some(port) = line.trim().strip_prefix("Local: http://localhost:") {
                let port = port.trim_end_matches('/').parse().unwrap();
                return Self { api: Api::new(([127, 0, 0, 1], port).into()), child, log };
            }
        }
        panic!("the server stopped before it served: {}", std::fs::read_to_string(log).unwrap());
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// A sample of `/metrics`, named without `minefield_`.
    pub async fn metric(&self, name: &str) -> f64 {
        let text = self.api.get("/metrics", None).await.text;
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("minefield_{name} ")));
        value.unwrap_or_else(|| panic!("there is no {name} in {text}")).parse().unwrap()
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.child.kill().await.unwrap();
    }
}

/// Runs a subcommand. Gives its output, or its error if it fails.
pub async fn minefield(database_url: &str, args: &[&str]) -> Result<String, String> {
    finish(Command::new(BINARY).args(args).env("DATABASE_URL", database_url)).await
}

pub async fn finish(command: &mut Command) -> Result<String, String> {
    let running = command.kill_on_drop(true).output();
    let output = tokio::time::timeout(std::time::Duration::from_secs(60), running).await;
    let output = output.expect("the command never ended").unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
