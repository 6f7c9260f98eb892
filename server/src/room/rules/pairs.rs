//! The settings of Pairs, which are a size and no more.

use minefield_engine::pairs::DeckSize;
use minefield_protocol::{Level, Refusal, SettingsRequest};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{bad, engine_level};
use crate::room::stored;

const SETTINGS: [&str; 5] = ["mode", "level", "rows", "cols", "public"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairsRules {
    #[serde(with = "stored::deck_size")]
    pub size: DeckSize,
}

impl PairsRules {
    pub(super) fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
        if let Some(name) = foreign_setting(request) {
            let known = SETTINGS.join(", ");
            return Err(bad(format!("{name} means nothing in Pairs, whose settings are {known}")));
        }
        let size = match (request.level, request.rows, request.cols) {
            (level, None, None) => DeckSize::of(engine_level(level.unwrap_or(Level::Beginner))),
            (None, Some(rows), Some(cols)) => DeckSize::new(rows, cols).map_err(bad)?,
            _ => return Err(bad("give either a level, or both rows and cols")),
        };
        Ok(Self { size })
    }

    pub fn level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| DeckSize::of(engine_level(level)) == self.size)
    }
}

/// It goes by what Pairs takes, so that a new setting of another mode is refused here too.
fn foreign_setting(request: &SettingsRequest) -> Option<String> {
    let Value::Object(fields) = json!(request) else { return None };
    let mut given = fields.into_iter().filter(|(_, value)| !value.is_null());
    given.find(|(name, _)| !SETTINGS.contains(&name.as_str())).map(|(name, _)| name)
}
