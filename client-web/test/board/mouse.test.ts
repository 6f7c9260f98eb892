import { expect, test } from "vitest";
import { LEFT, MIDDLE, MouseGestures, RIGHT } from "../../src/board/mouse";
import { at, boardOf } from "./hands";

const CELLS = ["F1..", "11.?", "00.."];
const NUMBER = at(1, 1);
const COVERED = at(0, 2);
const BOTH = LEFT | RIGHT;

function mouseOn(choices = {}) {
  const board = boardOf(CELLS, choices);
  const mouse = new MouseGestures(board);
  /** Goes through states of the buttons over one cell. */
  const buttons = (cell, states, ms = 0) => {
    for (const state of states) mouse.update(state, cell, ms);
  };
  return { ...board, mouse, buttons };
}

test("a cell sinks when the button goes down and opens when it comes up", () => {
  const { buttons, moves, pressed } = mouseOn();
  buttons(COVERED, [LEFT]);
  expect([pressed(), moves]).toEqual([["0,2"], []]);
  buttons(COVERED, [0]);
  expect([pressed(), moves]).toEqual([[], ["reveal 0,2"]]);
});

test("dragging moves the press", () => {
  const { buttons, moves, pressed } = mouseOn();
  buttons(COVERED, [LEFT]);
  buttons(at(2, 3), [LEFT]);
  expect(pressed()).toEqual(["2,3"]);
  buttons(at(2, 3), [0]);
  expect(moves).toEqual(["reveal 2,3"]);
});

test("letting go off the board does nothing", () => {
  const { buttons, moves, pressed } = mouseOn();
  buttons(COVERED, [LEFT]);
  buttons(null, [LEFT]);
  expect(pressed()).toEqual([]);
  buttons(null, [0]);
  expect(moves).toEqual([]);
});

test.each([
  [[LEFT, BOTH, LEFT, 0]],
  [[LEFT, BOTH, RIGHT, 0]],
  [[RIGHT, BOTH, LEFT, 0]],
  [[RIGHT, BOTH, RIGHT, 0]],
  [[BOTH, 0]],
  [[MIDDLE, 0]],
])("buttons %j on a number send one chord and nothing else", (states) => {
  const { buttons, moves, wasted } = mouseOn();
  buttons(NUMBER, states);
  expect([moves, wasted]).toEqual([["chord 1,1"], []]);
});

test.each([LEFT, RIGHT])("button %i, left over from a chord, does nothing elsewhere", (held) => {
  const { buttons, moves, pressed } = mouseOn();
  buttons(NUMBER, [LEFT, BOTH, held]);
  buttons(COVERED, [held]);
  expect(pressed()).toEqual([]);
  buttons(COVERED, [0]);
  expect(moves).toEqual(["chord 1,1"]);
});

test("a chord previews the unflagged cells around the pointer", () => {
  const { buttons, pressed } = mouseOn();
  buttons(NUMBER, [MIDDLE]);
  expect(pressed()).toEqual(["0,2", "1,2", "2,2"]);
  buttons(COVERED, [MIDDLE]);
  expect(pressed()).toEqual(["0,2", "0,3", "1,2", "1,3"]);
});

test("flag, slide and add the left button: the 1.5 click flags and chords", () => {
  const { buttons, moves } = mouseOn();
  buttons(COVERED, [RIGHT]);
  expect(moves).toEqual(["flag 0,2"]);
  buttons(NUMBER, [RIGHT, BOTH, RIGHT, 0]);
  expect(moves).toEqual(["flag 0,2", "chord 1,1"]);
});

test("with left-click chords off, only a quick second click on the same number chords", () => {
  const { buttons, moves } = mouseOn({ chordOnClick: false });
  buttons(at(0, 1), [LEFT, 0], 0);
  buttons(NUMBER, [LEFT, 0], 100);
  buttons(NUMBER, [LEFT, 0], 1000);
  expect(moves).toEqual([]);
  buttons(NUMBER, [LEFT, 0], 1200);
  expect(moves).toEqual(["chord 1,1"]);
});

test("with both click chords off, the left button leaves numbers alone", () => {
  const { buttons, moves } = mouseOn({ chordOnClick: false, chordOnDoubleClick: false });
  buttons(NUMBER, [LEFT, 0, LEFT, 0]);
  expect(moves).toEqual([]);
});

test("a flag is safe from the left button, and a question mark is not", () => {
  const { buttons, moves } = mouseOn();
  buttons(at(0, 0), [LEFT, 0]);
  buttons(at(1, 3), [LEFT, 0]);
  expect(moves).toEqual(["reveal 1,3"]);
});

test.each([
  [false, "clear 0,0"],
  [true, "question 0,0"],
])("with question marks %s, the right button on a flag sends %s", (questionMarks, move) => {
  const { buttons, moves } = mouseOn({ questionMarks });
  buttons(at(0, 0), [RIGHT, 0]);
  buttons(at(1, 3), [RIGHT, 0]);
  expect(moves).toEqual([move, "clear 1,3"]);
});

test("on a cell whose reveal is unanswered, only a chord's own buttons make a move", () => {
  const { buttons, moves, wasted } = mouseOn({ pending: [{ op: "reveal", ...COVERED }] });
  buttons(COVERED, [RIGHT, 0, LEFT, 0, MIDDLE, 0]);
  expect([moves, wasted]).toEqual([["chord 0,2"], ["clear 0,2", "reveal 0,2"]]);
});

test("a wasted click is sent as a move that neither digs under a flag nor flags a number", () => {
  const { buttons, moves, wasted } = mouseOn();
  buttons(at(0, 0), [LEFT, 0]);
  buttons(NUMBER, [RIGHT, 0]);
  buttons(at(2, 0), [LEFT, 0]);
  buttons(COVERED, [MIDDLE, 0]);
  expect([moves, wasted]).toEqual([[], ["chord 0,0", "clear 1,1", "chord 2,0", "chord 0,2"]]);
});

test("a cancelled press lifts its cells and sends nothing", () => {
  const { buttons, mouse, moves, pressed } = mouseOn();
  buttons(NUMBER, [LEFT, BOTH]);
  mouse.cancel();
  expect(pressed()).toEqual([]);
  buttons(NUMBER, [0]);
  expect(moves).toEqual([]);
});
