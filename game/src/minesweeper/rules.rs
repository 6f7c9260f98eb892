//! The settings of the Minesweeper modes.

use minefield_engine::{self as engine, Layout, Pos, Size, Spec, SpecError, graded, no_guess};
use minefield_protocol::{Difficulty, ErrorCode, FirstClick, Level, Refusal, SettingsRequest};
use serde::{Deserialize, Serialize};

use super::difficulty;
use crate::layouts::{Contents, Effort, LayoutRequest, Layouts};
use crate::limits;
use crate::log::stored::{self, FirstClickName, Mines};
use crate::rules::{bad, engine_level, within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MineRules {
    #[serde(with = "stored::size")]
    pub size: Size,
    pub mines: u16,
    #[serde(with = "FirstClickName")]
    pub first_click: FirstClick,
    pub no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none", with = "stored::difficulty")]
    pub difficulty: Option<Difficulty>,
    pub lives: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<GivenLayout>,
}

/// What a mode takes where the host says nothing.
pub struct Defaults {
    pub no_guess: bool,
    pub lives: u8,
}

/// Mines that the host placed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GivenLayout {
    pub mines: Mines,
    #[serde(with = "stored::start")]
    pub start: Option<Pos>,
}

impl MineRules {
    /// The settings that [`new`](Self::new) reads.
    pub const SETTINGS: &[&str] = &[
        "level",
        "rows",
        "cols",
        "mines",
        "no_guess",
        "difficulty",
        "first_click",
        "lives",
        "assisted",
        "layout",
        "start",
    ];

    pub fn new(request: &SettingsRequest, defaults: Defaults) -> Result<Self, Refusal> {
        let given = given_layout(request)?;
        let first_click = request.first_click.unwrap_or(FirstClick::Opening);
        let no_guess = match (request.no_guess, request.difficulty) {
            (Some(false), Some(_)) => {
                return Err(bad("a difficulty implies no_guess, which therefore can't be false"));
            }
            (_, Some(_)) => true,
            (asked, None) => asked.unwrap_or(defaults.no_guess && given.is_none()),
        };
        let (size, mines) = match &given {
            Some(GivenLayout { mines, .. }) => (mines.layout().size(), mines.layout().mine_count()),
            None => {
                let spec = requested_spec(request, first_click, no_guess)?;
                if let Some(wanted) = request.difficulty.map(difficulty::to_engine) {
                    graded::check(spec, wanted).map_err(difficulty::refusal)?;
                }
                (spec.size(), spec.mines())
            }
        };
        Ok(Self {
            size,
            mines: mines as u16,
            first_click,
            no_guess,
            difficulty: request.difficulty,
            lives: within("lives", request.lives, 1..=99, defaults.lives.into())? as u8,
            assisted: request.assisted.unwrap_or(false),
            given,
        })
    }

    pub fn given_layouts(&self) -> Option<Layouts> {
        self.given.as_ref().map(|given| Layouts::given(&given.mines, given.start))
    }

    /// One layout by these rules, safe to open at `start`.
    pub fn request_layout(&self, start: Pos) -> Result<LayoutRequest, Refusal> {
        let spec = self.spec()?;
        let one =
            move |layout| Contents::Mines { start: Some(start), layouts: vec![Mines::new(layout)] };
        if !self.no_guess {
            let generate = move |seed| Ok(one(Layout::random(spec, start, seed)));
            return Ok(LayoutRequest::new(Effort::Instant, generate));
        }
        if let Some(wanted) = self.difficulty.map(difficulty::to_engine) {
            let generate = move |seed| {
                graded::generate(spec, start, seed, wanted).map(one).map_err(difficulty::refusal)
            };
            return Ok(LayoutRequest::new(Effort::Slow, generate));
        }
        let is_small = self.size.cells() <= limits::QUICK_LAYOUT_CELLS;
        let generate =
            move |seed| no_guess::generate(spec, start, seed).map(one).map_err(too_dense);
        Ok(LayoutRequest::new(if is_small { Effort::Quick } else { Effort::Slow }, generate))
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

fn requested_spec(
    request: &SettingsRequest,
    first_click: FirstClick,
    no_guess: bool,
) -> Result<Spec, Refusal> {
    let first_click = engine_first_click(first_click);
    match (request.level, request.rows, request.cols, request.mines) {
        (level, None, None, None) => {
            Ok(engine_level(level.unwrap_or(Level::Beginner)).spec(first_click))
        }
        (None, Some(rows), Some(cols), Some(mines)) => {
            let size = Size::new(rows, cols).map_err(bad)?;
            // The lowest limit is checked first, so that the number in a refusal always fits.
            let most = no_guess::most_mines(size);
            match usize::try_from(mines) {
                Ok(mines) if no_guess && mines > most => {
                    Err(too_dense(no_guess::NoGuessError::TooDense { mines, most }))
                }
                _ => Spec::new(size, mines, first_click).map_err(misfit),
            }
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
    if request.difficulty.is_some() {
        return Err(bad("a given layout can't be promised to have a difficulty"));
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
        start => Ok(Some(GivenLayout { mines: Mines::new(layout), start })),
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
