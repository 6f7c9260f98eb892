//! Minesweeper's cells as symbols, which are all that the rest of a room knows of any board.

use minefield_engine::{Cell, Change, Pos};
use minefield_protocol::CellChange;

pub fn write(changes: &[Change]) -> Vec<CellChange> {
    changes.iter().map(|&Change { pos, cell }| CellChange(pos.r, pos.c, cell.symbol())).collect()
}

pub fn read(changes: &[CellChange]) -> Vec<Change> {
    let change = |&CellChange(r, c, symbol): &CellChange| {
        Some(Change { pos: Pos::new(r, c), cell: Cell::from_symbol(symbol)? })
    };
    changes.iter().filter_map(change).collect()
}

/// The changes that turn a covered board into `rows`.
pub fn shown(rows: &[String]) -> Vec<CellChange> {
    let cells = (0..).zip(rows).flat_map(|(r, row)| {
        (0..).zip(row.chars()).map(move |(c, symbol)| CellChange(r, c, symbol))
    });
    cells.filter(|cell| cell.2 != Cell::Covered.symbol()).collect()
}
