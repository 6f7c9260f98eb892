//! SQLite's database as a file: whether it can be written, and making and copying it.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::{Path, PathBuf, absolute};
use std::str::FromStr;

use anyhow::{Context, bail, ensure};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

/// SQLite would only say "unable to open", or open the file and fail at the first move.
pub fn check_writable(database: &Path) -> anyhow::Result<()> {
    let database = absolute(database)?;
    let folder = database.parent().unwrap_or(&database);
    let shown = folder.display();
    ensure!(folder.is_dir(), "the folder {shown} doesn't exist: make it, or change --database-url");
    #[cfg(unix)]
    for path in [folder, &database, &beside(&database, "-wal"), &beside(&database, "-shm")] {
        // Opening and closing the file to find out would drop this process's locks on it.
        let access = rustix::fs::access(path, rustix::fs::Access::WRITE_OK);
        if let Some(error) = access.err().filter(|error| error.kind() != ErrorKind::NotFound) {
            let user = rustix::process::getuid().as_raw();
            bail!(
                "user {user} can't write to {} ({error}): run `chown -R {user} {shown}` and \
                 `chmod -R u+w {shown}`, or name a writable place with --database-url",
                path.display()
            );
        }
    }
    Ok(())
}

/// SQLite would let every user read a file that it made. Its journals take this file's mode.
pub fn create_if_missing(database: &Path) -> anyhow::Result<()> {
    if !database.exists() {
        let created = private_file().create(true).open(database);
        created.with_context(|| format!("can't create {}", database.display()))?;
    }
    Ok(())
}

pub fn check_exists(url: &str) -> anyhow::Result<()> {
    if url.starts_with("sqlite:") {
        let path = absolute(SqliteConnectOptions::from_str(url)?.get_filename())?;
        let shown = path.display();
        ensure!(path.is_file(), "there is no database at {shown}: name it with --database-url");
    }
    Ok(())
}

/// Fails if the disk has no room for a busy server's commit. A small write to the database proves
/// nothing: it may fit in the part of the journal that a failed commit left behind.
pub fn check_space(database: &Path) -> std::io::Result<()> {
    let trial = beside(database, "-trial");
    let written = fs::write(&trial, vec![0; 1024 * 1024]);
    drop(fs::remove_file(trial));
    written
}

fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes the database as it stands at one moment, holding up no writer. Gives the copy's size.
pub async fn back_up(url: &str, to: &Path) -> anyhow::Result<Backup> {
    ensure!(url.starts_with("sqlite:"), "this backs up SQLite; for Postgres, use pg_dump");
    check_exists(url)?;
    ensure!(!to.exists(), "{} exists already: choose another name, or remove it", to.display());

    // The copy gets its name only once it is whole.
    let partial = beside(&absolute(to)?, &format!(".{}.partial", std::process::id()));
    let copying = async {
        let file = private_file().create_new(true).open(&partial)?;
        let mut source = SqliteConnectOptions::from_str(url)?.read_only(true).connect().await?;
        let name = partial.to_str().context("its name isn't UTF-8")?;
        sqlx::query("VACUUM INTO $1").bind(name).execute(&mut source).await?;
        let sql = "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM games)";
        let (players, games) = sqlx::query_as(sql).fetch_one(&mut source).await?;
        source.close().await?;
        file.sync_all()?;
        fs::rename(&partial, to)?;
        anyhow::Ok(Backup { bytes: file.metadata()?.len(), players, games })
    };
    let copied = copying.await.inspect_err(|_| drop(fs::remove_file(&partial)));
    copied.with_context(|| format!("can't back up to {}", to.display()))
}

pub struct Backup {
    pub bytes: u64,
    pub players: i64,
    pub games: i64,
}

/// A database holds room links and the secret behind future dailies.
fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}
