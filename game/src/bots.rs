//! What a mode provides for bots. They are shown only what a player in their seat is sent.

use minefield_engine::bot::Plan;
use minefield_engine::{Pos, Random, View};
use minefield_protocol::{GameView, Seat, Strength};

use crate::log::Action;

pub struct Situation<'a> {
    pub game: &'a GameView,
    /// The game's `board`.
    pub view: &'a View,
    pub seat: Seat,
    pub strength: Strength,
    /// Where its last click was.
    pub pointer: Pos,
}

#[derive(Default)]
pub struct BotPlan {
    pub plan: Plan,
    /// If set, the plan's clicks do this in place of their op.
    pub action: Option<Action>,
}

/// It may take as long as the solver's budget allows.
pub type Planner = fn(&Situation, &mut Random) -> BotPlan;
