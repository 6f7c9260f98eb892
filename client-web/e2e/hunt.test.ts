import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay } from "./harness/home";
import { expectTidy } from "./harness/layout";
import {
  button,
  clickCell,
  expectMinesLeft,
  flagCell,
  link,
  ON_PHONE,
  restartUnder,
  see,
  tapCell,
} from "./harness/room";

const { server, open } = useSite();

const BOARD = ["*.*.*.*", ".......", ".*..*.*", ".......", "*.....*"];

const expectScores = (page: Page, scores: number[]) =>
  eventually(() => page.locator(".hunters b").allTextContents()).toEqual(scores.map(String));
const heard = async (page: Page) => (await page.locator("[aria-live]").allTextContents()).join(" ");

/** Ada is the host, at a desk, and Ben is on a phone. */
async function begin(settings: object) {
  const [host, guest] = [await server.player("Ada"), await server.player("Ben")];
  const room = await server.room(host, { mode: "hunt", ...drawn(BOARD), ...settings });
  const ada = await open(`r/${room.id}`, { player: host });
  const ben = await open(`r/${room.id}`, { player: guest, ...ON_PHONE });
  await button(ada, "Start the hunt").click();
  await Promise.all([ada, ben].map((page) => expectMinesLeft(page, 9)));
  return { room, ada, ben };
}

test("in turns, through a restart, with a bomb from a phone, to the review", async () => {
  const { room, ada, ben } = await begin({});
  await see(ben, "Ada's turn");
  await clickCell(ada, 0, 6);
  await flagCell(ada, 0, 4);
  await expectScores(ben, [2, 0]);
  await eventually(() => heard(ben)).toContain("Ada claimed the mine at row 1, column 5");
  await clickCell(ada, 1, 6);
  await see(ben, "Your turn");

  await restartUnder(server, ada, ben);
  await button(ben, "Bomb").tap();
  await tapCell(ben, 2, 2);
  await tapCell(ben, 0, 0);
  await eventually(() => ben.locator(".board-highlight").count()).toBe(9);
  await tapCell(ben, 0, 0);
  await expectScores(ada, [2, 3]);
  expect(await button(ben, "Bomb").isDisabled()).toBe(true);
  await audit(ada, "a hunt");
  const screen = await open(`present/${room.watch_id}`);
  await expectScores(screen, [2, 3]);

  await clickCell(ada, 2, 4);
  await clickCell(ada, 2, 6);
  await expectScores(ada, [4, 3]);
  await clickCell(ada, 4, 0);
  await see(ada, "You won!");
  await see(ben, "Ada won");
  await expectTidy(ada, "a hunt's result");
  const replay = await open(await link(ada, "Replay").getAttribute("href"));
  await see(replay, "Mines given away");
  await see(replay, "25% chance of a mine. No cell was likelier.");
  await audit(replay, "a hunt's replay");
  await expectTidy(replay, "a hunt's replay");

  await button(ada, "Play again").click();
  await see(ada, "Ben's turn");
});

test("live, in teams, a flag claims and a mistake freezes, through a restart", async () => {
  const { ada, ben } = await begin({ pace: "live", teams: 2, freeze_ms: 60_000 });
  await ben.getByRole("switch", { name: "Flag mode" }).tap();
  await tapCell(ben, 0, 0);
  await flagCell(ada, 0, 2);
  await expectScores(ada, [1, 1]);
  await flagCell(ada, 1, 1);
  await ada.getByRole("img", { name: "Frozen" }).waitFor();

  await restartUnder(server, ada, ben);
  await expectScores(ada, [0, 1]);
  for (const [r, c] of [
    [0, 4],
    [0, 6],
    [2, 1],
    [2, 4],
  ])
    await tapCell(ben, r, c);
  await see(ada, "Blue team won");
  await ada.getByRole("img", { name: "Can no longer win" }).waitFor();
});

test("from the home page against bots, on the largest level", async () => {
  const page = await open("", { player: await server.player("Ada") });
  await openWay(page, "Hunt");
  await page.getByRole("dialog").getByRole("radio", { name: "Live" }).check();
  await page.getByRole("dialog").getByRole("radio", { name: "Expert" }).check();
  await page.getByRole("dialog").getByRole("button", { name: "Create a room" }).click();
  for (const strength of [/Champion/, /Master/, /Regular/]) {
    await button(page, "Add a bot").last().click();
    await page.getByRole("radio", { name: strength }).check();
    await button(page, "Seat this bot").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  await button(page, "Start the hunt").click();
  await eventually(async () =>
    Number(await page.locator(".hunters b").nth(1).textContent()),
  ).toBeGreaterThan(2);
  await expectTidy(page, "a live hunt");
});
