//! Counting a game's clicks, by their kind and by whether they did any good.

use std::collections::BTreeSet;

use crate::{Cell, Change, Layout, Move, Op, Pos};

/// A game's clicks so far, counted as the speed players' programs count them.
///
/// ```
/// use minefield_engine::{Board, Clicks, Layout, Move, Op, Pos};
///
/// let layout = Layout::from_rows(&["...*", "....", "...*"])?;
/// let (mut board, mut clicks) = (Board::with_layout(&layout, 1), Clicks::default());
/// for (op, r, c) in [(Op::Reveal, 1, 0), (Op::Chord, 0, 2), (Op::Flag, 0, 3), (Op::Chord, 0, 2)] {
///     let step = Move::new(op, Pos::new(r, c));
///     clicks.count(step, &board.play(step)?);
/// }
/// // The first chord came before its flag, and opened nothing.
/// assert_eq!((clicks.total(), clicks.effective(&layout)), (4, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    /// Left clicks.
    pub reveals: u32,
    /// Right clicks: a flag or question mark, set or taken away.
    pub marks: u32,
    /// Clicks with both buttons.
    pub chords: u32,
    that_opened: u32,
    /// Which of these were right is found later, as a flag can come before the mines are laid.
    ever_flagged: BTreeSet<Pos>,
}

impl Clicks {
    /// Counts a move, given the `changes` that it made.
    pub fn count(&mut self, step: Move, changes: &[Change]) {
        let first = changes.first().map(|change| change.cell);
        match step.op {
            Op::Reveal => {
                self.reveals += 1;
                self.that_opened += u32::from(matches!(first, Some(Cell::Open(_))));
            }
            Op::Chord => {
                self.chords += 1;
                self.that_opened += u32::from(first.is_some());
            }
            Op::Flag | Op::Question | Op::Clear => {
                self.marks += 1;
                self.ever_flagged.extend((first == Some(Cell::Flag)).then_some(step.pos));
            }
        }
    }

    /// Every move, even one that changed nothing.
    pub fn total(&self) -> u32 {
        self.reveals + self.marks + self.chords
    }

    /// Each reveal of a safe cell, each chord that opened anything, and each mine's first flag.
    pub fn effective(&self, layout: &Layout) -> u32 {
        let right_flags = self.ever_flagged.iter().filter(|&&pos| layout.is_mine(pos));
        self.that_opened + right_flags.count() as u32
    }
}
