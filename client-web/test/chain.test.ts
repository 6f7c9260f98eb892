import { afterEach, expect, test } from "vitest";
import { prefs } from "../src/base/prefs";
import { loadWords } from "../src/base/words/define";
import { pagesOf, placesOf } from "../src/minesweeper/chain/pages";

afterEach(() => {
  prefs.language.value = "auto";
});

async function speak(language) {
  prefs.language.value = language;
  await loadWords();
}

const step = (cell, is_mine, rule, numbers, more = {}) => ({
  ...{ cell, is_mine, rule, numbers, given_mines: [], given_safe: [] },
  ...{ pattern: is_mine ? "needs_all" : "has_all", reduced: false, ...more },
});

// biome-ignore format: cells read best on one line
const ONE_TWO_ONE = [
  step([1, 0], true, "pair", [[0, 1], [0, 2]], { pattern: "one_two_one" }),
  step([1, 1], false, "number", [[0, 0]], { given_mines: [[1, 0]] }),
];

const kinds = ({ highlights }) => highlights.map(({ r, c, kind }) => `${kind} ${r},${c}`);

test("a chain shows where to look, then the mine, then the safe cell", async () => {
  await speak("en");
  const [look, mine, safe] = pagesOf(ONE_TWO_ONE, ["121", "..."]);
  expect(kinds(look)).toEqual(["number 0,1", "number 0,2", "number 0,0"]);
  expect(kinds(mine)).toEqual([
    "mine 1,0",
    "number 0,1",
    "other-number 0,2",
    "shared 1,1",
    "shared 1,2",
  ]);
  expect(mine.title()).toBe("1-2-1 pattern");
  expect(mine.sentences()).toEqual([
    "The 1 in the dashed frame allows at most 1 mine in the striped cells. The 2 in the solid frame needs 1 more and has only 1 other cell, so the red diamond is a mine",
  ]);
  expect(kinds(safe)).toEqual(["safe 1,1", "number 0,0", "known-mine 1,0"]);
  expect(placesOf(safe)).toContain("Blue circle: row 2, column 2");
  await speak("zh");
  expect(placesOf(safe)).toContain("蓝圈：第 2 行第 2 列");
});

test("a wrong flag is hinted at first, and named on its own page", async () => {
  await speak("en");
  const pages = pagesOf(ONE_TWO_ONE, ["121", "FF."]).map((page) => page.sentences().join());
  expect(pages.map((page) => /flag/.test(page))).toEqual([true, false, true]);
});

test("an exploded mine is taken from the count for the shared cells", async () => {
  await speak("en");
  // biome-ignore format: cells read best on one line
  const reduced = step([2, 0], true, "pair", [[1, 1], [1, 2]], { pattern: "one_two_one", reduced: true });
  const [, page] = pagesOf([reduced], ["1X1", "232", "..."]);
  expect(page.title()).toBe("1-2-1 pattern, less known mines");
  expect(page.sentences()[0]).toContain("at most 1 mine in");
});

test("the many mines that counting rests on share one page", async () => {
  await speak("en");
  const mines = [0, 1, 2, 3, 4, 5].map((c) => step([1, c], true, "number", [[0, c]]));
  const given_mines = mines.map(({ cell }) => cell);
  const last = step([2, 0], false, "counter", [], { pattern: "counting", given_mines });
  const pages = pagesOf([...mines, last], ["233332", "......", "......"]);
  expect(pages.map((page) => page.highlights.length)).toEqual([0, 6, 7]);
  expect(pages[0].sentences()).toEqual(["Look at how many mines are left"]);
});
