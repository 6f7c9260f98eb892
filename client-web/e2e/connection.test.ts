import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { RIGHT_SIDE, SMALL_COOP } from "./harness/boards";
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
  see,
} from "./harness/room";

const { server, open } = useSite();

async function hosted(settings = SMALL_COOP, root = server.url) {
  const player = await server.player("Ada");
  const path = `r/${(await server.room(player, settings)).id}`;
  const page = await open(path, { player, root });
  await boardShown(page);
  return { page, path, player };
}

test("play goes on after the server is killed, with the moves made while it was down", async () => {
  const { page: ada, path } = await hosted();
  const bo = await open(path, { player: await server.player("Bo") });
  await clickCell(ada, 0, 0);
  await see(bo, "75%");

  await server.kill();
  await see(ada, "Reconnecting…");
  await flagCell(ada, 0, 3);
  await expectMinesLeft(ada, 2);
  await server.start();

  await expectMinesLeft(bo, 2);
  for (const [r, c] of RIGHT_SIDE) await clickCell(bo, r, c);
  await see(ada, "Cleared!");
  expect(await ada.locator(".outage").count()).toBe(0);
});

test("a page open across an upgrade says that the server is restarting, then reloads", async () => {
  const { page } = await hosted();
  await connected(page);
  await server.kill("SIGTERM");
  await see(page, "The server is restarting");
  // Only now: a page that is still connected would reload at once, from a server about to stop.
  await page.locator("meta[name=minefield-build]").evaluate((meta) => {
    meta.content = "older";
  });
  await Promise.all([page.waitForEvent("load"), server.start()]);
  await boardShown(page);
});

test("fast play at a 200 ms round trip, cut at random, loses and doubles no move", async () => {
  // Every safe cell touches a mine, so each needs a click of its own.
  const rows = ["............", ".*..*..*..*.", "............"];
  const board = drawn([...rows, ...rows]);
  const proxy = await startProxy(server, { delayMs: 100 });
  const { page } = await hosted({ mode: "coop", ...board }, proxy.root);
  await page.getByRole("img", { name: /^Connected, (19\d|[2-9]\d\d|\d{4}) ms/ }).waitFor();
  let sockets = 0;
  page.on("websocket", () => sockets++);

  const seed = Number(process.env.SEED ?? 20_260_101);
  let random = seed;
  let untilCut = 5;
  let flags = 0;
  for (let cell = 0; cell < board.rows * board.cols; cell++) {
    const [r, c] = [Math.floor(cell / board.cols), cell % board.cols];
    const mine = rows[r % 3][c] === "*";
    await clickCell(page, r, c, mine ? "right" : "left");
    if (mine) flags++;
    // The counter is read at once: a flag never waits for the network, and never blinks.
    if (r < board.rows - 1) expect(await meter(page, "flag"), `seed ${seed}`).toBe(8 - flags);
    if (--untilCut > 0) continue;
    random = (random * 48_271) % 2_147_483_647;
    untilCut = 4 + (random % 9);
    await connected(page);
    await page.waitForTimeout(random % 220);
    proxy.cut();
  }

  await see(page, "Cleared!");
  // The last cut may have fallen on the script that shows the figures.
  await page.reload();
  const clicks = await page
    .locator(".stats div", { hasText: "Clicks" })
    .locator("dd")
    .textContent();
  expect(Number(clicks), `seed ${seed}`).toBe(board.rows * board.cols);
  expect(sockets).toBeGreaterThan(4);
});

test("moves queued for an earlier game are never played on the new one", async () => {
  const { page: ada, path } = await hosted();
  const proxy = await startProxy(server);
  const bo = await open(path, { player: await server.player("Bo"), root: proxy.root });
  await boardShown(bo);
  proxy.setDown(true);
  await flagCell(bo, 0, 3);
  await flagCell(bo, 1, 3);
  await expectMinesLeft(bo, 1);

  await clickCell(ada, 0, 0);
  for (const [r, c] of RIGHT_SIDE) await clickCell(ada, r, c);
  await button(ada, "Play again").click();
  await expectMinesLeft(ada, 3);
  proxy.setDown(false);
  await expectMinesLeft(bo, 3);
  await flagCell(bo, 2, 3);
  await eventually(() => ada.locator(".player .facts").last().innerText()).toBe("1");
  expect(await meter(ada, "flag")).toBe(2);
});

test("a page that comes online finds that its socket is silent, and resends its move", async () => {
  const proxy = await startProxy(server);
  const { page, path } = await hosted(SMALL_COOP, proxy.root);
  const bo = await open(path, { player: await server.player("Bo") });
  proxy.silence();
  await flagCell(page, 0, 3);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expectMinesLeft(bo, 2);
  await expectRoster(bo, ["Ada", "Bo"]);
});

test("a newer tab holds the seat, even over a restart, until the older one takes it back", async () => {
  const { page: older, path } = await hosted();
  const newer = await older.context().newPage();
  await newer.goto(server.url + path);
  await see(older, "You are playing in another tab");

  await server.kill();
  await Promise.all([see(older, "Reconnecting…"), see(newer, "Reconnecting…")]);
  await server.start();
  await Promise.all([connected(older), connected(newer)]);
  await flagCell(newer, 0, 3);
  await expectMinesLeft(older, 2);

  await button(older, "Play here").click();
  await see(newer, "You are playing in another tab");
  await older.locator(".banner").waitFor({ state: "detached" });
  await flagCell(older, 1, 3);
  await expectMinesLeft(newer, 1);

  // The close of a socket that has lost the seat must not take it from the one that holds it.
  await newer.close();
  await clickCell(older, 0, 0);
  for (const [r, c] of RIGHT_SIDE) await clickCell(older, r, c);
  await see(older, "Cleared!");
});

test("a token that the server doesn't know is replaced, once the player is told", async () => {
  const { page, path } = await hosted();
  const guest = await open(path, { player: { name: "Old", token: "0".repeat(43) } });
  await see(guest, "Your player is no longer on this server");
  await guest.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await guest.keyboard.press("Enter");
  await expectRoster(page, ["Ada", "Bo"]);
});

test("the clock survives a frozen tab, a reload and a wrong device clock, then stops", async () => {
  const { page } = await hosted();
  await clickCell(page, 0, 0);
  await eventually(() => meter(page, "clock")).toBeGreaterThanOrEqual(1);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setWebLifecycleState", { state: "frozen" });
  await new Promise((resolve) => setTimeout(resolve, 3000));
  await devtools.send("Page.setWebLifecycleState", { state: "active" });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  const woken = await meter(page, "clock");
  expect(woken).toBeGreaterThanOrEqual(4);

  await page.addInitScript(() => {
    Date.now = () => 0;
  });
  await page.reload();
  expect(await meter(page, "clock")).toBeGreaterThanOrEqual(woken);

  for (const [r, c] of RIGHT_SIDE) await clickCell(page, r, c);
  const final = Math.floor(Number.parseFloat(await page.locator(".time").textContent()));
  await page.waitForTimeout(1200);
  expect(await meter(page, "clock")).toBe(final);
});

test("the clock passes 999 s", async () => {
  const { page } = await hosted({ ...SMALL_COOP, start: [0, 0] });
  await clickCell(page, 0, 4);
  await eventually(() => meter(page, "clock")).toBeGreaterThanOrEqual(1);
  await page.routeWebSocket(/ws$/, (socket) => {
    const later = (_, ms) => `"clock":{"ms":${Number(ms) + 997_000}`;
    const upstream = socket.connectToServer();
    upstream.onMessage((frame) => socket.send(frame.replace(/"clock":\{"ms":(\d+)/, later)));
  });
  await page.reload();
  await eventually(() => meter(page, "clock")).toBeGreaterThan(999);
});
