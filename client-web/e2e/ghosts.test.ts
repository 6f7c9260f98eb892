// The pointer's path in a solo game, and a challenge against that game's ghost.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { drawn, eventually, useSite, type Visitor } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { startProxy } from "./harness/proxy";
import { boardShown, button, clickCell, connected, link, meter, see } from "./harness/room";

const { server, open } = useSite();

/** A click in the first column opens the left side, and each cell of the last takes its own. */
const BOARD = { mode: "coop", ...drawn(["....*.", "....*.", "....*.", "....*."]) };
const RIGHT_SIDE = [0, 1, 2, 3];

/** Moves the mouse to a cell as a hand would, rests, and clicks. */
async function reach(page: Page, r: number, c: number, restMs = 0) {
  const box = await page.locator(".board-grid").boundingBox();
  const side = box.width / 6;
  await page.mouse.move(box.x + (c + 0.3) * side, box.y + (r + 0.7) * side, { steps: 4 });
  await page.waitForTimeout(restMs);
  await page.mouse.down();
  await page.mouse.up();
}

/** Wins as Ada, and gives what her page has sent of paths. */
async function winAlone(visitor: Visitor, restMs = 0) {
  const player = await server.player("Ada");
  const room = await server.room(player, BOARD);
  const page = await open(`r/${room.id}`, { player, ...visitor });
  const uploads: string[] = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/pointer") && uploads.push(request.url()),
  );
  await boardShown(page);
  await reach(page, 1, 0);
  await eventually(() => meter(page, "clock")).toBeGreaterThan(0);
  for (const r of RIGHT_SIDE.slice(0, -1)) await reach(page, r, 5, restMs);
  expect(uploads).toEqual([]);
  await reach(page, 3, 5, restMs);
  await see(page, "Cleared!");
  const game = (await server.api(`rooms/${room.id}`)).games[0];
  return { page, game, uploads };
}

test("over a slow link, the pointer's path is sent once and meets each click in the replay", async () => {
  const { root } = await startProxy(server, { delayMs: 250 });
  const { page, game, uploads } = await winAlone({ root }, 600);
  await eventually(async () => (await server.api(`games/${game}`)).pointer).toBeDefined();
  const { pointer, moves } = await server.api(`games/${game}`);
  for (const { ms, r, c } of moves.slice(1)) {
    // It had rested there for 600 ms. A path that ignored the round trip would have left 500 ms early.
    const [, x, y] = pointer.findLast(([at]) => at <= ms - 300);
    expect([x, y]).toEqual([c * 16 + 4, r * 16 + 11]);
  }
  expect(uploads).toHaveLength(1);

  await page.locator(".replay-link").click();
  await page.getByRole("slider").fill(String(moves[2].ms - 300));
  const grid = await page.locator(".board-grid").boundingBox();
  const arrow = page.locator(".pointer-trail path");
  const tip = await arrow.evaluate((path) => {
    const { e, f } = path.getScreenCTM();
    return [e, f];
  });
  const cellOf = (pixels: number) => Math.floor(pixels / (grid.width / 6));
  expect([cellOf(tip[1] - grid.y), cellOf(tip[0] - grid.x)]).toEqual([1, 5]);
  await expectTidy(page, "replay with a pointer");
  await button(page, "Pointer").click();
  await arrow.waitFor({ state: "detached" });
});

test("with recording off nothing is sent, and the game's link still gives a whole challenge", async () => {
  const { page: ada, game, uploads } = await winAlone({ prefs: { recordPointer: false } });
  await button(ada, "Challenge a friend").click();
  const url = await ada.getByRole("textbox", { name: "The challenge's link" }).inputValue();
  expect(uploads).toEqual([]);
  expect(url).not.toContain(game);

  const bo = await open("");
  const told: Promise<string>[] = [];
  bo.on(
    "response",
    (reply) => reply.url().includes("/api/") && told.push(reply.text().catch(String)),
  );
  await bo.goto(url);
  await see(bo, "Can you beat Ada's ghost?");
  await expectTidy(bo, "challenge");
  await button(bo, "Take the challenge").click();
  await see(bo, "Your first click opens the marked cell.");
  await connected(bo);
  // This is a mine.
  await clickCell(bo, 0, 4);
  await see(bo, /\d s (ahead|behind)/);
  await see(bo, "The ghost has finished.");
  await expectTidy(bo, "racing a ghost");
  await audit(bo, "racing a ghost");
  expect((await Promise.all(told)).join()).not.toMatch(new RegExp(`${game}|"layout"|"bbbv"`));

  await clickCell(bo, 0, 4);
  await see(bo, "The ghost cleared this board, so it wins.");
  await button(bo, "Try again").click();
  await see(bo, "Your first click opens the marked cell.");
  await bo.reload();
  await see(bo, "Your first click opens the marked cell.");
  // The first press only shows where the key would act.
  for (let n = 0; n < 2; n++) await bo.locator(".board-stage").press("Enter");
  for (const r of RIGHT_SIDE) await clickCell(bo, r, 5);
  await see(bo, "Cleared!");
  const cellsOf = (name: string) =>
    bo.getByRole("row", { name }).getByRole("cell").allTextContents();
  await eventually(() => cellsOf("Clicks")).toEqual(["5", "5"]);
  await expectTidy(bo, "a challenge's result");

  await link(bo, "Watch both").click();
  await bo.getByRole("img", { name: "The board of Ada's ghost" }).waitFor();
  await button(bo, "Play").click();
  await eventually(() => bo.locator(".versus b").allTextContents()).toEqual(["100%", "100%"]);
  expect(await bo.locator(".pointer-trail").count()).toBe(1);
  await expectTidy(bo, "both replays");
  await audit(bo, "both replays");

  for (const path of ["", "profile"]) {
    await bo.goto(server.url + path);
    await link(bo, /^Challenge · /).waitFor();
  }
});
