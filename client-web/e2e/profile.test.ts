import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { link, see } from "./harness/room";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

test("a profile opens on what its player plays, and leads to their games and rankings", async () => {
  const player = await server.player("Cyd");
  const page = await open("profile", { player });
  await see(page, "once you have played");
  expect(await page.getByRole("heading", { name: "History" }).count()).toBe(0);

  const solver = solverFor(page);
  const begin = async (settings = {}) => {
    const room = await server.room(player, { mode: "coop", no_guess: true, ...settings });
    await page.goto(`${server.url}r/${room.id}`);
    await solver.begun();
    await solver.reveal([4, 4]);
  };
  // The first is left open, and the last has too many lives to count.
  for (const [end, settings] of [
    [null, {}],
    [solver.hitMine, {}],
    [solver.clear, {}],
    [solver.clear, {}],
    [solver.hitMine, { level: "intermediate" }],
    [solver.hitMine, { lives: 3 }],
  ] as const) {
    await begin(settings);
    await end?.();
  }
  const trend = `players/${player.id}/solo/trend?level=intermediate&no_guess=true`;
  await eventually(async () => (await server.api(trend)).losses.provable_mine).toBe(1);

  await page.goto(`${server.url}profile`);
  await see(page, "2 of 4 begun");
  const causes = () => page.locator(".loss-causes li > :nth-child(2) b").allTextContents();
  expect(await causes()).toEqual(["0", "0", "1", "1"]);
  await page.getByRole("img", { name: "3BV/s over 2 wins" }).waitFor();
  await page.getByRole("img", { name: "1 day in the last year" }).waitFor();
  await audit(page, "a solo player's profile");
  await expectTidy(page, "a solo player's profile");

  const history = page.locator(".game-history");
  const rows = () => history.locator("tbody tr").count();
  await history.getByRole("combobox", { name: "Result" }).selectOption("Provable mine");
  await history.getByRole("combobox", { name: "Level" }).selectOption("Beginner");
  await eventually(rows).toBe(1);
  await history.getByRole("combobox", { name: "Order" }).selectOption("Best time");
  await eventually(rows).toBe(2);
  const saving = page.waitForEvent("download");
  await link(page, "Download CSV").click();
  const file = await readFile(await (await saving).path(), "utf8");
  expect(file.match(/,won,|,lost,/g)).toEqual([",won,", ",won,"]);

  await link(page, "Rank 1").nth(4).click();
  await page.getByRole("columnheader", { name: "Win streak" }).waitFor();
  expect(await page.locator("tbody b").allTextContents()).toEqual(["2"]);
  await audit(page, "the win streaks");
  await expectTidy(page, "the win streaks");
  await page.getByRole("combobox", { name: "Rank by" }).selectOption("Efficiency");
  await eventually(() => page.locator("tbody b").textContent()).toMatch(/^\d+\.\d%$/);

  await page.goBack();
  await eventually(rows).toBe(2);
  await page.locator(".solo-record").getByRole("combobox").selectOption({ index: 1 });
  await see(page, "0 of 1 begun");
});
