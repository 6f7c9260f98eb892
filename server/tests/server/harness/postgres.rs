//! A Postgres server for one test alone, which may therefore stop it, and a PgBouncer for it.

use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use sqlx::{Connection, PgConnection};
use tempfile::TempDir;
use tokio::net::TcpStream;

/// `nobody`, for programs that refuse to run as root, and checks that root would pass.
pub const NOBODY: u32 = 65_534;

pub struct OwnPostgres {
    pub url: String,
    pub port: u16,
    folder: TempDir,
}

impl OwnPostgres {
    pub fn create() -> Self {
        let port = super::steady_port();
        let folder = TempDir::new().unwrap();
        if rustix::process::getuid().is_root() {
            std::os::unix::fs::chown(&folder, Some(NOBODY), None).unwrap();
        }
        let url = format!("postgres://minefield@127.0.0.1:{port}/postgres");
        let postgres = Self { url, port, folder };
        let options = "--no-sync --auth trust --username minefield --encoding UTF8";
        postgres.control(&["init", "--options", options]);
        postgres.start();
        postgres
    }

    pub fn start(&self) {
        let options = format!("-h 127.0.0.1 -p {} -k ''", self.port);
        self.control(&["start", "--log", "log", "--options", &options]);
    }

    /// `fast` is an ordinary stop, and `immediate` a crash.
    pub fn stop(&self, mode: &str) {
        self.control(&["stop", "--mode", mode]);
    }

    pub async fn execute(&self, sql: &'static str) {
        let mut connection = PgConnection::connect(&self.url).await.unwrap();
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    }

    fn control(&self, args: &[&str]) {
        let output = self.pg_ctl().args(args).output().expect("pg_ctl isn't installed");
        assert!(output.status.success(), "{output:?}");
    }

    fn pg_ctl(&self) -> Command {
        // Debian keeps it off the PATH.
        let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let found = versions.map(|version| version.path().join("bin/pg_ctl")).max();
        let mut command = Command::new(found.unwrap_or(PathBuf::from("pg_ctl")));
        command.current_dir(&self.folder).args(["--silent", "--pgdata", "data"]);
        if rustix::process::getuid().is_root() {
            command.uid(NOBODY);
        }
        command
    }
}

impl Drop for OwnPostgres {
    fn drop(&mut self) {
        let _ = self.pg_ctl().args(["stop", "--mode", "immediate"]).output();
    }
}

/// In session mode, and otherwise with its default settings.
pub struct PgBouncer {
    pub url: String,
    _child: tokio::process::Child,
}

impl PgBouncer {
    pub async fn start(postgres: &OwnPostgres) -> Self {
        let port = super::steady_port();
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port={} user=minefield\n\
             [pgbouncer]\npool_mode = session\nauth_type = any\n\
             listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n",
            postgres.port
        );
        std::fs::write(postgres.folder.path().join("pgbouncer.ini"), settings).unwrap();
        let mut command = tokio::process::Command::new("pgbouncer");
        // Debian keeps it off an ordinary user's PATH.
        command.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        command.current_dir(&postgres.folder).args(["--quiet", "pgbouncer.ini"]);
        if rustix::process::getuid().is_root() {
            command.uid(NOBODY);
        }
        let child = command.kill_on_drop(true).spawn().expect("pgbouncer isn't installed");
        let listens = async || TcpStream::connect(("127.0.0.1", port)).await.is_ok();
        super::wait_until("PgBouncer listens", listens).await;
        Self { url: format!("postgres://minefield@127.0.0.1:{port}/postgres"), _child: child }
    }
}
