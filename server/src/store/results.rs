//! Results, which are written in the transaction that ends their game, and taken back by a ban.

use std::collections::HashMap;

use minefield_game::ranking;
use minefield_game::ranking::rating::Skill;
use minefield_game::ranking::solo::SoloGame;
use minefield_game::ranking::{LeaderboardId, rating};
use minefield_game::results::PlayerResult;
use minefield_protocol::PlayerId;
use serde_json::{Value, json};
use uuid::Uuid;

use super::database::Transaction;
use super::entries::{self, Entry};
use super::games::PackedGame;
use super::given::without_repeats;
use super::standings::SortKey;
use super::tallies::Adjustments;
use super::{locks, solo};

/// Records the games of one commit, in the order given.
pub async fn record(
    transaction: &mut Transaction,
    begun: &[&SoloGame],
    ended: &[&PackedGame],
) -> sqlx::Result<()> {
    let mut players: Vec<_> = begun.iter().map(|game| game.player).collect();
    ended.iter().for_each(|game| players.extend(game.players()));
    locks::players(transaction, &players).await?;
    for games in without_repeats(begun, |game| [game.player]) {
        solo::save(transaction, games).await?;
    }
    let mut tallies = Adjustments::default();
    for games in without_repeats(ended, |game| game.players()) {
        let mut rows = Rows { accounts: accounts(transaction, games).await?, ..Rows::default() };
        games.iter().for_each(|game| rows.add(game));
        rows.save(transaction, &mut tallies).await?;
        solo::record(transaction, &mut tallies, games).await?;
    }
    tallies.apply(transaction).await
}

struct Account {
    is_banned: bool,
    skill: Skill,
}

/// Someone may have been deleted or banned during the game.
async fn accounts(
    transaction: &mut Transaction,
    games: &[&PackedGame],
) -> sqlx::Result<HashMap<PlayerId, Account>> {
    let mut players = Vec::new();
    games.iter().for_each(|game| players.extend(game.players().into_iter().map(|id| [id])));
    let sql = "SELECT id, banned, mu, sigma FROM given CROSS JOIN players
               LEFT JOIN ratings ON player = id WHERE id = wanted";
    let rows: Vec<(Uuid, bool, Option<f64>, Option<f64>)> =
        fetch_given!(transaction, "wanted uuid", players, sql)?;
    let read = |(id, is_banned, mu, sigma): (Uuid, bool, Option<f64>, Option<f64>)| {
        (
            PlayerId(id),
            Account { is_banned, skill: mu.zip(sigma).map_or_else(Skill::new, Skill::from) },
        )
    };
    Ok(rows.into_iter().map(read).collect())
}

/// What is to be stored for some games that have no player in common.
#[derive(Default)]
struct Rows {
    accounts: HashMap<PlayerId, Account>,
    results: Vec<Value>,
    skills: Vec<(PlayerId, f64, f64)>,
    entries: Vec<Entry>,
    /// The rooms of dailies.
    ended_attempts: Vec<[i64; 1]>,
}

/// A racer's rating as people see it.
struct RatingChange {
    before: i64,
    after: i64,
}

type Part = (PlayerId, PlayerResult);

impl Rows {
    fn add(&mut self, packed @ PackedGame { room, game, day, .. }: &PackedGame) {
        let (results, settings) = (&game.results, &game.settings);
        let everyone: Vec<&Part> = results.player_results.iter().collect();
        let is_banned = |(id, _): &Part| self.accounts.get(id).map(|account| account.is_banned);
        let has_banned = everyone.iter().any(|part| is_banned(part) == Some(true));
        let counted: Vec<_> =
            everyone.iter().copied().filter(|it| is_banned(it) == Some(false)).collect();
        let mut ratings = HashMap::new();
        if let Some(rate) = results.rating {
            // People are rated against people, and bot accounts against each other.
            let (bots, people): (Vec<_>, Vec<_>) = counted.iter().partition(|(id, _)| id.is_bot());
            for racers in [people, bots].iter().filter(|racers| racers.len() > 1) {
                ratings.extend(self.rate(packed, racers, rate));
            }
        }
        let ranked = results.ranked_score.as_ref().filter(|_| !counted.is_empty() && !has_banned);
        let team = ranked.map(|_| ranking::entrant(everyone.iter().map(|(id, _)| *id).collect()));

        // A team keeps its row for a deleted member, so that it never looks smaller than it was.
        for (player, part) in if ranked.is_some() { everyone } else { counted } {
            let rating = ratings.get(player);
            self.results.push(json!([
                game.id,
                player,
                team.unwrap_or(player.0),
                game.ended_at,
                day.to_string(),
                settings.mode,
                settings.level,
                settings.no_guess,
                game.is_public,
                results.players,
                part.result,
                part.ms,
                part.mines_hit,
                part.bbbv,
                part.moves,
                part.place,
                rating.map(|rating| rating.after),
                ranked.map(|ranked| &ranked.category.0),
                ranked.map(|ranked| ranked.score),
                rating.map(|rating| rating.after - rating.before),
                part.clear_ms,
            ]));
        }
        if let Some((ranked, entrant)) = ranked.zip(team) {
            let position = SortKey { score: ranked.score, ended_at: game.ended_at, entrant };
            for period in (results.periods)(*day) {
                let board = ranked.category.board(period);
                self.entries.push(Entry { board, position, game: game.id, can_fall: false });
            }
        }
        self.ended_attempts.extend(results.day.map(|_| [room.0]));
    }

    fn rate(
        &mut self,
        PackedGame { game, .. }: &PackedGame,
        racers: &[&Part],
        rate: rating::Rate,
    ) -> Vec<(PlayerId, RatingChange)> {
        let placed = |(id, part): &&Part| (self.accounts[id].skill, part.place.unwrap_or(u16::MAX));
        let before: Vec<_> = racers.iter().map(placed).collect();
        let mut changes = Vec::new();
        for ((&&(player, _), &(before, _)), skill) in racers.iter().zip(&before).zip(rate(&before))
        {
            self.skills.push((player, skill.rating, skill.uncertainty));
            let score = rating::score(skill);
            let position = SortKey { score, ended_at: game.ended_at, entrant: player.0 };
            let board = LeaderboardId::ratings().among(player.is_bot());
            self.entries.push(Entry { board, position, game: game.id, can_fall: true });
            let before = rating::points(rating::score(before));
            changes.push((player, RatingChange { before, after: rating::points(score) }));
        }
        changes
    }

    async fn save(
        self,
        transaction: &mut Transaction,
        tallies: &mut Adjustments,
    ) -> sqlx::Result<()> {
        execute_given!(
            transaction,
            "game uuid, player uuid, entrant uuid, ended_at bigint, day text, mode text, level text,
             no_guess boolean, public boolean, players bigint, result text, time_ms bigint,
             mines_hit bigint, bbbv bigint, moves bigint, place bigint, rating bigint, contest text,
             score bigint, rating_change bigint, clear_ms bigint",
            self.results,
            "INSERT INTO results (game, player, entrant, ended_at, day, mode, level, no_guess, public,
                 players, result, time_ms, mines_hit, bbbv, moves, place, rating, contest, score,
                 rating_change, clear_ms)
             SELECT * FROM given",
        )?;
        execute_given!(
            transaction,
            "player uuid, mu float8, sigma float8",
            self.skills,
            "INSERT INTO ratings (player, mu, sigma, races) SELECT *, 1 FROM given WHERE TRUE
             ON CONFLICT (player) DO UPDATE
             SET mu = excluded.mu, sigma = excluded.sigma, races = ratings.races + 1",
        )?;
        entries::enter(transaction, tallies, self.entries).await?;
        let sql = "UPDATE attempts SET is_over = TRUE WHERE room IN (SELECT key FROM given)";
        execute_given!(transaction, "key bigint", self.ended_attempts, sql)
    }
}

/// Takes a player, and every team that they ranked with, off all the leaderboards.
pub async fn unrank(transaction: &mut Transaction, player: PlayerId) -> sqlx::Result<()> {
    locks::players(transaction, &[player]).await?;
    solo::remove_wins(transaction, player).await?;
    let sql = "SELECT DISTINCT entrant FROM results WHERE player = $1";
    let entrants: Vec<(Uuid,)> = fetch!(transaction.connection(), sql, player.0)?;
    for (entrant,) in entrants {
        entries::withdraw_everywhere(transaction, entrant).await?;
    }
    let sql = "UPDATE results SET contest = NULL, score = NULL
                   WHERE game IN (SELECT game FROM results WHERE player = $1 AND contest IS NOT NULL)";
    execute!(transaction, sql, player.0).map(drop)
}
