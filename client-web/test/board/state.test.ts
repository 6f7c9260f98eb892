import { expect, test } from "vitest";
import { PRESSED, seatOf } from "../../src/board/look";
import { PALETTES } from "../../src/board/palettes";
import { Ripples } from "../../src/board/ripples";
import { seatStyle } from "../../src/board/seats";
import { BoardState } from "../../src/board/state";
import { at, STYLE } from "./hands";

const model = (cells, rest = {}) => ({ gameId: "g", cells, interactive: true, seat: 0, ...rest });
const pressedIn = (state) =>
  [...state.looks(STYLE)].map((look) => (look & PRESSED ? "_" : "-")).join("");

test("a revealed cell stays pressed until its answer", () => {
  const state = new BoardState(model(["..."], { pending: [{ op: "reveal", ...at(0, 1) }] }));
  expect(pressedIn(state)).toBe("-_-");
  state.update(model([".1."]));
  expect(pressedIn(state)).toBe("---");
});

test.each([
  [["F1.", "?.1"], "--___-"],
  [["X1.", "?.1"], "--___-"],
  [["F2.", "?.1"], "------"],
])("an unanswered chord on %j holds down only what it will open", (cells, pressed) => {
  const state = new BoardState(model(cells, { pending: [{ op: "chord", ...at(0, 1) }] }));
  expect(pressedIn(state)).toBe(pressed);
});

test("nothing sinks while moves aren't allowed", () => {
  const state = new BoardState(model(["..."], { interactive: false }));
  state.press = { gesture: "click", at: at(0, 0) };
  expect(pressedIn(state)).toBe("---");
});

test("blasts and other players' marks carry their seat, and one's own marks none", () => {
  const owners = new Map([0, 3, 0, 3, 3].map((seat, index) => [index, seat]));
  const pending = [{ op: "flag", ...at(0, 4) }];
  const state = new BoardState(model(["FFX1F"], { owners, pending }));
  expect([...state.looks(STYLE)].map(seatOf)).toEqual([undefined, 3, 0, undefined, undefined]);
});

test("an update is split into each player's change", () => {
  const state = new BoardState(model(["....F"]));
  const owners = new Map([2, 2, 2].map((seat, index) => [index, seat]));
  const pending = [
    { op: "flag", ...at(0, 3) },
    { op: "clear", ...at(0, 4) },
  ];
  expect(state.update(model(["01XF."], { owners, pending }))).toMatchObject([
    { seat: 2, own: false, opened: [at(0, 0), at(0, 1)], exploded: [at(0, 2)] },
    { seat: 0, own: true, flagged: [at(0, 3)], unflagged: [at(0, 4)] },
  ]);
});

test("what the end of a game uncovers is nobody's move", () => {
  const state = new BoardState(model(["1..F"]));
  expect(state.update(model(["1F*W"], { outcome: "lost" }))).toEqual([]);
});

test("another game is no move, and drops the press", () => {
  const state = new BoardState(model(["11F"]));
  state.press = { gesture: "click", at: at(0, 0) };
  expect(state.update(model(["..."], { gameId: "next" }))).toBeNull();
  expect(pressedIn(state)).toBe("---");
});

test("a ripple spreads from its origin over its own cells, and ends", () => {
  const ripples = new Ripples();
  ripples.start("flood", [at(0, 0), at(0, 1), at(0, 2)], at(0, 0), 1000);
  const lit = (ms) => [...ripples.washes({ rows: 1, cols: 4 }, ms)].map(Boolean);
  expect(lit(1000)).toEqual([true, false, false, false]);
  expect(lit(1200)).toEqual([false, true, true, false]);
  expect([lit(1400).includes(true), ripples.active]).toEqual([false, false]);
});

test("seats differ by label as well as colour, and no label is a number", () => {
  const labels = Array.from({ length: 1000 }, (_, seat) => seatStyle(seat).label);
  expect(new Set(labels).size).toBe(1000);
  expect(labels.join("")).toMatch(/^[A-Z]+$/);
});

/** WCAG's contrast ratio. */
function contrast(...colours) {
  const [dark, light] = colours
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
        const value = Number.parseInt(hex.substr(1 + 2 * channel, 2), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return light / dark;
}

test("white is readable on every seat's colour", () => {
  for (let seat = 0; seat < 16; seat++) {
    expect(contrast(seatStyle(seat).colour, "#ffffff")).toBeGreaterThanOrEqual(4.5);
  }
});

test.each([
  ["light", 4.5],
  ["dark", 4.5],
  ["contrast", 7],
])("in the %s theme numbers have a contrast of %f, and flags of 3", (theme, least) => {
  const { numbers, open, flag, covered } = PALETTES[theme];
  expect(new Set(numbers).size).toBe(8);
  for (const colour of numbers) expect(contrast(colour, open), colour).toBeGreaterThan(least);
  expect(contrast(flag, covered)).toBeGreaterThanOrEqual(3);
});
