import { expect, test } from "vitest";
import { isHost } from "../src/session/state";
import { Network, useFakeTime, view } from "./network";

useFakeTime();

const flag = (c) => ({ op: "flag", r: 0, c }) as const;
const ids = (network) => network.said.map(({ id }) => id);

test("a move is sent at once, and is pending until any of its three answers", () => {
  const network = Network.playing();
  for (const c of [0, 1, 2]) network.session.move(flag(c));
  expect(network.said[0]).toEqual({ op: "flag", r: 0, c: 0, id: 1, game: "game-1" });
  network.tell({ ev: "cells", seq: 6, by: 0, id: 1, ms: 0, cells: [[0, 0, "F"]] });
  network.tell({ ev: "ack", id: 2 });
  expect(network.state.pending).toMatchObject([flag(2)]);
  network.tell({ ev: "error", id: 3, code: "rate_limited" });
  expect(network.state.pending).toEqual([]);
});

test("a teammate's move with the same id doesn't answer ours", () => {
  const network = Network.playing();
  network.session.move(flag(0));
  network.tell({ ev: "cells", seq: 6, by: 1, id: 1, ms: 0, cells: [[1, 1, "F"]] });
  expect(network.state.pending).toHaveLength(1);
});

test("a resume names the last event seen, and is reconnecting until the replay ends", () => {
  const network = Network.playing();
  network.tell({ ev: "cells", seq: 8, by: 1, ms: 0, cells: [[0, 0, "F"]] });
  network.resume();
  expect(network.socket.sent[0]).toEqual({ op: "join", token: "secret", since: 8 });
  network.tell({ ev: "cells", seq: 9, by: 1, ms: 0, cells: [[0, 1, "F"]] });
  expect(network.state.connection.status).toBe("reconnecting");
  network.heartbeat();
  expect(network.state.connection.status).toBe("live");
  expect(network.state.game.board).toEqual(["FF.", "..."]);
  expect(network.said).toEqual([]);
});

test("only the moves that the server hasn't applied are sent again, with their old ids", () => {
  const network = Network.playing();
  for (const c of [0, 1, 2]) network.session.move(flag(c));
  network.resume({ last_id: 1 });
  expect(network.state.pending).toHaveLength(3);
  network.heartbeat();
  expect(ids(network)).toEqual([2, 3]);
  expect(network.state.pending).toHaveLength(2);
});

test("a move made offline is numbered after those that another tab made meanwhile", () => {
  const network = Network.playing();
  network.cut();
  network.session.move(flag(0));
  network.nextDial();
  network.welcome({ last_id: 7 });
  network.heartbeat();
  expect(ids(network)).toEqual([8]);
});

test("moves queued for an earlier game are dropped", () => {
  const network = Network.playing();
  network.session.move(flag(0));
  network.resume();
  network.session.move(flag(1));
  network.tell({ ev: "sync", seq: 20, game: view(["...", "..."], { id: "game-2" }) });
  expect(network.said).toEqual([]);
  expect(network.state.pending).toEqual([]);
});

test("the queue of unanswered moves is bounded", () => {
  const network = Network.playing();
  network.cut();
  for (let n = 0; n < 500; n++) network.session.move(flag(0));
  expect(network.state.pending).toHaveLength(50);
  expect(network.session.move(flag(1))).toBe(false);
});

test("a checksum that differs asks for one sync, even at the end of a replay", () => {
  const network = Network.playing();
  network.heartbeat({ checksum: 1 });
  expect(network.said).toEqual([{ op: "sync" }]);
  network.tell({ ev: "sync", seq: 5, game: view(["F..", "..."]) });
  network.resume();
  network.heartbeat({ checksum: 1 });
  expect(network.said).toEqual([{ op: "sync" }]);
});

test("a board known to be wrong is never resumed from", () => {
  const network = Network.playing();
  network.heartbeat({ checksum: 1 });
  network.resume();
  expect(network.socket.sent[0].since).toBeUndefined();
});

test("a superseded tab plays nothing, and reconnects without taking the seat back", () => {
  const network = Network.playing();
  expect(isHost(network.state)).toBe(true);
  network.tell({ ev: "superseded" });
  network.session.move(flag(0));
  expect(network.said).toEqual([]);
  expect(isHost(network.state)).toBe(false);
  network.resume({ seat: null });
  expect(network.socket.sent[0].watch).toBe(true);
  expect(network.state.superseded).toBe(true);

  network.heartbeat();
  network.tell({ ev: "role", seat: 0, last_id: 12, waiting: false });
  network.session.move(flag(0));
  expect(ids(network)).toEqual([13]);
});

test("someone who stood up, and the boards they chose, stay so over a reconnect", () => {
  const network = Network.playing();
  network.session.send({ op: "stand" });
  network.session.send({ op: "follow", seats: [3, 9] });
  network.resume({ seat: null });
  expect(network.socket.sent[0]).toMatchObject({ watch: true, follow: [3, 9] });
});

test("an event of a later protocol is ignored", () => {
  const network = Network.playing();
  const { game } = network.state;
  network.tell({ ev: "fireworks" });
  expect(network.state.game).toBe(game);
});
