//! `apply`: a room's state is its log's entries, folded.

use minefield_protocol::{Extras, Phase, Seat, Seq};

use crate::Millis;
use crate::log::{BrokenLog, LOG_VERSION, LogEntry, LogEvent};
use crate::mode::{Effect, Game};
use crate::setup::{Member, RoomSetup};

#[derive(Clone)]
pub struct State {
    /// The position and time of the latest entry.
    pub seq: Seq,
    pub at: Millis,
    pub setup: RoomSetup,
    /// The running game, or the last one.
    pub game: Option<Box<dyn Game>>,
    /// What the room's policy says of that game.
    pub extras: Extras,
    /// How often the setup has changed since the segment opened, or its game started.
    pub setup_changes: usize,
    /// The position of the latest move or undo that changed anything, or else of the segment's start.
    pub board_changed: Seq,
}

impl State {
    /// The state after a segment's first entry, which stands at `seq`.
    pub fn open(seq: Seq, entry: &LogEntry) -> Result<Self, BrokenLog> {
        let LogEvent::SegmentOpened { version, setup } = &entry.event else {
            return Err(BrokenLog(format!("entry {seq} doesn't open a segment")));
        };
        if *version > LOG_VERSION {
            return Err(BrokenLog(format!("version {version} is newer than this server")));
        }
        Ok(Self {
            seq,
            at: entry.at,
            setup: (**setup).clone(),
            game: None,
            extras: Extras::default(),
            setup_changes: 0,
            board_changed: seq,
        })
    }

    pub fn apply(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog> {
        self.seq.0 += 1;
        self.at = entry.at;
        match &entry.event {
            LogEvent::SegmentOpened { .. } => {
                let (game, extras) = (self.game.take(), std::mem::take(&mut self.extras));
                *self = Self { game, extras, ..Self::open(self.seq, entry)? };
                return Ok(Effect::Hidden);
            }
            LogEvent::Started(start) => {
                let game = self.game.insert(self.setup.rules.begin(start, entry.at)?);
                self.extras = self.setup.policy().describe_game(&self.setup, &**game);
                for (&seat, &team) in start.seats.iter().zip(&start.teams) {
                    self.setup.member_mut(seat)?.team = Some(team);
                }
                self.setup_changes = 0;
                return Ok(Effect::Game);
            }
            LogEvent::MinesPlaced(_)
            | LogEvent::Opened
            | LogEvent::Moved(_)
            | LogEvent::Acted(..)
            | LogEvent::Paused(_)
            | LogEvent::Resumed
            | LogEvent::Undone(_)
            | LogEvent::Hinted(_)
            | LogEvent::TurnEnded
            | LogEvent::Finished { .. }
            | LogEvent::Abandoned(_)
            | LogEvent::Ended { .. } => {
                return self.apply_to_game(entry);
            }
            LogEvent::Seated(player) => drop(self.setup.sit(*player)),
            LogEvent::BotSeated(player, strength) => {
                let seat = self.setup.sit(*player);
                self.setup.member_mut(seat)?.bot = Some(*strength);
            }
            LogEvent::SeatReused(seat, player) => {
                *self.setup.member_mut(*seat)? = Member::new(*player)
            }
            LogEvent::Unseated(seat) => self.setup.member_mut(*seat)?.seated = false,
            LogEvent::Kicked(player) => self.setup.kicked.push(*player),
            LogEvent::BecameHost(seat) => {
                (self.setup.absent_owner, self.setup.host) = (None, Some(*seat))
            }
            LogEvent::StoodIn(seat) => {
                (self.setup.absent_owner, self.setup.host) = (self.setup.owner(), Some(*seat))
            }
            LogEvent::Locked(locked) => self.setup.locked = *locked,
            LogEvent::LockedWatching(locked) => self.setup.watch_locked = *locked,
            LogEvent::Muted(player) => self.setup.muted.push(*player),
            LogEvent::Unmuted(player) => self.setup.muted.retain(|muted| muted != player),
            LogEvent::PresenterSet(presenter) => self.setup.presenter = *presenter,
            LogEvent::Configured(rules) => self.setup.rules = (**rules).clone(),
            LogEvent::Planned(series) => self.setup.set_series(series.clone()),
            LogEvent::TeamsChanged(changes) => {
                for &(seat, team) in changes {
                    self.setup.member_mut(seat)?.team = team;
                }
            }
            LogEvent::ScoresReset => self.setup.reset_scores(),
        }
        self.setup_changes += 1;
        Ok(Effect::Setup)
    }

    fn apply_to_game(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog> {
        let game = self.game.as_mut().ok_or_else(|| BrokenLog::because("no game has started"))?;
        let effect = game.apply(entry)?;
        if matches!(&effect, Effect::Cells(played) if played.changed_anything()) {
            self.board_changed = self.seq;
        }
        match entry.event {
            LogEvent::Moved(moved) | LogEvent::Acted(_, moved) => {
                let member = self.setup.member_mut(moved.seat)?;
                member.last_id = moved.id.unwrap_or(member.last_id);
            }
            LogEvent::Ended { .. } => {
                for (seat, points) in game.points() {
                    self.setup.member_mut(seat)?.score += points;
                }
                self.extras = self.setup.policy().describe_game(&self.setup, &**game);
            }
            _ => {}
        }
        Ok(effect)
    }

    /// The setup that the segment after the game that has just ended opens with.
    pub fn next_setup(&self) -> RoomSetup {
        let mut setup = self.setup.clone();
        if let Some(game) = self.game.as_deref() {
            self.setup.policy().carry_over(&mut setup, game);
        }
        setup
    }

    /// The game, unless there is none or it is over.
    pub fn running(&self) -> Option<&dyn Game> {
        self.game.as_deref().filter(|game| game.phase() != Phase::Over)
    }

    /// Whether `seat` is seated and doesn't have to wait for the next game.
    pub fn can_play(&self, seat: Seat) -> bool {
        self.setup.is_seated(seat)
            && self.running().is_none_or(|game| game.takes_latecomers() || game.has_part(seat))
    }

    /// Whether `seat` has something to lose by leaving now.
    pub fn is_competing(&self, seat: Seat) -> bool {
        self.running().is_some_and(|game| game.resignation(seat).is_some())
    }

    /// The entry that comes next if nobody does anything, and the earliest time for it.
    pub fn upcoming(&self) -> Option<LogEntry> {
        self.running()?.upcoming()
    }
}
