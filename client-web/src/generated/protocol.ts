// Generated from protocol/. Do not edit.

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

export type Boards = "same" | "twin";

/**
 * A cell's row, column and new symbol.
 */
export type CellChange = [number, number, string];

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

export type ClearedDay = { date: string, levels: Array<Level>, };

export type ClientMessage = { "op": "join" } & Join | { "op": "reveal" } & MoveMessage | { "op": "chord" } & MoveMessage | { "op": "flag" } & MoveMessage | { "op": "question" } & MoveMessage | { "op": "clear" } & MoveMessage | { "op": "resign" } | { "op": "hint", near?: [number, number], } | { "op": "undo" } | { "op": "give_up" } | { "op": "sync" } | { "op": "echo", n: number, } | { "op": "follow", seats: Array<Seat>, } | { "op": "sit" } | { "op": "stand" } | { "op": "ready", ready: boolean, } | { "op": "cursor", at: [number, number] | null, } | { "op": "ping", r: number, c: number, } | { "op": "chat", text: string, } | { "op": "start" } | { "op": "end" } | { "op": "configure", settings: SettingsRequest, } | { "op": "add_bot", strength: Strength, } | { "op": "kick", player: PlayerId, } | { "op": "lock", locked: boolean, } | { "op": "hand_over", player: PlayerId, };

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
streak: Streak | null, };

/**
 * A daily that is no longer a secret.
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

/**
 * The stable name of a refusal. `docs/protocol.md` says when each is used.
 */
export type ErrorCode = "bad_json" | "bad_message" | "unknown_op" | "too_large" | "not_found" | "method_not_allowed" | "rate_limited" | "bad_token" | "banned" | "bad_recovery_code" | "blank_text" | "text_too_long" | "bad_character" | "bad_settings" | "too_many_mines" | "wrong_mode" | "bad_board_file" | "not_exportable" | "join_first" | "already_joined" | "room_not_found" | "room_locked" | "room_full" | "kicked" | "not_seated" | "not_host" | "not_allowed" | "superseded" | "no_such_player" | "no_game" | "not_started" | "game_running" | "game_over" | "stale_game" | "too_few_players" | "out_of_bounds" | "frozen" | "not_your_turn" | "out_of_lives" | "nothing_to_undo" | "log_full" | "bad_date" | "future_date" | "attempt_used" | "attempt_lapsed" | "timed_out" | "too_slow" | "server_full" | "restarting" | "unavailable";

export type ExportFormat = "evf" | "rawvf" | "mbf";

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
 * Newest first.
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
 * A finished game, with one of its boards. Laying `opening`, each move's `cells` and `ending` on
 * a covered board plays it again.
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
 * Everyone who had a part in it, by seat.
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
no_export: NoExport | null, };

export type GameResult = "won" | "lost" | "draw" | "aborted" | "ended";

export type GameView = { id: GameId, mode: Mode, phase: Phase, rows: number, cols: number, 
/**
 * 0 in Pairs, as is `max_lives`.
 */
mines: number, no_guess: boolean, clock: GameClock, 
/**
 * The lives that each board began with.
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
 * The racers' boards that the viewer follows, by seat. Absent while the viewer races.
 */
boards?: { [key in string]: Array<string> }, 
/**
 * Co-op: who did what.
 */
shares?: Array<Share>, race?: RaceView, pairs?: PairsView, 
/**
 * Present once the game is over.
 */
summary?: Summary, };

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
export type Hint = { "kind": "start" } | { "kind": "safe", reason: Reason, } | { "kind": "guess", cell: [number, number], p: number | null, };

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
 * A board from a file. With a `mode` added, these are the settings of a room.
 */
export type ImportedBoard = { rows: number, cols: number, mines: number, 
/**
 * The mines, as `[r, c]`.
 */
layout: Array<[number, number]>, };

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
 * A page of best times.
 */
export type Leaderboard = { 
/**
 * The daily's date, or the Monday of the week. Null for all time.
 */
date: string | null, level: Level, 
/**
 * Fastest first; of equal times, the earlier.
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
 * The caller's entry, or their best team's, on whatever page it stands.
 */
own: TimeEntry | null, };

export type Level = "beginner" | "intermediate" | "expert";

export type LevelChoice = { level: Level, };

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
mine: Reason | null, };

export type Mode = "coop" | "race" | "daily" | "pairs";

export type MoveMessage = { r: number, c: number, 
/**
 * Rises with each of this player's moves in this room, from 1.
 */
id?: number, 
/**
 * The game that the move is meant for.
 */
game?: GameId, };

export type NameChoice = { 
/**
 * Up to 24 characters, in any script.
 */
name: string, };

export type NewPlayer = { id: PlayerId, name: string, 
/**
 * Shown only now: the server keeps just its hash.
 */
token: string, };

export type NewRoom = { id: RoomId, watch_id: RoomId, };

/**
 * What keeps a game out of the replay formats.
 */
export type NoExport = "secret" | "not_minesweeper" | "nothing_opened" | "several_players" | "undone" | "played_on" | "too_long";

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
mine: Reason | null, };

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
 * Null for a daily, and for Pairs.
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
 * In a race, or in Pairs against others.
 */
place: number | null, 
/**
 * After a quick race.
 */
rating: number | null, 
/**
 * The day that it counts for, in the server's time zone.
 */
date: string, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, };

export type Player = { id: PlayerId, name: string, };

/**
 * What the server keeps about a player, but for the hashes of their tokens and recovery code.
 */
export type PlayerData = { profile: Profile, 
/**
 * Newest first. Each game's moves are at `/api/v1/games/{id}`.
 */
games: Array<PlayedGame>, 
/**
 * Their messages that rooms still hold, newest first.
 */
chat: Array<SentMessage>, };

/**
 * A player's public name in the API. It gives no power over them.
 */
export type PlayerId = string;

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
most?: number, };

export type Profile = { id: PlayerId, name: string, 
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

export type RaceSettings = { boards: Boards, spectators_see: SpectatorsSee, freeze_ms: number, closing_ms: number, };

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

export type RatingEntry = { 
/**
 * From 1. No two entries share one.
 */
rank: number, player: PlayerId, name: string, 
/**
 * A newcomer's is 1,000.
 */
rating: number, races: number, };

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
 * The caller's entry, on whatever page it stands.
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
given_safe: Array<[number, number]>, };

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
 * Pairs: the turn and the score after it, if it changed anything.
 */
pairs?: PairsView, };

export type RecordedOp = "reveal" | "chord" | "flag" | "question" | "clear" | "undo" | "end_turn" | "resign";

export type RecoveryCode = { 
/**
 * Twenty letters and digits. Case, spaces and dashes don't matter.
 */
code: string, };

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
loss: Loss | null, };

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

/**
 * The unguessable part of a room's link, for playing or for watching.
 */
export type RoomId = string;

/**
 * Who runs a room.
 */
export type RoomKind = "hosted" | "quick" | "daily";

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
id: RoomId | null, watch_id: RoomId, kind: RoomKind, host_name: string | null, settings: Settings, 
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

export type RoomView = { kind: RoomKind, watch_id: RoomId, 
/**
 * The settings of the next game.
 */
settings: Settings, host: Seat | null, locked: boolean, 
/**
 * The most players who can be seated at once.
 */
capacity: number, 
/**
 * Everyone who is seated or has a part in the current game, by seat.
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
 * In a quick race's lobby: the time until the countdown, once two are seated.
 */
starts_in_ms: number | null, };

/**
 * The argument that settles a cell, simplest first.
 */
export type Rule = "number" | "counter" | "pair" | "numbers" | "numbers_and_counter";

/**
 * A player's number in a room. It is theirs for the room's life.
 */
export type Seat = number;

export type SeatView = { seat: Seat, player: PlayerId, 
/**
 * Empty for a player who has deleted themselves.
 */
name: string, 
/**
 * False once they have stood up or been kicked.
 */
seated: boolean, online: boolean, ready: boolean, 
/**
 * Points over this room's contests: one for each player beaten.
 */
score: number, 
/**
 * Null for a person.
 */
bot: Strength | null, };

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
build: string, room: RoomView, 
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
pairs?: PairsView, } | { "ev": "finished", seq: Seq, seat: Seat, outcome: Outcome, ms: number, 
/**
 * When the race ends on the game's clock, once someone has cleared their board.
 */
closes_at_ms: number | null, } | { "ev": "over", seq: Seq, cells: Array<CellChange>, result: GameResult, ms: number, 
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
pairs?: PairsView, } | { "ev": "ack", id: number, } | { "ev": "error", id?: number, code: ErrorCode, 
/**
 * What was wrong and what would be right, in English.
 */
message: string, 
/**
 * The limit that was passed, so that a client can say it in another language.
 */
most?: number, } | { "ev": "echo", n: number, } | { "ev": "hint", hint: Hint, } | { "ev": "heartbeat", checksum: number, clock: GameClock, } | { "ev": "room", room: RoomView, } | { "ev": "role" } & Role | { "ev": "superseded" } | { "ev": "progress", racers: Array<Progress>, } | { "ev": "cursors", cursors: Array<Cursor>, } | { "ev": "ping", by: Seat, r: number, c: number, } | { "ev": "chat", message: ChatMessage, } | { "ev": "chat_history", messages: Array<ChatMessage>, };

export type ServerInfo = { version: string, 
/**
 * Names the web client that this server ships.
 */
build: string, 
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
 * The settings that a room has, with every default filled in and no secret.
 */
export type Settings = { mode: Mode, 
/**
 * Null for a custom board.
 */
level: Level | null, rows: number, cols: number, 
/**
 * 0 in Pairs, as is `lives`.
 */
mines: number, no_guess: boolean, 
/**
 * Null in Pairs.
 */
first_click: FirstClick | null, lives: number, public: boolean, assisted: boolean, 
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
date?: string, };

/**
 * The settings that a host asks for. Numbers are wide so that a refusal can name a bad one.
 */
export type SettingsRequest = { mode: Mode, 
/**
 * Default `beginner`, unless `rows` and `cols` are given.
 */
level?: Level, rows?: number, cols?: number, mines?: number, 
/**
 * Default on for races, off otherwise.
 */
no_guess?: boolean, 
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
 */
freeze_ms?: number, 
/**
 * Races: how long the rest have after the first clear. 5,000 to 600,000; default 120,000.
 */
closing_ms?: number, };

/**
 * The cells that one player opened, marked or blew up.
 */
export type Share = { seat: Seat, 
/**
 * Each cell (as `r * cols + c`) that this seat was the last to change, unless it is `.` again.
 */
cells: Array<number>, };

export type SpectatorsSee = "boards" | "progress";

/**
 * One racer's line on the podium.
 */
export type Standing = { seat: Seat, 
/**
 * From 1. Racers who tie share a place.
 */
place: number, outcome: Outcome, ms: number, opened: number, lives: number, 
/**
 * What this race adds to their score: one for each racer whom they beat.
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
 * Solved 3BV for each click, so 1 is 100%. Null with no clicks.
 */
efficiency: number | null, openings: number, islands: number, zini: number, };

/**
 * Days in a row with at least one daily cleared.
 */
export type Streak = { 
/**
 * The run that ends today or yesterday.
 */
current: number, longest: number, };

/**
 * How well a bot plays, weakest first.
 */
export type Strength = "novice" | "regular" | "master" | "champion";

/**
 * What is told when a game is over.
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
pairs?: PairsView, };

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
 * One who has deleted themselves has an empty name.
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
 * Faster than people can play, and so listed after all that aren't.
 */
suspect: boolean, game: GameId, 
/**
 * Milliseconds since the Unix epoch.
 */
ended_at_ms: number, };

/**
 * What a move was, by what could be known when it was made.
 */
export type Verdict = "first_click" | "safe" | "forced_guess" | "needless_guess" | "provable_mine" | "unknown";
