import { expect, test } from "vitest";
import { CLIENT_FROM_DISK, eventually, LAN_HOST, useSite } from "./harness";
import { openWay, startWay } from "./harness/home";
import { startProxy } from "./harness/proxy";
import {
  boardShown,
  button,
  clickCell,
  expectMinesLeft,
  expectRoster,
  flagCell,
  meter,
  see,
} from "./harness/room";

const { server, open } = useSite();

const playLink = (page) => page.getByRole("dialog").getByRole("textbox", { name: "Link to play" });

async function playTogether(visitor = {}) {
  const page = await open("", visitor);
  await button(page, "Play with friends").click();
  await boardShown(page);
  return page;
}

test("a newcomer plays solo in one click, and the face and F2 restart at once", async () => {
  const page = await open("");
  await button(page, "Play").click();
  await boardShown(page);
  for (const restart of [
    () => page.keyboard.press("F2"),
    () => button(page, "New board").click(),
  ]) {
    await flagCell(page, 0, 0);
    await expectMinesLeft(page, 9);
    await restart();
    await expectMinesLeft(page, 10);
  }
  await page.goBack();
  await see(page, "Ways to play");
});

test("playing together takes one click, with three lives and no guessing", async () => {
  const page = await playTogether();
  expect(await meter(page, "heart")).toBe(3);
  await see(page, "3 lives · No guessing");
});

test("a custom board that can't be made says how many mines fit", async () => {
  const page = await open("");
  await openWay(page, "Solo");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Height").fill("5");
  await page.getByLabel("Mines", { exact: true }).fill("29");
  await startWay(page);
  await see(page, "these settings allow 21");
  await page.getByLabel("Mines", { exact: true }).fill("0");
  await startWay(page);
  await clickCell(page, 4, 5);
  await see(page, "Cleared!");
});

test("a bad name is refused with the reason, and a good one reaches the room", async () => {
  const page = await playTogether();
  await page.getByRole("button", { name: /change your name/ }).click();
  const tryName = async (name) => {
    await page.getByRole("textbox", { name: "Your name" }).fill(name);
    await button(page, "Save").click();
  };
  await tryName("\u3164 ");
  await see(page, "looks blank");
  await tryName("x".repeat(25));
  await see(page, "the most is 24 characters");
  await tryName("a\u202eb");
  await see(page, "control character");
  await tryName("Зоя 🦊");
  await expectRoster(page, ["Зоя 🦊"]);
});

test("a public room appears by itself, to join or watch, and a private one never", async () => {
  const page = await open("");
  await see(page, "Ways to play");
  expect(await page.getByText("Live now").count()).toBe(0);
  for (const [name, listed] of [
    ["Hidden", false],
    ["Ada", true],
  ]) {
    const player = await server.player(name);
    const { id } = await server.room(player, { mode: "coop", public: listed });
    await boardShown(await open(`r/${id}`, { player }));
  }
  await see(page, "1 of 16 players");
  expect(await page.locator(".list li").allTextContents()).toEqual([
    expect.stringMatching(/Ada.*Watch/),
  ]);
  await page.getByRole("link", { name: "Join" }).click();
  await see(page, "What's your name?");
  await button(page, "Join").click();
  await eventually(() => page.locator(".player").count()).toBe(2);
});

test("on localhost the invite is the address that friends can reach", async () => {
  const page = await playTogether();
  // The test server listens on loopback only, so it has no such address of its own.
  await page.route("**/api/v1/server", (route) =>
    route.fulfill({ json: { share_urls: ["http://192.0.2.7:8080/"] } }),
  );
  await button(page, "Invite").click();
  await eventually(() => playLink(page).inputValue()).toBe(
    page.url().replace(server.url, "http://192.0.2.7:8080/"),
  );
  await page.locator(".qr path[d]").waitFor();
});

test("over plain HTTP an invite is copied, or else says truthfully that it wasn't", async () => {
  const root = `http://${LAN_HOST}:${server.port}/`;
  const page = await playTogether({ root });
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([
    false,
    false,
  ]);
  await button(page, "Invite").click();
  const copyButtons = page.getByRole("dialog").getByRole("button", { name: "Copy" });
  await copyButtons.first().click();
  await see(page, "Copied.");

  await page.evaluate(() => {
    document.execCommand = () => false;
  });
  await copyButtons.last().click();
  await see(page, "copy it by hand");

  await page.keyboard.press("Escape");
  const friend = await open(page.url().slice(root.length), { root });
  await flagCell(friend, 0, 0);
  await expectMinesLeft(page, 9);
  const message = page.getByRole("textbox", { name: "Message" });
  await message.press("Control+V");
  expect(await message.inputValue()).toBe(page.url());
});

test("under a sub-path the pages, the socket, invites and reloads all work", async () => {
  const { root } = await startProxy(server, { prefix: "/games/mines" });
  const page = await playTogether({ root });
  await flagCell(page, 0, 0);
  await button(page, "Invite").click();
  await eventually(() => playLink(page).inputValue()).toBe(page.url());
  await page.reload();
  await expectMinesLeft(page, 9);
  await page.getByRole("link", { name: "Minefield" }).click();
  await page.getByRole("link", { name: "Help" }).click();
  await see(page, "Read the numbers");
  expect(page.url()).toBe(`${root}how-to-play`);
});

test("a wrong address, a missing room and an absent server each say so", async () => {
  await see(await open("no/such/page"), "Page not found");
  await see(await open("r/nosuchroom"), "No such room");
  const proxy = await startProxy(server);
  const page = await open("", { root: proxy.root });
  await button(page, "Play").waitFor();
  proxy.setDown(true);
  await button(page, "Play").click();
  await page.getByRole("alert").getByText("can't be reached").waitFor();
  proxy.setDown(false);
  await button(page, "Play").click();
  await boardShown(page);
});

test("a Chinese browser gets Chinese, errors included", async () => {
  const page = await open("r/nosuchroom", { locale: "zh-CN" });
  await see(page, "房间不存在");
  expect(await page.locator("html").getAttribute("lang")).toBe("zh-Hans");
  expect(await page.locator(".own-name bdi").textContent()).toMatch(/^\p{Script=Han}+$/u);
});

// Files from disk aren't compressed.
test.skipIf(CLIENT_FROM_DISK).each([
  ["en-GB", "Play with friends"],
  ["en-GB", "Play"],
  ["zh-CN", "和朋友玩"],
  ["zh-CN", "开始"],
])(
  "the first load in %s, by %s, is at most 80 kB, and its icons and manifest exist",
  async (locale, create) => {
    const page = await open("", { locale });
    await button(page, create).click();
    await boardShown(page);
    const files = await page.evaluate(() =>
      [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter(({ name }) => !name.includes("/api/"))
        .map(({ name, encodedBodySize }) => ({ name, bytes: encodedBodySize })),
    );
    expect(files.find(({ name }) => name.endsWith("app.js")).bytes).toBeGreaterThan(0);
    expect(files.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(80_000);

    const statuses = await page.evaluate(async () => {
      const manifest = document.querySelector("link[rel=manifest]").href;
      const { icons, start_url } = await (await fetch(manifest)).json();
      const preview = document.querySelector("meta[property='og:image']").content;
      const urls = [...icons.map(({ src }) => src), start_url, preview];
      return Promise.all(urls.map(async (url) => (await fetch(new URL(url, manifest))).status));
    });
    expect(statuses).toEqual([200, 200, 200, 200, 200]);
  },
);
