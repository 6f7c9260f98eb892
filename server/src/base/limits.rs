//! Every size, rate and waiting time, with the reason for it. `docs/limits.md` lists them for hosts.

use std::fmt;
use std::time::Duration;

use minefield_game::Millis;
pub use minefield_game::limits::*;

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
pub const TOURNAMENT_NAME: TextLimit =
    TextLimit { what: "tournament's name", characters: 60, bytes: 500 };
/// Fits a heading on a phone in two lines.
pub const ROOM_NAME: TextLimit = TextLimit { what: "room name", characters: 40, bytes: 400 };
pub const CLUB_NAME: TextLimit = TextLimit { what: "club's name", characters: 40, bytes: 400 };
pub const CHAT: TextLimit = TextLimit { what: "message", characters: 280, bytes: 2_000 };
/// Why an admin did something, or whom an invite is for.
pub const REASON: TextLimit = TextLimit { what: "reason or note", characters: 200, bytes: 1_500 };
/// Fits the header beside the links.
pub const SERVER_NAME: TextLimit = TextLimit { what: "server's name", characters: 30, bytes: 300 };
pub const NOTICE: TextLimit = TextLimit { what: "notice", characters: 280, bytes: 2_000 };
pub const LISTED_WORD: TextLimit = TextLimit { what: "listed word", characters: 60, bytes: 400 };
/// Holds a published list for several languages.
pub const LISTED_WORDS: usize = 2_000;
/// Enough to follow the conversation after a reload.
pub const CHAT_HISTORY: usize = 50;
/// A page that stays open shows this many, so the room remembers who wrote them.
pub const CHAT_ON_PAGES: usize = 200;

pub const SOCKETS_IN_ROOM: usize = 10_000;
pub const NAMED_WATCHERS: usize = 50;
pub const PAGE_SIZE: u32 = 100;
/// The entries in the CSV of a whole leaderboard, which then takes about 1 MB.
pub const CSV_ROWS: u32 = 10_000;

/// Computed reviews that are kept. One of an expert game takes 15 kB.
pub const CACHED_REVIEW_BYTES: u64 = 32 * 1024 * 1024;

/// A room with a large board, or more cells than this in all its viewers' boards, runs off the async threads.
pub const LARGE_ROOM_CELLS: usize = 100_000;
/// A room that has worked for this long lets other tasks run.
pub const ROOM_SLICE: Duration = Duration::from_micros(500);
/// A stored room of up to this size is loaded in the quick lane.
pub const QUICK_LOAD_BYTES: usize = 64 * 1024;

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

    const fn per_day(what: &'static str, count: u32, burst: u32) -> Self {
        Self { what, count, seconds: 86_400, burst }
    }

    pub fn interval(&self) -> Duration {
        Duration::from_secs(self.seconds.into()) / self.count
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let period = match self.seconds {
            1 => "second",
            60 => "minute",
            _ => "day",
        };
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
/// Beginning and finishing count one each, so this lets in as many people as `PLAYER_RATE`.
pub const SIGN_IN_RATE: Rate =
    Rate::per_minute("sign-ins and sign-outs from your address", 60, 600);
/// Each is sent to every room that knows the player.
pub const RENAME_RATE: Rate = Rate::per_minute("renames from your address", 60, 100);
pub const REPORT_RATE: Rate = Rate::per_minute("reports from your address", 12, 60);
/// Each has the server look up a name, or post to it.
pub const WEBHOOK_RATE: Rate =
    Rate::per_minute("new and tested webhooks from your address", 12, 40);
/// Two races of 100 at a fast pace, or a thousand people at a slow one. Its bots' moves count too.
pub const ADDRESS_MOVE_RATE: Rate = Rate::per_second("moves from your address", 1_000, 60_000);
/// Every message but a move, a cursor or an echo. One may cost as much as sending a whole board.
pub const COMMAND_RATE: Rate = Rate::per_second("commands from your address", 100, 3_000);
/// Thirty speed players start about six games a second. A start counts once for each player.
pub const START_RATE: Rate = Rate::per_second("games started from your address", 20, 1_200);
/// A start also counts once for this many of the room's members and kicks, which its game stores.
pub const MEMBERS_A_START: usize = 20;
/// Counted at the most that each act can store, so a classroom of speed players uses a fifth an hour.
pub const STORAGE_RATE: Rate =
    Rate::per_day("bytes to store from your address", 1_000_000_000, 1_000_000_000);
/// Reads of the API that are served at once. The rest wait, and leave connections to other people.
pub const READS_OF_ADDRESS: usize = 2;
/// Replays, reviews and files that are computed at once.
pub const ANALYSES_OF_ADDRESS: usize = 2;
/// How long one of those waits for its turn. An expert game's review takes 2 ms.
pub const ANALYSIS_WAIT: Duration = Duration::from_secs(1);
/// How long a page waits to learn its own title. After that it has a general one.
pub const PREVIEW_WAIT: Duration = Duration::from_millis(500);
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

/// Long enough for a games night's guests to arrive.
pub const ROOM_CODE_MS: Millis = 2 * 3_600_000;
/// How long a wrong code counts against the two limits below, which all nodes share.
pub const WRONG_CODE_COUNTS_MS: Millis = 30 * 60_000;
/// A slip for everyone in a full room.
pub const WRONG_CODES_OF_ADDRESS: i64 = 100;
/// In a code's life, all guessers together can try one in 6,000 of the codes.
pub const ALL_WRONG_CODES: i64 = 6_000;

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
/// How long an empty room stays in memory.
pub const IDLE_ROOM_MS: Millis = 60_000;

/// A co-op rematch on a given layout hides the room's earlier games until it is idle this long.
pub const REMATCH_MS: Millis = 60 * 60_000;

/// A whole school or company can share one link.
pub const INVITE_USES: u32 = 10_000;
/// A link that was forgotten stops working within a year.
pub const INVITE_HOURS: u32 = 365 * 24;
pub const USUAL_INVITE_HOURS: u32 = 7 * 24;
/// After its expiry, so that an admin can still see how it was used.
pub const INVITE_KEPT_MS: Millis = 30 * DAY_MS;
/// Covers last year's ban, for whoever has to judge an appeal.
pub const AUDIT_KEPT_MS: Millis = 730 * DAY_MS;

/// More than anyone needs in an evening, and too few for one player to bury the queue.
pub const REPORTS_OF_PLAYER: usize = 10;
pub const REPORTS_COUNT_MS: Millis = 3_600_000;
/// The messages on each side of a reported one that are kept with it, to show what was meant.
pub const QUOTED_AROUND: usize = 4;
/// The names that are kept with the report of a room.
pub const QUOTED_NAMES: u64 = 50;
/// The reporters whom the queue names. The rest are counted.
pub const NAMED_REPORTERS: i64 = 10;
/// Long enough to see whether someone does it again.
pub const REPORT_KEPT_MS: Millis = 90 * DAY_MS;

/// A club's page lists them all, and its league is computed from a row for each.
pub const CLUB_MEMBERS: usize = 2_000;
/// Each may have webhooks that a player's results go to.
pub const CLUBS_OF_PLAYER: usize = 20;
/// The open rooms, and the recent bests, on a club's page.
pub const CLUB_ROOMS_SHOWN: i64 = 50;
pub const CLUB_BESTS: i64 = 10;
/// How long after its last attempt a month may wait to be closed.
pub const SEASON_CHECK_MS: Millis = 60_000;

/// For each request to a sign-in provider. A page waits 15 s for a sign-in, which makes four.
pub const PROVIDER_WAIT: Duration = Duration::from_secs(5);
/// Room for an account with thousands of groups.
pub const PROVIDER_REPLY_BYTES: usize = 1024 * 1024;
/// Strangers can't make a node ask the provider about itself more often than this. It is short so
/// that nobody is sent to a provider that has gone down.
pub const DISCOVERY_KEPT_MS: Millis = 2_000;
/// The most that OpenID Connect allows for an account's id.
pub const SUBJECT_BYTES: usize = 255;
/// The longest email address.
pub const ACCOUNT_LABEL: TextLimit = TextLimit { what: "address", characters: 254, bytes: 1_000 };

/// One for each device that was recovered to or signed in on. Beyond it, the oldest is signed out.
pub const TOKENS: i64 = 20;
/// A token's last use is written at most this often.
pub const TOKEN_USE_MS: Millis = 3_600_000;
/// How far back each check for sign-outs reads: past a slow join, and a difference in nodes' clocks.
pub const SIGN_OUT_OVERLAP_MS: Millis = 5 * 60_000;
/// For a node that has been cut off from the database.
pub const SIGN_OUT_KEPT_MS: Millis = DAY_MS;
/// The most that browsers allow. Each visit starts it again.
pub const COOKIE_LIFE: Duration = Duration::from_secs(400 * 86_400);
/// The games, and the messages, in a download of one's data: decades of steady play.
pub const DOWNLOADED_ROWS: u32 = 100_000;
/// The cleared days in a profile: a year of its calendar.
pub const PROFILE_DAYS: usize = 366;
/// The wins in a profile's chart, which then takes about 100 kB.
pub const TREND_WINS: i64 = 2_000;
/// A profile opens on the kind of game that its player has played most in this long.
pub const LATELY_MS: Millis = 30 * DAY_MS;
/// The games of an earlier release that one transaction counts or ranks. On SQLite it holds up moves.
pub const BACKFILL_STEP: i64 = 100;
/// How often lost solo games are looked for, to find why they were lost, and how many at a time.
pub const LOSS_CHECK_MS: Millis = 2_000;
pub const LOSSES_JUDGED_AT_ONCE: i64 = 25;
/// How far back in a mode's games a streak of wins in company is counted.
pub const STREAK_GAMES: u32 = 100;
/// How far back a room's evening and its streaks are counted. A speed player ends 300 in an evening.
pub const EVENING_GAMES: u32 = 1_000;
/// The kinds of board whose best times a room shows.
pub const ROOM_BESTS: u32 = 50;
pub const AGENDA_ROOMS: u32 = 20;
pub const AGENDA_TOURNAMENTS: u32 = 10;
/// A tournament leaves agendas this long after it was last played, planned or due to start.
pub const AGENDA_STALE_MS: Millis = 24 * 3_600_000;
/// How long the daily's page offers the review of a failed attempt. Its own day always has it.
pub const DAYS_TO_OFFER_REVIEW: i8 = 7;

/// The replays that one player keeps: years of personal bests.
pub const IMPORTED_GAMES: u32 = 1_000;
/// What they take once packed. It holds that many expert games.
pub const IMPORTED_BYTES: usize = 32 << 20;
/// A whole folder can be dropped at once.
pub const IMPORT_RATE: Rate = Rate::per_minute("imported replays from your address", 30, 300);
/// Bodies larger than `BODY_BYTES` that are held at once. The rest wait.
pub const UPLOADS_OF_ADDRESS: usize = 2;
pub const UPLOADS: usize = 32;
/// A player's or a program's name in a replay file.
pub const FILE_LABEL: TextLimit = TextLimit { what: "name in a file", characters: 64, bytes: 400 };

/// For one player. A puzzle takes two requests, and several seconds to solve.
pub const LEARNING_RATE: Rate = Rate::per_second("requests for lessons and puzzles", 1, 30);
/// The players whose use of that rate is remembered. One who is forgotten starts with a full burst.
pub const LEARNERS: usize = 20_000;
/// How far back in a player's games their mistakes are looked for.
pub const SEARCHED_GAMES: u32 = 100;
/// One request searches at most this many, and begins no other after this long.
pub const GAMES_A_SEARCH: usize = 20;
pub const SEARCH_TIME: Duration = Duration::from_millis(250);
/// For one player. Past it, the solved ones go first, and then the oldest.
pub const MISTAKES: i64 = 300;

/// Up to this many sockets, a broadcast goes out at once.
pub const SMALL_ROOM_SOCKETS: usize = 16;
pub const CURSOR_PACE_MS: Millis = 100;
pub const PROGRESS_PACE_MS: Millis = 250;
pub const LISTING_PACE_MS: Millis = 1_000;
/// A public room that hasn't renewed its listing for this long has lost its server.
pub const LISTING_LIFE_MS: Millis = 60_000;

pub const DAY_MS: Millis = 24 * 3_600_000;
/// A link from last month's game night still works.
pub const ROOM_KEPT_MS: Millis = 30 * DAY_MS;
/// Every restart leaves one, and it is on nobody's record.
pub const ABORTED_GAME_KEPT_MS: Millis = 7 * DAY_MS;
pub const CHAT_KEPT_MS: Millis = 7 * DAY_MS;
/// Longer than the summer holidays.
pub const GUEST_KEPT_MS: Millis = 90 * DAY_MS;
pub const SWEEP_MS: Millis = 3_600_000;
/// Not at once, as everyone reconnects just after a start.
pub const FIRST_SWEEP_MS: Millis = 5 * 60_000;
/// More rooms or guests than the rates let anyone make between two sweeps.
pub const SWEPT_ROWS: i64 = 200_000;
/// How late a rename, ban, deletion or directive by another process may reach the rooms.
pub const PLAYER_CHANGES_MS: Millis = 1_000;
/// The latest of those that are kept, for a node that is behind or a join that is on its way.
pub const PLAYER_CHANGES_KEPT: i64 = 10_000;

/// A poller can be down for a long weekend and miss nothing.
pub const FEED_KEPT_MS: Millis = 7 * DAY_MS;
/// The entries whose effects share a transaction, which on SQLite holds up moves.
pub const FEED_PAGE: i64 = 200;
/// The entries that one statement numbers, deletes or searches for public games.
pub const FEED_SCAN: i64 = 1_000;
/// A reader rests between catching up and looking again, so a busy server's games share its commits.
pub const FEED_PACE: Duration = Duration::from_millis(200);
/// How late a reader finds what another process added and didn't live to take.
pub const FEED_POLL_MS: Millis = 5_000;

/// A channel or two, and a program or two.
pub const CLUB_WEBHOOKS: u32 = 5;
pub const SERVER_WEBHOOKS: u32 = 10;
pub const WEBHOOK_URL_BYTES: usize = 2_000;
/// From looking the host up to the end of the reply's headers.
pub const WEBHOOK_WAIT: Duration = Duration::from_secs(10);
/// How long adding a webhook waits to learn whether its host is public.
pub const LOOKUP_WAIT: Duration = Duration::from_secs(3);
/// For each node. Each holds a connection, and a hook has only one at a time.
pub const DELIVERIES_AT_ONCE: usize = 64;
/// Each holds a thread.
pub const WEBHOOK_LOOKUPS: usize = 64;
/// How long a node that is sending to a hook keeps the others off it. It outlasts a try.
pub const DELIVERY_HOLD_MS: Millis = 20_000;
/// The wait after each failed try. They come to a day, so a receiver can be down overnight.
pub const RETRIES_MS: [Millis; 10] = {
    const HOUR: Millis = 3_600_000;
    [5_000, 30_000, 120_000, 600_000, HOUR / 2, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, 8 * HOUR]
};
/// Under the 30 a minute that a Discord channel takes, and Slack's one a second.
pub const DISCORD_PACE_MS: Millis = 2_100;
pub const SLACK_PACE_MS: Millis = 1_100;
/// So that a backlog doesn't hammer a receiver that is in trouble.
pub const FAILING_PACE_MS: Millis = 1_000;
/// The most that a receiver's `Retry-After` counts for.
pub const LONGEST_REST_MS: Millis = 3_600_000;
/// The rest between two turns of sending, each of which makes up to two commits.
pub const DISPATCH_PACE: Duration = Duration::from_millis(25);
/// For each hook. The largest club can clear all of a day's boards while its receiver is down.
pub const WAITING_DELIVERIES: i64 = 10_000;
pub const LISTED_DELIVERIES: i64 = 50;
pub const DELIVERY_KEPT_MS: Millis = 7 * DAY_MS;
/// The rows of a day's or a tournament's table that a webhook is sent.
pub const ANNOUNCED_ENTRIES: u32 = 10;
/// How late the day's table may be queued.
pub const DAY_TABLE_CHECK_MS: Millis = 60_000;

/// A commit costs as much as ten moves, so a busy writer begins one at most this often.
pub const COMMIT_PACE: Duration = Duration::from_millis(9);
/// Past 10,000 moves a second the threads are the bottleneck, and larger batches cost them less.
pub const COMMIT_PACE_AN_ENTRY: Duration = Duration::from_micros(100);
pub const SLOWEST_COMMIT_PACE: Duration = Duration::from_millis(20);
/// How long the writer counts as busy after moves have shared a commit. A quiet one never waits.
pub const BUSY_WRITER: Duration = Duration::from_millis(250);
/// Sockets that a flusher writes to before it lets all other work go first.
pub const FLUSHER_SLICE: usize = 32;
/// From this many sockets in a room, its spectators' events are gathered and sent in one write.
pub const CROWD_SOCKETS: usize = 250;
/// The time between two writes to such spectators. It leaves over half of a thread to players.
pub const PACE_A_SPECTATOR: Duration = Duration::from_micros(25);

/// How long a dead node keeps its rooms. It is renewed often enough that four renewals can fail.
pub const LEASE: Duration = Duration::from_secs(3);
pub const LEASE_RENEWAL: Duration = Duration::from_millis(500);
/// How long a join waits for a room's owner to answer, or else for its lease to run out.
pub const OWNER_WAIT: Duration = Duration::from_secs(8);
/// How long the admin page waits for the other nodes' figures.
pub const CENSUS_WAIT: Duration = Duration::from_secs(1);
/// An idle link between two nodes carries a message at least every two beats.
pub const LINK_BEAT: Duration = Duration::from_millis(500);
pub const LINK_SILENCE: Duration = Duration::from_millis(2_400);
/// With one more frame and its escaping, still under the 1 MiB that NATS takes by default.
pub const LINK_MESSAGE_BYTES: usize = 256 * 1024;
