//! A finished game, played again from its chapter of the log.
//!
//! It goes through the same `apply` and projection as live play, so it can't disagree with what the
//! players saw. All of it is pure, and runs on a worker thread.

mod export;
mod review;

use std::collections::HashMap;

use minefield_engine::pairs::Deck;
use minefield_engine::{Cell, Layout, Move, Pos};
use minefield_protocol::{
    CellChange, ErrorCode, GameId, GamePlayer, GameRecord, PlayerId, RecordedMove, RecordedOp,
    Refusal, Seat, ServerEvent, Summary,
};

use crate::clock::Millis;
use crate::limits;
use crate::reason::pair;
use crate::room::deal::Deal;
use crate::room::entry::{BrokenLog, Fact, LogEntry, Start};
use crate::room::history::History;
use crate::room::modes::{Change, Played};
use crate::room::projection::{self, Sight, Viewer};
use crate::room::rules::Rules;
use crate::room::state::State;
use crate::store::{Disclosure, OpenedGame};

/// One board of a finished game.
pub struct Replay {
    id: GameId,
    rules: Rules,
    disclosure: Disclosure,
    /// `None` for a shared board.
    seat: Option<Seat>,
    players: Vec<GamePlayer>,
    layout: Option<Layout>,
    deck: Option<Deck>,
    start: Option<Pos>,
    /// The step that the mines were laid around.
    first_click: Option<usize>,
    opening: Vec<CellChange>,
    /// When the first cell opened.
    began_at: Option<Millis>,
    steps: Vec<Step>,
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
    /// The board of the racer in `seat`: by default the caller's own, or else the winner's.
    pub fn new(
        game: &OpenedGame,
        seat: Option<Seat>,
        caller: Option<PlayerId>,
    ) -> Result<Self, Refusal> {
        let (mut state, start, entries) = game.chapter.at_start().map_err(broken)?;
        let seat = choose_seat(&state, &game.chapter, seat, caller)?;
        // The gate has let the caller through, so a daily has nothing left to hide.
        let viewer =
            Viewer { member: seat, as_player: true, follow: Some(Vec::new()), knows_layout: true };
        let mut replay = Self::begin(game, &state, start, seat);
        replay.note_opening(&state, &viewer);
        let mut cells_told = 0;
        for entry in entries {
            let change = state.apply(entry).map_err(broken)?;
            if let Change::Cells(played) = &change {
                if seat.is_none_or(|seat| seat == played.by) {
                    cells_told += played.cells.len();
                    replay.note_move(entry, played);
                }
            } else {
                replay.note_other(entry, &state, &change, &viewer);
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
        let mut replay = Self {
            id: start.game,
            rules: state.table.rules.clone(),
            disclosure: game.disclosure,
            seat,
            players: Vec::new(),
            layout: None,
            deck: None,
            start: None,
            first_click: None,
            opening: Vec::new(),
            began_at: None,
            steps: Vec::new(),
            ending: Vec::new(),
            summary: None,
            ended_at: game.ended_at,
        };
        if let Some(deal) = &start.deal {
            let nth = start.seats.iter().position(|&other| Some(other) == seat);
            replay.note_deal(deal, nth.unwrap_or(0));
        }
        replay
    }

    fn note_deal(&mut self, deal: &Deal, nth: usize) {
        (self.layout, self.start) = (deal.layout(nth).cloned(), deal.start());
        self.deck = deal.deck().cloned();
    }

    fn note_opening(&mut self, state: &State, viewer: &Viewer) {
        let view = projection::view(state, &Sight::of(state, viewer), state.at);
        let rows = view.and_then(|view| view.board).unwrap_or_default();
        let symbols = self.rules.size().positions().zip(rows.iter().flat_map(|row| row.chars()));
        let open = symbols.filter(|&(_, symbol)| symbol != Cell::Covered.symbol());
        self.opening = open.map(|(pos, symbol)| CellChange(pos.r, pos.c, symbol)).collect();
        self.began_at = (!self.opening.is_empty()).then_some(state.at);
    }

    fn note_move(&mut self, entry: &LogEntry, played: &Played) {
        let step = match entry.fact {
            Fact::Moved(moved) => Some(moved.step()),
            _ => None,
        };
        let first_changed = played.cells.first().map(|&CellChange(r, c, _)| [r, c]);
        let [r, c] = step.map(|step| pair(step.pos)).or(first_changed).unwrap_or_default();
        let &Played { ms, by, op, lives, frozen_until_ms, .. } = played;
        let (cells, pairs) = (played.cells.clone(), played.pairs.clone());
        let told = RecordedMove { ms, by, op, r, c, cells, lives, frozen_until_ms, pairs };
        let step = Step { at: entry.at, told, played: step };
        self.began_at = self.began_at.or(step.opens_cells().then_some(entry.at));
        self.steps.push(step);
    }

    fn note_other(&mut self, entry: &LogEntry, state: &State, change: &Change, viewer: &Viewer) {
        if let Fact::Laid(deal) = &entry.fact {
            self.note_deal(deal, 0);
            self.first_click = Some(self.steps.len());
        }
        match projection::event(state, change, &Sight::of(state, viewer)) {
            Some(ServerEvent::Game { .. }) => self.note_opening(state, viewer),
            Some(ServerEvent::Over { summary, cells, .. }) => {
                (self.summary, self.ending) = (Some(*summary), cells);
            }
            _ => {}
        }
    }

    pub fn record(self) -> Result<GameRecord, Refusal> {
        let no_export = self.recording().err();
        let summary = self.summary.ok_or_else(|| broken(BrokenLog::because("it has no end")))?;
        let settings = self.rules.settings();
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
            deck: self.deck.as_ref().map(Deck::rows),
            seat: self.seat,
            layout: self.layout.map(|layout| layout.mines().map(pair).collect()),
            start: self.start.map(pair),
            opening: self.opening,
            moves: self.steps.into_iter().map(|step| step.told).collect(),
            ending: self.ending,
            stats: summary.stats,
            no_export,
            settings,
        })
    }
}

/// `state` is the game's at its start.
fn choose_seat(
    state: &State,
    chapter: &History,
    asked: Option<Seat>,
    caller: Option<PlayerId>,
) -> Result<Option<Seat>, Refusal> {
    let Some(game) = state.running().filter(|game| !game.is_shared()) else { return Ok(None) };
    let own = caller.and_then(|player| state.table.seat_of(player));
    match asked.or(own.filter(|&seat| game.has_part(seat))) {
        Some(seat) if game.has_part(seat) => Ok(Some(seat)),
        Some(seat) => {
            Err(Refusal::new(ErrorCode::NotFound, format!("nobody raced in seat {seat}")))
        }
        None => {
            let end = projection::view(&chapter.fold().map_err(broken)?, &Sight::default(), 0);
            let standings = end.and_then(|end| end.summary?.standings).unwrap_or_default();
            let anyone = state.table.members().map(|(seat, _)| seat).find(|&it| game.has_part(it));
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
    (state.table.members().filter(|&(seat, _)| has_part(seat)))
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
