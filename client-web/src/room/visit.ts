// A session, made into signals for the room's components.
import { batch, type Signal, signal } from "@preact/signals";
import { identity } from "../app/identity";
import { load, save } from "../app/storage";
import type { Move } from "../board/cells";
import type { Ping } from "../board/model";
import type { ClientMessage, Hint, RoomId, Seat, ServerEvent } from "../generated/protocol";
import { ApiError, dialRoom } from "../net/api";
import { Session } from "../session/session";
import { initialState, isPlaying, isWatchOnly, type RoomState } from "../session/state";
import type { Question } from "../ui/Dialog";
import { showFailure } from "../ui/Toast";
import { outdatesHint } from "./hints";
import { seatName } from "./names";
import { narrate } from "./narrate";

const ANSWER_WITHIN_MS = 10_000;
const PINGS_KEPT = 8;

/** A move that crossed one of these on the wire was no mistake, and the page shows the cause. */
const EXPECTED_REFUSALS = [
  "stale_game",
  "game_over",
  "frozen",
  "superseded",
  "out_of_lives",
  "not_your_turn",
];
/** These come just before the socket closes, and the page shows them as its state. */
const FAREWELLS = [
  ...["bad_token", "room_not_found", "room_locked", "kicked", "banned"],
  ...["restarting", "timed_out", "too_slow", "unavailable", "server_full"],
];

/** It returns true for a refusal that it has dealt with. */
type Listener = (event: ServerEvent, before: RoomState) => unknown;

export interface VisitProps {
  visit: Visit;
}

export class Visit {
  /** Reading a field subscribes a component to that field alone. */
  readonly state: RoomState;
  readonly session: Session;
  readonly pings = signal<readonly Ping[]>([]);
  /** The latest hint, until a cell is opened. */
  readonly hint = signal<Hint | null>(null);
  /** The cell of the latest move, near which a hint is easiest to use. */
  lastCell: [number, number] | undefined;
  readonly unreadChat = signal(false);
  readonly dialog = signal<"invite" | "settings" | "bot" | Question | null>(null);
  /** The token that the latest join carried. */
  token: string | undefined;
  #listeners = new Set<Listener>();

  constructor(
    readonly id: RoomId,
    onBuild: (build: string) => void,
  ) {
    const fields = new Map<keyof RoomState, Signal<unknown>>();
    this.state = initialState(id);
    for (const key of Object.keys(this.state) as (keyof RoomState)[]) {
      const field = signal<unknown>(this.state[key]);
      fields.set(key, field);
      Object.defineProperty(this.state, key, { get: () => field.value });
    }
    this.session = new Session({
      id,
      dial: () => dialRoom(id),
      token: () => {
        this.token = identity.peek().token;
        return this.token;
      },
      watch: load("watching", "sessionStorage") === id,
      onState: (state) =>
        batch(() => {
          for (const [key, field] of fields) field.value = state[key];
        }),
      onEvent: (event, before) => {
        if (event.ev === "welcome") onBuild(event.build);
        this.#react(event, before);
      },
    });
  }

  get watchOnly(): boolean {
    return isWatchOnly(this.state);
  }

  nameOf(seat: Seat): string {
    return seatName(this.state.room?.seats.find((one) => one.seat === seat));
  }

  /** Plays a move, or tells the player that too many are waiting for the server. */
  move(move: Move): void {
    this.lastCell = [move.r, move.c];
    if (!this.session.move(move) && isPlaying(this.state)) showFailure(new ApiError("offline", ""));
  }

  /** Sends a message, or tells the player why not. */
  send(message: ClientMessage): void {
    if (!this.session.send(message)) showFailure(new ApiError("offline", ""));
    else if (message.op === "sit" || message.op === "stand") {
      save("watching", message.op === "stand" && this.id, "sessionStorage");
    }
  }

  /** Tells `listener` of every event from now on. Gives the way to stop. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Sends a message, and waits for the event that shows it was taken, or for a refusal. */
  ask(message: ClientMessage, isAnswer: (event: ServerEvent) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (error?: ApiError): void => {
        clearTimeout(timer);
        this.#listeners.delete(listen);
        if (error) reject(error);
        else resolve();
      };
      const listen = (event: ServerEvent): boolean => {
        const refused = event.ev === "error" && event.id === undefined;
        if (refused) settle(new ApiError(event.code, event.message, event.most));
        else if (isAnswer(event)) settle();
        return refused;
      };
      const giveUp = (): void => settle(new ApiError("offline", ""));
      const timer = setTimeout(giveUp, ANSWER_WITHIN_MS);
      this.#listeners.add(listen);
      if (!this.session.send(message)) giveUp();
    });
  }

  #react(event: ServerEvent, before: RoomState): void {
    const claimed = [...this.#listeners].some((listen) => listen(event, before));
    if (event.ev === "error" && !claimed) {
      const joining = before.link.status !== "live";
      const expected = event.id === undefined ? FAREWELLS : [...EXPECTED_REFUSALS, ...FAREWELLS];
      if (!joining && !expected.includes(event.code)) {
        showFailure(new ApiError(event.code, event.message, event.most));
      }
    }
    if (event.ev === "hint") this.hint.value = event.hint;
    else if (outdatesHint(event)) this.hint.value = null;
    if (event.ev === "ping") {
      const ping = { seat: event.by, r: event.r, c: event.c };
      this.pings.value = [...this.pings.value, ping].slice(-PINGS_KEPT);
    }
    if (event.ev === "game" && this.pings.value.length > 0) this.pings.value = [];
    if (event.ev === "chat" && event.message.player !== before.player) this.unreadChat.value = true;
    narrate(this, event, before);
  }
}
