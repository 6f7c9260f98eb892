// Generated from protocol/. Do not edit.

/**
 * Who may become a player.
 */
export type Access = "open" | "invite" | "oidc";

/**
 * A player, with what only the server and its moderators know.
 */
export type Account = { id: PlayerId, name: string, role: ServerRole, banned: boolean, 
/**
 * Whether they are kept from chatting, in every room.
 */
muted: boolean, 
/**
 * Whether they are kept from changing their name.
 */
name_locked: boolean, created_at_ms: number, };

export type AccountPage = { 
/**
 * Newest first.
 */
players: Array<Account>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type Achievements = { 
/**
 * The bests that the game set and still holds.
 */
bests: Array<NewBest>, 
/**
 * Whether they are the bests of the team that the player was in.
 */
as_team: boolean, 
/**
 * The streak that the game made longer, if that is now 2 or more.
 */
streak: NewStreak | null, };

/**
 * What is going on in the rooms that have someone in them.
 */
export type Activity = { rooms: number, 
/**
 * Games being played.
 */
games: number, 
/**
 * People who hold a seat and are connected.
 */
players: number, 
/**
 * Sockets that are watching.
 */
watchers: number, };

/**
 * What waits for a player.
 */
export type Agenda = { 
/**
 * Their latest rooms, the latest visit first.
 */
rooms: Array<VisitedRoom>, 
/**
 * Those of them whose game has had a move and hasn't ended.
 */
unfinished: Array<RoomId>, 
/**
 * The unfinished tournaments of their clubs and their rooms, the soonest first.
 */
tournaments: Array<ClubTournament>, };

/**
 * What every page shows of the server that it is on. Anyone who reaches the server can read it.
 */
export type Announcement = { server_name?: string, notice?: string, 
/**
 * Whether it has an admin, and so anyone to read a report.
 */
takes_reports?: boolean, };

/**
 * A rectangle of cells, its edges included.
 */
export type Area = { top: number, left: number, bottom: number, right: number, };

export type Attempt = { state: AttemptState, 
/**
 * Null until it has been cleared or failed.
 */
result: AttemptResult | null, };

export type AttemptResult = { game: GameId, 
/**
 * With the penalty for each mine.
 */
time_ms: number, mines_hit: number, 
/**
 * Null unless it is on the leaderboard.
 */
rank: number | null, };

export type AttemptState = "waiting" | "playing" | "cleared" | "failed" | "lapsed";

export type AuditAction = "make_invite" | "make_admin_invite" | "use_admin_invite" | "withdraw_invite" | "add_webhook" | "change_webhook" | "delete_webhook" | "set_role" | "ban" | "unban" | "rename" | "lock_name" | "unlock_name" | "mute" | "unmute" | "remove_result" | "clear_result" | "close_room" | "remove_message" | "uphold_report" | "dismiss_report" | "set_server_name" | "set_notice" | "set_blocked_words" | "allow_room_links" | "refuse_room_links" | "open_analysis_board" | "close_analysis_board";

export type AuditEntry = { 
/**
 * Rises with each entry.
 */
n: number, at_ms: number, 
/**
 * Who did it; null for the command line. A deleted player has an empty name.
 */
by: Player | null, action: AuditAction, 
/**
 * Whom it was done to.
 */
player: Player | null, 
/**
 * The new role, name or notice, the number of blocked words, or the id of the invite, game,
 * room or report.
 */
detail: string | null, reason: string | null, };

export type AuditPage = { 
/**
 * The latest first.
 */
entries: Array<AuditEntry>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type BegunSignIn = { 
/**
 * The provider's page, to send the browser to.
 */
url: string, 
/**
 * Where the provider will send it back to.
 */
redirect_uri: string, 
/**
 * What the provider will send back with the code.
 */
state: string, 
/**
 * Keep it in the browser, and out of every URL. The code is useless without it.
 */
secret: string, };

/**
 * What is wrong with a board file. Lines and columns count from 1, and a binary file's offsets
 * from 0.
 */
export type BoardFault = { "kind": "too_large", most_bytes: number, } | { "kind": "size", rows: number, cols: number, } | { "kind": "no_safe_cell" } | { "kind": "no_grid" } | { "kind": "unknown_symbol", line: number, column: number, found: string, } | { "kind": "empty_cell", line: number, column: number, } | { "kind": "ragged", line: number, found: number, model: number, expected: number, } | { "kind": "two_blanks", line: number, column: number, found: string, other: string, } | { "kind": "wrong_number", line: number, column: number, found: number, actual: number, } | { "kind": "wrong_heading", line: number, rows: number, cols: number, mines: number, } | { "kind": "empty" } | { "kind": "two_boards", line: number, } | { "kind": "rule_or_row", line: number, } | { "kind": "blank_or_zero", line: number, column: number, } | { "kind": "long_number", line: number, column: number, } | { "kind": "unclosed", line: number, column: number, } | { "kind": "bad_json", line: number, column: number, } | { "kind": "bad_field", field: string, } | { "kind": "position" } | { "kind": "no_position" } | { "kind": "not_in_position", line: number, column: number, found: string, } | { "kind": "wrong_position_size", line: number, rows: number, cols: number, } | { "kind": "wrong_length", bytes: number, } | { "kind": "bad_mine", offset: number, } | { "kind": "not_a_replay" } | { "kind": "replay", format: ReplayFormat, flaw: ReplayFlaw, };

export type Boards = "same" | "twin";

/**
 * A cell's row, column and new symbol.
 */
export type CellChange = [number, number, string];

/**
 * What may be known before playing. Each of the ghost's moves would show a safe cell or a mine,
 * so it has none of them, and neither its game's id nor its 3BV.
 */
export type Challenge = { id: ChallengeId, 
/**
 * Who played the ghost's game. Empty if they have deleted themselves.
 */
name: string, 
/**
 * Those of the ghost's game. A challenger has the same board and lives.
 */
settings: Settings, 
/**
 * The safe cell that the ghost began on, as `[r, c]`.
 */
start: [number, number], result: GameResult, ms: number, 
/**
 * Whether the ghost could take hints or undo.
 */
aided: boolean, 
/**
 * When the ghost had opened 5% of the safe cells, 10% and so on, as far as it came.
 */
pace_ms: Array<number>, };

/**
 * One challenge. It is the link to its page, and gives no way to its game's record.
 */
export type ChallengeId = string;

/**
 * The winner of a month that has closed.
 */
export type Champion = { month: string, level: Level, player: PlayerId, name: string, points: number, };

export type Champions = { 
/**
 * The latest month first.
 */
champions: Array<Champion>, };

export type ChatMessage = { 
/**
 * Rises with each message in the room.
 */
n: number, player: PlayerId, name: string, 
/**
 * Null if the author was watching.
 */
seat: Seat | null, text: string, 
/**
 * Milliseconds since the Unix epoch.
 */
sent_at_ms: number, };

/**
 * Why no layout gives a position.
 */
export type Clash = { "kind": "numbers", numbers: Array<[number, number]>, } | { "kind": "mine_count", 
/**
 * The fewest and the most that they allow. Null if the solver's budget ran out.
 */
allowed: [number, number] | null, };

export type ClearedDay = { date: string, levels: Array<Level>, };

export type ClientMessage = { "op": "join" } & Join | { "op": "reveal" } & MoveMessage | { "op": "chord" } & MoveMessage | { "op": "flag" } & MoveMessage | { "op": "question" } & MoveMessage | { "op": "clear" } & MoveMessage | { "op": "bomb" } & MoveMessage | { "op": "resign" } | { "op": "pause", paused: boolean, 
/**
 * Agrees that this game won't rank on time. Needed if it still could.
 */
unranked?: boolean, } | { "op": "hint", near?: [number, number], 
/**
 * Solo, without assistance: agrees that this game won't rank. Its first hint needs it.
 */
unranked?: boolean, } | { "op": "undo" } | { "op": "undo_seen", seen: Seq, } | { "op": "give_up" } | { "op": "sync" } | { "op": "echo", n: number, } | { "op": "follow", seats: Array<Seat>, } | { "op": "sit" } | { "op": "stand" } | { "op": "ready", ready: boolean, } | { "op": "team", team: number | null, player?: PlayerId, } | { "op": "cursor", at: [number, number] | null, } | { "op": "ping", r: number, c: number, } | { "op": "chat", text: string, } | { "op": "start" } | { "op": "end" } | { "op": "configure", settings: SettingsRequest, } | { "op": "shuffle_teams", balanced?: boolean, } | { "op": "reset_scores" } | { "op": "end_tournament" } | { "op": "end_run" } | { "op": "add_bot", strength: Strength, } | { "op": "kick", player: PlayerId, } | { "op": "lock", locked: boolean, } | { "op": "lock_watching", locked: boolean, } | { "op": "hand_over", player: PlayerId, } | { "op": "rename_room", name: string | null, } | { "op": "rename_player", player: PlayerId, name: string | null, } | { "op": "mute", player: PlayerId, muted: boolean, } | { "op": "delete_message", n: number, } | { "op": "presenter", code?: boolean, chat?: boolean, };

/**
 * A club, and the caller's place in it.
 */
export type Club = { id: ClubId, name: string, public: boolean, 
/**
 * Milliseconds since the Unix epoch.
 */
created_at_ms: number, 
/**
 * Null for an outsider.
 */
role: ClubRole | null, 
/**
 * Null for an outsider.
 */
joined_at_ms: number | null, };

/**
 * One club. It is the link to its page, and gives no way to join it.
 */
export type ClubId = string;

/**
 * A club's new invite. The link is `/c/{id}#{invite}`.
 */
export type ClubInvite = { id: ClubId, 
/**
 * Shown only now: the server keeps just its hash.
 */
invite: string, };

export type ClubList = { 
/**
 * In the order of joining.
 */
clubs: Array<Club>, };

export type ClubMember = { id: PlayerId, name: string, role: ClubRole, 
/**
 * The levels of today's daily that they have cleared.
 */
cleared: Array<Level>, 
/**
 * Those at which their attempt has failed.
 */
failed: Array<Level>, };

/**
 * What an invite leads to.
 */
export type ClubOffer = { name: string, members: number, };

export type ClubOverview = { 
/**
 * The date of today's daily.
 */
today: string, 
/**
 * In the order of joining.
 */
members: Array<ClubMember>, 
/**
 * Its newest rooms that have someone in them. Empty for an outsider.
 */
rooms: Array<ClubRoom>, 
/**
 * The personal bests that members set last, one for each member, newest first.
 */
bests: Array<RecentBest>, id: ClubId, name: string, public: boolean, 
/**
 * Milliseconds since the Unix epoch.
 */
created_at_ms: number, 
/**
 * Null for an outsider.
 */
role: ClubRole | null, 
/**
 * Null for an outsider.
 */
joined_at_ms: number | null, };

/**
 * Each can do all that those before it can.
 */
export type ClubRole = "member" | "deputy" | "owner";

export type ClubRoom = { members_only: boolean, 
/**
 * Null if it can only be watched: it is locked or full, or a quick race.
 */
id: RoomId | null, watch_id: RoomId, 
/**
 * Whether the host has closed the watch link.
 */
watch_locked: boolean, kind: RoomKind, name: string | null, host_name: string | null, settings: Settings, 
/**
 * Null before the first game.
 */
phase: Phase | null, 
/**
 * Seated players who are online.
 */
players: number, capacity: number, watchers: number, };

export type ClubTournament = { id: TournamentId, name: string, members_only: boolean, 
/**
 * Its room's play link. Null for an outsider, and once the tournament is over.
 */
room: RoomId | null, 
/**
 * Whether it has finished, or its room has gone or moved on to another.
 */
is_over: boolean, starts_at_ms: number | null, 
/**
 * About when it was planned, or last played.
 */
active_at_ms: number, rounds: number, rounds_played: number, };

export type ClubTournamentPage = { 
/**
 * The latest `active_at_ms` first.
 */
tournaments: Array<ClubTournament>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

/**
 * A solo game as it counts for streaks, from its first reveal on.
 */
export type CountedGame = { game: GameId, kind: SoloKind, outcome: SoloOutcome, 
/**
 * Milliseconds since the Unix epoch.
 */
began_at_ms: number, };

/**
 * A room's code, if it has one now.
 */
export type CurrentCode = { code: string | null, 
/**
 * Milliseconds since the Unix epoch.
 */
expires_at_ms: number | null, };

export type Cursor = { seat: Seat, 
/**
 * A fractional `[r, c]`; null when the pointer has left the board.
 */
at: [number, number] | null, };

export type Daily = { 
/**
 * As in `2027-01-31`, in the server's time zone.
 */
date: string, 
/**
 * When this day closes, by RFC 3339.
 */
resets_at: string, time_zone: string, 
/**
 * The first day that this server had a daily.
 */
first_date: string, 
/**
 * Easiest first.
 */
levels: Array<DailyLevel>, 
/**
 * The caller's; null without a token.
 */
streak: Streak | null, 
/**
 * The caller's attempts that have started and not ended, of any day: one can outlast its day.
 */
running: Array<RunningAttempt>, 
/**
 * The caller's failures whose reviews are open, from the latest of the past seven days with any.
 */
to_review: Array<FailedAttempt>, };

/**
 * A daily's board, published once nobody can still play it.
 */
export type DailyBoard = { seed: string, rows: number, cols: number, 
/**
 * The mines, as `[r, c]`.
 */
layout: Array<[number, number]>, 
/**
 * The cell that is opened for the player.
 */
start: [number, number], };

export type DailyLevel = { level: Level, 
/**
 * The SHA-256 of the seed's 64 hexadecimal digits.
 */
seed_hash: string, 
/**
 * How many players are on its leaderboard.
 */
cleared: number, 
/**
 * Null until the day has closed and its last attempt has ended.
 */
board: DailyBoard | null, 
/**
 * The caller's; null if they haven't asked for one.
 */
attempt: Attempt | null, };

export type Delivery = { 
/**
 * Its `webhook-id`.
 */
id: string, 
/**
 * Null for a test.
 */
event: WebhookEvent | null, state: DeliveryState, created_at_ms: number, tries: number, tried_at_ms: number | null, 
/**
 * The HTTP status that answered the latest try.
 */
status: number | null, fault: DeliveryFault | null, next_try_at_ms: number | null, };

/**
 * Why a try got no reply.
 */
export type DeliveryFault = "private_address" | "unknown_host" | "no_connection" | "timed_out";

export type DeliveryList = { 
/**
 * The latest 50, newest first.
 */
deliveries: Array<Delivery>, };

export type DeliveryState = "waiting" | "delivered" | "failed";

/**
 * Whatever holds one of a player's tokens.
 */
export type Device = { id: DeviceId, 
/**
 * Whether it made this request.
 */
current: boolean, 
/**
 * Such as `Firefox`; null if it isn't known.
 */
browser: string | null, 
/**
 * Such as `Android`; null if it isn't known.
 */
system: string | null, created_at_ms: number, 
/**
 * To within an hour.
 */
used_at_ms: number, };

/**
 * One of a player's devices. It can't be used to act as them.
 */
export type DeviceId = string;

export type Devices = { 
/**
 * The caller's first, then the most recently used.
 */
devices: Array<Device>, };

/**
 * The hardest kind of step that logic needs to clear a board from its start.
 */
export type Difficulty = "easy" | "medium" | "hard" | "evil";

/**
 * The stable name of a refusal. `docs/protocol.md` says when each is used.
 */
export type ErrorCode = "bad_json" | "bad_message" | "unknown_op" | "too_large" | "not_found" | "method_not_allowed" | "rate_limited" | "bad_token" | "banned" | "bad_recovery_code" | "invite_required" | "sign_in_required" | "sign_in_failed" | "sign_in_refused" | "sign_in_unavailable" | "last_admin" | "blank_text" | "text_too_long" | "bad_character" | "blocked_word" | "name_locked" | "bad_settings" | "too_many_mines" | "wrong_mode" | "bad_board_file" | "bad_replay_file" | "too_many_replays" | "not_exportable" | "join_first" | "already_joined" | "room_not_found" | "room_locked" | "room_full" | "room_closed" | "kicked" | "members_only" | "bad_club_invite" | "club_full" | "too_many_clubs" | "not_seated" | "not_host" | "not_allowed" | "superseded" | "no_such_player" | "muted" | "no_game" | "not_started" | "game_running" | "game_over" | "stale_game" | "too_few_players" | "out_of_bounds" | "frozen" | "not_your_turn" | "no_bomb" | "paused" | "out_of_lives" | "nothing_to_undo" | "stale_undo" | "log_full" | "bad_date" | "future_date" | "attempt_used" | "attempt_lapsed" | "analysis_off" | "still_competing" | "bad_url" | "private_address" | "timed_out" | "too_slow" | "server_full" | "restarting" | "unavailable";

/**
 * A room's latest games, back to the last break of six hours. Aborted games don't count.
 */
export type Evening = { 
/**
 * When its latest game ended, in milliseconds since the Unix epoch.
 */
until_ms: number, games: number, 
/**
 * Of the games that were played together or alone.
 */
wins: number, losses: number, 
/**
 * How many of those have been won in a row, on earlier evenings too.
 */
streak: number, 
/**
 * Who won the games that were played against each other, the most wins first.
 */
winners: Array<EveningWinner>, };

export type EveningWinner = { player: Player, wins: number, 
/**
 * How many of the latest such games they have won in a row.
 */
streak: number, };

/**
 * What one board of a finished game shows of how it was played. It proves nothing by itself.
 */
export type Evidence = { pace: Pace, 
/**
 * Null for a game that isn't Minesweeper.
 */
guesses: Guesses | null, };

export type ExportFormat = "evf" | "rawvf" | "mbf";

export type FailedAttempt = { date: string, level: Level, game: GameId, };

export type FinishedSignIn = { 
/**
 * The account's player. If that is the caller, the token is the one that they sent.
 */
player: NewPlayer, 
/**
 * The caller, if they are another player, whom no sign-in can bring back. Their token still
 * works, so ask before replacing it.
 */
left_behind: LeftBehind | null, };

export type FirstClick = "opening" | "safe";

/**
 * The game's clock at the moment that a message was made.
 */
export type GameClock = { 
/**
 * Negative during a countdown.
 */
ms: number, running: boolean, };

/**
 * One game. It is unguessable, and is the link to the game's record.
 */
export type GameId = string;

export type GamePage = { 
/**
 * Newest first, unless another order was asked for.
 */
games: Array<PlayedGame>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type GamePlayer = { seat: Seat, player: PlayerId, 
/**
 * Empty for a bot, and for a player who has deleted themselves.
 */
name: string, 
/**
 * Null for a person.
 */
bot: Strength | null, };

/**
 * A finished game, with one of its boards. Applying `opening`, each move's `cells` and `ending`
 * to a covered board replays it.
 */
export type GameRecord = { id: GameId, settings: Settings, rows: number, cols: number, mines: number, 
/**
 * For a race, that of the racer in `seat`.
 */
result: GameResult, 
/**
 * The whole game's length.
 */
ms: number, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, 
/**
 * Everyone who played in it, by seat.
 */
players: Array<GamePlayer>, 
/**
 * Races: best first.
 */
standings: Array<Standing> | null, 
/**
 * Pairs: the final score.
 */
pairs: PairsView | null, 
/**
 * Pairs: every face, a string a row.
 */
deck: Array<string> | null, 
/**
 * Whose board the fields below describe. Null for a shared board.
 */
seat: Seat | null, 
/**
 * The mines, as `[r, c]`. Null in Pairs, and if the game ended before they were laid.
 */
layout: Array<[number, number]> | null, 
/**
 * The cell that was opened for the players, or that the mines were laid around.
 */
start: [number, number] | null, 
/**
 * What was open before the first move.
 */
opening: Array<CellChange>, 
/**
 * Every move, even one that changed nothing.
 */
moves: Array<RecordedMove>, 
/**
 * What the end uncovered.
 */
ending: Array<CellChange>, stats: Stats | null, 
/**
 * Why it can't be exported as EVF or RAWVF. Null if it can.
 */
no_export: NoExport | null, 
/**
 * Only for a game from a replay file. `players` then has whoever imported it, and `ended_at_ms`
 * is when they did.
 */
imported?: ReplaySource, 
/**
 * Where a solo player's pointer went, if that was recorded, in the form of `PointerUpload`.
 */
pointer?: Array<[number, number, number]>, 
/**
 * The challenge that it took up, if any.
 */
challenge?: ChallengeId, 
/**
 * The hunt: each player's score, by seat.
 */
scores?: { [key in string]: number }, hunt?: HuntView, run?: RunView, };

export type GameResult = "won" | "lost" | "draw" | "aborted" | "ended";

/**
 * The order of a player's games.
 */
export type GameSort = "newest" | "oldest" | "time" | "bbbv_per_s" | "efficiency";

export type GameView = { id: GameId, mode: Mode, phase: Phase, rows: number, cols: number, 
/**
 * 0 in Pairs, as is `max_lives`.
 */
mines: number, no_guess: boolean, clock: GameClock, 
/**
 * The lives that each board began with. 0 in a hunt.
 */
max_lives: number, 
/**
 * The lives left on `board`.
 */
lives?: number, 
/**
 * The viewer's own board, a string a row. A race's spectators have none.
 */
board?: Array<string>, 
/**
 * The racers' boards that the viewer follows, by seat; a team's is under its lowest seat.
 * Absent while the viewer races.
 */
boards?: { [key in string]: Array<string> }, 
/**
 * Co-op and teams: who did what on `board`. A hunt: who claimed which mines.
 */
shares?: Array<Share>, race?: RaceView, pairs?: PairsView, 
/**
 * Who has paused it. Until it goes on, `board` is all covered.
 */
paused_by?: Seat, 
/**
 * Present once the game is over.
 */
summary?: Summary, 
/**
 * The hunt: each player's score, by seat.
 */
scores?: { [key in string]: number }, hunt?: HuntView, run?: RunView, };

export type GradedBest = { difficulty: Difficulty, entry: TimeEntry, };

/**
 * The reveals and chords that no number justified.
 */
export type Guesses = { 
/**
 * Made while some other cell was proven safe.
 */
needless: number, 
/**
 * Made when none was.
 */
forced: number, 
/**
 * How many of both kinds hit a mine.
 */
hits: number, 
/**
 * How many would on average.
 */
expected_hits: number, 
/**
 * The chance that someone who can't see the mines would hit no more than `hits`.
 */
luck: number, 
/**
 * Moves that the solver's budget didn't reach, and that are left out.
 */
unjudged: number, };

/**
 * What a player plays, and when.
 */
export type Habits = { 
/**
 * The modes that they have played, the most played first.
 */
modes: Array<Mode>, 
/**
 * Likewise the kinds of solo game, by the last 30 days and then by all time.
 */
solo_kinds: Array<SoloKind>, 
/**
 * In the server's time zone, as are the days.
 */
today: string, 
/**
 * All the days on which they have finished a game.
 */
days_played: number, 
/**
 * The latest 366 of those, newest first.
 */
days: Array<PlayedDay>, };

/**
 * How one player of Pairs is doing.
 */
export type Hand = { seat: Seat, 
/**
 * The face of each pair that they have found.
 */
found: string, 
/**
 * From 1. Players who tie share a place.
 */
place: number, 
/**
 * Whether they have resigned, stood up or been kicked.
 */
left: boolean, };

/**
 * What to open next, judged from the open cells alone.
 */
export type Hint = { "kind": "start" } | { "kind": "safe", reason: Reason, 
/**
 * Reasons in the order to read them. Each rests only on open numbers and earlier steps,
 * and the last is `reason`.
 */
steps: Array<Reason>, } | { "kind": "guess", cell: [number, number], p: number | null, };

/**
 * How a day's times are spread. Those marked as suspect are left out.
 */
export type Histogram = { 
/**
 * Where the first bar begins.
 */
from_ms: number, 
/**
 * The width of a bar.
 */
step_ms: number, 
/**
 * The last bar also holds every slower time.
 */
counts: Array<number>, };

/**
 * One move of a hunt, judged by what could be known when it was made.
 */
export type HuntJudgement = { 
/**
 * The move's index in the game's `moves`.
 */
step: number, 
/**
 * The chance that its cell was a mine. Null for a bomb or a chord, and where the solver's
 * budget ran out.
 */
chance: number | null, 
/**
 * The cell that was likeliest to be a mine, as `[r, c]`.
 */
best: [number, number] | null, best_chance: number | null, 
/**
 * The mines that it made certain, unless it kept the turn.
 */
proved: number, 
/**
 * How many of those a rival then claimed.
 */
given_away: number, };

export type HuntPace = "turns" | "live";

export type HuntSettings = { pace: HuntPace, 
/**
 * Live: how long a mistake stops a player.
 */
freeze_ms?: number, teams?: number, };

/**
 * The turn, and how everyone stands.
 */
export type HuntView = { pace: HuntPace, 
/**
 * Null in a live hunt, and once the game is over.
 */
turn: Seat | null, 
/**
 * When the turn passes unless a cell is opened, on the game's clock.
 */
turn_ends_ms: number | null, 
/**
 * The mines that are still covered.
 */
mines_left: number, 
/**
 * By seat.
 */
hunters: Array<Hunter>, };

/**
 * How one player of a hunt is doing. Teammates have the same `place`, `has_bomb` and `can_win`.
 */
export type Hunter = { seat: Seat, team?: Team, 
/**
 * Their mines, less their mistakes.
 */
score: number, 
/**
 * From 1. Players who tie share a place.
 */
place: number, 
/**
 * Whether they have resigned, stood up or been kicked.
 */
left: boolean, 
/**
 * Whether the bomb is unused. It can be used only while behind. False in a live hunt.
 */
has_bomb: boolean, 
/**
 * Whether the mines that are left could still bring them level with the leader.
 */
can_win: boolean, 
/**
 * When their latest freeze ends, on the game's clock.
 */
frozen_until_ms?: number, };

/**
 * A board from a file. With a `mode` added, these are the settings of a room.
 */
export type ImportedBoard = { rows: number, cols: number, mines: number, 
/**
 * The mines, as `[r, c]`.
 */
layout: Array<[number, number]>, 
/**
 * A safe cell to open first, if the file gives one.
 */
start?: [number, number], };

/**
 * A game that a player has imported. The `/games/{id}` routes serve it.
 */
export type ImportedGame = { game: GameId, source: ReplaySource, rows: number, cols: number, mines: number, bbbv: number, 
/**
 * `aborted` if the file stops before the game's end.
 */
result: GameResult, time_ms: number, 
/**
 * Milliseconds since the Unix epoch.
 */
imported_at_ms: number, };

/**
 * The latest import first.
 */
export type ImportedGamePage = { replays: Array<ImportedGame>, 
/**
 * The `cursor` of the next page.
 */
next: string | null, };

export type Invite = { 
/**
 * It names the invite, and lets nobody in.
 */
id: InviteId, role: ServerRole, note: string | null, uses: number, used: number, state: InviteState, created_at_ms: number, expires_at_ms: number, };

/**
 * One invite, as admins and the audit log name it. It isn't its code.
 */
export type InviteId = string;

/**
 * What a live invite makes of whoever uses it.
 */
export type InviteOffer = { role: ServerRole, };

export type InvitePage = { 
/**
 * Newest first.
 */
invites: Array<Invite>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type InviteState = "live" | "spent" | "expired" | "withdrawn";

export type Join = { 
/**
 * Needed to play or to chat.
 */
token?: string, 
/**
 * Spectate instead of taking a seat.
 */
watch?: boolean, 
/**
 * Join as if there were no `token`, which then only opens a room that is for a club's members.
 */
incognito?: boolean, 
/**
 * The highest `seq` seen, to get what was missed instead of a `sync`.
 */
since?: Seq, 
/**
 * The boards last chosen with `follow`.
 */
follow?: Array<Seat>, };

export type Judgement = { 
/**
 * The move's index in the game's `moves`.
 */
step: number, verdict: Verdict, 
/**
 * The chance that the move would hit a mine. Null where the solver's budget ran out.
 */
risk: number | null, 
/**
 * The same for the safest covered cell.
 */
least_risk: number | null, };

/**
 * What a browser's cookie holds.
 */
export type KeptPlayer = { 
/**
 * Null if there is no cookie, or its player has gone.
 */
player: NewPlayer | null, 
/**
 * Present on a private server, so that a page knows what to show a stranger.
 */
access?: Access, };

/**
 * A page of best times.
 */
export type Leaderboard = { 
/**
 * The daily's date, or the Monday of the week. Null for all time.
 */
date: string | null, level: Level, 
/**
 * Best first; of two that are equal, the earlier.
 */
entries: Array<TimeEntry>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, 
/**
 * The entries on all pages.
 */
total: number, 
/**
 * The caller's entry, or their best team's, even if it is on another page.
 */
own: TimeEntry | null, 
/**
 * True while games from before an upgrade are still being added to it.
 */
filling: boolean, };

/**
 * A page of a club's table for one month and level.
 */
export type League = { 
/**
 * The club's name.
 */
name: string, 
/**
 * As in `2027-01`.
 */
month: string, level: Level, 
/**
 * Whether the month has closed, after which joining and leaving don't change it.
 */
closed: boolean, 
/**
 * The month in which the club was made.
 */
first_month: string, 
/**
 * The month of today's daily.
 */
this_month: string, rule: LeagueRule, 
/**
 * Those who have played: by points, and then by the lower `mean_time_ms`.
 */
entries: Array<LeagueEntry>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, 
/**
 * The entries on all pages.
 */
total: number, 
/**
 * The caller's entry, even if it is on another page.
 */
own: LeagueEntry | null, };

export type LeagueEntry = { 
/**
 * From 1. No two entries share one.
 */
rank: number, player: PlayerId, name: string, points: number, 
/**
 * Days on which they finished an attempt, cleared or not.
 */
played: number, cleared: number, 
/**
 * Days on which no other member was faster.
 */
fastest: number, 
/**
 * Of all their clears. Null if they have none.
 */
mean_time_ms: number | null, };

/**
 * What a day's daily earns.
 */
export type LeagueRule = { failed: number, cleared: number, 
/**
 * Added for the club's fastest, second and third of the day.
 */
podium: [number, number, number], 
/**
 * How many of a player's best days count.
 */
best_days: number, };

/**
 * A player's progress. Only they can read it.
 */
export type Learning = { 
/**
 * Those that they have finished, in the course's order.
 */
lessons: Array<Lesson>, 
/**
 * Their strength at puzzles, on the scale of a puzzle's `rating`.
 */
rating: number, 
/**
 * Each pattern that they have met, easiest first.
 */
patterns: Array<PatternTally>, 
/**
 * In the order in which they come back, and then those that are solved.
 */
mistakes: Array<Mistake>, };

export type LeftBehind = { name: string, 
/**
 * Their finished games.
 */
games: number, };

/**
 * A lesson of the course. The web client holds its boards and words.
 */
export type Lesson = "numbers" | "flags" | "big-numbers" | "chords" | "whole-board" | "one-one" | "one-two" | "one-two-one" | "one-two-two-one" | "reduction" | "holes" | "counting" | "endings" | "guessing" | "saving-clicks";

export type Level = "beginner" | "intermediate" | "expert";

export type LevelChoice = { level: Level, };

/**
 * A player's account at a provider.
 */
export type LinkedAccount = { issuer: string, 
/**
 * The provider's id for the account.
 */
subject: string, 
/**
 * Its email address, or else its user name.
 */
label: string, linked_at_ms: number, };

/**
 * The whole server's figures, whichever node is asked.
 */
export type LiveFigures = { now: Activity, 
/**
 * 1 unless the server is a cluster.
 */
nodes: number, 
/**
 * The nodes that didn't answer in time, and whose rooms are missing from `now`.
 */
silent_nodes: number, 
/**
 * All the players that there are.
 */
accounts: number, 
/**
 * Those of them who came in the last 24 hours.
 */
new_accounts: number, 
/**
 * Those that the caller can see.
 */
open_reports: number, };

/**
 * The move that took a board's last life.
 */
export type Loss = { step: number, 
/**
 * A cell that was proven safe just before it. Null if none was.
 */
safe: Reason | null, 
/**
 * Why the cell that exploded was a mine. Null if that couldn't be known.
 */
mine: Reason | null, 
/**
 * The whole proof of `safe`, as in a hint. Empty if that is null.
 */
safe_steps: Array<Reason>, 
/**
 * The same for `mine`.
 */
mine_steps: Array<Reason>, 
/**
 * If it was a chord: the flags that it trusted, and that hid no mine.
 */
wrong_flags: Array<[number, number]>, };

/**
 * The review's verdict on the move that lost a game.
 */
export type LossCause = "forced_guess" | "needless_guess" | "provable_mine" | "unknown";

/**
 * The games that weren't won, by cause.
 */
export type Losses = { forced_guess: number, needless_guess: number, provable_mine: number, abandoned: number, 
/**
 * Not judged yet, which takes a few seconds, or too hard for the solver.
 */
unknown: number, };

/**
 * What a best is measured by.
 */
export type Measure = "time" | "no_flag" | "bbbv_per_s" | "efficiency" | "streak" | "mastery" | "moves" | "rating" | "stages";

/**
 * A move that hit a provable mine, or guessed when a cell was proven safe.
 */
export type Mistake = { id: PuzzleId, game: GameId, 
/**
 * The move's index in the game's `moves`.
 */
step: number, 
/**
 * The hardest argument that it took to see better.
 */
pattern: Pattern, is_solved: boolean, };

export type Mode = "coop" | "race" | "daily" | "pairs" | "hunt";

/**
 * How a game counts for one player, or for the team that ranked with it.
 */
export type ModeratedResult = { game: GameId, 
/**
 * A player who has deleted themselves has an empty name.
 */
players: Array<Player>, mode: Mode, level: Level | null, time_ms: number, state: ResultState, ended_at_ms: number, };

export type ModeratedResultPage = { 
/**
 * Newest first.
 */
results: Array<ModeratedResult>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type MoveMessage = { r: number, c: number, 
/**
 * Rises with each of this player's moves in this room, from 1.
 */
id?: number, 
/**
 * The game that the move is meant for.
 */
game?: GameId, 
/**
 * For a move sent right behind a `start`: the game that must have been replaced by then.
 */
after?: GameId, };

export type NameChoice = { 
/**
 * Up to 24 characters, in any script.
 */
name: string, };

export type NewBest = { by: Measure, span: Span, value: number, 
/**
 * The best before it. Null if there was none.
 */
previous: number | null, 
/**
 * Where it stands now. Null if there is no leaderboard of such bests.
 */
place: Place | null, };

export type NewInvite = { 
/**
 * Shown only now: the server keeps just its hash. The link is `/invite#CODE`.
 */
code: string, 
/**
 * It names the invite, and lets nobody in.
 */
id: InviteId, role: ServerRole, note: string | null, uses: number, used: number, state: InviteState, created_at_ms: number, expires_at_ms: number, };

export type NewPlayer = { id: PlayerId, name: string, 
/**
 * Shown only now: the server keeps just its hash.
 */
token: string, };

export type NewRoom = { id: RoomId, watch_id: RoomId, 
/**
 * Present if the settings hold a tournament.
 */
tournament?: TournamentId, };

export type NewStreak = { of: StreakOf, length: number, 
/**
 * Whether it is known to be longer than any before. Games in company keep no such record.
 */
is_longest: boolean, };

export type NewWebhook = { 
/**
 * `whsec_…`, for checking signatures. It is shown only this once.
 */
secret: string, id: WebhookId, 
/**
 * Enough of its URL to recognise it by, and never enough to post to it.
 */
address: string, format: WebhookFormat, language: WebhookLanguage, events: Array<WebhookEvent>, state: WebhookState, 
/**
 * Whether its latest try failed.
 */
failing: boolean, created_at_ms: number, };

export type NextMistake = { 
/**
 * Null if none is unsolved, or the layouts of those that are have become secrets again.
 */
puzzle: Puzzle | null, 
/**
 * How many are unsolved, this one included.
 */
unsolved: number, 
/**
 * Whether another request would look through more of the player's games.
 */
has_more_games: boolean, };

/**
 * Why a game can't be exported as EVF or RAWVF.
 */
export type NoExport = "secret" | "not_minesweeper" | "nothing_opened" | "several_players" | "undone" | "played_on" | "too_long";

/**
 * A room that has someone in it.
 */
export type OpenRoom = { 
/**
 * It names the room, as in the server's log, and lets nobody in.
 */
key: number, 
/**
 * Null unless the room is public.
 */
watch_id: RoomId | null, kind: RoomKind, mode: Mode, 
/**
 * Its own, or else its tournament's.
 */
name: string | null, host: Player | null, players: number, watchers: number, is_playing: boolean, };

export type OpenRoomPage = { 
/**
 * Newest first.
 */
rooms: Array<OpenRoom>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, 
/**
 * The nodes that didn't answer in time, and whose rooms are missing.
 */
silent_nodes: number, };

/**
 * How one racer's game ended.
 */
export type Outcome = "cleared" | "out_of_lives" | "resigned" | "unfinished";

/**
 * What could be known of a board before one of its moves.
 */
export type Outlook = { step: number, 
/**
 * A string a row.
 */
board: Array<string>, 
/**
 * Each covered cell's chance of being a mine, exactly 0 or 1 only where that is certain.
 */
p: Array<Array<number | null>>, 
/**
 * False if the solver's budget ran out, so that only some certain cells are in `p`.
 */
complete: boolean, 
/**
 * A proven safe cell near the move. Null if there was none.
 */
safe: Reason | null, 
/**
 * Why a cell that the move opened was a mine, if that could be known.
 */
mine: Reason | null, 
/**
 * The whole proof of `safe`, as in a hint. Empty if that is null.
 */
safe_steps: Array<Reason>, 
/**
 * The same for `mine`.
 */
mine_steps: Array<Reason>, 
/**
 * If the move was a chord: the flags that it trusted, and that hid no mine.
 */
wrong_flags: Array<[number, number]>, };

/**
 * An entry of the audit log as a player's own data, which names nobody else.
 */
export type OwnAuditEntry = { at_ms: number, action: AuditAction, 
/**
 * Whether they did it. If not, it was done to them.
 */
by_you: boolean, detail: string | null, reason: string | null, };

/**
 * A report as a player's own data, which names nobody else.
 */
export type OwnReport = { kind: ReportKind, state: ReportState, created_at_ms: number, by_you: boolean, 
/**
 * If neither this nor `by_you`, it only quotes them.
 */
about_you: boolean, 
/**
 * Their own.
 */
note: string | null, game: GameId | null, 
/**
 * The copies that it holds of their own names and messages.
 */
quotes: Array<string>, };

export type Pace = { 
/**
 * By everyone who played on the board.
 */
moves: number, 
/**
 * Null for a game of 0 ms, and for one that isn't Minesweeper.
 */
bbbv_per_s: number | null, 
/**
 * The most moves that one player made within a second. The fastest people reach 11.
 */
busiest_second: number, 
/**
 * The median time between one player's moves. Null if nobody made two.
 */
usual_gap_ms: number | null, };

export type PairsBest = { level: Level, 
/**
 * Their fastest game, as it stands on the all-time leaderboard.
 */
entry: TimeEntry, 
/**
 * In any of their games.
 */
fewest_moves: number, };

/**
 * The turn and the score.
 */
export type PairsView = { 
/**
 * Null once the game is over.
 */
turn: Seat | null, 
/**
 * When the turn passes unless a card is turned, on the game's clock. Null for a player who is
 * alone, and while a mismatch shows.
 */
turn_ends_ms: number | null, 
/**
 * How often two cards have been turned, by anyone.
 */
moves: number, 
/**
 * In playing order.
 */
hands: Array<Hand>, };

export type PastGame = { game: GameId, mode: Mode, 
/**
 * Null for a game that release 0.1.0 stored.
 */
settings: Settings | null, 
/**
 * As a spectator has it.
 */
result: GameResult, 
/**
 * The game's length, or in `bests` the time of the clear.
 */
time_ms: number, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, 
/**
 * The people who won it. A name is empty if its player is gone.
 */
winners: Array<Player>, };

/**
 * What players call an argument, easiest first.
 */
export type Pattern = "needs_all" | "has_all" | "one_one" | "one_two" | "one_two_one" | "one_two_two_one" | "pair" | "counting" | "deep";

/**
 * How a player has fared with one pattern.
 */
export type PatternTally = { pattern: Pattern, 
/**
 * Rated puzzles that they solved at the first try.
 */
solved: number, 
/**
 * Those that they didn't.
 */
failed: number, 
/**
 * Mistakes in their own games that it would have avoided.
 */
missed_in_games: number, };

/**
 * The time before a move in which nobody moved.
 */
export type Pause = { 
/**
 * The index of the move that ended it.
 */
step: number, ms: number, };

export type PersonalBest = { level: Level, no_guess: boolean, entry: TimeEntry, };

export type Phase = "countdown" | "playing" | "over";

export type Place = { 
/**
 * From 1.
 */
rank: number, 
/**
 * The entries on the leaderboard.
 */
total: number, };

export type PlayedDay = { date: string, games: number, };

/**
 * How one game went for one player.
 */
export type PlayedGame = { game: GameId, mode: Mode, 
/**
 * Null for a custom size or a given layout.
 */
level: Level | null, no_guess: boolean, 
/**
 * How many took part.
 */
players: number, result: GameResult, time_ms: number, mines_hit: number, 
/**
 * Null for a daily, a hunt and Pairs.
 */
bbbv: number | null, 
/**
 * In Pairs alone: how often two cards were turned.
 */
moves: number | null, 
/**
 * Whether its time counts for a leaderboard.
 */
ranked: boolean, 
/**
 * In a race or a hunt, or in Pairs against others.
 */
place: number | null, 
/**
 * After a quick race.
 */
rating: number | null, 
/**
 * What that race added to it.
 */
rating_change: number | null, 
/**
 * The day that it counts for, in the server's time zone.
 */
date: string, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, 
/**
 * Null unless it counts as a solo game: one player, one life, a standard level and no hint.
 */
solo: SoloFigures | null, };

export type Player = { id: PlayerId, name: string, };

/**
 * What the server keeps about a player, except the hashes of their tokens and recovery code.
 */
export type PlayerData = { profile: Profile, 
/**
 * Newest first. Each game's moves, and any path of their pointer, are at `/api/v1/games/{id}`.
 */
games: Array<PlayedGame>, 
/**
 * The games that count for their streaks, abandoned ones too, newest first.
 */
solo_games: Array<CountedGame>, 
/**
 * The replays that they have imported, the latest first. Their moves are there too.
 */
replays: Array<ImportedGame>, 
/**
 * Their messages that rooms still hold, newest first.
 */
chat: Array<SentMessage>, learning: Learning, 
/**
 * The names that hosts have given them within their rooms.
 */
names_in_rooms: Array<string>, 
/**
 * The rooms that they have made or had a seat in, the latest first.
 */
rooms: Array<VisitedRoom>, clubs: Array<Club>, role: ServerRole, 
/**
 * Null unless they have signed in with a provider.
 */
account: LinkedAccount | null, devices: Array<Device>, 
/**
 * Whether a moderator has muted them.
 */
muted: boolean, 
/**
 * Whether a moderator keeps them from changing their name.
 */
name_locked: boolean, 
/**
 * The reports that they made, or that are about them or quote them, newest first.
 */
reports: Array<OwnReport>, 
/**
 * What they did as an admin, and what admins did to them, newest first.
 */
audit: Array<OwnAuditEntry>, };

/**
 * A player's public identifier in the API. It can't be used to act as them. A bot account's
 * is a version 8 UUID.
 */
export type PlayerId = string;

export type PlayerWithRole = { id: PlayerId, name: string, role: ServerRole, 
/**
 * The email address or user name of their account at the server's provider, if they have one.
 */
signed_in_as?: string, };

/**
 * Where a solo player's pointer went.
 */
export type PointerUpload = { 
/**
 * Up to 10,000 of `[ms, x, y]`, the earliest first. `ms` is on the game's clock, and `x` and `y`
 * are sixteenths of a cell from the board's left and top edges.
 */
points: Array<[number, number, number]>, };

export type PositionAnalysis = { 
/**
 * The position as it was read, a string a row.
 */
view: Array<string>, 
/**
 * On the whole board, flagged or not.
 */
mines: number, 
/**
 * True if no count of mines was given, so that a likely one was taken.
 */
mines_assumed: boolean, 
/**
 * Why no layout gives the position. Then `p` and `steps` are empty.
 */
clash: Clash | null, 
/**
 * Each covered cell's chance of being a mine, exactly 0 or 1 only where that is certain.
 */
p: Array<Array<number | null>>, 
/**
 * False if the solver's budget ran out, so that only some certain cells are in `p`.
 */
complete: boolean, 
/**
 * The proof of the cell that was asked about, or else of the easiest safe cell, as in a hint.
 * Empty if that cell isn't certain.
 */
steps: Array<Reason>, 
/**
 * The best cell to open when none is proven safe, as `[r, c]`.
 */
guess: [number, number] | null, };

/**
 * What the host lets the presenter screen show.
 */
export type PresenterView = { 
/**
 * The code and QR code for joining.
 */
code: boolean, chat: boolean, };

/**
 * The body of every HTTP error, as `application/problem+json` (RFC 9457).
 */
export type Problem = { title: string, status: number, code: ErrorCode, 
/**
 * What was wrong and what would be right, in English.
 */
detail: string, 
/**
 * The limit that was passed, if there is one.
 */
most?: number, 
/**
 * With `bad_board_file` and `bad_replay_file`: the cause, for a client to word.
 */
fault?: BoardFault, };

export type Profile = { id: PlayerId, name: string, 
/**
 * Whether it is a bot account, whose bests and rating are then among bots.
 */
bot: boolean, 
/**
 * Milliseconds since the Unix epoch.
 */
created_at_ms: number, 
/**
 * Finished games of every kind.
 */
games: number, wins: number, 
/**
 * Their entries on the all-time solo leaderboards.
 */
bests: Array<PersonalBest>, 
/**
 * The same for Expert boards of a chosen difficulty.
 */
graded_bests: Array<GradedBest>, 
/**
 * For each level at which they have finished Pairs alone.
 */
pairs_bests: Array<PairsBest>, 
/**
 * Null before their first quick race.
 */
rating: RatingEntry | null, streak: Streak, 
/**
 * The latest 366 days on which they cleared a daily, newest first.
 */
dailies: Array<ClearedDay>, };

/**
 * How one racer is doing.
 */
export type Progress = { seat: Seat, 
/**
 * Teammates have the same `opened` and `lives`.
 */
team?: Team, 
/**
 * Safe cells opened.
 */
opened: number, lives: number, 
/**
 * When their latest freeze ends, on the game's clock.
 */
frozen_until_ms?: number, 
/**
 * Present once they are done.
 */
outcome?: Outcome, 
/**
 * When they were done.
 */
ms?: number, };

/**
 * A position that asks for every cell that can be proven safe or a mine. It has no layout.
 */
export type Puzzle = { id: PuzzleId, 
/**
 * A string a row. Every flag is on a mine, and isn't asked for.
 */
board: Array<string>, 
/**
 * On the whole board, the flagged ones included.
 */
mines: number, 
/**
 * The part of the board that is asked about. Null for all of it.
 */
area: Area | null, 
/**
 * How many cells the answer has.
 */
cells: number, 
/**
 * Null for one of the player's own mistakes, which moves no rating.
 */
rating: number | null, 
/**
 * The game that such a mistake was made in.
 */
game: GameId | null, };

/**
 * Covered cells as `[r, c]`. An empty answer gives up.
 */
export type PuzzleAnswer = { safe: Array<[number, number]>, mines: Array<[number, number]>, };

/**
 * A puzzle that one player was given.
 */
export type PuzzleId = string;

export type PuzzleRequest = { 
/**
 * The hardest argument that the puzzle should need. Default: any.
 */
pattern?: Pattern, };

export type PuzzleResult = { 
/**
 * Whether the answer was exactly the solution.
 */
is_solved: boolean, solution: PuzzleAnswer, 
/**
 * The solution's proof, in the order to read it. It takes the board's flags as given.
 */
steps: Array<Reason>, 
/**
 * The hardest argument in it.
 */
pattern: Pattern, 
/**
 * What this answer added to the player's rating. Only a rated puzzle's first answer counts.
 */
rating_change: number | null, };

export type Quote = { 
/**
 * Who wrote the message, or whose name it is.
 */
player: Player, 
/**
 * Null while it is withheld from the players of a game that the caller is in.
 */
text: string | null, 
/**
 * False for the messages around the one that is reported.
 */
is_reported: boolean, 
/**
 * A moderator has removed the message from its room.
 */
is_removed: boolean, };

export type RaceSettings = { boards: Boards, spectators_see: SpectatorsSee, freeze_ms: number, closing_ms: number, teams?: number, };

export type RaceView = { 
/**
 * Best first.
 */
racers: Array<Progress>, 
/**
 * Whether those who aren't racing may follow boards.
 */
boards_visible: boolean, 
/**
 * When the race ends on the game's clock, once someone has cleared their board.
 */
closes_at_ms: number | null, };

/**
 * What a solo leaderboard ranks by.
 */
export type RankBy = "time" | "no_flag" | "bbbv_per_s" | "efficiency" | "streak" | "mastery";

export type RatingEntry = { 
/**
 * From 1. No two entries share one.
 */
rank: number, player: PlayerId, name: string, 
/**
 * A newcomer's is 1,000.
 */
rating: number, races: number, 
/**
 * From fewer than 10 races, and so still far from certain.
 */
provisional: boolean, };

/**
 * A page of quick-race ratings.
 */
export type Ratings = { 
/**
 * Highest first.
 */
entries: Array<RatingEntry>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, 
/**
 * The entries on all pages.
 */
total: number, 
/**
 * The caller's entry, even if it is on another page.
 */
own: RatingEntry | null, };

/**
 * Why a covered cell is certain. Cells are `[r, c]`.
 */
export type Reason = { cell: [number, number], is_mine: boolean, rule: Rule, 
/**
 * The open cells that the rule reads.
 */
numbers: Array<[number, number]>, 
/**
 * The covered cells that it takes as mines. Each has an earlier reason of its own.
 */
given_mines: Array<[number, number]>, 
/**
 * The covered cells that it takes as safe, likewise.
 */
given_safe: Array<[number, number]>, pattern: Pattern, 
/**
 * Whether the numbers show that pattern only when known mines are taken from them.
 */
reduced: boolean, };

export type RecentBest = { player: Player, mode: Mode, level: Level | null, no_guess: boolean, time_ms: number, game: GameId, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, };

export type RecordedMove = { 
/**
 * On the game's clock.
 */
ms: number, by: Seat, op: RecordedOp, r: number, c: number, cells: Array<CellChange>, 
/**
 * The board's lives, if they changed.
 */
lives?: number, 
/**
 * When the freeze that the move caused ends, on the game's clock.
 */
frozen_until_ms?: number, 
/**
 * A daily: what the mine that it hit added to the clock. `ms` includes it.
 */
penalty_ms?: number, 
/**
 * Pairs: the turn and the score after it, if it changed anything.
 */
pairs?: PairsView, 
/**
 * The hunt: each player's score, by seat.
 */
scores?: { [key in string]: number }, hunt?: HuntView, run?: RunView, };

export type RecordedOp = "reveal" | "chord" | "flag" | "question" | "clear" | "undo" | "end_turn" | "resign" | "bomb";

export type RecoveryCode = { 
/**
 * Twenty letters and digits. Case, spaces and dashes don't matter.
 */
code: string, };

/**
 * What a player would lose with their token, and whether they could get it back.
 */
export type RecoveryStatus = { has_code: boolean, 
/**
 * Whether any of their games counts for a leaderboard or a rating.
 */
has_ranked_result: boolean, };

/**
 * Why something was refused.
 */
export type Refusal = { code: ErrorCode, 
/**
 * What was wrong and what would be right, in English.
 */
message: string, 
/**
 * The limit that was passed, so that a client can say it in another language.
 */
most?: number, };

/**
 * What is wrong with a replay file whose format is known.
 */
export type ReplayFlaw = { "kind": "truncated" } | { "kind": "version", version: string, } | { "kind": "bad_byte", offset: number, } | { "kind": "bad_line", line: number, } | { "kind": "bad_mines" } | { "kind": "other_rules" } | { "kind": "other_ending" } | { "kind": "too_long" } | { "kind": "nothing_opened" };

export type ReplayFormat = "avf" | "evf" | "mvf" | "rawvf" | "rmv";

/**
 * What a replay file said of itself. Nothing proves it.
 */
export type ReplaySource = { format: ReplayFormat, 
/**
 * The player's name in the file. Empty if it has none that can be shown.
 */
player: string, 
/**
 * The program that it was played in. Likewise.
 */
program: string, };

/**
 * One thing that has been reported, with its evidence.
 */
export type Report = { id: ReportId, kind: ReportKind, state: ReportState, created_at_ms: number, 
/**
 * Whose it is, as they stand now. Null for a room with no owner.
 */
player: Account | null, 
/**
 * The `key` of the room that it was in, unless that has been closed or has expired.
 */
room: number | null, 
/**
 * The names, or the message among those around it, as they were when it was reported.
 */
quotes: Array<Quote>, result: ModeratedResult | null, 
/**
 * The first ten.
 */
reporters: Array<Reporter>, reporter_count: number, };

/**
 * One thing that has been reported to the moderators.
 */
export type ReportId = string;

export type ReportKind = "name" | "message" | "room" | "result";

export type ReportPage = { 
/**
 * Open ones come oldest first, and the others newest first.
 */
reports: Array<Report>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type ReportRequest = { about: ReportSubject, 
/**
 * For the moderators: up to 200 characters.
 */
note?: string, };

export type ReportState = "open" | "upheld" | "dismissed";

/**
 * It only points at what is reported. The server copies the evidence itself.
 */
export type ReportSubject = { "kind": "name", player: PlayerId, } | { "kind": "message", room: RoomId, n: number, } | { "kind": "room", room: RoomId, } | { "kind": "result", game: GameId, player: PlayerId, };

export type Reporter = { player: Player, note: string | null, };

export type ResultState = "ranked" | "suspect" | "unranked";

/**
 * One board of a finished game, judged.
 */
export type Review = { 
/**
 * The racer. Null for a shared board.
 */
seat: Seat | null, 
/**
 * One for each reveal or chord that opened a cell, in order.
 */
judgements: Array<Judgement>, 
/**
 * The five longest, longest first. A freeze is not counted.
 */
pauses: Array<Pause>, 
/**
 * Null unless the board was lost.
 */
loss: Loss | null, 
/**
 * A hunt has one for each move that opened a cell, and leaves the other fields empty.
 */
hunt?: Array<HuntJudgement>, };

/**
 * What one socket may do.
 */
export type Role = { 
/**
 * Null for a spectator.
 */
seat: Seat | null, 
/**
 * The highest move id that this player has had applied in this room.
 */
last_id: number, 
/**
 * Whether this spectator gets a seat as soon as one is free.
 */
waiting: boolean, };

export type RoomCode = { 
/**
 * Six capitals and digits, as in `KXRT5B`.
 */
code: string, };

/**
 * The unguessable part of a room's link, for playing or for watching.
 */
export type RoomId = string;

/**
 * Who runs a room.
 */
export type RoomKind = "hosted" | "quick" | "daily" | "tournament" | "challenge" | "run";

/**
 * The room to join.
 */
export type RoomLink = { room: RoomId, };

/**
 * A public room that has someone in it.
 */
export type RoomListing = { 
/**
 * Null if it can only be watched: it is locked or full, or a quick race.
 */
id: RoomId | null, watch_id: RoomId, 
/**
 * Whether the host has closed the watch link.
 */
watch_locked: boolean, kind: RoomKind, name: string | null, host_name: string | null, settings: Settings, 
/**
 * Null before the first game.
 */
phase: Phase | null, 
/**
 * Seated players who are online.
 */
players: number, capacity: number, watchers: number, };

export type RoomPage = { 
/**
 * Newest first.
 */
rooms: Array<RoomListing>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type RoomRecord = { 
/**
 * Null if it was asked for by its `watch_id`.
 */
id: RoomId | null, watch_id: RoomId, kind: RoomKind, 
/**
 * Null unless the host has named it.
 */
name: string | null, 
/**
 * The settings of the next game.
 */
settings: Settings, locked: boolean, 
/**
 * Null unless a game is running.
 */
phase: Phase | null, tournament: TournamentId | null, 
/**
 * A page of its finished games, the latest first.
 */
games: Array<GameId>, 
/**
 * The same games, described.
 */
history: Array<PastGame>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, 
/**
 * Null until a game has been played to its end.
 */
evening: Evening | null, 
/**
 * The fastest clear of each kind of board, the latest first.
 */
bests: Array<PastGame>, };

export type RoomView = { kind: RoomKind, watch_id: RoomId, 
/**
 * Null unless the host has named it.
 */
name: string | null, 
/**
 * The settings of the next game.
 */
settings: Settings, host: Seat | null, 
/**
 * Its creator, or whoever it was last handed to. They are the host whenever they are here.
 */
owner: Seat | null, locked: boolean, 
/**
 * Whether the watch link refuses all but the room's members.
 */
watch_locked: boolean, presenter: PresenterView, 
/**
 * The most players who can be seated at once.
 */
capacity: number, 
/**
 * Everyone who is seated or took part in the current game, by seat.
 */
seats: Array<SeatView>, 
/**
 * How many sockets are watching.
 */
watchers: number, 
/**
 * The first 50 spectators who have names.
 */
named_watchers: Array<Player>, 
/**
 * Of those who are listed here or in the chat: whom the host has muted.
 */
muted: Array<PlayerId>, 
/**
 * Of the same: whose names the host has replaced.
 */
renamed: Array<PlayerId>, 
/**
 * The time until the next game starts by itself, once it has enough players.
 */
starts_in_ms: number | null, 
/**
 * In a room of kind `challenge`: which.
 */
challenge?: ChallengeId, };

export type Round = { settings: Settings, 
/**
 * How many go on after it. Null if it has no cut.
 */
keep: number | null, 
/**
 * Null until it has been played.
 */
game: GameId | null, };

/**
 * `keep`, and race settings that override the room's.
 */
export type RoundRequest = { 
/**
 * How many go on after this round: teams if every round has the same teams, or else racers.
 */
keep?: number, 
/**
 * Only `race`.
 */
mode?: Mode, level?: Level, rows?: number, cols?: number, mines?: number, no_guess?: boolean, difficulty?: Difficulty, first_click?: FirstClick, lives?: number, layout?: Array<[number, number]>, start?: [number, number], boards?: Boards, spectators_see?: SpectatorsSee, freeze_ms?: number, closing_ms?: number, teams?: number, };

export type RoundScore = { place: number, points: number, };

/**
 * The argument that settles a cell, simplest first.
 */
export type Rule = "number" | "counter" | "pair" | "numbers" | "numbers_and_counter";

export type RunEntry = { 
/**
 * From 1. No two entries share one.
 */
rank: number, 
/**
 * The player's name, or a team's names with commas between.
 */
name: string, 
/**
 * A player who has deleted themselves has an empty name.
 */
players: Array<Player>, 
/**
 * The stages that were cleared.
 */
stages: number, 
/**
 * Up to the end of the last of those. Null if the run was paused.
 */
time_ms: number | null, 
/**
 * Faster than people can play, and so listed after all that aren't.
 */
suspect: boolean, 
/**
 * That last stage.
 */
game: GameId, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, };

/**
 * A page of the best runs by teams of one size.
 */
export type RunLeaderboard = { 
/**
 * The Monday of the week. Null for all time.
 */
date: string | null, players: number, 
/**
 * The most stages first, and of equals the fastest.
 */
entries: Array<RunEntry>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, 
/**
 * The entries on all pages.
 */
total: number, 
/**
 * The caller's entry, or their best team's, even if it is on another page.
 */
own: RunEntry | null, };

/**
 * What one player did in a run.
 */
export type RunPart = { seat: Seat, player: PlayerId, 
/**
 * Safe cells.
 */
opened: number, 
/**
 * Flags that stood on mines at the end.
 */
flags: number, mines_hit: number, };

export type RunStage = { stage: number, game: GameId, rows: number, cols: number, mines: number, difficulty: Difficulty, result: GameResult, ms: number, 
/**
 * The lives that mines cost.
 */
lives_lost: number, };

/**
 * The run that a game belongs to. Once the game is over, this counts it too.
 */
export type RunView = { 
/**
 * This game's, from 1.
 */
stage: number, 
/**
 * How many the ladder has.
 */
stages: number, cleared: number, 
/**
 * What this game began with, or once it is over, what the next will.
 */
lives: number, 
/**
 * The time of all its finished games.
 */
ms: number, 
/**
 * Whether the lives or the stages have run out. `start` then begins a new run.
 */
over: boolean, 
/**
 * False after a hint or a bot's move.
 */
ranked: boolean, 
/**
 * False after a pause. It then ranks below every timed run of as many stages.
 */
timed: boolean, 
/**
 * Its finished games, in order. One that was ended early is `aborted`, and is played again.
 */
played: Array<RunStage>, 
/**
 * Everyone who has moved in those.
 */
parts: Array<RunPart>, };

export type RunningAttempt = { 
/**
 * The day that it counts for.
 */
date: string, level: Level, room: RoomId, };

/**
 * A player's number in a room. A room that has seen very many players uses numbers again.
 */
export type Seat = number;

export type SeatView = { seat: Seat, player: PlayerId, 
/**
 * Empty for a player who has deleted themselves, or was kicked.
 */
name: string, 
/**
 * False once they have stood up or been kicked.
 */
seated: boolean, online: boolean, 
/**
 * True if they have given up the seat, and are here as a spectator.
 */
watching: boolean, ready: boolean, 
/**
 * Points from this room's competitive games: one for each player beaten.
 */
score: number, 
/**
 * Null unless it is one of the server's own bots.
 */
bot: Strength | null, 
/**
 * Present and true for an outside program that signed up as a bot.
 */
bot_account?: boolean, 
/**
 * Their team in the next game. Absent if it has no teams, or they have yet to get one.
 */
team?: Team, };

export type SentMessage = { text: string, 
/**
 * Milliseconds since the Unix epoch.
 */
sent_at_ms: number, };

/**
 * A position in a room's log, whose first entry is 1.
 */
export type Seq = number;

/**
 * Events with a `seq` come from the log and are replayed on a resume. The others describe the
 * present, and a later one replaces an earlier one.
 */
export type ServerEvent = { "ev": "welcome", 
/**
 * Null for a spectator who gave no token.
 */
player: PlayerId | null, 
/**
 * Names the web client that this server ships, so that an old page can reload.
 */
build: string, 
/**
 * Absent if the server has no name, notice or admin.
 */
announcement?: Announcement, room: RoomView, 
/**
 * Null for a spectator.
 */
seat: Seat | null, 
/**
 * The highest move id that this player has had applied in this room.
 */
last_id: number, 
/**
 * Whether this spectator gets a seat as soon as one is free.
 */
waiting: boolean, } | { "ev": "sync", seq: Seq, game: GameView | null, } | { "ev": "game", seq: Seq, game: GameView, } | { "ev": "cells", seq: Seq, by: Seat, id?: number, ms: number, cells: Array<CellChange>, 
/**
 * The board's lives, if they changed.
 */
lives?: number, 
/**
 * When the freeze that the move caused ends, on the game's clock.
 */
frozen_until_ms?: number, 
/**
 * True if `by` took a move back, and these are the cells as they were before it.
 */
undo?: boolean, 
/**
 * Pairs: the turn and the score after this. If only they changed, `cells` is empty.
 */
pairs?: PairsView, 
/**
 * The hunt: each player's score, by seat.
 */
scores?: { [key in string]: number }, hunt?: HuntView, run?: RunView, } | { "ev": "finished", seq: Seq, seat: Seat, outcome: Outcome, ms: number, 
/**
 * When the race ends on the game's clock, once someone has cleared their board.
 */
closes_at_ms: number | null, } | { "ev": "over", seq: Seq, 
/**
 * Its record is at `/games/{id}` by the time that this arrives.
 */
game: GameId, cells: Array<CellChange>, result: GameResult, ms: number, 
/**
 * For the viewer's own board, if its mines were laid.
 */
stats?: Stats, 
/**
 * Races: best first.
 */
standings?: Array<Standing>, 
/**
 * Pairs: the final score.
 */
pairs?: PairsView, 
/**
 * True if a solo player gave up ranking for a hint.
 */
hinted?: boolean, 
/**
 * True if its clock was ever stopped, so that its time is no record.
 */
paused?: boolean, 
/**
 * The hunt: each player's score, by seat.
 */
scores?: { [key in string]: number }, hunt?: HuntView, run?: RunView, } | { "ev": "ack", id: number, } | { "ev": "error", id?: number, code: ErrorCode, 
/**
 * What was wrong and what would be right, in English.
 */
message: string, 
/**
 * The limit that was passed, so that a client can say it in another language.
 */
most?: number, } | { "ev": "echo", n: number, } | { "ev": "hint", hint: Hint, } | { "ev": "heartbeat", checksum: number, clock: GameClock, } | { "ev": "room", room: RoomView, } | { "ev": "announcement", 
/**
 * Absent if the server has no name, notice or admin.
 */
announcement?: Announcement, } | { "ev": "tournament", tournament: Tournament | null, } | { "ev": "role" } & Role | { "ev": "superseded" } | { "ev": "progress", racers: Array<Progress>, } | { "ev": "cursors", cursors: Array<Cursor>, } | { "ev": "ping", by: Seat, r: number, c: number, } | { "ev": "chat", message: ChatMessage, } | { "ev": "chat_history", messages: Array<ChatMessage>, } | { "ev": "chat_deleted", n: number, } | { "ev": "chat_renamed", player: PlayerId, name: string, } | { "ev": "silenced", cause: Silence | null, };

export type ServerInfo = { version: string, 
/**
 * Names the web client that this server ships.
 */
build: string, access: Access, 
/**
 * The host name of the provider that players can sign in with, if there is one.
 */
sign_in: string | null, 
/**
 * Absent if the server has no name, notice or admin.
 */
announcement?: Announcement, 
/**
 * The address for invites, ending in `/`, if the host has set one.
 */
public_url: string | null, 
/**
 * Where friends on the same network can reach this server, best first and each ending in
 * `/`. It is filled in only for a page on `localhost`, whose own address is no use to them.
 */
share_urls: Array<string>, };

/**
 * A player's standing on the whole server. Each may do all that those before it may. A guest came
 * with no invite or by a room's link, and a member by an invite or by signing in.
 */
export type ServerRole = "guest" | "member" | "moderator" | "admin";

/**
 * What an admin can change while the server runs.
 */
export type ServerSettings = { 
/**
 * Whether a room's link or code lets a stranger become a player of a private server.
 */
room_links_invite: boolean, 
/**
 * Whether the analysis board is open. It is until an admin closes it.
 */
analysis_board: boolean, };

/**
 * The settings that a room has, with every default filled in and no secret.
 */
export type Settings = { mode: Mode, 
/**
 * Null for a custom board.
 */
level: Level | null, rows: number, cols: number, 
/**
 * 0 in Pairs.
 */
mines: number, no_guess: boolean, 
/**
 * Present if one was chosen.
 */
difficulty?: Difficulty, 
/**
 * Null in Pairs and in a hunt.
 */
first_click: FirstClick | null, 
/**
 * 0 in Pairs and in a hunt.
 */
lives: number, public: boolean, assisted: boolean, 
/**
 * Whether the host chose where the mines are.
 */
given_layout: boolean, 
/**
 * Null in other modes.
 */
race: RaceSettings | null, 
/**
 * A daily's date.
 */
date?: string, hunt?: HuntSettings, 
/**
 * Present and true in a run.
 */
run?: boolean, 
/**
 * A run's stage, from 1.
 */
stage?: number, };

/**
 * The settings that a host asks for. Numbers are wide so that a refusal can name a bad one.
 */
export type SettingsRequest = { mode: Mode, 
/**
 * Default `beginner`, or `intermediate` for a hunt, unless `rows` and `cols` are given.
 */
level?: Level, rows?: number, cols?: number, mines?: number, 
/**
 * Default on for races and live hunts, off otherwise.
 */
no_guess?: boolean, 
/**
 * Makes every board exactly this hard, and implies `no_guess`.
 */
difficulty?: Difficulty, 
/**
 * Default `opening`.
 */
first_click?: FirstClick, 
/**
 * 1 to 99. Default 3 for races, 1 otherwise.
 */
lives?: number, 
/**
 * Whether anyone can find the room in the public list. Default false.
 */
public?: boolean, 
/**
 * The room's name, of up to 40 characters. Without it, `configure` keeps the name.
 */
name?: string, 
/**
 * Co-op: allows hints and undo, and never ranks. Default false.
 */
assisted?: boolean, 
/**
 * Exactly these mines, as `[r, c]`. Needs `rows` and `cols`.
 */
layout?: Array<[number, number]>, 
/**
 * With `layout`: a safe cell that is opened for the players. A race needs one.
 */
start?: [number, number], 
/**
 * Races. Default `twin` in a public room whose settings allow it, `same` otherwise.
 */
boards?: Boards, 
/**
 * Races. Default `boards`.
 */
spectators_see?: SpectatorsSee, 
/**
 * Races: how long a mine stops a racer. 0 to 60,000; default 5,000.
 * Live hunts: how long a mistake stops a player; default 2,000.
 */
freeze_ms?: number, 
/**
 * Races: how long the rest have after the first clear. 5,000 to 600,000; default 120,000.
 */
closing_ms?: number, 
/**
 * Races: 2 to 8 teams, each of which shares a board and its lives. Hunts: 2.
 */
teams?: number, 
/**
 * Races: plays these rounds, and keeps a table over them.
 */
tournament?: TournamentRequest, 
/**
 * Hunts. Default `turns`.
 */
pace?: HuntPace, 
/**
 * Co-op: plays a run, which chooses its own boards and lives.
 */
run?: boolean, };

/**
 * The cells that one player opened, marked or blew up.
 */
export type Share = { seat: Seat, 
/**
 * Each cell (as `r * cols + c`) that this seat was the last to change, unless it is `.` again.
 */
cells: Array<number>, };

/**
 * Why someone can't chat.
 */
export type Silence = "muted" | "locked" | "muted_on_server";

export type SoloBest = { by: RankBy, entry: TimeEntry, };

/**
 * A player's all-time entries on the leaderboards of one kind.
 */
export type SoloBests = { 
/**
 * The wins in a row that their latest finished game ends.
 */
streak: number, bests: Array<SoloBest>, };

export type SoloFigures = { difficulty: Difficulty | null, clicks: number, 
/**
 * Whether no flag was ever placed.
 */
no_flag: boolean, 
/**
 * Null unless it was lost, and for a few seconds after.
 */
loss: LossCause | null, };

/**
 * Solo games whose figures compare, and which share a streak.
 */
export type SoloKind = { level: Level, 
/**
 * True whenever there is a difficulty.
 */
no_guess: boolean, difficulty: Difficulty | null, };

export type SoloOutcome = "unfinished" | "won" | "lost" | "abandoned" | "removed";

/**
 * How a player's games of one kind have gone.
 */
export type SoloTrend = { wins: number, losses: Losses, 
/**
 * Up to 2,000, oldest first, without those on boards too simple to rank.
 */
latest_wins: Array<SoloWin>, };

export type SoloWin = { 
/**
 * In the server's time zone.
 */
date: string, time_ms: number, bbbv: number, };

/**
 * The games that a best is the best of.
 */
export type Span = "all_time" | "week" | "day";

export type SpectatorsSee = "boards" | "progress";

/**
 * One racer's final result.
 */
export type Standing = { seat: Seat, team?: Team, 
/**
 * From 1. Teammates share a place, and so do racers who tie.
 */
place: number, outcome: Outcome, ms: number, opened: number, lives: number, 
/**
 * What this race adds to their score: one for each racer or team below them.
 */
points: number, stats: Stats, 
/**
 * Safe cells open at evenly spaced moments, from the race's start to its end.
 */
chart: Array<number>, };

/**
 * The figures that speed players compare.
 */
export type Stats = { 
/**
 * 3BV: the fewest reveals that clear the board.
 */
bbbv: number, solved_bbbv: number, 
/**
 * Null for a game of 0 ms.
 */
bbbv_per_s: number | null, 
/**
 * Every move, whether or not it changed anything.
 */
clicks: number, 
/**
 * IOE: solved 3BV for each click, so 1 is 100%. Null with no clicks.
 */
efficiency: number | null, 
/**
 * Of the `clicks`, those whose op was `reveal`.
 */
reveals: number, 
/**
 * Those whose op was `flag`, `question` or `clear`.
 */
marks: number, 
/**
 * Those whose op was `chord`.
 */
chords: number, 
/**
 * Each reveal of a safe cell, each chord that opened anything, and each mine's first flag.
 */
effective_clicks: number, 
/**
 * The share of the clicks that were effective. Null with no clicks.
 */
correctness: number | null, 
/**
 * Solved 3BV for each effective click. Null with none.
 */
throughput: number | null, 
/**
 * The time for the whole board at this speed. Null if no 3BV was solved.
 */
estimated_ms: number | null, openings: number, islands: number, zini: number, 
/**
 * From the board's start. Absent if it takes a guess, has no start, or is too tangled to grade.
 */
difficulty?: Difficulty, };

/**
 * Days in a row with at least one daily cleared.
 */
export type Streak = { 
/**
 * The run that ends today or yesterday.
 */
current: number, longest: number, };

export type StreakOf = "wins" | "days";

/**
 * How well a bot plays, weakest first.
 */
export type Strength = "novice" | "regular" | "master" | "champion";

/**
 * The results that are sent when a game is over.
 */
export type Summary = { result: GameResult, ms: number, 
/**
 * For the viewer's own board, if its mines were laid.
 */
stats?: Stats, 
/**
 * Races: best first.
 */
standings?: Array<Standing>, 
/**
 * Pairs: the final score.
 */
pairs?: PairsView, 
/**
 * True if a solo player gave up ranking for a hint.
 */
hinted?: boolean, 
/**
 * True if its clock was ever stopped, so that its time is no record.
 */
paused?: boolean, 
/**
 * The hunt: each player's score, by seat.
 */
scores?: { [key in string]: number }, hunt?: HuntView, run?: RunView, };

/**
 * A team's number in a room, from 0.
 */
export type Team = number;

export type TimeEntry = { 
/**
 * From 1. No two entries share one.
 */
rank: number, 
/**
 * The player's name, or a team's names with commas between.
 */
name: string, 
/**
 * A player who has deleted themselves has an empty name.
 */
players: Array<Player>, time_ms: number, mines_hit: number, 
/**
 * Null for a daily, whose 3BV is as secret as its layout, and for Pairs.
 */
bbbv: number | null, 
/**
 * Pairs: how often two cards were turned.
 */
moves: number | null, 
/**
 * What it ranks by, unless that is its time: 3BV/s, efficiency where 1 is 100%, or wins.
 * For a streak or mastery, the other fields are those of the game that reached it.
 */
value: number | null, 
/**
 * Faster than people can play, and so listed after all that aren't.
 */
suspect: boolean, game: GameId, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, };

export type Tournament = { id: TournamentId, name: string, 
/**
 * An aborted round doesn't count.
 */
rounds_played: number, finished: boolean, 
/**
 * Whether someone who arrives now joins in.
 */
takes_latecomers: boolean, 
/**
 * The number of teams, if the same teams play every round and so are what is ranked.
 */
teams: number | null, starts_at_ms: number | null, break_ms: number | null, rounds: Array<Round>, 
/**
 * An entry a racer, best first.
 */
standings: Array<TournamentStanding>, };

/**
 * One tournament. It is the link to its results, and gives no way into its room.
 */
export type TournamentId = string;

export type TournamentRequest = { 
/**
 * Up to 60 characters. Default `Tournament`.
 */
name?: string, 
/**
 * 1 to 20. In a tournament that is under way, these are the rounds still to come.
 */
rounds: Array<RoundRequest>, 
/**
 * When the first round starts by itself, in milliseconds since the Unix epoch.
 */
starts_at_ms?: number, 
/**
 * Each later round starts by itself this long after the one before. 5,000 to 600,000.
 */
break_ms?: number, };

export type TournamentStanding = { 
/**
 * From 1. Only teammates share a place.
 */
place: number, 
/**
 * Empty for a player who has deleted themselves.
 */
name: string, player: PlayerId, seat: Seat, 
/**
 * Null for a person.
 */
bot: Strength | null, 
/**
 * Null unless the tournament ranks teams.
 */
team: Team | null, 
/**
 * Since the last cut that they came through.
 */
points: number, 
/**
 * What they had just before that cut.
 */
points_before_cut: number, 
/**
 * Over all their rounds. One that they didn't clear counts as that race's whole length.
 */
time_ms: number, 
/**
 * The round, from 1, after which they were cut.
 */
cut_after: number | null, 
/**
 * For each round played. Null where they didn't race.
 */
rounds: Array<RoundScore | null>, };

/**
 * How a move is judged, given what could be known when it was made.
 */
export type Verdict = "first_click" | "safe" | "forced_guess" | "needless_guess" | "provable_mine" | "unknown";

/**
 * A room that a player has made or had a seat in.
 */
export type VisitedRoom = { id: RoomId, watch_id: RoomId, name: string | null, kind: RoomKind, 
/**
 * Null for a room that no player has entered since release 0.1.0 stored it.
 */
settings: Settings | null, 
/**
 * When they last came, in milliseconds since the Unix epoch.
 */
visited_at_ms: number, };

export type VisitedRoomPage = { 
/**
 * The latest visit first.
 */
rooms: Array<VisitedRoom>, 
/**
 * The `cursor` of the next page; null on the last.
 */
next: string | null, };

export type Webhook = { id: WebhookId, 
/**
 * Enough of its URL to recognise it by, and never enough to post to it.
 */
address: string, format: WebhookFormat, language: WebhookLanguage, events: Array<WebhookEvent>, state: WebhookState, 
/**
 * Whether its latest try failed.
 */
failing: boolean, created_at_ms: number, };

export type WebhookEvent = "daily.cleared" | "daily.table" | "record.set" | "tournament.started" | "tournament.ended" | "season.champion";

export type WebhookFormat = "json" | "discord" | "slack";

/**
 * One webhook, as those who manage it name it.
 */
export type WebhookId = string;

/**
 * The language of messages to Discord and Slack.
 */
export type WebhookLanguage = "en" | "zh";

export type WebhookList = { 
/**
 * Oldest first.
 */
webhooks: Array<Webhook>, 
/**
 * How many there may be.
 */
most: number, 
/**
 * Whether messages link to the server, which takes `--public-url`.
 */
has_links: boolean, };

export type WebhookState = "on" | "off" | "kept_failing" | "gone";

/**
 * The lists as they were understood.
 */
export type WordLists = { blocked: Array<string>, 
/**
 * Innocent words that hold or overlap a blocked one.
 */
allowed: Array<string>, };
