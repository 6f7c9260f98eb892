//! A room's settings, checked and with every default filled in.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use minefield_engine::{self as engine, Layout, Pos, Size, Spec, SpecError, no_guess};
use minefield_protocol::{
    Boards, ErrorCode, FirstClick, Level, Mode, RaceSettings, Refusal, Settings, SettingsRequest,
    SpectatorsSee,
};
use serde::{Deserialize, Serialize};

use super::stored::{self, Mines};
use crate::clock::Millis;
use crate::limits;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub mode: Mode,
    #[serde(with = "stored::size")]
    pub size: Size,
    pub mines: u16,
    pub first_click: FirstClick,
    pub no_guess: bool,
    pub lives: u8,
    pub public: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub race: Option<RaceSettings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<GivenLayout>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyRules>,
}

/// The day that a daily room belongs to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyRules {
    pub date: Date,
    pub closes_at: Millis,
    pub mines: Mines,
}

/// Mines that the host placed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GivenLayout {
    pub mines: Mines,
    #[serde(with = "stored::start")]
    pub start: Option<Pos>,
}

impl Rules {
    pub fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        if request.mode == Mode::Daily {
            return Err(bad(
                "mode \"daily\" can't be set: POST /api/v1/daily/attempts for its room",
            ));
        }
        let is_race = request.mode == Mode::Race;
        let given = given_layout(request)?;
        let first_click = request.first_click.unwrap_or(FirstClick::Opening);
        let no_guess = request.no_guess.unwrap_or(is_race && given.is_none());
        let (size, mines) = match &given {
            Some(GivenLayout { mines: Mines(layout), .. }) => (layout.size(), layout.mine_count()),
            None => {
                let spec = requested_spec(request, first_click)?;
                if no_guess {
                    no_guess::check(spec).map_err(too_dense)?;
                }
                (spec.size(), spec.mines())
            }
        };
        let mut rules = Self {
            mode: request.mode,
            size,
            mines: mines as u16,
            first_click,
            no_guess,
            lives: within("lives", request.lives, 1..=99, if is_race { 3 } else { 1 })? as u8,
            public: request.public.unwrap_or(false),
            assisted: request.assisted.unwrap_or(false),
            race: None,
            given,
            daily: None,
        };
        if rules.assisted && rules.mode != Mode::Coop {
            return Err(bad("assisted is for mode \"coop\": a hint would be unfair to rivals"));
        }
        rules.race = race_settings(request, &rules)?;
        Ok(rules)
    }

    pub fn daily(level: Level, daily: DailyRules) -> Result<Self, Refusal> {
        let board = SettingsRequest {
            level: Some(level),
            no_guess: Some(true),
            lives: Some(3),
            ..SettingsRequest::default()
        };
        Ok(Self { mode: Mode::Daily, daily: Some(daily), ..Self::new(&board)? })
    }

    pub fn capacity(&self) -> usize {
        match self.mode {
            Mode::Coop => limits::COOP_PLAYERS,
            Mode::Race => limits::RACERS,
            Mode::Daily => 1,
        }
    }

    /// What to generate. It fails only for a given layout, which needn't leave room for an opening.
    pub fn spec(&self) -> Result<Spec, Refusal> {
        Spec::new(self.size, self.mines.into(), engine_first_click(self.first_click))
            .map_err(misfit)
    }

    /// The standard level that the server generates for these rules, if any.
    pub fn level(&self) -> Option<Level> {
        let level = self.spec().ok().filter(|_| self.given.is_none())?.level()?;
        Some(match level {
            engine::Level::Beginner => Level::Beginner,
            engine::Level::Intermediate => Level::Intermediate,
            engine::Level::Expert => Level::Expert,
        })
    }

    /// What everyone in the room may know.
    pub fn settings(&self) -> Settings {
        Settings {
            mode: self.mode,
            level: self.level(),
            rows: self.size.rows(),
            cols: self.size.cols(),
            mines: self.mines,
            no_guess: self.no_guess,
            first_click: self.first_click,
            lives: self.lives,
            public: self.public,
            assisted: self.assisted,
            given_layout: self.given.is_some(),
            race: self.race,
            date: self.daily.as_ref().map(|daily| daily.date.to_string()),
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

fn engine_first_click(first_click: FirstClick) -> engine::FirstClick {
    match first_click {
        FirstClick::Opening => engine::FirstClick::Opening,
        FirstClick::Safe => engine::FirstClick::Safe,
    }
}

fn requested_spec(request: &SettingsRequest, first_click: FirstClick) -> Result<Spec, Refusal> {
    let first_click = engine_first_click(first_click);
    match (request.level, request.rows, request.cols, request.mines) {
        (level, None, None, None) => {
            Ok(engine_level(level.unwrap_or(Level::Beginner)).spec(first_click))
        }
        (None, Some(rows), Some(cols), Some(mines)) => {
            Spec::new(Size::new(rows, cols).map_err(bad)?, mines, first_click).map_err(misfit)
        }
        _ => Err(bad("give either a level, or all of rows, cols and mines")),
    }
}

fn given_layout(request: &SettingsRequest) -> Result<Option<GivenLayout>, Refusal> {
    let Some(listed) = &request.layout else {
        return match request.start {
            Some(_) => Err(bad("start goes with a layout")),
            None => Ok(None),
        };
    };
    let (None, Some(rows), Some(cols)) = (request.level, request.rows, request.cols) else {
        return Err(bad("a layout goes with rows and cols, and no level"));
    };
    if request.no_guess == Some(true) {
        return Err(bad("a given layout can't be promised to be no_guess"));
    }
    if let Some(mines) = request.mines.filter(|&mines| mines != listed.len() as i64) {
        return Err(bad(format!("mines is {mines}, but the layout lists {}", listed.len())));
    }
    let size = Size::new(rows, cols).map_err(bad)?;
    let place = |name, [r, c]: [i64; 2]| size.pos(r, c).map_err(|e| bad(format!("in {name}: {e}")));
    let mines: Result<Vec<Pos>, _> = listed.iter().map(|&mine| place("layout", mine)).collect();
    let layout = Layout::new(size, mines?).map_err(bad)?;
    match request.start.map(|start| place("start", start)).transpose()? {
        Some(start) if layout.is_mine(start) => {
            Err(bad(format!("start must be safe, but {start} is a mine")))
        }
        None if request.mode == Mode::Race => Err(bad("a race on a given layout needs a start")),
        start => Ok(Some(GivenLayout { mines: Mines(layout), start })),
    }
}

fn race_settings(
    request: &SettingsRequest,
    rules: &Rules,
) -> Result<Option<RaceSettings>, Refusal> {
    let &SettingsRequest { boards, spectators_see, freeze_ms, closing_ms, .. } = request;
    if rules.mode != Mode::Race {
        return match (boards, spectators_see, freeze_ms, closing_ms) {
            (None, None, None, None) => Ok(None),
            _ => Err(bad("boards, spectators_see, freeze_ms and closing_ms are for mode \"race\"")),
        };
    }
    let twins_possible = rules.no_guess && rules.level().is_some();
    let boards = match boards {
        Some(Boards::Twin) if !twins_possible => {
            return Err(bad("twin boards need a standard level and no_guess"));
        }
        Some(boards) => boards,
        None if rules.public && twins_possible => Boards::Twin,
        None => Boards::Same,
    };
    Ok(Some(RaceSettings {
        boards,
        spectators_see: spectators_see.unwrap_or(SpectatorsSee::Boards),
        freeze_ms: within("freeze_ms", freeze_ms, 0..=60_000, 5_000)? as u32,
        closing_ms: within("closing_ms", closing_ms, 5_000..=600_000, 120_000)? as u32,
    }))
}

fn within(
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

fn bad(cause: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::BadSettings, cause)
}

fn misfit(error: SpecError) -> Refusal {
    match error {
        SpecError::NoRoomForOpening { most, .. } | SpecError::NoSafeCell { most, .. } => {
            Refusal::new(ErrorCode::TooManyMines, error).with_most(most)
        }
        SpecError::NegativeMines { .. } => bad(error),
    }
}

pub fn too_dense(error: no_guess::NoGuessError) -> Refusal {
    match error {
        no_guess::NoGuessError::TooDense { most, .. } => {
            Refusal::new(ErrorCode::TooManyMines, error).with_most(most)
        }
        no_guess::NoGuessError::OutOfWork => Refusal::new(ErrorCode::Unavailable, error),
        _ => bad(error),
    }
}
