//! `minefield backup` and `minefield move-to-postgres`, and the flag that names a database.

use std::path::PathBuf;

use crate::store;

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME [default: $DATABASE_URL, or else
    /// sqlite://minefield.db]
    #[arg(long, env = "MINEFIELD_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    #[arg(global = true)]
    database_url: Option<String>,
}

impl DatabaseArg {
    pub fn url(self) -> String {
        let mut given = self.database_url.into_iter().chain(std::env::var("DATABASE_URL"));
        given.find(|url| !url.is_empty()).unwrap_or_else(|| "sqlite://minefield.db".to_owned())
    }
}

#[derive(clap::Args)]
pub struct BackupArgs {
    /// The new file to write
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

#[tokio::main(flavor = "current_thread")]
pub async fn backup(args: BackupArgs) -> anyhow::Result<()> {
    let copy = store::back_up(&args.database.url(), &args.file).await?;
    println!("Wrote {} ({} bytes).", args.file.display(), copy.bytes);
    // An empty database is nearly as large as a small one, so the size wouldn't show a mix-up.
    eprintln!("Players in it: {}. Games: {}.", copy.players, copy.games);
    if copy.players == 0 {
        eprintln!("note: if your server has players, give its --database-url, and back up again");
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct MoveArgs {
    /// The SQLite file. Stop its server first
    file: PathBuf,
    /// The Postgres database, which must have no players yet
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    to: String,
}

#[tokio::main(flavor = "current_thread")]
pub async fn move_to_postgres(args: MoveArgs) -> anyhow::Result<()> {
    for (table, rows) in store::move_to_postgres(&args.file, &args.to).await? {
        println!("{rows:>10} {table}");
    }
    println!("Everything is in Postgres. {} is still whole, as a backup.", args.file.display());
    Ok(())
}
