import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { TouchGestures } from "../../src/board/touch";
import { at, boardOf } from "./hands";

// Cells are 40 pixels wide.
const CELLS = ["F1..", "11..", "00.."];
const HOLD_MS = 300;
const FLAG = { x: 20, y: 20 };
const NUMBER = { x: 60, y: 60 };
const COVERED = { x: 100, y: 20 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function touchOn(choices = {}) {
  const target = {
    ...boardOf(CELLS, choices),
    cellAt: ({ x, y }) => at(Math.floor(y / 40), Math.floor(x / 40)),
    holdMs: () => HOLD_MS,
    panBy: vi.fn(),
    zoomBy: vi.fn(),
    fling: vi.fn(),
    vibrate: vi.fn(),
  };
  const touch = new TouchGestures(target);
  const hold = (point, ms) => {
    touch.down(1, point, 0);
    vi.advanceTimersByTime(ms);
    touch.up(1, ms);
  };
  return { ...target, touch, hold };
}

test("a tap digs, though the finger wobbles", () => {
  const { touch, moves, pressed, panBy } = touchOn();
  touch.down(1, COVERED, 0);
  expect(pressed()).toEqual(["0,2"]);
  touch.move(1, { x: 105, y: 25 }, 20);
  touch.up(1, 50);
  vi.runAllTimers();
  expect([moves, pressed()]).toEqual([["reveal 0,2"], []]);
  expect(panBy).not.toHaveBeenCalled();
});

test("a hold buzzes once it is armed, and flags only when the finger lifts", () => {
  const { touch, moves, vibrate, held } = touchOn();
  touch.down(1, COVERED, 0);
  vi.runAllTimers();
  expect([moves, held()]).toEqual([[], "longPress"]);
  touch.up(1, 1000);
  expect([moves, held()]).toEqual([["flag 0,2"], undefined]);
  expect(vibrate).toHaveBeenCalledOnce();
});

test("a page that is too busy to run its timers on time still tells a tap from a hold", () => {
  const { touch, moves } = touchOn();
  touch.down(1, COVERED, 0);
  touch.up(1, HOLD_MS);
  touch.down(1, COVERED, 1000);
  vi.runAllTimers();
  touch.up(1, 1050);
  expect(moves).toEqual(["flag 0,2", "reveal 0,2"]);
});

test("thumbs that keep overlapping play each tap, and a hold after them", () => {
  const { touch, moves } = touchOn();
  touch.down(1, COVERED, 0);
  touch.down(2, NUMBER, 60);
  touch.up(1, 90);
  touch.down(3, { x: 140, y: 20 }, 120);
  touch.up(2, 150);
  touch.up(3, 600);
  expect(moves).toEqual(["reveal 0,2", "chord 1,1", "flag 0,3"]);
});

test("a small pinch, in which neither finger travels far, makes no move", () => {
  const { touch, moves, zoomBy } = touchOn();
  touch.down(1, { x: 100, y: 20 }, 0);
  touch.down(2, { x: 140, y: 20 }, 30);
  touch.move(1, { x: 93, y: 20 }, 60);
  touch.move(2, { x: 147, y: 20 }, 60);
  touch.up(1, 100);
  touch.up(2, 160);
  expect(moves).toEqual([]);
  expect(zoomBy).toHaveBeenCalled();
});

test("a finger that drags beside the board doesn't pan it", () => {
  const { touch, panBy } = touchOn();
  touch.down(1, { x: 20, y: -30 }, 0, "outside");
  touch.move(1, { x: 120, y: -30 }, 50);
  expect(panBy).not.toHaveBeenCalled();
});

test("a touch that travels pans and sends no move, even if it comes back and rests", () => {
  const { touch, moves, pressed, panBy } = touchOn();
  touch.down(1, COVERED, 0);
  touch.move(1, { x: 70, y: 20 }, 10);
  expect(panBy).toHaveBeenLastCalledWith(-30, 0);
  expect(pressed()).toEqual([]);
  touch.move(1, COVERED, 20);
  vi.runAllTimers();
  touch.up(1, 1000);
  expect(moves).toEqual([]);
});

test.each([
  [1, 100, 2, 105],
  [2, 100, 1, 105],
  [1, 400, 2, 500],
  [2, 400, 1, 1000],
])(
  "two still fingers send no move if %i lifts at %i ms and %i at %i",
  (first, ms, second, laterMs) => {
    const { touch, moves } = touchOn();
    touch.down(1, COVERED, 0);
    touch.down(2, NUMBER, 0);
    touch.up(first, ms);
    vi.runAllTimers();
    touch.up(second, laterMs);
    expect(moves).toEqual([]);
  },
);

test("spreading two fingers zooms about their middle", () => {
  const { touch, zoomBy, panBy } = touchOn();
  touch.down(1, { x: 40, y: 50 }, 0);
  touch.down(2, { x: 80, y: 50 }, 0);
  touch.move(2, { x: 120, y: 50 }, 10);
  expect(zoomBy).toHaveBeenCalledExactlyOnceWith(2, { x: 60, y: 50 });
  expect(panBy).toHaveBeenCalledExactlyOnceWith(20, 0);
});

test.each([
  [30, 1],
  [500, 0],
])("a pan that lifts at %i ms throws the board %i times", (liftMs, flings) => {
  const { touch, fling } = touchOn();
  touch.down(1, COVERED, 0);
  touch.move(1, { x: 80, y: 20 }, 10);
  touch.move(1, { x: 60, y: 20 }, 20);
  touch.up(1, liftMs);
  expect(fling.mock.calls).toEqual(Array(flings).fill([{ x: -2, y: 0 }]));
});

test("the touch that catches a gliding board sends no move", () => {
  const { touch, moves } = touchOn();
  touch.down(1, COVERED, 0, "moving");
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
  for (const point of [COVERED, FLAG]) hold(point, HOLD_MS);
  expect(moves).toEqual(["reveal 0,2"]);
  expect(vibrate).toHaveBeenCalledOnce();
});

test("a cancelled touch lifts its cell and sends nothing", () => {
  const { touch, moves, pressed } = touchOn();
  touch.down(1, COVERED, 0);
  touch.cancel();
  vi.runAllTimers();
  touch.up(1, 1000);
  expect([moves, pressed()]).toEqual([[], []]);
});
