//! The limits that all modes share, each with its reason. A mode keeps its own in its folder.

use crate::Millis;

/// What fits on one screen, and what keeps a spectator's traffic independent of the race's size.
pub const FOLLOWED_BOARDS: usize = 8;
/// Everyone who has sat in a room, or was kicked or muted, is repeated in its log after each game.
/// Past this many, a newcomer takes the seat number of someone who has gone.
pub const MEMBERS: usize = 500;
/// Reveals are bounded by the board; marks and wasted moves need this. An expert game takes 300.
pub const MOVES_IN_GAME: usize = 200_000;
/// Each sends everyone the whole board twice.
pub const PAUSES_IN_GAME: usize = 200;
/// Each one runs the solver about once a second.
pub const BOTS_IN_ROOM: usize = 8;
/// Changes of seats, host, lock and settings in one game. Between games, the log keeps only so many.
pub const SETUP_CHANGES: usize = 5_000;
/// Changes of a cell in one board's replay. Only undoing large floods again and again passes it.
pub const REPLAY_CELLS: usize = 500_000;
/// Past this many missed events, a `sync` is cheaper than a replay.
pub const REPLAYED_EVENTS: usize = 1_000;
/// Entries and changed cells between two checkpoints, which bounds a resume to a few milliseconds.
/// An expert game has 1,000, and a race of 100 on it has this many in half a minute.
pub const CHECKPOINT_WORK: usize = 40_000;

/// A no-guess layout of up to Expert's size is generated in the quick lane.
pub const QUICK_LAYOUT_CELLS: usize = 480;
/// A set of up to this many twin boards is generated in the quick lane too. Each takes up to 5 ms.
pub const QUICK_TWINS: usize = 4;
/// The solver's work for grading a board as its game ends, which the room does itself. It is
/// many times what an Expert board usually needs.
pub const RESULT_GRADING_WORK: usize = 100_000;
/// In the rate limits, a start or a bot's move counts once for every so many cells of its board.
/// A room with a larger board takes its steps off the async threads.
pub const CELLS_A_START: usize = 2_500;

/// Longer than a reload, so that reloading costs neither the host's role nor a quick race's seat.
pub const RELOAD_GRACE_MS: Millis = 5_000;
/// How long a hosted contest stays open for absent players alone. It outlasts a phone's change of
/// network, and is about as long as the others will wait.
pub const ABSENCE_GRACE_MS: Millis = 60_000;
/// How long an absent player keeps a seat that someone else is waiting for.
pub const SEAT_GRACE_MS: Millis = 120_000;
pub const COUNTDOWN_MS: Millis = 3_000;
/// The fastest people reach 11 clicks a second. A time that needs more 3BV/s is marked as suspect.
pub const HUMAN_BBBV_PER_S: i64 = 12;
