//! The hunt's bots, which make one move for each look at the board.

use minefield_engine::bot::{Click, Plan};
use minefield_engine::hunt::bot::{Sight, Skill, Turn, choose_live, choose_turn};
use minefield_engine::{Move, Op, Random};
use minefield_protocol::{HuntPace, HuntView, Hunter, Strength};

use crate::bots::{BotPlan, Situation};
use crate::log::Action;

/// Slow enough for people to follow a run of claims.
const TURN_MS: u32 = 700;

pub fn plan(situation: &Situation, random: &mut Random) -> BotPlan {
    choose(situation, random).unwrap_or_default()
}

fn choose(situation: &Situation, random: &mut Random) -> Option<BotPlan> {
    let &Situation { game, view, seat, strength, pointer } = situation;
    let hunt = game.extras.hunt.as_ref()?;
    let own = hunt.hunters.iter().find(|hunter| hunter.seat == seat)?;
    let (mines, deficit) = (game.mines.into(), deficit(hunt, own));
    let sight = Sight { view, mines, deficit, has_bomb: own.has_bomb };
    let skill = match strength {
        Strength::Novice => Skill::Novice,
        Strength::Regular => Skill::Regular,
        Strength::Master => Skill::Master,
        Strength::Champion => Skill::Champion,
    };
    let (click, action) = match hunt.pace {
        HuntPace::Turns => {
            let (pos, action) = match choose_turn(sight, skill, random)? {
                Turn::Reveal(pos) => (pos, None),
                Turn::Bomb(centre) => (centre, Some(Action::Bomb)),
            };
            let wait_ms = TURN_MS + random.below(TURN_MS as usize) as u32;
            (Click { wait_ms, step: Move::new(Op::Reveal, pos) }, action)
        }
        HuntPace::Live => {
            let frozen_ms = own.frozen_until_ms.map_or(0, |until| (until - game.clock.ms).max(0));
            let wait_ms = frozen_ms as u32 + skill.live_wait_ms(random);
            (Click { wait_ms, step: choose_live(sight, skill, pointer, random)? }, None)
        }
    };
    Some(BotPlan { plan: Plan { clicks: vec![click], is_guess: false }, action })
}

/// Whether they are one player, or teammates.
pub fn are_one_side(a: &Hunter, b: &Hunter) -> bool {
    a.seat == b.seat || a.team.is_some() && a.team == b.team
}

fn deficit(hunt: &HuntView, own: &Hunter) -> i32 {
    let score_of = |hunter| {
        hunt.hunters.iter().filter(|it| are_one_side(it, hunter)).map(|it| it.score).sum::<i32>()
    };
    let rivals = hunt.hunters.iter().filter(|it| !it.left && !are_one_side(it, own));
    rivals.map(|rival| score_of(rival) - score_of(own)).max().unwrap_or(0)
}
