//! `minefield daily`.

use minefield_engine::Seed;
use minefield_game::modes::daily::days::DailyLayout;
use minefield_game::ranking::level_name;
use minefield_protocol::{DailyBoard, Level};
use serde::Serialize;

use super::lines::Output;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate or expert
    #[arg(long, value_parser = level)]
    level: Level,

    /// The seed that the server published, in 64 hexadecimal digits
    #[arg(long, value_name = "HEX", value_parser = seed)]
    seed: Seed,
}

fn level(name: &str) -> Result<Level, &'static str> {
    let level = Level::ALL.into_iter().find(|&level| level_name(level) == name);
    level.ok_or("the levels are beginner, intermediate and expert")
}

fn seed(text: &str) -> Result<Seed, &'static str> {
    hex::FromHex::from_hex(text).map(Seed).map_err(|_| "a seed is 64 hexadecimal digits")
}

#[derive(Serialize)]
struct Checked {
    seed_hash: String,
    #[serde(flatten)]
    board: DailyBoard,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let layout = DailyLayout::draw(args.level, args.seed)?;
    Output::new(Some(1))
        .write(&Checked { seed_hash: layout.seed_hash(), board: layout.disclose() })?;
    Ok(())
}
