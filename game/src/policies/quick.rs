//! A quick race: a public room with no host, which gathers strangers for one rated race.

use minefield_protocol::{
    Boards, ErrorCode, Level, Mode, PlayerId, Refusal, RoomKind, Seat, SettingsRequest,
};

use crate::decide::{Command, HostCommand};
use crate::log::LogEvent;
use crate::policy::{Policy, Presence, no_host};
use crate::ranking::rating::{self, Rate};
use crate::rules::Rules;
use crate::setup::RoomSetup;
use crate::state::State;
use crate::{Millis, limits};

/// Time for more racers to arrive once a quick race has two.
const QUICK_START_MS: Millis = 10_000;
/// A quick race has no host to kick someone who has gone.
const QUICK_ABSENCE_MS: Millis = 30_000;

pub fn setup(level: Level) -> Result<RoomSetup, Refusal> {
    let rules = Rules::new(&SettingsRequest {
        mode: Mode::Race,
        level: Some(level),
        boards: Some(Boards::Twin),
        public: Some(true),
        ..SettingsRequest::default()
    })?;
    Ok(RoomSetup::new(RoomKind::Quick, rules))
}

pub struct QuickRace;

impl Policy for QuickRace {
    fn check_sit(&self, state: &State, _player: PlayerId) -> Result<(), Refusal> {
        match state.game {
            None => Ok(()),
            Some(_) => Err(Refusal::new(
                ErrorCode::GameRunning,
                "this quick race has begun: ask for another",
            )),
        }
    }

    /// Someone who waits alone may ask for a bot.
    fn check_host_command(
        &self,
        state: &State,
        by: Option<Seat>,
        command: &HostCommand,
    ) -> Result<(), Refusal> {
        let waits_alone =
            state.game.is_none() && by.is_some_and(|by| state.setup.seated().eq([by]));
        match command {
            HostCommand::AddBot { .. } if waits_alone => Ok(()),
            _ => Err(no_host()),
        }
    }

    fn start_delay(&self, state: &State, presence: &dyn Presence) -> Option<Millis> {
        let online = state.setup.seated().filter(|&seat| presence.is_online(seat));
        (state.game.is_none() && online.count() >= 2).then_some(QUICK_START_MS)
    }

    fn scheduled(&self, state: &State, presence: &dyn Presence) -> Vec<(Millis, Command)> {
        let setup = &state.setup;
        let remove = |seat| match state.game {
            None => Some((presence.left_at(seat) + limits::RELOAD_GRACE_MS, Command::Stand(seat))),
            Some(_) => state
                .is_competing(seat)
                .then(|| (presence.left_at(seat) + QUICK_ABSENCE_MS, Command::Resign(seat))),
        };
        // The next person to come didn't ask for the last one's bot.
        let is_deserted = state.game.is_none() && setup.seated().all(|seat| setup.is_bot(seat));
        let unwanted_bot = setup.seated().next().filter(|_| is_deserted);
        let absences = absent(state, presence).filter_map(remove);
        absences.chain(unwanted_bot.map(|bot| (state.at, Command::Stand(bot)))).collect()
    }

    /// Whoever is away when the race ends has left it, and comes last.
    fn before_end(&self, state: &State, presence: &dyn Presence) -> Option<LogEvent> {
        let game = state.running()?;
        let racing = absent(state, presence).filter(|&seat| state.is_competing(seat));
        game.resignation(racing.min_by_key(|&seat| presence.left_at(seat))?)
    }

    fn rating(&self) -> Option<Rate> {
        Some(rating::after_race)
    }
}

fn absent(state: &State, presence: &dyn Presence) -> impl Iterator<Item = Seat> {
    state.setup.seated().filter(|&seat| !presence.is_online(seat))
}
