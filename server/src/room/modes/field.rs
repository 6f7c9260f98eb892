//! A board as every Minesweeper mode needs it: with its layout, its clicks and their limit.

use minefield_engine::{self as engine, Board, Layout, Move, Op, Pos, Size, Status};
use minefield_protocol::{
    CellChange, ErrorCode, GameClock, GameId, GameView, Phase, RecordedOp, Seat, Stats,
};

use super::Played;
use crate::clock::Millis;
use crate::limits;
use crate::room::decide::{Halt, refuse};
use crate::room::entry::{BrokenLog, Moved};
use crate::room::rules::MineRules;
use crate::room::symbols;

pub struct Field {
    board: Board,
    layout: Option<Layout>,
    clicks: usize,
    most_clicks: usize,
}

impl Field {
    /// One of the `boards` of a game, which share its limit on moves.
    pub fn new(size: Size, lives: u8, boards: usize) -> Self {
        let most_clicks = (limits::MOVES_IN_GAME / boards).max(2 * size.cells());
        Self { board: Board::new(size, lives), layout: None, clicks: 0, most_clicks }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn is_done(&self) -> bool {
        self.board.status() != Status::Playing
    }

    pub fn lay(&mut self, layout: Option<&Layout>) -> Result<(), BrokenLog> {
        let fits = |layout: &&Layout| self.layout.is_none() && layout.size() == self.board.size();
        let layout =
            layout.filter(fits).ok_or_else(|| BrokenLog::because("a layout doesn't fit"))?;
        self.board.lay(layout);
        self.layout = Some(layout.clone());
        Ok(())
    }

    /// Opens the start for the player, at no cost in clicks.
    pub fn open(&mut self, start: Pos) -> Result<Vec<engine::Change>, BrokenLog> {
        self.board.play(Move::new(Op::Reveal, start)).map_err(BrokenLog::because)
    }

    /// Past the limit the board can still be finished, by reveals alone.
    pub fn check_limit(&self, step: Move) -> Result<(), Halt> {
        if self.clicks < self.most_clicks || self.board.reveals(step) {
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
        self.clicks += 1;
        let lives = Some(self.board.lives()).filter(|&lives| lives < lives_before);
        Ok(Played { lives, ..Played::by_move(moved, ms, symbols::write(&cells)) })
    }

    /// Puts back the cells as they were `before` the latest move. Its click stays counted.
    pub fn take_back(&mut self, by: Seat, before: Vec<engine::Change>, ms: Millis) -> Played {
        let lives_before = self.board.lives();
        self.board.take_back(&before);
        let lives = Some(self.board.lives()).filter(|&lives| lives > lives_before);
        Played { lives, ..Played::new(by, RecordedOp::Undo, ms, symbols::write(&before)) }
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
        let layout = self.layout.as_ref()?;
        let measured = engine::Stats::of(layout);
        let solved = engine::solved_bbbv(layout, &self.board.view());
        Some(Stats {
            bbbv: measured.bbbv,
            solved_bbbv: solved,
            bbbv_per_s: engine::bbbv_per_second(solved, ms.max(0) as u64),
            clicks: self.clicks as u32,
            efficiency: engine::efficiency(solved, self.clicks as u32),
            openings: measured.openings,
            islands: measured.islands,
            zini: measured.zini,
        })
    }
}

/// A view that shows no board yet.
pub fn bare_view(id: GameId, rules: &MineRules, phase: Phase, clock: GameClock) -> GameView {
    GameView {
        mines: rules.mines,
        no_guess: rules.no_guess,
        max_lives: rules.lives,
        ..GameView::bare(id, rules.mode, phase, [rules.size.rows(), rules.size.cols()], clock)
    }
}
