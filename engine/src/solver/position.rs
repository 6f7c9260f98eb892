//! What is known of each cell, in the form that the solver works on.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::Contradiction;
use crate::{Cell, Pos, Size, View};

/// A cell's index in a grid with a border one cell wide, so that every cell has eight neighbours.
pub(super) type Spot = u16;

/// A list no longer than a cell's neighbours.
pub(super) type Few<T> = ArrayVec<T, 8>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tile {
    Unknown,
    Mine,
    /// Safe, but showing no number. The border is made of these.
    Safe,
    Number(u8),
}

// Here and below, hot loops don't branch on a tile, as tiles are unpredictable.
impl Tile {
    fn of(cell: Cell) -> Self {
        let is_mine = matches!(cell, Cell::Exploded | Cell::Mine);
        let covered = select_unpredictable(is_mine, Self::Mine, Self::Unknown);
        let unopened = select_unpredictable(matches!(cell, Cell::WrongFlag), Self::Safe, covered);
        let number = if let Cell::Open(number) = cell { number } else { 0 };
        select_unpredictable(matches!(cell, Cell::Open(_)), Self::Number(number), unopened)
    }

    fn counts(self) -> Counts {
        Counts::from(matches!(self, Self::Unknown)) * ONE_UNKNOWN
            + Counts::from(matches!(self, Self::Mine)) * ONE_MINE
    }
}

/// A count of unknown cells in the low four bits, and of mines in the high four.
type Counts = u8;
const ONE_UNKNOWN: Counts = 0x01;
const ONE_MINE: Counts = 0x10;

/// A number that still has unknown neighbours: exactly `mines` of `cells` are mines.
#[derive(Clone)]
pub(super) struct Clue {
    pub spot: Spot,
    pub mines: u8,
    pub cells: Few<Spot>,
}

#[derive(Clone)]
pub(super) struct Position {
    size: Size,
    stride: u16,
    tiles: Vec<Tile>,
    /// For each spot, the counts of its 3×3 block, so that reading a number needs no look around.
    blocks: Vec<Counts>,
    /// Every number that may still be a clue, in reading order.
    numbers: Vec<Spot>,
    unknown: usize,
    mines_left: usize,
}

impl Position {
    pub fn new(view: &View, mines: usize) -> Result<Self, Contradiction> {
        let size = view.size();
        let stride = usize::from(size.cols()) + 2;
        let mut tiles = vec![Tile::Safe; stride * (usize::from(size.rows()) + 2)];
        for (row, cells) in tiles.chunks_mut(stride).skip(1).zip(view.cells().chunks(stride - 2)) {
            for (tile, cell) in row[1..].iter_mut().zip(cells) {
                *tile = Tile::of(*cell);
            }
        }
        let own: Vec<Counts> = tiles.iter().map(|&tile| tile.counts()).collect();
        let count = |one: Counts| own.iter().map(|&it| u16::from(it == one)).sum::<u16>().into();
        let (unknown, shown) = (count(ONE_UNKNOWN), count(ONE_MINE));
        let mines_left = (mines.checked_sub(shown))
            .filter(|&left| left <= unknown)
            .ok_or(Contradiction::MineCount)?;
        let blocks = sum_threes(&sum_threes(&own, 1), stride);
        let (mut numbers, mut found) = (vec![0; tiles.len()], 0);
        for ((spot, &tile), &block) in (0..).zip(&tiles).zip(&blocks) {
            numbers[found] = spot;
            let is_plain_zero = matches!(tile, Tile::Number(0)) & (block == 0);
            found += usize::from(matches!(tile, Tile::Number(_)) & !is_plain_zero);
        }
        numbers.truncate(found);
        Ok(Self { size, stride: stride as u16, tiles, blocks, numbers, unknown, mines_left })
    }

    /// One more than the highest spot.
    pub fn spots(&self) -> usize {
        self.tiles.len()
    }

    pub fn spot(&self, pos: Pos) -> Spot {
        (u16::from(pos.r) + 1) * self.stride + u16::from(pos.c) + 1
    }

    pub fn pos(&self, spot: Spot) -> Pos {
        Pos::new((spot / self.stride - 1) as u8, (spot % self.stride - 1) as u8)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn tile(&self, spot: Spot) -> Tile {
        self.tiles[usize::from(spot)]
    }

    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.stride, spot + self.stride);
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// How many neighbours of `spot` are `tile`.
    pub fn count_around(&self, spot: Spot, tile: Tile) -> u8 {
        self.around(spot).iter().map(|&near| u8::from(self.tile(near) == tile)).sum()
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown
    }

    pub fn unknown(&self) -> impl Iterator<Item = Spot> {
        (0..).zip(&self.tiles).filter(|(_, tile)| **tile == Tile::Unknown).map(|(spot, _)| spot)
    }

    /// The mines among the unknown cells.
    pub fn mines_left(&self) -> usize {
        self.mines_left
    }

    pub fn numbers(&self) -> &[Spot] {
        &self.numbers
    }

    /// The mines that the number at `spot` still lacks, and its unknown neighbours. Any other cell
    /// has none of either.
    #[inline]
    pub fn needs(&self, spot: Spot) -> Result<(u8, u8), Contradiction> {
        let Tile::Number(number) = self.tile(spot) else { return Ok((0, 0)) };
        let block = self.blocks[usize::from(spot)];
        let (mines, unknown) = (number.wrapping_sub(block / ONE_MINE), block % ONE_MINE);
        if mines <= unknown {
            Ok((mines, unknown))
        } else {
            Err(Contradiction::Number(self.pos(spot)))
        }
    }

    #[inline]
    pub fn unknown_around(&self, spot: Spot) -> Few<Spot> {
        let (mut cells, mut unknown) = ([0; 8], 0);
        for near in self.around(spot) {
            cells[unknown] = near;
            unknown += usize::from(matches!(self.tile(near), Tile::Unknown));
        }
        let mut cells = Few::from(cells);
        cells.truncate(unknown);
        cells
    }

    /// What the cell at `spot` says about its unknown neighbours, if anything.
    pub fn clue(&self, spot: Spot) -> Result<Option<Clue>, Contradiction> {
        let (mines, unknown) = self.needs(spot)?;
        Ok((unknown > 0).then(|| Clue { spot, mines, cells: self.unknown_around(spot) }))
    }

    /// Every clue, in reading order. Numbers with no unknown neighbour are dropped.
    pub fn clues(&mut self) -> Result<Vec<Clue>, Contradiction> {
        let mut clues = Vec::with_capacity(self.numbers.len());
        for &spot in &self.numbers {
            clues.extend(self.clue(spot)?);
        }
        self.numbers.clear();
        self.numbers.extend(clues.iter().map(|clue| clue.spot));
        Ok(clues)
    }

    /// Records what the unknown cell at `spot` is.
    #[inline]
    pub fn settle(&mut self, spot: Spot, tile: Tile) -> Result<(), Contradiction> {
        self.tiles[usize::from(spot)] = tile;
        for middle in [spot - self.stride, spot, spot + self.stride].map(usize::from) {
            for block in &mut self.blocks[middle - 1..=middle + 1] {
                // The border's top and bottom rows start at 0, and are never read.
                *block = block.wrapping_sub(ONE_UNKNOWN).wrapping_add(tile.counts());
            }
        }
        if let Tile::Number(_) = tile {
            self.numbers.insert(self.numbers.partition_point(|&other| other < spot), spot);
        }
        self.unknown -= 1;
        self.mines_left = (self.mines_left.checked_sub(usize::from(tile == Tile::Mine)))
            .filter(|&left| left <= self.unknown)
            .ok_or(Contradiction::MineCount)?;
        Ok(())
    }
}

/// Each entry plus those `step` before and after it, and 0 at the two ends.
fn sum_threes(counts: &[Counts], step: usize) -> Vec<Counts> {
    let mut sums = vec![0; counts.len()];
    let threes = counts.iter().zip(&counts[step..]).zip(&counts[2 * step..]);
    sums[step..].iter_mut().zip(threes).for_each(|(sum, ((a, b), c))| *sum = a + b + c);
    sums
}
