//! The ways to play. A mode is a module that implements [`Game`] and knows nothing of the others.

mod coop;
pub mod daily;
mod field;
mod pairs;
mod race;
mod racer;
mod undo;

use minefield_engine::{Op, Size};
use minefield_protocol::{
    CellChange, ErrorCode, GameId, GameView, Mode, Outcome, PairsView, Phase, Progress, RecordedOp,
    Seat, Summary,
};

use super::deal::Deal;
use super::decide::{Assist, Decision, Halt, refuse};
use super::entry::{BrokenLog, Fact, LogEntry, Moved, Start};
use super::projection::{Sight, Viewer};
use super::results::Part;
use super::rules::{GameRules, Rules};
use crate::clock::Millis;
use crate::ranking::Bid;

/// Checks that `players` can start a game, and gives the deal that it needs beforehand.
pub fn prepare(rules: &Rules, players: usize, deal: Option<Deal>) -> Result<Option<Deal>, Halt> {
    match &rules.game {
        GameRules::Pairs(rules) => pairs::prepare(rules, players, deal).map(Some),
        GameRules::Minesweeper(rules) => match rules.mode {
            Mode::Race => race::prepare(rules, players, deal).map(Some),
            Mode::Daily => refuse(ErrorCode::NotAllowed, "only its player starts a daily"),
            _ => Ok(rules.given.as_ref().map(Deal::given)),
        },
    }
}

pub fn begin(rules: &Rules, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog> {
    Ok(match &rules.game {
        GameRules::Pairs(rules) => Box::new(pairs::Pairs::begin(rules, start, at)?),
        GameRules::Minesweeper(rules) => match rules.mode {
            Mode::Race => Box::new(race::Race::begin(rules, start, at)?),
            Mode::Daily => Box::new(daily::Daily::begin(rules, start, at)?),
            _ => Box::new(coop::Coop::begin(rules, start, at)?),
        },
    })
}

/// One game, from its start on. The defaults suit a game in which everyone sees everything.
pub trait Game: Send + Sync {
    fn id(&self) -> GameId;
    fn size(&self) -> Size;
    fn phase(&self) -> Phase;

    /// Checks a move that is on the board, in the `Playing` phase.
    fn decide(&self, moved: Moved, now: Millis, deal: Option<Deal>) -> Decision;
    fn assist(&self, _seat: Seat, _assist: Assist) -> Decision {
        not_assisted()
    }
    /// The entry that comes next if nobody moves, and the earliest time for it.
    fn upcoming(&self) -> Option<LogEntry>;
    fn apply(&mut self, entry: &LogEntry) -> Result<Change, BrokenLog>;

    /// Whether `seat` has played, or is playing, in this game.
    fn has_part(&self, seat: Seat) -> bool;
    /// Whether everyone looks at one board, so that anyone may point at it or talk of it.
    fn is_shared(&self) -> bool {
        true
    }
    /// Whether someone who wasn't there at the start may join in.
    fn takes_latecomers(&self) -> bool {
        self.is_shared()
    }
    /// What to log if `seat` gives up.
    fn resignation(&self, _seat: Seat) -> Option<Fact> {
        None
    }
    /// What the ended game adds to the room's running score.
    fn points(&self) -> Vec<(Seat, u32)> {
        Vec::new()
    }
    /// How the ended game went for each who played. An aborted game goes on nobody's record.
    fn parts(&self) -> Vec<Part>;
    /// The leaderboard that the ended game qualifies for, if any.
    fn bid(&self) -> Option<Bid> {
        None
    }

    // Only the projection calls the rest.

    fn sight(&self, _viewer: &Viewer) -> Sight {
        Sight::default()
    }
    fn view(&self, sight: &Sight, now: Millis) -> GameView;
    /// `None` until the game is over.
    fn summary(&self, sight: &Sight) -> Option<Summary>;
    /// What the end of the game has uncovered on the viewer's own board.
    fn uncovered(&self, _sight: &Sight) -> Vec<CellChange> {
        Vec::new()
    }
    /// `None` unless the players compete on boards of their own.
    fn progress(&self) -> Option<Vec<Progress>> {
        None
    }
}

/// What applying an entry did, before anyone's sight is considered.
#[derive(Debug)]
pub enum Change {
    /// Nothing that anyone is told.
    Hidden,
    Table,
    /// So much that viewers get the whole game again.
    Game,
    Cells(Played),
    Finished {
        seat: Seat,
        outcome: Outcome,
        ms: Millis,
        closes_at_ms: Option<Millis>,
    },
    Over,
}

impl Change {
    /// A move changes nobody's role or sight.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Cells(_))
    }

    /// Whether the event is made for a viewer's new sight, so that they need no `sync`.
    pub fn tells_new_sight(&self) -> bool {
        matches!(self, Self::Game | Self::Over)
    }
}

/// One step of play, which is a `cells` event and a move of the replay.
#[derive(Debug)]
pub struct Played {
    pub by: Seat,
    pub op: RecordedOp,
    pub id: Option<u64>,
    pub ms: Millis,
    pub cells: Vec<CellChange>,
    /// The board's lives, if they changed.
    pub lives: Option<u8>,
    pub frozen_until_ms: Option<Millis>,
    /// The turn and the score, if anything changed.
    pub pairs: Option<Box<PairsView>>,
}

impl Played {
    fn new(by: Seat, op: RecordedOp, ms: Millis, cells: Vec<CellChange>) -> Self {
        Self { by, op, id: None, ms, cells, lives: None, frozen_until_ms: None, pairs: None }
    }

    fn by_move(moved: Moved, ms: Millis, cells: Vec<CellChange>) -> Self {
        let op = match moved.op {
            Op::Reveal => RecordedOp::Reveal,
            Op::Chord => RecordedOp::Chord,
            Op::Flag => RecordedOp::Flag,
            Op::Question => RecordedOp::Question,
            Op::Clear => RecordedOp::Clear,
        };
        Self { id: moved.id, ..Self::new(moved.seat, op, ms, cells) }
    }

    fn with_pairs(self, pairs: PairsView) -> Self {
        Self { pairs: Some(Box::new(pairs)), ..self }
    }

    /// If it isn't, nobody is told, and whoever moved gets an `ack`.
    pub fn is_news(&self) -> bool {
        !self.cells.is_empty() || self.pairs.is_some()
    }
}

pub fn not_assisted<T>() -> Result<T, Halt> {
    refuse(ErrorCode::NotAllowed, "that needs a room with the setting assisted")
}

fn misplaced() -> BrokenLog {
    BrokenLog::because("an entry doesn't fit this game")
}
