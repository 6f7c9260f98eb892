// Times solo play on Expert, through a proxy with a 150 ms round trip. It fails if a click is lost,
// or if a median is further above the same run's round trip than its target.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useSite } from "../e2e/harness";
import { startProxy } from "../e2e/harness/proxy";
import { boardShown, connected } from "../e2e/harness/room";
import { installStopwatch } from "./stopwatch.js";

const ONE_WAY_MS = 75;
const RUNS = 100;
const [ROWS, COLS] = [16, 30];

const { server, open } = useSite();
server.limited = true;

async function soloAtADistance(settings: object) {
  const proxy = await startProxy(server, { delayMs: ONE_WAY_MS });
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", ...settings });
  const page = await open("how-to-play", { player, root: proxy.root });
  await page.addInitScript(installStopwatch);
  await page.goto(`${proxy.root}r/${room.id}?solo`);
  await boardShown(page);
  await connected(page);
  return page;
}

/** Clicks each cell, straight after `key` if there is one, and times an echo after each. */
async function timeClicks(page: Page, cells: number[][], key?: string) {
  const box = await page.locator(".board-grid").boundingBox();
  const side = box.width / COLS;
  const laps = [];
  for (const [nth, [r, c]] of cells.entries()) {
    await page.mouse.move(box.x + (c + 0.5) * side, box.y + (r + 0.5) * side);
    await page.evaluate(() => stopwatch.arm());
    // A cell opens as the button comes up. After a key, the whole click follows with no pause.
    if (!key) await page.mouse.down();
    // Spreads the clicks over the frame, as a person's are.
    await sleep(40 + ((nth * 7) % 17));
    await Promise.all([key && page.keyboard.down(key), key && page.mouse.down(), page.mouse.up()]);
    const lap = await page.evaluate(() => stopwatch.result);
    if (key) await page.keyboard.up(key);
    const isLost = lap.paintAt === undefined || String(lap.opened) !== String([r, c]);
    laps.push({ ...lap, isLost, roundTrip: await page.evaluate(() => stopwatch.roundTrip()) });
  }
  expect(laps.filter(({ isLost }) => isLost)).toEqual([]);
  return laps;
}

/** Prints each row's spread, and gives its median. */
function report(title: string, rows: Record<string, number[]>) {
  const at = (times: number[], share: number) =>
    times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
  const lines = Object.entries(rows).map(([name, times]) => {
    const figures = [0.5, 0.95, 1].map((share) => at(times, share).toFixed(1).padStart(8));
    return name.padEnd(18) + figures.join("");
  });
  console.log([title, `${"ms".padEnd(18)}  median     p95 slowest`, ...lines].join("\n"));
  return Object.values(rows).map((times) => at(times, 0.5));
}

test("a click is painted within 10 ms of the round trip", async () => {
  // Every third cell of every third row is a mine, so no click floods and none ends the game.
  const all = Array.from({ length: ROWS * COLS }, (_, n) => [Math.floor(n / COLS), n % COLS]);
  const isMine = ([r, c]: number[]) => r % 3 === 1 && c % 3 === 1;
  const page = await soloAtADistance({ rows: ROWS, cols: COLS, layout: all.filter(isMine) });
  const laps = await timeClicks(page, all.filter((cell) => !isMine(cell)).slice(0, RUNS));
  const [roundTrip, , , painted] = report(`${RUNS} clicks, none lost`, {
    "round trip": laps.map((lap) => lap.roundTrip),
    "click to send": laps.map((lap) => lap.sentAt - lap.clickAt),
    "click to answer": laps.map((lap) => lap.answerAt - lap.clickAt),
    "click to paint": laps.map((lap) => lap.paintAt - lap.clickAt),
  });
  expect(painted - roundTrip).toBeLessThanOrEqual(10);
});

test("F2 and then a click are painted within one round trip and 20 ms", async () => {
  const page = await soloAtADistance({ level: "expert" });
  const cells = Array.from({ length: RUNS }, (_, nth) => [(nth * 5) % ROWS, (nth * 7) % COLS]);
  const laps = await timeClicks(page, cells, "F2");
  const [roundTrip, , , , , painted] = report(`${RUNS} restarts, no click lost`, {
    "round trip": laps.map((lap) => lap.roundTrip),
    "F2 to click": laps.map((lap) => lap.clickAt - lap.keyAt),
    "click to send": laps.map((lap) => lap.sentAt - lap.clickAt),
    "click to answer": laps.map((lap) => lap.answerAt - lap.clickAt),
    "click to paint": laps.map((lap) => lap.paintAt - lap.clickAt),
    "F2 to paint": laps.map((lap) => lap.paintAt - lap.keyAt),
  });
  expect(painted - roundTrip).toBeLessThanOrEqual(20);
});
