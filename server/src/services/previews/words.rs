//! A preview's title and line. They are in English, as a chat service names no reader's language.

use jiff::civil::Date;
use minefield_game::modes::daily;
use minefield_game::ranking::Period;
use minefield_protocol::{
    Access, ChallengeId, Club, GameId, GameResult, Level, Mode, PlayerId, TournamentId,
};

use super::{RoomHeading, Subject, find_day, find_room, find_tournament};
use crate::base::rate_limits::ClientAddress;
use crate::base::text;
use crate::runtime::hub::Hub;
use crate::store::{GameHeading, Result, Store};

/// Plain text, which may hold players' own.
pub struct Preview {
    pub title: String,
    pub description: String,
}

impl Preview {
    fn new(title: impl Into<String>, description: impl Into<String>) -> Self {
        Self { title: title.into(), description: description.into() }
    }

    /// For any page of a private server, and for one whose subject isn't found. It names nobody.
    pub fn plain(hub: &Hub, page: &str, access: Access) -> Self {
        let directives = hub.directives.current();
        let server = directives.announcement.server_name.as_deref().unwrap_or("Minefield");
        match page.split('/').next() {
            Some("invite") => Self::new(
                format!("An invite to {server}"),
                "You are invited to play Minesweeper on this server.",
            ),
            _ if access == Access::Oidc => {
                Self::new(server, "A private Minesweeper server. Sign in to play here.")
            }
            _ if access != Access::Open => {
                Self::new(server, "A private Minesweeper server. You need an invite to play here.")
            }
            Some("r") => Self::new(format!("Join me on {server}"), INVITED),
            Some("g") => Self::new(format!("A game on {server}"), REVIEWED),
            _ => Self::new(
                server,
                "Minesweeper with friends: clear a board together, race, or watch.",
            ),
        }
    }
}

const INVITED: &str = "You are invited to a game of Minesweeper. It needs no sign-up.";
const REVIEWED: &str = "Watch this game of Minesweeper again, with each move reviewed.";

pub async fn describe(
    hub: &Hub,
    client: &ClientAddress,
    subject: Subject,
) -> Result<Option<Preview>> {
    let store = &hub.store;
    match subject {
        Subject::Game(id) => game(store, id).await,
        Subject::Challenge(id) => challenge(store, id).await,
        Subject::Tournament(id) => tournament(store, id).await,
        Subject::Profile(id) => profile(store, id).await,
        Subject::Room(link) => Ok(find_room(store, client, &link).await?.map(room)),
        Subject::Club(id) => Ok(store.club(id, None).await?.map(club)),
        Subject::Daily(date) => day(hub, date).await,
        Subject::Invite => Ok(Some(Preview::plain(hub, "invite", Access::Open))),
    }
}

async fn game(store: &Store, id: GameId) -> Result<Option<Preview>> {
    let Some(GameHeading { mode, level, day, players, first, result, time_ms }) =
        store.game_heading(id).await?
    else {
        return Ok(None);
    };
    let name = name_of(store, first).await?.unwrap_or_else(|| "A player".to_owned());
    let (board, time) = (level_name(level), seconds(time_ms));
    let who = match players.saturating_sub(1) {
        0 => name.clone(),
        others => format!("{name} and {}", count(others as u64, "other")),
    };
    let title = match (mode, result == GameResult::Won) {
        (Mode::Daily, true) => format!("{name} cleared the {board} daily of {day} in {time}"),
        (Mode::Daily, false) => format!("An attempt at the {board} daily of {day}"),
        (Mode::Coop, true) => format!("{who} cleared {board} in {time}"),
        (Mode::Race, true) => format!("{name} won a race of {players} on {board} in {time}"),
        (Mode::Hunt, true) => format!("{name} won a mine hunt of {players} on {board}"),
        _ => format!("{} on {board}, played by {who}", mode_name(mode)),
    };
    let description = match mode {
        Mode::Daily => "The replay opens to those who clear this board, and to all after its day.",
        Mode::Pairs => "Watch this game of Pairs again.",
        Mode::Coop | Mode::Race | Mode::Hunt => REVIEWED,
    };
    Ok(Some(Preview::new(title, description)))
}

async fn challenge(store: &Store, id: ChallengeId) -> Result<Option<Preview>> {
    let Some(game) = store.challenged_game(id).await? else { return Ok(None) };
    let title = match store.game_heading(game).await? {
        Some(GameHeading { level, first, result, time_ms, .. }) => {
            let name = name_of(store, first).await?.unwrap_or_else(|| "a player".to_owned());
            let (board, time) = (level_name(level), seconds(time_ms));
            match result {
                GameResult::Won => format!("Can you beat {name}'s {time} on {board}?"),
                _ => format!("Can you get further than {name} on {board}?"),
            }
        }
        None => "A challenge on Minefield".to_owned(),
    };
    Ok(Some(Preview::new(title, "Play the same Minesweeper board against that game's ghost.")))
}

async fn tournament(store: &Store, id: TournamentId) -> Result<Option<Preview>> {
    let Some(it) = find_tournament(store, id).await? else {
        return Ok(None);
    };
    let (played, rounds) = (it.rounds_played, count(it.rounds.len() as u64, "round"));
    let leader = match it.standings.first().filter(|_| played > 0) {
        Some(first) => {
            // The host may have replaced or erased the name.
            let name = match (first.bot, store.names_in_series(id.0).await?.remove(&first.player)) {
                (Some(strength), _) => Some(strength.bot_name()),
                (_, Some(name)) => (!name.is_empty()).then(|| text::labelled(first.player, &name)),
                _ => name_of(store, first.player).await?,
            };
            name.map(|name| if first.team.is_some() { format!("{name}'s team") } else { name })
        }
        None => None,
    };
    let racers = count(it.standings.len() as u64, "racer");
    let description = match leader {
        Some(name) if it.finished => format!("{name} won this Minesweeper tournament of {racers}."),
        Some(name) => {
            format!("{name} leads this Minesweeper tournament after {played} of {rounds}.")
        }
        None => format!("A Minesweeper tournament of {rounds}."),
    };
    let title = if it.name.is_empty() { "A tournament on Minefield".to_owned() } else { it.name };
    Ok(Some(Preview::new(title, description)))
}

async fn profile(store: &Store, id: PlayerId) -> Result<Option<Preview>> {
    let found = name_of(store, id).await?.zip(store.player_totals(id).await?);
    Ok(found.map(|(name, (_, _, games, wins))| {
        let (games, wins) = (count(games as u64, "game"), count(wins as u64, "win"));
        Preview::new(format!("{name} on Minefield"), format!("{games} and {wins}."))
    }))
}

fn room(RoomHeading { name, settings, is_watch_link }: RoomHeading) -> Preview {
    let verb = if is_watch_link { "Watch" } else { "Join" };
    let title = format!("{verb} {} on Minefield", name.as_deref().unwrap_or("me"));
    let (mode, board) = (mode_name(settings.mode), level_name(settings.level));
    let game = match settings.stage {
        Some(stage) => format!("A Minesweeper run, at stage {stage}"),
        None => format!("{mode} on {board}"),
    };
    Preview::new(title, format!("{game}. It needs no sign-up."))
}

/// An invite's code never reaches the server, so a private club's link can't show its name.
fn club(Club { name, public, .. }: Club) -> Preview {
    let title = format!("Join {} on Minefield", if public { &name } else { "a club" });
    Preview::new(title, "A Minesweeper club, with its own daily table and a monthly league.")
}

async fn day(hub: &Hub, date: Option<Date>) -> Result<Option<Preview>> {
    let Some(date) = find_day(hub, date).await? else { return Ok(None) };
    let mut clears = 0;
    for level in Level::ALL {
        clears += hub.store.entries_on(&daily::category(level).board(Period::Day(date))).await?;
    }
    let clears = count(clears, "clear");
    let description =
        format!("The same three boards for everyone, with one try at each. {clears}.");
    Ok(Some(Preview::new(format!("The Minefield daily of {date}"), description)))
}

async fn name_of(store: &Store, id: PlayerId) -> Result<Option<String>> {
    Ok(store.player_in_good_standing(id).await?.map(|player| text::labelled(id, &player.name)))
}

fn level_name(level: Option<Level>) -> String {
    level.map_or_else(|| "a custom board".to_owned(), |level| format!("{level:?}"))
}

fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Coop => "Minesweeper",
        Mode::Race => "A Minesweeper race",
        Mode::Daily => "The daily",
        Mode::Pairs => "Pairs",
        Mode::Hunt => "A mine hunt",
    }
}

fn seconds(ms: i64) -> String {
    format!("{:.3} s", ms as f64 / 1000.0)
}

fn count(number: u64, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
