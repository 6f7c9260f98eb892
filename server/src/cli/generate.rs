//! `minefield generate`.

use clap::ValueEnum;
use minefield_engine::graded::{self, Difficulty};
use minefield_engine::no_guess::{self, NoGuessError};
use minefield_engine::{FirstClick, Layout, Level, Random, Seed, Size, Spec};
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::lines::Output;
use crate::base::entropy;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Args {
    /// A standard board
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["rows", "cols", "mines"])]
    level: LevelName,

    /// A custom board's rows, from 2 to 100
    #[arg(long, value_name = "N", requires_all = ["cols", "mines"])]
    rows: Option<i64>,

    /// A custom board's columns, from 2 to 100
    #[arg(long, value_name = "N", requires_all = ["rows", "mines"])]
    cols: Option<i64>,

    /// A custom board's mines
    #[arg(long, value_name = "N", requires_all = ["rows", "cols"])]
    mines: Option<i64>,

    /// Make boards that logic alone clears from the start cell
    #[arg(long)]
    no_guess: bool,

    /// Make no-guess boards that are exactly this hard
    #[arg(long, value_enum, value_name = "NAME")]
    difficulty: Option<DifficultyName>,

    /// What is kept free of mines at the start. No-guess boards always have an opening
    #[arg(long, value_enum, value_name = "KIND", default_value_t)]
    first_click: FirstClickName,

    /// How many boards to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u32,

    /// Any text. The same text and settings give the same boards [default: random]
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum LevelName {
    /// 9×9 with 10 mines
    #[default]
    Beginner,
    /// 16×16 with 40 mines
    Intermediate,
    /// 16 rows by 30 columns with 99 mines
    Expert,
}

#[derive(Clone, Copy, ValueEnum)]
enum DifficultyName {
    /// Single numbers and the mine counter are enough
    Easy,
    /// Needs two numbers together, and no more
    Medium,
    /// Needs one or two deep steps
    Hard,
    /// Needs three deep steps or more
    Evil,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum FirstClickName {
    /// The start cell and its neighbours
    #[default]
    Opening,
    /// The start cell alone
    Safe,
}

#[derive(Serialize)]
struct Generated {
    rows: u8,
    cols: u8,
    layout: Vec<[u8; 2]>,
    start: [u8; 2],
}

impl Args {
    fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty.map(|name| match name {
            DifficultyName::Easy => Difficulty::Easy,
            DifficultyName::Medium => Difficulty::Medium,
            DifficultyName::Hard => Difficulty::Hard,
            DifficultyName::Evil => Difficulty::Evil,
        })
    }

    fn spec(&self) -> anyhow::Result<Spec> {
        let first_click = match self.first_click {
            FirstClickName::Opening => FirstClick::Opening,
            FirstClickName::Safe => FirstClick::Safe,
        };
        let (Some(rows), Some(cols), Some(mines)) = (self.rows, self.cols, self.mines) else {
            let level = match self.level {
                LevelName::Beginner => Level::Beginner,
                LevelName::Intermediate => Level::Intermediate,
                LevelName::Expert => Level::Expert,
            };
            return Ok(level.spec(first_click));
        };
        let size = Size::new(rows, cols)?;
        // The no-guess limit is the lower one, so it is the one to name.
        let most = no_guess::most_mines(size);
        if (self.no_guess || self.difficulty.is_some()) && mines > most as i64 {
            return Err(NoGuessError::TooDense { mines: mines as usize, most }.into());
        }
        Ok(Spec::new(size, mines, first_click)?)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let (spec, difficulty) = (args.spec()?, args.difficulty());
    let (rows, cols) = (spec.size().rows(), spec.size().cols());
    let start = spec.size().centre();
    let seed = args.seed.map_or_else(entropy::seed, |text| Seed(Sha256::digest(text).into()));
    let mut random = Random::new(seed);
    let mut output = Output::new(Some(args.count.into()));
    for _ in 0..args.count {
        let layout = if let Some(difficulty) = difficulty {
            graded::generate(spec, start, random.seed(), difficulty)?
        } else if args.no_guess {
            no_guess::generate(spec, start, random.seed())?
        } else {
            Layout::random(spec, start, random.seed())
        };
        let layout = layout.mines().map(|mine| [mine.r, mine.c]).collect();
        if !output.write(&Generated { rows, cols, layout, start: [start.r, start.c] })? {
            break;
        }
        output.advance(1);
    }
    Ok(())
}
