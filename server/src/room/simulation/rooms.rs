//! The kinds of room that the simulation tries.

use jiff::civil::Date;
use minefield_engine::{Layout, Random, Size};
use minefield_game::log::stored::Mines;
use minefield_game::modes::daily::DailyRules;
use minefield_game::policies::{Plan, challenge, daily, hosted};
use minefield_game::rules::Rules;
use minefield_game::setup::RoomSetup;
use minefield_protocol::{ChallengeId, Level, PlayerId, RoomKind, SettingsRequest};
use serde_json::json;
use uuid::Uuid;

pub fn setup(seed: u64, player: impl Fn(u128) -> PlayerId, random: &mut Random) -> RoomSetup {
    let rules = |request: SettingsRequest| Rules::new(&request).unwrap();
    match seed % 7 {
        0 => {
            let request = json!({"mode": "race", "public": true, "closing_ms": 5000});
            RoomSetup::new(RoomKind::Quick, rules(serde_json::from_value(request).unwrap()))
        }
        1 => {
            // Mines in the top two rows leave little to do, so that some attempts are won.
            let size = Size::new(9, 9).unwrap();
            let mut top: Vec<_> = size.positions().take(18).collect();
            let mines =
                Mines::new(Layout::new(size, random.sample(&mut top, 10).to_vec()).unwrap());
            let rules = DailyRules::for_day(Level::Beginner, Date::ZERO, 120_000, mines).unwrap();
            daily::setup(player(random.below(3) as u128), rules)
        }
        2 if seed.is_multiple_of(3) => {
            let layout = Layout::from_rows(&["...*.", ".....", "*..*."]).unwrap();
            let challenger = player(random.below(3) as u128);
            challenge::setup(ChallengeId(Uuid::nil()), challenger, &layout, 2).unwrap()
        }
        _ => {
            // A stage takes more moves than the other games, so some rooms begin with one.
            let run = SettingsRequest { run: Some(true), ..SettingsRequest::default() };
            let request = if seed % 7 == 2 { run } else { settings(random) };
            let Plan { rules, series } = Plan::new(&request, None, Uuid::nil(), 0).unwrap();
            let mut setup = hosted::setup(player(0), rules);
            setup.set_series(series);
            setup
        }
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
    let mut request = match random.below(13) {
        0 => json!({"mode": "coop", "rows": 4, "cols": 6, "mines": 5, "lives": lives}),
        1 => json!({"mode": "coop", "rows": 5, "cols": 5, "mines": 5, "no_guess": true}),
        2 => json!({"mode": "coop", "rows": 4, "cols": 6, "mines": 5, "assisted": true}),
        3 | 8 => race("boards"),
        4 => race("progress"),
        5 | 6 => json!({"mode": "pairs", "rows": 2, "cols": 1 + lives}),
        9 => json!({"mode": "hunt", "rows": 4, "cols": 6, "mines": 7}),
        10 => json!({"mode": "hunt", "pace": "live", "rows": 5, "cols": 5, "mines": 5}),
        11 => json!({"mode": "coop", "run": true}),
        _ => json!({"mode": "race", "boards": "twin", "lives": lives, "closing_ms": 5000}),
    };
    if request["no_guess"] == true || request["boards"] == "twin" {
        request["difficulty"] = json!([None, Some("easy"), Some("medium")][random.below(3)]);
    }
    if request["mode"] == "hunt" {
        request["teams"] = json!((random.below(2) == 0).then_some(2));
    }
    if request["mode"] == "race" {
        request["teams"] = json!((random.below(2) == 0).then_some(2));
        let keep = (request["teams"].is_null() && random.below(2) == 0).then_some(2);
        let break_ms = (random.below(2) == 0).then_some(5_000);
        let tournament = json!({"rounds": [{"keep": keep}, {"lives": 1}], "break_ms": break_ms});
        request["tournament"] = json!((random.below(2) == 0).then_some(tournament));
    }
    serde_json::from_value(request).unwrap()
}
