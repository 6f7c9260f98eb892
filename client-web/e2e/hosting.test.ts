import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { launchChromium } from "./harness/chromium.js";
import { startBehindNginx } from "./harness/nginx";
import { boardShown, button, expectMinesLeft, flagCell, see } from "./harness/room";

const { server, open } = useSite();

/** nginx closes a connection that has carried nothing for this long. */
const PROXY_IDLE_MS = 60_000;

let site: Awaited<ReturnType<typeof startBehindNginx>>;
let bot: Awaited<ReturnType<typeof startQuietBot>>;

/** A spectator that joins and then says nothing, while the other tests run. */
async function startQuietBot() {
  const room = await site.server.room(await site.server.player("Ada"), { mode: "coop" });
  const browser = await launchChromium();
  const page = await browser.newPage({ ignoreHTTPSErrors: true });
  await page.goto(site.root);
  const url = `${site.root.replace("http", "ws")}api/v1/rooms/${room.watch_id}/ws`;
  await page.evaluate(async (url) => {
    window.socket = new WebSocket(url);
    await new Promise((resolve) => window.socket.addEventListener("open", resolve));
    window.socket.send('{"op":"join"}');
  }, url);
  return { browser, page, joinedAt: Date.now() };
}

beforeAll(async () => {
  site = await startBehindNginx();
  bot = await startQuietBot();
});
afterAll(async () => {
  await bot?.browser.close();
  await site?.stop();
});

const inDialog = (page, name: string) => page.getByRole("dialog").getByRole("textbox", { name });

async function invite(page) {
  await button(page, "Invite").click();
  return () => inDialog(page, "Link to play").inputValue();
}

test("a host on localhost with no public address is asked once for the one to share", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop" });
  const page = await open(`r/${room.id}`, { player });
  const link = await invite(page);
  await inDialog(page, "Address to share").fill("localhost");
  await page.keyboard.press("Enter");
  await see(page, "Friends can't open that");
  await audit(page, "asking for the address");
  expect(await page.locator(".qr").count()).toBe(0);
  await inDialog(page, "Address to share").fill("192.0.2.7");
  await page.keyboard.press("Enter");
  await eventually(link).toBe(`http://192.0.2.7:${server.port}/r/${room.id}`);
  await page.locator(".qr path[d]").waitFor();

  await page.reload();
  await eventually(await invite(page)).toContain("192.0.2.7");
  expect(await page.getByLabel("Address to share").count()).toBe(0);
  await button(page, "Change the address").click();
  await inDialog(page, "Address to share").fill("https://example.com/mines");
  await button(page, "Use this address").click();
  await eventually(link).toBe(`https://example.com/mines/r/${room.id}`);
});

test("behind TLS under a sub-path, assets, API, socket, invites and reloads work", async () => {
  const visitor = { root: site.root, ignoreHTTPSErrors: true };
  const host = await open("", visitor);
  await button(host, "Play with friends").click();
  await boardShown(host);
  await eventually(await invite(host)).toBe(host.url());
  await host.locator(".qr path[d]").waitFor();

  const friend = await open(host.url().slice(site.root.length), visitor);
  await flagCell(friend, 0, 0);
  await expectMinesLeft(host, 9);
  await friend.reload();
  await expectMinesLeft(friend, 9);
  expect((await site.call("/mines")).headers.location).toBe(site.root);
  expect((await site.call("/mines/metrics")).status).toBe(404);
});

test("a host who opens localhost shares the public address", async () => {
  const player = await site.server.player("Ada");
  const room = await site.server.room(player, { mode: "coop" });
  const page = await open(`r/${room.id}`, { player, root: site.server.url });
  await eventually(await invite(page)).toBe(`${site.root}r/${room.id}`);
});

test("through nginx the site's own pages pass the Origin check, by any name", async () => {
  const status = async (Origin, Host) => {
    const headers = { Origin, Host };
    return (await site.call("/mines/api/v1/players", { headers, body: { name: "Ada" } })).status;
  };
  expect(await status("https://alias.test:8443", "alias.test:8443")).toBe(201);
  expect(await status("https://other.test", "alias.test")).toBe(403);
});

test("through nginx a classroom gets in, and its limits are its own whatever it claims", async () => {
  const signUp = async (from, nth = 0) => {
    const headers = { "X-Forwarded-For": `192.0.2.${nth % 250}` };
    return (await site.call("/mines/api/v1/players", { from, headers, body: { name: "A" } }))
      .status;
  };
  let admitted = 0;
  while (admitted < 400 && (await signUp("127.0.0.2", admitted)) === 201) admitted++;
  expect(admitted).toBeGreaterThanOrEqual(300);
  expect(admitted).toBeLessThan(400);
  expect(await signUp("127.0.0.3")).toBe(201);
});

test("a quiet room outlives the proxy's idle limit", { timeout: 2 * PROXY_IDLE_MS }, async () => {
  await sleep(Math.max(0, bot.joinedAt + PROXY_IDLE_MS + 2_000 - Date.now()));
  expect(await bot.page.evaluate(() => window.socket.readyState === WebSocket.OPEN)).toBe(true);
});
