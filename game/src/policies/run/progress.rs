//! How far a run has come, and what each game adds to that.

use minefield_engine::Cell;
use minefield_protocol::{
    Difficulty, GameId, GameResult, GameView, PlayerId, RunPart, RunStage, RunView, Seat,
};
use serde::{Deserialize, Serialize};

use super::ladder::STAGES;
use crate::log::stored;
use crate::mode::Game;
use crate::projection::Visibility;
use crate::setup::RoomSetup;
use crate::{Millis, limits, ranking};

/// What a run begins with, and the most that it can have.
const LIVES: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    stages: u8,
    most_lives: u8,
    pub(super) lives: u8,
    pub(super) cleared: u8,
    played: Vec<Played>,
    pub(super) parts: Vec<Part>,
    pub(super) had_help: bool,
    pub(super) was_paused: bool,
    pub(super) is_suspect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Played {
    stage: u8,
    game: GameId,
    size: [u8; 2],
    mines: u16,
    #[serde(with = "stored::difficulty")]
    difficulty: Option<Difficulty>,
    is_won: bool,
    was_ended_early: bool,
    ms: Millis,
    lives_lost: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Part {
    pub seat: Seat,
    pub player: PlayerId,
    opened: u32,
    flags: u32,
    mines_hit: u32,
}

impl Default for Run {
    fn default() -> Self {
        Self {
            stages: STAGES,
            most_lives: LIVES,
            lives: LIVES,
            cleared: 0,
            played: Vec::new(),
            parts: Vec::new(),
            had_help: false,
            was_paused: false,
            is_suspect: false,
        }
    }
}

impl Run {
    /// The next to be played.
    pub(super) fn stage(&self) -> u8 {
        self.cleared + 1
    }

    pub(super) fn is_over(&self) -> bool {
        self.lives == 0 || self.cleared == self.stages
    }

    pub(super) fn ms(&self) -> Millis {
        self.played.iter().map(|played| played.ms).sum()
    }

    /// With `game` counted, if it is over and had its first reveal.
    pub(super) fn after(mut self, setup: &RoomSetup, game: &dyn Game) -> Self {
        let view = game.view(&Visibility::shared(), 0);
        let Some((summary, stats)) = view.summary.as_ref().and_then(|it| Some((it, it.stats?)))
        else {
            return self;
        };
        let (is_won, lives_left) = (summary.result == GameResult::Won, view.lives.unwrap_or(0));
        let (was_ended_early, lives_lost) =
            (summary.result == GameResult::Aborted, view.max_lives - lives_left);
        self.played.push(Played {
            stage: self.stage(),
            game: game.id(),
            size: [view.rows, view.cols],
            mines: view.mines,
            difficulty: stats.difficulty,
            is_won,
            was_ended_early,
            ms: summary.ms,
            lives_lost,
        });
        // Otherwise a hard board could be swapped for another at no cost.
        self.lives = lives_left.saturating_sub(was_ended_early.into());
        self.lives = self.most_lives.min(self.lives + u8::from(is_won && lives_lost == 0));
        self.cleared += u8::from(is_won);

        let movers: Vec<_> = setup.members().filter(|&(seat, _)| game.has_part(seat)).collect();
        self.had_help |= game.is_hinted() || movers.iter().any(|(_, it)| it.bot.is_some());
        self.was_paused |= summary.paused.is_some();
        // The first reveal starts the clock, so it takes no time.
        let clicks = stats.bbbv.saturating_sub(1);
        self.is_suspect |=
            is_won && clicks > 0 && ranking::is_beyond_people(clicks, movers.len(), summary.ms);
        movers.into_iter().for_each(|(seat, member)| self.add_part(seat, member.player, &view));
        self
    }

    fn add_part(&mut self, seat: Seat, player: PlayerId, view: &GameView) {
        if self.parts.len() < limits::MEMBERS && self.parts.iter().all(|it| it.player != player) {
            self.parts.push(Part { seat, player, opened: 0, flags: 0, mines_hit: 0 });
        }
        let Some(part) = self.parts.iter_mut().find(|part| part.player == player) else { return };
        let symbols: Vec<char> = view.board.iter().flatten().flat_map(|row| row.chars()).collect();
        let shares = view.shares.iter().flatten().filter(|share| share.seat == seat);
        for &index in shares.flat_map(|share| &share.cells) {
            match symbols.get(usize::from(index)).copied().and_then(Cell::from_symbol) {
                Some(Cell::Open(_)) => part.opened += 1,
                Some(Cell::Flag) => part.flags += 1,
                Some(Cell::Exploded) => part.mines_hit += 1,
                _ => {}
            }
        }
    }

    /// For a game of this `stage`.
    pub(super) fn view(&self, stage: u8) -> RunView {
        let part = |&Part { seat, player, opened, flags, mines_hit }: &Part| RunPart {
            seat,
            player,
            opened,
            flags,
            mines_hit,
        };
        RunView {
            stage,
            stages: self.stages,
            cleared: self.cleared,
            lives: self.lives,
            ms: self.ms(),
            over: self.is_over(),
            ranked: !self.had_help,
            timed: !self.was_paused,
            played: self.played.iter().map(Played::view).collect(),
            parts: self.parts.iter().map(part).collect(),
        }
    }
}

impl Played {
    fn view(&self) -> RunStage {
        let &Self { stage, game, size: [rows, cols], mines, ms, lives_lost, .. } = self;
        let result = match (self.is_won, self.was_ended_early) {
            (true, _) => GameResult::Won,
            (_, true) => GameResult::Aborted,
            _ => GameResult::Lost,
        };
        let difficulty = self.difficulty.unwrap_or(Difficulty::Easy);
        RunStage { stage, game, rows, cols, mines, difficulty, result, ms, lives_lost }
    }
}
