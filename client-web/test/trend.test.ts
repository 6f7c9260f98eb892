import { expect, test } from "vitest";
import { axisFor, bestsSoFar, rollingAverages } from "../src/records/trend/series";

test("an average leaves out its highest and lowest, and needs a whole window", () => {
  expect(rollingAverages([10, 20, 3_600, 30, 40, 50], 5)).toEqual([30, 40]);
  expect(rollingAverages([10, 20, 30, 40], 5)).toEqual([]);
});

test("the best so far only improves", () => {
  expect(bestsSoFar([30, 40, 20, 25], Math.min)).toEqual([30, 30, 20, 20]);
});

test("an axis has round marks, and one very long game doesn't flatten the rest", () => {
  expect(axisFor([62, 75, 98])).toEqual([60, 70, 80, 90, 100]);
  expect(axisFor([0.61, 0.9])).toEqual([0.6, 0.7, 0.8, 0.9]);
  expect(axisFor([10, 11, 12, 13, 14, 3_600]).at(-1)).toBeLessThan(60);
});

test.each([[[0]], [[20]], [[7.3, 7.3]]])("an axis for %j has a height", (values) => {
  const marks = axisFor(values);
  expect(marks[0]).toBeLessThanOrEqual(values[0]);
  expect(marks.at(-1)).toBeGreaterThan(values[0]);
});
