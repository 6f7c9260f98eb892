//! A room's settings, checked and with every default filled in.

mod mines;
mod pairs;

use minefield_engine::{self as engine, Size};
use minefield_protocol::{ErrorCode, Level, Mode, Refusal, Settings, SettingsRequest};
use serde::{Deserialize, Serialize};

pub use self::mines::{DailyRules, GivenLayout, MineRules, too_dense};
pub use self::pairs::PairsRules;
use crate::limits;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub public: bool,
    pub game: GameRules,
}

/// What only one game's modes understand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameRules {
    Minesweeper(MineRules),
    Pairs(PairsRules),
}

impl Rules {
    pub fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        let game = match request.mode {
            Mode::Coop | Mode::Race => GameRules::Minesweeper(MineRules::new(request)?),
            Mode::Pairs => GameRules::Pairs(PairsRules::new(request)?),
            Mode::Daily => {
                return Err(bad(
                    "mode \"daily\" can't be set: POST /api/v1/daily/attempts for its room",
                ));
            }
        };
        Ok(Self { public: request.public.unwrap_or(false), game })
    }

    pub fn for_daily(level: Level, daily: DailyRules) -> Result<Self, Refusal> {
        Ok(Self {
            public: false,
            game: GameRules::Minesweeper(MineRules::for_daily(level, daily)?),
        })
    }

    pub fn mode(&self) -> Mode {
        match &self.game {
            GameRules::Minesweeper(rules) => rules.mode,
            GameRules::Pairs(_) => Mode::Pairs,
        }
    }

    pub fn size(&self) -> Size {
        match &self.game {
            GameRules::Minesweeper(rules) => rules.size,
            GameRules::Pairs(rules) => rules.size.grid(),
        }
    }

    /// The standard level that the server deals for these rules, if any.
    pub fn level(&self) -> Option<Level> {
        match &self.game {
            GameRules::Minesweeper(rules) => rules.level(),
            GameRules::Pairs(rules) => rules.level(),
        }
    }

    pub fn capacity(&self) -> usize {
        match self.mode() {
            Mode::Coop => limits::COOP_PLAYERS,
            Mode::Race => limits::RACERS,
            Mode::Daily => 1,
            Mode::Pairs => limits::PAIRS_PLAYERS,
        }
    }

    pub fn minesweeper(&self) -> Option<&MineRules> {
        match &self.game {
            GameRules::Minesweeper(rules) => Some(rules),
            _ => None,
        }
    }

    /// The same, for `features` that need the solver, which knows no other game.
    pub fn for_solver(&self, features: &str) -> Result<&MineRules, Refusal> {
        self.minesweeper().ok_or_else(|| {
            let message = format!("{features} are for Minesweeper, not for {:?}", self.mode());
            Refusal::new(ErrorCode::WrongMode, message)
        })
    }

    pub fn daily(&self) -> Option<&DailyRules> {
        self.minesweeper()?.daily.as_ref()
    }

    /// What everyone in the room may know.
    pub fn settings(&self) -> Settings {
        let mines = self.minesweeper();
        Settings {
            mode: self.mode(),
            level: self.level(),
            rows: self.size().rows(),
            cols: self.size().cols(),
            public: self.public,
            mines: mines.map_or(0, |rules| rules.mines),
            no_guess: mines.is_some_and(|rules| rules.no_guess),
            first_click: mines.map(|rules| rules.first_click),
            lives: mines.map_or(0, |rules| rules.lives),
            assisted: mines.is_some_and(|rules| rules.assisted),
            given_layout: mines.is_some_and(|rules| rules.given.is_some()),
            race: mines.and_then(|rules| rules.race),
            date: self.daily().map(|daily| daily.date.to_string()),
        }
    }
}

pub fn engine_level(level: Level) -> engine::Level {
    match level {
        Level::Beginner => engine::Level::Beginner,
        Level::Intermediate => engine::Level::Intermediate,
        Level::Expert => engine::Level::Expert,
    }
}

fn bad(cause: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::BadSettings, cause)
}
