// A page's connection to one room, together with the room's state and the pending moves. It uses
// no DOM, so tests can run it on a pretend network.

import type { Move } from "../board/cells";
import type {
  ClientMessage,
  GameId,
  Join,
  RoomId,
  Seat,
  ServerEvent,
  Settings,
  SettingsRequest,
} from "../generated/protocol";
import { Connection, type ConnectionState, type Socket } from "./connection";
import { checksum, coveredGame, type Game } from "./game";
import { type PendingMove, PendingMoves } from "./pendingMoves";
import { initialState, isPlaying, type ReducerOf, type RoomState, reduce } from "./state";

export interface SessionOptions {
  id: RoomId;
  dial(): Socket;
  isServerUp(): Promise<boolean>;
  token(): string | undefined;
  reducerOf: ReducerOf;
  /** Join as a spectator. */
  watch?: boolean;
  /** Be nobody in the room. The token then only opens a room that is for a club's members. */
  incognito?: boolean;
  onState(state: RoomState): void;
  /**
   * For what leaves no trace in the state: sounds, announcements, refusals. It follows `onState`.
   */
  onEvent(event: ServerEvent, before: RoomState): void;
}

/** What to ask the server for, and what its answer is expected to be. */
export interface NewSettings {
  request: SettingsRequest;
  settings: Settings;
}

/** A game that this page has asked for, and that the server hasn't begun yet. */
interface NextGame {
  /** The game that it replaces. Its moves name that one, as they can't know its own id. */
  after: GameId | undefined;
  /** Shown and played meanwhile, under a made-up id. */
  foreseen: Game | undefined;
  /** It waits for the answer to an earlier `start`, which will say what it replaces. */
  queued: boolean;
  /** Its settings, if they aren't yet the room's. */
  change: NewSettings | undefined;
}

export class Session {
  /** What the page shows. */
  state: RoomState;
  /** What the server has said. It differs while a foreseen game is shown. */
  #told: RoomState;
  #next: NextGame | undefined;
  /** The latest foreseen game that came true: its real id, and the one that it was shown under. */
  #cameTrue: { id: GameId; key: string } | undefined;
  #starts = 0;
  #options: SessionOptions;
  #connection: Connection;
  #pendingMoves = new PendingMoves();
  #watch: boolean;
  #follow: Seat[] | undefined;
  /** The next join must bring a `sync`, because the state that we hold is missing or wrong. */
  #needsSync = true;

  constructor(options: SessionOptions) {
    this.state = this.#told = initialState(options.id);
    this.#options = options;
    this.#watch = options.watch ?? false;
    this.#connection = new Connection({
      dial: options.dial,
      isServerUp: options.isServerUp,
      join: () => this.#join(),
      onEvent: (event) => this.#receive(event),
      onChange: (connection) => this.#connectionChanged(connection),
    });
  }

  /** Plays a move now, or as soon as the connection is back. Returns false if it won't. */
  move(move: Move): boolean {
    const { game } = this.state;
    const pending = game && isPlaying(this.state) && this.#pendingMoves.add(move, game.id);
    if (!pending) return false;
    if (this.state.connection.status === "live") this.#sendMove(pending);
    this.#publish(this.#told);
    return true;
  }

  /** Sends anything but a move. Returns false if there is no connection to send it on. */
  send(message: ClientMessage): boolean {
    if (message.op === "start") return this.start();
    if (!this.#connection.send(message)) return false;
    if (message.op === "sit" || message.op === "stand") this.#watch = message.op === "stand";
    if (message.op === "follow") this.#follow = message.seats;
    return true;
  }

  wake(): void {
    this.#connection.wake();
  }

  /** Joins again with the current token. */
  rejoin(): void {
    this.#needsSync = true;
    this.#connection.rejoin();
  }

  close(): void {
    this.#connection.close();
  }

  /**
   * Asks for a new game, and shows it at once if its mode knows how it will look. Other settings
   * end a running game without asking, so they are for a player who is alone.
   */
  start(newSettings?: NewSettings): boolean {
    const { connection, room, game } = this.#told;
    if (connection.status !== "live" || !room) return false;
    const asked = this.#next;
    const isPlayed = this.#pendingMoves.moves.some((move) => move.game === asked?.foreseen?.id);
    // A double click asks for the game that is already on its way.
    if (asked && !isPlayed && !newSettings) return true;

    const seats = room.seats.filter((one) => one.seated && one.online).map(({ seat }) => seat);
    const change = newSettings ?? asked?.change;
    const covered = game && coveredGame(`next-${++this.#starts}`, (change ?? room).settings);
    const foreseen = covered && this.#options.reducerOf(covered.mode).foresee?.(covered, seats);
    this.#next = { after: game?.id, foreseen: foreseen ?? undefined, queued: !!asked, change };
    if (!asked) this.#sendStart(this.#next, game);
    this.#publish(this.#told);
    return true;
  }

  /** Sends `end`, `configure` and `start` together, so new settings cost no extra round trip. */
  #sendStart({ change }: NextGame, replaced: Game | null): void {
    if (change) {
      if (replaced && !replaced.summary) this.#connection.send({ op: "end" });
      this.#connection.send({ op: "configure", settings: change.request });
    }
    this.#connection.send({ op: "start" });
  }

  /** Looks for the answer to a `start` in an event that `state` already reflects. */
  #followStart(event: ServerEvent, { game }: RoomState): void {
    const next = this.#next;
    // A `start` has no id, so any refusal without one may be its own. Only `game_over` can't be.
    const isRefused = event.ev === "error" && event.id === undefined && event.code !== "game_over";
    if (isRefused) this.#next = undefined;
    if (!next || !game || game.id === next.after) return;
    if (next.queued) {
      this.#next = { ...next, after: game.id, queued: false };
      if (this.#told.connection.status === "live") this.#sendUnanswered(game);
      return;
    }
    this.#next = undefined;
    // After an outage this may be a later game, in which others have played meanwhile.
    if (!next.foreseen || (event.ev === "sync" && game.clock.running)) return;
    this.#cameTrue = { id: game.id, key: next.foreseen.id };
    this.#pendingMoves.transfer(next.foreseen.id, game.id);
  }

  #sendUnanswered(game: Game | null): void {
    if (this.#next) this.#sendStart(this.#next, game);
    for (const move of this.#pendingMoves.moves) this.#sendMove(move);
  }

  #sendMove(move: PendingMove): void {
    const next = this.#next;
    if (next?.queued) return;
    const { op, r, c, id, game } = this.#pendingMoves.withId(move);
    const meant = game === next?.foreseen?.id ? { after: next.after } : { game };
    this.#connection.send({ op, r, c, id, ...meant });
  }

  #join(): Join {
    // A superseded tab that asked for its seat would take it from the tab in use.
    const watch = this.#watch || this.state.superseded;
    const token = this.#options.token();
    return {
      token,
      watch: watch || !token || undefined,
      incognito: this.#options.incognito || undefined,
      since: this.#needsSync ? undefined : this.state.seq,
      follow: this.#follow,
    };
  }

  #receive(event: ServerEvent): void {
    const before = this.#told;
    const state = reduce(before, event, performance.now(), this.#options.reducerOf);
    if (event.ev === "welcome" || event.ev === "role")
      this.#pendingMoves.appliedUpTo(event.last_id);
    if (event.ev === "sync") this.#needsSync = false;
    if (event.ev === "heartbeat" && event.checksum !== checksum(state.game)) this.#needsSync = true;
    if (before.game && before.game.id !== state.game?.id) this.#follow = undefined;
    const answered = answeredId(event, state.seat);
    if (answered !== undefined) this.#pendingMoves.answered(answered);
    this.#followStart(event, state);

    this.#publish(state);
    if (event.ev === "heartbeat" && this.#needsSync) this.send({ op: "sync" });
    this.#options.onEvent(event, before);
  }

  #connectionChanged(connection: ConnectionState): void {
    if (connection.status === "live" && this.state.connection.status !== "live") {
      // Applied moves were kept until now, so that their marks didn't blink during the replay.
      this.#pendingMoves.dropApplied();
      if (this.#needsSync) this.send({ op: "sync" });
      // A `start` that is still unanswered never arrived. It is repeated only for a board that is
      // on show, since a countdown shouldn't begin long after the click.
      this.#next = this.#next?.foreseen && { ...this.#next, queued: false };
      this.#sendUnanswered(this.#told.game);
    }
    this.#publish({ ...this.#told, connection });
  }

  #publish(told: RoomState): void {
    this.#told = told;
    const { foreseen, change } = this.#next ?? {};
    const room = told.room && change ? { ...told.room, settings: change.settings } : told.room;
    const shown: RoomState = foreseen
      ? { ...told, room, game: foreseen, participation: "in" }
      : told;
    const id = shown.game?.id;
    this.#pendingMoves.keepFor(isPlaying(shown) ? id : undefined);
    const gameKey = (id === this.#cameTrue?.id ? this.#cameTrue?.key : id) ?? "";
    this.state = { ...shown, gameKey, pending: this.#pendingMoves.effective };
    this.#options.onState(this.state);
  }
}

/** The id of this seat's move that the event answers. */
function answeredId(event: ServerEvent, seat: Seat | null): number | undefined {
  const answers = event.ev === "ack" || event.ev === "error";
  return answers || (event.ev === "cells" && event.by === seat) ? event.id : undefined;
}
