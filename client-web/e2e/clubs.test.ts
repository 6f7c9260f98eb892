import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, expectRoster, link, see } from "./harness/room";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

const show = (page, name: string) => page.getByRole("radio", { name, exact: true }).check();

const rows = (page, table: string) => page.locator(`${table} tbody tr`).allInnerTexts();

async function inspect(page, state: string) {
  await expectTidy(page, state);
  await audit(page, state);
}

test("friends make a club, play its daily and a members' room, and hand it on", async () => {
  const ada = await open("leaderboards", { player: await server.player("Ada") });
  expect(await link(ada, "Clubs").count()).toBe(0);
  await link(ada, "Compete with friends in a club").click();
  await ada.getByLabel("Club name").fill("<b>Sappers</b>");
  await ada.keyboard.press("Enter");
  await button(ada, "Invite").click();
  const field = ada.getByRole("textbox", { name: "Invite link" });
  await eventually(() => field.inputValue()).toContain("#");
  const invite = /c\/.*/.exec(await field.inputValue())[0];
  const [path] = invite.split("#");
  await inspect(ada, "a club's invite");
  await ada.keyboard.press("Escape");

  const bo = await open(path);
  await see(bo, "This club is private");
  await bo.goto(`${server.url}${invite.toUpperCase()}).`);
  await see(bo, "<b>Sappers</b>");
  await inspect(bo, "joining a club");
  await bo.getByRole("textbox", { name: "Your name" }).fill("Bo");
  await button(bo, "Join the club").click();
  await see(bo, "0 of 2 played so far.");
  expect(bo.url()).toBe(server.url + path);

  const solver = solverFor(bo);
  await link(bo, "Play it").click();
  await button(bo, "Play: Beginner").click();
  await button(bo, "Start").click();
  await solver.begun();
  await solver.clear();
  await link(bo, "Leaderboard").click();
  await link(bo, "Clubs").click();
  await link(bo, "<b>Sappers</b>").click();
  await bo.getByRole("row", { name: "Bo Cleared Not played Not played" }).waitFor();
  await show(bo, "Leaderboards");
  await eventually(() => rows(bo, ".ranking")).toEqual([expect.stringContaining("Bo")]);
  await show(bo, "League");
  await see(bo, "Your best 25 days count");
  const [file] = await Promise.all([bo.waitForEvent("download"), link(bo, "Download CSV").click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("1,Bo,8,1,1,1,");

  await button(ada, "New tournament").click();
  await ada.getByLabel("Name", { exact: true }).fill("Friday");
  await inspect(ada, "a club's new tournament");
  await button(ada, "Plan it").click();
  await expectRoster(ada, ["Ada"]);
  await ada.goBack();
  await link(ada, "Friday").waitFor();
  await button(ada, "New room").click();
  await ada.getByLabel("Members only").check();
  await button(ada, "Open the room").click();
  await boardShown(ada);
  const outsider = await open(ada.url().slice(server.url.length), { givesName: true });
  await see(outsider, "This is for a club's members");
  await bo.goto(`${server.url}${path}?show=today`);
  const room = bo.getByRole("listitem").filter({ hasText: "Members only" });
  const watchLink = await room.getByRole("link", { name: "Watch" }).getAttribute("href");
  await room.getByRole("link", { name: "Join" }).click();
  await expectRoster(ada, ["Ada", "Bo"]);
  await bo.goto(server.url + watchLink.replace("r/", "present/"));
  await boardShown(bo);

  await ada.goto(`${server.url}${path}?show=members`);
  await button(ada, "Manage: Bo").click();
  await inspect(ada, "managing a member");
  await button(ada, "Hand the club on").click();
  await button(ada.getByRole("dialog", { name: "Hand the club on?" }), "Hand the club on").click();
  await button(ada, "Leave the club").click();
  await button(ada.getByRole("dialog"), "Leave the club").click();
  await see(ada, "You aren't in a club yet");

  await bo.goto(`${server.url}${path}?show=settings`);
  await button(bo, "Invite").click();
  await button(bo, "Make a new link").click();
  const renewed = bo.getByRole("textbox", { name: "Invite link" });
  await eventually(() => renewed.inputValue()).not.toContain(invite);
  await bo.keyboard.press("Escape");
  await ada.goto(server.url + invite);
  await see(ada, "This invite doesn't work");
  await bo.getByLabel("Public").check();
  await button(bo, "Save").click();
  await see(bo, "1 member · Public");
  await outsider.goto(`${server.url}${path}?show=league`);
  await link(outsider, "Bo").waitFor();
});

/** Fills the real replies about a new club with a year of a large one. */
async function crowd(page, owner) {
  const names = ["Maximiliane Wolkenstein", "李小龙", "Bo", "Bo", "WWWWWWWWWWWWWWWWWWWWWWWW"];
  const people = Array.from({ length: 60 }, (_, n) => ({
    id: n ? `${1000 + n}` : owner.id,
    name: names[n - 1] ?? `Player ${n}`,
  }));
  const now = Date.now();
  const levels = ["beginner", "intermediate", "expert"];
  const fill = (pattern: RegExp, more: (real) => object) =>
    page.route(pattern, async (route) => {
      const real = await (await route.fetch()).json();
      await route.fulfill({ json: { ...real, ...more(real) } });
    });
  await fill(/api\/v1\/clubs\/[\w-]+$/, () => ({
    members: people.map((person, n) => ({
      ...person,
      role: ["owner", "deputy"][n] ?? "member",
      cleared: levels.slice(0, n % 3),
      failed: n % 2 ? ["expert"] : [],
    })),
    bests: people.slice(0, 3).map((player, n) => ({
      ...{ player, mode: "coop", level: levels[n], no_guess: true },
      ...{ time_ms: 123_456, game: player.id, ended_at_ms: now },
    })),
  }));
  await fill(/\/league\?/, ({ month }) => ({
    first_month: "2020-01",
    closed: month === "2020-01",
    entries: people.slice(0, 20).map(({ id, name }, n) => ({
      ...{ rank: n + 1, player: id, name, points: 190 - n },
      ...{ played: 28, mean_time_ms: 123_456 },
    })),
  }));
  await fill(/\/champions$/, () => ({
    champions: people.slice(1, 4).map(({ id, name }, n) => ({
      ...{ month: `2020-0${3 - n}`, level: "beginner" },
      ...{ player: id, name, points: 190 },
    })),
  }));
}

test("a large club's page is tidy in both languages", async () => {
  const owner = await server.player("Ada");
  const name = "The Worshipful Company of Mine Sweepers";
  const { id } = await server.api("clubs", { name }, owner.token);
  const tournament = { name: "Friday", rounds: [{}], starts_at_ms: Date.now() + 86_400_000 };
  const settings = { mode: "race", tournament };
  await server.api(`clubs/${id}/rooms`, { settings, members_only: true }, owner.token);

  const page = await open("clubs", { player: owner });
  await link(page, name).waitFor();
  await inspect(page, "one's clubs");
  await crowd(page, owner);
  await link(page, name).click();
  await link(page, "Friday").waitFor();
  await inspect(page, "a club today");
  await show(page, "Members");
  await page.getByRole("searchbox").fill("bo");
  await eventually(() => page.locator(".list a").allInnerTexts()).toEqual([
    "Bo (#1003)",
    "Bo (#1004)",
  ]);
  await page.getByRole("searchbox").fill("");
  await inspect(page, "a club's members");
  await show(page, "League");
  await link(page, "January 2020").click();
  await see(page, "Final");
  await inspect(page, "a club's league");
  await button(page, "Later month").click();
  await page.getByRole("heading", { name: "February 2020" }).waitFor();

  const chinese = await open("", { player: owner, locale: "zh-CN" });
  await crowd(chinese, owner);
  await chinese.goto(`${server.url}c/${id}?show=league`);
  await see(chinese, "历届冠军");
  await expectTidy(chinese, "a club's league in Chinese");
  await show(chinese, "设置");
  await inspect(chinese, "a club's settings in Chinese");
});
