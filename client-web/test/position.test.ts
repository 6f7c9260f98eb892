import { expect, test } from "vitest";
import { analysisPath, positionIn } from "../src/minesweeper/analysis/position";

const hashOf = (position) => analysisPath(position).replace("analysis", "");

test("a position comes back from its address, even in another case or with a full stop", () => {
  for (const mines of [0, 2, 1000, 10_000, undefined]) {
    const position = { cells: ["01F.", "01X."], mines };
    const hash = hashOf(position);
    for (const written of [hash, hash.toLowerCase(), `${hash}).`]) {
      expect(positionIn(written), written).toEqual(position);
    }
  }
});

test("an address that is cut short anywhere holds no position", () => {
  const hash = hashOf({ cells: ["01..", "01..", "01.."], mines: 2 });
  for (let length = 0; length < hash.length; length++) {
    expect(positionIn(hash.slice(0, length))).toBeNull();
  }
});
