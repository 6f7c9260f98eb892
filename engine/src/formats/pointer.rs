//! Where a player's pointer went during a game. It is only ever drawn: no rule reads it.

use super::recording::CELL_PIXELS;
use crate::{Pos, Size};

/// Almost three minutes of unbroken movement, at 60 points a second.
pub const MOST_POINTS: usize = 10_000;

/// The pointer's place from one moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// On the game's clock.
    pub ms: u32,
    /// From the board's left edge, in sixteenths of a cell.
    pub x: i16,
    /// From the board's top edge, likewise.
    pub y: i16,
}

impl Point {
    /// The cell that it is on.
    pub fn pos(self) -> Pos {
        let [r, c] = [self.y, self.x].map(|pixels| (pixels / i16::from(CELL_PIXELS)) as u8);
        Pos::new(r, c)
    }
}

/// At most [`MOST_POINTS`] points on a board, in order of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PointerPath(Vec<Point>);

/// Why a list of points is no path. `nth` counts from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum PathError {
    #[error("a path has at most {MOST_POINTS} points")]
    TooLong,
    #[error("point {nth} is off the board, where x runs from 0 to {} and y to {}", .last[0], .last[1])]
    OffBoard { nth: usize, last: [i64; 2] },
    #[error("point {nth} goes back in time: times start at 0 and never fall")]
    OutOfOrder { nth: usize },
}

impl PointerPath {
    /// Takes `(ms, x, y)` from a program that should know the rules, and names the first that it breaks.
    pub fn new(size: Size, points: &[(i64, i64, i64)]) -> Result<Self, PathError> {
        if points.len() > MOST_POINTS {
            return Err(PathError::TooLong);
        }
        let (last, mut earliest) = (last_pixel(size), 0);
        for (nth, &(ms, x, y)) in points.iter().enumerate() {
            if !(0..=last[0]).contains(&x) || !(0..=last[1]).contains(&y) {
                return Err(PathError::OffBoard { nth, last });
            }
            if ms < std::mem::replace(&mut earliest, ms) {
                return Err(PathError::OutOfOrder { nth });
            }
        }
        Ok(Self::fit(size, points.iter().copied()))
    }

    /// Makes a path of any `(ms, x, y)`, such as a file's mouse events. Points before the start
    /// and repeats are dropped, those off the board go to its edge, and too many are thinned evenly.
    ///
    /// ```
    /// use minefield_engine::Size;
    /// use minefield_engine::formats::{Point, PointerPath};
    ///
    /// let path = PointerPath::fit(Size::new(9, 9)?, [(-5, 0, 0), (0, 8, 8), (9, 8, 8), (20, 500, 8)]);
    /// assert_eq!(path.points(), [Point { ms: 0, x: 8, y: 8 }, Point { ms: 20, x: 143, y: 8 }]);
    /// # Ok::<(), minefield_engine::GridError>(())
    /// ```
    pub fn fit(size: Size, points: impl IntoIterator<Item = (i64, i64, i64)>) -> Self {
        let [last_x, last_y] = last_pixel(size);
        let mut kept: Vec<Point> = Vec::new();
        for (ms, x, y) in points {
            let Ok(ms) = u32::try_from(ms) else { continue };
            let (x, y) = (x.clamp(0, last_x) as i16, y.clamp(0, last_y) as i16);
            match kept.last() {
                Some(last) if (last.x, last.y) == (x, y) => {}
                last => kept.push(Point { ms: last.map_or(ms, |last| last.ms.max(ms)), x, y }),
            }
        }
        if kept.len() > MOST_POINTS {
            let spread =
                |nth: usize| nth as u64 * (kept.len() as u64 - 1) / (MOST_POINTS as u64 - 1);
            kept = (0..MOST_POINTS).map(|nth| kept[spread(nth) as usize]).collect();
        }
        Self(kept)
    }

    /// Without what came after `ms`.
    pub fn until(mut self, ms: i64) -> Self {
        self.0.retain(|point| i64::from(point.ms) <= ms);
        self
    }

    /// Its points, the earliest first.
    pub fn points(&self) -> &[Point] {
        &self.0
    }

    /// Whether it has no point, as in a game that was played without recording.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The board's far corner, as x and y.
fn last_pixel(size: Size) -> [i64; 2] {
    [size.cols(), size.rows()].map(|cells| i64::from(cells) * i64::from(CELL_PIXELS) - 1)
}
