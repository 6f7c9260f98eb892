//! The room that an imported game is taken to have been played in. It never runs.

use minefield_engine::Layout;
use minefield_protocol::{FirstClick, Mode, Refusal, RoomKind, SettingsRequest};

use crate::rules::Rules;
use crate::setup::RoomSetup;

/// Co-op with one life. The layout counts as given, so the game has no level to rank at.
pub fn setup(layout: &Layout) -> Result<RoomSetup, Refusal> {
    let rules = Rules::new(&SettingsRequest {
        mode: Mode::Coop,
        rows: Some(layout.size().rows().into()),
        cols: Some(layout.size().cols().into()),
        layout: Some(layout.mines().map(|mine| [mine.r.into(), mine.c.into()]).collect()),
        first_click: Some(FirstClick::Safe),
        ..SettingsRequest::default()
    })?;
    Ok(RoomSetup::new(RoomKind::Hosted, rules))
}
