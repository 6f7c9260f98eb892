//! Moving from SQLite to Postgres. The tables and columns are read from the databases themselves,
//! so a later migration can't be left out.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use futures_util::TryStreamExt;
use sqlx::query_builder::Separated;
use sqlx::sqlite::{SqliteConnectOptions, SqliteLockingMode, SqliteRow};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, Postgres, QueryBuilder, Row,
    SqliteConnection,
};
use uuid::Uuid;

use super::database::{connect_and_migrate, explain_migration, postgres_at};

/// Postgres takes 65,535 values in a statement.
const ROWS_AT_ONCE: usize = 500;

/// Copies every row in one transaction, and gives each table's count.
pub async fn move_to_postgres(file: &Path, url: &str) -> anyhow::Result<Vec<(String, u64)>> {
    ensure!(url.starts_with("postgres"), "--to must be a postgres:// URL");
    let mut source = open_alone(file).await?;
    let mut postgres = connect_and_migrate(&postgres_at(url)?).await?;
    super::log::sweep_all(&mut source).await?;
    // In the order of their making, which puts each after those that it refers to. Triggers
    // fill those that are left out.
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table'
               AND name NOT LIKE 'sqlite%'
               AND name NOT IN ('_sqlx_migrations', 'log_ends', 'game_counts', 'daily_months')
               ORDER BY rowid";
    let tables: Vec<String> = sqlx::query_scalar(sql).fetch_all(&mut source).await?;

    let mut target = postgres.begin().await?;
    make_empty(&mut target, &tables).await?;
    let mut counts = Vec::new();
    for table in tables {
        let copied = copy_table(&mut source, &mut target, &table).await;
        let count = copied.with_context(|| format!("can't copy {table}, so nothing was moved"))?;
        counts.push((table, count));
    }
    // A finished game outlives its room, so even a deleted room's key must never be used again.
    let counters: Vec<(String, i64)> =
        sqlx::query_as("SELECT name, seq FROM sqlite_sequence").fetch_all(&mut source).await?;
    for (table, last) in counters {
        let sql = "SELECT setval(pg_get_serial_sequence($1, column_name), $2)
                   FROM information_schema.columns
                   WHERE table_schema = current_schema() AND table_name = $1 AND is_identity = 'YES'";
        sqlx::query(sql).bind(table).bind(last).execute(&mut *target).await?;
    }
    target.commit().await?;
    source.close().await?;
    Ok(counts)
}

/// Holds the file's lock until it is closed, so that no move is made after the copy and lost.
async fn open_alone(file: &Path) -> anyhow::Result<SqliteConnection> {
    ensure!(file.is_file(), "there is no database at {}", file.display());
    let options = SqliteConnectOptions::new().filename(file);
    let options = options.locking_mode(SqliteLockingMode::Exclusive);
    let opening = async {
        let mut source = options.busy_timeout(std::time::Duration::ZERO).connect().await?;
        source.begin_with("BEGIN EXCLUSIVE").await?.commit().await?;
        anyhow::Ok(source)
    };
    let mut source = opening.await.with_context(|| {
        format!("can't take {} for the move: if a server is using it, stop that", file.display())
    })?;
    minefield_migrations::SQLITE.run(&mut source).await.map_err(explain_migration)?;
    Ok(source)
}

/// A server that has merely been started has written its secret, which must give way.
async fn make_empty(target: &mut PgConnection, tables: &[String]) -> anyhow::Result<()> {
    let tables = tables.iter().map(|table| quoted(table)).collect::<Vec<_>>().join(", ");
    sqlx::raw_sql(AssertSqlSafe(format!("LOCK {tables}"))).execute(&mut *target).await?;
    let sql = "SELECT EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM games)";
    let is_used: bool = sqlx::query_scalar(sql).fetch_one(&mut *target).await?;
    ensure!(!is_used, "that Postgres database has players or games already: give an empty one");
    sqlx::raw_sql(AssertSqlSafe(format!("TRUNCATE {tables} CASCADE"))).execute(target).await?;
    Ok(())
}

async fn copy_table(
    source: &mut SqliteConnection,
    target: &mut PgConnection,
    table: &str,
) -> anyhow::Result<u64> {
    // Postgres needs no links between the log's rows.
    let sql = "SELECT name FROM pragma_table_info($1)
               WHERE NOT ($1 = 'log' AND name IN ('n', 'previous'))";
    let columns: Vec<String> = sqlx::query_scalar(sql).bind(table).fetch_all(&mut *source).await?;
    let mut types: Vec<String> = Vec::new();
    for column in &columns {
        let sql = "SELECT udt_name::text FROM information_schema.columns
                   WHERE table_schema = current_schema() AND table_name = $1 AND column_name = $2";
        let found = sqlx::query_scalar(sql).bind(table).bind(column).fetch_optional(&mut *target);
        types.push(found.await?.with_context(|| format!("Postgres has no column {column}"))?);
    }

    let columns = columns.iter().map(|column| quoted(column)).collect::<Vec<_>>().join(", ");
    let table = quoted(table);
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {table}"))).fetch(source);
    let mut batches = rows.try_chunks(ROWS_AT_ONCE);
    let mut count = 0;
    while let Some(rows) = batches.try_next().await.map_err(|error| error.1)? {
        let mut insert = QueryBuilder::new(format!("INSERT INTO {table} ({columns}) VALUES "));
        for (nth, row) in rows.iter().enumerate() {
            let mut values = insert.push(if nth == 0 { "(" } else { ", (" }).separated(", ");
            for (column, kind) in types.iter().enumerate() {
                push_value(&mut values, row, column, kind)?;
            }
            insert.push(")");
        }
        count += insert.build().execute(&mut *target).await?.rows_affected();
    }
    Ok(count)
}

fn push_value(
    values: &mut Separated<'_, Postgres, &str>,
    row: &SqliteRow,
    column: usize,
    kind: &str,
) -> anyhow::Result<()> {
    match kind {
        "bool" => values.push_bind(row.try_get::<Option<bool>, _>(column)?),
        "bytea" => values.push_bind(row.try_get::<Option<Vec<u8>>, _>(column)?),
        "float8" => values.push_bind(row.try_get::<Option<f64>, _>(column)?),
        "int8" => values.push_bind(row.try_get::<Option<i64>, _>(column)?),
        "text" => values.push_bind(row.try_get::<Option<String>, _>(column)?),
        "uuid" => values.push_bind(row.try_get::<Option<Uuid>, _>(column)?),
        other => bail!("there is no way yet to move a column of type {other}"),
    };
    Ok(())
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
