//! Adding to the log: deciding a command, applying its events, and all that follows from each.

use minefield_game::decide::{Command, Undecided, decide};
use minefield_game::layouts::Layouts;
use minefield_game::log::{BrokenLog, LogEntry, LogEvent};
use minefield_game::mode::Effect;
use minefield_game::projection::Visibility;
use minefield_game::ranking::solo::SoloGame;
use minefield_game::results::Results;
use minefield_game::{Millis, projection};
use minefield_protocol::ServerEvent;

use super::{LiveRoom, Requester, Stalled};
use crate::base::data::{FinishedGame, Visit};
use crate::base::limits;

impl LiveRoom {
    /// Logs what the game does by itself up to `now`. The room's time never runs backwards.
    pub(super) fn advance_to(&mut self, now: Millis) -> Result<(), BrokenLog> {
        self.now = self.now.max(now);
        while let Some(due) = self.state.upcoming().filter(|entry| entry.at <= self.now) {
            let is_end = matches!(due.event, LogEvent::Ended { .. });
            let first = is_end.then(|| self.state.setup.policy().before_end(&self.state, self));
            let event = first.flatten().unwrap_or(due.event);
            self.append(event)?;
        }
        // Between games, a new segment stands for all the changes, whose entries are then dropped.
        if self.state.setup_changes >= limits::SETUP_CHANGES && !self.is_game_running() {
            self.outbox.write().forget_through = Some(self.state.seq);
            self.append(LogEvent::segment(self.state.setup.clone()))?;
        }
        Ok(())
    }

    pub(super) fn run(
        &mut self,
        requester: Option<Requester>,
        command: Command,
        layouts: Option<Layouts>,
    ) -> Result<(), BrokenLog> {
        match decide(&self.state, &command, self.now, layouts) {
            Ok(events) => {
                let mut changed_anything = false;
                for event in events {
                    let effect = self.append(event)?;
                    changed_anything |=
                        matches!(effect, Effect::Cells(played) if played.changed_anything());
                }
                if let Some(Requester { socket, id: Some(id) }) =
                    requester.filter(|_| !changed_anything)
                {
                    self.tell(socket, &ServerEvent::Ack { id });
                }
                if let Some(socket) =
                    requester.and_then(|requester| self.audience.get(requester.socket))
                {
                    self.outbox.flush(&socket.sender);
                }
                self.advance_to(self.now)?;
            }
            Err(Undecided::Refused(refusal)) => self.refuse(requester, refusal),
            Err(Undecided::NeedsLayouts(request)) => {
                self.stalled = Some(Stalled { requester, command, request })
            }
        }
        Ok(())
    }

    /// Applies an event, queues it for the log, and holds what viewers are told until its commit.
    pub(super) fn append(&mut self, event: LogEvent) -> Result<Effect, BrokenLog> {
        let entry = LogEntry { at: self.now, event };
        if let LogEvent::SeatReused(seat, _) = entry.event {
            self.audience.set_ready(seat, false);
            self.state.setup.member(seat).inspect(|member| self.names.remove(member.player));
        }
        let effect = self.history.apply(&mut self.state, entry.clone())?;
        match entry.event {
            LogEvent::Started(_) => {
                self.audience.clear_ready();
                self.bots.forget_plans();
                self.outbox.write().closes_lobby = true;
                self.report_first_round();
                self.freeze_names();
            }
            LogEvent::MinesPlaced(_) => {
                let begun = SoloGame::begun(&self.state, self.date());
                self.outbox.write().solo_begun.extend(begun);
            }
            LogEvent::Ended { .. } => self.freeze_names(),
            LogEvent::Undone(_) => self.bots.forget_plans(),
            // The roster is the answer to `configure`, even if nothing differs.
            LogEvent::Configured(_) => {
                self.broadcasts.resend_roster();
                self.schedule.cancel_start();
                self.copy_settings();
            }
            LogEvent::Seated(player) => self.note_visit(player),
            LogEvent::Kicked(player) => self.outbox.write().visits.push(Visit::Forgotten(player)),
            _ => {}
        }
        self.note_rated_racers(&entry.event);
        self.outbox.write().entries.push((self.state.seq, entry));
        self.store_deadline();

        if effect.is_move() {
            self.broadcasts.progress_changed();
            self.publish(&effect);
            return Ok(effect);
        }
        self.people_changed();
        if !matches!(effect, Effect::Finished { .. }) {
            self.series.mark_stale();
        }
        let changes = if effect.tells_new_visibility() {
            self.send_roster();
            let changes = self.audience.review(&self.state);
            self.publish(&effect);
            changes
        } else {
            self.broadcasts.progress_changed();
            self.publish(&effect);
            self.audience.review(&self.state)
        };
        self.tell_changes(changes, effect.tells_new_visibility());
        if let Effect::Over = effect {
            self.close_segment()?;
        }
        Ok(effect)
    }

    fn publish(&mut self, effect: &Effect) {
        for group in self.audience.groups() {
            if let Some(event) = projection::event(&self.state, effect, &group.visibility) {
                self.outbox.send(&group.senders, &event);
            }
        }
    }

    fn close_segment(&mut self) -> Result<(), BrokenLog> {
        let ended = self.state.setup.clone();
        self.append(LogEvent::segment(self.state.next_setup()))?;
        if self.state.setup.rules != ended.rules {
            self.copy_settings();
        }
        // At once, so that it is committed with the game, and shows with the game's results.
        self.publish_series();
        let is_for_members = self.club.is_some_and(|club| club.members_only);
        let finished = self.state.game.as_deref().and_then(|game| {
            Some(FinishedGame {
                id: game.id(),
                summary: game.summary(&Visibility::default())?,
                results: Results::of(game, &ended, self.date()),
                settings: ended.settings(),
                is_public: ended.rules.public && !is_for_members,
                rules: ended.rules,
                ended_at: self.date(),
                segment: self.history.finished()?.clone(),
            })
        });
        self.outbox.write().finished.extend(finished);
        Ok(())
    }
}
