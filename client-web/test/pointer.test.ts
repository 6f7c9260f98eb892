import { expect, test } from "vitest";
import { MOST_POINTS, PathRecorder, type Point, trailOf } from "../src/minesweeper/pointer/path";

const at = (x: number, y = 0) => ({ r: y / 16, c: x / 16 });

test("a path starts where the first click was, and reaches each move as the server timed it", () => {
  const recorder = new PathRecorder();
  recorder.note(100, at(1), false);
  recorder.note(900, at(2, 31.9), false);
  recorder.noteMove(1000, 0);
  recorder.note(1400, at(3), true);
  // This move was 80 ms longer on its way than the first.
  recorder.noteMove(1500, 580);
  recorder.note(1520, at(4), true);
  expect(recorder.finish()).toEqual([
    [0, 2, 31],
    [480, 3, 0],
    [600, 4, 0],
  ]);
});

test("a move that arrives early never turns the path's time back", () => {
  const recorder = new PathRecorder();
  recorder.note(0, at(1), true);
  recorder.noteMove(10, 500);
  recorder.note(100, at(2), true);
  recorder.noteMove(400, 510);
  expect(recorder.finish()).toEqual([[490, 2, 0]]);
});

test("a game leaves the next only the place where the pointer rests", () => {
  const recorder = new PathRecorder();
  recorder.note(0, at(1), true);
  recorder.note(50, at(2), true);
  expect(recorder.finish()).toEqual([]);
  recorder.noteMove(700, 0);
  expect(recorder.finish()).toEqual([[0, 2, 0]]);
});

test("a fast mouse gives about a point a frame, and keeps the place where it stopped", () => {
  const recorder = new PathRecorder();
  recorder.noteMove(0, 0);
  for (let ms = 0; ms <= 1000; ms++) recorder.note(ms, at(ms), true);
  recorder.note(3000, at(7), true);
  const path = recorder.finish();
  expect(path.length).toBeGreaterThan(60);
  expect(path.length).toBeLessThan(140);
  expect(path.at(-2)).toEqual([1000, 1000, 0]);
});

test("an hour of movement stays within the limit, with no stretch left out", () => {
  const recorder = new PathRecorder();
  recorder.noteMove(0, 0);
  for (let ms = 0; ms <= 3_600_000; ms += 16) recorder.note(ms, at(ms % 400), true);
  const times = recorder.finish().map(([ms]) => ms);
  expect(times.length).toBeLessThanOrEqual(MOST_POINTS);
  expect([times[0], times.at(-1)]).toEqual([0, 3_600_000]);
  expect(Math.max(...times.slice(1).map((ms, nth) => ms - times[nth]))).toBeLessThan(1500);
});

test("in a replay the pointer rests until just before its next point, and then glides", () => {
  const path: Point[] = [
    [100, 0, 0],
    [200, 10, 0],
    [2000, 30, 40],
  ];
  expect(trailOf(path, 0, 99)).toEqual([]);
  expect(trailOf(path, 500, 1500)).toEqual([[200, 10, 0]]);
  expect(trailOf(path, 980, 1980).at(-1)).toEqual([1980, 20, 20]);
  expect(trailOf(path, 0, 5000)).toEqual(path);
});
