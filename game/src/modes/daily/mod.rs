//! The daily: one player's one attempt at a layout that others are still to play.

pub mod days;
mod game;

use jiff::civil::Date;
use minefield_engine::Size;
use minefield_protocol::{ErrorCode, Level, Refusal, Seat, Settings, SettingsRequest};
use serde::{Deserialize, Serialize};

use crate::decide::{Undecided, refuse};
use crate::layouts::Layouts;
use crate::log::stored::Mines;
use crate::log::{BrokenLog, Start};
use crate::minesweeper::{Defaults, MineRules};
use crate::mode::{Game, GameDay, ModeRules};
use crate::ranking::{self, Category};
use crate::rules::bad;
use crate::{Millis, limits};

/// Ends a daily attempt that was started and left.
const ATTEMPT_MS: Millis = 60 * 60_000;
/// What a mine adds to a daily's time.
const MINE_PENALTY_MS: Millis = 20_000;
/// How long after the reset a start from just before it may still be on its way to the database.
pub const LATE_START_MS: Millis = 60_000;
/// How long after the reset every attempt has ended.
pub const LAST_ATTEMPT_MS: Millis = LATE_START_MS + limits::COUNTDOWN_MS + ATTEMPT_MS;

const OWNER: Seat = Seat(0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DailyRules {
    #[serde(flatten)]
    board: MineRules,
    #[serde(rename = "daily")]
    day: Day,
    #[serde(default = "Timing::of_first_release")]
    timing: Timing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Day {
    date: Date,
    closes_at: Millis,
    mines: Mines,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Timing {
    countdown_ms: Millis,
    longest_ms: Millis,
    mine_penalty_ms: Millis,
}

impl Timing {
    /// For logs that don't record it. Never tune these.
    fn of_first_release() -> Self {
        Self { countdown_ms: 3_000, longest_ms: 3_600_000, mine_penalty_ms: 20_000 }
    }
}

impl DailyRules {
    pub fn for_day(
        level: Level,
        date: Date,
        closes_at: Millis,
        mines: Mines,
    ) -> Result<Self, Refusal> {
        let request = SettingsRequest { level: Some(level), ..SettingsRequest::default() };
        Ok(Self {
            board: MineRules::new(&request, Defaults { no_guess: true, lives: 3 })?,
            day: Day { date, closes_at, mines },
            timing: Timing {
                countdown_ms: limits::COUNTDOWN_MS,
                longest_ms: ATTEMPT_MS,
                mine_penalty_ms: MINE_PENALTY_MS,
            },
        })
    }
}

impl ModeRules for DailyRules {
    fn new(_request: &SettingsRequest) -> Result<Self, Refusal> {
        Err(bad("mode \"daily\" can't be set: POST /api/v1/daily/attempts for its room"))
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
        1
    }

    fn describe(&self, settings: Settings) -> Settings {
        Settings { date: Some(self.day.date.to_string()), ..settings }
    }

    fn day(&self) -> Option<GameDay> {
        Some(game_day(self.day.date, self.day.closes_at))
    }

    fn prepare(&self, start: Start, date: Millis) -> Result<Start, Undecided> {
        if date >= self.day.closes_at {
            let message = format!("the daily of {} has closed: ask for today's", self.day.date);
            return refuse(ErrorCode::AttemptLapsed, message);
        }
        // The seed stays with the day, and out of the room.
        let layouts = Some(Layouts::given(&self.day.mines, Some(self.board.size.centre())));
        Ok(Start { seats: vec![OWNER], layouts, ..start })
    }

    fn begin(&self, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog> {
        Ok(Box::new(game::Daily::begin(&self.board, self.timing, start, at)?))
    }
}

pub fn game_day(date: Date, closes_at: Millis) -> GameDay {
    GameDay { date, closes_at, public_at: closes_at + LAST_ATTEMPT_MS }
}

pub fn category(level: Level) -> Category {
    Category(format!("daily/{}", ranking::level_name(level)))
}
