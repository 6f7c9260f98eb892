//! A hunt, with its seats and clocks. The engine has its rules.

use minefield_engine::hunt::{Attempt, Hunt};
use minefield_engine::{Cell, Change, Op, Pos, Size};
use minefield_protocol::{
    CellChange, ErrorCode, Extras, GameClock, GameId, GameResult, GameView, HuntView, Hunter, Mode,
    Outcome, Phase, RecordedOp, Refusal, Seat, Summary, Team,
};

use super::{HuntRules, Pace, WASTED_MOVES};
use crate::Millis;
use crate::decide::{Assist, Decision, refuse};
use crate::layouts::Layouts;
use crate::log::{Action, BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::minesweeper::{owners, symbols};
use crate::mode::{BoardId, Effect, Game, Played, misplaced};
use crate::projection::{Viewer, Visibility};
use crate::results::PlayerResult;
use crate::turn_clock::TurnClock;

#[derive(Clone)]
struct Player {
    seat: Seat,
    team: Option<Team>,
    frozen_until_ms: Option<Millis>,
    wasted_moves: usize,
}

#[derive(Clone, Copy)]
struct End {
    aborted: bool,
    ms: Millis,
}

#[derive(Clone)]
pub struct HuntGame {
    id: GameId,
    rules: HuntRules,
    hunt: Hunt,
    /// In the order of the engine's hunters.
    players: Vec<Player>,
    opener: Seat,
    /// Who claimed each cell.
    owners: Vec<Option<Seat>>,
    start: Option<Pos>,
    /// When the clock reads zero: planned during the countdown, actual after it.
    clock_start: Millis,
    is_open: bool,
    /// `None` in a live hunt.
    turn_clock: Option<TurnClock>,
    end: Option<End>,
}

impl HuntGame {
    pub fn begin(rules: &HuntRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let layouts = start.layouts.as_ref().ok_or_else(misplaced)?;
        let layout = layouts.mines(BoardId::FIRST).ok_or_else(misplaced)?.layout();
        let player = |(nth, &seat): (usize, &Seat)| Player {
            seat,
            team: start.teams.get(nth).copied(),
            frozen_until_ms: None,
            wasted_moves: 0,
        };
        let players: Vec<_> = start.seats.iter().enumerate().map(player).collect();
        let side = |(nth, player): (usize, &Player)| player.team.map_or(nth, |team| team.0.into());
        let sides: Vec<_> = players.iter().enumerate().map(side).collect();
        let first = start.last_opener.map_or(0, |last| next_opener(&players, last));
        let (turn_clock, countdown_ms) = match rules.pace {
            Pace::Turns(limits) => (Some(TurnClock::new(limits, at)), 0),
            Pace::Live { countdown_ms, .. } => (None, countdown_ms),
        };
        let mut game = Self {
            id: start.game,
            rules: rules.clone(),
            hunt: Hunt::new(layout.clone(), &sides, first).ok_or_else(misplaced)?,
            opener: players[first].seat,
            players,
            owners: vec![None; layout.size().cells()],
            start: layouts.start(),
            clock_start: at + countdown_ms,
            is_open: false,
            turn_clock,
            end: None,
        };
        if countdown_ms == 0 {
            game.open(at);
        }
        Ok(game)
    }

    fn open(&mut self, at: Millis) {
        (self.is_open, self.clock_start) = (true, at);
        self.start.into_iter().for_each(|start| self.hunt.open_start(start));
    }

    fn hunter(&self, seat: Seat) -> Option<usize> {
        self.players.iter().position(|player| player.seat == seat)
    }

    fn playing(&self, seat: Seat) -> Option<usize> {
        self.hunter(seat).filter(|&hunter| !self.hunt.hunters()[hunter].has_left)
    }

    /// Who is up, and when their time runs out.
    fn turn(&self) -> Option<(Seat, Millis)> {
        let clock = self.turn_clock.as_ref().filter(|_| self.end.is_none())?;
        let seat = self.players[self.hunt.turn()].seat;
        Some((seat, clock.ends_at(seat)))
    }

    /// It is capped, so a timer that fires late doesn't lengthen a live hunt.
    fn ms_at(&self, at: Millis) -> Millis {
        match self.rules.pace {
            _ if !self.is_open => 0,
            Pace::Turns(_) => at - self.clock_start,
            Pace::Live { longest_ms, .. } => longest_ms.min(at - self.clock_start),
        }
    }

    /// Checks what every kind of move needs, and gives the hunter.
    fn check_mover(&self, moved: Moved) -> Result<usize, Refusal> {
        let hunter = self.playing(moved.seat);
        let hunter = hunter.ok_or(Refusal::new(ErrorCode::GameOver, "you have left this game"))?;
        if let Some((turn, _)) = self.turn().filter(|&(turn, _)| turn != moved.seat) {
            return Err(Refusal::new(
                ErrorCode::NotYourTurn,
                format!("it is the turn of seat {turn}"),
            ));
        }
        let is_covered = self.hunt.view().cell(moved.step().pos) == Cell::Covered;
        if self.players[hunter].wasted_moves >= WASTED_MOVES
            && (!is_covered || moved.op == Op::Chord)
        {
            let message =
                format!("after {WASTED_MOVES} wasted moves, only covered cells are taken");
            return Err(Refusal::new(ErrorCode::LogFull, message).with_most(WASTED_MOVES));
        }
        Ok(hunter)
    }

    fn play(&mut self, moved: Moved, is_bomb: bool, at: Millis) -> Result<Played, BrokenLog> {
        let hunter = self.hunter(moved.seat).ok_or_else(misplaced)?;
        let pos = self.size().pos(moved.r.into(), moved.c.into()).map_err(BrokenLog::because)?;
        let sound = |cells| Attempt { cells, is_mistake: false };
        let Attempt { cells, is_mistake } = match (self.rules.pace, moved.op) {
            _ if is_bomb => sound(self.hunt.bomb(pos)),
            (Pace::Turns(_), _) => sound(self.hunt.take_turn(pos)),
            (_, Op::Flag) => self.hunt.flag(hunter, pos),
            (_, Op::Chord) => self.hunt.chord(pos),
            _ => self.hunt.dig(hunter, pos),
        };
        let ms = self.ms_at(at);
        let mut played = Played::by_move(BoardId::FIRST, moved, ms, symbols::write(&cells));
        played.op = if is_bomb { RecordedOp::Bomb } else { played.op };
        if cells.is_empty() {
            self.players[hunter].wasted_moves += 1;
            return Ok(played);
        }
        if let (true, Pace::Live { freeze_ms, .. }) = (is_mistake, self.rules.pace) {
            played.frozen_until_ms = Some(ms + Millis::from(freeze_ms));
            self.players[hunter].frozen_until_ms = played.frozen_until_ms;
        }
        for Change { pos, .. } in cells.iter().filter(|it| it.cell == Cell::Exploded && !is_mistake)
        {
            self.owners[self.rules.board.size.index(*pos)] = Some(moved.seat);
        }
        self.turn_clock.iter_mut().for_each(|clock| clock.note_move(moved.seat, at));
        Ok(Played { extras: self.extras(), ..played })
    }

    fn miss_turn(&mut self, at: Millis) -> Result<Played, BrokenLog> {
        let (seat, _) = self.turn().ok_or_else(misplaced)?;
        self.hunt.pass();
        self.turn_clock.iter_mut().for_each(|clock| clock.note_miss(seat, at));
        Ok(self.without_cells(seat, RecordedOp::EndTurn, at))
    }

    fn leave(&mut self, seat: Seat, at: Millis) -> Result<Played, BrokenLog> {
        let hunter = self.hunter(seat).ok_or_else(misplaced)?;
        if let Some(clock) = self.turn_clock.as_mut().filter(|_| self.hunt.turn() == hunter) {
            clock.restart(at);
        }
        self.hunt.leave(hunter);
        Ok(self.without_cells(seat, RecordedOp::Resign, at))
    }

    fn without_cells(&self, by: Seat, op: RecordedOp, at: Millis) -> Played {
        let played = Played::new(BoardId::FIRST, by, op, self.ms_at(at), Vec::new());
        Played { extras: self.extras(), ..played }
    }

    fn extras(&self) -> Extras {
        let hunter = |(nth, player): (usize, &Player)| Hunter {
            seat: player.seat,
            team: player.team,
            score: self.hunt.hunters()[nth].score,
            place: self.hunt.place(nth) as u16,
            left: self.hunt.hunters()[nth].has_left,
            has_bomb: self.turn_clock.is_some() && self.hunt.has_bomb(nth),
            can_win: self.hunt.can_win(nth),
            frozen_until_ms: player.frozen_until_ms,
        };
        let hunters: Vec<_> = self.players.iter().enumerate().map(hunter).collect();
        let scores = hunters.iter().map(|it| (it.seat.to_string(), it.score)).collect();
        let hunt = HuntView {
            pace: self.rules.pace.on_wire(),
            turn: self.turn().map(|(seat, _)| seat),
            turn_ends_ms: self.turn().map(|(_, at)| self.ms_at(at)),
            mines_left: self.hunt.mines_left() as u16,
            hunters,
        };
        Extras { scores: Some(scores), hunt: Some(Box::new(hunt)), ..Extras::default() }
    }

    fn result_of(&self, hunter: usize) -> GameResult {
        match self.hunt.place(hunter) {
            1 if self.hunt.leads(hunter) => GameResult::Won,
            1 => GameResult::Draw,
            _ => GameResult::Lost,
        }
    }

    /// Each player, if the game was played to its end.
    fn finishers(&self) -> impl Iterator<Item = (usize, Seat)> {
        let seats = self.players.iter().map(|player| player.seat).enumerate();
        seats.filter(|_| self.end.is_some_and(|end| !end.aborted))
    }
}

/// The next seat after `last` that is on another side.
fn next_opener(players: &[Player], last: Seat) -> usize {
    let team = players.iter().find(|player| player.seat == last).and_then(|player| player.team);
    let rivals = (0..players.len()).filter(|&nth| team.is_none() || players[nth].team != team);
    rivals.min_by_key(|&nth| (players[nth].seat <= last, players[nth].seat)).unwrap_or(0)
}

impl Game for HuntGame {
    fn id(&self) -> GameId {
        self.id
    }

    fn size(&self) -> Size {
        self.hunt.view().size()
    }

    fn phase(&self) -> Phase {
        match (self.end, self.is_open) {
            (Some(_), _) => Phase::Over,
            (None, true) => Phase::Playing,
            (None, false) => Phase::Countdown,
        }
    }

    fn decide(&self, moved: Moved, now: Millis, _layouts: Option<Layouts>) -> Decision {
        match (self.rules.pace, moved.op) {
            (_, Op::Reveal) | (Pace::Live { .. }, Op::Flag | Op::Chord) => {}
            (Pace::Turns(_), _) => {
                return refuse(ErrorCode::WrongMode, "a hunt in turns takes only reveal and bomb");
            }
            _ => return refuse(ErrorCode::WrongMode, "a live hunt takes reveal, flag and chord"),
        }
        let frozen_until_ms = self.players[self.check_mover(moved)?].frozen_until_ms;
        match frozen_until_ms.map(|until| until - self.ms_at(now)) {
            Some(ms @ 1..) => refuse(ErrorCode::Frozen, format!("you are frozen for {ms} ms more")),
            _ => Ok(vec![LogEvent::Moved(moved)]),
        }
    }

    fn act(&self, action @ Action::Bomb: Action, moved: Moved) -> Decision {
        if self.turn_clock.is_none() {
            return refuse(ErrorCode::WrongMode, "a live hunt has no bomb");
        }
        let hunter = self.check_mover(moved)?;
        if !self.hunt.has_bomb(hunter) {
            refuse(ErrorCode::NoBomb, "your bomb has been used")
        } else if self.hunt.deficit(hunter) <= 0 {
            refuse(ErrorCode::NoBomb, "the bomb is for a player who is behind")
        } else {
            Ok(vec![LogEvent::Acted(action, moved)])
        }
    }

    fn assist(&self, _seat: Seat, _assist: Assist) -> Decision {
        refuse(ErrorCode::WrongMode, "a hunt has no undo and no lives to give up")
    }

    fn must_wait(&self, seat: Seat) -> bool {
        self.turn().is_some_and(|(turn, _)| turn != seat)
    }

    fn opener(&self) -> Option<Seat> {
        self.turn_clock.as_ref().map(|_| self.opener)
    }

    fn upcoming(&self) -> Option<LogEntry> {
        let (at, event) = match self.rules.pace {
            _ if self.hunt.is_over() => (0, LogEvent::Ended { aborted: false }),
            _ if !self.is_open => (self.clock_start, LogEvent::Opened),
            Pace::Live { longest_ms, .. } => {
                (self.clock_start + longest_ms, LogEvent::Ended { aborted: false })
            }
            _ if self.turn_clock.as_ref()?.is_deserted() => (0, LogEvent::Ended { aborted: true }),
            _ => (self.turn()?.1, LogEvent::TurnEnded),
        };
        Some(LogEntry { at, event })
    }

    fn apply(&mut self, &LogEntry { at, ref event }: &LogEntry) -> Result<Effect, BrokenLog> {
        match *event {
            LogEvent::Opened => {
                self.open(at);
                Ok(Effect::Game)
            }
            LogEvent::Moved(moved) => self.play(moved, false, at).map(Effect::Cells),
            LogEvent::Acted(Action::Bomb, moved) => self.play(moved, true, at).map(Effect::Cells),
            LogEvent::TurnEnded => self.miss_turn(at).map(Effect::Cells),
            LogEvent::Finished { seat, .. } => self.leave(seat, at).map(Effect::Cells),
            LogEvent::Ended { aborted } => {
                self.end = Some(End { aborted, ms: self.ms_at(at) });
                Ok(Effect::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        self.hunter(seat).is_some()
    }

    /// A pointer would show rivals the mine that its player has found.
    fn takes_pointers(&self) -> bool {
        false
    }

    fn takes_latecomers(&self) -> bool {
        false
    }

    fn resignation(&self, seat: Seat) -> Option<LogEvent> {
        self.playing(seat).map(|_| LogEvent::Finished { seat, outcome: Outcome::Resigned })
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        self.finishers().map(|(nth, seat)| (seat, self.hunt.sides_beaten(nth) as u32)).collect()
    }

    fn player_results(&self) -> Vec<PlayerResult> {
        let ms = self.end.map_or(0, |end| end.ms);
        let part = |(nth, seat)| PlayerResult {
            place: Some(self.hunt.place(nth) as u16),
            ..PlayerResult::new(seat, self.result_of(nth), ms)
        };
        self.finishers().map(part).collect()
    }

    fn visibility(&self, viewer: &Viewer) -> Visibility {
        Visibility::shared_with_own_result(viewer, self)
    }

    fn view(&self, visibility: &Visibility, now: Millis) -> GameView {
        let clock = match self.end {
            Some(end) => GameClock { ms: end.ms, running: false },
            None => GameClock { ms: now - self.clock_start, running: true },
        };
        let (mut board, size) = (self.hunt.view().clone(), self.size());
        board.apply(&symbols::read(&self.uncovered(visibility)));
        GameView {
            mines: self.rules.board.mines,
            no_guess: self.rules.board.no_guess,
            board: Some(board.rows()),
            shares: Some(owners::shares(&self.owners)),
            extras: self.extras(),
            summary: self.summary(visibility),
            ..GameView::bare(self.id, Mode::Hunt, self.phase(), [size.rows(), size.cols()], clock)
        }
    }

    fn summary(&self, visibility: &Visibility) -> Option<Summary> {
        let End { aborted, ms } = self.end?;
        let result = match visibility.own.and_then(|seat| self.hunter(seat)) {
            _ if aborted => GameResult::Aborted,
            Some(own) => self.result_of(own),
            None => GameResult::Ended,
        };
        Some(Summary { extras: self.extras(), ..Summary::new(result, ms) })
    }

    fn uncovered(&self, _visibility: &Visibility) -> Vec<CellChange> {
        self.end.map_or_else(Vec::new, |_| symbols::write(&self.hunt.ending()))
    }
}
