//! Putting entries on the leaderboards and taking them off. The caller has locked their players.

use std::collections::HashMap;

use minefield_game::ranking::{LeaderboardId, Score};
use minefield_protocol::GameId;
use uuid::Uuid;

use super::database::Transaction;
use super::standings::SortKey;
use super::tallies::Adjustments;

pub struct Entry {
    pub board: LeaderboardId,
    pub position: SortKey,
    pub game: GameId,
    /// It replaces a better entry too, as a rating does.
    pub can_fall: bool,
}

/// Enters each that beats its entrant's entry, and gives those with the scores that they replaced.
/// No two may have the same entrant and board.
pub async fn enter(
    transaction: &mut Transaction,
    tallies: &mut Adjustments,
    entries: Vec<Entry>,
) -> sqlx::Result<Vec<(Entry, Option<Score>)>> {
    let held: Vec<(i64, Score)> = fetch_given!(
        transaction,
        "nth bigint, entrant uuid, board text",
        Vec::from_iter(entries.iter().enumerate().map(|(nth, it)| (
            nth,
            it.position.entrant,
            &it.board.0
        ))),
        "SELECT nth, score FROM given CROSS JOIN standings s
         WHERE s.entrant = given.entrant AND s.board = given.board",
    )?;
    let held: HashMap<i64, Score> = held.into_iter().collect();
    let (mut entered, mut rows) = (Vec::new(), Vec::new());
    for (nth, entry) in (0..).zip(entries) {
        let (previous, SortKey { score, ended_at, entrant }) =
            (held.get(&nth).copied(), entry.position);
        if entry.can_fall || previous.is_none_or(|previous| score < previous) {
            previous.into_iter().for_each(|previous| tallies.add(&entry.board.0, previous, -1));
            tallies.add(&entry.board.0, score, 1);
            rows.push((entrant, entry.board.0.clone(), score, ended_at, entry.game));
            entered.push((entry, previous));
        }
    }
    execute_given!(
        transaction,
        "entrant uuid, board text, score bigint, ended_at bigint, game uuid",
        rows,
        "INSERT INTO standings (entrant, board, score, ended_at, game) SELECT * FROM given WHERE TRUE
         ON CONFLICT (entrant, board) DO UPDATE SET previous_score = standings.score,
             score = excluded.score, ended_at = excluded.ended_at, game = excluded.game",
    )?;
    Ok(entered)
}

/// Gives whether the entrant stood there.
pub async fn withdraw(
    transaction: &mut Transaction,
    tallies: &mut Adjustments,
    board: &LeaderboardId,
    entrant: Uuid,
) -> sqlx::Result<bool> {
    let sql = "DELETE FROM standings WHERE entrant = $1 AND board = $2 RETURNING score";
    let gone: Vec<(Score,)> = fetch!(transaction.connection(), sql, entrant, &board.0)?;
    gone.iter().for_each(|&(score,)| tallies.add(&board.0, score, -1));
    Ok(!gone.is_empty())
}

pub async fn withdraw_everywhere(transaction: &mut Transaction, entrant: Uuid) -> sqlx::Result<()> {
    let sql = "DELETE FROM standings WHERE entrant = $1 RETURNING board, score";
    let gone: Vec<(String, Score)> = fetch!(transaction.connection(), sql, entrant)?;
    let mut tallies = Adjustments::default();
    gone.iter().for_each(|(board, score)| tallies.add(board, *score, -1));
    tallies.apply(transaction).await
}
