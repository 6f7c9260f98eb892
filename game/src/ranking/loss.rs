//! Why a solo game was lost.

use minefield_engine::View;
use minefield_engine::review::{Reviewer, Verdict};
use minefield_protocol::LossCause;

use crate::log::LogEvent;
use crate::projection::{self, Visibility};
use crate::segment::Segment;

/// The review's verdict on the last move, without the work of judging the others.
pub fn cause(lost_game: &Segment) -> LossCause {
    match last_verdict(lost_game) {
        Some(Verdict::ForcedGuess) => LossCause::ForcedGuess,
        Some(Verdict::NeedlessGuess) => LossCause::NeedlessGuess,
        Some(Verdict::ProvableMine) => LossCause::ProvableMine,
        Some(Verdict::Safe | Verdict::Unknown) | None => LossCause::Unknown,
    }
}

fn last_verdict(game: &Segment) -> Option<Verdict> {
    let (mut state, _, entries) = game.at_start().ok()?;
    let (last, moved) =
        entries.iter().enumerate().rev().find_map(|(nth, entry)| match entry.event {
            LogEvent::Moved(moved) => Some((nth, moved)),
            _ => None,
        })?;
    for entry in &entries[..last] {
        state.apply(entry).ok()?;
    }
    let rows = projection::view(&state, &Visibility::shared(), state.at)?.board?;
    let mut reviewer = Reviewer::new(state.setup.rules.minesweeper()?.mines.into());
    Some(reviewer.judge(&View::from_rows(&rows).ok()?, moved.step()).verdict)
}
