import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { button, expectRoster, link, see } from "./harness/room";
import { solverFor, winRankedSolo } from "./harness/solving";

const { server, open } = useSite();

/** Another site on this machine, whose one page is `html()`. It shares the server's cookies. */
async function otherSite(html: () => string) {
  const site = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(html()));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close().closeAllConnections());
  return `http://localhost:${site.address().port}`;
}

async function snippetOf(page) {
  await button(page, "Embed").click();
  const snippet = await page.getByLabel("HTML for your page").inputValue();
  await page.keyboard.press("Escape");
  return snippet;
}

test("a leaderboard and a replay go on another site from their snippets, as no player", async () => {
  const ada = await server.player("Ada");
  let html = "";
  const site = await otherSite(() => html);
  const page = await open("", { player: ada, alsoVisits: site });
  await winRankedSolo(page, server, ada);
  await page.goto(`${server.url}leaderboards?style=no_guess&period=week`);
  const table = await snippetOf(page);
  await page.getByRole("link", { name: /watch the replay/ }).click();
  await button(page, "Try this board again").waitFor();
  const replay = await snippetOf(page);

  const other = `<iframe src="${server.url}embed/profile"></iframe>`;
  html = table + replay + other;
  await page.goto(site);
  const [times, game, unknown] = [0, 1, 2].map((nth) =>
    page.locator("iframe").nth(nth).contentFrame(),
  );
  await expect(times.getByRole("radio", { name: "This week" }).isChecked()).resolves.toBe(true);
  await link(times, "Ada").waitFor();
  expect(await times.locator("tr[aria-current]").count()).toBe(0);
  await game.getByRole("button", { name: "Next move" }).click();
  expect(await button(game, "Try this board again").count()).toBe(0);
  await unknown.getByRole("heading").waitFor();
  expect(await unknown.getByText("Ada").count()).toBe(0);

  const opening = page.context().waitForEvent("page");
  await link(times, "Ada").click();
  await (await opening).getByRole("heading", { name: "Your rooms" }).waitFor();
  await times.getByRole("heading", { name: "Leaderboards" }).waitFor();

  for (const [name, snippet] of Object.entries({ table, replay })) {
    await page.goto(/src="(.*?)"/.exec(snippet)[1].replaceAll("&amp;", "&"));
    await link(page, "Ada").waitFor();
    await expectTidy(page, `embedded ${name}`);
  }
  await page.goto(`${server.url}embed/daily`);
  await see(page, "Today's daily");
  await audit(page, "an embedded daily");
});

test("a public club's league goes on another site, and a private one's shows nothing", async () => {
  const ada = await server.player("Ada");
  const page = await open("", { player: ada });
  for (const isPublic of [true, false]) {
    const { id } = await server.api("clubs", { name: "Sappers", public: isPublic }, ada.token);
    await page.goto(`${server.url}c/${id}?show=league&level=expert`);
    await see(page, "Your best 25 days count");
    if (isPublic) {
      await page.goto(/src="(.*?)"/.exec(await snippetOf(page))[1].replaceAll("&amp;", "&"));
      await page.getByRole("heading", { name: /Sappers/ }).waitFor();
      expect(await page.getByRole("radio", { name: "Expert" }).isChecked()).toBe(true);
      await expectTidy(page, "an embedded league");
      await audit(page, "an embedded league");
    } else {
      expect(await button(page, "Embed").count()).toBe(0);
      await page.goto(`${server.url}embed/c/${id}`);
      await see(page, "This is for a club's members");
    }
  }
});

test("an embed shows no board of today's daily, even in the browser that cleared it", async () => {
  const page = await open("daily", { player: await server.player("Bo") });
  const solver = solverFor(page);
  await button(page, "Play: Beginner").click();
  await button(page, "Start").click();
  await solver.begun();
  await solver.clear();
  const replay = await page.locator('.result a[href^="g/"]').getAttribute("href");
  const statusAt = async (path: string) => {
    const reply = page.waitForResponse(/api\/v1\/games\/[\w-]+(\?.*)?$/);
    await page.goto(server.url + path);
    return (await reply).status();
  };
  expect(await statusAt(replay)).toBe(200);
  expect(await statusAt(`embed/${replay}`)).toBe(403);
  expect(await page.locator(".board-grid").count()).toBe(0);
});

test("a bot account is labelled, and has leaderboards of its own", async () => {
  const bot = await server.api("players", { name: "Robo", bot: true });
  const page = await open("", { player: bot });
  await winRankedSolo(page, server, bot, "&bots=true");
  await expectRoster(page, ["Robo [Bot]"]);
  await page.goto(`${server.url}leaderboards?style=no_guess`);
  await button(page, "Show bots").click();
  await link(page, "Robo [Bot]").waitFor();
  await expectTidy(page, "bots' leaderboard");
  await button(page, "Show people").click();
  await eventually(() => page.getByText("Robo [Bot]").count()).toBe(0);
  await link(page, "Profile").click();
  await page.getByRole("heading", { name: "Robo [Bot]" }).waitFor();
  await page.getByRole("heading", { name: "Your rooms" }).waitFor();
  await expectTidy(page, "a profile with rooms");
});
