import { expect, test } from "vitest";
import { MODES } from "../src/app/modes";
import { correctClock, readClock } from "../src/base/clock";
import { minesLeft } from "../src/minesweeper/counts";
import { tallies } from "../src/modes/coop/tallies";
import { checksum, gameFromView } from "../src/session/game";
import { withPendingMarks } from "../src/session/marks";
import { view } from "./network";

const advance = (game, ...rest) => MODES[game.mode].reducer.advance(game, ...rest);
const participationOf = (game, seat) => MODES[game.mode].reducer.participationOf(game, seat);

const cells = (by, changes, more = {}) => ({ ev: "cells", by, ms: 0, cells: changes, ...more });

function race(more) {
  const racers = [0, 1].map((seat) => ({ seat, opened: 0, lives: 3 }));
  return gameFromView(view(["..."], { mode: "race", race: { racers }, ...more }), 0);
}

test("the checksum is the protocol's, with followed boards in the order of their seats", () => {
  expect(checksum(null)).toBe(2166136261);
  expect(checksum(gameFromView(view(["1.", "1F"]), 0))).toBe(2937379321);
  expect(checksum(race({ board: ["1"], boards: { 10: ["F"], 2: [".1"] } }))).toBe(2937379321);
});

test("unanswered marks show at once, the latest winning, and never on an open cell", () => {
  const pending = [
    { op: "flag", r: 0, c: 0 },
    { op: "flag", r: 0, c: 1 },
    { op: "clear", r: 0, c: 2 },
    { op: "flag", r: 0, c: 3 },
    { op: "question", r: 0, c: 3 },
    { op: "reveal", r: 0, c: 4 },
  ];
  expect(withPendingMarks([".1F.."], pending)).toEqual(["F1.?."]);
});

test("the counter takes off flags and exploded mines, and may go below zero", () => {
  expect(minesLeft(2, ["FX?", "W*."])).toBe(-1);
});

test("the clock starts at the first reveal, not at a mark, and stops at the end", () => {
  let game = advance(gameFromView(view(["..."]), 0), cells(0, [[0, 0, "F"]]), 0, 1000);
  expect(readClock(game.clock, 5000)).toBe(0);
  game = advance(game, cells(0, [[0, 1, "1"]]), 0, 5000);
  expect(readClock(game.clock, 1_505_000)).toBe(1_500_000);
  game = advance(game, { ev: "over", result: "won", ms: 8123, cells: [] }, 0, 13_200);
  expect(readClock(game.clock, 99_000)).toBe(8123);
});

test("a heartbeat corrects a clock that slept, and leaves jitter alone", () => {
  const clock = { ms: 0, running: true, at: 0 };
  expect(correctClock(clock, { ms: 9_900, running: true }, 10_000)).toBe(clock);
  const woken = correctClock(clock, { ms: 70_000, running: true }, 10_000);
  expect(readClock(woken, 11_000)).toBe(71_000);
});

test("shares follow whoever last changed each cell", () => {
  let game = gameFromView(view(["1F.."], { shares: [{ seat: 0, cells: [0, 1] }] }), 0);
  game = advance(game, cells(1, [[0, 1, "."]]), 0, 0);
  game = advance(game, cells(1, [[0, 2, "X"]], { lives: 2 }), 0, 0);
  game = advance(game, cells(1, [[0, 3, "F"]]), 0, 0);
  expect(Object.fromEntries(tallies(game))).toEqual({
    0: { opened: 1, flagged: 0, exploded: 0 },
    1: { opened: 0, flagged: 1, exploded: 1 },
  });
  expect(game.lives).toBe(2);
});

test("in a race a move changes only the board of the seat that made it", () => {
  const blast = cells(1, [[0, 0, "X"]], { lives: 2, frozen_until_ms: 5000 });
  const game = advance(race({ boards: { 1: ["..."] } }), blast, 0, 0);
  expect(game).toMatchObject({ board: ["..."], lives: 3, boards: { 1: ["X.."] } });
  expect(game.race.racers[1]).toMatchObject({ lives: 2, frozen_until_ms: 5000 });
});

test("a racer's finish shows without waiting for progress, and starts the closing timer", () => {
  const finish = { ev: "finished", seat: 1, outcome: "cleared", ms: 900, closes_at_ms: 5900 };
  expect(advance(race({}), finish, 0, 0).race).toMatchObject({
    racers: [{ seat: 0 }, { outcome: "cleared", ms: 900 }],
    closes_at_ms: 5900,
  });
});

test("in Pairs the first card starts the clock, and the score says who may still play", () => {
  const hands = [0, 1].map((seat) => ({ seat, found: "", place: 1, left: false }));
  const pairs = { turn: 0, turn_ends_ms: null, moves: 0, hands };
  const dealt = gameFromView(view(["..", ".."], { mode: "pairs", pairs }), 0);
  const turned = advance(dealt, cells(0, [[0, 1, "f"]], { pairs }), 0, 0);
  expect([turned.board, turned.clock.running]).toEqual([[".f", ".."], true]);

  const after = { ...pairs, hands: [hands[0], { ...hands[1], left: true }] };
  const left = advance(turned, cells(1, [], { pairs: after }), 0, 0);
  expect([0, 1, 2].map((seat) => participationOf(left, seat))).toEqual(["in", "done", "left_out"]);
});
