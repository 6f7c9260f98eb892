//! What is known of each cell, in the form that the solver works on.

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
        let (mut unknown, mut shown) = (0, 0);
        for (row, cells) in tiles.chunks_mut(stride).skip(1).zip(view.cells().chunks(stride - 2)) {
            for (tile, cell) in row[1..].iter_mut().zip(cells) {
                *tile = match *cell {
                    Cell::Covered | Cell::Flag | Cell::Question => Tile::Unknown,
                    Cell::Open(number) => Tile::Number(number),
                    Cell::Exploded | Cell::Mine => Tile::Mine,
                    Cell::WrongFlag => Tile::Safe,
                };
                unknown += usize::from(*tile == Tile::Unknown);
                shown += usize::from(*tile == Tile::Mine);
            }
        }
        let mines_left = (mines.checked_sub(shown))
            .filter(|&left| left <= unknown)
            .ok_or(Contradiction::MineCount)?;
        let is_number = |&spot: &Spot| matches!(tiles[usize::from(spot)], Tile::Number(_));
        let numbers = (0..tiles.len() as Spot).filter(is_number).collect();
        Ok(Self { size, stride: stride as u16, tiles, numbers, unknown, mines_left })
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

    /// What the cell at `spot` says about its unknown neighbours, if anything.
    pub fn clue(&self, spot: Spot) -> Result<Option<Clue>, Contradiction> {
        let Tile::Number(number) = self.tile(spot) else { return Ok(None) };
        let (mut cells, mut unknown, mut known) = ([0; 8], 0, 0);
        // No branch on the tile: this is the solver's hottest loop, and tiles are unpredictable.
        for near in self.around(spot) {
            let tile = self.tile(near);
            cells[unknown] = near;
            unknown += usize::from(tile == Tile::Unknown);
            known += u8::from(tile == Tile::Mine);
        }
        let mines = (number.checked_sub(known))
            .filter(|&mines| usize::from(mines) <= unknown)
            .ok_or_else(|| Contradiction::Number(self.pos(spot)))?;
        let mut cells = Few::from(cells);
        cells.truncate(unknown);
        Ok((unknown > 0).then_some(Clue { spot, mines, cells }))
    }

    /// Every clue, in reading order. Numbers with nothing more to say are forgotten.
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
    pub fn settle(&mut self, spot: Spot, tile: Tile) -> Result<(), Contradiction> {
        self.tiles[usize::from(spot)] = tile;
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
