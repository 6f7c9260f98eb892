import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { RIGHT_SIDE, SMALL_RACE } from "./harness/boards";
import { expectTidy } from "./harness/layout";
import { scriptedRacers } from "./harness/racers";
import {
  button,
  clickCell,
  connected,
  expectMinesLeft,
  flagCell,
  link,
  meter,
  raceBegun,
  say,
  see,
} from "./harness/room";

const { server, open } = useSite();

const teamsOf = (page) =>
  page
    .locator(".team-list .team")
    .evaluateAll((teams) =>
      teams.map((team) => [...team.querySelectorAll("bdi")].map((it) => it.textContent)),
    );

test("teams are picked, share a board and their chat, and have one place and one replay", async () => {
  const players = await Promise.all(["Ada", "Bo", "Cy"].map((name) => server.player(name)));
  const room = await server.room(players[0], { ...SMALL_RACE, teams: 2, freeze_ms: 0 });
  const pages = [];
  for (const player of players) {
    pages.push(await open(`r/${room.id}`, { player }));
    await connected(pages.at(-1));
  }
  const [ada, bo, cy] = pages;
  const racers = await scriptedRacers(await open("healthz"), server, room.id, ["Di"]);
  await button(bo, "Join: Blue team").click();
  await ada.locator(".team").getByRole("button", { name: "Ada" }).click();
  await ada.getByRole("dialog").getByRole("button", { name: "Blue team" }).click();
  await eventually(() => teamsOf(cy)).toEqual([[], ["Ada", "Bo"]]);
  await expectTidy(ada, "team lobby");
  await audit(ada, "team lobby");

  await button(ada, "Start the race").click();
  await Promise.all(pages.map(raceBegun));
  const fan = await open(`r/${room.watch_id}`);
  await eventually(() => fan.locator(".tile bdi").allTextContents()).toEqual([
    "Blue team",
    "Red team",
  ]);
  await flagCell(bo, 0, 3);
  await expectMinesLeft(ada, 2);
  await clickCell(ada, 1, 3);
  await eventually(() => meter(bo, "heart")).toBe(2);
  await see(bo, "Rivals read this only once they have finished.");
  await say(bo, "the right side is safe");
  await see(ada, "the right side is safe");
  await say(cy, "any ideas?");
  await see(cy, "any ideas?");
  expect(await cy.locator(".message").count()).toBe(1);
  expect([await meter(cy, "heart"), await meter(cy, "flag")]).toEqual([3, 3]);

  await clickCell(ada, ...RIGHT_SIDE[0]);
  for (const [r, c] of RIGHT_SIDE.slice(1)) await clickCell(bo, r, c);
  await bo.getByRole("radio", { name: "Racers" }).waitFor();
  await racers.open(0, RIGHT_SIDE);
  await see(ada, "Your team won!");
  await see(cy, "Your team came 2nd");
  await see(cy, "the right side is safe");
  expect(await fan.locator(".standings .members").allTextContents()).toEqual(["Ada, Bo", "Cy, Di"]);
  await expectTidy(ada, "team results");

  await ada.getByRole("radio", { name: "Teams" }).check();
  await button(ada, "Balance").click();
  const hasOneWinner = (team) => team.filter((name) => ["Ada", "Bo"].includes(name)).length === 1;
  await eventually(async () => (await teamsOf(ada)).every(hasOneWinner)).toBe(true);

  const replay = await open(await link(bo, "Replay").getAttribute("href"), { player: players[1] });
  await replay.getByRole("slider").press("End");
  await see(replay, "1 opened · 0 flagged · 1 hit");
  await see(replay, "2 opened · 1 flagged · 0 hit");
});

test("the host turns teams on in the settings, and is told when there are too few racers", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "race" });
  const ada = await open(`r/${room.id}`, { player });
  await connected(ada);
  await scriptedRacers(await open("healthz"), server, room.id, ["Bo"]);
  await button(ada, "Change game").click();
  await ada.getByRole("checkbox", { name: "Teams" }).check();
  await ada.getByLabel("Number of teams").fill("3");
  await button(ada, "Apply").click();
  await see(ada, "3 teams need at least 3 players.");
  await button(ada, "Shuffle").click();
  await eventually(async () => (await teamsOf(ada)).map((team) => team.length)).toEqual([1, 1, 0]);
});
