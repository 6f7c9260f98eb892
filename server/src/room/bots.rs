//! Bots. Each sees what a player in its seat would be sent, and moves by the same commands.
//!
//! Only their seats are in the log. A plan is lost with a restart, and simply made again.

use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;

use minefield_engine::bot::Click;
use minefield_engine::{Cell, Op, Pos};
use minefield_game::Millis;
use minefield_game::bots::BotPlan;
use minefield_game::decide::{Command, HostCommand};
use minefield_game::log::{Action, BrokenLog};
use minefield_protocol::{MoveMessage, Phase, PlayerId, Seat, Strength};

use super::LiveRoom;
use super::solver_jobs::{SolverJob, VisibleBoard};
use crate::base::rate_limits::Budget;

/// Among teammates, the first click and the guesses are left to the people, for this long.
const COURTESY_MS: Millis = 8_000;
/// How long a bot that found nothing to do waits before it looks again.
const REST_MS: Millis = 1_000;

/// The bots that are playing now, with their plans.
#[derive(Default)]
pub struct Bots {
    states: BTreeMap<Seat, BotState>,
    plans_asked: u64,
    /// What their moves count against: the address of the latest player to join.
    address: Option<IpAddr>,
}

struct BotState {
    /// The plan that is being worked out.
    awaited: Option<u64>,
    clicks: VecDeque<Click>,
    /// What the clicks do, if not their op.
    action: Option<Action>,
    /// For a guess: how many cells were open when it was chosen. If more open, it is dropped.
    guessed_at: Option<usize>,
    due_at: Millis,
    pointer: Pos,
}

impl Bots {
    pub fn charge_to(&mut self, address: Option<IpAddr>) {
        self.address = address;
    }

    pub fn is_empty(&self) -> bool {
        self.states.is_empty()
    }

    pub fn due_at(&self) -> Option<Millis> {
        self.states.values().filter(|bot| bot.awaited.is_none()).map(|bot| bot.due_at).min()
    }

    /// The board has been replaced or taken back, so no plan holds.
    pub fn forget_plans(&mut self) {
        self.states.clear();
    }
}

impl LiveRoom {
    pub(super) fn add_bot_command(&mut self, strength: Strength) -> HostCommand {
        HostCommand::AddBot { strength, player: PlayerId(self.new_id()) }
    }

    /// The bots that may move. Those that only help play only while a person is there.
    fn bots_in_play(&self) -> Vec<(Seat, Strength)> {
        let Some(game) = self.state.running().filter(|game| game.phase() == Phase::Playing) else {
            return Vec::new();
        };
        let plays = |&(seat, _): &(Seat, Strength)| match game.takes_latecomers() {
            _ if game.must_wait(seat) => false,
            true => self.people_online().next().is_some(),
            false => game.resignation(seat).is_some(),
        };
        self.state.setup.bots().filter(plays).collect()
    }

    pub(super) fn play_bots(&mut self) -> Result<(), BrokenLog> {
        let in_play = self.bots_in_play();
        self.bots.states.retain(|seat, _| in_play.iter().any(|(playing, _)| playing == seat));
        for (seat, strength) in in_play {
            let is_due = |bot: &BotState| bot.awaited.is_none() && bot.due_at <= self.now;
            if self.takes_input() && self.bots.states.get(&seat).is_none_or(is_due) {
                self.play_bot(seat, strength)?;
            }
        }
        Ok(())
    }

    fn play_bot(&mut self, seat: Seat, strength: Strength) -> Result<(), BrokenLog> {
        let size = self.state.setup.rules.size();
        let bot = self.bots.states.entry(seat).or_insert_with(|| BotState {
            awaited: None,
            clicks: VecDeque::new(),
            action: None,
            guessed_at: None,
            due_at: self.now,
            pointer: Pos::new(size.rows() / 2, size.cols() / 2),
        });
        let weight = self.state.setup.rules.weight();
        if self.address_limits.spend(self.bots.address, Budget::Moves, weight).is_err() {
            bot.due_at = self.now + REST_MS;
            return Ok(());
        }
        let position = VisibleBoard::seen_from(&self.state, seat, self.now);
        let Some((position, planner)) = position.zip(self.state.setup.rules.bot()) else {
            return Ok(());
        };
        if position.frozen_ms > 0 || !position.has_lives {
            bot.due_at = self.now + position.frozen_ms.max(REST_MS);
            return Ok(());
        }

        let action = bot.action;
        // A flood or a teammate may have done some of the plan already.
        let is_needed = |click: &Click| match position.view.cell(click.step.pos) {
            _ if action.is_some() => true,
            Cell::Covered | Cell::Question => true,
            Cell::Flag => click.step.op == Op::Clear,
            _ => false,
        };
        if bot.guessed_at.is_some_and(|opened| opened != position.opened()) {
            bot.clicks.clear();
        }
        while bot.clicks.pop_front_if(|click| !is_needed(click)).is_some() {}
        let Some(Click { step, .. }) = bot.clicks.pop_front() else {
            self.bots.plans_asked += 1;
            bot.awaited = Some(self.bots.plans_asked);
            let (ticket, pointer, seed) = (self.bots.plans_asked, bot.pointer, self.random.seed());
            self.solver.add(SolverJob::Plan { ticket, position, planner, strength, pointer, seed });
            return Ok(());
        };
        bot.pointer = step.pos;
        bot.due_at = self.now + bot.clicks.front().map_or(1, |next| next.wait_ms.into());

        let Pos { r, c } = step.pos;
        self.move_cursor(seat, Some([f32::from(r) + 0.5, f32::from(c) + 0.5]));
        let message = MoveMessage { r: r.into(), c: c.into(), id: None, game: None, after: None };
        let command = match action {
            Some(action) => Command::Act { seat, action, message },
            None => Command::Play { seat, op: step.op, message },
        };
        self.run(None, command, None)
    }

    pub(super) fn take_plan(
        &mut self,
        ticket: u64,
        BotPlan { plan, action }: BotPlan,
        opened: usize,
    ) {
        let is_helper = self.state.running().is_some_and(|game| game.takes_latecomers());
        let Some(bot) = self.bots.states.values_mut().find(|bot| bot.awaited == Some(ticket))
        else {
            return;
        };
        let courtesy_ms = if plan.is_guess && is_helper { COURTESY_MS } else { 0 };
        bot.due_at = self.now
            + courtesy_ms
            + plan.clicks.first().map_or(REST_MS, |click| click.wait_ms.into());
        (bot.awaited, bot.guessed_at) = (None, plan.is_guess.then_some(opened));
        (bot.clicks, bot.action) = (plan.clicks.into(), action);
    }
}
