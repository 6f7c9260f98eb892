//! A room with people in it: the logged state, plus sockets, presence and chat.
//!
//! It waits for nothing and reads no clock. Whoever runs it feeds it [`Input`]s and the time, commits
//! the [`Write`]s that it asks for, and fills its [`DealOrder`]s.

mod audience;
mod bots;
mod broadcast;
mod chat;
mod duties;
mod hints;
mod joining;
mod outbox;
mod puzzle;
mod requests;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use minefield_engine::{Random, Seed};
use minefield_protocol::{
    ClientMessage, Player, PlayerId, Refusal, RoomListing, RoomView, Seat, Seq, ServerEvent,
};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use self::audience::Audience;
pub use self::audience::SocketId;
use self::bots::Bots;
use self::broadcast::Pacers;
pub use self::chat::ChatLine;
pub use self::joining::{Arrival, banned};
use self::outbox::Outbox;
pub use self::outbox::{FinishedGame, Write};
use self::puzzle::Puzzle;
use super::deal::{Deal, DealOrder};
use super::decide::{Command, Halt, decide};
use super::entry::{BrokenLog, Fact, LogEntry};
use super::history::History;
use super::modes::Change;
use super::projection::{self, Sight};
use super::results::Results;
use super::state::State;
use crate::clock::Millis;
use crate::limits;
use crate::store::RoomAddress;

#[derive(Serialize, Deserialize)]
pub enum Input {
    Join(Box<Arrival>),
    Message(SocketId, ClientMessage),
    Leave(SocketId),
    News(News),
    /// Stands in for a bug.
    #[cfg(test)]
    Panic,
}

/// A change to a player, of which every room is told.
#[derive(Clone, Serialize, Deserialize)]
pub enum News {
    Renamed(Player),
    Deleted(PlayerId),
    Banned(PlayerId),
}

/// All that the store keeps of a room.
#[derive(Clone)]
pub struct SavedRoom {
    pub address: RoomAddress,
    pub history: History,
    pub names: HashMap<PlayerId, String>,
    pub chat: Vec<ChatLine>,
}

/// Whom a command's answer goes to, and the move id that it carries.
#[derive(Clone, Copy)]
struct Asker {
    socket: SocketId,
    id: Option<u64>,
}

/// A command that waits for its deal.
struct Stalled {
    asker: Option<Asker>,
    command: Command,
    order: DealOrder,
}

pub struct LiveRoom {
    address: RoomAddress,
    state: State,
    history: History,
    /// The members' names, which the log never holds.
    names: HashMap<PlayerId, String>,
    chat: Vec<ChatLine>,

    audience: Audience,
    ready: BTreeSet<Seat>,
    /// The cursors that have moved since they were last sent.
    cursors: BTreeMap<Seat, Option<[f32; 2]>>,
    pacers: Pacers,
    /// What every socket is known to have, so that it isn't sent again.
    sent_roster: Option<Box<RoomView>>,
    /// The public listing as last written, and when.
    listed: Option<(RoomListing, Millis)>,
    quick_start_at: Option<Millis>,
    duties_at: Option<Millis>,
    /// When the game next acts by itself, as last written.
    due_at: Option<Millis>,

    outbox: Outbox,
    stalled: Option<Stalled>,
    bots: Bots,
    puzzles: Vec<Puzzle>,
    hints_awaited: BTreeSet<Seat>,
    random: Random,
    now: Millis,
}

impl LiveRoom {
    pub fn new(saved: SavedRoom, seed: Seed, now: Millis) -> Result<Self, BrokenLog> {
        let SavedRoom { address, history, names, chat } = saved;
        let state = history.fold()?;
        let now = now.max(state.at);
        Ok(Self {
            address,
            due_at: state.upcoming().map(|entry| entry.at),
            state,
            history,
            names,
            chat,
            audience: Audience::new(now),
            ready: BTreeSet::new(),
            cursors: BTreeMap::new(),
            pacers: Pacers::new(now),
            sent_roster: None,
            listed: None,
            quick_start_at: None,
            duties_at: Some(now),
            outbox: Outbox::default(),
            stalled: None,
            bots: Bots::default(),
            puzzles: Vec::new(),
            hints_awaited: BTreeSet::new(),
            random: Random::new(seed),
            now,
        })
    }

    /// Call only while [`takes_input`](Self::takes_input).
    pub fn handle(&mut self, input: Input, now: Millis) -> Result<(), BrokenLog> {
        // Timers come first, so that no move slips in after a deadline.
        self.advance_to(now)?;
        match input {
            Input::Join(arrival) => self.join(*arrival)?,
            Input::Message(socket, message) => self.serve(socket, message)?,
            Input::Leave(socket) => self.leave(socket),
            Input::News(News::Renamed(player)) => self.rename(&player),
            Input::News(News::Deleted(player)) => self.forget(player, &joining::deleted())?,
            Input::News(News::Banned(player)) => self.forget(player, &banned())?,
            #[cfg(test)]
            Input::Panic => panic!("a test asked for this"),
        }
        self.tick(now)
    }

    /// Does all that has come due by `now`.
    pub fn tick(&mut self, now: Millis) -> Result<(), BrokenLog> {
        self.advance_to(now)?;
        self.do_duties()?;
        self.play_bots()?;
        self.broadcast();
        Ok(())
    }

    /// When [`tick`](Self::tick) next has something to do, or the room falls idle.
    pub fn wake_at(&self) -> Millis {
        let timers = [self.due_at, self.duties_at, self.bots.due_at(), self.idle_at()];
        let ahead = timers.into_iter().flatten().filter(|&at| at > self.now);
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

    /// The deal that the room is waiting for.
    pub fn deal_order(&self) -> Option<DealOrder> {
        self.stalled.as_ref().map(|stalled| stalled.order)
    }

    pub fn dealt(&mut self, deal: Result<Deal, Refusal>, now: Millis) -> Result<(), BrokenLog> {
        self.now = self.now.max(now);
        match (self.stalled.take(), deal) {
            (Some(stalled), Ok(deal)) => self.run(stalled.asker, stalled.command, Some(deal))?,
            (Some(stalled), Err(refusal)) => self.refuse(stalled.asker, refusal),
            (None, _) => {}
        }
        self.tick(now)
    }

    /// Logs what the game does by itself up to `now`. The room's time never runs backwards.
    fn advance_to(&mut self, now: Millis) -> Result<(), BrokenLog> {
        self.now = self.now.max(now);
        while let Some(due) = self.state.upcoming().filter(|entry| entry.at <= self.now) {
            let fact = self.resignation_before(&due.fact).unwrap_or(due.fact);
            self.append(fact)?;
        }
        Ok(())
    }

    fn run(
        &mut self,
        asker: Option<Asker>,
        command: Command,
        deal: Option<Deal>,
    ) -> Result<(), BrokenLog> {
        match decide(&self.state, &command, self.now, deal) {
            Ok(facts) => {
                let mut was_news = false;
                for fact in facts {
                    let change = self.append(fact)?;
                    was_news |= matches!(change, Change::Cells(played) if played.is_news());
                }
                if let Some(Asker { socket, id: Some(id) }) = asker.filter(|_| !was_news) {
                    self.tell(socket, &ServerEvent::Ack { id });
                } else if let Some(socket) = asker.and_then(|asker| self.audience.get(asker.socket))
                {
                    self.outbox.flush(&socket.outlet);
                }
                self.advance_to(self.now)?;
            }
            Err(Halt::Refused(refusal)) => self.refuse(asker, refusal),
            Err(Halt::NeedsDeal(order)) => self.stalled = Some(Stalled { asker, command, order }),
        }
        Ok(())
    }

    /// Applies a fact, queues it for the log, and queues its event for after the commit.
    fn append(&mut self, fact: Fact) -> Result<Change, BrokenLog> {
        let entry = LogEntry { at: self.now, fact };
        let change = self.state.apply(&entry)?;
        match entry.fact {
            Fact::Started(_) => {
                self.ready.clear();
                self.bots.forget_plans();
                self.outbox.write().closes_lobby = true;
            }
            Fact::Undone(_) => self.bots.forget_plans(),
            // The roster is the answer to `configure`, even if nothing differs.
            Fact::Configured(_) => self.sent_roster = None,
            _ => {}
        }
        self.outbox.write().entries.push((self.state.seq, entry.clone()));
        self.history.push(entry);
        let due_at = self.state.upcoming().map(|entry| entry.at);
        if std::mem::replace(&mut self.due_at, due_at) != due_at {
            self.outbox.write().due_at = Some(due_at);
        }

        if change.is_move() {
            self.pacers.progress.mark();
            self.publish(&change);
            return Ok(change);
        }
        self.people_changed();
        let shifts = if change.tells_new_sight() {
            self.send_roster();
            let shifts = self.audience.review(&self.state);
            self.publish(&change);
            shifts
        } else {
            self.pacers.progress.mark();
            self.publish(&change);
            self.audience.review(&self.state)
        };
        self.tell_shifts(shifts, change.tells_new_sight());
        if let Change::Over = change {
            self.close_chapter()?;
        }
        Ok(change)
    }

    fn publish(&mut self, change: &Change) {
        for group in self.audience.groups() {
            match projection::event(&self.state, change, &group.sight) {
                Some(event) if change.is_move() => self.outbox.post(&group.outlets, &event),
                Some(event) => self.outbox.send(&group.outlets, &event),
                None => {}
            }
        }
    }

    fn close_chapter(&mut self) -> Result<(), BrokenLog> {
        let finished = self.state.game.as_deref().and_then(|game| {
            Some(FinishedGame {
                id: game.id(),
                rules: self.state.table.rules.clone(),
                summary: game.summary(&Sight::default())?,
                results: Results::of(game, &self.state.table),
                ended_at: self.now,
                chapter: self.history.last_chapter(),
            })
        });
        self.outbox.write().finished.extend(finished);
        self.append(Fact::chapter(self.state.table.clone())).map(drop)
    }

    fn tell(&mut self, socket: SocketId, event: &ServerEvent) {
        if let Some(socket) = self.audience.get(socket) {
            self.outbox.send_one(&socket.outlet, event);
        }
    }

    fn refuse(&mut self, asker: Option<Asker>, refusal: Refusal) {
        match asker {
            Some(Asker { socket, id }) => self.tell(socket, &ServerEvent::Error { id, refusal }),
            None => tracing::warn!(%refusal, "the room refused its own command"),
        }
    }

    fn new_id(&mut self) -> Uuid {
        let Seed(bytes) = self.random.seed();
        uuid::Builder::from_random_bytes(std::array::from_fn(|nth| bytes[nth])).into_uuid()
    }
}
