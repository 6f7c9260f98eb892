//! Bots. Each sees what a player in its seat would be sent, and moves by the same commands.
//!
//! Only their seats are in the log. A plan is lost with a restart, and simply made again.

use std::collections::{BTreeMap, VecDeque};

use minefield_engine::bot::{Click, Habits, Plan};
use minefield_engine::{Cell, Op, Pos};
use minefield_protocol::{MoveMessage, Phase, PlayerId, RoomKind, Seat, Strength};

use super::LiveRoom;
use super::puzzle::{Position, Puzzle};
use crate::clock::Millis;
use crate::room::decide::{Command, Order};
use crate::room::entry::BrokenLog;

/// On a shared board the first click and the guesses are left to the people, for this long.
const COURTESY_MS: Millis = 8_000;
/// How long a bot that found nothing to do waits before it looks again.
const REST_MS: Millis = 1_000;

fn habits(strength: Strength) -> Habits {
    let (click_ms, slips_in_1000, flags, guesses_well) = match strength {
        Strength::Novice => (1_300, 20, true, false),
        Strength::Regular => (600, 6, true, true),
        Strength::Master => (380, 0, false, true),
        Strength::Champion => (170, 0, false, true),
    };
    Habits { click_ms, slips_in_1000, flags, guesses_well }
}

pub fn name(strength: Strength) -> String {
    format!("{strength:?} bot")
}

/// The bots that are playing now.
#[derive(Default)]
pub struct Bots {
    minds: BTreeMap<Seat, Mind>,
    plans_asked: u64,
}

struct Mind {
    /// The plan that is being worked out.
    awaited: Option<u64>,
    clicks: VecDeque<Click>,
    /// For a guess: how many cells were open when it was chosen. If more open, it is dropped.
    guessed_at: Option<usize>,
    due_at: Millis,
    pointer: Pos,
}

impl Bots {
    pub fn is_empty(&self) -> bool {
        self.minds.is_empty()
    }

    pub fn due_at(&self) -> Option<Millis> {
        self.minds.values().filter(|mind| mind.awaited.is_none()).map(|mind| mind.due_at).min()
    }

    /// The board has been replaced or taken back, so no plan holds.
    pub fn forget_plans(&mut self) {
        self.minds.clear();
    }
}

impl LiveRoom {
    pub(super) fn bot_order(&mut self, strength: Strength) -> Order {
        Order::AddBot { strength, player: PlayerId(self.new_id()) }
    }

    /// In a quick race's lobby, someone who waits alone may ask for a bot.
    pub(super) fn waits_alone(&self, seat: Seat) -> bool {
        let table = &self.state.table;
        table.kind == RoomKind::Quick && self.state.game.is_none() && table.seated().eq([seat])
    }

    /// The bots with a board to play. A shared board is played only while a person is there.
    fn bots_in_play(&self) -> Vec<(Seat, Strength)> {
        let Some(game) = self.state.running().filter(|game| game.phase() == Phase::Playing) else {
            return Vec::new();
        };
        let plays = |&(seat, _): &(Seat, Strength)| match game.is_shared() {
            true => self.people_online().next().is_some(),
            false => game.resignation(seat).is_some(),
        };
        self.state.table.bots().filter(plays).collect()
    }

    pub(super) fn play_bots(&mut self) -> Result<(), BrokenLog> {
        let in_play = self.bots_in_play();
        self.bots.minds.retain(|seat, _| in_play.iter().any(|(playing, _)| playing == seat));
        for (seat, strength) in in_play {
            let is_due = |mind: &Mind| mind.awaited.is_none() && mind.due_at <= self.now;
            if self.takes_input() && self.bots.minds.get(&seat).is_none_or(is_due) {
                self.play_bot(seat, strength)?;
            }
        }
        Ok(())
    }

    fn play_bot(&mut self, seat: Seat, strength: Strength) -> Result<(), BrokenLog> {
        let Some(position) = Position::seen_from(&self.state, seat, self.now) else {
            return Ok(());
        };
        let size = position.view.size();
        let mind = self.bots.minds.entry(seat).or_insert_with(|| Mind {
            awaited: None,
            clicks: VecDeque::new(),
            guessed_at: None,
            due_at: self.now,
            pointer: Pos::new(size.rows() / 2, size.cols() / 2),
        });
        if position.frozen_ms > 0 || !position.has_lives {
            mind.due_at = self.now + position.frozen_ms.max(REST_MS);
            return Ok(());
        }

        // A flood or a teammate may have done some of the plan already.
        let is_needed = |click: &Click| match position.view.cell(click.step.pos) {
            Cell::Covered | Cell::Question => true,
            Cell::Flag => click.step.op == Op::Clear,
            _ => false,
        };
        if mind.guessed_at.is_some_and(|opened| opened != position.opened()) {
            mind.clicks.clear();
        }
        while mind.clicks.pop_front_if(|click| !is_needed(click)).is_some() {}
        let Some(Click { step, .. }) = mind.clicks.pop_front() else {
            self.bots.plans_asked += 1;
            mind.awaited = Some(self.bots.plans_asked);
            let (ticket, pointer, seed) = (self.bots.plans_asked, mind.pointer, self.random.seed());
            self.puzzles.push(Puzzle::Plan {
                ticket,
                position,
                habits: habits(strength),
                pointer,
                seed,
            });
            return Ok(());
        };
        mind.pointer = step.pos;
        mind.due_at = self.now + mind.clicks.front().map_or(1, |next| next.wait_ms.into());

        let Pos { r, c } = step.pos;
        self.move_cursor(seat, Some([f32::from(r) + 0.5, f32::from(c) + 0.5]));
        let message = MoveMessage { r: r.into(), c: c.into(), id: None, game: None };
        self.run(None, Command::Play { seat, op: step.op, message }, None)
    }

    pub(super) fn take_plan(&mut self, ticket: u64, plan: Plan, opened: usize) {
        let is_shared = self.state.running().is_some_and(|game| game.is_shared());
        let Some(mind) = self.bots.minds.values_mut().find(|mind| mind.awaited == Some(ticket))
        else {
            return;
        };
        let courtesy_ms = if plan.is_guess && is_shared { COURTESY_MS } else { 0 };
        mind.due_at = self.now
            + courtesy_ms
            + plan.clicks.first().map_or(REST_MS, |click| click.wait_ms.into());
        (mind.awaited, mind.guessed_at) = (None, plan.is_guess.then_some(opened));
        mind.clicks = plan.clicks.into();
    }
}
