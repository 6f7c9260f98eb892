//! A game of Pairs.

use minefield_engine::pairs::{Deck, FACE_DOWN, Flip, Hand, Spread, Turns};
use minefield_engine::{Op, Size};
use minefield_protocol::{
    self as protocol, CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Level, Mode,
    Outcome, PairsView, Phase, RecordedOp, Seat, Summary,
};

use super::{PairsRules, Timing};
use crate::decide::{Assist, Decision, refuse};
use crate::layouts::Layouts;
use crate::log::{BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::mode::{BoardId, Effect, Game, ModeRules, Played, misplaced};
use crate::projection::{Viewer, Visibility};
use crate::ranking::RankedScore;
use crate::results::PlayerResult;
use crate::turn_clock::TurnClock;
use crate::{Millis, ranking};

#[derive(Clone, Copy)]
struct End {
    aborted: bool,
    ms: Millis,
}

#[derive(Clone)]
pub struct Pairs {
    id: GameId,
    size: Size,
    level: Option<Level>,
    timing: Timing,
    spread: Spread,
    turns: Turns<Seat>,
    /// Alone, the first card starts the clock. With turns to time, the start does.
    clock_start: Option<Millis>,
    turn_clock: TurnClock,
    clicks: usize,
    end: Option<End>,
}

impl Pairs {
    pub fn begin(rules: &PairsRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let rows = start.layouts.as_ref().and_then(Layouts::symbols).ok_or_else(misplaced)?;
        let deck = Deck::from_rows(rows).map_err(|_| misplaced())?;
        Ok(Self {
            id: start.game,
            size: deck.size(),
            level: rules.level(),
            timing: rules.timing,
            spread: Spread::new(deck),
            turns: Turns::new(&start.seats).ok_or_else(misplaced)?,
            clock_start: (start.seats.len() > 1).then_some(at),
            turn_clock: TurnClock::new(rules.timing.turns, at),
            clicks: 0,
            end: None,
        })
    }

    fn is_solo(&self) -> bool {
        self.turns.hands().len() == 1
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.turns.hand(seat).is_some_and(|hand| !hand.has_left)
    }

    fn ms_at(&self, at: Millis) -> Millis {
        self.clock_start.map_or(0, |start| at - start)
    }

    fn turn_ends_at(&self) -> Option<Millis> {
        let is_timed = !self.is_solo() && !self.spread.shows_mismatch() && self.end.is_none();
        is_timed.then_some(self.turn_clock.ends_at(self.turns.current().player))
    }

    fn play(&mut self, moved: Moved, at: Millis) -> Result<Played, BrokenLog> {
        let pos = self.size.pos(moved.r.into(), moved.c.into()).map_err(BrokenLog::because)?;
        self.clicks += 1;
        let Some(flip) = self.spread.flip(pos) else {
            return Ok(Played::by_move(BoardId::FIRST, moved, self.ms_at(at), Vec::new()));
        };
        if let Flip::Match(face) = flip {
            self.turns.score(face);
        }
        self.clock_start.get_or_insert(at);
        self.turn_clock.note_move(moved.seat, at);
        let cells = vec![CellChange(pos.r, pos.c, flip.face().symbol())];
        Ok(self.with_score(Played::by_move(BoardId::FIRST, moved, self.ms_at(at), cells)))
    }

    fn end_turn(&mut self, at: Millis) -> Played {
        let by = self.turns.current().player;
        match self.spread.shows_mismatch() {
            true => self.turn_clock.restart(at),
            false => self.turn_clock.note_miss(by, at),
        }
        let turned = self.spread.turn_back().into_iter();
        let cells = turned.map(|pos| CellChange(pos.r, pos.c, FACE_DOWN)).collect();
        self.turns.pass();
        self.with_score(Played::new(BoardId::FIRST, by, RecordedOp::EndTurn, self.ms_at(at), cells))
    }

    fn leave(&mut self, seat: Seat, at: Millis) -> Played {
        self.turns.leave(seat);
        self.with_score(Played::new(
            BoardId::FIRST,
            seat,
            RecordedOp::Resign,
            self.ms_at(at),
            Vec::new(),
        ))
    }

    fn with_score(&self, played: Played) -> Played {
        Played { pairs: Some(Box::new(self.score())), ..played }
    }

    fn score(&self) -> PairsView {
        let hand = |hand: &Hand<Seat>| protocol::Hand {
            seat: hand.player,
            found: hand.found.iter().map(|face| face.symbol()).collect(),
            place: self.turns.place(hand) as u16,
            left: hand.has_left,
        };
        PairsView {
            turn: self.end.is_none().then_some(self.turns.current().player),
            turn_ends_ms: self.turn_ends_at().map(|at| self.ms_at(at)),
            moves: self.spread.moves(),
            hands: self.turns.hands().iter().map(hand).collect(),
        }
    }

    fn result_of(&self, hand: &Hand<Seat>) -> GameResult {
        match (self.turns.place(hand), self.turns.beaten_by(hand) + 1) {
            (1, with_own) if with_own == self.turns.hands().len() => GameResult::Won,
            (1, _) => GameResult::Draw,
            _ => GameResult::Lost,
        }
    }

    /// The length of a game that was played to its end.
    fn finished_ms(&self) -> Option<Millis> {
        self.end.filter(|end| !end.aborted).map(|end| end.ms)
    }
}

impl Game for Pairs {
    fn id(&self) -> GameId {
        self.id
    }

    fn size(&self) -> Size {
        self.size
    }

    fn phase(&self) -> Phase {
        if self.end.is_some() { Phase::Over } else { Phase::Playing }
    }

    fn decide(&self, moved: Moved, _now: Millis, _layouts: Option<Layouts>) -> Decision {
        let turn = self.turns.current().player;
        if moved.op != Op::Reveal {
            refuse(ErrorCode::WrongMode, "in Pairs the only move is reveal, which turns a card")
        } else if !self.is_playing(moved.seat) {
            refuse(ErrorCode::GameOver, "you have left this game")
        } else if moved.seat != turn {
            refuse(ErrorCode::NotYourTurn, format!("it is the turn of seat {turn}"))
        } else if self.clicks >= super::CLICKS_IN_PAIRS {
            let most = super::CLICKS_IN_PAIRS;
            refuse(ErrorCode::LogFull, format!("a game of Pairs takes {most} reveals: start anew"))
        } else {
            Ok(vec![LogEvent::Moved(moved)])
        }
    }

    fn assist(&self, _seat: Seat, _assist: Assist) -> Decision {
        refuse(ErrorCode::WrongMode, "Pairs has no undo and no lives to give up")
    }

    fn upcoming(&self) -> Option<LogEntry> {
        let (at, event) = if self.spread.is_cleared() || self.turns.is_walkover() {
            (0, LogEvent::Ended { aborted: false })
        } else if self.turn_clock.is_deserted() {
            (0, LogEvent::Ended { aborted: true })
        } else if self.spread.shows_mismatch() {
            (self.turn_clock.since() + self.timing.mismatch_ms, LogEvent::TurnEnded)
        } else if self.turns.current().has_left {
            (0, LogEvent::TurnEnded)
        } else {
            (self.turn_ends_at()?, LogEvent::TurnEnded)
        };
        Some(LogEntry { at, event })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog> {
        match entry.event {
            LogEvent::Moved(moved) => self.play(moved, entry.at).map(Effect::Cells),
            LogEvent::TurnEnded => Ok(Effect::Cells(self.end_turn(entry.at))),
            LogEvent::Finished { seat, .. } => Ok(Effect::Cells(self.leave(seat, entry.at))),
            LogEvent::Ended { aborted } => {
                self.end = Some(End { aborted, ms: self.ms_at(entry.at) });
                Ok(Effect::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        self.turns.hand(seat).is_some()
    }

    fn takes_latecomers(&self) -> bool {
        false
    }

    fn resignation(&self, seat: Seat) -> Option<LogEvent> {
        let has_rivals = !self.is_solo() && self.is_playing(seat);
        has_rivals.then_some(LogEvent::Finished { seat, outcome: Outcome::Resigned })
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        let hands = self.turns.hands().iter().filter(|_| self.finished_ms().is_some());
        hands.map(|hand| (hand.player, self.turns.beaten_by(hand) as u32)).collect()
    }

    fn player_results(&self) -> Vec<PlayerResult> {
        let Some(ms) = self.finished_ms() else { return Vec::new() };
        let part = |hand: &Hand<Seat>| PlayerResult {
            moves: self.is_solo().then_some(self.spread.moves()),
            place: (!self.is_solo()).then_some(self.turns.place(hand) as u16),
            ..PlayerResult::new(hand.player, self.result_of(hand), ms)
        };
        self.turns.hands().iter().map(part).collect()
    }

    fn ranked_score(&self) -> Option<RankedScore> {
        let ms = self.finished_ms().filter(|_| self.is_solo())?;
        let mismatches = self.spread.moves() - (self.size.cells() / 2) as u32;
        // The first card starts the clock, and the one after a mismatch is aimed while it shows.
        let clicks = 2 * self.spread.moves() - mismatches - 1;
        let free_ms = ms - Millis::from(mismatches) * self.timing.mismatch_ms;
        let is_suspect = ranking::is_beyond_people(clicks, 1, free_ms);
        Some(RankedScore::new(super::category(self.level?), ms, is_suspect))
    }

    fn visibility(&self, viewer: &Viewer) -> Visibility {
        Visibility::shared_with_own_result(viewer, self)
    }

    fn view(&self, visibility: &Visibility, now: Millis) -> GameView {
        let clock = match self.end {
            Some(end) => GameClock { ms: end.ms, running: false },
            None => GameClock { ms: self.ms_at(now), running: self.clock_start.is_some() },
        };
        let (rows, cols) = (self.size.rows(), self.size.cols());
        GameView {
            board: Some(self.spread.rows()),
            pairs: Some(self.score()),
            summary: self.summary(visibility),
            ..GameView::bare(self.id, Mode::Pairs, self.phase(), [rows, cols], clock)
        }
    }

    fn summary(&self, visibility: &Visibility) -> Option<Summary> {
        let End { aborted, ms } = self.end?;
        let result = match visibility.own.and_then(|seat| self.turns.hand(seat)) {
            _ if aborted => GameResult::Aborted,
            Some(own) => self.result_of(own),
            None if self.is_solo() => GameResult::Won,
            None => GameResult::Ended,
        };
        Some(Summary { pairs: Some(self.score()), ..Summary::new(result, ms) })
    }
}
