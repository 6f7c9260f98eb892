import { expect, test } from "vitest";
import { Viewport } from "../../src/board/viewport";
import { at } from "./hands";

const EXPERT = { rows: 16, cols: 30, ratio: 1, transposed: false };
const DESKTOP = { ...EXPERT, width: 1000, height: 600, cellSize: "mouse" };
const PHONE = { ...EXPERT, width: 360, height: 450, ratio: 3, cellSize: "finger" };

/** In CSS pixels. */
function pointIn(view, cell, fraction = 0.5) {
  const { x, y } = view.toScreen(cell);
  return {
    x: (view.left + (x + fraction) * view.cell) / view.settings.ratio,
    y: (view.top + (y + fraction) * view.cell) / view.settings.ratio,
  };
}

test.each([1, 1.25, 1.5, 2, 3])("at ratio %f each cell's first and last pixel hit it", (ratio) => {
  for (const transposed of [false, true]) {
    const view = new Viewport({ ...DESKTOP, width: 1000.6, height: 777.3, ratio, transposed });
    expect([view.cell, view.left, view.top].every(Number.isInteger)).toBe(true);
    for (let index = 0; index < 480; index++) {
      const cell = at(Math.floor(index / 30), index % 30);
      for (const fraction of [0.5 / view.cell, 1 - 0.5 / view.cell]) {
        expect(view.cellAt(pointIn(view, cell, fraction))).toEqual(cell);
      }
    }
  }
});

test("the frame, and cells scrolled out of the box, are not hit", () => {
  const whole = new Viewport(DESKTOP);
  expect(whole.cellAt(pointIn(whole, at(0, 0), -0.05))).toBeNull();
  expect(whole.cellAt(pointIn(whole, at(15, 29), 1.05))).toBeNull();
  const part = new Viewport(PHONE);
  expect(part.cellAt(pointIn(part, at(8, 0)))).toBeNull();
});

test.each([false, true])("panning reaches each corner and stops, transposed: %s", (transposed) => {
  const view = new Viewport({ ...PHONE, transposed });
  expect(view.cell / 3).toBeGreaterThanOrEqual(36);
  for (const corner of [at(0, 0), at(0, 29), at(15, 0), at(15, 29)]) {
    const { x, y } = view.toScreen(corner);
    view.panBy(x ? -9999 : 9999, y ? -9999 : 9999);
    for (const fraction of [0.01, 0.99]) {
      expect(view.cellAt(pointIn(view, corner, fraction))).toEqual(corner);
    }
    expect(view.cellAt({ x: 180, y: 225 })).not.toBeNull();
  }
});

test("a board that fits stays centred", () => {
  const view = new Viewport(DESKTOP);
  view.panBy(100, 100);
  expect(view.overflows).toBe(false);
  expect(view.positionAt({ x: 500, y: 300 })).toEqual(at(8, 15));
});

test("zooming holds still what is under the fingers", () => {
  const view = new Viewport(PHONE);
  const anchor = { x: 70, y: 300 };
  const before = view.positionAt(anchor);
  for (let step = 0; step < 200; step++) view.zoomBy(1.002, anchor);
  expect(view.cell).toBe(Math.round(108 * 1.002 ** 200));
  expect(view.positionAt(anchor).r).toBeCloseTo(before.r, 1);
  expect(view.positionAt(anchor).c).toBeCloseTo(before.c, 1);
});

test("zoom stops at the whole board and at very large cells", () => {
  const view = new Viewport(PHONE);
  view.zoomBy(0.0001);
  expect([view.cell, view.overflows]).toEqual([35, false]);
  view.zoomBy(10000);
  expect(view.cell).toBe(96 * 3);
});

test("fit shows the whole board, and then goes back", () => {
  const view = new Viewport(PHONE);
  view.toggleFit();
  expect(view.overflows).toBe(false);
  view.toggleFit();
  expect(view.cell).toBe(108);
});

test("a fitted board stays fitted when its box shrinks", () => {
  const view = new Viewport({ ...PHONE, transposed: true });
  view.toggleFit();
  view.configure({ ...PHONE, transposed: true, height: 300 });
  expect(view.overflows).toBe(false);
});

test("zoom outlives a resize, but not a board of another size", () => {
  const view = new Viewport(PHONE);
  view.zoomBy(2);
  view.configure({ ...PHONE, height: 300 });
  expect(view.cell).toBe(216);
  view.configure({ ...PHONE, rows: 9, cols: 9 });
  expect(view.overflows).toBe(false);
});

test("scrolling to a cell shows its neighbours too", () => {
  const view = new Viewport(PHONE);
  view.scrollTo(at(1, 27));
  for (const near of [at(0, 26), at(2, 28)]) {
    expect(view.nearestVisible(near)).toEqual(near);
  }
  expect(view.nearestVisible(at(1, 0)).c).toBeGreaterThan(15);
});

test("a box with no size gives a usable view", () => {
  const view = new Viewport({ ...DESKTOP, width: 0, height: 0, cellSize: "whole" });
  view.zoomBy(2, { x: 0, y: 0 });
  view.configure({ ...DESKTOP, cellSize: "whole" });
  expect(view.cellAt({ x: 500, y: 300 })).toEqual(at(8, 15));
});

test("a cell that was shown stays in view as the box shrinks, until the player pans away", () => {
  for (const show of ["centreOn", "scrollTo"]) {
    const view = new Viewport({ ...PHONE, width: 2000, height: 2000 });
    view[show](at(15, 29));
    view.configure(PHONE);
    expect(view.nearestVisible(at(15, 29))).toEqual(at(15, 29));
    view.panBy(9999, 9999);
    view.configure({ ...PHONE, height: 300 });
    expect(view.nearestVisible(at(15, 29)).c).toBeLessThan(15);
  }
});

test("a scroll bar's gutter holds no cell, and is kept only where the board scrolls", () => {
  const view = new Viewport({ ...DESKTOP, cellSize: 36, gutter: 11 });
  expect([view.width, view.height]).toEqual([1000, 589]);
  view.zoomBy(2);
  expect([view.width, view.height]).toEqual([989, 589]);
  expect(view.cellAt({ x: 988, y: 588 })).not.toBeNull();
  expect(view.cellAt({ x: 989, y: 300 })).toBeNull();
  expect(view.cellAt({ x: 300, y: 589 })).toBeNull();
});
