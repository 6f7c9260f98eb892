//! Stored news, filled in with the names and tables of the moment. It is a `json` body's `data`.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_game::modes::daily;
use minefield_game::ranking::{Category, Period};
use minefield_protocol::{
    ClubId, GameId, Level, Mode, Player, PlayerId, Team, TimeEntry, Tournament, TournamentId,
    TournamentStanding,
};
use serde::Serialize;

use crate::base::news::{News, Win};
use crate::base::{limits, text};
use crate::services::tournaments;
use crate::store::{Result, SortKey, Store};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Message {
    Test {},
    DailyCleared(Winner),
    DailyTable {
        date: Date,
        levels: Vec<LevelTable>,
    },
    Record(Winner),
    TournamentStarted {
        tournament: TournamentId,
        name: String,
        rounds: usize,
    },
    TournamentEnded {
        tournament: TournamentId,
        name: String,
        standings: Vec<Placing>,
    },
    Champion {
        club: Club,
        month: String,
        level: Level,
        player: PlayerId,
        name: String,
        points: u32,
    },
}

#[derive(Serialize)]
pub struct Club {
    pub id: ClubId,
    pub name: String,
}

#[derive(Serialize)]
pub struct Winner {
    /// All the players' names, as a leaderboard has them.
    pub name: String,
    pub players: Vec<Player>,
    pub game: GameId,
    pub mode: Mode,
    pub level: Level,
    pub no_guess: bool,
    pub date: Date,
    pub time_ms: Millis,
    pub mines_hit: u8,
    pub suspect: bool,
}

#[derive(Serialize)]
pub struct LevelTable {
    pub level: Level,
    pub entries: Vec<TimeEntry>,
}

#[derive(Serialize)]
pub struct Placing {
    pub place: u16,
    pub name: String,
    pub player: PlayerId,
    pub team: Option<Team>,
    pub points: u32,
}

impl Message {
    /// For a hook of `club`, or of the server. `None` if there is nothing to tell: the player has
    /// been banned or deleted since, or nobody cleared the day's boards.
    pub async fn of(store: &Store, news: &News, club: Option<ClubId>) -> Result<Option<Self>> {
        Ok(match news {
            News::Test => Some(Self::Test {}),
            News::DailyCleared(win) => winner(store, win).await?.map(Self::DailyCleared),
            News::Record(win) => winner(store, win).await?.map(Self::Record),
            &News::DailyTable(date) => {
                let levels = day_tables(store, date, club).await?;
                (!levels.is_empty()).then_some(Self::DailyTable { date, levels })
            }
            &News::TournamentStarted(id) => tournaments::named(store, id).await?.map(|it| {
                Self::TournamentStarted { tournament: id, name: it.name, rounds: it.rounds.len() }
            }),
            &News::TournamentEnded(id) => match tournaments::named(store, id).await? {
                Some(tournament) => Some(ended(store, tournament).await?),
                None => None,
            },
            &News::Champion { club, ref month, level, player, points } => {
                let club = store.club(club, None).await?.map(|it| Club { id: club, name: it.name });
                club.zip(store.player_in_good_standing(player).await?).map(
                    |(club, Player { name, .. })| Self::Champion {
                        club,
                        month: month.clone(),
                        level,
                        player,
                        name,
                        points,
                    },
                )
            }
        })
    }

    /// The page that shows it, from the site's root.
    pub fn page(&self, club: Option<ClubId>) -> String {
        match (self, club) {
            (Self::Record(winner), _) => format!("g/{}", winner.game),
            (Self::TournamentStarted { tournament, .. }, _)
            | (Self::TournamentEnded { tournament, .. }, _) => format!("t/{tournament}"),
            (Self::Champion { club, .. }, _) => format!("c/{}", club.id),
            // Its replay is closed to everyone who has yet to clear it.
            (Self::DailyCleared(_), _) => "daily".to_owned(),
            (Self::DailyTable { .. } | Self::Test {}, Some(club)) => format!("c/{club}"),
            (Self::DailyTable { date, .. }, None) => format!("daily/{date}"),
            (Self::Test {}, None) => String::new(),
        }
    }
}

/// The top of a leaderboard, among a club's members or among everyone.
pub async fn leaders(
    store: &Store,
    club: Option<ClubId>,
    category: &Category,
    period: Period,
    count: u32,
) -> Result<Vec<TimeEntry>> {
    let board = &category.board(period);
    let standings = match club {
        Some(club) => {
            let entrants = store.club_entrants(club, board, Some(category), None).await?;
            let first = entrants.iter().take(count as usize).map(|it| it.position.entrant);
            store.standings_among(board, &Vec::from_iter(first), 1).await?
        }
        None => store.standings(board, SortKey::TOP, count).await?,
    };
    Ok(standings.into_iter().map(Into::into).collect())
}

async fn winner(store: &Store, win: &Win) -> Result<Option<Winner>> {
    let mut players = Vec::new();
    for &id in &win.players {
        let Some(player) = store.player_in_good_standing(id).await? else { return Ok(None) };
        players.push(player);
    }
    let name = Vec::from_iter(players.iter().map(|player| player.name.as_str())).join(", ");
    let &Win { game, mode, level, no_guess, date, time_ms, mines_hit, suspect, .. } = win;
    Ok(Some(Winner {
        name,
        players,
        game,
        mode,
        level,
        no_guess,
        date,
        time_ms,
        mines_hit,
        suspect,
    }))
}

async fn day_tables(store: &Store, date: Date, club: Option<ClubId>) -> Result<Vec<LevelTable>> {
    let mut tables = Vec::new();
    for level in Level::ALL {
        let (category, day) = (daily::category(level), Period::Day(date));
        let entries = leaders(store, club, &category, day, limits::ANNOUNCED_ENTRIES).await?;
        if !entries.is_empty() {
            tables.push(LevelTable { level, entries });
        }
    }
    Ok(tables)
}

async fn ended(store: &Store, tournament: Tournament) -> Result<Message> {
    let mut standings = Vec::new();
    for it in tournament.standings.into_iter().take(limits::ANNOUNCED_ENTRIES as usize) {
        let TournamentStanding { place, name, player, team, points, bot, .. } = it;
        if bot.is_some() || store.player_in_good_standing(player).await?.is_some() {
            let name = text::labelled(player, &name);
            standings.push(Placing { place, name, player, team, points });
        }
    }
    Ok(Message::TournamentEnded { tournament: tournament.id, name: tournament.name, standings })
}
