//! The time in one room, which its log records.
//!
//! It never falls, and during a game it runs with the monotonic clock alone, so that setting the
//! system's clock changes no game's length. Between games it catches up with the date.

use minefield_game::Millis;

use crate::base::clock::Clock;

pub struct RoomClock {
    clock: Clock,
    /// The room's time less the monotonic time.
    offset: Millis,
}

impl RoomClock {
    /// The log's last entry is in the future if the system's clock was set back since.
    pub fn new(clock: Clock, last_entry_at: Millis) -> Self {
        Self { offset: clock.now().max(last_entry_at) - clock.monotonic_ms(), clock }
    }

    /// The room's time, and how far the date is ahead of it.
    pub fn read(&mut self, is_game_running: bool) -> (Millis, Millis) {
        let (date, monotonic) = (self.clock.now(), self.clock.monotonic_ms());
        if !is_game_running {
            self.offset = self.offset.max(date - monotonic);
        }
        let now = monotonic + self.offset;
        (now, date - now)
    }

    pub fn monotonic_at(&self, moment: Millis) -> Millis {
        moment.saturating_sub(self.offset)
    }
}
