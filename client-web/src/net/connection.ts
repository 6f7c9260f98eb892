// One room's socket: it joins, notices silence, and comes back by itself. It knows nothing of games.
import type { ClientMessage, ErrorCode, Join, ServerEvent } from "../generated/protocol";

/** How often the round trip is timed. It also keeps a proxy from closing a quiet socket. */
const PROBE_EVERY_MS = 5_000;
/** The first probe competes with the drawing of the room, so another soon follows. */
const SECOND_PROBE_MS = 1_000;
/** How long a probe or a join may go with no frame at all before the socket is given up. */
const PATIENCE_MS = 12_000;
/** The same, just after the page has woken, when a dead socket is likely and someone is looking. */
const WAKE_PATIENCE_MS = 3_000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3_000;

/** The server closes with these when joining again would get the same answer. */
const FINAL: readonly string[] = [
  "join_first",
  "bad_token",
  "banned",
  "room_not_found",
  "room_locked",
  "room_full",
  "kicked",
  "too_large",
] satisfies ErrorCode[];

export type Link =
  /** `cause` is the reason that the server last gave for closing, if it gave one. */
  | { status: "connecting" | "reconnecting"; cause?: ErrorCode }
  | { status: "live"; roundTripMs?: number }
  | { status: "refused"; cause: ErrorCode };

/** The part of a WebSocket that is used, so that tests can stand in for the network. */
export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose">;

export interface ConnectionOptions {
  dial(): Socket;
  join(): Join;
  onEvent(event: ServerEvent): void;
  onLink(link: Link): void;
}

type Timer = ReturnType<typeof setTimeout> | undefined;

export class Connection {
  #options: ConnectionOptions;
  #link: Link = { status: "connecting" };
  #socket: Socket | undefined;
  #closed = false;
  #failures = 0;
  #lastSampleMs = Infinity;
  #probe = { n: 0, sentAt: 0 };
  /** The next probe while there is a socket, and the next dial while there is none. */
  #next: Timer;
  #deadline: Timer;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#dial();
  }

  /** Returns false, and sends nothing, unless the viewer is connected and up to date. */
  send(message: ClientMessage): boolean {
    if (this.#link.status !== "live" || !this.#socket) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** Tests the socket, or retries, right now: for a page that has become visible or online. */
  wake(): void {
    if (this.#closed || this.#link.status === "refused") return;
    if (!this.#socket) {
      this.#dial();
      return;
    }
    this.#expectFrame(WAKE_PATIENCE_MS);
    this.#sendProbe();
  }

  /** Joins afresh, even after a refusal: for a viewer whose token has changed. */
  rejoin(): void {
    if (this.#closed) return;
    this.#setLink({ status: "connecting" });
    this.#dial();
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  #dial(): void {
    this.#hangUp();
    const socket = this.#options.dial();
    this.#socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ op: "join", ...this.#options.join() }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ reason }) => this.#lost(reason);
    this.#expectFrame(PATIENCE_MS);
  }

  #receive(event: ServerEvent): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    if (event.ev !== "echo") this.#options.onEvent(event);
    else if (event.n === this.#probe.n) this.#timed(performance.now() - this.#probe.sentAt);
    if (this.#link.status === "live" || !this.#socket) return;

    // A join ends with a `sync`, or with a `heartbeat` after the replay of what was missed.
    if (event.ev === "sync" || event.ev === "heartbeat") {
      this.#failures = 0;
      this.#setLink({ status: "live" });
      this.#sendProbe(SECOND_PROBE_MS);
    } else {
      this.#expectFrame(PATIENCE_MS);
    }
  }

  #timed(sampleMs: number): void {
    if (this.#link.status !== "live") return;
    // A busy page can only make a sample too long, so the better of the last two is believed.
    const roundTripMs = Math.round(Math.min(sampleMs, this.#lastSampleMs));
    this.#lastSampleMs = sampleMs;
    this.#setLink({ status: "live", roundTripMs });
  }

  // The deadline runs from a probe, not from the last frame, so a hidden tab whose timers are
  // slowed never mistakes its own silence for the server's.
  #sendProbe(nextInMs = PROBE_EVERY_MS): void {
    this.#probe = { n: this.#probe.n + 1, sentAt: performance.now() };
    if (!this.send({ op: "echo", n: this.#probe.n })) return;
    if (this.#deadline === undefined) this.#expectFrame(PATIENCE_MS);
    clearTimeout(this.#next);
    this.#next = setTimeout(() => this.#sendProbe(), nextInMs);
  }

  #expectFrame(withinMs: number): void {
    clearTimeout(this.#deadline);
    this.#deadline = setTimeout(() => this.#lost(""), withinMs);
  }

  #lost(reason: string): void {
    this.#hangUp();
    if (FINAL.includes(reason)) {
      this.#setLink({ status: "refused", cause: reason as ErrorCode });
      return;
    }
    const cause = this.#link.status === "live" ? undefined : this.#link.cause;
    this.#setLink({ status: "reconnecting", cause: (reason as ErrorCode) || cause });
    // Jitter keeps a restarted server's clients from all coming back at once.
    const longestMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#next = setTimeout(() => this.#dial(), longestMs * (0.5 + Math.random() / 2));
  }

  #hangUp(): void {
    clearTimeout(this.#next);
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = undefined;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #setLink(link: Link): void {
    this.#link = link;
    this.#options.onLink(link);
  }
}
