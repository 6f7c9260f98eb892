import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { RIGHT_SIDE, SMALL_COOP, SMALL_RACE } from "./harness/boards";
import { expectTidy } from "./harness/layout";
import {
  boardShown,
  button,
  clickCell,
  expectMinesLeft,
  expectRoster,
  flagCell,
  raceBegun,
  see,
} from "./harness/room";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

const ONE_TWO_ONE = { mode: "coop", ...drawn(["S..", "...", "*.*", ".*."]) };

const highlighted = (page, kind) =>
  page
    .locator(`.board-highlight[data-kind="${kind}"]`)
    .evaluateAll((marks) => marks.map(({ dataset }) => [Number(dataset.r), Number(dataset.c)]));

/** Loses by opening a cell that the numbers show to be a mine, and asks why. */
async function loseAndAskWhy(visitor = {}) {
  const player = await server.player("Ada");
  const room = await server.room(player, ONE_TWO_ONE);
  const page = await open(`r/${room.id}`, { player, ...visitor });
  await expectMinesLeft(page, 3);
  await clickCell(page, 2, 0);
  await page.locator(".replay-link").click();
  await page.locator(".chain").waitFor();
  return page;
}

async function pair(settings) {
  const player = await server.player("Ada");
  const room = await server.room(player, settings);
  const ada = await open(`r/${room.id}`, { player });
  await expectRoster(ada, ["Ada"]);
  const bo = await open(`r/${room.id}`, { player: await server.player("Bo") });
  await expectRoster(ada, ["Ada", "Bo"]);
  return { ada, bo };
}

/** Opens a room's replay as a stranger who was sent its link. */
async function openReplay(roomPage) {
  return open(await roomPage.locator(".replay-link").getAttribute("href"));
}

test("whoever loses sees why, with a safe cell and its proof, and can try the board again", async () => {
  const page = await loseAndAskWhy();
  await see(page, "Ada opens row 3, column 1");
  expect(await highlighted(page, "mine")).toEqual([]);
  await page.locator(".chain-turn .primary").click();
  await page.locator(".chain").getByText("1-2-1 pattern").waitFor();
  expect(await highlighted(page, "mine")).toEqual([[2, 0]]);
  expect(await highlighted(page, "number")).toEqual([[1, 1]]);
  await button(page, "What was safe?").click();
  await button(page, "Skip to the answer").click();
  await eventually(() => highlighted(page, "safe")).toEqual([[2, 1]]);
  await audit(page, "a review");

  await button(page, "Try this board again").click();
  await audit(page, "trying again");
  await button(page, "Play this board").click();
  await expectMinesLeft(page, 3);
  await clickCell(page, 2, 1);
  await clickCell(page, 3, 0);
  await clickCell(page, 3, 2);
  await see(page, "Cleared!");
});

test("the review of a chord on a wrong flag says which flag was wrong", async () => {
  const player = await server.player("Ada");
  const page = await open(`r/${(await server.room(player, ONE_TWO_ONE)).id}`, { player });
  await expectMinesLeft(page, 3);
  await flagCell(page, 2, 1);
  await expectMinesLeft(page, 2);
  await clickCell(page, 1, 0);
  await page.locator(".replay-link").click();
  for (const place of [".loss", ".move-note"]) {
    await page.locator(place).getByText("The flag at row 3, column 2 was wrong.").waitFor();
  }
  await button(page, "What was safe?").click();
  await button(page, "Skip to the answer").click();
  await eventually(() => highlighted(page, "safe")).toEqual([[2, 1]]);
  await expectTidy(page, "a wrong flag");
});

test("a daily's replay plays straight through a mine's penalty", async () => {
  const page = await open("daily");
  const solver = solverFor(page);
  await button(page, "Play: Beginner").click();
  await button(page, "Start").click();
  await solver.begun();
  await solver.hitMine();
  await solver.clear();
  await page.locator('a[href^="g/"]').click();

  const slider = page.getByRole("slider", { name: "Time" });
  await slider.waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  const lengthMs = Number(await slider.getAttribute("max"));
  await button(page, "Play").dispatchEvent("click");
  await page.clock.runFor(lengthMs - 20_000 + 1_000);
  await see(page, "The end");
});

test("the heat map paints the odds, and a screen reader hears them", async () => {
  const page = await loseAndAskWhy();
  const picture = () => page.locator(".board-stage canvas").evaluate((it) => it.toDataURL());
  const plain = await picture();
  await button(page, "Skip to the answer").click();
  await button(page, "Mine odds").click();
  await eventually(picture).not.toBe(plain);
  await page.locator(".board-stage").press("ArrowDown");
  await page.getByText("33.3% chance of a mine, Covered, row 4, column 1").waitFor();
});

test("a replay is in Chinese on a phone, with nothing beyond its edge", async () => {
  const page = await loseAndAskWhy({ locale: "zh-CN", viewport: { width: 360, height: 640 } });
  await button(page, "直接看答案").click();
  await page.locator(".chain").getByText("所以红色菱形处是雷").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(page, "a review on a phone");
});

test("a race is scrubbed, stepped and played side by side", async () => {
  const { ada, bo } = await pair(SMALL_RACE);
  await button(ada, "Start the race").click();
  await raceBegun(ada);
  for (const [r, c] of RIGHT_SIDE) await clickCell(ada, r, c);
  await raceBegun(bo);
  await clickCell(bo, 0, 4);
  await button(bo, "Resign").click();
  await bo.getByRole("dialog").getByRole("button", { name: "Resign" }).click();

  const page = await openReplay(ada);
  const progress = () => page.locator(".replay-tile b").allTextContents();
  await eventually(progress).toEqual(["75%", "75%"]);
  await audit(page, "a race's replay");

  const { moves } = await server.api(`games/${new URL(page.url()).pathname.slice(3)}?seat=0`);
  const slider = page.getByRole("slider", { name: "Time" });
  await slider.fill(String(moves[2].ms));
  await eventually(progress).toEqual(["100%", "75%"]);
  await slider.press("End");
  await eventually(progress).toEqual(["100%", "83%"]);
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width - 4, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x - 20, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await eventually(progress).toEqual(["75%", "75%"]);

  await button(page, "Next move").click();
  await eventually(progress).toEqual(["83%", "75%"]);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("8");
  await button(page, "Play").click();
  await eventually(progress).toEqual(["100%", "83%"]);

  await page.locator(".replay-tile").nth(1).click();
  await boardShown(page);
  await see(page, "Review · Bo");
});

test("a racer's profile leads to their own review, under their own place and time", async () => {
  const { ada, bo } = await pair({ ...SMALL_RACE, public: true });
  await button(ada, "Start the race").click();
  await raceBegun(bo);
  await button(bo, "Resign").click();
  await bo.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await see(ada, "Resigned");
  for (const [r, c] of RIGHT_SIDE) await clickCell(ada, r, c);
  const path = await ada.locator(".replay-link").getAttribute("href");
  const { players, standings } = await server.api(path.replace("g/", "games/"));
  const [won, lost] = standings.map(({ ms }) => `${(ms / 1000).toFixed(3)} s`);

  const page = await open(`p/${players[1].player}`);
  await page.getByRole("link", { name: "watch the replay" }).click();
  const heading = () => page.locator(".replay-heading").innerText();
  await eventually(heading).toMatch(new RegExp(`2nd of 2 · Resigned · ${lost}.*\\s+Bo$`));
  await see(page, "Review · Bo");
  await page.locator(".replay-tile", { hasText: "Ada" }).click();
  await eventually(heading).toMatch(new RegExp(`1st of 2 · Cleared · ${won}.*\\s+Ada$`));
});

test("a co-op replay says who did what, and why it can't be a replay file", async () => {
  const { ada, bo } = await pair({ ...SMALL_COOP, start: [0, 0] });
  await expectMinesLeft(bo, 3);
  await flagCell(bo, 0, 3);
  await expectMinesLeft(ada, 2);
  for (const [r, c] of RIGHT_SIDE) await clickCell(ada, r, c);

  const page = await openReplay(ada);
  await see(page, "Bo flags row 1, column 4");
  await page.getByRole("slider").press("End");
  await eventually(() => page.locator(".replay-players small").allTextContents()).toEqual([
    "3 opened · 0 flagged · 0 hit",
    "0 opened · 1 flagged · 0 hit",
  ]);
  expect(await button(page, "Game (EVF)").isDisabled()).toBe(true);
  await see(page, "this board was shared");
  await audit(page, "a co-op replay");
});

test("a downloaded board is imported again, after a broken grid is refused with its place", async () => {
  const replay = await loseAndAskWhy();
  const saved = replay.waitForEvent("download");
  await button(replay, "Board (MBF)").click();
  const file = await saved;
  const buffer = await readFile(await file.path());
  expect([...buffer]).toEqual([3, 4, 0, 3, 0, 2, 2, 2, 1, 3]);

  const page = await open("");
  await button(page, "Import a board").click();
  await page.getByRole("textbox", { name: /paste a grid/ }).fill("..*\n.#.");
  await button(page, "Play this board").click();
  await see(page, "line 2, column 2: '#' is not a cell");
  await audit(page, "importing");
  const name = file.suggestedFilename();
  expect(name).toMatch(/^minefield-\w{8}\.mbf$/);
  await page.getByLabel("An MBF, ABF or text file").setInputFiles({ name, mimeType: "", buffer });
  await see(page, "3×4, 3 mines");
  await button(page, "Play this board").click();
  await expectMinesLeft(page, 3);
  await clickCell(page, 2, 2);
  await see(page, "Boom!");
});

test("a link to no finished game says so", async () => {
  await see(await open("g/00000000-0000-4000-8000-000000000000"), "There is no replay here");
});
