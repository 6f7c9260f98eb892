//! A NATS server for one test alone, which may therefore restart it.

use std::process::Stdio;

use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::{steady_port, wait_until};

pub struct Nats {
    pub port: u16,
    flags: Vec<String>,
    child: Child,
}

impl Nats {
    pub async fn start(flags: &[&str]) -> Self {
        let (port, flags) =
            (steady_port(), flags.iter().map(ToString::to_string).collect::<Vec<_>>());
        Self { child: launch(port, &flags).await, port, flags }
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    pub async fn start_again(&mut self) {
        self.child = launch(self.port, &self.flags).await;
    }
}

async fn launch(port: u16, flags: &[String]) -> Child {
    // Debian keeps it off an ordinary user's PATH.
    let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap());
    let child = Command::new("nats-server")
        .env("PATH", path)
        .args(["--addr", "127.0.0.1", "--port", &port.to_string()])
        .args(flags)
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .expect("nats-server isn't installed");
    wait_until("NATS listens", async || TcpStream::connect(("127.0.0.1", port)).await.is_ok())
        .await;
    child
}
