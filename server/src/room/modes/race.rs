//! A race: a board for each racer, one clock, and nobody sees a rival's board while they play.

use minefield_engine::{Pos, Size};
use minefield_protocol::{
    Boards, CellChange, ErrorCode, GameClock, GameId, GameResult, GameView, Outcome, Phase,
    Progress, RaceSettings, RaceView, Seat, SpectatorsSee, Standing, Summary,
};

use super::field::{Field, bare_view};
use super::racer::Racer;
use super::{Change, Game, Played, misplaced};
use crate::clock::Millis;
use crate::limits;
use crate::room::deal::{Deal, DealOrder};
use crate::room::decide::{Decision, Halt, refuse};
use crate::room::entry::{BrokenLog, Fact, LogEntry, Moved, Start};
use crate::room::projection::{Sight, Viewer};
use crate::room::results::Part;
use crate::room::rules::{MineRules, engine_level};

pub fn prepare(rules: &MineRules, racers: usize, deal: Option<Deal>) -> Result<Deal, Halt> {
    if racers < 2 {
        return refuse(ErrorCode::TooFewPlayers, "a race needs two seated players who are online");
    }
    if let Some(deal) = deal.or_else(|| rules.given.as_ref().map(Deal::given)) {
        return Ok(deal);
    }
    Err(Halt::NeedsDeal(match (rules.race.map(|race| race.boards), rules.level()) {
        (Some(Boards::Twin), Some(level)) => {
            DealOrder::Twins { level: engine_level(level), count: racers }
        }
        _ => DealOrder::single(rules, rules.size.centre())?,
    }))
}

/// How a game ended, for those who had no side in it.
#[derive(Clone, Copy)]
struct End {
    result: GameResult,
    ms: Millis,
}

pub struct Race {
    id: GameId,
    rules: MineRules,
    settings: RaceSettings,
    start: Pos,
    /// In seat order.
    racers: Vec<Racer>,
    /// When the clock reads zero: planned during the countdown, actual after it.
    clock_start: Millis,
    is_open: bool,
    closes_at_ms: Option<Millis>,
    end: Option<End>,
    /// Best first; empty until the end.
    standings: Vec<Standing>,
}

impl Race {
    pub fn begin(rules: &MineRules, start: &Start, at: Millis) -> Result<Self, BrokenLog> {
        let deal = start.deal.as_ref().ok_or_else(misplaced)?;
        let mut racers = Vec::new();
        for (nth, &seat) in start.seats.iter().enumerate() {
            let mut field = Field::new(rules.size, rules.lives, start.seats.len());
            field.lay(deal.layout(nth))?;
            racers.push(Racer::new(seat, field));
        }
        Ok(Self {
            id: start.game,
            rules: rules.clone(),
            settings: rules.race.ok_or_else(misplaced)?,
            start: deal.start().ok_or_else(misplaced)?,
            racers,
            clock_start: at + limits::COUNTDOWN_MS,
            is_open: false,
            closes_at_ms: None,
            end: None,
            standings: Vec::new(),
        })
    }

    fn racer(&self, seat: Seat) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.seat == seat)
    }

    fn racer_mut(&mut self, seat: Seat) -> Result<&mut Racer, BrokenLog> {
        self.racers.iter_mut().find(|racer| racer.seat == seat).ok_or_else(misplaced)
    }

    fn last_ms(&self) -> Millis {
        self.closes_at_ms.unwrap_or(limits::RACE_MS)
    }

    /// A late timer doesn't lengthen the race, and nothing happens before zero.
    fn ms_at(&self, at: Millis) -> Millis {
        if self.is_open { (at - self.clock_start).min(self.last_ms()) } else { 0 }
    }

    fn open(&mut self, at: Millis) -> Result<(), BrokenLog> {
        (self.is_open, self.clock_start) = (true, at);
        for racer in self.racers.iter_mut().filter(|racer| racer.done.is_none()) {
            racer.field.open(self.start)?;
            racer.note_progress(0);
        }
        Ok(())
    }

    fn play(&mut self, moved: Moved, ms: Millis) -> Result<Played, BrokenLog> {
        let freeze_ms = Millis::from(self.settings.freeze_ms);
        let racer = self.racer_mut(moved.seat)?;
        let mut played = racer.field.play(moved, ms)?;
        racer.note_progress(ms);
        if played.lives.is_some() && freeze_ms > 0 && !racer.field.is_done() {
            racer.frozen_until_ms = Some(ms + freeze_ms);
            played.frozen_until_ms = racer.frozen_until_ms;
        }
        Ok(played)
    }

    fn finish(&mut self, seat: Seat, outcome: Outcome, ms: Millis) -> Result<Change, BrokenLog> {
        self.racer_mut(seat)?.done = Some((outcome, ms));
        if outcome == Outcome::Cleared {
            let closes_at_ms = ms + Millis::from(self.settings.closing_ms);
            self.closes_at_ms.get_or_insert(closes_at_ms.min(limits::RACE_MS));
        }
        Ok(Change::Finished { seat, outcome, ms, closes_at_ms: self.closes_at_ms })
    }

    fn best_first(&self) -> Vec<&Racer> {
        let mut racers: Vec<&Racer> = self.racers.iter().collect();
        racers.sort_by_key(|racer| racer.rank());
        racers
    }

    fn result_of(&self, own: &Standing) -> GameResult {
        let winners = self.standings.iter().filter(|standing| standing.place == 1).count();
        match (own.place, winners) {
            (1, 1) => GameResult::Won,
            (1, _) => GameResult::Draw,
            _ => GameResult::Lost,
        }
    }

    fn followed(&self, viewer: &Viewer, own: Option<Seat>) -> Vec<Seat> {
        if self.settings.spectators_see == SpectatorsSee::Progress {
            return Vec::new();
        }
        // A choice left over from another race, naming none of these racers, counts as no choice.
        let is_current =
            |seats: &&Vec<Seat>| seats.is_empty() || seats.iter().any(|&seat| self.has_part(seat));
        let chosen = viewer.follow.as_ref().filter(is_current);
        let others = self.racers.iter().map(|racer| racer.seat).filter(|&seat| Some(seat) != own);
        let wanted = others.filter(|seat| chosen.is_none_or(|chosen| chosen.contains(seat)));
        wanted.take(limits::FOLLOWED_BOARDS).collect()
    }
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

    fn decide(&self, moved: Moved, now: Millis, _deal: Option<Deal>) -> Decision {
        let Some(racer) = self.racer(moved.seat).filter(|racer| racer.done.is_none()) else {
            return refuse(ErrorCode::GameOver, "your race is over");
        };
        let frozen_ms = racer.frozen_until_ms.map_or(0, |until| until - self.ms_at(now));
        if frozen_ms > 0 {
            return refuse(
                ErrorCode::Frozen,
                format!("a mine has frozen you for another {frozen_ms} ms"),
            );
        }
        racer.field.check_limit(moved.step())?;
        Ok(vec![Fact::Moved(moved)])
    }

    fn upcoming(&self) -> Option<LogEntry> {
        let finish = |racer: &Racer| {
            Some(Fact::Finished { seat: racer.seat, outcome: racer.unlogged_outcome()? })
        };
        let (at, fact) = if let Some(fact) = self.racers.iter().find_map(finish) {
            (0, fact)
        } else if self.racers.iter().all(|racer| racer.done.is_some()) {
            (0, Fact::Ended { aborted: false })
        } else if self.is_open {
            (self.clock_start + self.last_ms(), Fact::Ended { aborted: false })
        } else {
            (self.clock_start, Fact::Opened)
        };
        Some(LogEntry { at, fact })
    }

    fn apply(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog> {
        let ms = self.ms_at(entry.at);
        match entry.fact {
            Fact::Opened => self.open(entry.at).map(|()| Change::Game),
            Fact::Moved(moved) => self.play(moved, ms).map(Change::Cells),
            Fact::Finished { seat, outcome } => self.finish(seat, outcome, ms),
            Fact::Ended { aborted } => {
                let standing = |racer: &Racer| racer.standing(&self.racers, ms, aborted);
                self.standings = self.best_first().into_iter().filter_map(standing).collect();
                let result = if aborted { GameResult::Aborted } else { GameResult::Ended };
                self.end = Some(End { result, ms });
                Ok(Change::Over)
            }
            _ => Err(misplaced()),
        }
    }

    fn has_part(&self, seat: Seat) -> bool {
        self.racer(seat).is_some()
    }

    fn is_shared(&self) -> bool {
        false
    }

    fn resignation(&self, seat: Seat) -> Option<Fact> {
        let is_racing = self.racer(seat)?.done.is_none();
        is_racing.then_some(Fact::Finished { seat, outcome: Outcome::Resigned })
    }

    fn points(&self) -> Vec<(Seat, u32)> {
        self.standings.iter().map(|standing| (standing.seat, standing.points.into())).collect()
    }

    fn parts(&self) -> Vec<Part> {
        let part = |standing: &Standing| Part {
            mines_hit: self.rules.lives - standing.lives,
            bbbv: Some(standing.stats.bbbv),
            place: Some(standing.place),
            ..Part::new(standing.seat, self.result_of(standing), standing.ms)
        };
        let was_run = self.end.is_some_and(|end| end.result != GameResult::Aborted);
        self.standings.iter().filter(|_| was_run).map(part).collect()
    }

    fn sight(&self, viewer: &Viewer) -> Sight {
        let racer = viewer.member.and_then(|seat| self.racer(seat));
        let own = racer.map(|racer| racer.seat).filter(|_| viewer.as_player);
        match racer {
            // However a racer's token asks, it gets their own board and no other.
            Some(racer) if racer.done.is_none() => Sight {
                own,
                followed: if own.is_some() { Vec::new() } else { vec![racer.seat] },
                competing: self.end.is_none(),
                ..Sight::default()
            },
            _ => Sight { own, followed: self.followed(viewer, own), ..Sight::default() },
        }
    }

    fn view(&self, sight: &Sight, now: Millis) -> GameView {
        let clock = match self.end {
            Some(end) => GameClock { ms: end.ms, running: false },
            None => GameClock { ms: now - self.clock_start, running: true },
        };
        let own = sight.own.and_then(|seat| self.racer(seat));
        let followed = sight.followed.iter().filter_map(|&seat| self.racer(seat));
        let boards = followed.map(|racer| (racer.seat.to_string(), racer.field.rows(&[])));
        GameView {
            lives: own.map(|racer| racer.field.board().lives()),
            board: own.map(|racer| racer.field.rows(&self.uncovered(sight))),
            boards: own.is_none_or(|racer| racer.done.is_some()).then(|| boards.collect()),
            race: self.progress().map(|racers| RaceView {
                racers,
                boards_visible: self.settings.spectators_see == SpectatorsSee::Boards,
                closes_at_ms: self.closes_at_ms,
            }),
            summary: self.summary(sight),
            ..bare_view(self.id, &self.rules, self.phase(), clock)
        }
    }

    fn summary(&self, sight: &Sight) -> Option<Summary> {
        let end = self.end?;
        let own = self.standings.iter().find(|standing| Some(standing.seat) == sight.own);
        let result = match own {
            Some(own) if end.result == GameResult::Ended => self.result_of(own),
            _ => end.result,
        };
        let standings = Some(self.standings.clone());
        Some(Summary { stats: own.map(|own| own.stats), standings, ..Summary::new(result, end.ms) })
    }

    fn uncovered(&self, sight: &Sight) -> Vec<CellChange> {
        let own = sight.own.filter(|_| self.end.is_some()).and_then(|seat| self.racer(seat));
        own.map_or_else(Vec::new, |racer| racer.field.ending())
    }

    fn progress(&self) -> Option<Vec<Progress>> {
        Some(self.best_first().into_iter().map(Racer::progress).collect())
    }
}
