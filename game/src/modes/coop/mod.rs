//! Co-op: one board, one clock and one set of lives for everybody. Solo play is co-op for one.

mod game;
mod undo;

use minefield_engine::Size;
use minefield_protocol::{Level, Refusal, SettingsRequest, SoloKind};
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::decide::Undecided;
use crate::log::{BrokenLog, Start};
use crate::minesweeper::{Defaults, MineRules};
use crate::mode::{Game, ModeRules};
use crate::ranking::{Category, solo};
use crate::rules::{bad, check_only};

/// More people than this get in each other's way on one board.
const COOP_PLAYERS: usize = 16;
/// Undoing a flood lets it be played again, so the board alone no longer bounds a game's work.
const UNDOS_IN_GAME: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CoopRules {
    #[serde(flatten)]
    board: MineRules,
}

impl ModeRules for CoopRules {
    fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        let board = MineRules::new(request, Defaults { no_guess: false, lives: 1 })?;
        let &SettingsRequest { boards, spectators_see, freeze_ms, closing_ms, teams, .. } = request;
        match (boards, spectators_see, freeze_ms, closing_ms, teams) {
            (None, None, None, None, None) => {
                check_only(request, "co-op", MineRules::SETTINGS).map(|()| Self { board })
            }
            _ => Err(bad(
                "boards, spectators_see, freeze_ms, closing_ms and teams are for mode \"race\"",
            )),
        }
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

    fn gives_solo_hints(&self) -> bool {
        true
    }

    fn solo_kind(&self) -> Option<SoloKind> {
        let MineRules { lives, assisted, no_guess, difficulty, .. } = self.board;
        (lives == 1 && !assisted).then_some(SoloKind { level: self.level()?, no_guess, difficulty })
    }

    fn capacity(&self) -> usize {
        COOP_PLAYERS
    }

    fn prepare(&self, start: Start, _date: Millis) -> Result<Start, Undecided> {
        Ok(Start { layouts: self.board.given_layouts(), ..start })
    }

    fn begin(&self, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog> {
        Ok(Box::new(game::Coop::begin(&self.board, start, at)?))
    }
}

/// Games with three lives in which several played.
pub fn team_category(level: Level, no_guess: bool) -> Category {
    Category(format!("team/{}", solo::boards_name(level, no_guess)))
}
