import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LONG_PRESS_MS, TouchGestures } from "../../src/board/touch";
import { at, boardOf } from "./hands";

// Cells are 40 pixels wide.
const CELLS = ["F1..", "11..", "00.."];
const FLAG = { x: 20, y: 20 };
const NUMBER = { x: 60, y: 60 };
const COVERED = { x: 100, y: 20 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function touchOn(choices = {}) {
  const target = {
    ...boardOf(CELLS, choices),
    cellAt: ({ x, y }) => at(Math.floor(y / 40), Math.floor(x / 40)),
    panBy: vi.fn(),
    zoomBy: vi.fn(),
    fling: vi.fn(),
    vibrate: vi.fn(),
  };
  const touch = new TouchGestures(target);
  const hold = (point, ms) => {
    touch.down(1, point);
    vi.advanceTimersByTime(ms);
    touch.up(1, ms);
  };
  return { ...target, touch, hold };
}

test("a tap digs, though the finger wobbles", () => {
  const { touch, moves, pressed, panBy } = touchOn();
  touch.down(1, COVERED);
  expect(pressed()).toEqual(["0,2"]);
  touch.move(1, { x: 105, y: 25 }, 20);
  touch.up(1, 50);
  vi.runAllTimers();
  expect([moves, pressed()]).toEqual([["reveal 0,2"], []]);
  expect(panBy).not.toHaveBeenCalled();
});

test.each([
  ["never fires", []],
  ["fires first", [LONG_PRESS_MS - 100]],
  ["fires second", [LONG_PRESS_MS + 100]],
])("a long press gives one flag, one buzz and no reveal where contextmenu %s", (_, menus) => {
  const { touch, moves, vibrate, pressed } = touchOn();
  touch.down(1, COVERED);
  for (const ms of menus) setTimeout(() => touch.longPress(), ms);
  vi.runAllTimers();
  expect([moves, pressed()]).toEqual([["flag 0,2"], []]);
  touch.up(1, 1000);
  expect(moves).toEqual(["flag 0,2"]);
  expect(vibrate).toHaveBeenCalledOnce();
});

test("a touch that travels pans and sends no move, even if it comes back and rests", () => {
  const { touch, moves, pressed, panBy } = touchOn();
  touch.down(1, COVERED);
  touch.move(1, { x: 70, y: 20 }, 10);
  expect(panBy).toHaveBeenLastCalledWith(-30, 0);
  expect(pressed()).toEqual([]);
  touch.move(1, COVERED, 20);
  vi.runAllTimers();
  touch.longPress();
  touch.up(1, 1000);
  expect(moves).toEqual([]);
});

test.each([
  [1, 2],
  [2, 1],
])("a touch that gains a second finger sends no move when they lift as %i, %i", (first, second) => {
  const { touch, moves } = touchOn();
  touch.down(1, COVERED);
  touch.down(2, NUMBER);
  touch.up(first, 10);
  vi.runAllTimers();
  touch.up(second, 1000);
  expect(moves).toEqual([]);
});

test("spreading two fingers zooms about their middle", () => {
  const { touch, zoomBy, panBy } = touchOn();
  touch.down(1, { x: 40, y: 50 });
  touch.down(2, { x: 80, y: 50 });
  touch.move(2, { x: 120, y: 50 }, 10);
  expect(zoomBy).toHaveBeenCalledExactlyOnceWith(2, { x: 60, y: 50 });
  expect(panBy).toHaveBeenCalledExactlyOnceWith(20, 0);
});

test.each([
  [30, 1],
  [500, 0],
])("a pan that lifts at %i ms throws the board %i times", (liftMs, flings) => {
  const { touch, fling } = touchOn();
  touch.down(1, COVERED);
  touch.move(1, { x: 80, y: 20 }, 10);
  touch.move(1, { x: 60, y: 20 }, 20);
  touch.up(1, liftMs);
  expect(fling.mock.calls).toEqual(Array(flings).fill([{ x: -2, y: 0 }]));
});

test("the touch that catches a gliding board sends no move", () => {
  const { touch, moves } = touchOn();
  touch.down(1, COVERED, false);
  vi.runAllTimers();
  touch.up(1, 1000);
  expect(moves).toEqual([]);
});

test("in flag mode a tap marks covered cells and still chords on a number", () => {
  const { hold, moves } = touchOn({ flagMode: true });
  for (const point of [COVERED, FLAG, NUMBER]) hold(point, 50);
  expect(moves).toEqual(["flag 0,2", "clear 0,0", "chord 1,1"]);
});

test("in flag mode a long press digs, but never under a flag", () => {
  const { hold, moves, vibrate } = touchOn({ flagMode: true });
  for (const point of [COVERED, FLAG]) hold(point, LONG_PRESS_MS);
  expect(moves).toEqual(["reveal 0,2"]);
  expect(vibrate).toHaveBeenCalledOnce();
});

test("a cancelled touch lifts its cell and sends nothing", () => {
  const { touch, moves, pressed } = touchOn();
  touch.down(1, COVERED);
  touch.cancel();
  vi.runAllTimers();
  touch.up(1, 1000);
  expect([moves, pressed()]).toEqual([[], []]);
});
