// Starting a game, and clicking before the server has answered.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { frames, pointOf } from "./board/stage.js";
import { eventually, useSite } from "./harness";
import { SMALL_COOP, SMALL_RACE } from "./harness/boards";
import { handsOn } from "./harness/hands";
import { startProxy } from "./harness/proxy";
import {
  boardShown,
  button,
  clickCell,
  connected,
  expectMinesLeft,
  expectRoster,
  flagCell,
  meter,
  raceBegun,
  see,
} from "./harness/room";

const { server, open } = useSite();

/** The host's page, 150 ms there and back from the server, with all that it sends and is told. */
async function hostAtADistance(settings: object) {
  const proxy = await startProxy(server, { delayMs: 75 });
  const player = await server.player("Ada");
  const room = await server.room(player, settings);
  const page = await open("how-to-play", { player, root: proxy.root });
  const [sent, told] = [[], []];
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload))));
    socket.on("framereceived", ({ payload }) => told.push(JSON.parse(String(payload))));
  });
  await page.goto(`${proxy.root}r/${room.id}`);
  await connected(page);
  const count = (op: string) => sent.filter((message) => message.op === op).length;
  const events = (ev: string) => told.filter((event) => event.ev === ev);
  return { page, proxy, room, count, events };
}

const picture = (page: Page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

async function middleOf(page: Page, name: string) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("no click that follows F2 at once is lost, in twelve restarts", async () => {
  const { page, events } = await hostAtADistance({ mode: "coop", level: "expert" });
  await boardShown(page);
  for (let nth = 1; nth <= 12; nth++) {
    const { x, y } = await pointOf(page, 8, nth);
    await page.keyboard.press("F2");
    await page.mouse.click(x, y);
    await eventually(() => events("cells").length).toBe(nth);
    expect(events("game")).toHaveLength(nth + 1);
    expect(events("cells").at(-1).cells[0]).toEqual([8, nth, "0"]);
    expect(events("cells").at(-1).seq).toBeGreaterThan(events("game").at(-1).seq);
  }
  expect(events("error")).toEqual([]);
});

test("the new board is drawn, and its first click sent, before the server has answered", async () => {
  const { page, proxy, count } = await hostAtADistance({ ...SMALL_COOP, lives: 1 });
  await boardShown(page);
  await frames(page);
  const untouched = await picture(page);
  await clickCell(page, 0, 3);
  await see(page, "Boom!");
  await page.mouse.move(1, 1);

  proxy.hold();
  await page.keyboard.press("F2");
  await eventually(() => picture(page)).toBe(untouched);
  await clickCell(page, 0, 0);
  await eventually(() => count("reveal")).toBe(2);
  proxy.release();
  for (const r of [0, 1, 2]) await clickCell(page, r, 4);
  await see(page, "Cleared!");
});

test("a button that is down as the server's board arrives still plays", async () => {
  const { page, proxy, events } = await hostAtADistance({ mode: "coop", level: "expert" });
  await boardShown(page);
  const { x, y } = await pointOf(page, 8, 8);
  proxy.hold();
  await page.keyboard.press("F2");
  await page.mouse.move(x, y);
  await page.mouse.down();
  proxy.release();
  await eventually(() => events("game").length).toBe(2);
  await page.mouse.up();
  await eventually(() => events("cells")[0]?.cells[0]).toEqual([8, 8, "0"]);
});

test("if a friend's arrival stops the restart, the click doesn't land on their board", async () => {
  const { page, proxy, room, events } = await hostAtADistance(SMALL_COOP);
  await boardShown(page);
  proxy.hold();
  const bo = await open(`r/${room.id}`, { player: await server.player("Bo") });
  await boardShown(bo);
  await flagCell(bo, 2, 3);
  await page.keyboard.press("F2");
  await clickCell(page, 0, 3);
  proxy.release();
  await see(page, "A game is being played");
  await eventually(() => events("error").map(({ code }) => code)).toContain("stale_game");
  await expectMinesLeft(page, 2);
  expect(await meter(page, "heart")).toBe(3);
});

test("in Pairs too, a card that is clicked right after F2 is turned", async () => {
  const { page, proxy, events } = await hostAtADistance({ mode: "pairs" });
  await button(page, "Deal the cards").click();
  await page.locator(".playing-card").first().focus();
  proxy.hold();
  await page.keyboard.press("F2");
  await page.locator(".playing-card").nth(5).click();
  proxy.release();
  await page.locator(".playing-card[data-side=up]").waitFor();
  expect([events("game").length, events("error")]).toEqual([2, []]);
});

test("a double click on Start starts one race, with no error", async () => {
  const { page, proxy, room, count, events } = await hostAtADistance(SMALL_RACE);
  await open(`r/${room.id}`, { player: await server.player("Bo") });
  await expectRoster(page, ["Ada", "Bo"]);
  proxy.hold();
  await button(page, "Start the race").dblclick();
  proxy.release();
  await raceBegun(page);
  expect([count("start"), events("error")]).toEqual([1, []]);
});

test("a double click on Play again starts one game, and presses nothing else", async () => {
  const { page, proxy, room, count, events } = await hostAtADistance({ ...SMALL_COOP, lives: 1 });
  await open(`r/${room.id}`, { player: await server.player("Bo") });
  await expectRoster(page, ["Ada", "Bo"]);
  await clickCell(page, 0, 3);
  const [hands, point] = [await handsOn(page), await middleOf(page, "Play again")];
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => clicks++);
  });
  proxy.hold();
  await hands.click(point);
  await hands.click(point, 2);
  proxy.release();
  await flagCell(page, 0, 3);
  await eventually(() => events("cells").length).toBe(2);
  expect([count("start"), events("error")]).toEqual([2, []]);
  // Play again, and nothing of what took its place.
  expect(await page.evaluate(() => clicks)).toBe(1);
});
