//! Only this module builds game events, live or replayed, so covered cells are filtered in one place.

use minefield_protocol::{GameView, RecordedOp, Seat, ServerEvent};

use crate::Millis;
use crate::mode::{BoardId, Effect, Game};
use crate::state::State;

/// Who is looking.
#[derive(Clone, Debug, Default)]
pub struct Viewer {
    /// The seat of their token's owner, even if this socket only watches.
    pub member: Option<Seat>,
    /// Whether they see the game as that member does, and not as a spectator.
    pub as_player: bool,
    /// The boards that they asked for.
    pub follow: Option<Vec<Seat>>,
    /// Whether a daily's layout is no secret from them: they have cleared it, or it is published.
    pub knows_layout: bool,
}

/// A viewer's side in a contest, and the boards that they may see. Viewers with equal visibilities get
/// the same bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Visibility {
    /// The seat whose result is theirs.
    pub own: Option<Seat>,
    /// The board that they are shown as their own.
    pub board: Option<BoardId>,
    pub followed: Vec<BoardId>,
    /// True while racing. Chat from spectators is held until this player finishes.
    pub competing: bool,
    /// May be shown a daily's mines even if this attempt fails.
    pub knows_layout: bool,
}

impl Visibility {
    pub fn of(state: &State, viewer: &Viewer) -> Self {
        state.game.as_ref().map(|game| game.visibility(viewer)).unwrap_or_default()
    }

    /// What everyone has in a game with one board and no sides.
    pub fn shared() -> Self {
        Self { board: Some(BoardId::FIRST), ..Self::default() }
    }

    /// For a game in which everyone sees the one board, but each player has their own result.
    pub(crate) fn shared_with_own_result(viewer: &Viewer, game: &dyn Game) -> Self {
        let own = viewer.member.filter(|&seat| viewer.as_player && game.has_part(seat));
        Self { own, ..Self::shared() }
    }

    pub fn sees(&self, board: BoardId) -> bool {
        self.board == Some(board) || self.followed.contains(&board)
    }
}

/// The event for the entry that was just applied to `state`, if it is this viewer's to see.
pub fn event(state: &State, effect: &Effect, visibility: &Visibility) -> Option<ServerEvent> {
    let (seq, game) = (state.seq, state.game.as_ref()?);
    match *effect {
        Effect::Hidden | Effect::Setup => None,
        Effect::Game => {
            Some(ServerEvent::Game { seq, game: Box::new(view(state, visibility, state.at)?) })
        }
        Effect::Cells(ref played) => (visibility.sees(played.board) && played.changed_anything())
            .then(|| ServerEvent::Cells {
                seq,
                by: played.by,
                id: played.id,
                ms: played.ms,
                cells: played.cells.clone(),
                lives: played.lives,
                frozen_until_ms: played.frozen_until_ms,
                undo: played.op == RecordedOp::Undo,
                pairs: played.pairs.clone(),
                extras: played.extras.clone(),
            }),
        Effect::Finished { seat, outcome, ms, closes_at_ms } => {
            Some(ServerEvent::Finished { seq, seat, outcome, ms, closes_at_ms })
        }
        Effect::Over => {
            let mut summary = Box::new(game.summary(visibility)?);
            summary.extras.update(&state.extras);
            let cells = game.uncovered(visibility);
            Some(ServerEvent::Over { seq, game: game.id(), summary, cells })
        }
    }
}

pub fn view(state: &State, visibility: &Visibility, now: Millis) -> Option<GameView> {
    let mut view = state.game.as_ref()?.view(visibility, now);
    view.extras.update(&state.extras);
    Some(view)
}

pub fn sync(state: &State, visibility: &Visibility, now: Millis) -> ServerEvent {
    ServerEvent::Sync { seq: state.seq, game: view(state, visibility, now).map(Box::new) }
}

pub fn heartbeat(state: &State, visibility: &Visibility, now: Millis) -> ServerEvent {
    let view = view(state, visibility, now);
    let boards = view.iter().flat_map(|view| {
        let mut followed: Vec<_> = view.boards.iter().flatten().collect();
        // The keys are seat numbers as text.
        followed.sort_by_key(|(seat, _)| (seat.len(), *seat));
        view.board.iter().chain(followed.into_iter().map(|(_, board)| board))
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
