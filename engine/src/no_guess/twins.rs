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
    let mut within =
        |range: RangeInclusive<usize>| range.start() + random.below(range.clone().count());
    // An edge would cut the opening short.
    let [r, c] = [spec.size().rows(), spec.size().cols()].map(|side| within(3..=side as usize - 4));
    let start = Pos::new(r as u8, c as u8);
    let (bbbvs, openings) = typical(level);
    let (bbbv, smallest) = (within(bbbvs), within(openings));
    let openings = smallest..=smallest + smallest / 10;

    let mut draft = Draft::new(spec, start);
    let mut layouts = Vec::with_capacity(count);
    for _ in 0..MOST_DRAWS {
        if layouts.len() == count {
            return Ok((start, layouts));
        }
        draft.redraw(&mut random);
        if has_shape(&draft, bbbv, &openings) && draft.solve() {
            let layout = draft.layout();
            if !layouts.contains(&layout) {
                layouts.push(layout);
            }
        }
    }
    Err(NoGuessError::OutOfWork)
}

/// Whether `draft` has this 3BV and a start opening of such a size. The cheapest tests go first.
fn has_shape(draft: &Draft, bbbv: usize, opening_sizes: &RangeInclusive<usize>) -> bool {
    let Draft { board, mines, .. } = draft;
    let mut zeros = board.map(|line| board[line] & !mines.around(line));
    let inland = board.map(|line| board[line] & !mines[line] & !zeros.around(line)).len();
    if inland >= bbbv {
        return false;
    }
    let mut flooded = Bits::empty(draft.size());
    zeros.take_group(draft.start(), &mut flooded);
    if !opening_sizes.contains(&board.map(|line| board[line] & flooded.around(line)).len()) {
        return false;
    }
    let mut openings = 1;
    while let Some(zero) = { zeros.iter().next() } {
        zeros.take_group(zero, &mut flooded);
        openings += 1;
    }
    inland + openings == bbbv
}
