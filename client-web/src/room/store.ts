// What the room's components share: the session's state as signals, and the ways to act on it.
import { batch, effect, type Signal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { announcement } from "../base/announcement";
import { ApiError, isServerUp, openRoomSocket } from "../base/http";
import { identity } from "../base/identity";
import { readStored, writeStored } from "../base/storage";
import type { Move } from "../board/cells";
import type { Ping } from "../board/model";
import type {
  ChatMessage,
  ClientMessage,
  PlayerId,
  RoomId,
  Seat,
  ServerEvent,
} from "../generated/protocol";
import { type NewSettings, Session } from "../session/session";
import {
  initialState,
  isPlaying,
  isWatchOnly,
  type ReducerOf,
  type RoomState,
} from "../session/state";
import type { Confirmation } from "../ui/Dialog";
import { tellingNamesakesApart } from "../ui/namesakes";
import { seatName } from "../ui/seatName";
import { showFailure } from "../ui/Toast";

const PINGS_KEPT = 8;

/** A move can be refused for these through no fault of the player. The page already shows why. */
const EXPECTED_REFUSALS = [
  "stale_game",
  "frozen",
  "superseded",
  "out_of_lives",
  "not_your_turn",
  "paused",
];
/** These come just before the socket closes, and the page shows them as its state. */
const CLOSING_ERRORS = [
  ...["bad_token", "room_not_found", "room_locked", "room_closed", "kicked", "banned"],
  "members_only",
  ...["restarting", "timed_out", "too_slow", "unavailable", "server_full"],
];

/** Returns true for a refusal that it has shown itself, so that no toast repeats it. */
type Listener = (event: ServerEvent, before: RoomState) => unknown;

export interface RoomProps {
  store: RoomStore;
}

/** A dialog about one person, or about one of their messages. */
export interface Managing {
  player: PlayerId;
  message?: ChatMessage;
}

export interface DialogProps extends RoomProps {
  onClose(): void;
}

export class RoomStore {
  /** Reading a field subscribes a component to that field alone. Namesakes are told apart. */
  readonly state: RoomState;
  readonly session: Session;
  readonly pings = signal<readonly Ping[]>([]);
  readonly unreadChat = signal(false);
  readonly dialog = signal<
    | "invite"
    | { Dialog: FunctionComponent<DialogProps> }
    | "settings"
    | "bot"
    | "options"
    | Managing
    | Confirmation
    | null
  >(null);
  /** The token that the latest join carried. */
  token: string | undefined;
  /** Hears of each move as it is made, wasted ones too. */
  onMoved: ((move: Move) => void) | undefined;
  /** What giving up the running game would cost, if more than the game itself. */
  costOfRestart: (() => string) | undefined;
  #listeners = new Set<Listener>();

  constructor(
    readonly id: RoomId,
    reducerOf: ReducerOf,
    onBuild: (build: string) => void,
    { anonymous = false }: { anonymous?: boolean } = {},
  ) {
    const fields = new Map<keyof RoomState, Signal<unknown>>();
    const received = initialState(id);
    for (const key of Object.keys(received) as (keyof RoomState)[]) {
      const field = signal<unknown>(received[key]);
      fields.set(key, field);
      Object.defineProperty(received, key, { get: () => field.value });
    }
    this.state = tellingNamesakesApart(received);
    this.session = new Session({
      id,
      reducerOf,
      dial: () => openRoomSocket(id),
      isServerUp,
      token: () => {
        this.token = identity.peek().token;
        return this.token;
      },
      incognito: anonymous,
      watch: anonymous || readStored("watching", "sessionStorage") === id,
      onState: (state) =>
        batch(() => {
          for (const [key, field] of fields) field.value = state[key];
        }),
      onEvent: (event, before) => {
        if (event.ev === "welcome") onBuild(event.build);
        this.#handleEvent(event, before);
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
    if (this.session.move(move)) this.onMoved?.(move);
    else if (isPlaying(this.state)) showFailure(new ApiError("offline", ""));
  }

  /** Replaces the game with one by other settings, or tells the player why not. */
  startWith(change: NewSettings): void {
    if (!this.session.start(change)) showFailure(new ApiError("offline", ""));
  }

  /** Sends a message, or tells the player why not. */
  send(message: ClientMessage): void {
    if (!this.session.send(message)) showFailure(new ApiError("offline", ""));
    else if (message.op === "sit" || message.op === "stand") {
      writeStored("watching", message.op === "stand" && this.id, "sessionStorage");
    }
  }

  /** Calls `listener` for every event from now on. Returns a function that stops it. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Sends a message, and waits for the event that shows it was taken, or for a refusal. However
   * slow the answer is, only the loss of the connection ends the wait.
   */
  ask(message: ClientMessage, isAnswer: (event: ServerEvent) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (error?: ApiError): void => {
        stopWatching();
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
      let isSent = false;
      const stopWatching = effect(() => {
        if (this.state.connection.status !== "live" && isSent) giveUp();
      });
      this.#listeners.add(listen);
      isSent = this.session.send(message);
      if (!isSent) giveUp();
    });
  }

  markChatRead(): void {
    this.unreadChat.value = false;
    writeStored(`read/${this.id}`, this.state.chat.at(-1)?.n, "sessionStorage");
  }

  /** A history repeats messages that were shown already, here or before a reload. */
  #noteUnread(messages: ChatMessage[], { chat, player }: RoomState): void {
    const read =
      chat.length > 0 ? 0 : (readStored<number>(`read/${this.id}`, "sessionStorage") ?? 0);
    const isNew = (one: ChatMessage): boolean =>
      one.player !== player && one.n > read && !chat.some(({ n }) => n === one.n);
    if (messages.some(isNew)) this.unreadChat.value = true;
  }

  #handleEvent(event: ServerEvent, before: RoomState): void {
    const handled = [...this.#listeners].some((listen) => listen(event, before));
    if (event.ev === "error" && !handled) {
      const joining = before.connection.status !== "live";
      const expected =
        event.id === undefined ? CLOSING_ERRORS : [...EXPECTED_REFUSALS, ...CLOSING_ERRORS];
      // An `end` can cross the move that ends the game, and then has what it asked for.
      const isMoot = event.code === "game_over";
      if (!joining && !isMoot && !expected.includes(event.code)) {
        showFailure(new ApiError(event.code, event.message, event.most));
      }
    }
    if (event.ev === "welcome" || event.ev === "announcement")
      announcement.value = event.announcement;
    if (event.ev === "ping") {
      const ping = { seat: event.by, r: event.r, c: event.c };
      this.pings.value = [...this.pings.value, ping].slice(-PINGS_KEPT);
    }
    if (event.ev === "game" && this.pings.value.length > 0) this.pings.value = [];
    if (event.ev === "chat") this.#noteUnread([event.message], before);
    if (event.ev === "chat_history") this.#noteUnread(event.messages, before);
  }
}
