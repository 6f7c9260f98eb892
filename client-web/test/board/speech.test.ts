import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { board as words } from "../../src/base/words/en/board";
import { board as chinese } from "../../src/base/words/zh/board";
import { DIGEST_MS, describeCell, describeNeighbours, Narrator } from "../../src/board/speech";
import { at } from "./hands";

const CELLS = [".F1", ".21", "?10"];
const MODEL = { cells: CELLS, names: new Map([[1, "Ada"]]) };
const upright = ({ x, y }) => at(y, x);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function listen() {
  const heard = [];
  const hear = (text) => heard.push(text);
  const narrator = new Narrator({ words: () => words, answer: hear, announce: hear });
  const move = (seat, cells, aim = null) => {
    const nothing = { opened: [], exploded: [], flagged: [], unflagged: [] };
    narrator.moved({ seat, own: seat === 0, ...nothing, ...cells }, MODEL, aim);
  };
  return { heard, narrator, move };
}

test("a cell gives its state, row and column, counting from one", () => {
  expect(describeCell(words, CELLS, at(0, 1))).toBe("Flag, row 1, column 2");
  expect(describeCell(chinese, CELLS, at(1, 1))).toBe("2，第 2 行第 2 列");
});

test("neighbours are grouped by state, covered ones first", () => {
  expect(describeNeighbours(words, CELLS, at(1, 1), upright)).toBe(
    "Covered: left, above left. Question mark: below left. Flag: above. " +
      "Empty: below right. 1: above right, right, below.",
  );
});

test("neighbours are named as they lie on the screen when the board is transposed", () => {
  expect(describeNeighbours(words, CELLS, at(0, 0), ({ x, y }) => at(x, y))).toBe(
    "Covered: right. Flag: below. 2: below right.",
  );
});

test("a flood is one summary, ending with the cell that the player is on", () => {
  const { heard, move } = listen();
  move(0, { opened: [at(2, 2), at(2, 1), at(1, 1), at(1, 2)] }, at(2, 2));
  vi.runAllTimers();
  expect(heard).toEqual(["Opened 4 cells. Empty, row 3, column 3."]);
});

test("a busy teammate is heard at once, and then once a digest", () => {
  const { heard, move } = listen();
  for (let n = 0; n < 40; n++) {
    move(1, n % 4 === 3 ? { flagged: [at(0, 1)] } : { opened: [at(1, 1)] });
    vi.advanceTimersByTime(DIGEST_MS / 40);
  }
  vi.runAllTimers();
  expect(heard).toEqual(["Ada opened 1 cell.", "Ada opened 29 cells and placed 10 flags."]);
});

test("a crowd is summed up, and a blast is still named", () => {
  const { heard, move } = listen();
  for (let seat = 1; seat < 16; seat++) move(seat, { opened: [at(1, 1), at(1, 2)] });
  move(2, { exploded: [at(0, 0)] });
  vi.runAllTimers();
  expect(heard.slice(1)).toEqual(["C hit a mine at row 1, column 1. 14 players opened 28 cells."]);
});

test("a player who pings again and again is heard once a digest", () => {
  const { heard, narrator } = listen();
  for (let n = 0; n < 30; n++) narrator.pinged(1, at(0, n), MODEL);
  vi.runAllTimers();
  expect(heard).toEqual(["Ada points at row 1, column 1.", "Ada points at row 1, column 30."]);
});

test("moves still unsaid when the game ends are dropped", () => {
  const { heard, narrator, move } = listen();
  move(1, { opened: [at(1, 1)] });
  move(1, { opened: [at(1, 2)] });
  narrator.hush();
  vi.runAllTimers();
  expect(heard).toHaveLength(1);
});
