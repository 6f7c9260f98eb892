//! What the log lets everyone know of a hunt, or of a stage of a run, worked out without their rules.

use std::collections::BTreeSet;

use minefield_engine::hunt::blast;
use minefield_engine::{Layout, Op, Pos};
use minefield_game::log::{LogEntry, LogEvent};
use minefield_protocol::{CellChange, ServerEvent};

/// Checks that every open cell in `event` is true, and that a move has reached it.
pub fn check(entries: &[LogEntry], frame: &str, event: &ServerEvent) {
    let told = match event {
        ServerEvent::Cells { cells, .. } => cells.clone(),
        ServerEvent::Sync { game: Some(game), .. } | ServerEvent::Game { game, .. } => {
            let rows = (0..).zip(game.board.iter().flatten());
            rows.flat_map(|(r, row)| {
                (0..).zip(row.chars()).map(move |(c, it)| CellChange(r, c, it))
            })
            .collect()
        }
        _ => return,
    };
    let reached = reached(entries);
    for CellChange(r, c, symbol) in told.into_iter().filter(|it| matches!(it.2, 'X' | '0'..='8')) {
        let (pos, (layout, reached)) = (Pos::new(r, c), reached.as_ref().unwrap());
        let truth = if layout.is_mine(pos) { 'X' } else { char::from(b'0' + layout.number(pos)) };
        assert!(symbol == truth && reached.contains(&pos), "{frame} tells of {pos}");
    }
}

/// The layout, and every cell that the moves could have opened.
fn reached(entries: &[LogEntry]) -> Option<(&Layout, BTreeSet<Pos>)> {
    let layouts = entries.iter().find_map(|entry| match &entry.event {
        LogEvent::Started(start) => start.layouts.as_ref(),
        LogEvent::MinesPlaced(layouts) => Some(layouts),
        _ => None,
    })?;
    let layout = layouts.mines(minefield_game::mode::BoardId::FIRST)?.layout();
    let (size, mut pending) = (layout.size(), Vec::new());
    for entry in entries {
        match entry.event {
            LogEvent::Opened => pending.extend(layouts.start()),
            LogEvent::Acted(_, moved) => pending.extend(blast(size, moved.step().pos)),
            LogEvent::Moved(moved) if moved.op == Op::Chord => {
                pending.extend(size.neighbours(moved.step().pos))
            }
            LogEvent::Moved(moved) => pending.push(moved.step().pos),
            _ => {}
        }
    }
    let mut reached = BTreeSet::new();
    while let Some(pos) = pending.pop() {
        if reached.insert(pos) && !layout.is_mine(pos) && layout.number(pos) == 0 {
            pending.extend(size.neighbours(pos));
        }
    }
    Some((layout, reached))
}
