//! Every size, rate and waiting time, with the reason for it. `docs/limits.md` lists them for hosts.

use std::time::Duration;

use crate::clock::Millis;

/// The longest ordinary message is a chat line; only `configure` with a layout gets near this.
pub const FRAME_BYTES: usize = 4 * 1024;
/// Holds a layout of 9,999 mines with room for spaces.
pub const BODY_BYTES: usize = 256 * 1024;

/// Characters as people count them, and bytes so that stacked accents can't make one huge.
pub struct TextLimit {
    pub what: &'static str,
    pub characters: usize,
    pub bytes: usize,
}

pub const NAME: TextLimit = TextLimit { what: "name", characters: 24, bytes: 200 };
pub const CHAT: TextLimit = TextLimit { what: "message", characters: 280, bytes: 2_000 };
/// Enough to follow the conversation after a reload.
pub const CHAT_HISTORY: usize = 50;

/// More people than this get in each other's way on one board.
pub const COOP_PLAYERS: usize = 16;
pub const RACERS: usize = 100;
/// What fits on one screen, and what keeps a spectator's traffic independent of the race's size.
pub const FOLLOWED_BOARDS: usize = 8;
/// Everyone who ever sat in a room, or was kicked from it, is repeated in its log after each game.
pub const MEMBERS: usize = 500;
pub const SOCKETS_IN_ROOM: usize = 10_000;
pub const NAMED_WATCHERS: usize = 50;
pub const PAGE_SIZE: u32 = 100;

/// Reveals are bounded by the board; marks and wasted moves need this. An expert game takes 300.
pub const MOVES_IN_GAME: usize = 200_000;
/// Undoing a flood lets it be played again, so the board alone no longer bounds a game's work.
pub const UNDOS_IN_GAME: usize = 500;
/// Each one runs the solver about once a second.
pub const BOTS_IN_ROOM: usize = 8;
/// Changes of seats, host, lock and settings since the last game ended.
pub const TABLE_CHANGES: usize = 5_000;
/// Past this many missed events, a `sync` is cheaper than a replay.
pub const REPLAYED_EVENTS: usize = 1_000;

/// Messages waiting for a room. Beyond it, the sockets that send them wait too.
pub const ROOM_INBOX: usize = 256;
/// Events waiting for a commit. Beyond it, the room stops reading its inbox.
pub const HELD_DELIVERIES: usize = 4_096;
/// Unsent bytes for one socket: a full replay, or several floods of the largest board.
pub const SEND_QUEUE_BYTES: usize = 2 * 1024 * 1024;
/// Rooms whose writes share one transaction.
pub const COMMIT_BATCH: usize = 1_024;
/// A database that takes longer than this to answer counts as down.
pub const DATABASE_WAIT: Duration = Duration::from_secs(5);

/// A steady rate, and the burst allowed on top of it.
#[derive(Clone, Copy)]
pub struct Rate {
    pub what: &'static str,
    pub per_second: u32,
    pub burst: u32,
}

/// The fastest people reach 11 a second.
pub const MOVE_RATE: Rate = Rate { what: "moves", per_second: 30, burst: 60 };
pub const CURSOR_RATE: Rate = Rate { what: "cursors", per_second: 30, burst: 60 };
pub const TALK_RATE: Rate = Rate { what: "chat messages and pings", per_second: 1, burst: 10 };
pub const OTHER_RATE: Rate = Rate { what: "other messages", per_second: 10, burst: 40 };
/// A socket that is refused faster than this is closed.
pub const REFUSAL_RATE: Rate = Rate { what: "refused messages", per_second: 30, burst: 1_000 };

pub const JOIN_WAIT: Duration = Duration::from_secs(10);
/// So that a dead connection is noticed within 30 s.
pub const SILENCE: Duration = Duration::from_secs(25);
/// Also keeps a quiet socket alive through a proxy's usual 60 s idle limit.
pub const HEARTBEAT_MS: Millis = 10_000;
/// Longer than a reload, so that reloading costs neither the host's role nor a quick race's seat.
pub const RELOAD_GRACE_MS: Millis = 5_000;
/// How long an absent player keeps a seat that someone else is waiting for.
pub const SEAT_GRACE_MS: Millis = 120_000;
/// How long an empty room stays in memory.
pub const IDLE_ROOM_MS: Millis = 60_000;

pub const COUNTDOWN_MS: Millis = 3_000;
/// Ends a race that nobody finishes.
pub const RACE_MS: Millis = 60 * 60_000;
/// Time for more racers to arrive once a quick race has two.
pub const QUICK_START_MS: Millis = 10_000;
/// A quick race has no host to kick someone who has gone.
pub const QUICK_ABSENCE_MS: Millis = 30_000;

pub const CURSOR_PACE_MS: Millis = 100;
pub const PROGRESS_PACE_MS: Millis = 250;
pub const LISTING_PACE_MS: Millis = 1_000;
/// A public room that hasn't renewed its listing for this long has lost its server.
pub const LISTING_LIFE_MS: Millis = 60_000;
