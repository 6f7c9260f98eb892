// Keeping one's player: through a cleared storage, across devices, and by a recovery code.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { startProxy } from "./harness/proxy";
import { boardShown, button, expectRoster, see } from "./harness/room";
import { playInRoom } from "./harness/solo";
import { solverFor, winRankedSolo } from "./harness/solving";

const { server, open } = useSite();

const ownName = (page: Page) => page.locator(".own-name bdi").textContent();

const cookieSet = (page: Page) =>
  eventually(async () => (await page.context().cookies()).length).toBe(1);

/** What Safari does after a week away: it keeps only the cookies that a server has set. */
async function loseStorage(page: Page) {
  const url = page.url();
  await page.goto(new URL("healthz", await page.evaluate(() => document.baseURI)).href);
  await page.evaluate(() => localStorage.clear());
  await page.goto(url);
}

async function changePlayer(player: { token: string }, method: string, body?: object) {
  const headers = { Authorization: `Bearer ${player.token}` };
  const url = `http://127.0.0.1:${server.port}/api/v1/players/me`;
  expect((await fetch(url, { method, headers, body: JSON.stringify(body) })).ok).toBe(true);
}

const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a player whose storage was cleared comes back from a cookie that scripts can't read", async () => {
  const { root } = await startProxy(server, { prefix: "/games/mines" });
  const page = await open("", { root });
  await playInRoom(page);
  const name = await ownName(page);
  await cookieSet(page);
  expect(await page.context().cookies()).toMatchObject([
    { httpOnly: true, sameSite: "Strict", path: "/games/mines/api/v1/browser" },
  ]);
  await loseStorage(page);
  await button(page, "Change game").waitFor();
  await expectRoster(page, [name]);
});

test("when the cookie can't be read at first, no new player takes its place", async () => {
  const page = await open("");
  await button(page, "Play").click();
  await boardShown(page);
  const name = await ownName(page);
  await cookieSet(page);
  await page.goBack();
  await page.route("**/browser/player", (route) => route.abort());
  await loseStorage(page);
  await button(page, "Play").waitFor();
  await page.unroute("**/browser/player");
  await playInRoom(page);
  await expectRoster(page, [name]);
});

test("a browser that blocks storage is told so, and can still play", async () => {
  const page = await open("");
  await see(page, "Ways to play");
  expect(await page.getByText("blocks storage").count()).toBe(0);
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await see(page, "blocks storage");
  await audit(page, "blocked storage");
  await expectTidy(page, "blocked storage");
  await button(page, "Play").click();
  await boardShown(page);
});

test("a rename on another device reaches the header, in a room and out of one", async () => {
  const player = await server.player("Ada");
  const { id } = await server.room(player, { mode: "coop" });
  const [home, room] = [await open("", { player }), await open(`r/${id}`, { player })];
  await boardShown(room);
  await see(home, "Ways to play");
  await changePlayer(player, "PATCH", { name: "Grace" });
  await eventually(() => ownName(room)).toBe("Grace");
  await comeBack(home);
  await eventually(() => ownName(home)).toBe("Grace");
});

test("a player who was deleted on another device is told, and isn't made again", async () => {
  const [host, player] = [await server.player("Ada"), await server.player("Bo")];
  const { id } = await server.room(host, { mode: "coop" });
  const [room, profile] = [await open(`r/${id}`, { player }), await open("profile", { player })];
  await boardShown(room);
  await see(profile, "Playing since");
  await Promise.all([room, profile].map(cookieSet));
  const made: string[] = [];
  for (const page of [room, profile]) {
    page.on("request", (sent) => sent.url().endsWith("/players") && made.push(sent.postData()));
  }
  await changePlayer(player, "DELETE");
  await button(profile, "Download my data").click();
  for (const page of [room, profile]) {
    await see(page, "Your player is no longer on this server");
    expect(await ownName(page)).not.toBe("Bo");
  }
  await audit(room, "a deleted player");
  await expectTidy(room, "a deleted player", { floating: [".toast"] });
  await profile.reload();
  await button(profile, "Dismiss").click();
  await profile.getByText("no longer on this server").waitFor({ state: "detached" });
  expect(made).toEqual([]);
});

async function clearDaily(page: Page, level: string) {
  const solver = solverFor(page);
  await page.goto(`${server.url}daily`);
  await button(page, `Play: ${level}`).click();
  await button(page, "Start").click();
  await solver.begun();
  await solver.clear();
  await see(page, "Cleared!");
}

test("a first ranked result brings an offer of a recovery code, which works", async () => {
  const page = await open("", { player: await server.player("Ada") });
  await clearDaily(page, "Beginner");
  await button(page, "Get a recovery code").waitFor();
  await audit(page, "the offer");
  await expectTidy(page, "the offer");
  await button(page, "Get a recovery code").click();
  await button(page, "Make a new code").click();
  const code = await page.getByRole("textbox", { name: "Recovery code" }).inputValue();
  expect((await server.api("tokens", { code })).name).toBe("Ada");
  await page.keyboard.press("Escape");
  await button(page, "Get a recovery code").waitFor({ state: "detached" });
});

test("the offer follows ranked solo wins until it is declined", async () => {
  const player = await server.player("Ada");
  const page = await open("", { player });
  await winRankedSolo(page, server, player);
  await button(page, "No thanks").waitFor();
  await expectTidy(page, "the offer after a solo win");
  await page.reload();
  await button(page, "No thanks").click();
  await button(page, "No thanks").waitFor({ state: "detached" });

  const asked: string[] = [];
  page.on("request", (sent) => sent.url().endsWith("/recovery-code") && asked.push(sent.url()));
  await page.reload();
  await see(page, "Cleared!");
  await button(page, "New board").click();
  await page.getByText("Cleared!").first().waitFor({ state: "hidden" });
  expect(asked).toEqual([]);
});
