//! Results, which are written in the transaction that ends their game, and taken back by a moderator.

use jiff::civil::Date;
use minefield_protocol::{GameId, PlayerId};
use uuid::Uuid;

use super::database::Transaction;
use super::games::PackedGame;
use super::standings::{self, Position};
use super::{Result, RoomKey, Store, from_day, word};
use crate::calendar::days_after;
use crate::clock::Millis;
use crate::ranking::rating::{self, Skill};
use crate::ranking::{self, Board, Contest, Period, Score};
use crate::room::live::FinishedGame;
use crate::room::results::Part;

pub async fn record(
    transaction: &mut Transaction,
    PackedGame { game, day, .. }: &PackedGame,
    room: RoomKey,
) -> sqlx::Result<()> {
    let (results, settings) = (&game.results, game.rules.settings());
    if results.bid.is_some() || results.is_rated {
        standings::lock(transaction).await?;
    }
    // Someone may have been deleted or banned during the game.
    let mut parts = Vec::new();
    for part @ (player, _) in &results.parts {
        let sql = "SELECT id FROM players WHERE id = $1 AND NOT banned";
        let found: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, player.0)?;
        parts.extend(found.first().map(|_| part));
    }
    let ratings =
        if results.is_rated { rate(transaction, game, &parts).await? } else { Vec::new() };
    let bid = results.bid.as_ref().filter(|_| !parts.is_empty());
    let team = bid.map(|_| ranking::entrant(results.parts.iter().map(|(id, _)| *id).collect()));

    // A team keeps its row for a deleted member, so that it never looks smaller than it was.
    let rows = if bid.is_some() { results.parts.iter().collect() } else { parts };
    for (nth, (player, part)) in rows.into_iter().enumerate() {
        execute!(
            transaction,
            "INSERT INTO results (game, player, entrant, ended_at, day, mode, level, no_guess,
                 public, players, result, time_ms, mines_hit, bbbv, moves, place, rating, contest,
                 score)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
                 $19)",
            game.id.0,
            player.0,
            team.unwrap_or(player.0),
            game.ended_at,
            day.to_string(),
            word(&settings.mode),
            settings.level.as_ref().map(word),
            settings.no_guess,
            settings.public,
            results.players as i64,
            word(&part.result),
            part.ms,
            i64::from(part.mines_hit),
            part.bbbv.map(i64::from),
            part.moves.map(i64::from),
            part.place.map(i64::from),
            ratings.get(nth).copied().map(rating::points),
            bid.map(|bid| &bid.contest.0),
            bid.map(|bid| bid.score),
        )?;
    }
    if let Some((bid, entrant)) = bid.zip(team) {
        let position = Position { score: bid.score, ended_at: game.ended_at, entrant };
        for period in bid.contest.periods(*day) {
            standings::improve(transaction, &bid.contest.board(period), position, game.id).await?;
        }
    }
    if game.rules.daily().is_some() {
        execute!(transaction, "UPDATE attempts SET is_over = TRUE WHERE room = $1", room.0)?;
    }
    Ok(())
}

/// Gives the racers' new scores, or none if fewer than two people raced.
async fn rate(
    transaction: &mut Transaction,
    game: &FinishedGame,
    parts: &[&(PlayerId, Part)],
) -> sqlx::Result<Vec<Score>> {
    if parts.len() < 2 {
        return Ok(Vec::new());
    }
    let mut racers = Vec::new();
    for (player, part) in parts {
        let sql = "SELECT mu, sigma FROM ratings WHERE player = $1";
        let mut rows: Vec<(f64, f64)> = fetch!(transaction.connection(), sql, player.0)?;
        let skill = rows.pop().map_or_else(Skill::new, Skill::from);
        racers.push((skill, part.place.unwrap_or(u16::MAX)));
    }
    let mut scores = Vec::new();
    for ((player, _), skill) in parts.iter().zip(rating::after_race(&racers)) {
        let sql = "INSERT INTO ratings (player, mu, sigma, races) VALUES ($1, $2, $3, 1)
                   ON CONFLICT (player) DO UPDATE SET mu = $2, sigma = $3, races = ratings.races + 1";
        execute!(transaction, sql, player.0, skill.rating, skill.uncertainty)?;
        let score = rating::score(skill);
        let position = Position { score, ended_at: game.ended_at, entrant: player.0 };
        standings::replace(transaction, &Board::ratings(), position, game.id).await?;
        scores.push(score);
    }
    Ok(scores)
}

impl Store {
    /// Takes a game off the leaderboards, where its entrant's next best then stands. It stays in
    /// its players' own histories. Gives `false` if it didn't rank.
    pub async fn remove_result(&self, game: GameId) -> Result<bool> {
        let mut transaction = self.database.begin().await?;
        standings::lock(&mut transaction).await?;
        let sql = "SELECT player, entrant, contest, day FROM results
                   WHERE game = $1 AND contest IS NOT NULL LIMIT 1";
        let mut rows: Vec<(Uuid, Uuid, String, String)> =
            fetch!(transaction.connection(), sql, game.0)?;
        let Some((member, entrant, contest, day)) = rows.pop() else { return Ok(false) };
        let sql = "UPDATE results SET contest = NULL, score = NULL WHERE game = $1";
        execute!(transaction, sql, game.0)?;

        let contest = Contest(contest);
        for period in contest.periods(from_day(&day)?) {
            let (first, last) = match period {
                Period::Day(date) => (date, date),
                _ => period.date().map_or((Date::ZERO, Date::MAX), |day| (day, days_after(day, 6))),
            };
            let sql = "SELECT score, ended_at, game FROM results
                       WHERE player = $1 AND entrant = $2 AND contest = $3 AND day BETWEEN $4 AND $5
                       ORDER BY score, ended_at LIMIT 1";
            let (first, last) = (first.to_string(), last.to_string());
            let mut best: Vec<(Score, Millis, Uuid)> =
                fetch!(transaction.connection(), sql, member, entrant, &contest.0, &first, &last)?;
            let board = contest.board(period);
            standings::withdraw(&mut transaction, &board, entrant).await?;
            if let Some((score, ended_at, game)) = best.pop() {
                let position = Position { score, ended_at, entrant };
                standings::improve(&mut transaction, &board, position, GameId(game)).await?;
            }
        }
        transaction.commit().await?;
        Ok(true)
    }
}

/// Takes a player, and every team that they ranked with, off all the leaderboards.
/// The caller holds the standings' lock.
pub async fn unrank(transaction: &mut Transaction, player: PlayerId) -> sqlx::Result<()> {
    let sql = "SELECT DISTINCT entrant FROM results WHERE player = $1";
    let entrants: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, player.0)?;
    for (entrant,) in entrants {
        standings::withdraw_everywhere(transaction, entrant).await?;
    }
    let sql = "UPDATE results SET contest = NULL, score = NULL
                   WHERE game IN (SELECT game FROM results WHERE player = $1 AND contest IS NOT NULL)";
    execute!(transaction, sql, player.0).map(drop)
}
