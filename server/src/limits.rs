//! Every size, rate and waiting time, with the reason for it. `docs/limits.md` lists them for hosts.

use std::fmt;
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
/// With more, a turn comes round too seldom.
pub const PAIRS_PLAYERS: usize = 8;
/// What fits on one screen, and what keeps a spectator's traffic independent of the race's size.
pub const FOLLOWED_BOARDS: usize = 8;
/// Everyone who ever sat in a room, or was kicked from it, is repeated in its log after each game.
pub const MEMBERS: usize = 500;
pub const SOCKETS_IN_ROOM: usize = 10_000;
pub const NAMED_WATCHERS: usize = 50;
pub const PAGE_SIZE: u32 = 100;

/// Reveals are bounded by the board; marks and wasted moves need this. An expert game takes 300.
pub const MOVES_IN_GAME: usize = 200_000;
/// Mismatches can go on for ever. Turning cards at random clears 8×8 in about 2,000.
pub const CLICKS_IN_PAIRS: usize = 20_000;
/// Undoing a flood lets it be played again, so the board alone no longer bounds a game's work.
pub const UNDOS_IN_GAME: usize = 500;
/// Each one runs the solver about once a second.
pub const BOTS_IN_ROOM: usize = 8;
/// Changes of seats, host, lock and settings since the last game ended.
pub const TABLE_CHANGES: usize = 5_000;
/// Changes of a cell in one board's replay. Only undoing large floods again and again passes it.
pub const REPLAY_CELLS: usize = 500_000;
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

/// A steady rate, and how many may come at once.
pub struct Rate {
    pub what: &'static str,
    pub count: u32,
    seconds: u32,
    pub burst: u32,
}

impl Rate {
    const fn per_second(what: &'static str, count: u32, burst: u32) -> Self {
        Self { what, count, seconds: 1, burst }
    }

    const fn per_minute(what: &'static str, count: u32, burst: u32) -> Self {
        Self { what, count, seconds: 60, burst }
    }

    pub fn interval(&self) -> Duration {
        Duration::from_secs(self.seconds.into()) / self.count
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let period = if self.seconds == 1 { "second" } else { "minute" };
        write!(f, "{} a {period}, in bursts of {}", self.count, self.burst)
    }
}

/// The fastest people reach 11 a second.
pub const MOVE_RATE: Rate = Rate::per_second("moves", 30, 60);
pub const CURSOR_RATE: Rate = Rate::per_second("cursors", 30, 60);
pub const TALK_RATE: Rate = Rate::per_second("chat messages and pings", 1, 10);
/// Each runs the solver, and takes longer than a second to read.
pub const HINT_RATE: Rate = Rate::per_second("hints", 1, 10);
pub const OTHER_RATE: Rate = Rate::per_second("other messages", 10, 40);
/// A socket that is refused faster than this is closed.
pub const REFUSAL_RATE: Rate = Rate::per_second("refused messages", 30, 1_000);

// For one address. A whole school may be behind it, and arrive in the same minute.
pub const REQUEST_RATE: Rate = Rate::per_second("requests from your address", 100, 2_000);
pub const PLAYER_RATE: Rate = Rate::per_minute("new players from your address", 20, 300);
pub const ROOM_RATE: Rate = Rate::per_minute("new rooms from your address", 60, 300);
pub const JOIN_RATE: Rate = Rate::per_second("joins from your address", 20, 1_000);
pub const WRONG_LINK_RATE: Rate = Rate::per_minute("wrong room links from your address", 30, 100);
pub const RECOVERY_RATE: Rate = Rate::per_minute("recovery codes from your address", 12, 40);
pub const ANALYSIS_RATE: Rate = Rate::per_second("reviews and files for your address", 10, 60);
pub const SOCKETS_OF_ADDRESS: usize = 1_000;
/// Connections that aren't sockets. A browser opens up to six, for a few seconds.
pub const CONNECTIONS_OF_ADDRESS: usize = 2_000;
/// Beyond this many recent addresses, new ones share one set of limits.
pub const ADDRESSES: usize = 50_000;
/// No rate here takes longer than this to allow one more.
pub const RETRY_AFTER_SECONDS: u32 = 5;

// For the whole process. The rates bound how fast strangers can fill the disk.
pub const ALL_PLAYERS_RATE: Rate = Rate::per_second("new players on this server", 50, 10_000);
pub const ALL_ROOMS_RATE: Rate = Rate::per_second("new rooms on this server", 50, 10_000);
/// The default for sockets, and separately for other connections.
pub const SOCKETS: usize = 20_000;
/// The default for rooms in memory.
pub const ROOMS: usize = 20_000;
/// Warnings that a stranger can cause.
pub const WARNING_RATE: Rate = Rate::per_minute("warnings", 12, 10);

/// Leaves room for the cookies of other sites on the same domain.
pub const HEADER_BYTES: usize = 32 * 1024;
/// Also how long an idle connection is kept.
pub const HEADER_WAIT: Duration = Duration::from_secs(10);
/// Longer than a proxy keeps an idle connection, so that it never sends into one that is closing.
pub const PROXY_HEADER_WAIT: Duration = Duration::from_secs(150);
/// From the end of the headers to the start of the reply, sending the body included.
pub const REQUEST_WAIT: Duration = Duration::from_secs(30);
/// Ends a connection, other than a socket, whose client never reads its reply.
pub const CONNECTION_LIFE: Duration = Duration::from_secs(300);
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
/// A co-op rematch on a given layout hides the room's earlier games until it is idle this long.
pub const REMATCH_MS: Millis = 60 * 60_000;
/// Time for more racers to arrive once a quick race has two.
pub const QUICK_START_MS: Millis = 10_000;
/// A quick race has no host to kick someone who has gone.
pub const QUICK_ABSENCE_MS: Millis = 30_000;

/// How long two unlike cards of Pairs show.
pub const MISMATCH_MS: Millis = 600;
/// How long the others wait for a player of Pairs to turn a card.
pub const TURN_MS: Millis = 30_000;
/// The same for one whose last turn ran out, so that an absence doesn't drag the game.
pub const ABSENT_TURN_MS: Millis = 10_000;
/// So many turns in a row, which take ten minutes, end a game that everyone has left.
pub const MISSED_TURNS: usize = 60;

/// Ends a daily attempt that was started and left.
pub const ATTEMPT_MS: Millis = 60 * 60_000;
/// What a mine adds to a daily's time.
pub const MINE_PENALTY_MS: Millis = 20_000;
/// How long after the reset a start from just before it may still be on its way to the database.
pub const LATE_START_MS: Millis = 60_000;
/// The fastest people reach 11 clicks a second. A time that needs more 3BV/s is marked as suspect.
pub const HUMAN_BBBV_PER_S: i64 = 12;
/// One for each device that was recovered to. Beyond it, the oldest stops working.
pub const TOKENS: i64 = 20;
/// The games, and the messages, in a download of one's data: decades of steady play.
pub const DOWNLOADED_ROWS: u32 = 100_000;
/// The cleared days in a profile: a year of its calendar.
pub const PROFILE_DAYS: usize = 366;

pub const CURSOR_PACE_MS: Millis = 100;
pub const PROGRESS_PACE_MS: Millis = 250;
pub const LISTING_PACE_MS: Millis = 1_000;
/// A public room that hasn't renewed its listing for this long has lost its server.
pub const LISTING_LIFE_MS: Millis = 60_000;

pub const DAY_MS: Millis = 24 * 3_600_000;
/// A link from last month's game night still works.
pub const ROOM_KEPT_MS: Millis = 30 * DAY_MS;
pub const CHAT_KEPT_MS: Millis = 7 * DAY_MS;
/// Longer than the summer holidays.
pub const GUEST_KEPT_MS: Millis = 90 * DAY_MS;
pub const SWEEP_MS: Millis = 3_600_000;
/// Not at once, as everyone reconnects just after a start.
pub const FIRST_SWEEP_MS: Millis = 5 * 60_000;
/// More rooms or guests than the rates let anyone make between two sweeps.
pub const SWEPT_ROWS: i64 = 200_000;
/// How late a moderator's act may reach the rooms.
pub const MODERATION_MS: Millis = 5_000;

/// A commit costs as much as ten moves, so a busy writer begins one at most this often.
pub const COMMIT_PACE: Duration = Duration::from_millis(9);
/// Past 10,000 moves a second it is threads that run short, and larger batches spare them.
pub const COMMIT_PACE_AN_ENTRY: Duration = Duration::from_micros(100);
pub const SLOWEST_COMMIT_PACE: Duration = Duration::from_millis(20);
/// How long the writer counts as busy after moves have shared a commit. A quiet one never waits.
pub const BUSY_WRITER: Duration = Duration::from_millis(250);
/// A courier rests after each stint of writing, so others' moves take at most a fifth of a thread.
pub const COURIER_STINT: Duration = Duration::from_micros(250);
pub const COURIER_REST: Duration = Duration::from_millis(1);
/// In a crowd, a spectator's events are gathered for up to this long and sent in one write.
pub const SPECTATOR_PACE_MS: u32 = 150;

/// How long a dead node keeps its rooms. It is renewed often enough that two renewals can fail.
pub const LEASE: Duration = Duration::from_secs(4);
pub const LEASE_RENEWAL: Duration = Duration::from_secs(1);
/// How long a join waits for a room's owner to answer, or else for its lease to run out.
pub const OWNER_WAIT: Duration = Duration::from_secs(8);
/// An idle link between two nodes carries a message at least every two beats.
pub const LINK_BEAT: Duration = Duration::from_millis(750);
pub const LINK_SILENCE: Duration = Duration::from_secs(3);
/// With one more frame and its escaping, still under the 1 MiB that NATS takes by default.
pub const LINK_MESSAGE_BYTES: usize = 256 * 1024;
