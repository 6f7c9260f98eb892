//! Who last changed each cell of a board that several play on.

use std::collections::BTreeMap;

use minefield_engine::{Cell, Pos, Size};
use minefield_protocol::{CellChange, Seat, Share};

use crate::mode::Played;

/// `owners` has one for each cell, in reading order.
pub fn note(owners: &mut [Option<Seat>], size: Size, played: &Played) {
    for &CellChange(r, c, symbol) in &played.cells {
        owners[size.index(Pos::new(r, c))] =
            (symbol != Cell::Covered.symbol()).then_some(played.by);
    }
}

pub fn shares(owners: &[Option<Seat>]) -> Vec<Share> {
    let mut by_seat: BTreeMap<Seat, Vec<u16>> = BTreeMap::new();
    for (index, owner) in owners.iter().enumerate() {
        if let Some(seat) = owner {
            by_seat.entry(*seat).or_default().push(index as u16);
        }
    }
    by_seat.into_iter().map(|(seat, cells)| Share { seat, cells }).collect()
}
