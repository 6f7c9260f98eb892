//! The schema, once for each database. The two are kept column for column alike.

use std::borrow::Cow;

use sqlx::SqlStr;
use sqlx::migrate::{Migration, MigrationType, Migrator};

pub static SQLITE: Migrator = migrator(const { include!(concat!(env!("OUT_DIR"), "/sqlite")) });
pub static POSTGRES: Migrator = migrator(const { include!(concat!(env!("OUT_DIR"), "/postgres")) });

const fn migrator(migrations: &'static [Migration]) -> Migrator {
    let mut migrator = Migrator::DEFAULT;
    // A const function can't drop the empty list that it replaces.
    std::mem::forget(std::mem::replace(&mut migrator.migrations, Cow::Borrowed(migrations)));
    migrator
}

const fn migration(
    version: i64,
    description: &'static str,
    sql: &'static str,
    checksum: &'static [u8],
) -> Migration {
    Migration {
        version,
        description: Cow::Borrowed(description),
        migration_type: MigrationType::Simple,
        sql: SqlStr::from_static(sql),
        checksum: Cow::Borrowed(checksum),
        no_tx: false,
    }
}
