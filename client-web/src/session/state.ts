// All that a page knows of its room, and how the server's events change it. All of it is pure.

import type { Move } from "../board/cells";
import type {
  ChatMessage,
  PlayerId,
  RoomId,
  RoomView,
  Seat,
  Seq,
  ServerEvent,
} from "../generated/protocol";
import type { Link } from "../net/connection";
import { advance, entryOf, type Game, gameFromView } from "./game";

const CHAT_KEPT = 200;

export interface RoomState {
  /** The id in the link that the viewer came by. */
  id: RoomId;
  link: Link;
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
  pending: readonly Move[];
  chat: readonly ChatMessage[];
  cursors: ReadonlyMap<Seat, readonly [number, number]>;
}

export function initialState(id: RoomId): RoomState {
  return {
    id,
    link: { status: "connecting" },
    room: null,
    roomAt: 0,
    player: null,
    seat: null,
    waiting: false,
    superseded: false,
    seq: undefined,
    game: null,
    pending: [],
    chat: [],
    cursors: new Map(),
  };
}

export function reduce(state: RoomState, event: ServerEvent, now: number): RoomState {
  switch (event.ev) {
    case "welcome": {
      const { room, player, seat, waiting } = event;
      const superseded = state.superseded && seat === null;
      return { ...state, room, roomAt: now, player, seat, waiting, superseded, cursors: new Map() };
    }
    case "room":
      return { ...state, room: event.room, roomAt: now };
    case "role":
      return { ...state, seat: event.seat, waiting: event.waiting, superseded: false };
    case "superseded":
      return { ...state, superseded: true };
    case "sync":
    case "game":
      return { ...state, seq: event.seq, game: event.game && gameFromView(event.game, now) };
    case "chat":
      return { ...state, chat: [...state.chat, event.message].slice(-CHAT_KEPT) };
    case "chat_history":
      return { ...state, chat: event.messages };
    case "cursors": {
      const cursors = new Map(state.cursors);
      for (const { seat, at } of event.cursors) {
        if (at) cursors.set(seat, at);
        else cursors.delete(seat);
      }
      return { ...state, cursors };
    }
    default: {
      const game = state.game && advance(state.game, event, state.seat, now);
      return { ...state, game, seq: "seq" in event ? event.seq : state.seq };
    }
  }
}

/** Whether the viewer came by the link that never gives a seat. */
export function isWatchOnly({ room, id }: RoomState): boolean {
  return room?.watch_id === id;
}

/** A host who stands up to watch is still the host. */
export function isHost(state: RoomState): boolean {
  const { room, player, superseded } = state;
  const host = room?.seats.find(({ seat }) => seat === room.host);
  return host?.player === player && !superseded && !isWatchOnly(state);
}

/** Whether this page has a board of its own in a game that is being played. */
export function isPlaying({ game, seat, superseded }: RoomState): boolean {
  if (game?.phase !== "playing" || !game.board || seat === null || superseded) return false;
  return (entryOf(game, seat) ?? "in") === "in";
}
