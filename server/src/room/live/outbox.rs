//! Commit, then tell: every event waits here until all that was decided before it is durable.

use std::sync::Arc;

use minefield_protocol::{GameId, Refusal, RoomListing, Seq, ServerEvent, Summary};

use super::ChatLine;
use crate::clock::Millis;
use crate::limits;
use crate::room::entry::LogEntry;
use crate::room::history::History;
use crate::room::outlet::{Frame, Outlet, encode};
use crate::room::results::Results;
use crate::room::rules::Rules;

/// What one room needs stored, all or nothing.
#[derive(Default)]
pub struct Write {
    pub entries: Vec<(Seq, LogEntry)>,
    pub finished: Vec<FinishedGame>,
    pub chat: Vec<ChatLine>,
    /// A new time at which the room must be woken if it isn't in memory, or none any more.
    pub due_at: Option<Option<Millis>>,
    /// A new public listing with its time, or none any more.
    pub listing: Option<Option<(RoomListing, Millis)>>,
    /// Matchmaking must stop sending players here.
    pub closes_lobby: bool,
}

impl Write {
    pub fn has_only_entries(&self) -> bool {
        let Self { entries, finished, chat, due_at, listing, closes_lobby } = self;
        !entries.is_empty()
            && finished.is_empty()
            && chat.is_empty()
            && due_at.is_none()
            && listing.is_none()
            && !closes_lobby
    }
}

pub struct FinishedGame {
    pub id: GameId,
    pub rules: Rules,
    /// As a spectator has it.
    pub summary: Summary,
    pub results: Results,
    pub ended_at: Millis,
    pub chapter: History,
}

enum Delivery {
    One(Outlet, Frame),
    Many(Arc<[Outlet]>, Frame),
    Post(Arc<[Outlet]>, Frame),
    Flush(Outlet),
    Close(Outlet, Refusal),
}

impl Delivery {
    fn make(self) {
        match self {
            Self::One(outlet, frame) => outlet.push(&frame),
            Self::Many(outlets, frame) => outlets.iter().for_each(|outlet| outlet.push(&frame)),
            Self::Post(outlets, frame) => outlets.iter().for_each(|outlet| outlet.post(&frame)),
            Self::Flush(outlet) => outlet.flush(),
            Self::Close(outlet, reason) => outlet.close(reason),
        }
    }
}

/// A room has one write in flight at a time, so a failed write can never leave a gap in its log.
#[derive(Default)]
pub struct Outbox {
    /// What waits for the write in flight.
    in_flight: Option<Vec<Delivery>>,
    /// The write being gathered, and what waits for it.
    next: Option<(Write, Vec<Delivery>)>,
}

impl Outbox {
    /// The write being gathered. Everything sent from now on waits for it.
    pub fn write(&mut self) -> &mut Write {
        &mut self.next.get_or_insert_default().0
    }

    pub fn send(&mut self, outlets: &Arc<[Outlet]>, event: &ServerEvent) {
        self.queue(Delivery::Many(outlets.clone(), encode(event)));
    }

    /// As `send`, for what may come a little later on a busy server.
    pub fn post(&mut self, outlets: &Arc<[Outlet]>, event: &ServerEvent) {
        self.queue(Delivery::Post(outlets.clone(), encode(event)));
    }

    /// Hurries what has been posted to someone who is waiting for it.
    pub fn flush(&mut self, outlet: &Outlet) {
        self.queue(Delivery::Flush(outlet.clone()));
    }

    pub fn send_one(&mut self, outlet: &Outlet, event: &ServerEvent) {
        self.queue(Delivery::One(outlet.clone(), encode(event)));
    }

    pub fn close(&mut self, outlet: Outlet, reason: Refusal) {
        self.queue(Delivery::Close(outlet, reason));
    }

    fn queue(&mut self, delivery: Delivery) {
        match (&mut self.next, &mut self.in_flight) {
            (Some((_, waiting)), _) | (None, Some(waiting)) => waiting.push(delivery),
            (None, None) => delivery.make(),
        }
    }

    pub fn take_write(&mut self) -> Option<Write> {
        let (write, waiting) = self.next.take_if(|_| self.in_flight.is_none())?;
        self.in_flight = Some(waiting);
        Some(write)
    }

    pub fn top_up(&mut self, entries: &mut Vec<(Seq, LogEntry)>) -> bool {
        let Some(in_flight) = &mut self.in_flight else { return false };
        let fits =
            |write: &Write| write.has_only_entries() && entries.len() < limits::HELD_DELIVERIES;
        let Some((write, waiting)) = self.next.take_if(|(write, _)| fits(write)) else {
            return false;
        };
        entries.extend(write.entries);
        in_flight.extend(waiting);
        true
    }

    pub fn committed(&mut self) {
        self.in_flight.take().into_iter().flatten().for_each(Delivery::make);
    }

    pub fn is_settled(&self) -> bool {
        self.in_flight.is_none() && self.next.is_none()
    }

    pub fn is_full(&self) -> bool {
        let gathered =
            self.next.as_ref().map_or(0, |(write, waiting)| write.entries.len() + waiting.len());
        gathered + self.in_flight.as_ref().map_or(0, Vec::len) >= limits::HELD_DELIVERIES
    }
}
