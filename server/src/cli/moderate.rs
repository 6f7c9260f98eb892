//! `minefield moderate`: it works on the database, and running servers follow within seconds.

use anyhow::{Context, ensure};
use minefield_protocol::{Account, GameId, PlayerId, RoomId};

use super::database::DatabaseArg;
use crate::base::clock::Clock;
use crate::base::{limits, text};
use crate::store::{Act, PlayerSearch, Ruling, Sanction, Store};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    reason: ReasonArg,
    #[command(flatten)]
    database: DatabaseArg,
}

#[derive(clap::Args)]
pub struct ReasonArg {
    /// Why, for the audit log
    #[arg(long, value_name = "TEXT", global = true)]
    reason: Option<String>,
}

impl ReasonArg {
    pub fn act(self) -> anyhow::Result<Act> {
        Ok(Act { by: None, at: Clock::default().now(), reason: text::clean_reason(self.reason)? })
    }
}

#[derive(clap::Subcommand)]
enum Action {
    /// List the ids of the newest 100 players whose names hold some text
    Find { text: String },
    /// Change a player's name everywhere
    Rename {
        player: PlayerId,
        name: String,
        /// Keep the player from changing it again
        #[arg(long)]
        lock: bool,
    },
    /// Keep a player from chatting, in every room
    Mute { player: PlayerId },
    /// Let a muted player chat again
    Unmute { player: PlayerId },
    /// Shut a player out, erase their chat and take their results off the leaderboards
    Ban { player: PlayerId },
    /// Let a banned player in again. Their chat and results stay gone
    Unban { player: PlayerId },
    /// Take one game off the leaderboards. Its id ends its replay's link
    RemoveResult { game: GameId },
    /// Rank a game that is marked as suspect by its time
    ClearResult { game: GameId },
    /// Abort a room's game, send everyone out and stop its links working
    CloseRoom {
        /// Either of its links, or the id that ends one
        link: String,
    },
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { action, reason, database }: Args) -> anyhow::Result<()> {
    let act = reason.act()?;
    let store = Store::open_existing(&database.url()).await?;
    let outcome = perform(&store, action, &act).await;
    store.close().await;
    outcome
}

async fn perform(store: &Store, action: Action, act: &Act) -> anyhow::Result<()> {
    let (player, sanction, done) = match action {
        Action::Find { text } => return find(store, &text).await,
        Action::RemoveResult { game } => {
            store.rule_on_result(game, Ruling::Remove, act).await??;
            println!("Removed the result of {game}.");
            return Ok(());
        }
        Action::ClearResult { game } => {
            store.rule_on_result(game, Ruling::Clear, act).await??;
            println!("Cleared the result of {game}.");
            return Ok(());
        }
        Action::CloseRoom { link } => return close_room(store, &link, act).await,
        Action::Rename { player, name, lock } => {
            let name = Some(text::clean(&name, &limits::NAME)?);
            (player, Sanction::Rename { name, locked: Some(lock) }, "Renamed")
        }
        Action::Mute { player } => (player, Sanction::Mute(true), "Muted"),
        Action::Unmute { player } => (player, Sanction::Mute(false), "Unmuted"),
        Action::Ban { player } => (player, Sanction::Ban, "Banned"),
        Action::Unban { player } => (player, Sanction::Unban, "Unbanned"),
    };
    store.moderate(player, &sanction, act).await??;
    println!("{done} {player}.");
    Ok(())
}

async fn close_room(store: &Store, link: &str, act: &Act) -> anyhow::Result<()> {
    let id = link.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let room = store.find_room(&RoomId(id.to_ascii_lowercase())).await?;
    let room = room.with_context(|| format!("no open room has the id {id:?}"))?;
    ensure!(store.close_room(room.key, act).await?, "an attempt at a daily can't be closed");
    println!("Closed room {}.", room.key.0);
    Ok(())
}

async fn find(store: &Store, text: &str) -> anyhow::Result<()> {
    let search = PlayerSearch { text: text.to_owned(), ..PlayerSearch::default() };
    let found = store.find_players(&search, limits::PAGE_SIZE).await?;
    ensure!(!found.is_empty(), "no player's name holds {text:?}");
    for Account { id, name, banned, .. } in found {
        println!("{id}\t{}\t{name}", if banned { "banned" } else { "-" });
    }
    Ok(())
}
