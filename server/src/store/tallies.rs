//! How many of a board's standings lie in each bucket of scores.

use std::collections::BTreeMap;

use minefield_game::ranking;
use minefield_game::ranking::{LeaderboardId, Score, histogram};
use minefield_protocol::Histogram;

use super::database::Transaction;
use super::standings::SortKey;
use super::{Result, Store};

/// A second of a time, ten points of a rating, or a hundredth of a 3BV/s.
const BUCKET: Score = 1_000;

/// A query on `counted`, the tallies of board `$1` with any changes that are pending.
macro_rules! on_counted {
    ($database:expr, $sql:literal) => {
        $database.reader().dialect(
            concat!("WITH counted AS (SELECT * FROM tallies WHERE board = $1) ", $sql),
            concat!(
                "WITH counted AS (SELECT * FROM tallies WHERE board = $1
                                  UNION ALL SELECT * FROM pending_tallies WHERE board = $1) ",
                $sql
            ),
        )
    };
}

/// The changes of one transaction.
#[derive(Default)]
pub struct Adjustments(BTreeMap<(String, i64), i64>);

impl Adjustments {
    pub fn add(&mut self, board: &str, score: Score, by: i64) {
        *self.0.entry((board.to_owned(), score.div_euclid(BUCKET))).or_default() += by;
    }

    pub async fn apply(self, transaction: &mut Transaction) -> sqlx::Result<()> {
        let changes = self.0.into_iter().filter(|&(_, by)| by != 0);
        let rows: Vec<_> = changes.map(|((board, bucket), by)| (board, bucket, by)).collect();
        if rows.is_empty() {
            return Ok(());
        }
        let sql = match transaction {
            Transaction::Sqlite(_) => {
                "INSERT INTO tallies SELECT * FROM given WHERE TRUE
                 ON CONFLICT (board, bucket) DO UPDATE SET entries = tallies.entries + excluded.entries"
            }
            Transaction::Postgres(_) => without_waiting(transaction).await?,
        };
        execute_given!(transaction, "board text, bucket bigint, entries bigint", rows, sql)
    }
}

/// Every node's games change the same few rows. So that no node waits for another's commit, one at a
/// time changes them, and the others leave their changes for the next that does.
async fn without_waiting(transaction: &mut Transaction) -> sqlx::Result<&'static str> {
    let sql = "SELECT pg_try_advisory_xact_lock(hashtext('minefield tallies'))";
    let is_free: Vec<(bool,)> = fetch!(transaction.connection(), sql)?;
    Ok(if is_free == [(true,)] {
        ", pending AS (DELETE FROM pending_tallies RETURNING *)
         INSERT INTO tallies SELECT board, bucket, sum(entries)
         FROM (SELECT * FROM given UNION ALL SELECT * FROM pending) changes GROUP BY 1, 2
         ON CONFLICT (board, bucket) DO UPDATE SET entries = tallies.entries + excluded.entries"
    } else {
        "INSERT INTO pending_tallies SELECT * FROM given"
    })
}

impl Store {
    pub async fn entries_on(&self, board: &LeaderboardId) -> Result<u64> {
        let sql = on_counted!(
            self.database,
            "SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM counted"
        );
        let rows: Vec<(i64,)> = fetch!(self.database.reader(), sql, &board.0)?;
        Ok(rows.first().map_or(0, |&(entries,)| entries as u64))
    }

    /// The better buckets are summed, and only the position's own is counted.
    pub(super) async fn rank_at(&self, board: &LeaderboardId, position: SortKey) -> Result<u64> {
        let SortKey { score, ended_at, entrant } = position;
        let bucket = score.div_euclid(BUCKET);
        let rows: Vec<(i64,)> = fetch!(
            self.database.reader(),
            on_counted!(
                self.database,
            "SELECT (SELECT CAST(COALESCE(SUM(entries), 0) AS BIGINT) FROM counted WHERE bucket < $2)
                  + (SELECT COUNT(*) FROM standings
                     WHERE board = $1 AND score BETWEEN $3 AND $4
                       AND (score < $4 OR (ended_at, entrant) < ($5, $6)))"),
            &board.0,
            bucket,
            bucket * BUCKET,
            score,
            ended_at,
            entrant
        )?;
        Ok(rows.first().map_or(0, |&(ahead,)| ahead as u64) + 1)
    }

    pub async fn histogram(&self, board: &LeaderboardId) -> Result<Histogram> {
        let sql = on_counted!(
            self.database,
            "SELECT bucket, CAST(SUM(entries) AS BIGINT) FROM counted WHERE bucket < $2
             GROUP BY bucket HAVING SUM(entries) > 0 ORDER BY bucket"
        );
        let rows: Vec<(i64, i64)> =
            fetch!(self.database.reader(), sql, &board.0, ranking::SUSPECT / BUCKET)?;
        let seconds: Vec<_> = rows.into_iter().map(|(s, entries)| (s, entries as u64)).collect();
        Ok(histogram::from_seconds(&seconds))
    }
}
