// One room's socket. It joins, notices silence and reconnects, and knows nothing of games.
import type { ClientMessage, ErrorCode, Join, ServerEvent } from "../generated/protocol";

/** How often the round trip is timed. It also keeps a proxy from closing a quiet socket. */
const PROBE_EVERY_MS = 5_000;
/** The first probe competes with the drawing of the room, so another soon follows. */
const SECOND_PROBE_MS = 1_000;
/** How long a probe or a join may go with no frame at all before the socket is given up. */
const SILENCE_LIMIT_MS = 12_000;
/** The same, just after the page has woken, when a dead socket is likely and someone is looking. */
const WAKE_SILENCE_LIMIT_MS = 3_000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3_000;

/** The server closes with these when joining again would get the same answer. */
const FINAL_REFUSALS: readonly string[] = [
  "join_first",
  "bad_token",
  "banned",
  "invite_required",
  "sign_in_required",
  "room_not_found",
  "room_locked",
  "room_full",
  "room_closed",
  "kicked",
  "members_only",
  "too_large",
] satisfies ErrorCode[];

export type ConnectionState =
  /** `cause` is the reason that the server last gave for closing, if it gave one. */
  | { status: "connecting" | "reconnecting"; cause?: ErrorCode }
  | { status: "live"; roundTripMs?: number }
  | { status: "refused"; cause: ErrorCode };

/** The part of a WebSocket that is used, so that tests can stand in for the network. */
export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface ConnectionOptions {
  dial(): Socket;
  /** Whether the server answers a plain request. */
  isServerUp(): Promise<boolean>;
  join(): Join;
  onEvent(event: ServerEvent): void;
  onChange(state: ConnectionState): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Connection {
  #options: ConnectionOptions;
  #state: ConnectionState = { status: "connecting" };
  #socket: Socket | undefined;
  /** Whether the latest socket opened. If not, the next waits until the server is seen to be up. */
  #opened = false;
  /** The question to the server whose answer is awaited. */
  #asking: Promise<boolean> | undefined;
  #closed = false;
  #failures = 0;
  #lastSampleMs = Infinity;
  #probe = { n: 0, sentAt: 0 };
  /** The next probe while there is a socket, and the next reconnection while there is none. */
  #next: Timer;
  #deadline: Timer;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#dial();
  }

  /** Returns false, and sends nothing, unless the viewer is connected and up to date. */
  send(message: ClientMessage): boolean {
    if (this.#state.status !== "live" || !this.#socket) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Tests the socket, or retries, right now: for a page that has become visible or online. */
  wake(): void {
    if (this.#closed || this.#state.status === "refused") return;
    if (!this.#socket) {
      this.#retry();
      return;
    }
    this.#expectFrame(WAKE_SILENCE_LIMIT_MS);
    this.#sendProbe();
  }

  /** Joins afresh, even after a refusal: for a viewer whose token has changed. */
  rejoin(): void {
    if (this.#closed) return;
    this.#setState({ status: "connecting" });
    this.#dial();
  }

  close(): void {
    this.#closed = true;
    this.#dropSocket();
  }

  // Firefox holds each socket back for longer after every one that failed to open, up to a minute.
  // It doesn't do that to requests, so they are what waits out an outage.
  async #retry(): Promise<void> {
    if (this.#opened) return this.#dial();
    this.#dropSocket();
    const asking = this.#options.isServerUp();
    this.#asking = asking;
    const isUp = await asking;
    if (this.#asking !== asking) return;
    if (isUp) this.#dial();
    else this.#onSocketLost("");
  }

  #dial(): void {
    this.#dropSocket();
    const socket = this.#options.dial();
    this.#socket = socket;
    this.#opened = false;
    socket.onopen = () => {
      this.#opened = true;
      socket.send(JSON.stringify({ op: "join", ...this.#options.join() }));
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ reason }) => this.#onSocketLost(reason);
    this.#expectFrame(SILENCE_LIMIT_MS);
  }

  #receive(event: ServerEvent): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    if (event.ev !== "echo") this.#options.onEvent(event);
    else if (event.n === this.#probe.n)
      this.#recordRoundTrip(performance.now() - this.#probe.sentAt);
    if (this.#state.status === "live" || !this.#socket) return;

    // A join ends with a `sync`, or with a `heartbeat` after the replay of what was missed.
    if (event.ev === "sync" || event.ev === "heartbeat") {
      this.#failures = 0;
      this.#setState({ status: "live" });
      this.#sendProbe(SECOND_PROBE_MS);
    } else {
      this.#expectFrame(SILENCE_LIMIT_MS);
    }
  }

  #recordRoundTrip(sampleMs: number): void {
    if (this.#state.status !== "live") return;
    // A busy page can only make a sample too long, so the shorter of the last two is shown.
    const roundTripMs = Math.round(Math.min(sampleMs, this.#lastSampleMs));
    this.#lastSampleMs = sampleMs;
    this.#setState({ status: "live", roundTripMs });
  }

  // The deadline runs from a probe, not from the last frame, so a hidden tab whose timers are
  // slowed never mistakes its own silence for the server's.
  #sendProbe(nextInMs = PROBE_EVERY_MS): void {
    this.#probe = { n: this.#probe.n + 1, sentAt: performance.now() };
    if (!this.send({ op: "echo", n: this.#probe.n })) return;
    if (this.#deadline === undefined) this.#expectFrame(SILENCE_LIMIT_MS);
    clearTimeout(this.#next);
    this.#next = setTimeout(() => this.#sendProbe(), nextInMs);
  }

  #expectFrame(withinMs: number): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#onSocketLost(""), withinMs);
  }

  #onSocketLost(reason: string): void {
    this.#dropSocket();
    if (FINAL_REFUSALS.includes(reason)) {
      this.#setState({ status: "refused", cause: reason as ErrorCode });
      return;
    }
    const cause = this.#state.status === "live" ? undefined : this.#state.cause;
    this.#setState({ status: "reconnecting", cause: (reason as ErrorCode) || cause });
    // Jitter keeps a restarted server's clients from all coming back at once.
    const longestMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#next = setTimeout(() => this.#retry(), longestMs * (0.5 + Math.random() / 2));
  }

  #dropSocket(): void {
    clearTimeout(this.#next);
    clearTimeout(this.#deadline);
    this.#deadline = this.#asking = undefined;
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #setState(state: ConnectionState): void {
    this.#state = state;
    this.#options.onChange(state);
  }
}
