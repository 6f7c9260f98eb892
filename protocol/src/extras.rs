//! Fields that only one mode or policy has.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{HuntView, RunView};

/// They stand among the other fields of a game, a move and a summary. Each replaces the one before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct Extras {
    /// The hunt: each player's score, by seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<BTreeMap<String, i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hunt: Option<Box<HuntView>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Box<RunView>>,
}

impl Extras {
    /// Takes from `other` each field that it has.
    pub fn update(&mut self, other: &Self) {
        let Self { scores, hunt, run } = other.clone();
        self.scores = scores.or(self.scores.take());
        self.hunt = hunt.or(self.hunt.take());
        self.run = run.or(self.run.take());
    }
}
