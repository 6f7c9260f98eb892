//! The kinds of room that the simulation tries.

use minefield_engine::Random;
use minefield_protocol::{PlayerId, RoomKind, SettingsRequest};
use serde_json::json;

use crate::room::rules::Rules;
use crate::room::table::Table;

pub fn table(seed: u64, host: PlayerId, random: &mut Random) -> Table {
    let rules = |request: SettingsRequest| Rules::new(&request).unwrap();
    match seed % 6 {
        0 => {
            let request = json!({"mode": "race", "public": true, "closing_ms": 5000});
            Table::new(RoomKind::Quick, rules(serde_json::from_value(request).unwrap()))
        }
        _ => Table::hosted_by(host, rules(settings(random))),
    }
}

/// Small boards, so that games end.
pub fn settings(random: &mut Random) -> SettingsRequest {
    let lives = 1 + random.below(2);
    let race = |spectators_see| {
        json!({
            "mode": "race", "rows": 5, "cols": 5, "mines": 5, "lives": lives,
            "freeze_ms": 500, "closing_ms": 5000, "spectators_see": spectators_see,
        })
    };
    let request = match random.below(6) {
        0 => json!({"mode": "coop", "rows": 4, "cols": 6, "mines": 5, "lives": lives}),
        1 => json!({"mode": "coop", "rows": 5, "cols": 5, "mines": 5, "no_guess": true}),
        2 => json!({"mode": "coop", "rows": 4, "cols": 6, "mines": 5, "assisted": true}),
        3 => race("boards"),
        4 => race("progress"),
        _ => json!({"mode": "race", "boards": "twin", "lives": lives, "closing_ms": 5000}),
    };
    serde_json::from_value(request).unwrap()
}
