import { expect, test } from "vitest";
import { ghostShare, leadMs, verdictOf } from "../src/policies/challenge/pace";

/** Its first click opened a tenth, and it was lost before a quarter. */
const PACE = [0, 0, 1000, 3000];

test("the ghost moves evenly between its marks, and stays at the last", () => {
  const shares = [0, 500, 2000, 3000, 9000].map((ms) => ghostShare(PACE, ms));
  expect(shares).toEqual([0.1, 0.125, 0.175, 0.2, 0.2]);
  expect(ghostShare([], 500)).toBe(0);
});

test("the lead is the time since or until the ghost had as much open", () => {
  expect(leadMs(PACE, 0.1, 400)).toBe(-400);
  expect(leadMs(PACE, 0.175, 500)).toBe(1500);
  expect(leadMs(PACE, 0.2, 3000)).toBe(0);
  expect([leadMs(PACE, 0.22, 100), leadMs(PACE, 0.25, 100)]).toEqual([undefined, Infinity]);
});

test.each([
  ["won", 5, "won", "faster"],
  ["won", 9, "won", "level"],
  ["won", 12, "won", "slower"],
  ["won", 12, "lost", "onlyOwn"],
  ["lost", 5, "won", "onlyGhost"],
  ["aborted", 5, "lost", "neither"],
])("%s in %i ms against a ghost that %s in 9 is %s", (own, ms, ghost, verdict) => {
  expect(verdictOf({ result: own, ms }, { result: ghost, ms: 9 })).toBe(verdict);
});
