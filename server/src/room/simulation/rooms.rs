//! The kinds of room that the simulation tries.

use jiff::civil::Date;
use minefield_engine::{Layout, Random, Size};
use minefield_protocol::{Level, PlayerId, RoomKind, SettingsRequest};
use serde_json::json;

use crate::room::rules::{DailyRules, Rules};
use crate::room::stored::Mines;
use crate::room::table::Table;

pub fn table(seed: u64, player: impl Fn(u128) -> PlayerId, random: &mut Random) -> Table {
    let rules = |request: SettingsRequest| Rules::new(&request).unwrap();
    match seed % 7 {
        0 => {
            let request = json!({"mode": "race", "public": true, "closing_ms": 5000});
            Table::new(RoomKind::Quick, rules(serde_json::from_value(request).unwrap()))
        }
        1 => {
            // Mines in the top two rows leave little to do, so that some attempts are won.
            let size = Size::new(9, 9).unwrap();
            let mut top: Vec<_> = size.positions().take(18).collect();
            let mines = Mines(Layout::new(size, random.sample(&mut top, 10).to_vec()).unwrap());
            let daily = DailyRules { date: Date::ZERO, closes_at: 120_000, mines };
            Table::daily(
                player(random.below(3) as u128),
                Rules::for_daily(Level::Beginner, daily).unwrap(),
            )
        }
        _ => Table::hosted_by(player(0), rules(settings(random))),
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
    let request = match random.below(8) {
        0 => json!({"mode": "coop", "rows": 4, "cols": 6, "mines": 5, "lives": lives}),
        1 => json!({"mode": "coop", "rows": 5, "cols": 5, "mines": 5, "no_guess": true}),
        2 => json!({"mode": "coop", "rows": 4, "cols": 6, "mines": 5, "assisted": true}),
        3 => race("boards"),
        4 => race("progress"),
        5 | 6 => json!({"mode": "pairs", "rows": 2, "cols": 1 + lives}),
        _ => json!({"mode": "race", "boards": "twin", "lives": lives, "closing_ms": 5000}),
    };
    serde_json::from_value(request).unwrap()
}
