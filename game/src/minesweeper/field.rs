//! A board as every Minesweeper mode needs it: with its layout, its clicks and their limit.

use minefield_engine::{self as engine, Board, Clicks, Move, Op, Pos, Status};
use minefield_protocol::{
    CellChange, Difficulty, ErrorCode, GameClock, GameId, GameView, Mode, Phase, RecordedOp, Seat,
    Stats,
};

use super::{MineRules, difficulty, symbols};
use crate::decide::{Undecided, refuse};
use crate::layouts::Layouts;
use crate::log::stored::Mines;
use crate::log::{BrokenLog, Moved};
use crate::mode::{BoardId, Played};
use crate::{Millis, limits};

#[derive(Clone)]
pub struct MineBoard {
    pub id: BoardId,
    board: Board,
    mines: Option<Mines>,
    start: Option<Pos>,
    /// What the mines were made to be, if anything.
    difficulty: Option<Difficulty>,
    clicks: Clicks,
    most_clicks: usize,
}

impl MineBoard {
    /// One of the `boards` of a game, which share its limit on moves.
    pub fn new(id: BoardId, rules: &MineRules, boards: usize) -> Self {
        let &MineRules { size, lives, difficulty, .. } = rules;
        let most_clicks = (limits::MOVES_IN_GAME / boards).max(2 * size.cells());
        Self {
            id,
            board: Board::new(size, lives),
            mines: None,
            start: None,
            difficulty,
            clicks: Clicks::default(),
            most_clicks,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_done(&self) -> bool {
        self.board.status() != Status::Playing
    }

    pub fn mines(&self) -> Option<&Mines> {
        self.mines.as_ref()
    }

    /// The same board under another id, which is far cheaper than making it again.
    pub fn copy_as(&self, id: BoardId) -> Self {
        Self { id, ..self.clone() }
    }

    pub fn lay(&mut self, layouts: &Layouts) -> Result<(), BrokenLog> {
        let fits =
            |mines: &&Mines| self.mines.is_none() && mines.layout().size() == self.board.size();
        let mines = layouts
            .mines(self.id)
            .filter(fits)
            .ok_or_else(|| BrokenLog::because("a layout doesn't fit"))?;
        self.board.lay(mines.layout());
        (self.mines, self.start) = (Some(mines.clone()), layouts.start());
        Ok(())
    }

    /// Opens the start for the player, at no cost in clicks.
    pub fn open(&mut self, start: Pos) -> Result<Vec<engine::Change>, BrokenLog> {
        self.board.play(Move::new(Op::Reveal, start)).map_err(BrokenLog::because)
    }

    /// Past the limit the board can still be finished, by reveals alone.
    pub fn check_limit(&self, step: Move) -> Result<(), Undecided> {
        if (self.clicks.total() as usize) < self.most_clicks || self.board.reveals(step) {
            return Ok(());
        }
        refuse(
            ErrorCode::LogFull,
            format!("after {} moves, only reveals are taken", self.most_clicks),
        )
    }

    pub fn play(&mut self, moved: Moved, ms: Millis) -> Result<Played, BrokenLog> {
        let lives_before = self.board.lives();
        let cells = self.board.play(moved.step()).map_err(BrokenLog::because)?;
        self.clicks.count(moved.step(), &cells);
        let lives = Some(self.board.lives()).filter(|&lives| lives < lives_before);
        Ok(Played { lives, ..Played::by_move(self.id, moved, ms, symbols::write(&cells)) })
    }

    /// Puts back the cells as they were `before` the latest move. Its click stays counted.
    pub fn take_back(&mut self, by: Seat, before: Vec<engine::Change>, ms: Millis) -> Played {
        let lives_before = self.board.lives();
        self.board.take_back(&before);
        let lives = Some(self.board.lives()).filter(|&lives| lives > lives_before);
        Played { lives, ..Played::new(self.id, by, RecordedOp::Undo, ms, symbols::write(&before)) }
    }

    /// What the end of the game uncovers.
    pub fn ending(&self) -> Vec<CellChange> {
        symbols::write(&self.board.ending())
    }

    /// The board's rows, with `uncovered` laid over them.
    pub fn rows(&self, uncovered: &[CellChange]) -> Vec<String> {
        let mut view = self.board.view();
        view.apply(&symbols::read(uncovered));
        view.rows()
    }

    /// These depend on covered cells, so they are as secret as the layout.
    pub fn stats(&self, ms: Millis) -> Option<Stats> {
        let mines = self.mines.as_ref()?;
        let measurement = mines.measurement();
        let (measured, solved) = (measurement.stats, measurement.solved_bbbv(&self.board.view()));
        let (clicks, effective) = (self.clicks.total(), self.clicks.effective(mines.layout()));
        let ms = ms.max(0) as u64;
        Some(Stats {
            bbbv: measured.bbbv,
            solved_bbbv: solved,
            bbbv_per_s: engine::bbbv_per_second(solved, ms),
            clicks,
            efficiency: engine::efficiency(solved, clicks),
            reveals: self.clicks.reveals,
            marks: self.clicks.marks,
            chords: self.clicks.chords,
            effective_clicks: effective,
            correctness: engine::correctness(effective, clicks),
            throughput: engine::throughput(solved, effective),
            estimated_ms: engine::estimated_time_ms(solved, measured.bbbv, ms),
            openings: measured.openings,
            islands: measured.islands,
            zini: measured.zini,
            difficulty: self
                .difficulty
                .or_else(|| mines.grade(self.start?).map(difficulty::to_wire)),
        })
    }
}

/// A view that shows no board yet.
pub fn bare_view(
    id: GameId,
    mode: Mode,
    rules: &MineRules,
    phase: Phase,
    clock: GameClock,
) -> GameView {
    GameView {
        mines: rules.mines,
        no_guess: rules.no_guess,
        max_lives: rules.lives,
        ..GameView::bare(id, mode, phase, [rules.size.rows(), rules.size.cols()], clock)
    }
}
