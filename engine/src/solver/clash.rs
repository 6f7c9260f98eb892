//! Positions that people write down: what is wrong with one that no layout gives, and how many
//! mines one may have.

use std::fmt;
use std::ops::RangeInclusive;

use super::position::{Clue, Position};
use super::trellis::Trellis;
use super::{Budget, Contradiction, Halt, analyze_within};
use crate::{Cell, FirstClick, Level, Pos, View};

/// One covered cell in this many is a mine, about as on Expert.
const USUAL_CELLS_TO_A_MINE: usize = 5;

/// Why no layout gives a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// These numbers can't all be true, whatever the count of mines. None of them can be left out,
    /// unless checking that took more than the budget.
    Numbers(Vec<Pos>),
    /// The numbers agree, but not with the count of mines. These are the fewest and the most that
    /// they allow, if the budget was enough to tell. Some counts between may be impossible too.
    MineCount(Option<RangeInclusive<usize>>),
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbers(numbers) => {
                let places: Vec<String> = numbers.iter().map(Pos::to_string).collect();
                write!(f, "no layout satisfies the number at {}", places.join(" and the one at "))
            }
            Self::MineCount(None) => Contradiction::MineCount.fmt(f),
            Self::MineCount(Some(counts)) => {
                let (fewest, most) = (counts.start(), counts.end());
                write!(
                    f,
                    "{}: the fewest is {fewest}, and the most {most}",
                    Contradiction::MineCount
                )
            }
        }
    }
}

/// The cause of a contradiction that [`analyze`](super::analyze) found in `view`.
///
/// ```
/// use minefield_engine::solver::{Clash, analyze, find_clash};
/// use minefield_engine::{Pos, View};
///
/// let view = View::from_rows(&["1..", "2.."])?;
/// let clash = find_clash(&view, analyze(&view, 2).err().unwrap());
/// assert_eq!(clash, Clash::Numbers(vec![Pos::new(0, 0), Pos::new(1, 0)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_clash(view: &View, contradiction: Contradiction) -> Clash {
    let (position, clues) = match clues_of(view) {
        Ok(found) => found,
        Err(Contradiction::Number(number)) => return Clash::Numbers(vec![number]),
        Err(Contradiction::MineCount) => return Clash::MineCount(None),
    };
    match (possible_mines(view, &position, &clues, Budget::DEFAULT), contradiction) {
        (Ok(counts), _) => Clash::MineCount(Some(counts)),
        (Err(Halt::Clash(spot)), _) => fewest_that_clash(&position, clues, position.pos(spot)),
        (Err(_), Contradiction::Number(number)) => fewest_that_clash(&position, clues, number),
        (Err(_), Contradiction::MineCount) => Clash::MineCount(None),
    }
}

/// A count of mines for a position that gives none: the level's on a standard board, and otherwise
/// a usual density. It is moved to one that the numbers allow.
pub fn likely_mines(view: &View, budget: Budget) -> usize {
    let is_covered = |cell: &&Cell| matches!(cell, Cell::Covered | Cell::Flag | Cell::Question);
    let covered = view.cells().iter().filter(is_covered).count();
    let mut levels = Level::ALL.iter().map(|level| level.spec(FirstClick::Safe));
    let standard = levels.find(|spec| spec.size() == view.size()).map(|spec| spec.mines());
    let usual = standard.unwrap_or(shown_mines(view) + covered.div_ceil(USUAL_CELLS_TO_A_MINE));
    let Ok((position, clues)) = clues_of(view) else { return usual };
    let Ok(counts) = possible_mines(view, &position, &clues, budget) else { return usual };
    let nearest = usual.clamp(*counts.start(), *counts.end());
    if analyze_within(view, nearest, budget).is_ok() { nearest } else { *counts.start() }
}

fn shown_mines(view: &View) -> usize {
    view.cells().iter().filter(|cell| matches!(cell, Cell::Exploded | Cell::Mine)).count()
}

/// The position as it stands, with no use made of the mine counter.
fn clues_of(view: &View) -> Result<(Position, Vec<Clue>), Contradiction> {
    let mut position = Position::new(view, shown_mines(view))?;
    let clues = position.clues()?;
    Ok((position, clues))
}

fn possible_mines(
    view: &View,
    position: &Position,
    clues: &[Clue],
    mut budget: Budget,
) -> Result<RangeInclusive<usize>, Halt> {
    let trellis = Trellis::new(clues, position.spots(), &mut budget)?;
    let frontier: usize = trellis.groups.iter().map(|group| group.cells.len()).sum();
    let sinks = || trellis.components.iter().map(|component| component.sink);
    let fewest = shown_mines(view) + sinks().map(|sink| sink.fewest).sum::<usize>();
    let spread: usize = sinks().map(|sink| sink.span - 1).sum();
    Ok(fewest..=fewest + spread + position.unknown_count() - frontier)
}

/// Drops clues, farthest from `near` first, as long as the rest still clash.
fn fewest_that_clash(position: &Position, mut clues: Vec<Clue>, near: Pos) -> Clash {
    let mut budget = Budget::DEFAULT;
    let mut do_clash = |clues: &[Clue]| {
        budget.spend(position.spots() / 8 + clues.len()).is_ok()
            && matches!(Trellis::new(clues, position.spots(), &mut budget), Err(Halt::Clash(_)))
    };
    clues.sort_by_key(|clue| {
        let pos = position.pos(clue.spot);
        pos.r.abs_diff(near.r).max(pos.c.abs_diff(near.c))
    });
    // Most clashes are local, so the nearest few clues are tried before all of them.
    let mut lengths = (1..).map(|power| 1 << power).take_while(|&len| len < 2 * clues.len());
    let Some(length) = lengths.find(|&len| do_clash(&clues[..len.min(clues.len())])) else {
        return Clash::Numbers(vec![near]);
    };
    clues.truncate(length);
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !do_clash(&clues) {
            clues.insert(index, clue);
        }
    }
    let mut numbers: Vec<Pos> = clues.iter().map(|clue| position.pos(clue.spot)).collect();
    numbers.sort_unstable();
    Clash::Numbers(numbers)
}
