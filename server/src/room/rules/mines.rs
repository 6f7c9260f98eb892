//! The settings of the Minesweeper modes.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use minefield_engine::{self as engine, Layout, Pos, Size, Spec, SpecError, no_guess};
use minefield_protocol::{
    Boards, ErrorCode, FirstClick, Level, Mode, RaceSettings, Refusal, SettingsRequest,
    SpectatorsSee,
};
use serde::{Deserialize, Serialize};

use super::{bad, engine_level};
use crate::clock::Millis;
use crate::room::stored::{self, Mines};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MineRules {
    pub mode: Mode,
    #[serde(with = "stored::size")]
    pub size: Size,
    pub mines: u16,
    pub first_click: FirstClick,
    pub no_guess: bool,
    pub lives: u8,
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

impl MineRules {
    pub(super) fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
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

    pub(super) fn for_daily(level: Level, daily: DailyRules) -> Result<Self, Refusal> {
        let board = SettingsRequest {
            level: Some(level),
            no_guess: Some(true),
            lives: Some(3),
            ..SettingsRequest::default()
        };
        Ok(Self { mode: Mode::Daily, daily: Some(daily), ..Self::new(&board)? })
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
    rules: &MineRules,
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
        None if request.public == Some(true) && twins_possible => Boards::Twin,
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
