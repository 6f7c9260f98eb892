// `npm run lint` checks the real sources. This checks that the rules catch what they should.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const CLIENT = join(import.meta.dirname, "..");

/** A file, its one import, and the rule that this breaks. */
const CASES: [file: string, code: string, rule: string | undefined][] = [
  ["room/allowed.tsx", 'import "../base/target"; export const view = <p />;', undefined],
  ["modes/race/own.ts", 'import "./target";', undefined],
  ["app/modes.ts", 'import "../modes/race/target";', undefined],
  ["base/upward.tsx", 'import "../room/target"; export const view = <p />;', "layer-order"],
  ["base/type.ts", 'import type { Target } from "../room/target";', "layer-order"],
  ["base/lazy.ts", 'import("../room/target");', "layer-order"],
  ["replay/sideways.ts", 'import "../room/target";', "layer-order"],
  ["ui/cycle.ts", 'import "./cycle-back";', "no-cycles"],
  ["modes/coop/other.ts", 'import "../race/target";', "modes-and-policies-stand-alone"],
  ["pages/named.ts", 'import "../modes/race/target";', "modes-come-from-the-table"],
  ["board/framework.ts", 'import "preact";', "no-framework"],
  ["stray/file.ts", 'import "../base/target";', "every-folder-is-a-layer"],
  ["ui/missing.ts", 'import "./nowhere";', "imports-resolve"],
];

const folder = mkdtempSync(join(tmpdir(), "minefield-layers-"));
let exitCode: number | null;
let report: string[];

function write(file: string, code: string): void {
  const path = join(folder, "src", file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, code);
}

beforeAll(() => {
  for (const layer of ["base", "room", "modes/race"])
    write(`${layer}/target.ts`, "export type Target = 1;");
  write("ui/cycle-back.ts", 'import "./cycle";');
  for (const [file, code] of CASES) write(file, code);
  symlinkSync(join(CLIENT, "node_modules"), join(folder, "node_modules"));
  const { status, stdout } = spawnSync(
    join(CLIENT, "node_modules/.bin/depcruise"),
    ["--config", join(CLIENT, ".dependency-cruiser.js"), "src"],
    { cwd: folder, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } },
  );
  exitCode = status;
  report = stdout.split("error ").slice(1);
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

test("a wrong import makes the check fail", () => {
  expect(exitCode).toBeGreaterThan(0);
});

test.each(CASES)("%s with `%s` breaks the rule %s", (file, _code, rule) => {
  const broken = report
    .filter((error) => error.includes(`src/${file}`))
    .map((error) => error.split(":")[0]);
  expect(broken).toEqual(rule ? [rule] : []);
});
