//! A finished game, played again from its segment of the log.
//!
//! It goes through the same `apply` and projection as live play, so it can't disagree with what the
//! players saw. All of it is pure, and runs on a worker thread.

mod evidence;
mod export;
mod ghost;
pub mod import;
mod mistakes;
mod review;
mod solo;

use std::collections::HashMap;

use minefield_engine::formats::{Point, PointerPath};
use minefield_engine::{Layout, Move, Pos};
use minefield_protocol::{
    CellChange, ChallengeId, ErrorCode, GameId, GamePlayer, GameRecord, PlayerId, RecordedMove,
    RecordedOp, Refusal, ReplaySource, Seat, ServerEvent, Settings, Summary,
};

pub use self::ghost::Ghost;
pub use self::mistakes::Oversight;
pub use self::solo::SoloGame;
use crate::layouts::Layouts;
use crate::log::{BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::minesweeper::reason::pair;
use crate::minesweeper::symbols;
use crate::mode::{BoardId, Effect, Played};
use crate::projection::{Viewer, Visibility};
use crate::rules::Rules;
use crate::segment::Segment;
use crate::state::State;
use crate::{Millis, limits, projection};

/// How far a layout may travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disclosure {
    /// To anyone, for good.
    Public,
    /// To this caller's screen alone: never cached, never exported.
    CallerOnly,
}

/// A finished game that the caller may see.
pub struct OpenedGame {
    pub segment: Segment,
    pub ended_at: Millis,
    /// Deleted players have no entry.
    pub names: HashMap<PlayerId, String>,
    pub disclosure: Disclosure,
    /// Empty unless it is a solo game that was recorded.
    pub pointer: PointerPath,
    /// `None` for a game that was played here.
    pub source: Option<ReplaySource>,
}

/// One board of a finished game.
pub struct Replay {
    id: GameId,
    rules: Rules,
    settings: Settings,
    challenge: Option<ChallengeId>,
    disclosure: Disclosure,
    source: Option<ReplaySource>,
    /// `None` for a shared board.
    seat: Option<Seat>,
    players: Vec<GamePlayer>,
    layout: Option<Layout>,
    symbols: Option<Vec<String>>,
    start: Option<Pos>,
    /// The step that the mines were laid around.
    first_click: Option<usize>,
    opening: Vec<CellChange>,
    /// When the first cell opened.
    began_at: Option<Millis>,
    steps: Vec<Step>,
    pointer: PointerPath,
    ending: Vec<CellChange>,
    summary: Option<Summary>,
    ended_at: Millis,
}

struct Step {
    at: Millis,
    told: RecordedMove,
    /// `None` unless a player named a cell.
    played: Option<Move>,
}

impl Step {
    fn opens_cells(&self) -> bool {
        matches!(self.told.op, RecordedOp::Reveal | RecordedOp::Chord)
            && !self.told.cells.is_empty()
    }
}

impl Replay {
    /// `seat` is from [`choose_seat`].
    pub fn new(game: &OpenedGame, seat: Option<Seat>) -> Result<Self, Refusal> {
        let (mut state, start, entries) = game.segment.at_start().map_err(broken)?;
        // The caller may see this game, so a daily has nothing left to hide.
        let viewer =
            Viewer { member: seat, as_player: true, follow: Some(Vec::new()), knows_layout: true };
        let board = seat.and_then(|seat| state.running()?.board_of(seat)).unwrap_or(BoardId::FIRST);
        let mut replay = Self::begin(game, &state, start, seat);
        start.layouts.iter().for_each(|layouts| replay.note_layouts(layouts, board));
        replay.note_opening(&state, &viewer);
        let mut cells_told = 0;
        for entry in entries {
            let effect = state.apply(entry).map_err(broken)?;
            if let Effect::Cells(played) = &effect {
                if played.board == board {
                    cells_told += played.cells.len();
                    replay.note_move(entry, played);
                }
            } else {
                replay.note_other(entry, &state, &effect, &viewer);
            }
            if cells_told > limits::REPLAY_CELLS {
                let message = format!("a replay changes at most {} cells", limits::REPLAY_CELLS);
                return Err(Refusal::new(ErrorCode::TooLarge, message));
            }
        }
        replay.players = players(&state, start, &replay.steps, &game.names);
        Ok(replay)
    }

    fn begin(game: &OpenedGame, state: &State, start: &Start, seat: Option<Seat>) -> Self {
        Self {
            id: start.game,
            rules: state.setup.rules.clone(),
            settings: state.setup.settings(),
            challenge: state.setup.challenge,
            disclosure: game.disclosure,
            source: game.source.clone(),
            seat,
            players: Vec::new(),
            layout: None,
            symbols: None,
            start: None,
            first_click: None,
            opening: Vec::new(),
            began_at: None,
            steps: Vec::new(),
            pointer: game.pointer.clone(),
            ending: Vec::new(),
            summary: None,
            ended_at: game.ended_at,
        }
    }

    fn note_layouts(&mut self, layouts: &Layouts, board: BoardId) {
        (self.layout, self.start) =
            (layouts.mines(board).map(|mines| mines.layout().clone()), layouts.start());
        self.symbols = layouts.symbols().map(<[_]>::to_vec);
    }

    fn note_opening(&mut self, state: &State, viewer: &Viewer) {
        let view = projection::view(state, &Visibility::of(state, viewer), state.at);
        let rows = view.and_then(|view| view.board).unwrap_or_default();
        self.opening = symbols::shown(&rows);
        self.began_at = (!self.opening.is_empty()).then_some(state.at);
    }

    fn note_move(&mut self, entry: &LogEntry, played: &Played) {
        let step = entry.event.moved().map(Moved::step);
        let first_changed = played.cells.first().map(|&CellChange(r, c, _)| [r, c]);
        let [r, c] = step.map(|step| pair(step.pos)).or(first_changed).unwrap_or_default();
        let &Played { ms, by, op, lives, frozen_until_ms, penalty_ms, .. } = played;
        let (cells, pairs, extras) =
            (played.cells.clone(), played.pairs.clone(), played.extras.clone());
        let told = RecordedMove {
            ms,
            by,
            op,
            r,
            c,
            cells,
            lives,
            frozen_until_ms,
            penalty_ms,
            pairs,
            extras,
        };
        let step = Step { at: entry.at, told, played: step };
        self.began_at = self.began_at.or(step.opens_cells().then_some(entry.at));
        self.steps.push(step);
    }

    fn note_other(&mut self, entry: &LogEntry, state: &State, effect: &Effect, viewer: &Viewer) {
        if let LogEvent::MinesPlaced(layouts) = &entry.event {
            self.note_layouts(layouts, BoardId::FIRST);
            self.first_click = Some(self.steps.len());
        }
        match projection::event(state, effect, &Visibility::of(state, viewer)) {
            Some(ServerEvent::Game { .. }) if entry.event == LogEvent::Opened => {
                self.note_opening(state, viewer)
            }
            Some(ServerEvent::Over { summary, cells, .. }) => {
                // After a pause, `cells` has the whole board.
                let last = self.view_before(self.steps.len());
                let is_new = |&CellChange(r, c, symbol): &CellChange| {
                    last.cell(Pos::new(r, c)).symbol() != symbol
                };
                self.ending = cells.into_iter().filter(is_new).collect();
                self.summary = Some(*summary);
            }
            _ => {}
        }
    }

    pub fn record(self) -> Result<GameRecord, Refusal> {
        let no_export = self.recording().err();
        let summary = self.summary.ok_or_else(|| broken(BrokenLog::because("it has no end")))?;
        let settings = self.settings;
        let told = |point: &Point| [i64::from(point.ms), point.x.into(), point.y.into()];
        let pointer: Vec<_> = self.pointer.points().iter().map(told).collect();
        Ok(GameRecord {
            id: self.id,
            rows: settings.rows,
            cols: settings.cols,
            mines: settings.mines,
            result: summary.result,
            ms: summary.ms,
            ended_at_ms: self.ended_at,
            players: self.players,
            standings: summary.standings,
            pairs: summary.pairs,
            deck: self.symbols,
            seat: self.seat,
            layout: self.layout.map(|layout| layout.mines().map(pair).collect()),
            start: self.start.map(pair),
            opening: self.opening,
            moves: self.steps.into_iter().map(|step| step.told).collect(),
            ending: self.ending,
            stats: summary.stats,
            no_export,
            imported: self.source,
            challenge: self.challenge,
            pointer: (!pointer.is_empty()).then_some(pointer),
            extras: summary.extras,
            settings,
        })
    }
}

/// The racer whose board is meant: by default the caller, or else the winner. `None` if the board
/// is shared.
pub fn choose_seat(
    segment: &Segment,
    asked: Option<Seat>,
    caller: Option<PlayerId>,
) -> Result<Option<Seat>, Refusal> {
    let (state, ..) = segment.at_start().map_err(broken)?;
    let Some(game) = state.running().filter(|game| !game.is_shared()) else { return Ok(None) };
    let own = caller.and_then(|player| state.setup.seat_of(player));
    match asked.or(own.filter(|&seat| game.has_part(seat))) {
        Some(seat) if game.has_part(seat) => Ok(Some(seat)),
        Some(seat) => {
            Err(Refusal::new(ErrorCode::NotFound, format!("nobody raced in seat {seat}")))
        }
        None => {
            let end = projection::view(&segment.fold().map_err(broken)?, &Visibility::default(), 0);
            let standings = end.and_then(|end| end.summary?.standings).unwrap_or_default();
            let anyone = state.setup.members().map(|(seat, _)| seat).find(|&it| game.has_part(it));
            Ok(standings.first().map(|best| best.seat).or(anyone))
        }
    }
}

/// Those who were there at the start, and those who joined in.
fn players(
    state: &State,
    start: &Start,
    steps: &[Step],
    names: &HashMap<PlayerId, String>,
) -> Vec<GamePlayer> {
    let has_part = |seat| start.seats.contains(&seat) || steps.iter().any(|it| it.told.by == seat);
    (state.setup.members().filter(|&(seat, _)| has_part(seat)))
        .map(|(seat, member)| GamePlayer {
            seat,
            player: member.player,
            name: names.get(&member.player).cloned().unwrap_or_default(),
            bot: member.bot,
        })
        .collect()
}

fn broken(error: BrokenLog) -> Refusal {
    tracing::error!(%error, "a finished game can't be replayed");
    Refusal::new(ErrorCode::Unavailable, "this game's record is damaged")
}
