//! Lists each database's migrations with their checksums.
//!
//! sqlx's `migrate!` does the same, but its macros build SQLite and much of sqlx a second time.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha384};

fn main() -> Result<(), Box<dyn Error>> {
    for database in ["sqlite", "postgres"] {
        println!("cargo::rerun-if-changed={database}");
        let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(database);
        let files = fs::read_dir(folder)?.map(|file| file.map(|file| file.path()));
        let mut files: Vec<PathBuf> = files.collect::<Result<_, _>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "sql"));
        files.sort();
        let list: String = files.iter().map(|file| migration(file)).collect::<Result<_, _>>()?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(database), format!("&[{list}]"))?;
    }
    Ok(())
}

fn migration(file: &Path) -> Result<String, Box<dyn Error>> {
    let name = file.file_stem().and_then(|name| name.to_str()?.split_once('_'));
    let (version, words) = name.ok_or("a migration is named like 0001_rooms.sql")?;
    let (version, description) = (version.parse::<i64>()?, words.replace('_', " "));
    let sql = fs::read_to_string(file)?;
    let checksum = Sha384::digest(&sql).to_vec();
    Ok(format!("migration({version}, {description:?}, {sql:?}, &{checksum:?}),"))
}
