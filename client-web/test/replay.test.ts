import { expect, test } from "vitest";
import { chanceInWords, wholePercent } from "../src/board/odds";
import { boardOf, safeStart } from "../src/minesweeper/layout/knownBoard";
import { frameAt } from "../src/replay/frames";
import { Playback } from "../src/replay/playback";

const move = (ms, by, op, r, c, symbol, lives?) => ({
  ms,
  by,
  op,
  r,
  c,
  cells: [[r, c, symbol]],
  lives,
});

const RECORD = {
  rows: 2,
  cols: 3,
  mines: 2,
  ms: 900,
  settings: { lives: 1 },
  layout: [
    [0, 2],
    [1, 2],
  ],
  start: null,
  opening: [],
  moves: [
    move(0, 0, "flag", 1, 2, "F"),
    move(0, 1, "reveal", 0, 1, "2"),
    move(400, 0, "reveal", 0, 2, "X", 0),
    move(500, 1, "undo", 0, 2, ".", 1),
  ],
  ending: [[0, 2, "*"]],
};

test("a frame has the board, the lives and who did what, and an undo takes its credit back", () => {
  const blown = frameAt(RECORD, 3, false);
  expect(blown).toMatchObject({ cells: [".2X", "..F"], lives: 0, opened: 1 });
  expect(blown.tallies.get(0)).toMatchObject({ opened: 0, flags: 1, mines: 1 });
  const ended = frameAt(RECORD, 4, true);
  expect(ended).toMatchObject({ cells: [".2*", "..F"], lives: 1 });
  expect(ended.tallies.get(0).mines).toBe(0);
});

test("stepping tells apart moves that share a millisecond, and stops at both ends", () => {
  const playback = new Playback(RECORD);
  playback.goTo(1);
  expect(playback.frame.value.cells).toEqual(["...", "..F"]);
  playback.goTo(-1);
  expect(playback.step.value).toBe(0);
  playback.goTo(9);
  expect([playback.step.value, playback.ms.value, playback.over.value]).toEqual([4, 900, true]);
});

test("playing follows the speed, stops at the end, and then starts over", () => {
  const playback = new Playback(RECORD);
  playback.speed.value = 2;
  playback.toggle();
  playback.advance(200);
  expect(playback.step.value).toBe(3);
  playback.advance(10_000);
  expect([playback.ms.value, playback.playing.value]).toEqual([900, false]);
  playback.toggle();
  expect([playback.step.value, playback.playing.value]).toEqual([0, true]);
});

test("a penalty moves the clock on, and takes none of the viewer's time", () => {
  const mine = (ms, c) => ({ ...move(ms, 0, "reveal", 0, c, "X"), penalty_ms: 20_000 });
  const moves = [mine(21_000, 0), mine(42_000, 1), move(43_000, 0, "reveal", 0, 2, "1")];
  const playback = new Playback({ ...RECORD, moves, ms: 43_000 });
  const after = (realMs) => {
    playback.advance(realMs);
    return [playback.ms.value, playback.step.value];
  };
  expect([after(900), after(200), after(1_400)]).toEqual([
    [900, 0],
    [21_100, 1],
    [42_500, 2],
  ]);
  playback.scrubTo(10_000);
  expect(after(100)).toEqual([21_100, 1]);
});

test("a board is tried again from its first safe reveal, and never while it is a secret", () => {
  expect(boardOf(RECORD).start).toEqual([0, 1]);
  expect(boardOf({ ...RECORD, moves: RECORD.moves.slice(2) }).start).toBeUndefined();
  expect(boardOf({ ...RECORD, no_export: "secret" })).toBeNull();
});

test("a chosen start is a zero if there is one, and never a mine", () => {
  expect(safeStart({ rows: 2, cols: 4, layout: [[0, 2]] })).toEqual([0, 0]);
  const layout = [0, 1, 2].map((cell) => [cell >> 1, cell & 1]);
  expect(safeStart({ rows: 2, cols: 2, layout: layout.slice(0, 2) })).toEqual([1, 0]);
});

test("a start that would clear the whole board is never chosen", () => {
  const corner = { rows: 3, cols: 3, layout: [[0, 0]] };
  expect(safeStart(corner)).toEqual([1, 1]);
  expect(safeStart({ ...corner, start: [2, 2] })).toEqual([1, 1]);
  expect(safeStart({ ...corner, start: [0, 1] })).toEqual([0, 1]);
  const layout = [0, 1, 2].map((cell) => [cell >> 1, cell & 1]);
  expect(safeStart({ rows: 2, cols: 2, layout })).toBeUndefined();
});

test("odds never round to certainty", () => {
  expect([0, 1e-9, 1 / 3, 1 - 1e-9, 1].map(wholePercent)).toEqual([0, 1, 33, 99, 100]);
  expect([0, 1e-9, 1 / 3, 1 - 1e-9].map(chanceInWords)).toEqual(["0%", "<0.1%", "33.3%", ">99.9%"]);
});
