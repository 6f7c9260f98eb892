//! Filling a database by SQL, as playing a million games would take hours.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection, query_scalar, raw_sql};

const COUNT: &str = "SELECT COUNT(*) FROM results";

/// Gives the number of results that the database then holds.
pub async fn fill(url: &str, today: Date) -> anyhow::Result<i64> {
    if url.starts_with("sqlite:") {
        let mut database = SqliteConnection::connect(url).await?;
        raw_sql("PRAGMA cache_size = -500000").execute(&mut database).await?;
        raw_sql(script("randomblob(16)", today)).execute(&mut database).await?;
        raw_sql("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut database).await?;
        Ok(query_scalar(COUNT).fetch_one(&mut database).await?)
    } else {
        let mut database = PgConnection::connect(url).await?;
        raw_sql(script("gen_random_uuid()", today)).execute(&mut database).await?;
        // Autovacuum would have done this as the results came in.
        raw_sql("VACUUM ANALYZE").execute(&mut database).await?;
        Ok(query_scalar(COUNT).fetch_one(&mut database).await?)
    }
}

fn script(new_uuid: &str, today: Date) -> AssertSqlSafe<String> {
    let row = |ago: i64| {
        let day = today - ago.days();
        format!("({ago}, '{day}', '{}')", day - day.weekday().to_monday_zero_offset().days())
    };
    let days = (0..40).map(row).collect::<Vec<_>>().join(", ");
    let rest = include_str!("seed.sql")
        .replace("{uuid}", new_uuid)
        .replace("{now}", &Timestamp::now().as_millisecond().to_string());
    AssertSqlSafe(format!(
        "BEGIN;
         CREATE TEMPORARY TABLE days (ago BIGINT PRIMARY KEY, day TEXT UNIQUE, monday TEXT);
         INSERT INTO days VALUES {days};
         {rest}
         COMMIT;"
    ))
}
