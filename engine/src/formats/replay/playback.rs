//! Plays mouse events on a board as the classic programs do, and notes the moves that they make.

use super::bytes::Result;
use super::{Flaw, MOST_REPLAY_MOVES, ReplayFile, ReplayFormat, label};
use crate::formats::PointerPath;
use crate::formats::recording::CELL_PIXELS;
use crate::{Board, Cell, Layout, Move, Op, Pos, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Move,
    Down(Button),
    Up(Button),
    /// The button went down if it was up, and up if it was down.
    Toggle(Button),
    /// Whichever of left and right was still up went down.
    BothDown,
    /// The left button went down with Shift held, which makes a chord.
    ShiftDown,
    /// A flag stood here when the game began.
    EarlyFlag,
}

impl Action {
    /// EVF and RMV number these seven alike.
    pub fn numbered(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::Down(Button::Left),
            3 => Self::Up(Button::Left),
            4 => Self::Down(Button::Right),
            5 => Self::Up(Button::Right),
            6 => Self::Down(Button::Middle),
            7 => Self::Up(Button::Middle),
            _ => return None,
        })
    }
}

/// The player's settings.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    /// The side of a cell, in the file's pixels.
    pub cell_pixels: u8,
    /// Whether a right click on a flag makes a question mark.
    pub has_question_marks: bool,
    /// Whether a left click on a number is a chord.
    pub left_chords: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self { cell_pixels: CELL_PIXELS, has_question_marks: false, left_chords: false }
    }
}

/// Modes 11 to 16 of EVF and RMV repeat each chord or flag by themselves.
pub(super) fn check_mode(mode: u16) -> Result<()> {
    if (11..=16).contains(&mode) { Err(Flaw::Rule("recursive chords or flags")) } else { Ok(()) }
}

/// What will happen when a button that is down comes up alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Nothing,
    Reveal,
    Chord,
    /// A right click on an open cell is wasted, unless it turns out to begin a chord.
    Waste(Pos),
}

#[derive(Clone)]
pub(super) struct Playback {
    pub controls: Controls,
    layout: Layout,
    board: Board,
    /// Indexed by [`Button`]. `None` while it is up.
    held: [Option<Held>; 3],
    has_clicked: bool,
    /// On the file's clock, which may begin before the game does.
    now: i64,
    began_at: Option<i64>,
    moves: Vec<(u32, Move)>,
    pointer: Vec<(u32, i16, i16)>,
}

impl Playback {
    pub fn new(layout: Layout, controls: Controls) -> Self {
        Self {
            controls,
            board: Board::with_layout(&layout, 1),
            layout,
            held: [None; 3],
            has_clicked: false,
            now: i64::MIN,
            began_at: None,
            moves: Vec::new(),
            pointer: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        self.board.status()
    }

    /// From the first reveal to the latest event, if a cell has been opened.
    pub fn elapsed_ms(&self) -> Option<i64> {
        self.began_at.map(|began_at| self.now - began_at)
    }

    /// `x` and `y` are pixels from the board's top-left corner. Nothing counts after the game's end.
    pub fn event(&mut self, ms: i64, action: Action, [x, y]: [i64; 2]) -> Result<()> {
        if self.status() != Status::Playing {
            return Ok(());
        }
        self.now = self.now.max(ms);
        let side = i64::from(self.controls.cell_pixels.max(1));
        let pos = self.board.size().pos(y.div_euclid(side), x.div_euclid(side)).ok();
        if let Some(step) = self.meaning(action, pos) {
            self.play(step)?;
        }
        // Some formats put a pointer that has left the board in a corner where it never was.
        if pos.is_some() && self.began_at.is_some() {
            let [x, y] = [x, y].map(|pixels| (pixels * i64::from(CELL_PIXELS) / side) as i16);
            self.pointer.push((self.clock()?, x, y));
        }
        Ok(())
    }

    /// The move that `action` makes with the pointer on `pos`, which is `None` off the board.
    fn meaning(&mut self, action: Action, pos: Option<Pos>) -> Option<Move> {
        let at = |op| pos.map(|pos| Move::new(op, pos));
        // Some programs start to record when the first click is already half done.
        let is_first = !matches!(action, Action::Move | Action::EarlyFlag)
            && !std::mem::replace(&mut self.has_clicked, true);
        let [left, right, middle] = &mut self.held;
        match action {
            Action::Move => None,
            Action::EarlyFlag => at(Op::Flag),
            Action::Toggle(button) => match self.held[button as usize] {
                Some(_) => self.meaning(Action::Up(button), pos),
                None => self.meaning(Action::Down(button), pos),
            },
            Action::Down(Button::Left) | Action::ShiftDown => {
                *left = Some(if action == Action::ShiftDown { Held::Chord } else { Held::Reveal });
                None
            }
            Action::BothDown => {
                (*left, *right) = (Some(Held::Nothing), Some(Held::Nothing));
                None
            }
            Action::Down(Button::Middle) => {
                *middle = Some(Held::Chord);
                None
            }
            Action::Down(Button::Right) => {
                *right = Some(Held::Nothing);
                let pos = pos.filter(|_| left.is_none())?;
                match self.board.cell(pos) {
                    Cell::Covered => at(Op::Flag),
                    Cell::Flag if self.controls.has_question_marks => at(Op::Question),
                    Cell::Flag | Cell::Question => at(Op::Clear),
                    _ => {
                        *right = Some(Held::Waste(pos));
                        None
                    }
                }
            }
            Action::Up(Button::Middle) => {
                *middle = None;
                at(Op::Chord)
            }
            Action::Up(Button::Left) if is_first => at(Op::Reveal),
            Action::Up(button) => {
                let (own, other) =
                    if button == Button::Left { (left, right) } else { (right, left) };
                let held = own.take()?;
                if other.is_some() {
                    *other = Some(Held::Nothing);
                    return at(Op::Chord);
                }
                let is_open = pos.is_some_and(|pos| matches!(self.board.cell(pos), Cell::Open(_)));
                match held {
                    Held::Nothing => None,
                    Held::Reveal if is_open && self.controls.left_chords => at(Op::Chord),
                    Held::Reveal => at(Op::Reveal),
                    Held::Chord => at(Op::Chord),
                    Held::Waste(pos) => Some(Move::new(Op::Flag, pos)),
                }
            }
        }
    }

    fn play(&mut self, step: Move) -> Result<()> {
        if self.board.reveals(step) {
            self.began_at.get_or_insert(self.now);
        }
        let has_changed = self.board.play(step).is_ok_and(|changes| !changes.is_empty());
        // A click is only wasted once the clock runs.
        if has_changed || self.began_at.is_some() {
            self.moves.push((self.clock()?, step));
        }
        if self.moves.len() > MOST_REPLAY_MOVES { Err(Flaw::TooLong) } else { Ok(()) }
    }

    fn clock(&self) -> Result<u32> {
        u32::try_from(self.elapsed_ms().unwrap_or(0)).map_err(|_| Flaw::TooLong)
    }

    /// Refuses a game that ends otherwise than its file says, as it has not been understood.
    pub fn check_ending(&self, is_said_won: bool) -> Result<()> {
        if is_said_won == (self.status() == Status::Won) {
            return Ok(());
        }
        Err(Flaw::OtherEnding(if is_said_won { "won" } else { "not won" }))
    }

    pub fn finish(self, format: ReplayFormat, player: &[u8], program: &[u8]) -> ReplayFile {
        let (status, player, program) = (self.status(), label(player), label(program));
        let Self { layout, moves, pointer, .. } = self;
        let points = pointer.into_iter().map(|(ms, x, y)| (ms.into(), x.into(), y.into()));
        let pointer = PointerPath::fit(layout.size(), points);
        ReplayFile { format, layout, moves, status, pointer, player, program }
    }
}
