import { expect, test } from "vitest";
import { Network, useFakeTime, view } from "./network";

useFakeTime();

const START = { op: "start" } as const;
const dig = (c) => ({ op: "reveal", r: 0, c }) as const;
const COVERED = ["...", "..."];

/** A session that has asked to replace `game-1`, and has dug on the new board. */
function restarted() {
  const network = Network.playing(["1F.", "11."]);
  network.session.send(START);
  network.session.move(dig(1));
  return network;
}

function begin(network, id, seq) {
  network.tell({ ev: "over", seq, result: "aborted", ms: 0, cells: [[0, 2, "*"]] });
  expect(network.state.game.board).toEqual(COVERED);
  network.tell({ ev: "game", seq: seq + 1, game: view(COVERED, { id }) });
}

test("the new board shows at once, and a move on it follows the start without waiting", () => {
  const network = restarted();
  const { game, gameKey } = network.state;
  expect(game.board).toEqual(COVERED);
  expect(network.said).toEqual([START, { ...dig(1), id: 1, after: "game-1" }]);

  begin(network, "game-2", 6);
  expect(network.state).toMatchObject({ game: { id: "game-2" }, gameKey, pending: [dig(1)] });
  network.session.move(dig(2));
  expect(network.said.slice(2)).toEqual([{ ...dig(2), id: 2, game: "game-2" }]);
});

test("a start that is asked for twice is sent once", () => {
  const network = Network.playing();
  network.session.send(START);
  network.session.send(START);
  begin(network, "game-2", 6);
  expect(network.said).toEqual([START]);
});

test("a second restart, and the moves on its board, wait for the first one's game", () => {
  const network = restarted();
  network.session.send(START);
  network.session.move(dig(2));
  expect(network.state.pending).toMatchObject([dig(2)]);
  expect(network.said).toHaveLength(2);

  begin(network, "game-2", 6);
  network.tell({ ev: "cells", seq: 9, by: 0, id: 1, ms: 0, cells: [[0, 1, "1"]] });
  expect(network.said.slice(2)).toEqual([START, { ...dig(2), id: 2, after: "game-2" }]);
  begin(network, "game-3", 10);
  expect(network.state).toMatchObject({ game: { id: "game-3" }, pending: [dig(2)] });
});

test("a refused start brings back the old board, with what happened on it meanwhile", () => {
  const network = restarted();
  network.tell({ ev: "cells", seq: 6, by: 1, ms: 0, cells: [[1, 2, "1"]] });
  network.tell({ ev: "error", code: "game_running" });
  expect(network.state).toMatchObject({ game: { board: ["1F.", "111"] }, pending: [] });
});

test("a start that was lost with the connection is sent again, before its move", () => {
  const network = restarted();
  network.resume();
  network.tell({ ev: "sync", seq: 5, game: view(["1F.", "11."]) });
  expect(network.said).toEqual([START, { ...dig(1), id: 1, after: "game-1" }]);
});

test.each([
  ["is played on the game that began", false, [{ ...dig(1), id: 1, game: "game-2" }]],
  ["is dropped if others have played since", true, []],
])("a move that was lost behind its start %s", (_, running, resent) => {
  const network = restarted();
  network.resume();
  const game = view(COVERED, { id: "game-2", clock: { ms: 0, running } });
  network.tell({ ev: "sync", seq: 9, game });
  expect(network.said).toEqual(resent);
});

test("a wasted click is sent like any move, and nothing on the board waits for it", () => {
  const network = Network.playing();
  network.session.move({ ...dig(0), wasted: true });
  expect(network.said).toEqual([{ ...dig(0), id: 1, game: "game-1" }]);
  expect(network.state.pending).toEqual([]);
});

const WIDER = { mode: "coop", rows: 2, cols: 4, mines: 2, no_guess: false, lives: 3 };
const TO_WIDER = { request: { mode: "coop", rows: 2, cols: 4, mines: 2 }, settings: WIDER };
const CONFIGURE = { op: "configure", settings: TO_WIDER.request };

test("other settings show at once, and their first move waits for no answer", () => {
  const network = Network.playing();
  network.session.start(TO_WIDER);
  network.session.move(dig(3));
  expect(network.state.room.settings).toEqual(WIDER);
  const move = { ...dig(3), id: 1, after: "game-1" };
  expect(network.said).toEqual([{ op: "end" }, CONFIGURE, START, move]);

  // The game had ended by itself, which is no reason to go back to it.
  network.tell({ ev: "over", seq: 6, result: "lost", ms: 0, cells: [] });
  network.tell({ ev: "error", code: "game_over" });
  expect(network.state).toMatchObject({ game: { board: ["....", "...."] }, pending: [dig(3)] });
});

test("other settings that follow a restart wait for its game, and end that one", () => {
  const network = Network.playing();
  network.session.send(START);
  network.session.start(TO_WIDER);
  network.session.move(dig(3));
  network.session.send(START);
  expect(network.state.game.cols).toBe(4);
  network.tell({ ev: "over", seq: 6, result: "aborted", ms: 0, cells: [] });
  network.tell({ ev: "game", seq: 7, game: view(COVERED, { id: "game-2" }) });
  expect(network.said).toEqual([START, { op: "end" }, CONFIGURE, START]);
});

test("settings that are refused leave the room's own on show", () => {
  const network = Network.playing();
  network.session.start(TO_WIDER);
  network.tell({ ev: "error", code: "rate_limited" });
  expect([network.state.room.settings.cols, network.state.game.cols]).toEqual([3, 3]);
});
