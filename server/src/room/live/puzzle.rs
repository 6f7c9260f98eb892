//! The solver's work for a room. It is done elsewhere while the room plays on, and starts from
//! what the projection shows a player, so neither a bot nor a hint can know more than they do.

use minefield_engine::bot::{self, Habits, Plan};
use minefield_engine::{Cell, Pos, Random, Seed, View};
use minefield_protocol::{GameId, Hint, Seat};

use super::audience::SocketId;
use super::{LiveRoom, hints};
use crate::clock::Millis;
use crate::room::entry::BrokenLog;
use crate::room::projection::{self, Sight, Viewer};
use crate::room::state::State;

/// A board as one player has it.
pub struct Position {
    pub game: GameId,
    pub view: View,
    pub mines: usize,
    pub has_started: bool,
    pub has_lives: bool,
    pub frozen_ms: Millis,
}

impl Position {
    /// `None` unless that player has a board in a running game.
    pub fn seen_from(state: &State, seat: Seat, now: Millis) -> Option<Self> {
        state.running()?;
        let viewer = Viewer { member: Some(seat), as_player: true, ..Viewer::default() };
        let game = projection::view(state, &Sight::of(state, &viewer), now)?;
        let racer = game.race.iter().flat_map(|race| &race.racers).find(|racer| racer.seat == seat);
        Some(Self {
            game: game.id,
            view: View::from_rows(game.board.as_ref()?).ok()?,
            mines: game.mines.into(),
            has_started: game.clock.running,
            has_lives: game.lives > Some(0),
            frozen_ms: racer
                .and_then(|racer| racer.frozen_until_ms)
                .map_or(0, |until| until - game.clock.ms),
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

pub enum Puzzle {
    Hint { socket: SocketId, seat: Seat, position: Position, near: Pos },
    Plan { ticket: u64, position: Position, habits: Habits, pointer: Pos, seed: Seed },
}

pub enum Solution {
    Hint { socket: SocketId, seat: Seat, game: GameId, hint: Option<Hint> },
    Plan { ticket: u64, plan: Plan, opened: usize },
}

impl Puzzle {
    /// Takes as long as the solver's budget allows.
    pub fn solve(self) -> Solution {
        match self {
            Self::Hint { socket, seat, position, near } => Solution::Hint {
                socket,
                seat,
                game: position.game,
                hint: hints::work_out(&position, near),
            },
            Self::Plan { ticket, position, habits, pointer, seed } => {
                let plan = bot::plan(
                    &position.view,
                    position.mines,
                    habits,
                    pointer,
                    &mut Random::new(seed),
                );
                Solution::Plan { ticket, plan, opened: position.opened() }
            }
        }
    }
}

impl LiveRoom {
    pub fn take_puzzles(&mut self) -> Vec<Puzzle> {
        std::mem::take(&mut self.puzzles)
    }

    pub fn solved(&mut self, solution: Solution, now: Millis) -> Result<(), BrokenLog> {
        self.advance_to(now)?;
        match solution {
            Solution::Hint { socket, seat, game, hint } => self.give_hint(socket, seat, game, hint),
            Solution::Plan { ticket, plan, opened } => self.take_plan(ticket, plan, opened),
        }
        self.tick(now)
    }
}
