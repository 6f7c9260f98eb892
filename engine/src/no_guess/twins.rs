//! Different boards that are equally hard, for races in which watching a rival must not help.

use std::ops::RangeInclusive;

use super::NoGuessError;
use super::bits::Bits;
use super::draft::Draft;
use crate::{FirstClick, Layout, Level, Pos, Random, Seed};

/// The most twins in one set.
pub const MOST_TWINS: usize = 100;

/// The most layouts drawn for one set: many times what the largest set needs.
const MOST_DRAWS: usize = 10_000_000;

/// The middle of a level's 3BV, and of the sizes of its openings. Matches are common there.
fn typical(level: Level) -> (RangeInclusive<usize>, RangeInclusive<usize>) {
    match level {
        Level::Beginner => (12..=17, 30..=45),
        Level::Intermediate => (58..=68, 40..=70),
        Level::Expert => (164..=178, 30..=50),
    }
}

/// A start cell and `count` different no-guess layouts around it. They have equal 3BV, and the
/// largest of the start's openings is at most 10% larger than the smallest.
///
/// A full set of expert twins takes a good part of a second: keep it off async threads.
pub fn twins(level: Level, seed: Seed, count: usize) -> Result<(Pos, Vec<Layout>), NoGuessError> {
    if count > MOST_TWINS {
        return Err(NoGuessError::TooManyTwins { count });
    }
    let spec = level.spec(FirstClick::Opening);
    let mut random = Random::new(seed);
    let (start, shape) = Shape::pick(level, &mut random);
    let mut draft = Draft::new(spec, start);
    let mut layouts = Vec::with_capacity(count);
    for _ in 0..MOST_DRAWS {
        if layouts.len() == count {
            return Ok((start, layouts));
        }
        draft.redraw(&mut random);
        if shape.fits(&draft) && draft.solve() {
            let layout = draft.layout();
            if !layouts.contains(&layout) {
                layouts.push(layout);
            }
        }
    }
    Err(NoGuessError::OutOfWork)
}

/// What twins have in common.
pub(crate) struct Shape {
    bbbv: usize,
    /// The cells that the start opens.
    opening: RangeInclusive<usize>,
}

impl Shape {
    /// A start, and a shape that is common at this level.
    pub fn pick(level: Level, random: &mut Random) -> (Pos, Self) {
        let size = level.spec(FirstClick::Opening).size();
        let mut within =
            |range: RangeInclusive<usize>| range.start() + random.below(range.clone().count());
        // A start near an edge would have a smaller opening.
        let [r, c] = [size.rows(), size.cols()].map(|side| within(3..=side as usize - 4));
        let (bbbvs, openings) = typical(level);
        let (bbbv, smallest) = (within(bbbvs), within(openings));
        (Pos::new(r as u8, c as u8), Self { bbbv, opening: smallest..=smallest + smallest / 10 })
    }

    /// The shape of the layout in `draft`.
    pub fn of(draft: &Draft) -> Self {
        let mut zeros = zeros(draft);
        let inland = inland(draft, &zeros);
        let opening = take_opening(draft, &mut zeros);
        Self {
            bbbv: inland + 1 + count_groups(draft, zeros),
            opening: opening..=opening + opening / 10,
        }
    }

    /// The cheapest tests go first.
    fn fits(&self, draft: &Draft) -> bool {
        let mut zeros = zeros(draft);
        let inland = inland(draft, &zeros);
        inland < self.bbbv
            && self.opening.contains(&take_opening(draft, &mut zeros))
            && inland + 1 + count_groups(draft, zeros) == self.bbbv
    }

    pub fn has_opening(&self, draft: &Draft) -> bool {
        self.opening.contains(&take_opening(draft, &mut zeros(draft)))
    }

    /// By how much `draft` misses the 3BV and the opening, together.
    pub fn distance(&self, draft: &Draft) -> usize {
        let mut zeros = zeros(draft);
        let inland = inland(draft, &zeros);
        let opening = take_opening(draft, &mut zeros);
        let nearest = opening.clamp(*self.opening.start(), *self.opening.end());
        opening.abs_diff(nearest) + self.bbbv.abs_diff(inland + 1 + count_groups(draft, zeros))
    }
}

fn zeros(Draft { board, mines, .. }: &Draft) -> Bits {
    board.map(|line| board[line] & !mines.around(line))
}

/// How many numbers no opening uncovers.
fn inland(Draft { board, mines, .. }: &Draft, zeros: &Bits) -> usize {
    board.map(|line| board[line] & !mines[line] & !zeros.around(line)).len()
}

/// Removes the start's zeros, and gives the number of cells that they open.
fn take_opening(draft: &Draft, zeros: &mut Bits) -> usize {
    let mut flooded = Bits::empty(draft.size());
    zeros.take_group(draft.start(), &mut flooded);
    draft.board.map(|line| draft.board[line] & flooded.around(line)).len()
}

fn count_groups(draft: &Draft, mut zeros: Bits) -> usize {
    let (mut flooded, mut groups) = (Bits::empty(draft.size()), 0);
    while let Some(zero) = { zeros.iter().next() } {
        zeros.take_group(zero, &mut flooded);
        groups += 1;
    }
    groups
}
