//! Bots that clear a board.

use minefield_engine::Random;
use minefield_engine::bot::{self, Habits};
use minefield_protocol::Strength;

use crate::bots::{BotPlan, Situation};

fn habits(strength: Strength) -> Habits {
    let (click_ms, slips_in_1000, flags, guesses_well) = match strength {
        Strength::Novice => (1_300, 20, true, false),
        Strength::Regular => (600, 6, true, true),
        Strength::Master => (380, 0, false, true),
        Strength::Champion => (170, 0, false, true),
    };
    Habits { click_ms, slips_in_1000, flags, guesses_well }
}

pub fn plan(situation: &Situation, random: &mut Random) -> BotPlan {
    let &Situation { game, view, strength, pointer, .. } = situation;
    let plan = bot::plan(view, game.mines.into(), habits(strength), pointer, random);
    BotPlan { plan, action: None }
}
