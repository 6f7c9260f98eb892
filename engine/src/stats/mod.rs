//! The figures that speed players judge a board and a game by.
//!
//! All of them depend on covered cells, so they are as secret as the layout.

mod clicks;
mod targets;
mod zini;

use crate::{Layout, Pos, View};
pub use clicks::Clicks;
use targets::Targets;

/// How much work a layout is.
///
/// ```
/// use minefield_engine::{Layout, Stats};
///
/// let stats = Stats::of(&Layout::from_rows(&["...*.", ".....", "...*."])?);
/// assert_eq!((stats.bbbv, stats.openings, stats.islands), (5, 1, 1));
/// # Ok::<(), minefield_engine::LayoutError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stats {
    /// 3BV, the fewest clicks that win without chords: one for each opening, and one for each
    /// number that no opening uncovers.
    pub bbbv: u32,
    /// The groups of touching zeros.
    pub openings: u32,
    /// The groups of touching numbers that no opening uncovers.
    pub islands: u32,
    /// Greedy ZiNi: the clicks that win with flags and chords, always taking the best chord next.
    pub zini: u32,
}

impl Stats {
    /// Measures `layout`, in time close to linear in its cells.
    pub fn of(layout: &Layout) -> Self {
        Measurement::of(layout).stats
    }
}

/// A layout's [`Stats`], with what it takes to score many views of it without measuring again.
pub struct Measurement {
    /// The layout's figures.
    pub stats: Stats,
    targets: Targets,
}

impl Measurement {
    /// Measures `layout`.
    pub fn of(layout: &Layout) -> Self {
        let targets = Targets::of(layout);
        let stats = Stats {
            bbbv: targets.count() as u32,
            openings: targets.openings(),
            islands: targets.islands(),
            zini: zini::greedy(layout, &targets),
        };
        Self { stats, targets }
    }

    /// As [`solved_bbbv`], in one pass over the cells.
    pub fn solved_bbbv(&self, view: &View) -> u32 {
        self.targets.done_in(view)
    }
}

/// How much of `layout`'s 3BV is done in `view`, a view of a board with that layout.
///
/// An opening counts once all its zeros are open, which a flag in the flood's way can delay.
pub fn solved_bbbv(layout: &Layout, view: &View) -> u32 {
    Targets::of(layout).done_in(view)
}

/// The 3BV that is left for the player once `start`, a cell of the board, is opened for them.
pub fn bbbv_after_start(layout: &Layout, start: Pos) -> u32 {
    let targets = Targets::of(layout);
    targets.count() as u32 - u32::from(targets.at(start).is_some())
}

/// 3BV/s: solved 3BV a second. A game that took no time has no speed.
pub fn bbbv_per_second(solved_bbbv: u32, time_ms: u64) -> Option<f64> {
    (time_ms > 0).then(|| f64::from(solved_bbbv) * 1000.0 / time_ms as f64)
}

/// IOE: solved 3BV a click, where 1.0 is 100%. `clicks` counts every move, even one that changed
/// nothing. A game with no clicks has no efficiency.
pub fn efficiency(solved_bbbv: u32, clicks: u32) -> Option<f64> {
    (clicks > 0).then(|| f64::from(solved_bbbv) / f64::from(clicks))
}

/// The share of the clicks that were [effective](Clicks::effective). A game with no clicks has none.
pub fn correctness(effective_clicks: u32, clicks: u32) -> Option<f64> {
    (clicks > 0).then(|| f64::from(effective_clicks) / f64::from(clicks))
}

/// Solved 3BV for each effective click: what [`efficiency`] would be with no click wasted.
pub fn throughput(solved_bbbv: u32, effective_clicks: u32) -> Option<f64> {
    efficiency(solved_bbbv, effective_clicks)
}

/// How long the whole board would take at the speed so far, once any of it is solved.
pub fn estimated_time_ms(solved_bbbv: u32, bbbv: u32, time_ms: u64) -> Option<u64> {
    let share = f64::from(solved_bbbv) / f64::from(bbbv);
    (solved_bbbv > 0).then(|| (time_ms as f64 / share).round() as u64)
}
