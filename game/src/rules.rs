//! A room's settings, checked and with every default filled in.

use std::collections::BTreeMap;
use std::ops::{Deref, RangeInclusive};

use minefield_engine as engine;
use minefield_protocol::{ErrorCode, Level, Mode, Refusal, Settings, SettingsRequest};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::limits;
use crate::minesweeper::MineRules;
use crate::mode::ModeRules;
use crate::modes::AnyRules;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredRules", try_from = "StoredRules")]
pub struct Rules {
    pub public: bool,
    pub game: AnyRules,
}

impl Deref for Rules {
    type Target = dyn ModeRules;

    fn deref(&self) -> &Self::Target {
        self.game.as_dyn()
    }
}

impl Rules {
    pub fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        Ok(Self { public: request.public.unwrap_or(false), game: AnyRules::new(request)? })
    }

    pub fn mode(&self) -> Mode {
        self.game.mode()
    }

    /// How many ordinary boards one of this size counts as in the limits on an address.
    pub fn weight(&self) -> u32 {
        self.size().cells().div_ceil(limits::CELLS_A_START) as u32
    }

    /// Refuses `features` that need the solver, unless this is a game that it can play.
    pub fn for_solver(&self, features: &str) -> Result<&MineRules, Refusal> {
        self.minesweeper().ok_or_else(|| {
            let message = format!("{features} are for Minesweeper, not for {:?}", self.mode());
            Refusal::new(ErrorCode::WrongMode, message)
        })
    }

    /// What everyone in the room may know.
    pub fn settings(&self) -> Settings {
        let mines = self.minesweeper();
        self.describe(Settings {
            mode: self.mode(),
            level: self.level(),
            rows: self.size().rows(),
            cols: self.size().cols(),
            public: self.public,
            mines: mines.map_or(0, |rules| rules.mines),
            no_guess: mines.is_some_and(|rules| rules.no_guess),
            difficulty: mines.and_then(|rules| rules.difficulty),
            first_click: mines.map(|rules| rules.first_click),
            lives: mines.map_or(0, |rules| rules.lives),
            assisted: mines.is_some_and(|rules| rules.assisted),
            given_layout: self.given_mines().is_some(),
            race: None,
            date: None,
            hunt: None,
            run: false,
            stage: None,
        })
    }
}

/// The shape that the first release stored. `game` has one key: `minesweeper` for the modes that
/// clear a board, and otherwise the mode's name. The key is the mode if its fields name none.
#[derive(Serialize, Deserialize)]
struct StoredRules {
    public: bool,
    game: BTreeMap<String, serde_json::Map<String, Value>>,
}

impl From<Rules> for StoredRules {
    fn from(rules: Rules) -> Self {
        let fields = json!(rules.game).as_object().cloned().unwrap_or_default();
        let mode = fields.get("mode").and_then(Value::as_str).unwrap_or_default();
        let name = if rules.minesweeper().is_some() { "minesweeper" } else { mode };
        Self { public: rules.public, game: [(name.to_owned(), fields)].into() }
    }
}

impl TryFrom<StoredRules> for Rules {
    type Error = serde_json::Error;

    fn try_from(StoredRules { public, mut game }: StoredRules) -> Result<Self, Self::Error> {
        let (name, mut fields) = game.pop_first().unwrap_or_default();
        fields.entry("mode").or_insert(name.into());
        Ok(Self { public, game: serde_json::from_value(fields.into())? })
    }
}

pub fn engine_level(level: Level) -> engine::Level {
    match level {
        Level::Beginner => engine::Level::Beginner,
        Level::Intermediate => engine::Level::Intermediate,
        Level::Expert => engine::Level::Expert,
    }
}

pub(crate) fn bad(cause: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::BadSettings, cause)
}

/// Refuses every setting except `mode`, `public`, `name` and those in `takes`, so a setting that one
/// mode adds is refused by all the others. `game` is what the message calls the mode.
pub(crate) fn check_only(
    request: &SettingsRequest,
    game: &str,
    takes: &[&str],
) -> Result<(), Refusal> {
    let known = [&["mode"], takes, &["public", "name"]].concat();
    let fields = json!(request);
    let mut given = fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    match given.find(|(name, _)| !known.contains(&name.as_str())) {
        Some((name, _)) => {
            let known = known.join(", ");
            Err(bad(format!("{name} means nothing in {game}, whose settings are {known}")))
        }
        None => Ok(()),
    }
}

pub(crate) fn within(
    name: &str,
    asked: Option<i64>,
    range: RangeInclusive<i64>,
    default: i64,
) -> Result<i64, Refusal> {
    match asked.unwrap_or(default) {
        value if range.contains(&value) => Ok(value),
        value => {
            Err(bad(format!("{name} runs from {} to {}, not {value}", range.start(), range.end())))
        }
    }
}
