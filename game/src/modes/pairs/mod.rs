//! Pairs: one spread of cards, played alone against the clock or by several in turns.

mod game;

use minefield_engine::Size;
use minefield_engine::pairs::{Deck, DeckSize};
use minefield_protocol::{ErrorCode, Level, Refusal, SettingsRequest};
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::decide::{Undecided, refuse};
use crate::layouts::{Contents, Effort, LayoutRequest};
use crate::log::{BrokenLog, Start, stored};
use crate::mode::{Game, ModeRules};
use crate::ranking::{self, Category};
use crate::rules::{bad, check_only, engine_level};
use crate::turn_clock::TurnLimits;

/// With more, a turn comes round too seldom.
const PAIRS_PLAYERS: usize = 8;
/// Mismatches can go on for ever. Turning cards at random clears 8×8 in about 2,000.
const CLICKS_IN_PAIRS: usize = 20_000;
/// How long two unlike cards of Pairs show.
const MISMATCH_MS: Millis = 600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairsRules {
    #[serde(with = "stored::size")]
    size: Size,
    #[serde(default = "Timing::of_first_release")]
    timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Timing {
    mismatch_ms: Millis,
    #[serde(flatten)]
    turns: TurnLimits,
}

impl Timing {
    /// For logs that don't record it. Never tune these.
    fn of_first_release() -> Self {
        let turns = TurnLimits { turn_ms: 30_000, absent_turn_ms: 10_000, missed_turns: 60 };
        Self { mismatch_ms: 600, turns }
    }
}

impl ModeRules for PairsRules {
    fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        check_only(request, "Pairs", &["level", "rows", "cols"])?;
        let size = match (request.level, request.rows, request.cols) {
            (level, None, None) => DeckSize::of(engine_level(level.unwrap_or(Level::Beginner))),
            (None, Some(rows), Some(cols)) => DeckSize::new(rows, cols).map_err(bad)?,
            _ => return Err(bad("give either a level, or both rows and cols")),
        };
        let timing = Timing { mismatch_ms: MISMATCH_MS, turns: TurnLimits::USUAL };
        Ok(Self { size: size.grid(), timing })
    }

    fn size(&self) -> Size {
        self.size
    }

    fn level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| DeckSize::of(engine_level(level)).grid() == self.size)
    }

    fn capacity(&self) -> usize {
        PAIRS_PLAYERS
    }

    fn prepare(&self, start: Start, _date: Millis) -> Result<Start, Undecided> {
        if start.seats.is_empty() {
            return refuse(ErrorCode::TooFewPlayers, "Pairs needs a seated player who is online");
        }
        if start.layouts.is_some() {
            return Ok(start);
        }
        let size = DeckSize::new(self.size.rows().into(), self.size.cols().into()).map_err(bad)?;
        let shuffle = move |seed| Ok(Contents::Symbols(Deck::shuffled(size, seed).rows()));
        Err(Undecided::NeedsLayouts(LayoutRequest::new(Effort::Instant, shuffle)))
    }

    fn begin(&self, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog> {
        Ok(Box::new(game::Pairs::begin(self, start, at)?))
    }
}

/// Games that were played alone.
pub fn category(level: Level) -> Category {
    Category(format!("pairs/{}", ranking::level_name(level)))
}
