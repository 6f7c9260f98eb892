//! The solver's work for a room. It is done elsewhere while the room plays on, and starts from
//! what the projection shows a player, so neither a bot nor a hint can know more than they do.

use std::collections::BTreeSet;

use minefield_engine::{Cell, Pos, Random, Seed, View};
use minefield_game::bots::{BotPlan, Planner, Situation};
use minefield_game::log::BrokenLog;
use minefield_game::projection::{Viewer, Visibility};
use minefield_game::state::State;
use minefield_game::{Millis, projection};
use minefield_protocol::{GameId, GameView, Hint, Seat, Strength};

use super::{LiveRoom, hints};
use crate::base::data::SocketId;

/// A board as one player has it.
pub struct VisibleBoard {
    pub seat: Seat,
    pub game: GameView,
    pub view: View,
    pub has_lives: bool,
    pub frozen_ms: Millis,
}

impl VisibleBoard {
    /// `None` unless that player has a board in a running game.
    pub fn seen_from(state: &State, seat: Seat, now: Millis) -> Option<Self> {
        state.running()?;
        let viewer = Viewer { member: Some(seat), as_player: true, ..Viewer::default() };
        let game = projection::view(state, &Visibility::of(state, &viewer), now)?;
        let racer = game.race.iter().flat_map(|race| &race.racers).find(|racer| racer.seat == seat);
        Some(Self {
            seat,
            view: View::from_rows(game.board.as_ref()?).ok()?,
            has_lives: game.lives != Some(0),
            frozen_ms: racer
                .and_then(|racer| racer.frozen_until_ms)
                .map_or(0, |until| until - game.clock.ms),
            game,
        })
    }

    pub fn opened(&self) -> usize {
        self.view
            .cells()
            .iter()
            .filter(|cell| matches!(cell, Cell::Open(_) | Cell::Exploded))
            .count()
    }
}

pub enum SolverJob {
    Hint {
        socket: SocketId,
        seat: Seat,
        position: VisibleBoard,
        near: Pos,
    },
    Plan {
        ticket: u64,
        position: VisibleBoard,
        planner: Planner,
        strength: Strength,
        pointer: Pos,
        seed: Seed,
    },
}

pub enum Solution {
    Hint { socket: SocketId, seat: Seat, game: GameId, hint: Option<Hint> },
    Plan { ticket: u64, plan: BotPlan, opened: usize },
}

impl SolverJob {
    /// Takes as long as the solver's budget allows.
    pub fn solve(self) -> Solution {
        match self {
            Self::Hint { socket, seat, position, near } => Solution::Hint {
                socket,
                seat,
                game: position.game.id,
                hint: hints::work_out(&position, near),
            },
            Self::Plan { ticket, position, planner, strength, pointer, seed } => {
                let VisibleBoard { seat, ref game, ref view, .. } = position;
                let situation = Situation { game, view, seat, strength, pointer };
                let plan = planner(&situation, &mut Random::new(seed));
                Solution::Plan { ticket, plan, opened: position.opened() }
            }
        }
    }
}

#[derive(Default)]
pub struct SolverQueue {
    jobs: Vec<SolverJob>,
    /// The seats whose hint is being worked out.
    awaiting_hints: BTreeSet<Seat>,
}

impl SolverQueue {
    pub fn add(&mut self, job: SolverJob) {
        if let SolverJob::Hint { seat, .. } = job {
            self.awaiting_hints.insert(seat);
        }
        self.jobs.push(job);
    }

    pub fn awaits_hint(&self, seat: Seat) -> bool {
        self.awaiting_hints.contains(&seat)
    }
}

impl LiveRoom {
    pub fn take_solver_jobs(&mut self) -> Vec<SolverJob> {
        std::mem::take(&mut self.solver.jobs)
    }

    pub fn solved(&mut self, solution: Solution, now: Millis) -> Result<(), BrokenLog> {
        self.advance_to(now)?;
        match solution {
            Solution::Hint { socket, seat, game, hint } => {
                self.solver.awaiting_hints.remove(&seat);
                self.give_hint(socket, game, hint);
            }
            Solution::Plan { ticket, plan, opened } => self.take_plan(ticket, plan, opened),
        }
        self.tick(now)
    }
}
