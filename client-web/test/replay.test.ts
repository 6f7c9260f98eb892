import { expect, test } from "vitest";
import { chanceInWords, wholePercent } from "../src/board/odds";
import { prefs } from "../src/prefs/store";
import { boardOf, safeStart } from "../src/replay/layout";
import { Playback } from "../src/replay/playback";
import { frameAt } from "../src/replay/track";
import { explainReason } from "../src/review/reason";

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

test("a board is tried again from its first safe reveal, and never while it is a secret", () => {
  expect(boardOf(RECORD).start).toEqual([0, 1]);
  expect(boardOf({ ...RECORD, moves: RECORD.moves.slice(2) }).start).toBeUndefined();
  expect(boardOf({ ...RECORD, no_export: "secret" })).toBeNull();
});

test("a chosen start is a zero if there is one, and never a mine", () => {
  expect(safeStart(RECORD)).toEqual([0, 0]);
  const layout = [0, 1, 2].map((cell) => [cell >> 1, cell & 1]);
  expect(safeStart({ rows: 2, cols: 2, layout })).toEqual([1, 1]);
});

test("odds never round to certainty", () => {
  expect([0, 1e-9, 1 / 3, 1 - 1e-9, 1].map(wholePercent)).toEqual([0, 1, 33, 99, 100]);
  expect([0, 1e-9, 1 / 3, 1 - 1e-9].map(chanceInWords)).toEqual(["0%", "<0.1%", "33.3%", ">99.9%"]);
});

test("a reason names its cell and its numbers, counting from 1, in both languages", () => {
  const reason = { cell: [1, 1], is_mine: false, rule: "number", numbers: [[0, 0]] };
  const explain = () =>
    explainReason({ ...reason, given_mines: [[1, 0]], given_safe: [] }, ["121", "..."]);
  prefs.language.value = "zh";
  expect(explain()).toContain("第 1 行第 1 列的“1”");
  prefs.language.value = "en";
  expect(explain()).toBe(
    "The cell at row 2, column 2 is safe. It is next to the 1 at row 1, column 1, which already has all its mines. This counts 1 mine that other numbers prove.",
  );
});
