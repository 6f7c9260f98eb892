//! `minefield moderate`: it works on the database, and running servers follow within seconds.

use anyhow::ensure;
use minefield_protocol::{GameId, PlayerId};

use super::database::DatabaseArg;
use crate::store::{Account, Sanction, Store};
use crate::{limits, text};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    database: DatabaseArg,
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the ids of the newest 100 players whose names hold some text
    Find { text: String },
    /// Change a player's name everywhere
    Rename { player: PlayerId, name: String },
    /// Shut a player out, erase their chat and take their results off the leaderboards
    Ban { player: PlayerId },
    /// Let a banned player in again. Their chat and results stay gone
    Unban { player: PlayerId },
    /// Take one game off the leaderboards. Its id ends its replay's link
    RemoveResult { game: GameId },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { action, database }: Args) -> anyhow::Result<()> {
    let store = Store::open_existing(&database.url()).await?;
    let outcome = act(&store, action).await;
    store.close().await;
    outcome
}

async fn act(store: &Store, action: Action) -> anyhow::Result<()> {
    let (player, sanction, done) = match action {
        Action::Find { text } => return find(store, &text).await,
        Action::RemoveResult { game } => {
            ensure!(store.remove_result(game).await?, "no ranked result has the game id {game}");
            println!("Removed the result of {game}.");
            return Ok(());
        }
        Action::Rename { player, name } => {
            (player, Sanction::Rename(text::clean(&name, &limits::NAME)?), "Renamed")
        }
        Action::Ban { player } => (player, Sanction::Ban, "Banned"),
        Action::Unban { player } => (player, Sanction::Unban, "Unbanned"),
    };
    ensure!(store.moderate(player, &sanction).await?, "no player has the id {player}");
    println!("{done} {player}.");
    Ok(())
}

async fn find(store: &Store, text: &str) -> anyhow::Result<()> {
    let found = store.find_players(text, limits::PAGE_SIZE).await?;
    ensure!(!found.is_empty(), "no player's name holds {text:?}");
    for Account { player, is_banned } in found {
        println!("{}\t{}\t{}", player.id, if is_banned { "banned" } else { "-" }, player.name);
    }
    Ok(())
}
