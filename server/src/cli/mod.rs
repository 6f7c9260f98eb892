//! The command line.

mod analyze;
mod analyze_replay;
mod daily;
mod database;
mod generate;
mod health;
mod invite;
mod lines;
mod moderate;
mod nats;
mod oidc;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A multiplayer Minesweeper server. With no subcommand it serves.
#[derive(Parser)]
#[command(name = "minefield", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game and its API
    Serve(Box<serve::Args>),
    /// Give the mine probabilities of positions and the statistics of layouts
    Analyze(analyze::Args),
    /// Write boards as JSON Lines
    Generate(generate::Args),
    /// Make a past daily's board and hash again from its seed, to check them
    Daily(daily::Args),
    /// Copy a SQLite database to a new file, even while it is being served
    Backup(database::BackupArgs),
    /// Copy everything in a SQLite database to an empty Postgres database
    MoveToPostgres(database::MoveArgs),
    /// Print a link that lets one person in, or makes them an admin
    Invite(invite::Args),
    /// Rename or ban a player, or remove a result
    Moderate(moderate::Args),
    /// Succeed if the server on this machine is ready
    Health(health::Args),
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(args) => serve::run(*args),
        Command::Analyze(args) => analyze::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Daily(args) => daily::run(args),
        Command::Backup(args) => database::backup(args),
        Command::MoveToPostgres(args) => database::move_to_postgres(args),
        Command::Invite(args) => invite::run(args),
        Command::Moderate(args) => moderate::run(args),
        Command::Health(args) => health::run(args),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
