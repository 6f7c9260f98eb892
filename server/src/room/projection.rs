//! The one door: all that a viewer learns of a game, live or replayed, is made here from the
//! state and the viewer's [`Sight`].

use minefield_protocol::{GameView, RecordedOp, Seat, ServerEvent};

use super::modes::Change;
use super::state::State;
use crate::clock::Millis;

/// Who is looking.
#[derive(Clone, Debug, Default)]
pub struct Viewer {
    /// The seat of their token's owner, even if this socket only watches.
    pub member: Option<Seat>,
    /// Whether they look through that member's eyes.
    pub as_player: bool,
    /// The boards that they asked for.
    pub follow: Option<Vec<Seat>>,
    /// Whether a daily's layout is no secret from them: they have cleared it, or it is published.
    pub knows_layout: bool,
}

/// A viewer's side in a contest, and the boards that they may see. Viewers with equal sights get
/// the same bytes, and where there are no sides everyone has the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight {
    pub own: Option<Seat>,
    /// In seat order.
    pub followed: Vec<Seat>,
    /// Still playing against others, so deaf to anyone who might see another board.
    pub competing: bool,
    /// May be shown a daily's mines even if this attempt fails.
    pub knows_layout: bool,
}

impl Sight {
    pub fn of(state: &State, viewer: &Viewer) -> Self {
        state.game.as_ref().map(|game| game.sight(viewer)).unwrap_or_default()
    }

    fn sees(&self, board: Seat) -> bool {
        self.own == Some(board) || self.followed.contains(&board)
    }
}

/// The event for the entry that was just applied to `state`, if it is this viewer's to see.
pub fn event(state: &State, change: &Change, sight: &Sight) -> Option<ServerEvent> {
    let (seq, game) = (state.seq, state.game.as_ref()?);
    match *change {
        Change::Hidden | Change::Table => None,
        Change::Game => Some(ServerEvent::Game { seq, game: Box::new(game.view(sight, state.at)) }),
        Change::Cells(ref played) => {
            let is_visible = game.is_shared() || sight.sees(played.by);
            (is_visible && played.is_news()).then(|| ServerEvent::Cells {
                seq,
                by: played.by,
                id: played.id,
                ms: played.ms,
                cells: played.cells.clone(),
                lives: played.lives,
                frozen_until_ms: played.frozen_until_ms,
                undo: played.op == RecordedOp::Undo,
                pairs: played.pairs.clone(),
            })
        }
        Change::Finished { seat, outcome, ms, closes_at_ms } => {
            Some(ServerEvent::Finished { seq, seat, outcome, ms, closes_at_ms })
        }
        Change::Over => {
            let summary = Box::new(game.summary(sight)?);
            Some(ServerEvent::Over { seq, summary, cells: game.uncovered(sight) })
        }
    }
}

pub fn view(state: &State, sight: &Sight, now: Millis) -> Option<GameView> {
    state.game.as_ref().map(|game| game.view(sight, now))
}

pub fn sync(state: &State, sight: &Sight, now: Millis) -> ServerEvent {
    ServerEvent::Sync { seq: state.seq, game: view(state, sight, now).map(Box::new) }
}

pub fn heartbeat(state: &State, sight: &Sight, now: Millis) -> ServerEvent {
    let view = view(state, sight, now);
    let boards = view.iter().flat_map(|view| {
        let followed =
            sight.followed.iter().filter_map(|seat| view.boards.as_ref()?.get(&seat.to_string()));
        view.board.iter().chain(followed)
    });
    ServerEvent::Heartbeat {
        checksum: minefield_protocol::checksum(boards.flatten().flat_map(|row| row.chars())),
        clock: view.as_ref().map(|view| view.clock).unwrap_or_default(),
    }
}

/// The standings of a running contest, which are the same for everyone.
pub fn progress(state: &State) -> Option<ServerEvent> {
    Some(ServerEvent::Progress { racers: state.running()?.progress()? })
}
