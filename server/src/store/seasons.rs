//! The months of clubs' leagues. A table is computed whenever it is read, from `daily_months`, so
//! it follows every ban, removed result and deletion. Only who took part, and who won, is stored.

use minefield_game::Millis;
use minefield_game::calendar::Month;
use minefield_game::ranking::league::{self, Attempt};
use minefield_protocol::{Champion, ClubId, LeagueEntry, Level, Player, PlayerId};
use uuid::Uuid;

use super::deliveries::announce_champion;
use super::{Result, Store, StoreError, from_word, word};

/// The players of club `$1` in month `$2`, which ends at `$4`, with their days at level `$3`.
const PLAYERS: &str = "
    SELECT player, (SELECT name FROM players WHERE id = m.player AND NOT banned),
           (SELECT days FROM daily_months WHERE month = $2 AND player = m.player AND level = $3)
    FROM (SELECT player FROM season_players WHERE club = $1 AND month = $2
          UNION ALL
          SELECT player FROM club_members
          WHERE club = $1 AND joined_at < $4 AND $2 >= (SELECT open_month FROM clubs WHERE id = $1)) m";

type PlayerRow = (Uuid, Option<String>, Option<String>);

/// One month of one club's league.
#[derive(Clone, Copy)]
pub struct Season {
    pub club: ClubId,
    pub month: Month,
    /// Whoever joins the club after this takes no part.
    pub ends_at: Millis,
}

fn table(rows: Vec<PlayerRow>) -> Result<Vec<LeagueEntry>> {
    let attempt = |text: &str| {
        let (day, score) = text.split_once(':')?;
        let score = if score.is_empty() { None } else { Some(score.parse().ok()?) };
        Some(Attempt { day: day.parse().ok()?, score })
    };
    let mut members = Vec::new();
    for (id, name, days) in rows {
        let Some((name, days)) = name.zip(days) else { continue };
        let attempts: Option<Vec<_>> = days.split_terminator(';').map(attempt).collect();
        let attempts = attempts.ok_or_else(|| StoreError::unreadable("a month of dailies"))?;
        members.push((Player { id: PlayerId(id), name }, attempts));
    }
    Ok(league::table(members))
}

fn from_month(month: &str) -> Result<Month> {
    month.parse().map_err(StoreError::unreadable)
}

/// The champion's id and points, as they are stored.
fn winner(table: &[LeagueEntry]) -> (Option<Uuid>, i64) {
    league::champion(table).map_or((None, 0), |best| (Some(best.player.0), best.points.into()))
}

impl Store {
    pub async fn league_table(&self, season: Season, level: Level) -> Result<Vec<LeagueEntry>> {
        let (club, month) = (season.club.0, season.month.to_string());
        table(fetch!(self.database.reader(), PLAYERS, club, &month, word(&level), season.ends_at)?)
    }

    /// The club's first month, and the earliest that has yet to close.
    pub async fn league_months(&self, club: ClubId) -> Result<Option<(Month, Month)>> {
        let sql = "SELECT coalesce((SELECT min(month) FROM seasons WHERE club = $1), open_month),
                          open_month
                   FROM clubs WHERE id = $1";
        let mut rows: Vec<(String, String)> = fetch!(self.database.reader(), sql, club.0)?;
        rows.pop().map(|(first, open)| Ok((from_month(&first)?, from_month(&open)?))).transpose()
    }

    pub async fn earliest_open_month(&self) -> Result<Option<Month>> {
        let mut rows: Vec<(Option<String>,)> =
            fetch!(self.database.reader(), "SELECT min(open_month) FROM clubs")?;
        rows.pop().and_then(|(month,)| month).as_deref().map(from_month).transpose()
    }

    /// Some of the clubs whose earliest open month this is.
    pub async fn clubs_to_close(&self, month: Month) -> Result<Vec<ClubId>> {
        let sql = "SELECT id FROM clubs WHERE open_month = $1 LIMIT 100";
        let rows: Vec<(Uuid,)> = fetch!(self.database.reader(), sql, month.to_string())?;
        Ok(rows.into_iter().map(|(id,)| ClubId(id)).collect())
    }

    /// Does nothing if another node has closed it first.
    pub async fn close_season(&self, season: Season) -> Result<()> {
        let (club, month, ends_at) = (season.club.0, season.month.to_string(), season.ends_at);
        let mut transaction = self.begin_locking_accounts().await?;
        let sql = "UPDATE clubs SET open_month = $3 WHERE id = $1 AND open_month = $2";
        if execute!(transaction, sql, club, &month, season.month.next().to_string())? == 0 {
            return Ok(());
        }
        let sql = "INSERT INTO season_players (club, month, player)
                   SELECT club, $2, player FROM club_members m WHERE club = $1 AND joined_at < $3
                   AND EXISTS (SELECT 1 FROM daily_months WHERE month = $2 AND player = m.player)";
        execute!(transaction, sql, club, &month, ends_at)?;
        for level in Level::ALL {
            let rows =
                fetch!(transaction.connection(), PLAYERS, club, &month, word(&level), ends_at)?;
            let (champion, points) = winner(&table(rows)?);
            let sql = "INSERT INTO seasons (club, month, level, champion, points)
                       VALUES ($1, $2, $3, $4, $5)";
            execute!(transaction, sql, club, &month, word(&level), champion, points)?;
            if let Some(champion) = champion.map(|id| (PlayerId(id), points as u32)) {
                announce_champion(&mut transaction, season.club, &month, level, champion, ends_at)
                    .await?;
            }
        }
        Ok(transaction.commit().await?)
    }

    /// The latest month first. A month whose results have changed gets its champion anew.
    pub async fn champions(&self, club: ClubId) -> Result<Vec<Champion>> {
        self.check_champions(club).await?;
        let sql = "SELECT month, level, champion, name, points
                   FROM seasons JOIN players ON id = champion WHERE club = $1";
        let rows: Vec<(String, String, Uuid, String, i64)> =
            fetch!(self.database.reader(), sql, club.0)?;
        let mut champions = Vec::new();
        for (month, level, id, name, points) in rows {
            let (level, points) = (from_word(&level)?, points as u32);
            champions.push(Champion { month, level, player: PlayerId(id), name, points });
        }
        champions.sort_by(|a, b| b.month.cmp(&a.month).then((a.level as u8).cmp(&(b.level as u8))));
        Ok(champions)
    }

    async fn check_champions(&self, club: ClubId) -> Result<()> {
        let sql = "SELECT month, level, revision FROM seasons
                   WHERE club = $1 AND checked_revision < revision";
        let changed: Vec<(String, String, i64)> = fetch!(self.database.reader(), sql, club.0)?;
        for (month, level, revision) in changed {
            // A closed month has its own list of players, so its end doesn't matter.
            let rows = fetch!(self.database.reader(), PLAYERS, club.0, &month, &level, 0_i64)?;
            let (champion, points) = winner(&table(rows)?);
            let mut transaction = self.database.begin().await?;
            let sql = "UPDATE seasons SET champion = $4, points = $5, checked_revision = $6
                       WHERE (club, month, level) = ($1, $2, $3) AND checked_revision < $6";
            execute!(transaction, sql, club.0, &month, &level, champion, points, revision)?;
            transaction.commit().await?;
        }
        Ok(())
    }
}
