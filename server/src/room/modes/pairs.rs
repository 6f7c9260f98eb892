//! Pairs: one spread of cards, played alone against the clock or by several in turns.

use minefield_engine::pairs::{FACE_DOWN, Flip, Hand, Spread, Turns};
use minefield_engine::{Op, Size};
use minefield_protocol::{
    self as protocol, CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Level, Mode,
    Outcome, PairsView, Phase, RecordedOp, Seat, Summary,
};

use super::{Change, Game, Played, misplaced};
use crate::clock::Millis;
use crate::limits;
use crate::ranking::{self, Bid, Contest};
use crate::room::deal::{Deal, DealOrder};
use crate::room::decide::{Assist, Decision, Halt, refuse};
use crate::room::entry::{BrokenLog, Fact, LogEntry, Moved, Start};
use crate::room::projection::{Sight, Viewer};
use crate::room::results::Part;
use crate::room::rules::PairsRules;

pub fn prepare(rules: &PairsRules, players: usize, deal: Option<Deal>) -> Result<Deal, Halt> {
    if players == 0 {
        return refuse(ErrorCode::TooFewPlayers, "Pairs needs a seated player who is online");
    }
    deal.ok_or(Halt::NeedsDeal(DealOrder::Deck(rules.size)))
}

#[derive(Clone, Copy)]
struct End {
    aborted: bool,
    ms: Millis,
}

pub struct Pairs {
    id: GameId,
    size: Size,
    level: Option<Level>,
    spread: Spread,
    turns: Turns<Seat>,
    /// Alone, the first card starts the clock. With turns to time, the start does.
    clock_start: Option<Millis>,
    /// When a card was last turned, or the turn last passed.
    stirred_at: Millis,
    /// Those who have turned no card since their time last ran out.
    absent: Vec<Seat>,
    /// The turns that have run out since anyone turned a card.
    missed_turns: usize,
    clicks: usize,
    end: Option<End>,
}

impl Pairs {
    pub fn begin(rules: &PairsRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let deck = start.deal.as_ref().and_then(Deal::deck).ok_or_else(misplaced)?;
        Ok(Self {
            id: start.game,
            size: deck.size(),
            level: rules.level(),
            spread: Spread::new(deck.clone()),
            turns: Turns::new(&start.seats).ok_or_else(misplaced)?,
            clock_start: (start.seats.len() > 1).then_some(at),
            stirred_at: at,
            absent: Vec::new(),
            missed_turns: 0,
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
        let is_absent = self.absent.contains(&self.turns.current().player);
        let wait_ms = if is_absent { limits::ABSENT_TURN_MS } else { limits::TURN_MS };
        let is_timed = !self.is_solo() && !self.spread.shows_mismatch() && self.end.is_none();
        is_timed.then_some(self.stirred_at + wait_ms)
    }

    fn play(&mut self, moved: Moved, at: Millis) -> Result<Played, BrokenLog> {
        let pos = self.size.pos(moved.r.into(), moved.c.into()).map_err(BrokenLog::because)?;
        self.clicks += 1;
        let Some(flip) = self.spread.flip(pos) else {
            return Ok(Played::by_move(moved, self.ms_at(at), Vec::new()));
        };
        if let Flip::Match(face) = flip {
            self.turns.score(face);
        }
        self.clock_start.get_or_insert(at);
        (self.stirred_at, self.missed_turns) = (at, 0);
        self.absent.retain(|&seat| seat != moved.seat);
        let cells = vec![CellChange(pos.r, pos.c, flip.face().symbol())];
        Ok(Played::by_move(moved, self.ms_at(at), cells).with_pairs(self.score()))
    }

    fn end_turn(&mut self, at: Millis) -> Played {
        let by = self.turns.current().player;
        if !self.spread.shows_mismatch() {
            self.missed_turns += 1;
            self.absent.extend(Some(by).filter(|by| !self.absent.contains(by)));
        }
        let turned = self.spread.turn_back().into_iter();
        let cells = turned.map(|pos| CellChange(pos.r, pos.c, FACE_DOWN)).collect();
        self.turns.pass();
        self.stirred_at = at;
        Played::new(by, RecordedOp::EndTurn, self.ms_at(at), cells).with_pairs(self.score())
    }

    fn leave(&mut self, seat: Seat, at: Millis) -> Played {
        self.turns.leave(seat);
        Played::new(seat, RecordedOp::Resign, self.ms_at(at), Vec::new()).with_pairs(self.score())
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

    fn decide(&self, moved: Moved, _now: Millis, _deal: Option<Deal>) -> Decision {
        let turn = self.turns.current().player;
        if moved.op != Op::Reveal {
            refuse(ErrorCode::WrongMode, "in Pairs the only move is reveal, which turns a card")
        } else if !self.is_playing(moved.seat) {
            refuse(ErrorCode::GameOver, "you have left this game")
        } else if moved.seat != turn {
            refuse(ErrorCode::NotYourTurn, format!("it is the turn of seat {turn}"))
        } else if self.clicks >= limits::CLICKS_IN_PAIRS {
            let most = limits::CLICKS_IN_PAIRS;
            refuse(ErrorCode::LogFull, format!("a game of Pairs takes {most} reveals: start anew"))
        } else {
            Ok(vec![Fact::Moved(moved)])
        }
    }

    fn assist(&self, _seat: Seat, _assist: Assist) -> Decision {
        refuse(ErrorCode::WrongMode, "Pairs has no undo and no lives to give up")
    }

    fn upcoming(&self) -> Option<LogEntry> {
        let (at, fact) = if self.spread.is_cleared() || self.turns.is_walkover() {
            (0, Fact::Ended { aborted: false })
        } else if self.missed_turns >= limits::MISSED_TURNS {
            (0, Fact::Ended { aborted: true })
        } else if self.spread.shows_mismatch() {
            (self.stirred_at + limits::MISMATCH_MS, Fact::TurnEnded)
        } else if self.turns.current().has_left {
            (0, Fact::TurnEnded)
        } else {
            (self.turn_ends_at()?, Fact::TurnEnded)
        };
        Some(LogEntry { at, fact })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog> {
        match entry.fact {
            Fact::Moved(moved) => self.play(moved, entry.at).map(Change::Cells),
            Fact::TurnEnded => Ok(Change::Cells(self.end_turn(entry.at))),
            Fact::Finished { seat, .. } => Ok(Change::Cells(self.leave(seat, entry.at))),
            Fact::Ended { aborted } => {
                self.end = Some(End { aborted, ms: self.ms_at(entry.at) });
                Ok(Change::Over)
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

    fn resignation(&self, seat: Seat) -> Option<Fact> {
        let has_rivals = !self.is_solo() && self.is_playing(seat);
        has_rivals.then_some(Fact::Finished { seat, outcome: Outcome::Resigned })
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        let hands = self.turns.hands().iter().filter(|_| self.finished_ms().is_some());
        hands.map(|hand| (hand.player, self.turns.beaten_by(hand) as u32)).collect()
    }

    fn parts(&self) -> Vec<Part> {
        let Some(ms) = self.finished_ms() else { return Vec::new() };
        let part = |hand: &Hand<Seat>| Part {
            moves: self.is_solo().then_some(self.spread.moves()),
            place: (!self.is_solo()).then_some(self.turns.place(hand) as u16),
            ..Part::new(hand.player, self.result_of(hand), ms)
        };
        self.turns.hands().iter().map(part).collect()
    }

    fn bid(&self) -> Option<Bid> {
        let ms = self.finished_ms().filter(|_| self.is_solo())?;
        let mismatches = self.spread.moves() - (self.size.cells() / 2) as u32;
        // The first card starts the clock, and the one after a mismatch is aimed while it shows.
        let clicks = 2 * self.spread.moves() - mismatches - 1;
        let free_ms = ms - Millis::from(mismatches) * limits::MISMATCH_MS;
        let is_suspect = ranking::is_beyond_people(clicks, 1, free_ms);
        Some(Bid::new(Contest::pairs(self.level?), ms, is_suspect))
    }

    fn sight(&self, viewer: &Viewer) -> Sight {
        let own = viewer.member.filter(|&seat| viewer.as_player && self.has_part(seat));
        Sight { own, ..Sight::default() }
    }

    fn view(&self, sight: &Sight, now: Millis) -> GameView {
        let clock = match self.end {
            Some(end) => GameClock { ms: end.ms, running: false },
            None => GameClock { ms: self.ms_at(now), running: self.clock_start.is_some() },
        };
        let (rows, cols) = (self.size.rows(), self.size.cols());
        GameView {
            board: Some(self.spread.rows()),
            pairs: Some(self.score()),
            summary: self.summary(sight),
            ..GameView::bare(self.id, Mode::Pairs, self.phase(), [rows, cols], clock)
        }
    }

    fn summary(&self, sight: &Sight) -> Option<Summary> {
        let End { aborted, ms } = self.end?;
        let result = match sight.own.and_then(|seat| self.turns.hand(seat)) {
            _ if aborted => GameResult::Aborted,
            Some(own) => self.result_of(own),
            None if self.is_solo() => GameResult::Won,
            None => GameResult::Ended,
        };
        Some(Summary { pairs: Some(self.score()), ..Summary::new(result, ms) })
    }
}
