import type { ErrorCode } from "../../../generated/protocol";
import type { Failure } from "../../http";

/** The pages of clubs have their own words for these. */
export type ClubErrorCode = "bad_club_invite" | "club_full" | "too_many_clubs";
/** The importing of replays has its own words for these. */
type ImportErrorCode = "bad_replay_file" | "too_many_replays";

/** The analysis board has its own words for these. */
export type AnalysisErrorCode = "analysis_off" | "still_competing";

export const errors = {
  offline: "The server can't be reached. Check your connection, and try again.",
  bad_origin:
    "The server refuses this page's address. Whoever runs it must have the proxy pass on the Host header, or set --public-url.",
  no_socket:
    "The server answers, but a proxy or firewall blocks WebSockets. Whoever runs the proxy must have it pass on the Upgrade header.",
  bad_json: "The server couldn't read what this page sent. Reload the page.",
  bad_message: "The server didn't understand this page. Reload the page.",
  unknown_op: "This server can't do that. Reload the page.",
  too_large: "That is too large to send.",
  not_found: "There is nothing at this address.",
  method_not_allowed: "That can't be done at this address.",
  rate_limited: "That was too fast. Wait a moment, and try again.",
  bad_token: "The server no longer knows that player. Try again to go on as a new one.",
  banned: "Whoever runs this server has banned you from it.",
  bad_recovery_code: "Nobody has that code. Check it for slips: a renewed code replaces the old.",
  invite_required: "This server is private. Ask its admin for an invite.",
  sign_in_required: "Sign in to play here.",
  last_admin: "Make someone else an admin first.",
  blank_text: "That looks blank. Type something that can be seen.",
  text_too_long: ({ most }: Failure): string =>
    `That is too long${most ? `: the most is ${most} characters` : ""}.`,
  bad_character: "That holds an invisible control character. Remove it, or type it afresh.",
  blocked_word: "That holds a word which this server blocks.",
  name_locked: "A moderator has locked your name.",
  bad_settings: ({ message }: Failure): string => `Those settings make no game: ${message}.`,
  too_many_mines: ({ most }: Failure): string =>
    `Too many mines${most === undefined ? "" : `: these settings allow ${most}`}. A larger board fits more.`,
  wrong_mode: "This game doesn't have that.",
  bad_board_file: ({ message }: Failure): string => `That can't be read as a board: ${message}.`,
  not_exportable: "That file format can't hold this game.",
  join_first: "The page spoke before it had joined the room.",
  already_joined: "You are in this room already.",
  room_not_found: "The link may be mistyped, or the room may have expired.",
  room_locked: "The host has locked this room. Ask them to unlock it.",
  room_full: "There is no space for anyone else just now.",
  room_closed: "A moderator has closed this room.",
  kicked: "The host has removed you from this room.",
  members_only: "This is for a club's members. Ask for its invite link.",
  not_seated: "You are watching. Take a seat to play.",
  not_host: "Only the host can do that.",
  not_allowed: "That isn't allowed in this room.",
  superseded: "You are playing in another tab.",
  no_such_player: "That player is no longer here.",
  muted: "You are muted.",
  no_game: "No game has been started.",
  not_started: "Wait for the countdown to end.",
  game_running: "A game is being played. Wait for it to end.",
  game_over: "The game is over.",
  stale_game: "That move was meant for an earlier game.",
  too_few_players: ({ most }: Failure): string =>
    most ? `${most} teams need a player each.` : "This game needs at least two players.",
  out_of_bounds: "That cell is off the board.",
  frozen: "You hit a mine, and are frozen for a moment.",
  not_your_turn: "It is someone else's turn.",
  no_bomb: "The bomb is for once, while you are behind.",
  paused: "The game is paused.",
  out_of_lives: "No lives are left. Undo the move, or give up.",
  nothing_to_undo: "There is no move to undo.",
  stale_undo: "The board changed as you pressed Undo, so nothing was taken back.",
  log_full: "Too many changes have been made here. Start a new game.",
  bad_date: "The calendar has no such date.",
  future_date: "That day hasn't come yet.",
  bad_url: "Give one whole address that begins with https://.",
  private_address: "That address isn't public. Whoever runs the server can allow it.",
  attempt_used: "You have used this attempt. A new board comes tomorrow.",
  attempt_lapsed: "That day has closed. Play today's board instead.",
  timed_out: "The connection went silent.",
  too_slow: "The connection was too slow to keep up.",
  server_full: "The server is full just now. Try again in a moment.",
  restarting: "The server is restarting. Try again in a moment.",
  unavailable: "The server can't save games just now. Try again in a moment.",
} satisfies Record<
  // Each code that is left out has its words in the catalogue of the page that meets it.
  | Exclude<
      ErrorCode,
      | ClubErrorCode
      | AnalysisErrorCode
      | ImportErrorCode
      | "sign_in_failed"
      | "sign_in_refused"
      | "sign_in_unavailable"
    >
  | "offline"
  | "bad_origin"
  | "no_socket",
  string | ((failure: Failure) => string)
>;
