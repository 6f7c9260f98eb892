//! Every event waits here until all that was decided before it is durable.

use std::sync::Arc;

use minefield_game::log::LogEntry;
use minefield_protocol::{Refusal, Seq, ServerEvent};

use crate::base::data::Write;
use crate::base::limits;
use crate::delivery::{Frame, SocketSender, encode};

enum Pending {
    One(SocketSender, Frame),
    Many(Arc<[SocketSender]>, Frame),
    Flush(SocketSender),
    Close(SocketSender, Refusal),
}

impl Pending {
    fn deliver(self) {
        match self {
            Self::One(sender, frame) => sender.send(&frame),
            Self::Many(senders, frame) => senders.iter().for_each(|sender| sender.send(&frame)),
            Self::Flush(sender) => sender.flush(),
            Self::Close(sender, reason) => sender.close(reason),
        }
    }
}

/// A room has one write in flight at a time, so a failed write can never leave a gap in its log.
#[derive(Default)]
pub struct Outbox {
    /// What waits for the write in flight.
    in_flight: Option<Vec<Pending>>,
    /// The write being gathered, and what waits for it.
    next: Option<(Write, Vec<Pending>)>,
}

impl Outbox {
    /// The write being gathered. Everything sent from now on waits for it.
    pub fn write(&mut self) -> &mut Write {
        &mut self.next.get_or_insert_default().0
    }

    pub fn send(&mut self, senders: &Arc<[SocketSender]>, event: &ServerEvent) {
        self.queue(Pending::Many(senders.clone(), encode(event)));
    }

    /// Has what was sent so far written ahead of other sockets, as this one waits for an answer.
    pub fn flush(&mut self, sender: &SocketSender) {
        self.queue(Pending::Flush(sender.clone()));
    }

    pub fn send_one(&mut self, sender: &SocketSender, event: &ServerEvent) {
        self.queue(Pending::One(sender.clone(), encode(event)));
    }

    pub fn close(&mut self, sender: SocketSender, reason: Refusal) {
        self.queue(Pending::Close(sender, reason));
    }

    fn queue(&mut self, pending: Pending) {
        match (&mut self.next, &mut self.in_flight) {
            (Some((_, waiting)), _) | (None, Some(waiting)) => waiting.push(pending),
            (None, None) => pending.deliver(),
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
        self.in_flight.take().into_iter().flatten().for_each(Pending::deliver);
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
