//! Stores who is in the middle of a rated race, in the commit that tells them so.

use minefield_game::log::LogEvent;

use super::LiveRoom;
use crate::base::data::RatedRacer;

impl LiveRoom {
    pub(super) fn note_rated_racers(&mut self, event: &LogEvent) {
        let setup = &self.state.setup;
        let person = |&seat| setup.member(seat).filter(|it| it.bot.is_none()).map(|it| it.player);
        let changes: Vec<RatedRacer> = match event {
            LogEvent::Moved(_) => return,
            _ if setup.policy().rating().is_none() => return,
            LogEvent::Started(start) => {
                start.seats.iter().filter_map(person).map(RatedRacer::Began).collect()
            }
            LogEvent::Finished { seat, .. } | LogEvent::Abandoned(seat) => {
                person(seat).map(RatedRacer::Finished).into_iter().collect()
            }
            LogEvent::Ended { .. } => vec![RatedRacer::AllFinished],
            _ => return,
        };
        self.outbox.write().rated_racers.extend(changes);
    }
}
