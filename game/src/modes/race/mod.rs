//! A race: a board for each racer or team, one clock, and nobody sees a rival's board while they play.

mod game;
mod side;

use std::collections::BTreeSet;

use minefield_engine::{Size, graded, no_guess};
use minefield_protocol::{
    Boards, Difficulty, ErrorCode, Level, RaceSettings, Refusal, Settings, SettingsRequest,
    SpectatorsSee,
};
use serde::{Deserialize, Serialize};

use crate::decide::{Undecided, refuse};
use crate::layouts::{Contents, Effort, LayoutRequest};
use crate::log::stored::Mines;
use crate::log::{BrokenLog, Start};
use crate::minesweeper::{Defaults, MineRules, difficulty, too_dense};
use crate::mode::{Game, ModeRules};
use crate::rules::{bad, check_only, engine_level, within};
use crate::{Millis, limits};

const RACERS: usize = 100;
/// As many as a spectator can follow, and as have colours of their own.
const TEAMS: i64 = 8;
/// Ends a race that nobody finishes.
const RACE_MS: Millis = 60 * 60_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RaceRules {
    #[serde(flatten)]
    board: MineRules,
    #[serde(rename = "race")]
    options: Options,
    #[serde(default = "Timing::of_first_release")]
    timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Options {
    #[serde(with = "BoardsName")]
    boards: Boards,
    #[serde(with = "SpectatorsSeeName")]
    spectators_see: SpectatorsSee,
    freeze_ms: u32,
    closing_ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    teams: Option<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Boards", rename_all = "snake_case")]
enum BoardsName {
    Same,
    Twin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "SpectatorsSee", rename_all = "snake_case")]
enum SpectatorsSeeName {
    Boards,
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Timing {
    countdown_ms: Millis,
    longest_ms: Millis,
}

impl Timing {
    /// For logs that don't record it. Never tune these.
    fn of_first_release() -> Self {
        Self { countdown_ms: 3_000, longest_ms: 3_600_000 }
    }
}

impl ModeRules for RaceRules {
    fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        let own = ["boards", "spectators_see", "freeze_ms", "closing_ms", "teams", "tournament"];
        check_only(request, "a race", &[MineRules::SETTINGS, &own].concat())?;
        let board = MineRules::new(request, Defaults { no_guess: true, lives: 3 })?;
        if board.given.as_ref().is_some_and(|given| given.start.is_none()) {
            return Err(bad("a race on a given layout needs a start"));
        }
        if board.assisted {
            return Err(bad("assisted is for mode \"coop\": a hint would be unfair to rivals"));
        }
        let twins_possible = board.no_guess && board.level().is_some();
        let boards = match request.boards {
            Some(Boards::Twin) if !twins_possible => {
                return Err(bad("twin boards need a standard level and no_guess"));
            }
            Some(boards) => boards,
            None if request.public == Some(true) && twins_possible => Boards::Twin,
            None => Boards::Same,
        };
        let teams = request.teams.map(|teams| within("teams", Some(teams), 2..=TEAMS, 0));
        let options = Options {
            boards,
            spectators_see: request.spectators_see.unwrap_or(SpectatorsSee::Boards),
            freeze_ms: within("freeze_ms", request.freeze_ms, 0..=60_000, 5_000)? as u32,
            closing_ms: within("closing_ms", request.closing_ms, 5_000..=600_000, 120_000)? as u32,
            teams: teams.transpose()?.map(|teams| teams as u8),
        };
        let timing = Timing { countdown_ms: limits::COUNTDOWN_MS, longest_ms: RACE_MS };
        Ok(Self { board, options, timing })
    }

    fn size(&self) -> Size {
        self.board.size
    }

    fn level(&self) -> Option<Level> {
        self.board.level()
    }

    fn minesweeper(&self) -> Option<&MineRules> {
        Some(&self.board)
    }

    fn capacity(&self) -> usize {
        RACERS
    }

    fn teams(&self) -> Option<u8> {
        self.options.teams
    }

    fn describe(&self, settings: Settings) -> Settings {
        let Options { boards, spectators_see, freeze_ms, closing_ms, teams } = self.options;
        Settings {
            race: Some(RaceSettings { boards, spectators_see, freeze_ms, closing_ms, teams }),
            ..settings
        }
    }

    fn prepare(&self, start: Start, _date: Millis) -> Result<Start, Undecided> {
        if start.seats.len() < 2 {
            return refuse(
                ErrorCode::TooFewPlayers,
                "a race needs two seated players who are online",
            );
        }
        let layouts = start.layouts.or_else(|| self.board.given_layouts());
        if layouts.is_some() {
            return Ok(Start { layouts, orders_resignations: true, ..start });
        }
        let boards = match self.options.teams {
            Some(_) => BTreeSet::from_iter(&start.teams).len(),
            None => start.seats.len(),
        };
        Err(Undecided::NeedsLayouts(match (self.options.boards, self.level()) {
            (Boards::Twin, Some(level)) => request_twins(level, boards, self.board.difficulty),
            _ => self.board.request_layout(self.board.size.centre())?,
        }))
    }

    fn begin(&self, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog> {
        Ok(Box::new(game::Race::begin(self, start, at)?))
    }
}

fn request_twins(level: Level, count: usize, wanted: Option<Difficulty>) -> LayoutRequest {
    let is_quick = count <= limits::QUICK_TWINS && wanted.is_none();
    LayoutRequest::new(if is_quick { Effort::Quick } else { Effort::Slow }, move |seed| {
        let level = engine_level(level);
        let (start, twins) = match wanted.map(difficulty::to_engine) {
            Some(wanted) => graded::twins(level, seed, count, wanted).map_err(difficulty::refusal),
            None => no_guess::twins(level, seed, count).map_err(too_dense),
        }?;
        let layouts: Vec<Mines> = twins.into_iter().map(Mines::new).collect();
        // Here, on a worker, so that the race's end doesn't measure a hundred layouts.
        layouts.iter().for_each(|mines| _ = mines.measurement());
        Ok(Contents::Mines { start: Some(start), layouts })
    })
}
