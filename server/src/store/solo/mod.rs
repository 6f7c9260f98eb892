//! Solo games in the order that they count, and the leaderboards that are computed from them.
//!
//! Whoever changes either has [locked](super::locks::players) the players concerned.

pub(super) mod backfill;
mod boards;
mod counting;
mod losses;
pub(super) mod reading;

use minefield_game::ranking::solo;
use minefield_protocol::{RankBy, SoloKind};

pub use self::counting::{after_ruling, record, remove_wins, save};
use super::{Result, StoreError};

fn kind_name(kind: SoloKind) -> String {
    solo::category(kind, RankBy::Time).0
}

pub(super) fn kind_named(name: &str) -> Result<SoloKind> {
    let found = solo::kinds().find(|&kind| kind_name(kind) == name);
    found.ok_or_else(|| StoreError::unreadable(format!("no kind of solo game is called {name}")))
}
