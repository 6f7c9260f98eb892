// A session on a pretend network, whose server side the test plays.
import { afterEach, beforeEach, vi } from "vitest";
import { MODES } from "../src/app/modes";
import { checksum } from "../src/session/game";
import { Session } from "../src/session/session";

export function useFakeTime() {
  beforeEach(() => {
    vi.useFakeTimers();
  });
  afterEach(() => {
    vi.useRealTimers();
  });
}

class FakeSocket {
  sent = [];
  closed = false;
  onopen = null;
  onmessage = null;
  onclose = null;

  send(frame) {
    this.sent.push(JSON.parse(frame));
  }

  close() {
    this.closed = true;
  }
}

export function view(board: string[], more = {}) {
  return {
    id: "game-1",
    mode: "coop",
    phase: "playing",
    rows: board.length,
    cols: board[0].length,
    mines: 2,
    no_guess: false,
    clock: { ms: 0, running: false },
    max_lives: 3,
    lives: 3,
    board,
    ...more,
  };
}

export class Network {
  sockets: FakeSocket[] = [];
  isUp = true;
  /** How often the client has asked whether the server is up. */
  asked = 0;
  session = new Session({
    id: "room",
    dial: () => {
      this.sockets.push(new FakeSocket());
      return this.socket;
    },
    isServerUp: async () => {
      this.asked++;
      return this.isUp;
    },
    token: () => "secret",
    reducerOf: (mode) => MODES[mode].reducer,
    onState: () => {},
    onEvent: () => {},
  });

  /** A session that has joined a game on this board. */
  static playing(board = ["...", "..."]) {
    const network = new Network();
    network.welcome();
    network.tell({ ev: "sync", seq: 5, game: view(board) });
    return network;
  }

  get socket() {
    return this.sockets.at(-1);
  }

  get state() {
    return this.session.state;
  }

  /** What the newest socket has sent, its join and probes aside. */
  get said() {
    return this.socket.sent.filter(({ op }) => op !== "join" && op !== "echo");
  }

  tell(event) {
    this.socket.onmessage({ data: JSON.stringify(event) });
  }

  welcome(more = {}) {
    const settings = { mode: "coop", rows: 2, cols: 3, mines: 2, no_guess: false, lives: 3 };
    const room = { host: 0, watch_id: "watch", settings, seats: [{ seat: 0, player: "ada" }] };
    this.socket.onopen();
    this.tell({ ev: "welcome", seat: 0, last_id: 0, waiting: false, player: "ada", room, ...more });
  }

  heartbeat(more = {}) {
    const clock = { ms: 0, running: false };
    this.tell({ ev: "heartbeat", checksum: checksum(this.state.game), clock, ...more });
  }

  cut(reason = "") {
    this.socket.onclose({ reason });
  }

  /** Lets time pass until the client dials again, and says how long that took. */
  nextDial() {
    const [count, from] = [this.sockets.length, performance.now()];
    while (this.sockets.length === count) {
      if (vi.getTimerCount() === 0) throw new Error("the client has given up");
      vi.advanceTimersToNextTimer();
    }
    return performance.now() - from;
  }

  /** As `nextDial`, after a socket that never opened: the client then asks before it dials. */
  async nextDialAfterAsking() {
    const [count, from] = [this.sockets.length, performance.now()];
    while (this.sockets.length === count) {
      if (vi.getTimerCount() === 0) throw new Error("the client has given up");
      await vi.advanceTimersToNextTimerAsync();
    }
    return performance.now() - from;
  }

  resume(welcome = {}) {
    this.cut();
    this.nextDial();
    this.welcome(welcome);
  }
}
