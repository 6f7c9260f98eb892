//! What a mode must provide: its rules, and the game that they start.

use dyn_clone::DynClone;
use jiff::civil::Date;
use minefield_engine::{Op, Size};
use minefield_protocol::{
    CellChange, ErrorCode, Extras, GameId, GameView, Level, Outcome, PairsView, Phase, Progress,
    RecordedMove, RecordedOp, Refusal, Review, Seat, Settings, SettingsRequest, SoloKind, Summary,
};

use crate::Millis;
use crate::bots::Planner;
use crate::decide::{Assist, Decision, Undecided, refuse};
use crate::layouts::Layouts;
use crate::log::stored::Mines;
use crate::log::{Action, BrokenLog, LogEntry, LogEvent, Moved, Start};
use crate::minesweeper::{self, MineRules};
use crate::pause::Stopwatch;
use crate::projection::{Viewer, Visibility};
use crate::ranking::RankedScore;
use crate::ranking::solo::SoloPlay;
use crate::results::PlayerResult;

/// One of a game's boards. Any number of seats may play on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardId(pub u16);

impl BoardId {
    /// The only one, in a game that has one.
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The day that a game counts for. Its layout stays a secret until that day has closed.
#[derive(Clone, Copy)]
pub struct GameDay {
    pub date: Date,
    pub closes_at: Millis,
    /// From this moment the layout is public, even if the game is still running.
    pub public_at: Millis,
}

/// A mode's settings. They are logged, and hold every number that its game's `apply` reads, so that
/// tuning one never changes an old game.
pub trait ModeRules {
    fn new(request: &SettingsRequest) -> Result<Self, Refusal>
    where
        Self: Sized;

    fn size(&self) -> Size;
    /// The standard level that the server generates for these rules, if any.
    fn level(&self) -> Option<Level>;
    /// How many can be seated.
    fn capacity(&self) -> usize;
    /// Adds what only this mode has to the settings that everyone is shown.
    fn describe(&self, settings: Settings) -> Settings {
        settings
    }
    /// `None` unless the aim is to clear a board, which hints, puzzles and exports need.
    fn minesweeper(&self) -> Option<&MineRules> {
        None
    }
    /// The mines that the host placed, which every game in the room has again.
    fn given_mines(&self) -> Option<&Mines> {
        Some(&self.minesweeper()?.given.as_ref()?.mines)
    }
    /// How its bots play, if it has any.
    fn bot(&self) -> Option<Planner> {
        self.minesweeper().map(|_| minesweeper::bot::plan as Planner)
    }
    /// A finished game's review, if the mode judges moves in its own terms.
    fn review(&self, _opening: &[CellChange], _moves: &[&RecordedMove]) -> Option<Review> {
        None
    }
    /// Whether a player who is alone may have hints, at the price of not ranking.
    fn gives_solo_hints(&self) -> bool {
        false
    }
    /// The kind that a game counts as if one player plays it alone, if any.
    fn solo_kind(&self) -> Option<SoloKind> {
        None
    }
    fn teams(&self) -> Option<u8> {
        None
    }
    fn day(&self) -> Option<GameDay> {
        None
    }

    /// Checks that the game can start at this date and time, and completes `start`.
    fn prepare(&self, start: Start, date: Millis) -> Result<Start, Undecided>;
    fn begin(&self, start: &Start, at: Millis) -> Result<Box<dyn Game>, BrokenLog>;
}

/// One game, from its start on. The defaults suit a game in which everyone sees everything.
pub trait Game: DynClone + Send + Sync {
    fn id(&self) -> GameId;
    fn size(&self) -> Size;
    fn phase(&self) -> Phase;

    /// Checks a move that is on the board, in the `Playing` phase.
    fn decide(&self, moved: Moved, now: Millis, layouts: Option<Layouts>) -> Decision;
    /// The same for a kind of move that only one mode has.
    fn act(&self, _action: Action, _moved: Moved) -> Decision {
        refuse(ErrorCode::WrongMode, "this game has no such move")
    }
    fn assist(&self, _seat: Seat, _assist: Assist) -> Decision {
        not_assisted()
    }
    /// Whether a solo player has given up ranking in this game, in order to have hints.
    fn is_hinted(&self) -> bool {
        false
    }
    /// `None` for a game that never pauses.
    fn stopwatch(&self) -> Option<&Stopwatch> {
        None
    }
    /// Whether a win could still rank on time with this many `people` seated, if it had no help
    /// and no pause.
    fn could_rank(&self, _people: usize) -> bool {
        false
    }
    /// Whether `seat` has to wait for another's turn, or for the game to go on.
    fn must_wait(&self, _seat: Seat) -> bool {
        false
    }
    /// Who had the first turn, if that goes round.
    fn opener(&self) -> Option<Seat> {
        None
    }
    /// The entry that comes next if nobody moves, and the earliest time for it.
    fn upcoming(&self) -> Option<LogEntry>;
    fn apply(&mut self, entry: &LogEntry) -> Result<Effect, BrokenLog>;

    /// Whether `seat` has played, or is playing, in this game.
    fn has_part(&self, seat: Seat) -> bool;
    /// The board that `seat` plays on.
    fn board_of(&self, _seat: Seat) -> Option<BoardId> {
        Some(BoardId::FIRST)
    }
    /// Whether everyone looks at one board, so that anyone may point at it or talk of it.
    fn is_shared(&self) -> bool {
        true
    }
    /// Whether several seats compete on each board, and so may point at it and talk among themselves.
    fn has_teams(&self) -> bool {
        false
    }
    /// Whether cursors and pings go to those who see their board.
    fn takes_pointers(&self) -> bool {
        self.is_shared() || self.has_teams()
    }
    /// Whether someone who wasn't there at the start may join in.
    fn takes_latecomers(&self) -> bool {
        self.is_shared()
    }
    /// What to log if `seat` gives up.
    fn resignation(&self, _seat: Seat) -> Option<LogEvent> {
        None
    }
    /// What to log if `seat` has been away for too long.
    fn abandonment(&self, seat: Seat) -> Option<LogEvent> {
        self.resignation(seat)
    }
    /// What the ended game adds to the room's running score.
    fn points(&self) -> Vec<(Seat, u32)> {
        Vec::new()
    }
    /// How the ended game went for each who played. An aborted game goes on nobody's record.
    fn player_results(&self) -> Vec<PlayerResult>;
    /// The leaderboard that the ended game qualifies for, if any.
    fn ranked_score(&self) -> Option<RankedScore> {
        None
    }
    /// `None` unless the ended game had a first reveal, one player and no hint.
    fn solo_play(&self) -> Option<SoloPlay> {
        None
    }

    // What a viewer is sent of the rest must go through the projection. Policies and the store
    // also read a game's outcome from `view` and `summary`.

    fn visibility(&self, _viewer: &Viewer) -> Visibility {
        Visibility::shared()
    }
    fn view(&self, visibility: &Visibility, now: Millis) -> GameView;
    /// `None` until the game is over.
    fn summary(&self, visibility: &Visibility) -> Option<Summary>;
    /// What the end of the game has uncovered on the viewer's own board.
    fn uncovered(&self, _visibility: &Visibility) -> Vec<CellChange> {
        Vec::new()
    }
    /// `None` unless the players compete on boards of their own.
    fn progress(&self) -> Option<Vec<Progress>> {
        None
    }
}

dyn_clone::clone_trait_object!(Game);

/// What applying an entry did, before anyone's visibility is considered.
#[derive(Debug)]
pub enum Effect {
    /// Nothing that anyone is told.
    Hidden,
    Setup,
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

impl Effect {
    /// A move changes nobody's role or visibility.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Cells(_))
    }

    /// Whether the event is made for a viewer's new visibility, so that they need no `sync`.
    pub fn tells_new_visibility(&self) -> bool {
        matches!(self, Self::Game | Self::Over)
    }
}

/// One step of play, which is a `cells` event and a move of the replay.
#[derive(Debug)]
pub struct Played {
    pub board: BoardId,
    pub by: Seat,
    pub op: RecordedOp,
    pub id: Option<u64>,
    pub ms: Millis,
    pub cells: Vec<CellChange>,
    /// The board's lives, if they changed.
    pub lives: Option<u8>,
    pub frozen_until_ms: Option<Millis>,
    /// What the move added to the clock, which `ms` includes.
    pub penalty_ms: Option<Millis>,
    /// Pairs: the turn and the score, if anything changed.
    pub pairs: Option<Box<PairsView>>,
    pub extras: Extras,
}

impl Played {
    pub(crate) fn new(
        board: BoardId,
        by: Seat,
        op: RecordedOp,
        ms: Millis,
        cells: Vec<CellChange>,
    ) -> Self {
        Self {
            board,
            by,
            op,
            id: None,
            ms,
            cells,
            lives: None,
            frozen_until_ms: None,
            penalty_ms: None,
            pairs: None,
            extras: Extras::default(),
        }
    }

    pub(crate) fn by_move(
        board: BoardId,
        moved: Moved,
        ms: Millis,
        cells: Vec<CellChange>,
    ) -> Self {
        let op = match moved.op {
            Op::Reveal => RecordedOp::Reveal,
            Op::Chord => RecordedOp::Chord,
            Op::Flag => RecordedOp::Flag,
            Op::Question => RecordedOp::Question,
            Op::Clear => RecordedOp::Clear,
        };
        Self { id: moved.id, ..Self::new(board, moved.seat, op, ms, cells) }
    }

    /// If it didn't, nobody is told, and whoever moved gets an `ack`.
    pub fn changed_anything(&self) -> bool {
        !self.cells.is_empty() || self.pairs.is_some() || self.extras != Extras::default()
    }
}

pub fn not_assisted<T>() -> Result<T, Undecided> {
    refuse(ErrorCode::NotAllowed, "that needs a room with the setting assisted")
}

pub(crate) fn misplaced() -> BrokenLog {
    BrokenLog::because("an entry doesn't fit this game")
}
