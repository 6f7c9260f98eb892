//! The process under load, and what it costs.

use std::net::SocketAddr;
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::Context;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::Options;

const NO_LIMITS: &str = "--no-rate-limits";
const MAY_POST_TO_LOOPBACK: [&str; 2] = ["--webhook-allow", "127.0.0.1"];

pub struct Database {
    pub url: String,
    folder: TempDir,
}

impl Database {
    /// Under `target/` and not in `/tmp`, which may be memory and would make commits free.
    pub fn new(options: &Options) -> anyhow::Result<Self> {
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        let file = format!("sqlite://{}/load.db", folder.path().display());
        Ok(Self { url: options.database_url.clone().unwrap_or(file), folder })
    }

    /// The size of the SQLite files.
    pub fn bytes(&self) -> anyhow::Result<u64> {
        std::fs::read_dir(&self.folder)?.map(|file| Ok(file?.metadata()?.len())).sum()
    }

    /// The median time to overwrite a page on this disk and sync it: the floor under a commit.
    pub fn sync_time(&self) -> anyhow::Result<Duration> {
        use std::os::unix::fs::FileExt;
        let file = tempfile::tempfile_in(&self.folder)?;
        let mut times = Vec::new();
        for byte in 0..41 {
            std::thread::sleep(Duration::from_millis(25));
            let began = Instant::now();
            file.write_all_at(&[byte; 4096], 0)?;
            file.sync_all()?;
            times.push(began.elapsed());
        }
        times.sort();
        Ok(times[times.len() / 2])
    }
}

pub struct Process {
    pub name: &'static str,
    child: Child,
    pub address: SocketAddr,
    pub start_up: Duration,
}

impl Process {
    pub async fn server(options: &Options, database: &Database, port: u16) -> anyhow::Result<Self> {
        Self::start("the server", serve(options, database, port).arg(NO_LIMITS)).await
    }

    pub async fn server_with_limits(
        options: &Options,
        database: &Database,
    ) -> anyhow::Result<Self> {
        Self::start("the server", serve(options, database, 0).args(MAY_POST_TO_LOOPBACK)).await
    }

    pub async fn node(
        name: &'static str,
        options: &Options,
        database: &Database,
        nats: &Self,
    ) -> anyhow::Result<Self> {
        let url = format!("nats://{}", nats.address);
        Self::start(name, serve(options, database, 0).args([NO_LIMITS, "--nats-url", &url])).await
    }

    pub async fn nats() -> anyhow::Result<Self> {
        let flags = ["--addr", "127.0.0.1", "--port", "-1", "--log", "/dev/stdout"];
        Self::start("NATS", Command::new("nats-server").args(flags))
            .await
            .context("can't run nats-server")
    }

    pub async fn relay() -> anyhow::Result<Self> {
        Self::start("the relay", Command::new(std::env::current_exe()?).arg("--relay")).await
    }

    async fn start(name: &'static str, command: &mut Command) -> anyhow::Result<Self> {
        let began = Instant::now();
        let mut child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let mut lines = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        loop {
            let line = lines.next_line().await?.context("it stopped before it served")?;
            let banners = ["Local: http://localhost:", "client connections on 127.0.0.1:"];
            if let Some((_, port)) = banners.iter().find_map(|banner| line.split_once(banner)) {
                let address = ([127, 0, 0, 1], port.trim_end_matches('/').parse()?).into();
                // A process may die of writing to a pipe that has closed.
                tokio::spawn(async move { while let Ok(Some(_)) = lines.next_line().await {} });
                return Ok(Self { name, child, address, start_up: began.elapsed() });
            }
        }
    }

    /// SIGTERM.
    pub async fn stop(mut self) -> anyhow::Result<()> {
        let pid = self.child.id().and_then(|id| Pid::from_raw(id as i32));
        kill_process(pid.context("it has exited")?, Signal::TERM)?;
        Ok(self.child.wait().await.map(drop)?)
    }

    /// `kill -9`.
    pub async fn kill(mut self) -> anyhow::Result<()> {
        Ok(self.child.kill().await?)
    }

    fn read(&self, file: &str) -> anyhow::Result<String> {
        Ok(std::fs::read_to_string(format!(
            "/proc/{}/{file}",
            self.child.id().context("it has exited")?
        ))?)
    }

    pub fn cpu(&self) -> anyhow::Result<Duration> {
        cpu_in(&self.read("stat")?)
    }

    pub fn resident_kib(&self) -> anyhow::Result<u64> {
        self.status_kib("VmRSS:")
    }

    pub fn peak_kib(&self) -> anyhow::Result<u64> {
        self.status_kib("VmHWM:")
    }

    fn status_kib(&self, name: &str) -> anyhow::Result<u64> {
        let status = self.read("status")?;
        let value = status.split(name).nth(1).and_then(|rest| rest.split_whitespace().next());
        Ok(value.context("no such line")?.parse()?)
    }
}

fn serve(options: &Options, database: &Database, port: u16) -> Command {
    let mut command = Command::new(&options.server);
    command.args(["serve", "--listen", &format!("127.0.0.1:{port}")]);
    command.args(["--database-url", &database.url]).env("RUST_LOG", "error");
    command
}

/// Of every Postgres on this machine.
pub fn postgres_cpu() -> anyhow::Result<Duration> {
    let stats = std::fs::read_dir("/proc")?
        .flatten()
        .flat_map(|entry| std::fs::read_to_string(entry.path().join("stat")));
    stats.filter(|stat| stat.contains("(postgres)")).map(|stat| cpu_in(&stat)).sum()
}

/// How long this machine's cores have waited while its host ran other virtual machines.
pub fn stolen_cpu() -> anyhow::Result<Duration> {
    let stat = std::fs::read_to_string("/proc/stat")?;
    let hundredths: u64 = stat.split_whitespace().nth(8).context("no steal time")?.parse()?;
    Ok(Duration::from_millis(hundredths * 10))
}

/// User and system time in a `/proc/PID/stat`, of all threads and of children that have ended.
fn cpu_in(stat: &str) -> anyhow::Result<Duration> {
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
    let hundredths: u64 = times.map(str::parse::<u64>).sum::<Result<_, _>>()?;
    Ok(Duration::from_millis(hundredths * 10))
}
