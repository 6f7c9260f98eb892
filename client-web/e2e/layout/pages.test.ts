// The pages outside a room, with long names, at every size.

import { test } from "vitest";
import { useSite } from "../harness";
import { openWay } from "../harness/home";
import { button, see } from "../harness/room";
import { solverFor } from "../harness/solving";
import { gather, NAMES } from "./expert";
import { HUGE_TEXT, TOUR, tidy, tidyDialog } from "./tour";

const site = useSite();
const { server, open } = site;

test("the pages outside a room", TOUR, async () => {
  const { player } = await gather(site, { mode: "coop", level: "expert", public: true });
  const page = await open("", { player });
  await see(page, "of 16 players");
  await tidy(page, "home", [HUGE_TEXT]);
  await openWay(page, "Race friends");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByText("More options", { exact: true }).click();
  await tidy(page, "a way's settings", [HUGE_TEXT]);
  await page.keyboard.press("Escape");
  await tidyDialog(page, /change your name/, "name");
  await tidyDialog(page, "Preferences", "preferences");
  await tidyDialog(page, /Import/, "import");
  const newcomer = await open("");
  await see(newcomer, "of 16 players");
  await tidy(newcomer, "a newcomer's home", [HUGE_TEXT]);
  for (const [path, shown] of [
    ["how-to-play", ".glossary"],
    ["api-docs", "details.card"],
    ["nowhere", ".notice"],
  ]) {
    await page.goto(server.url + path);
    await page.locator(shown).first().waitFor();
    await tidy(page, path, [HUGE_TEXT]);
  }
});

test("the daily's page, the leaderboards and a profile, with results in them", TOUR, async () => {
  const player = await server.player(NAMES[0]);
  const page = await open("daily", { player });
  const solver = solverFor(page);
  await button(page, "Play: Beginner").click();
  await button(page, "Start").click();
  await solver.begun();
  // A time that is beyond people is left out of the histogram.
  await page.waitForTimeout(2_000);
  await solver.clear();
  await page.locator(".histogram").waitFor();
  await tidy(page, "daily's win");
  // A board that one click clears doesn't rank.
  while ((await server.api("leaderboards/solo?no_guess=true")).total === 0) {
    const solver = solverFor(page);
    const room = await server.room(player, { mode: "coop", no_guess: true });
    await page.goto(`${server.url}r/${room.id}`);
    await solver.begun();
    await solver.reveal([4, 4]);
    await solver.clear();
    await see(page, "Cleared!");
  }
  await page.goto(`${server.url}leaderboards`);
  await page.getByRole("radio", { name: "No guessing" }).check();
  await page.locator(".ranking").waitFor();
  await tidy(page, "leaderboards", [HUGE_TEXT]);
  for (const [path, parts] of [
    ["daily", [".week [data-cleared=true]", ".ranking"]],
    ["profile", [".record", ".trend"]],
  ]) {
    await page.goto(server.url + path);
    for (const part of parts) await page.locator(part).first().waitFor();
    await tidy(page, path, [HUGE_TEXT]);
  }
});
