// All that a page knows of its room, and how the server's events change it. All of it is pure.

import type { Move } from "../board/cells";
import type {
  ChatMessage,
  Mode,
  PlayerId,
  RoomId,
  RoomView,
  Seat,
  Seq,
  ServerEvent,
  Silence,
  Tournament,
} from "../generated/protocol";
import type { ConnectionState } from "./connection";
import { type Game, type GameReducer, gameFromView, type Participation } from "./game";

/** The server remembers the authors of this many, so the host can act on any that is shown. */
const CHAT_KEPT = 200;

export interface RoomState {
  /** The id in the link that the viewer came by. */
  id: RoomId;
  connection: ConnectionState;
  /** Null until the first `welcome`. */
  room: RoomView | null;
  /** The `performance.now()` at which `room` came, from which its `starts_in_ms` counts. */
  roomAt: number;
  player: PlayerId | null;
  seat: Seat | null;
  waiting: boolean;
  /** A newer tab holds this player's seat. */
  superseded: boolean;
  /** The highest position in the log that has been seen; undefined until the first `sync`. */
  seq: Seq | undefined;
  game: Game | null;
  /** Changes when another game is shown, but not when a foreseen game gets its real id. */
  gameKey: string;
  /** The part that the viewer's seat has in `game`. Null if there is no game. */
  participation: Participation | null;
  /** Its points replace the room's own scores. */
  tournament: Tournament | null;
  /** The unanswered moves, without the wasted ones. */
  pending: readonly Move[];
  chat: readonly ChatMessage[];
  /** Why the viewer can't chat, if they can't. */
  silence: Silence | null;
  cursors: ReadonlyMap<Seat, readonly [number, number]>;
}

export function initialState(id: RoomId): RoomState {
  return {
    id,
    connection: { status: "connecting" },
    room: null,
    roomAt: 0,
    player: null,
    seat: null,
    waiting: false,
    superseded: false,
    seq: undefined,
    game: null,
    gameKey: "",
    participation: null,
    tournament: null,
    pending: [],
    chat: [],
    silence: null,
    cursors: new Map(),
  };
}

export type ReducerOf = (mode: Mode) => GameReducer;

export function reduce(
  state: RoomState,
  event: ServerEvent,
  now: number,
  reducerOf: ReducerOf,
): RoomState {
  const next = applyEvent(state, event, now, reducerOf);
  const { game, seat } = next;
  return { ...next, participation: game && reducerOf(game.mode).participationOf(game, seat) };
}

function applyEvent(
  state: RoomState,
  event: ServerEvent,
  now: number,
  reducerOf: ReducerOf,
): RoomState {
  switch (event.ev) {
    case "welcome": {
      const { player, seat, waiting } = event;
      const room = completed(event.room);
      const superseded = state.superseded && seat === null;
      // It may have ended while the page was away, and then nothing more is said of it.
      const tournament = room.kind === state.room?.kind ? state.tournament : null;
      const cleared = { cursors: new Map(), silence: null, tournament };
      return { ...state, ...cleared, room, roomAt: now, player, seat, waiting, superseded };
    }
    case "room":
      return { ...state, room: completed(event.room), roomAt: now };
    case "tournament":
      return { ...state, tournament: event.tournament };
    case "role":
      return { ...state, seat: event.seat, waiting: event.waiting, superseded: false };
    case "superseded":
      return { ...state, superseded: true };
    case "sync":
    case "game":
      return { ...state, seq: event.seq, game: event.game && gameFromView(event.game, now) };
    case "chat": {
      // Numbers start again once all of a room's chat has expired.
      const isKept = ({ n }: ChatMessage): boolean =>
        n < event.message.n && n > event.message.n - CHAT_KEPT;
      return { ...state, chat: [...state.chat.filter(isKept), event.message] };
    }
    case "chat_history":
      return { ...state, chat: event.messages };
    case "chat_deleted":
      return { ...state, chat: state.chat.filter(({ n }) => n !== event.n) };
    case "chat_renamed": {
      const { player, name } = event;
      const chat = state.chat.map((one) => (one.player === player ? { ...one, name } : one));
      return { ...state, chat };
    }
    case "silenced":
      return { ...state, silence: event.cause };
    case "cursors": {
      const cursors = new Map(state.cursors);
      for (const { seat, at } of event.cursors) {
        if (at) cursors.set(seat, at);
        else cursors.delete(seat);
      }
      return { ...state, cursors };
    }
    default: {
      const game =
        state.game && reducerOf(state.game.mode).advance(state.game, event, state.seat, now);
      return { ...state, game, seq: "seq" in event ? event.seq : state.seq };
    }
  }
}

/** Whether the viewer came by the watch link, which never gives a seat. */
export function isWatchOnly({ room, id }: RoomState): boolean {
  return room?.watch_id === id;
}

/** A host who stands up to watch is still the host. */
export function isHost(state: RoomState): boolean {
  const { room, player, superseded } = state;
  const host = room?.seats.find(({ seat }) => seat === room.host);
  return host?.player === player && !superseded && !isWatchOnly(state);
}

/** Whether the viewer may use the host's tools on this person. A stand-in may on guests only. */
export function canManage(state: RoomState, target: PlayerId): boolean {
  const { room, player } = state;
  if (!room || !isHost(state)) return false;
  const owner = room.seats.find(({ seat }) => seat === room.owner)?.player;
  return owner === player || (target !== owner && target !== player);
}

/** Whether this page has a board of its own in a game that is being played. */
export function isPlaying({ game, seat, superseded, participation }: RoomState): boolean {
  if (game?.phase !== "playing" || !game.board || seat === null || superseded) return false;
  return participation === "in" && game.paused_by === undefined;
}

/** While a cluster is upgraded, a room's owner may be a node of 0.1.0, which lacks these fields. */
function completed(room: RoomView): RoomView {
  const presenter = { code: false, chat: false };
  const lacking = { name: null, owner: room.host, muted: [], renamed: [], presenter };
  return "owner" in (room as object) ? room : { ...room, ...lacking };
}
