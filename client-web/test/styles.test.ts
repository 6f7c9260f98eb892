// Styles load with their code and then stay, so they reach whatever is shown afterwards.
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

const SOURCE = join(MODES, "..");
const sheets = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".css"))
  .map((file) => ({ file, css: readFileSync(join(SOURCE, file), "utf8") }));

test("no two parts of the client style one class, each wherever it appears", () => {
  const parts = new Map<string, Set<string>>();
  for (const { file, css } of sheets) {
    for (const [, name] of css.matchAll(/^\.([\w-]+)(?: \{|,)$/gm)) {
      parts.set(name, new Set(parts.get(name)).add(file.split("/").slice(0, -1).join("/")));
    }
  }
  expect([...parts].filter(([, folders]) => folders.size > 1)).toEqual([]);
});

test("text takes its size from the shared scale", () => {
  const strays = sheets
    .filter(({ file }) => !file.includes("presenter"))
    .flatMap(({ file, css }) =>
      [...css.matchAll(/font-size: ([\d.]+)rem/g)].map(([, size]) => [file, Number(size)]),
    );
  expect(strays.filter(([, size]) => size >= 0.75 && size < 2 && size !== 1)).toEqual([]);
});
