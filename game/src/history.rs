//! The end of the log that a room keeps in memory, and replaying it for a viewer who resumes.

use std::sync::Arc;

use minefield_protocol::{Seq, ServerEvent};

use crate::log::{BrokenLog, LogEntry, LogEvent};
use crate::mode::Effect;
use crate::projection::{Viewer, Visibility};
use crate::segment::Segment;
use crate::state::State;
use crate::{limits, projection};

pub struct History {
    /// The last finished game's, until the next game starts.
    finished: Option<Arc<Segment>>,
    current: Segment,
    /// Copies of the state to replay from, so that a resume never folds a long log. Without an
    /// older one, replay begins with the first segment. Ordinary games need neither.
    older_checkpoint: Option<Box<State>>,
    newer_checkpoint: Option<Box<State>>,
    work_since_checkpoint: usize,
}

impl History {
    /// Folds a stored room. Entries between its last game and `current` may have been dropped.
    pub fn load(last_game: Option<Segment>, current: Segment) -> Result<(Self, State), BrokenLog> {
        let has_game =
            current.entries.iter().any(|entry| matches!(entry.event, LogEvent::Started(_)));
        let (first, second) = match last_game {
            Some(last_game) if !has_game => (last_game, Some(current)),
            _ => (current, None),
        };
        let mut state = first.open()?;
        let mut entries = first.entries.into_iter();
        let mut history = Self {
            finished: None,
            current: Segment {
                first_seq: first.first_seq,
                entries: entries.next().into_iter().collect(),
            },
            older_checkpoint: None,
            newer_checkpoint: None,
            work_since_checkpoint: 0,
        };
        entries.try_for_each(|entry| history.apply(&mut state, entry).map(drop))?;
        if let Some(second) = second {
            second.open()?;
            state.seq = Seq(second.first_seq.0 - 1);
            second
                .entries
                .into_iter()
                .try_for_each(|entry| history.apply(&mut state, entry).map(drop))?;
        }
        Ok((history, state))
    }

    /// Applies the next entry to `state`, and keeps it.
    pub fn apply(&mut self, state: &mut State, entry: LogEntry) -> Result<Effect, BrokenLog> {
        let effect = state.apply(&entry)?;
        match entry.event {
            LogEvent::SegmentOpened { .. } => self.open_segment(state),
            LogEvent::Started(_) => {
                (self.finished, self.older_checkpoint, self.newer_checkpoint) = (None, None, None);
                self.work_since_checkpoint = self.current.entries.len();
            }
            _ => {}
        }
        self.current.entries.push(entry);
        self.work_since_checkpoint += match &effect {
            Effect::Cells(played) => 1 + played.cells.len(),
            _ => 1,
        };
        if self.work_since_checkpoint >= limits::CHECKPOINT_WORK {
            self.older_checkpoint = self.newer_checkpoint.replace(Box::new(state.clone()));
            self.work_since_checkpoint = 0;
        }
        Ok(effect)
    }

    fn open_segment(&mut self, state: &State) {
        let next = Segment { first_seq: state.seq, entries: Vec::new() };
        let closed = std::mem::replace(&mut self.current, next);
        let has_ended =
            closed.entries.last().is_some_and(|last| matches!(last.event, LogEvent::Ended { .. }));
        let is_adjoining = closed.last_seq().0 + 1 == state.seq.0;
        self.finished = (has_ended && is_adjoining).then(|| Arc::new(closed));
        if self.finished.is_none() {
            // Nothing earlier can be replayed, and only the state still holds the last game.
            self.newer_checkpoint = Some(Box::new(state.clone()));
            self.older_checkpoint = self.newer_checkpoint.clone();
            self.work_since_checkpoint = 0;
        }
    }

    /// Whether a resume could take over a millisecond.
    pub fn is_long(&self) -> bool {
        self.newer_checkpoint.is_some() || self.work_since_checkpoint > limits::CHECKPOINT_WORK / 10
    }

    pub fn finished(&self) -> Option<&Arc<Segment>> {
        self.finished.as_ref()
    }

    fn first_segment(&self) -> &Segment {
        self.finished.as_deref().unwrap_or(&self.current)
    }

    fn entries_after(&self, seq: Seq) -> impl Iterator<Item = &LogEntry> {
        let segments = self.finished.as_deref().into_iter().chain([&self.current]);
        segments.flat_map(move |segment| segment.entries_after(seq))
    }

    /// `None` if `seq` is further back than the checkpoints reach.
    fn state_at(&self, seq: Seq) -> Option<State> {
        let mut checkpoints =
            [&self.newer_checkpoint, &self.older_checkpoint].into_iter().flatten();
        let mut state = match checkpoints.find(|checkpoint| checkpoint.seq <= seq) {
            Some(checkpoint) => (**checkpoint).clone(),
            None if self.older_checkpoint.is_none() => self.first_segment().open().ok()?,
            None => return None,
        };
        for entry in self.entries_after(state.seq).take(seq.0.saturating_sub(state.seq.0) as usize)
        {
            state.apply(entry).ok()?;
        }
        Some(state)
    }

    /// What `viewer` has missed between `since` and `present`, through the same `apply` and
    /// projection as live play, or `None` where only a `sync` can serve.
    pub fn missed(&self, since: Seq, present: &State, viewer: &Viewer) -> Option<Vec<ServerEvent>> {
        if since > present.seq {
            return None;
        }
        if since == present.seq && present.game.is_some() {
            return Some(Vec::new());
        }
        let mut state = self.state_at(since)?;
        let is_from_earlier_game = state.game.is_none() && self.first_segment().first_seq > Seq(1);
        if is_from_earlier_game {
            return None;
        }
        let is_seated = |state: &State| {
            viewer.as_player && viewer.member.is_some_and(|seat| state.setup.is_seated(seat))
        };
        let was_seated = is_seated(&state);
        let mut visibility = Visibility::of(&state, viewer);
        let mut events = Vec::new();
        for entry in self.entries_after(state.seq) {
            let effect = state.apply(entry).ok()?;
            if !effect.is_move() {
                let before = std::mem::replace(&mut visibility, Visibility::of(&state, viewer));
                if before != visibility && !effect.tells_new_visibility() {
                    return None;
                }
            }
            events.extend(projection::event(&state, &effect, &visibility));
            if events.len() > limits::REPLAYED_EVENTS {
                return None;
            }
        }
        (was_seated == is_seated(&state)).then_some(events)
    }
}
