//! A solo game as something to play against, split into what a challenger may and may not know.

use minefield_engine::{Cell, Layout, Pos};
use minefield_protocol::{
    CellChange, Challenge, ChallengeId, ErrorCode, GameResult, PlayerId, RecordedOp, Refusal,
    Settings,
};

use super::{Disclosure, OpenedGame, Replay, SoloGame, Step};
use crate::Millis;
use crate::minesweeper::reason::pair;

/// The ghost's progress is told in this many equal shares. Exact counts would tell which of its
/// moves were floods, and how large.
const PACE_MARKS: usize = 20;

pub struct Ghost {
    pub player: PlayerId,
    /// For the challenger's room alone.
    pub layout: Layout,
    pub settings: Settings,
    start: Pos,
    result: GameResult,
    ms: Millis,
    is_aided: bool,
    pace_ms: Vec<Millis>,
}

impl Ghost {
    pub fn of(game: &OpenedGame) -> Result<Self, Refusal> {
        let refusal = |message| Refusal::new(ErrorCode::NotAllowed, message);
        // Losing a challenge shows its mines, so its layout must be no secret from anyone.
        if game.disclosure != Disclosure::Public {
            return Err(refusal("a daily can be a challenge only once it has closed"));
        }
        let not_solo =
            || refusal("a challenge needs a game of Minesweeper played alone, to its end");
        let player = SoloGame::of(&game.segment).ok_or_else(not_solo)?.player;
        let replay = Replay::new(game, None)?;
        let (Some(layout), Some(start), Some(summary)) =
            (&replay.layout, replay.first_safe_cell(), &replay.summary)
        else {
            return Err(refusal("a challenge needs a game in which a safe cell was opened"));
        };
        let settings = replay.rules.settings();
        Ok(Self {
            player,
            layout: layout.clone(),
            start,
            result: summary.result,
            ms: summary.ms,
            is_aided: settings.assisted || summary.hinted.is_some(),
            pace_ms: replay.pace_marks(layout),
            settings,
        })
    }

    pub fn challenge(self, id: ChallengeId, name: String) -> Challenge {
        let Self { settings, start, result, ms, is_aided, pace_ms, .. } = self;
        Challenge { id, name, settings, start: pair(start), result, ms, aided: is_aided, pace_ms }
    }
}

impl Replay {
    fn first_safe_cell(&self) -> Option<Pos> {
        let is_safe_reveal = |step: &&Step| {
            step.told.op == RecordedOp::Reveal && step.told.cells.iter().any(shows_number)
        };
        self.start.or_else(|| Some(self.steps.iter().find(is_safe_reveal)?.played?.pos))
    }

    /// When each share was first reached. An undo takes none back.
    fn pace_marks(&self, layout: &Layout) -> Vec<Millis> {
        let size = layout.size();
        let safe_cells = (size.cells() - layout.mine_count()).max(1);
        let (mut is_open, mut opened, mut marks) = (vec![false; size.cells()], 0, Vec::new());
        let moves = self.steps.iter().map(|step| (step.told.ms, &step.told.cells));
        for (ms, cells) in [(0, &self.opening)].into_iter().chain(moves) {
            for change in cells {
                let cell = &mut is_open[size.index(Pos::new(change.0, change.1))];
                opened -= usize::from(std::mem::replace(cell, shows_number(change)));
                opened += usize::from(*cell);
            }
            marks.resize(marks.len().max(opened * PACE_MARKS / safe_cells), ms);
        }
        marks
    }
}

fn shows_number(&CellChange(_, _, symbol): &CellChange) -> bool {
    matches!(Cell::from_symbol(symbol), Some(Cell::Open(_)))
}
