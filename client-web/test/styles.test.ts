// A mode's styles load with it and then stay, so they reach every mode that is played afterwards.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const MODES = join(import.meta.dirname, "../src/modes");

/** The first group of every match in a mode's files that have this ending. */
function findIn(mode: string, ending: string, pattern: RegExp): string[] {
  return readdirSync(join(MODES, mode), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .flatMap((file) => [...readFileSync(join(MODES, mode, file), "utf8").matchAll(pattern)])
    .map((match) => match[1]);
}

const modes = readdirSync(MODES).filter((name) => !name.includes("."));

test.each(modes)("a class that %s styles wherever it appears is used by no other mode", (mode) => {
  const styled = findIn(mode, ".css", /^\s*\.([\w-]+)(?: \{|,)$/gm);
  const usedByOthers = modes
    .filter((other) => other !== mode)
    .flatMap((other) => findIn(other, ".tsx", /class="([^"]+)"/g))
    .flatMap((classes) => classes.split(" "));
  expect(usedByOthers.filter((name) => styled.includes(name))).toEqual([]);
});
