//! The hunt: one board on which the mines are the prize, played in turns or all at once.

mod bot;
mod game;
mod review;

use minefield_engine::{Size, hunt};
use minefield_protocol::{
    CellChange, ErrorCode, FirstClick, HuntPace, HuntSettings, Level, RecordedMove, Refusal,
    Review, Settings, SettingsRequest,
};
use serde::{Deserialize, Serialize};

use crate::bots::Planner;
use crate::decide::{Undecided, refuse};
use crate::layouts::{Contents, Effort, LayoutRequest};
use crate::log::stored::Mines;
use crate::log::{BrokenLog, Start};
use crate::minesweeper::{Defaults, MineRules};
use crate::mode::{Game, ModeRules};
use crate::rules::{bad, check_only, engine_level, within};
use crate::turn_clock::TurnLimits;
use crate::{Millis, limits};

/// With more, a turn comes round too seldom.
const HUNTERS: usize = 8;
/// Moves that change nothing, for each player. The others are bounded by the board.
const WASTED_MOVES: usize = 5_000;
/// Ends a live hunt that nobody finishes.
const LIVE_MS: Millis = 60 * 60_000;

const SETTINGS: &[&str] = &["pace", "level", "rows", "cols", "mines", "layout", "start", "teams"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HuntRules {
    /// Its lives mean nothing here.
    board: MineRules,
    pace: Pace,
    has_teams: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pace {
    Turns(TurnLimits),
    Live { freeze_ms: u32, countdown_ms: Millis, longest_ms: Millis },
}

impl Pace {
    fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        if request.pace != Some(HuntPace::Live) {
            return check_only(request, "a hunt in turns", SETTINGS)
                .map(|()| Self::Turns(TurnLimits::USUAL));
        }
        check_only(request, "a live hunt", &[SETTINGS, &["no_guess", "freeze_ms"]].concat())?;
        Ok(Self::Live {
            freeze_ms: within("freeze_ms", request.freeze_ms, 0..=60_000, 2_000)? as u32,
            // A given layout may be known to all, so there is nothing to be first to see.
            countdown_ms: if request.layout.is_some() { 0 } else { limits::COUNTDOWN_MS },
            longest_ms: LIVE_MS,
        })
    }

    fn on_wire(self) -> HuntPace {
        match self {
            Self::Turns(_) => HuntPace::Turns,
            Self::Live { .. } => HuntPace::Live,
        }
    }
}

impl ModeRules for HuntRules {
    fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        let pace = Pace::new(request)?;
        let is_live = pace.on_wire() == HuntPace::Live;
        let mut request = request.clone();
        request.first_click = (!is_live).then_some(FirstClick::Safe);
        if (request.rows, request.cols, request.mines, &request.layout) == (None, None, None, &None)
        {
            let level = request.level.take().unwrap_or(Level::Intermediate);
            let (size, mines) = hunt::board_of(engine_level(level));
            (request.rows, request.cols) = (Some(size.rows().into()), Some(size.cols().into()));
            request.mines = Some(mines as i64);
        }
        let board = MineRules::new(&request, Defaults { no_guess: is_live, lives: 1 })?;
        if board.mines == 0 {
            return Err(bad("a hunt needs at least one mine"));
        }
        // Blind flags would win points otherwise.
        let most = board
            .spec()
            .map_or(0, |it| it.first_click().most_mines(board.size).saturating_sub(1) / 2);
        if is_live && board.given.is_none() && usize::from(board.mines) > most {
            let message = format!(
                "in a live hunt most covered cells must be safe: at most {most} mines fit, not {}",
                board.mines
            );
            return Err(Refusal::new(ErrorCode::TooManyMines, message).with_most(most));
        }
        match request.teams {
            None | Some(2) => Ok(Self { board, pace, has_teams: request.teams.is_some() }),
            Some(teams) => Err(bad(format!("a hunt has 2 teams or none, not {teams}"))),
        }
    }

    fn size(&self) -> Size {
        self.board.size
    }

    fn level(&self) -> Option<Level> {
        let board = (self.board.size, self.board.mines.into());
        let level = Level::ALL.into_iter().find(|&it| hunt::board_of(engine_level(it)) == board);
        level.filter(|_| self.board.given.is_none())
    }

    fn capacity(&self) -> usize {
        HUNTERS
    }

    fn describe(&self, settings: Settings) -> Settings {
        let freeze_ms = match self.pace {
            Pace::Turns(_) => None,
            Pace::Live { freeze_ms, .. } => Some(freeze_ms),
        };
        let hunt = Some(HuntSettings { pace: self.pace.on_wire(), freeze_ms, teams: self.teams() });
        Settings { mines: self.board.mines, no_guess: self.board.no_guess, hunt, ..settings }
    }

    fn given_mines(&self) -> Option<&Mines> {
        Some(&self.board.given.as_ref()?.mines)
    }

    fn bot(&self) -> Option<Planner> {
        Some(bot::plan)
    }

    fn review(&self, opening: &[CellChange], moves: &[&RecordedMove]) -> Option<Review> {
        let hunt = Some(review::judge(self.board.size, self.board.mines.into(), opening, moves));
        Some(Review { hunt, ..Review::default() })
    }

    fn teams(&self) -> Option<u8> {
        self.has_teams.then_some(2)
    }

    fn prepare(&self, start: Start, _date: Millis) -> Result<Start, Undecided> {
        if start.seats.len() < 2 {
            let message =
                "a hunt needs two seated players who are online: invite one, or add a bot";
            return refuse(ErrorCode::TooFewPlayers, message);
        }
        let layouts = start.layouts.or_else(|| self.board.given_layouts());
        if layouts.is_some() {
            return Ok(Start { layouts, ..start });
        }
        let (size, mines) = (self.board.size, self.board.mines.into());
        Err(Undecided::NeedsLayouts(match self.pace {
            Pace::Live { .. } => self.board.request_layout(size.centre())?,
            Pace::Turns(_) => LayoutRequest::new(Effort::Instant, move |seed| {
                let layout = hunt::scatter(size, mines, seed).map_err(bad)?;
                Ok(Contents::Mines { start: None, layouts: vec![Mines::new(layout)] })
            }),
        }))
    }

    fn begin(&self, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog> {
        Ok(Box::new(game::HuntGame::begin(self, start, at)?))
    }
}
