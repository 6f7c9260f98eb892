//! Tells sockets and the store of changes to the room's series of games.

use minefield_game::policies::Series;
use minefield_game::setup::RoomSetup;
use minefield_protocol::{ServerEvent, Tournament, TournamentId};

use super::LiveRoom;
use crate::base::data::{FeedEvent, SocketId};

pub struct SeriesFeed {
    /// Whether the room has had a series since it was loaded.
    is_in_use: bool,
    /// Whether the setup or a name has changed since `sent` was made.
    is_stale: bool,
    stored: Option<Series>,
    sent: Option<Box<Tournament>>,
}

impl SeriesFeed {
    pub fn new(setup: &RoomSetup) -> Self {
        Self { is_in_use: setup.series.is_some(), is_stale: true, stored: None, sent: None }
    }

    pub fn name(&self) -> Option<String> {
        self.sent.as_ref().map(|tournament| tournament.name.clone())
    }

    pub fn mark_stale(&mut self) {
        self.is_stale = true;
    }
}

impl LiveRoom {
    /// Stores and sends the series, if it has changed.
    pub(super) fn publish_series(&mut self) {
        self.series.is_in_use |= self.state.setup.series.is_some();
        if !self.series.is_in_use || !std::mem::take(&mut self.series.is_stale) {
            return;
        }
        let series = Series::of(&self.state.setup);
        let tournament = series.as_ref().and_then(Series::tournament).map(|it| self.named(it));
        if self.series.stored != series {
            self.outbox.write().series.push(series.clone());
            self.series.stored = series;
            if let Some(ended) = tournament.as_ref().filter(|it| it.finished) {
                self.report(FeedEvent::TournamentEnded(ended.id));
            }
        }
        if self.series.sent != tournament {
            let event = ServerEvent::Tournament { tournament: tournament.clone() };
            self.outbox.send(self.audience.everyone(), &event);
            self.series.sent = tournament;
        }
    }

    /// For when a game has started.
    pub(super) fn report_first_round(&mut self) {
        if let Some(series) = Series::of(&self.state.setup).filter(|it| !it.has_results()) {
            self.report(FeedEvent::TournamentStarted(TournamentId(series.id())));
        }
    }

    fn report(&mut self, event: FeedEvent) {
        let date = self.date();
        self.outbox.write().milestones.push((event, date));
    }

    /// For a socket that has just joined. Any change since then is on its way to everyone.
    pub(super) fn send_series(&mut self, id: SocketId) {
        match self.series.sent.clone() {
            tournament @ Some(_) => self.tell(id, &ServerEvent::Tournament { tournament }),
            None => self.publish_series(),
        }
    }

    /// Everyone gets the same table, so during a race it has only what racers may read.
    fn named(&self, mut tournament: Tournament) -> Box<Tournament> {
        let is_racing = self.state.running().is_some();
        tournament.standings.retain_mut(|standing| {
            let name = match (standing.bot, is_racing) {
                (Some(strength), _) => Some(strength.bot_name()),
                (None, true) => self.names.for_competitors(standing.player).cloned(),
                (None, false) => self.names.of_member(standing.player).cloned(),
            };
            standing.name = name.unwrap_or_default();
            let has_raced = self.state.game.as_ref().is_some_and(|it| it.has_part(standing.seat))
                || standing.rounds.iter().any(Option::is_some);
            has_raced || !standing.name.is_empty()
        });
        Box::new(tournament)
    }
}
