// One visit to a room: joins the connection, the state and the unanswered moves. No DOM here.

import type { Move } from "../board/cells";
import type { ClientMessage, Join, RoomId, Seat, ServerEvent } from "../generated/protocol";
import { Connection, type Link, type Socket } from "../net/connection";
import { checksum } from "./game";
import { Outbox } from "./moves";
import { initialState, isPlaying, type RoomState, reduce } from "./state";

export interface SessionOptions {
  id: RoomId;
  dial(): Socket;
  token(): string | undefined;
  /** Join as a spectator. */
  watch?: boolean;
  onState(state: RoomState): void;
  /** For what leaves no trace in the state: sounds, announcements, refusals. It follows `onState`. */
  onEvent(event: ServerEvent, before: RoomState): void;
}

export class Session {
  state: RoomState;
  #options: SessionOptions;
  #connection: Connection;
  #outbox = new Outbox();
  #watch: boolean;
  #follow: Seat[] | undefined;
  /** The next join must bring a `sync`, because what we hold can't be built on. */
  #needsSync = true;

  constructor(options: SessionOptions) {
    this.state = initialState(options.id);
    this.#options = options;
    this.#watch = options.watch ?? false;
    this.#connection = new Connection({
      dial: options.dial,
      join: () => this.#join(),
      onEvent: (event) => this.#receive(event),
      onLink: (link) => this.#linkChanged(link),
    });
  }

  /** Plays a move now, or as soon as the connection is back. Returns false if it won't. */
  move(move: Move): boolean {
    const { game } = this.state;
    const pending = game && isPlaying(this.state) && this.#outbox.add(move, game.id);
    if (!pending) return false;
    if (this.state.link.status === "live") this.send(this.#outbox.number(pending));
    this.#publish(this.state);
    return true;
  }

  /** Sends anything but a move. Returns false if there is no connection to send it on. */
  send(message: ClientMessage): boolean {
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

  #join(): Join {
    // A superseded tab that asked for its seat would take it from the tab in use.
    const watch = this.#watch || this.state.superseded;
    const token = this.#options.token();
    return {
      token,
      watch: watch || !token || undefined,
      since: this.#needsSync ? undefined : this.state.seq,
      follow: this.#follow,
    };
  }

  #receive(event: ServerEvent): void {
    const before = this.state;
    const state = reduce(before, event, performance.now());
    if (event.ev === "welcome" || event.ev === "role") this.#outbox.appliedUpTo(event.last_id);
    if (event.ev === "sync") this.#needsSync = false;
    if (event.ev === "heartbeat" && event.checksum !== checksum(state.game)) this.#needsSync = true;
    if (before.game && before.game.id !== state.game?.id) this.#follow = undefined;
    const answered = answeredId(event, state.seat);
    if (answered !== undefined) this.#outbox.answered(answered);
    this.#outbox.keepFor(isPlaying(state) ? state.game?.id : undefined);

    this.#publish(state);
    if (event.ev === "heartbeat" && this.#needsSync) this.send({ op: "sync" });
    this.#options.onEvent(event, before);
  }

  #linkChanged(link: Link): void {
    if (link.status === "live" && this.state.link.status !== "live") {
      // Applied moves were kept until now, so that their marks didn't blink during the replay.
      this.#outbox.dropApplied();
      if (this.#needsSync) this.send({ op: "sync" });
      for (const move of this.#outbox.moves) this.send(this.#outbox.number(move));
    }
    this.#publish({ ...this.state, link });
  }

  #publish(state: RoomState): void {
    this.state = { ...state, pending: this.#outbox.moves };
    this.#options.onState(this.state);
  }
}

/** The id of this seat's move that the event answers. */
function answeredId(event: ServerEvent, seat: Seat | null): number | undefined {
  const answers = event.ev === "ack" || event.ev === "error";
  return answers || (event.ev === "cells" && event.by === seat) ? event.id : undefined;
}
