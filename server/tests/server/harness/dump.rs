//! All that a database holds, in a form that is the same on SQLite and Postgres.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use sqlx::AssertSqlSafe;

use super::{Backend, Database};

/// Each table, with a query that gives its rows as JSON objects.
const SQLITE_TABLES: &str = "
    SELECT t.name, format('SELECT json_object(%s) FROM %s', group_concat(
        format('%Q, iif(typeof(%s) = %Q, lower(hex(%s)), %s)', c.name, c.name, 'blob', c.name, c.name)
    ), t.name)
    FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' AND t.name <> 'log_ends'
        AND NOT (t.name = 'log' AND c.name IN ('n', 'previous')) GROUP BY t.name";

const POSTGRES_TABLES: &str = "
    SELECT table_name::text, format('SELECT json_build_object(%s)::text FROM %I', string_agg(
        format('%L, ' || CASE udt_name
            WHEN 'bytea' THEN $$encode(%I, 'hex')$$
            WHEN 'uuid' THEN $$replace(%I::text, '-', '')$$
            WHEN 'bool' THEN '%I::int'
            ELSE '%I' END, column_name, column_name), ','
    ), table_name)
    FROM information_schema.columns WHERE table_schema = 'public' AND column_name <> 'forgotten_seq'
    GROUP BY table_name";

/// Each column's value, as text.
type Row = BTreeMap<String, String>;

impl Database {
    pub async fn dump(&self) -> BTreeMap<String, BTreeSet<Row>> {
        macro_rules! read {
            ($connection:expr, $tables:expr) => {{
                let mut db = $connection;
                let queries: Vec<(String, String)> =
                    sqlx::query_as($tables).fetch_all(&mut db).await.unwrap();
                let mut tables = BTreeMap::new();
                for (table, sql) in queries {
                    let rows = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_all(&mut db).await;
                    tables.insert(table, rows.unwrap().into_iter().map(parse_row).collect());
                }
                tables
            }};
        }
        match self.backend {
            Backend::Sqlite => read!(self.sqlite().await, SQLITE_TABLES),
            Backend::Postgres => read!(self.postgres().await, POSTGRES_TABLES),
        }
    }
}

fn parse_row(json: String) -> Row {
    let show = |value: Value| match value.as_f64() {
        // The two print the last digits of a float differently.
        Some(number) => format!("{number:.9}"),
        None => value.to_string(),
    };
    let row: BTreeMap<String, Value> = serde_json::from_str(&json).unwrap();
    row.into_iter().map(|(column, value)| (column, show(value))).collect()
}
