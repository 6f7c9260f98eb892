//! A game as the replay formats know it: one player's clicks on one board, until the first mine.

use super::pointer::{Point, PointerPath};
use crate::{Board, Cell, Layout, Move, Op, Pos, Stats, Status};

/// The side of a cell in the files' pixels. Some readers support no other size.
pub(super) const CELL_PIXELS: u8 = 16;

/// Why a game can't be written as a replay file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Inexpressible {
    #[error("no cell was opened")]
    NothingOpened,
    #[error("play went on after a mine, and in these files a mine ends the game")]
    PlayedOn,
    #[error("it lasted more than 49 days, which these files can't count")]
    TooLong,
}

/// How a game's mines were laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// At random, away from the first cell.
    Classic,
    /// At random, away from the first cell and its neighbours.
    Opening,
    /// So that no guess is needed.
    NoGuess,
    /// By hand, so the player may have known where they were.
    Known,
}

/// What a replay file says beside the board and the clicks.
#[derive(Clone, Copy, Debug)]
pub struct About<'a> {
    /// The name of the program that the game was played in.
    pub program: &'a str,
    /// That program's version.
    pub version: &'a str,
    /// The player's name.
    pub player: &'a str,
    /// How the mines were laid.
    pub variant: Variant,
    /// Whether the player had help, such as hints or a start that was opened for them.
    pub is_aided: bool,
    /// The first reveal, in milliseconds since the Unix epoch.
    pub started_at_ms: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    /// Reveals.
    Left,
    /// Toggles a flag.
    Right,
    /// Chords.
    Middle,
}

/// A press and its release, in the same millisecond.
#[derive(Clone, Copy)]
struct Click {
    ms: u32,
    button: Button,
    pos: Pos,
}

impl Click {
    /// Where the pointer was, if that is on the cell, and else the cell's centre. So no path can
    /// change what a click does.
    fn point(self, pointer: Option<Point>) -> Point {
        let side = i16::from(CELL_PIXELS);
        let [x, y] = [self.pos.c, self.pos.r].map(|cells| i16::from(cells) * side + side / 2);
        match pointer {
            Some(pointer) if pointer.pos() == self.pos => Point { ms: self.ms, ..pointer },
            _ => Point { ms: self.ms, x, y },
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum MouseEvent {
    Move,
    Press(Button),
    Release(Button),
}

/// One player's game, ready to be written as [EVF](Self::evf) or [RAWVF](Self::rawvf).
pub struct Recording {
    pub(super) layout: Layout,
    clicks: Vec<Click>,
    pointer: PointerPath,
    pub(super) status: Status,
    pub(super) has_flags: bool,
}

impl Recording {
    /// Turns moves into clicks. Each comes with its time from the first reveal, in order.
    ///
    /// Question marks are left out: they change nothing, and few readers know them.
    pub fn new(
        layout: &Layout,
        moves: impl IntoIterator<Item = (u64, Move)>,
    ) -> Result<Self, Inexpressible> {
        let mut board = Board::with_layout(layout, 1);
        let mut clicks: Vec<Click> = Vec::new();
        let (mut has_begun, mut has_flags) = (false, false);
        for (ms, step) in moves {
            let ms = u32::try_from(ms).map_err(|_| Inexpressible::TooLong)?;
            let ms = ms.max(clicks.last().map_or(0, |click| click.ms));
            if board.status() != Status::Playing {
                return Err(Inexpressible::PlayedOn);
            }
            let Ok(pos) = layout.size().pos(step.pos.r.into(), step.pos.c.into()) else { continue };
            let before = board.cell(pos);
            has_begun |= board.reveals(step);
            let changes = board.play(step).unwrap_or_default();
            let is_flag_toggled = (before == Cell::Flag) != (board.cell(pos) == Cell::Flag);
            has_flags |= is_flag_toggled;

            let mut click = |button, pos| clicks.push(Click { ms, button, pos });
            match (step.op, before) {
                _ if is_flag_toggled => click(Button::Right, pos),
                // Wasted clicks count, but readers expect none before the game begins.
                _ if !has_begun => {}
                (Op::Reveal, _) => click(Button::Left, pos),
                // Not every reader chords on a zero.
                (Op::Chord, Cell::Open(0)) if !changes.is_empty() => {
                    let opened = changes.iter().filter(|change| change.pos.touches(pos));
                    opened.for_each(|change| click(Button::Left, change.pos));
                }
                (Op::Chord, _) => click(Button::Middle, pos),
                (_, Cell::Open(_)) => click(Button::Right, pos),
                _ => {}
            }
        }
        if !has_begun {
            return Err(Inexpressible::NothingOpened);
        }
        let pointer = PointerPath::default();
        Ok(Self { layout: layout.clone(), clicks, pointer, status: board.status(), has_flags })
    }

    /// Adds the pointer's movement between the clicks.
    pub fn with_pointer(self, pointer: PointerPath) -> Self {
        Self { pointer, ..self }
    }

    /// They begin and end with a click, since readers take a game's length from its events.
    pub(super) fn mouse_events(&self) -> Vec<(MouseEvent, Point)> {
        let (mut events, mut pointer) = (Vec::new(), None);
        let mut points = self.pointer.points().iter().copied().peekable();
        for click in &self.clicks {
            while let Some(point) = points.next_if(|point| point.ms <= click.ms) {
                pointer = Some(point);
                if !events.is_empty() {
                    events.push((MouseEvent::Move, point));
                }
            }
            let point = click.point(pointer);
            events.push((MouseEvent::Press(click.button), point));
            events.push((MouseEvent::Release(click.button), point));
        }
        events
    }

    pub(super) fn time_ms(&self) -> u32 {
        self.clicks.last().map_or(0, |click| click.ms)
    }

    pub(super) fn bbbv(&self) -> u32 {
        Stats::of(&self.layout).bbbv
    }
}

/// `text` with nothing in it that could end a string or a line of either format.
pub(super) fn one_line(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() || symbol.is_whitespace(), " ")
}
