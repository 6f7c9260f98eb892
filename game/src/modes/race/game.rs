//! A race, from its countdown to its standings.

use std::collections::BTreeMap;

use minefield_engine::{Pos, Size};
use minefield_protocol::{
    CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Mode, Outcome, Phase, Progress,
    RaceView, Seat, SpectatorsSee, Standing, Summary, Team,
};

use super::side::{Racer, Side};
use super::{Options, RaceRules, Timing};
use crate::decide::{Decision, refuse};
use crate::layouts::Layouts;
use crate::log::{BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::minesweeper::MineRules;
use crate::minesweeper::field::{MineBoard, bare_view};
use crate::mode::{BoardId, Effect, Game, Played, misplaced};
use crate::projection::{Viewer, Visibility};
use crate::results::PlayerResult;
use crate::{Millis, limits};

/// How a game ended, for those who had no side in it.
#[derive(Clone, Copy)]
struct End {
    result: GameResult,
    ms: Millis,
}

#[derive(Clone)]
pub struct Race {
    id: GameId,
    rules: MineRules,
    settings: Options,
    timing: Timing,
    start: Pos,
    /// One for each board, in the order of their ids, which is that of their teams or seats.
    sides: Vec<Side>,
    boards: BTreeMap<Seat, BoardId>,
    /// How many have resigned. `None` in a race whose resignations tie.
    resignations: Option<usize>,
    /// When the clock reads zero: planned during the countdown, actual after it.
    clock_start: Millis,
    is_open: bool,
    closes_at_ms: Option<Millis>,
    end: Option<End>,
    /// Best first; empty until the end.
    standings: Vec<Standing>,
}

impl Race {
    pub fn begin(race: &RaceRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let rules = &race.board;
        let layouts = start.layouts.as_ref().ok_or_else(misplaced)?;
        let lineup = sides_of(start);
        let (mut sides, mut boards): (Vec<Side>, _) = (Vec::new(), BTreeMap::new());
        for (board, (team, seats)) in (0..).map(BoardId).zip(&lineup) {
            let field = match sides.last().filter(|last| last.field.mines() == layouts.mines(board))
            {
                Some(last) => last.field.copy_as(board),
                None => {
                    let mut field = MineBoard::new(board, rules, lineup.len());
                    field.lay(layouts)?;
                    field
                }
            };
            sides.push(Side::new(*team, seats, field));
            boards.extend(seats.iter().map(|&seat| (seat, board)));
        }
        Ok(Self {
            id: start.game,
            rules: rules.clone(),
            settings: race.options,
            timing: race.timing,
            start: layouts.start().ok_or_else(misplaced)?,
            sides,
            boards,
            resignations: start.orders_resignations.then_some(0),
            clock_start: at + race.timing.countdown_ms,
            is_open: false,
            closes_at_ms: None,
            end: None,
            standings: Vec::new(),
        })
    }

    fn side(&self, seat: Seat) -> Option<&Side> {
        self.sides.get(self.boards.get(&seat)?.index())
    }

    fn side_mut(&mut self, seat: Seat) -> Result<&mut Side, BrokenLog> {
        let board = self.boards.get(&seat);
        board.and_then(|board| self.sides.get_mut(board.index())).ok_or_else(misplaced)
    }

    fn racer(&self, seat: Seat) -> Option<&Racer> {
        self.side(seat)?.racers.iter().find(|racer| racer.seat == seat)
    }

    fn racer_mut(&mut self, seat: Seat) -> Result<&mut Racer, BrokenLog> {
        let racers = &mut self.side_mut(seat)?.racers;
        racers.iter_mut().find(|racer| racer.seat == seat).ok_or_else(misplaced)
    }

    fn last_ms(&self) -> Millis {
        self.closes_at_ms.unwrap_or(self.timing.longest_ms)
    }

    /// The race's clock at `at`. It is capped, so a timer that fires late doesn't lengthen the race.
    fn ms_at(&self, at: Millis) -> Millis {
        if self.is_open { (at - self.clock_start).min(self.last_ms()) } else { 0 }
    }

    fn open(&mut self, at: Millis) -> Result<(), BrokenLog> {
        (self.is_open, self.clock_start) = (true, at);
        let mut last: Option<&MineBoard> = None;
        for side in self.sides.iter_mut().filter(|side| !side.is_done()) {
            // Nobody has moved yet, so boards of one layout open alike.
            match last.filter(|last| last.mines() == side.field.mines()) {
                Some(opened) => side.field = opened.copy_as(side.field.id),
                None => drop(side.field.open(self.start)?),
            }
            side.note_progress(0);
            last = Some(&side.field);
        }
        Ok(())
    }

    fn play(&mut self, moved: Moved, ms: Millis) -> Result<Played, BrokenLog> {
        let freeze_ms = Millis::from(self.settings.freeze_ms);
        let side = self.side_mut(moved.seat)?;
        let mut played = side.play(moved, ms)?;
        if played.lives.is_some() && freeze_ms > 0 && !side.field.is_done() {
            played.frozen_until_ms = Some(ms + freeze_ms);
            self.racer_mut(moved.seat)?.frozen_until_ms = played.frozen_until_ms;
        }
        Ok(played)
    }

    fn finish(&mut self, seat: Seat, outcome: Outcome, ms: Millis) -> Result<Effect, BrokenLog> {
        self.racer_mut(seat)?.done = Some((outcome, ms));
        if let Some(earlier) = self.resignations.filter(|_| outcome == Outcome::Resigned) {
            self.side_mut(seat)?.resigned_after = earlier;
            self.resignations = Some(earlier + 1);
        }
        if outcome == Outcome::Cleared {
            let closes_at_ms = ms + Millis::from(self.settings.closing_ms);
            self.closes_at_ms.get_or_insert(closes_at_ms.min(self.timing.longest_ms));
        }
        Ok(Effect::Finished { seat, outcome, ms, closes_at_ms: self.closes_at_ms })
    }

    fn best_first(&self) -> Vec<&Side> {
        let mut sides: Vec<&Side> = self.sides.iter().collect();
        sides.sort_by_cached_key(|side| side.rank());
        sides
    }

    fn result_of(&self, own: &Standing) -> GameResult {
        let is_rival = |other: &Standing| self.board_of(other.seat) != self.board_of(own.seat);
        match own.place {
            1 if self.standings.iter().any(|it| it.place == 1 && is_rival(it)) => GameResult::Draw,
            1 => GameResult::Won,
            _ => GameResult::Lost,
        }
    }

    fn followed(&self, viewer: &Viewer, own: Option<BoardId>) -> Vec<BoardId> {
        if self.settings.spectators_see == SpectatorsSee::Progress {
            return Vec::new();
        }
        // A choice left over from another race, naming none of these racers, counts as no choice.
        let is_current =
            |seats: &&Vec<Seat>| seats.is_empty() || seats.iter().any(|&seat| self.has_part(seat));
        let chosen = viewer.follow.as_ref().filter(is_current);
        let is_chosen = |side: &&Side| {
            chosen.is_none_or(|chosen| side.racers.iter().any(|it| chosen.contains(&it.seat)))
        };
        let wanted = self.sides.iter().filter(is_chosen).map(|side| side.field.id);
        wanted.filter(|&board| Some(board) != own).take(limits::FOLLOWED_BOARDS).collect()
    }
}

/// The teams that have racers, in order, or else each racer alone.
fn sides_of(start: &Start) -> Vec<(Option<Team>, Vec<Seat>)> {
    if start.teams.is_empty() {
        return start.seats.iter().map(|&seat| (None, vec![seat])).collect();
    }
    let mut teams: BTreeMap<Option<Team>, Vec<Seat>> = BTreeMap::new();
    for (&seat, &team) in start.seats.iter().zip(&start.teams) {
        teams.entry(Some(team)).or_default().push(seat);
    }
    teams.into_iter().collect()
}

impl Game for Race {
    fn id(&self) -> GameId {
        self.id
    }

    fn size(&self) -> Size {
        self.rules.size
    }

    fn phase(&self) -> Phase {
        match self.end {
            Some(_) => Phase::Over,
            None if self.is_open => Phase::Playing,
            None => Phase::Countdown,
        }
    }

    fn decide(&self, moved: Moved, now: Millis, _layouts: Option<Layouts>) -> Decision {
        let racing = self.racer(moved.seat).filter(|racer| racer.done.is_none());
        let Some((racer, side)) = racing.zip(self.side(moved.seat)) else {
            return refuse(ErrorCode::GameOver, "your race is over");
        };
        let frozen_ms = racer.frozen_until_ms.map_or(0, |until| until - self.ms_at(now));
        if frozen_ms > 0 {
            return refuse(
                ErrorCode::Frozen,
                format!("a mine has frozen you for another {frozen_ms} ms"),
            );
        }
        side.field.check_limit(moved.step())?;
        Ok(vec![LogEvent::Moved(moved)])
    }

    fn upcoming(&self) -> Option<LogEntry> {
        let (at, event) = if let Some(event) = self.sides.iter().find_map(Side::unlogged_finish) {
            (0, event)
        } else if self.sides.iter().all(Side::is_done) {
            (0, LogEvent::Ended { aborted: false })
        } else if self.is_open {
            (self.clock_start + self.last_ms(), LogEvent::Ended { aborted: false })
        } else {
            (self.clock_start, LogEvent::Opened)
        };
        Some(LogEntry { at, event })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog> {
        let ms = self.ms_at(entry.at);
        match entry.event {
            LogEvent::Opened => self.open(entry.at).map(|()| Effect::Game),
            LogEvent::Moved(moved) => self.play(moved, ms).map(Effect::Cells),
            LogEvent::Finished { seat, outcome } => self.finish(seat, outcome, ms),
            LogEvent::Abandoned(seat) => {
                let effect = self.finish(seat, Outcome::Resigned, ms)?;
                self.side_mut(seat)?.resigned_after = 0;
                Ok(effect)
            }
            LogEvent::Ended { aborted } => {
                let ranks: Vec<_> = self.sides.iter().map(Side::rank).collect();
                let standings = |side: &Side| side.standings(&ranks, ms, aborted);
                self.standings = self.best_first().into_iter().flat_map(standings).collect();
                let result = if aborted { GameResult::Aborted } else { GameResult::Ended };
                self.end = Some(End { result, ms });
                Ok(Effect::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        self.boards.contains_key(&seat)
    }

    fn board_of(&self, seat: Seat) -> Option<BoardId> {
        self.boards.get(&seat).copied()
    }

    fn is_shared(&self) -> bool {
        false
    }

    fn has_teams(&self) -> bool {
        self.settings.teams.is_some()
    }

    fn resignation(&self, seat: Seat) -> Option<LogEvent> {
        let is_racing = self.racer(seat)?.done.is_none();
        is_racing.then_some(LogEvent::Finished { seat, outcome: Outcome::Resigned })
    }

    fn abandonment(&self, seat: Seat) -> Option<LogEvent> {
        self.resignation(seat).map(|_| LogEvent::Abandoned(seat))
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        self.standings.iter().map(|standing| (standing.seat, standing.points.into())).collect()
    }

    fn player_results(&self) -> Vec<PlayerResult> {
        let part = |standing: &Standing| PlayerResult {
            mines_hit: self.rules.lives - standing.lives,
            bbbv: Some(standing.stats.bbbv),
            place: Some(standing.place),
            clear_ms: (standing.outcome == Outcome::Cleared && standing.team.is_none())
                .then_some(standing.ms),
            ..PlayerResult::new(standing.seat, self.result_of(standing), standing.ms)
        };
        let was_run = self.end.is_some_and(|end| end.result != GameResult::Aborted);
        self.standings.iter().filter(|_| was_run).map(part).collect()
    }

    fn visibility(&self, viewer: &Viewer) -> Visibility {
        let side = viewer.member.and_then(|seat| self.side(seat));
        let own = side.and(viewer.member).filter(|_| viewer.as_player);
        let board = own.and_then(|seat| self.board_of(seat));
        match side {
            // Any socket with a racer's token sees only their side's board while that side races:
            // even as a spectator, and even if they have resigned from their team.
            Some(side) if !side.is_done() => Visibility {
                own,
                board,
                followed: if own.is_some() { Vec::new() } else { vec![side.field.id] },
                competing: self.end.is_none(),
                ..Visibility::default()
            },
            _ => Visibility {
                own,
                board,
                followed: self.followed(viewer, board),
                ..Visibility::default()
            },
        }
    }

    fn view(&self, visibility: &Visibility, now: Millis) -> GameView {
        let clock = match self.end {
            Some(end) => GameClock { ms: end.ms, running: false },
            None => GameClock { ms: now - self.clock_start, running: true },
        };
        let own = visibility.board.and_then(|board| self.sides.get(board.index()));
        let followed = visibility.followed.iter().filter_map(|board| self.sides.get(board.index()));
        let boards = followed
            .filter_map(|side| Some((side.racers.first()?.seat.to_string(), side.field.rows(&[]))));
        GameView {
            lives: own.map(|side| side.field.board().lives()),
            board: own.map(|side| side.field.rows(&self.uncovered(visibility))),
            boards: own.is_none_or(Side::is_done).then(|| boards.collect()),
            shares: own.and_then(Side::shares),
            race: self.progress().map(|racers| RaceView {
                racers,
                boards_visible: self.settings.spectators_see == SpectatorsSee::Boards,
                closes_at_ms: self.closes_at_ms,
            }),
            summary: self.summary(visibility),
            ..bare_view(self.id, Mode::Race, &self.rules, self.phase(), clock)
        }
    }

    fn summary(&self, visibility: &Visibility) -> Option<Summary> {
        let end = self.end?;
        let own = self.standings.iter().find(|standing| Some(standing.seat) == visibility.own);
        let result = match own {
            Some(own) if end.result == GameResult::Ended => self.result_of(own),
            _ => end.result,
        };
        let standings = Some(self.standings.clone());
        Some(Summary { stats: own.map(|own| own.stats), standings, ..Summary::new(result, end.ms) })
    }

    fn uncovered(&self, visibility: &Visibility) -> Vec<CellChange> {
        let own = visibility.own.filter(|_| self.end.is_some()).and_then(|seat| self.side(seat));
        own.map_or_else(Vec::new, |side| side.field.ending())
    }

    fn progress(&self) -> Option<Vec<Progress>> {
        Some(self.best_first().into_iter().flat_map(Side::progress).collect())
    }
}
