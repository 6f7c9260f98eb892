//! The rows of the log: each room's entries since its last finished game.
//!
//! Postgres finds a room's rows by an index. In SQLite an index would cost a page write a move, and
//! so would deleting a game's rows when it ends. So there each row links to its room's previous one
//! (see the schema), and rows that are no longer needed are swept away later, a page at a time.

use minefield_game::log::LogEntry;
use minefield_game::segment::Segment;
use minefield_protocol::Seq;
use sqlx::query;

use super::database::{Database, Either, Transaction};
use super::postgres::Target;
use super::statement::{SqliteTarget, Statement};
use super::{Claim, Result, Store, StoreError, from_json, to_json};
use crate::base::data::RoomKey;

/// The rows that one step of a sweep looks at.
const SWEEP_STEP: u64 = 1_000;

/// Deletes the rows in a range that no room needs.
const SWEEP: &str = "
    DELETE FROM log WHERE n > $1 AND n <= $2
    AND NOT EXISTS (SELECT 1 FROM log_ends WHERE room = log.room AND forgotten_seq < log.seq)";

/// Appends the entries whose claim still holds, and counts them. Any batch is one prepared statement.
pub async fn append<'a>(
    database: Either<impl Into<SqliteTarget<'a>>, Target<'a>>,
    entries: &[(Claim, Seq, &LogEntry)],
) -> sqlx::Result<u64> {
    let rows =
        entries.iter().map(|&(it, Seq(seq), entry)| (it.room.0, it.epoch, seq as i64, entry));
    let statement = match database {
        Either::Sqlite(target) => {
            let sql = "INSERT INTO log (room, seq, entry)
                       SELECT rooms.key, value ->> 2, value ->> 3 FROM jsonb_each($1)
                       CROSS JOIN rooms ON rooms.key = value ->> 0 AND epoch = value ->> 1";
            Statement::Sqlite(target.into(), query(sql).bind(to_json(&Vec::from_iter(rows))))
        }
        // Arrays cost half what JSON does. The lock keeps a new owner from reading the log too soon.
        Either::Postgres(target) => {
            let sql = "WITH held AS (SELECT key, epoch FROM rooms WHERE key = ANY ($1)
                                     ORDER BY key FOR NO KEY UPDATE)
                       INSERT INTO log (room, seq, entry) SELECT key, seq, entry
                       FROM unnest($1, $2, $3, $4) AS wanted (key, epoch, seq, entry)
                       JOIN held USING (key, epoch)";
            let (keys, epochs, seqs, texts): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
                rows.map(|(key, epoch, seq, entry)| (key, epoch, seq, to_json(entry))).collect();
            Statement::Postgres(target, query(sql).bind(keys).bind(epochs).bind(seqs).bind(texts))
        }
    };
    statement.execute().await
}

/// Drops each room's entries up to the one given, which a finished game or a new segment stands for.
pub async fn forget(transaction: &mut Transaction, ends: Vec<(i64, Seq)>) -> sqlx::Result<()> {
    let sql = transaction.dialect(
        "UPDATE log_ends SET forgotten_seq = through FROM given WHERE room = given.key",
        // Every room waits for this, so the rest of a huge game's rows are left to the sweep.
        ", marked AS (UPDATE rooms SET forgotten_seq = through FROM given WHERE rooms.key = given.key)
         DELETE FROM log USING given WHERE room = key AND seq BETWEEN through - 10000 AND through",
    );
    execute_given!(transaction, "key bigint, through bigint", ends, sql)
}

pub async fn forget_all(transaction: &mut Transaction, room: RoomKey) -> sqlx::Result<()> {
    let sql = transaction
        .dialect("DELETE FROM log_ends WHERE room = $1", "DELETE FROM log WHERE room = $1");
    execute!(transaction, sql, room.0).map(drop)
}

/// Sweeps all of a SQLite file's log at once.
pub async fn sweep_all(file: &mut sqlx::SqliteConnection) -> sqlx::Result<()> {
    query(SWEEP).bind(0).bind(i64::MAX).execute(file).await.map(drop)
}

/// Cycles through SQLite's log deleting unneeded rows, in steps too short to delay a move.
#[derive(Default)]
pub struct Sweeper {
    /// The last row that it has looked at.
    cursor: i64,
    owed_rows: u64,
}

impl Sweeper {
    /// Looks at two rows for each that is appended, which keeps the table within about twice what is needed.
    pub async fn keep_up(&mut self, database: &Database, appended: u64) -> sqlx::Result<()> {
        self.owed_rows += 2 * appended;
        while self.owed_rows >= SWEEP_STEP {
            self.owed_rows -= SWEEP_STEP;
            self.step(database).await?;
        }
        Ok(())
    }

    /// Gives false at the end of a round.
    async fn step(&mut self, database: &Database) -> sqlx::Result<bool> {
        let Either::Sqlite(pool) = database.writer() else { return Ok(false) };
        let sql = "SELECT n FROM log WHERE n > $1 ORDER BY n LIMIT 1 OFFSET $2";
        let last = sqlx::query_scalar(sql).bind(self.cursor).bind(SWEEP_STEP as i64 - 1);
        let last: Option<i64> = last.fetch_optional(pool).await?;
        query(SWEEP).bind(self.cursor).bind(last.unwrap_or(i64::MAX)).execute(pool).await?;
        self.cursor = last.unwrap_or(0);
        Ok(last.is_some())
    }
}

/// Reads the rows of one room.
pub fn parse(rows: Vec<(i64, String)>) -> Result<Segment> {
    let first_seq = rows.first().map_or(1, |&(seq, _)| seq);
    let parse_row = |(expected, (seq, entry)): (i64, (i64, String))| match seq == expected {
        true => from_json(&entry),
        false => Err(StoreError::unreadable(format!("the log has a gap before entry {seq}"))),
    };
    let entries = (first_seq..).zip(rows).map(parse_row).collect::<Result<_>>()?;
    Ok(Segment { first_seq: Seq(first_seq as u64), entries })
}

impl Store {
    /// The `latest` few, or with `i64::MAX` all of them, in order.
    pub(super) async fn log_rows(&self, room: RoomKey, latest: i64) -> Result<Vec<(i64, String)>> {
        let sql = self.database.reader().dialect(
            "WITH RECURSIVE chain (seq, entry, previous, forgotten_seq) AS (
                 SELECT seq, entry, previous, forgotten_seq FROM log_ends JOIN log ON n = last
                 WHERE log_ends.room = $1 AND log.room = $1 AND seq > forgotten_seq
                 UNION ALL
                 SELECT log.seq, log.entry, log.previous, forgotten_seq
                 FROM chain JOIN log ON n = chain.previous
                 WHERE room = $1 AND log.seq < chain.seq AND log.seq > forgotten_seq LIMIT $2
             )
             SELECT seq, entry FROM chain ORDER BY seq DESC",
            "SELECT seq, entry FROM log
             WHERE room = $1 AND seq > (SELECT forgotten_seq FROM rooms WHERE key = $1)
             ORDER BY seq DESC LIMIT $2",
        );
        Ok(fetch!(self.database.reader(), sql, room.0, latest)?.into_iter().rev().collect())
    }

    /// One whole round, for a server too quiet to have made one.
    pub async fn sweep_log(&self) -> Result<()> {
        if let Database::Postgres(_) = self.database {
            let sql = "DELETE FROM log WHERE ctid = ANY (ARRAY(
                           SELECT log.ctid FROM rooms JOIN log ON room = key AND seq <= forgotten_seq
                           LIMIT 10000))";
            while statement!(self.database.writer(), sql).execute().await? > 0 {}
        }
        let mut sweeper = Sweeper::default();
        while sweeper.step(&self.database).await? {}
        Ok(())
    }
}
