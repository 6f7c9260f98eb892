//! The flag that names the database, for every subcommand that uses one.

#[derive(clap::Args)]
pub struct DatabaseArg {
    /// sqlite://FILE or postgres://USER:PASSWORD@HOST/NAME [default: $DATABASE_URL, or else
    /// sqlite://minefield.db]
    #[arg(long, env = "MINEFIELD_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl DatabaseArg {
    pub fn url(self) -> String {
        let mut given = self.database_url.into_iter().chain(std::env::var("DATABASE_URL"));
        given.find(|url| !url.is_empty()).unwrap_or_else(|| "sqlite://minefield.db".to_owned())
    }
}
