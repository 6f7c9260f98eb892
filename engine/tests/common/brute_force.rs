//! Positions small enough to try every layout of, and the trying.

use minefield_engine::FirstClick::Safe;
use minefield_engine::{Cell, Change, Layout, Pos, Random, Seed, Size, Spec, View};

/// Some cells of a random layout, with mines among them exploded and flags put anywhere.
pub fn scattered(
    size: Size,
    mines: usize,
    shown_percent: usize,
    random: &mut Random,
) -> (Layout, View) {
    let spec = Spec::new(size, mines as i64, Safe).unwrap();
    let layout = Layout::random(spec, size.pos_at(random.below(size.cells())), random.seed());
    let mut view = View::covered(size);
    for pos in size.positions() {
        let cell = match (random.below(100) < shown_percent, layout.is_mine(pos), random.below(8)) {
            (true, false, _) => Cell::Open(layout.number(pos)),
            (true, true, 0) => Cell::Exploded,
            (_, _, 1) => Cell::Flag,
            (_, _, 2) => Cell::Question,
            _ => Cell::Covered,
        };
        view.apply(&[Change { pos, cell }]);
    }
    (layout, view)
}

pub fn small_position(seed: u64) -> (View, usize) {
    let mut random = Random::new(Seed::from(seed));
    let (rows, cols) = [(4, 4), (3, 5), (2, 8), (5, 3)][random.below(4)];
    let mines = random.below(8);
    (scattered(Size::new(rows, cols).unwrap(), mines, 40, &mut random).1, mines)
}

pub fn set(size: Size, cells: impl IntoIterator<Item = Pos>) -> u32 {
    cells.into_iter().map(|pos| 1 << size.index(pos)).sum()
}

pub fn cells_where(view: &View, is_wanted: impl Fn(Cell) -> bool) -> Vec<Pos> {
    view.size().positions().filter(|&pos| is_wanted(view.cell(pos))).collect()
}

pub fn covered(view: &View) -> Vec<Pos> {
    cells_where(view, |cell| !matches!(cell, Cell::Open(_) | Cell::Exploded))
}

/// Every layout, as a set of cells, that satisfies `numbers` and has `mines` mines if that is given.
pub fn brute_force(view: &View, numbers: &[Pos], mines: Option<usize>) -> Vec<u32> {
    let size = view.size();
    let free = set(size, covered(view));
    let exploded = set(size, cells_where(view, |cell| cell == Cell::Exploded));
    let rules: Vec<_> =
        numbers.iter().map(|&pos| (set(size, size.neighbours(pos)), view.cell(pos))).collect();
    std::iter::successors(Some(free), |&subset| subset.checked_sub(1).map(|next| next & free))
        .map(|subset| subset | exploded)
        .filter(|layout| mines.is_none_or(|mines| layout.count_ones() as usize == mines))
        .filter(|layout| {
            rules.iter().all(|&(near, cell)| cell == Cell::Open((layout & near).count_ones() as u8))
        })
        .collect()
}

pub fn all_layouts(view: &View, mines: usize) -> Vec<u32> {
    brute_force(view, &cells_where(view, |cell| matches!(cell, Cell::Open(_))), Some(mines))
}
