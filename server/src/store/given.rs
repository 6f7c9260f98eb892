//! One statement for many rows, which costs little more than a statement for one.

use serde::Serialize;
use sqlx::AssertSqlSafe;

use super::database::Transaction;
use super::statement::Statement;
use super::to_json;

/// Runs `$sql` with `$rows` as the table `given`, unless there are none. See [`statement`].
macro_rules! execute_given {
    ($transaction:expr, $columns:expr, $rows:expr, $sql:expr $(,)?) => {
        match $crate::store::given::statement($transaction, $columns, $rows, $sql) {
            Some(statement) => statement.execute().await.map(drop),
            None => Ok(()),
        }
    };
}

/// Likewise for a statement that gives rows.
macro_rules! fetch_given {
    ($transaction:expr, $columns:expr, $rows:expr, $sql:expr $(,)?) => {
        match $crate::store::given::statement($transaction, $columns, $rows, $sql) {
            Some(statement) => statement.fetch().await.and_then($crate::store::statement::decode),
            None => Ok(Vec::new()),
        }
    };
}

/// `columns` are names with Postgres's types, as in `"game uuid, score bigint"`. Each row is a
/// tuple of them, with any `bytea` in hex. The rows go as one JSON value, so that any number of
/// them is the same prepared statement.
pub fn statement<'a>(
    transaction: &'a mut Transaction,
    columns: &'static str,
    rows: impl IntoIterator<Item: Serialize>,
    sql: &'static str,
) -> Option<Statement<'a>> {
    let rows: Vec<_> = rows.into_iter().collect();
    (!rows.is_empty()).then(|| bind(transaction, columns, to_json(&rows), sql))
}

fn bind<'a>(
    transaction: &'a mut Transaction,
    columns: &'static str,
    rows: String,
    sql: &'static str,
) -> Statement<'a> {
    let is_sqlite = matches!(transaction, Transaction::Sqlite(_));
    let read = |(nth, column): (usize, &str)| {
        let (name, kind) = column.trim().split_once(' ').expect("a name and a type");
        match (kind, is_sqlite) {
            ("uuid" | "bytea", true) => format!("unhex(value ->> {nth}, '-') AS {name}"),
            (_, true) => format!("value ->> {nth} AS {name}"),
            ("bytea", false) => format!("decode(value ->> {nth}, 'hex') AS {name}"),
            (_, false) => format!("(value ->> {nth})::{kind} AS {name}"),
        }
    };
    let values = columns.split(',').enumerate().map(read).collect::<Vec<_>>().join(", ");
    let source = transaction.dialect(
        "jsonb_each($1)",
        // Postgres takes a filtered array to be short, and so looks its rows up by index. It would
        // otherwise scan a table of thousands to join one row to it.
        "jsonb_array_elements($1::jsonb) WHERE jsonb_typeof(value) = 'array'",
    );
    let sql = format!("WITH given AS MATERIALIZED (SELECT {values} FROM {source}) {sql}");
    statement!(transaction.connection(), AssertSqlSafe(sql), rows)
}

/// Cuts `items` into runs in which no key comes twice, as a statement can change a row only once.
pub fn without_repeats<T, K: Eq + std::hash::Hash, I: IntoIterator<Item = K>>(
    items: &[T],
    keys_of: impl Fn(&T) -> I,
) -> Vec<&[T]> {
    let (mut runs, mut first, mut seen) = (Vec::new(), 0, std::collections::HashSet::new());
    for (nth, item) in items.iter().enumerate() {
        if keys_of(item).into_iter().any(|key| seen.contains(&key)) {
            runs.push(&items[first..nth]);
            first = nth;
            seen.clear();
        }
        seen.extend(keys_of(item));
    }
    runs.extend(items.get(first..).filter(|rest| !rest.is_empty()));
    runs
}

#[cfg(test)]
mod tests {
    use super::without_repeats;

    #[test]
    fn a_run_ends_before_the_first_item_that_shares_a_key_with_it() {
        let items = ["ab", "c", "db", "a", "", "a"];
        let runs = without_repeats(&items, |item| item.chars());
        assert_eq!(runs, [&items[..2], &items[2..5], &items[5..]]);
    }
}
