//! A room with people in it: the logged state, plus sockets, presence and chat.
//!
//! It does no I/O and reads no clock. Its caller gives it [`Input`]s and the time, commits
//! the [`Write`]s that it asks for, and fills its [`LayoutRequest`]s.

mod appending;
mod audience;
mod bots;
mod broadcast;
mod chat;
mod hints;
mod host_tools;
mod joining;
mod moderation;
mod names;
mod outbox;
mod rated_racers;
mod requests;
mod schedule;
mod series;
#[cfg(test)]
mod simulation;
mod solver_jobs;

use std::sync::Arc;

use minefield_engine::{Random, Seed};
use minefield_game::Millis;
use minefield_game::decide::Command;
use minefield_game::history::History;
use minefield_game::layouts::{LayoutRequest, Layouts};
use minefield_game::log::{BrokenLog, LogEntry};
use minefield_game::state::State;
use minefield_protocol::{ClientMessage, OpenRoom, Refusal, Seq, ServerEvent};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use self::audience::Audience;
use self::bots::Bots;
use self::broadcast::Broadcasts;
use self::chat::Chat;
pub use self::joining::{JoinRequest, banned, check_entry};
use self::names::Names;
use self::outbox::Outbox;
use self::schedule::Schedule;
use self::series::SeriesFeed;
pub use self::solver_jobs::Solution;
use self::solver_jobs::SolverQueue;
use crate::base::data::{PlayerChange, RoomAddress, RoomClub, SavedRoom, SocketId, Write};
use crate::base::directives::Directives;
use crate::base::limits;
use crate::base::rate_limits::AddressLimits;

pub type Inbox = tokio::sync::mpsc::Sender<Input>;

#[derive(Serialize, Deserialize)]
pub enum Input {
    Join(Box<JoinRequest>),
    Message(SocketId, ClientMessage),
    Leave(SocketId),
    /// Lets a test cause a panic inside a room.
    #[cfg(test)]
    Panic,
}

/// The socket that a command's answer goes to, and the move id that it carries.
#[derive(Clone, Copy)]
struct Requester {
    socket: SocketId,
    id: Option<u64>,
}

/// A command that waits for its layouts.
struct Stalled {
    requester: Option<Requester>,
    command: Command,
    request: LayoutRequest,
}

/// Each part below `outbox` keeps its state private to the file of its name.
pub struct LiveRoom {
    address: RoomAddress,
    club: Option<RoomClub>,
    state: State,
    history: History,
    now: Millis,
    date: Date,
    random: Random,
    address_limits: Arc<AddressLimits>,
    stalled: Option<Stalled>,
    directives: Arc<Directives>,
    /// See [`take_summary`](Self::take_summary).
    summary: Option<OpenRoom>,
    outbox: Outbox,

    audience: Audience,
    names: Names,
    chat: Chat,
    broadcasts: Broadcasts,
    schedule: Schedule,
    series: SeriesFeed,
    bots: Bots,
    solver: SolverQueue,
}

/// How the date relates to the room's time.
#[derive(Default)]
struct Date {
    /// How far it is ahead.
    lead: Millis,
    /// A moment that is known to have passed, whatever the clock says.
    floor: Millis,
}

impl LiveRoom {
    /// Folds the room's log, which takes a while if that is long.
    pub fn new(
        saved: SavedRoom,
        address_limits: Arc<AddressLimits>,
        seed: Seed,
        now: Millis,
    ) -> Result<Self, BrokenLog> {
        let SavedRoom { address, club, last_game, log, names, given_names, chat } = saved;
        let (history, state) = History::load(last_game, log)?;
        let now = now.max(state.at);
        let mut room = Self {
            address,
            club,
            schedule: Schedule::new(&state, now),
            series: SeriesFeed::new(&state.setup),
            state,
            history,
            now,
            date: Date::default(),
            random: Random::new(seed),
            address_limits,
            stalled: None,
            directives: Arc::default(),
            summary: None,
            outbox: Outbox::default(),
            audience: Audience::new(now),
            names: Names::new(names, given_names),
            chat: Chat::new(chat),
            broadcasts: Broadcasts::new(now),
            bots: Bots::default(),
            solver: SolverQueue::default(),
        };
        room.hide_the_kicked();
        room.freeze_names();
        Ok(room)
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn is_game_running(&self) -> bool {
        self.state.running().is_some()
    }

    pub fn set_date_lead(&mut self, date_lead: Millis) {
        self.date.lead = date_lead;
    }

    /// The date and time, for what is compared with things outside this room.
    fn date(&self) -> Millis {
        (self.now + self.date.lead).max(self.date.floor)
    }

    /// Whether any of its steps could keep other rooms waiting.
    pub fn is_large(&mut self) -> bool {
        let cells = self.state.game.as_ref().map_or(0, |game| game.size().cells());
        let cells = cells.max(self.state.setup.rules.size().cells());
        cells > limits::CELLS_A_START
            || cells * self.audience.len() > limits::LARGE_ROOM_CELLS
                && cells * self.audience.groups().len() > limits::LARGE_ROOM_CELLS
    }

    pub fn has_long_history(&self) -> bool {
        self.history.is_long()
    }

    pub fn change_player(&mut self, change: PlayerChange, now: Millis) -> Result<(), BrokenLog> {
        self.advance_to(now)?;
        self.series.mark_stale();
        match change {
            PlayerChange::Renamed(player) => self.rename(&player),
            PlayerChange::Deleted(player) => self.forget(player, &joining::deleted())?,
            PlayerChange::Banned(player) => self.forget(player, &banned())?,
            PlayerChange::LeftClub(player, club) => self.shut_out(player, club)?,
        }
        self.tick(now)
    }

    /// Call only while [`takes_input`](Self::takes_input).
    pub fn handle(&mut self, input: Input, now: Millis) -> Result<(), BrokenLog> {
        // Timers come first, so that no move slips in after a deadline.
        self.advance_to(now)?;
        match input {
            Input::Join(request) => self.join(*request)?,
            Input::Message(socket, message) => self.serve(socket, message)?,
            Input::Leave(socket) => self.leave(socket),
            #[cfg(test)]
            Input::Panic => panic!("a test asked for this"),
        }
        self.tick(now)
    }

    /// Does all that has come due by `now`.
    pub fn tick(&mut self, now: Millis) -> Result<(), BrokenLog> {
        self.advance_to(now)?;
        self.run_schedule()?;
        self.play_bots()?;
        self.broadcast();
        Ok(())
    }

    /// When [`tick`](Self::tick) next has something to do, or the room falls idle.
    pub fn wake_at(&self) -> Millis {
        let timers = self.schedule.timers().into_iter().chain([self.bots.due_at(), self.idle_at()]);
        let ahead = timers.flatten().filter(|&at| at > self.now);
        ahead.fold(self.broadcast_at(), Millis::min)
    }

    fn idle_at(&self) -> Option<Millis> {
        self.audience
            .empty_since()
            .filter(|_| self.bots.is_empty())
            .map(|since| since + limits::IDLE_ROOM_MS)
    }

    /// Whether the room can leave memory.
    pub fn is_idle(&self) -> bool {
        self.is_settled() && self.idle_at().is_some_and(|at| at <= self.now)
    }

    /// Whether all that was decided has been committed.
    pub fn is_settled(&self) -> bool {
        self.outbox.is_settled()
    }

    pub fn takes_input(&self) -> bool {
        self.stalled.is_none() && !self.outbox.is_full()
    }

    /// The next write to commit, if there is one and none is in flight.
    pub fn take_write(&mut self) -> Option<Write> {
        self.outbox.take_write()
    }

    /// Adds the entries since to `entries`, those of the write in flight, if that is all there is
    /// to store. Call only while that write's commit has yet to begin.
    pub fn top_up(&mut self, entries: &mut Vec<(Seq, LogEntry)>) -> bool {
        self.outbox.top_up(entries)
    }

    /// The write in flight is durable: the events that waited for it go out.
    pub fn committed(&mut self) {
        self.outbox.committed();
    }

    /// The layouts that the room is waiting for.
    pub fn layout_request(&self) -> Option<LayoutRequest> {
        self.stalled.as_ref().map(|stalled| stalled.request.clone())
    }

    pub fn layouts_ready(
        &mut self,
        layouts: Result<Layouts, Refusal>,
        now: Millis,
    ) -> Result<(), BrokenLog> {
        self.now = self.now.max(now);
        match (self.stalled.take(), layouts) {
            (Some(stalled), Ok(layouts)) => {
                self.run(stalled.requester, stalled.command, Some(layouts))?
            }
            (Some(stalled), Err(refusal)) => self.refuse(stalled.requester, refusal),
            (None, _) => {}
        }
        self.tick(now)
    }

    fn tell(&mut self, socket: SocketId, event: &ServerEvent) {
        if let Some(socket) = self.audience.get(socket) {
            self.outbox.send_one(&socket.sender, event);
        }
    }

    fn refuse(&mut self, requester: Option<Requester>, refusal: Refusal) {
        match requester {
            Some(Requester { socket, id }) => {
                self.tell(socket, &ServerEvent::Error { id, refusal })
            }
            None => tracing::warn!(%refusal, "the room refused its own command"),
        }
    }

    fn new_id(&mut self) -> Uuid {
        let Seed(bytes) = self.random.seed();
        uuid::Builder::from_random_bytes(std::array::from_fn(|nth| bytes[nth])).into_uuid()
    }
}
