//! How many of a board's standings lie in each bucket of scores.

use minefield_protocol::Histogram;

use super::database::Transaction;
use super::standings::Position;
use super::{Result, Store};
use crate::ranking::{self, Board, Score, histogram};

/// A second of a time, or ten points of a rating.
const BUCKET: Score = 1_000;

pub async fn adjust(
    transaction: &mut Transaction,
    board: &Board,
    score: Score,
    by: i64,
) -> sqlx::Result<()> {
    let sql = "INSERT INTO tallies (board, bucket, entries) VALUES ($1, $2, $3)
               ON CONFLICT (board, bucket) DO UPDATE SET entries = tallies.entries + $3";
    execute!(transaction, sql, &board.0, score.div_euclid(BUCKET), by).map(drop)
}

impl Store {
    pub async fn entries_on(&self, board: &Board) -> Result<u64> {
        let sql = "SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM tallies WHERE board = $1";
        let rows: Vec<(i64,)> = fetch!(self.database.reader(), sql, &board.0)?;
        Ok(rows.first().map_or(0, |&(entries,)| entries as u64))
    }

    /// The better buckets are summed, and only the position's own is counted.
    pub(super) async fn rank_at(&self, board: &Board, position: Position) -> Result<u64> {
        let Position { score, ended_at, entrant } = position;
        let bucket = score.div_euclid(BUCKET);
        let rows: Vec<(i64,)> = fetch!(
            self.database.reader(),
            "SELECT (SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM tallies
                     WHERE board = $1 AND bucket < $2)
                  + (SELECT COUNT(*) FROM standings
                     WHERE board = $1 AND score BETWEEN $3 AND $4
                       AND (score < $4 OR (ended_at, entrant) < ($5, $6)))",
            &board.0,
            bucket,
            bucket * BUCKET,
            score,
            ended_at,
            entrant
        )?;
        Ok(rows.first().map_or(0, |&(ahead,)| ahead as u64) + 1)
    }

    pub async fn histogram(&self, board: &Board) -> Result<Histogram> {
        let sql = "SELECT bucket, entries FROM tallies
                   WHERE board = $1 AND bucket < $2 AND entries > 0 ORDER BY bucket";
        let rows: Vec<(i64, i64)> =
            fetch!(self.database.reader(), sql, &board.0, ranking::SUSPECT / BUCKET)?;
        let seconds: Vec<_> = rows.into_iter().map(|(s, entries)| (s, entries as u64)).collect();
        Ok(histogram::from_seconds(&seconds))
    }
}
