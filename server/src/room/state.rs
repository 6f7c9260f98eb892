//! `apply`: a room's state is its log's entries, folded.

use minefield_protocol::{Phase, Seat, Seq};

use super::entry::{BrokenLog, Fact, LOG_VERSION, LogEntry};
use super::modes::{self, Change, Game};
use super::table::Table;
use crate::clock::Millis;

pub struct State {
    /// The position and time of the latest entry.
    pub seq: Seq,
    pub at: Millis,
    pub table: Table,
    /// The running game, or the last one.
    pub game: Option<Box<dyn Game>>,
    /// How often the table has changed in this chapter.
    pub table_changes: usize,
}

impl State {
    /// The state after a chapter's first entry, which stands at `seq`.
    pub fn open(seq: Seq, entry: &LogEntry) -> Result<Self, BrokenLog> {
        let Fact::Chapter { version, table } = &entry.fact else {
            return Err(BrokenLog(format!("entry {seq} doesn't open a chapter")));
        };
        if *version > LOG_VERSION {
            return Err(BrokenLog(format!("version {version} is newer than this server")));
        }
        Ok(Self { seq, at: entry.at, table: (**table).clone(), game: None, table_changes: 0 })
    }

    pub fn apply(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog> {
        self.seq.0 += 1;
        self.at = entry.at;
        match &entry.fact {
            Fact::Chapter { .. } => {
                *self = Self { game: self.game.take(), ..Self::open(self.seq, entry)? };
                return Ok(Change::Hidden);
            }
            Fact::Started(start) => {
                self.game = Some(modes::begin(&self.table.rules, start, entry.at)?);
                return Ok(Change::Game);
            }
            Fact::Laid(_)
            | Fact::Opened
            | Fact::Moved(_)
            | Fact::Undone(_)
            | Fact::TurnEnded
            | Fact::Finished { .. }
            | Fact::Ended { .. } => {
                return self.apply_to_game(entry);
            }
            Fact::Sat(player) => drop(self.table.sit(*player)),
            Fact::BotSat(player, strength) => {
                let seat = self.table.sit(*player);
                self.table.member_mut(seat)?.bot = Some(*strength);
            }
            Fact::Stood(seat) => self.table.member_mut(*seat)?.seated = false,
            Fact::Kicked(player) => self.table.kicked.push(*player),
            Fact::BecameHost(seat) => self.table.host = Some(*seat),
            Fact::Locked(locked) => self.table.locked = *locked,
            Fact::Configured(rules) => self.table.rules = (**rules).clone(),
        }
        self.table_changes += 1;
        Ok(Change::Table)
    }

    fn apply_to_game(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog> {
        let game = self.game.as_mut().ok_or_else(|| BrokenLog::because("no game has started"))?;
        let change = game.apply(entry)?;
        match entry.fact {
            Fact::Moved(moved) => {
                let member = self.table.member_mut(moved.seat)?;
                member.last_id = moved.id.unwrap_or(member.last_id);
            }
            Fact::Ended { .. } => {
                for (seat, points) in game.points() {
                    self.table.member_mut(seat)?.score += points;
                }
            }
            _ => {}
        }
        Ok(change)
    }

    /// The game, unless there is none or it is over.
    pub fn running(&self) -> Option<&dyn Game> {
        self.game.as_deref().filter(|game| game.phase() != Phase::Over)
    }

    /// Whether `seat` is at the table and doesn't have to wait for the next game.
    pub fn can_play(&self, seat: Seat) -> bool {
        self.table.is_seated(seat)
            && self.running().is_none_or(|game| game.takes_latecomers() || game.has_part(seat))
    }

    /// The entry that comes next if nobody does anything, and the earliest time for it.
    pub fn upcoming(&self) -> Option<LogEntry> {
        self.running()?.upcoming()
    }
}
