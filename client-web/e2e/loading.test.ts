// Pages, modes and languages load on demand.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { boardShown, button, connected, expectRoster, link, say, see } from "./harness/room";

const { server, open } = useSite();

const ASSETS = "**/assets/*/*";

/** Holds back every file that the page asks for from now on, until the result is called. */
async function holdAssets(page: Page): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(ASSETS, (route) => released.then(() => route.fallback()));
  return release;
}

async function openHome(): Promise<Page> {
  const page = await open("");
  await see(page, "Ways to play");
  return page;
}

test("a first game fetches no other language, mode or page", async () => {
  const page = await open("");
  await button(page, "Play").click();
  await boardShown(page);
  const code = await page.evaluate(async () => {
    const files = performance
      .getEntriesByType("resource")
      .filter(({ name }) => /\.(js|css)$/.test(name));
    return (await Promise.all(files.map(async ({ name }) => (await fetch(name)).text()))).join();
  });
  expect(code).toContain("Mines left");
  for (const absent of [
    "剩余雷数",
    "playing-card",
    "Progress over time",
    "Past boards",
    "Read the numbers",
  ]) {
    expect(code.includes(absent), absent).toBe(false);
  }
});

test("the previous page stays while the next loads, and a slow load says so", async () => {
  const page = await openHome();
  const release = await holdAssets(page);
  const headline = await link(page, "Help").evaluate(async (help) => {
    help.click();
    for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
    return document.querySelector("h1")?.textContent;
  });
  expect(headline).toBe("Minesweeper, better together");
  await page.locator("main > .empty", { hasText: "Loading…" }).waitFor();
  release();
  await see(page, "Read the numbers");
  await page.locator("main:focus").waitFor();
});

test("moves that are made while a mode loads are shown and announced once it has", async () => {
  const [ada, ben] = [await server.player("Ada"), await server.player("Ben")];
  const room = await server.room(ada, { mode: "coop" });
  const host = await open(`r/${room.id}`, { player: ada });
  await boardShown(host);
  const guest = await open(`r/${room.id}`, { player: ben });
  await boardShown(guest);
  await expectRoster(host, ["Ada", "Ben"]);
  const release = await holdAssets(guest);

  await button(host, "Change game").click();
  await host.getByRole("radio", { name: /^Pairs/ }).check();
  await button(host, "Apply").click();
  await button(host, "Deal the cards").click();
  await host.locator(".playing-card").first().click();
  await host.locator("[data-side=up]").waitFor();
  // A socket's events keep their order, so the guest has the move once it has this message.
  await say(host, "your turn soon");
  await see(guest, "your turn soon");
  await connected(guest);
  expect(await guest.locator(".playing-card").count()).toBe(0);

  release();
  await guest.locator("[data-side=up]").waitFor();
  await eventually(async () =>
    (await guest.locator("[aria-live]").allTextContents()).join(),
  ).toMatch(/Ada turned \w+, row 1, column 1/);
});

test("a page that can't be fetched says so, and trying again brings it", async () => {
  const page = await openHome();
  await page.route(ASSETS, (route) => route.abort());
  await link(page, "Help").click();
  await see(page, "The server can't be reached");
  await page.unroute(ASSETS);
  await button(page, "Try again").click();
  await see(page, "Read the numbers");
});

test("a mode that can't be fetched says so, and trying again brings its game", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop" });
  const page = await open(`r/${room.id}`, { player });
  await boardShown(page);
  await button(page, "Change game").click();
  await page.getByRole("radio", { name: /^Pairs/ }).waitFor();
  await page.route(ASSETS, (route) => route.abort());
  await page.getByRole("radio", { name: /^Pairs/ }).check();
  await button(page, "Apply").click();
  await see(page, "The server can't be reached");
  await page.unroute(ASSETS);
  await button(page, "Try again").click();
  await button(page, "Deal the cards").waitFor();
});

test("a page from before an upgrade, whose files are gone, reloads at the new address", async () => {
  const page = await openHome();
  await page.locator("meta[name=minefield-build]").evaluate((meta) => {
    meta.content = "older";
  });
  let hasReloaded = false;
  page.on("request", (request) => {
    hasReloaded ||= request.isNavigationRequest();
  });
  await page.route(ASSETS, (route) =>
    hasReloaded ? route.fallback() : route.fulfill({ status: 404 }),
  );
  await link(page, "Help").click();
  await see(page, "Read the numbers");
  expect(hasReloaded).toBe(true);
});

test("a change of language reaches the page, and one that can't be fetched says so", async () => {
  const findChoice = async (page: Page): Promise<Locator> => {
    await button(page, "Preferences").click();
    const choice = page.getByRole("combobox", { name: "Language" });
    await choice.waitFor();
    return choice;
  };
  const page = await openHome();
  await (await findChoice(page)).selectOption("zh");
  await see(page, "各种玩法");

  const offline = await openHome();
  const choice = await findChoice(offline);
  await offline.route(ASSETS, (route) => route.abort());
  await choice.selectOption("zh");
  await see(offline, "The server can't be reached");
  await see(offline, "Ways to play");
  await offline.unroute(ASSETS);
  await offline.route("**/assets/*/zh*", (route) => route.abort());
  await offline.reload();
  await offline.getByText("Minefield couldn't be loaded").waitFor();
});
