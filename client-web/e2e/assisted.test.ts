import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay, startWay } from "./harness/home";
import {
  boardShown,
  button,
  clickCell,
  expectMinesLeft,
  expectRoster,
  raceBegun,
  see,
} from "./harness/room";

const { server, open } = useSite();

async function assisted(rows: string[]) {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", assisted: true, ...drawn(rows) });
  const page = await open(`r/${room.id}`, { player });
  await boardShown(page);
  await clickCell(page, 0, 0);
  await eventually(() => page.locator(".meter-clock b").textContent()).not.toBe("0");
  return page;
}

const said = (page) => page.locator(".assist-note").textContent();

test("a hint says why a cell is safe, and the last life can be undone or given up", async () => {
  const page = await assisted(["...*.", ".....", "...*."]);
  await button(page, "Hint").click();
  await eventually(() => said(page)).toMatch(/^Where to look/);
  await button(page, "Hint").click();
  await eventually(() => said(page)).toMatch(/is a mine\. Red diamond: row 1, column 4\./);
  await button(page, "Hint").click();
  await eventually(() => said(page)).toMatch(/is safe\. Blue circle: row 2, column 4\./);
  await audit(page, "a hint");

  await clickCell(page, 0, 3);
  await see(page, "That was the last life");
  await expectMinesLeft(page, 1);
  await audit(page, "out of lives");
  await button(page, "Undo").click();
  await expectMinesLeft(page, 2);
  expect(await said(page)).toBe("You took back a move: the mine at row 1, column 4.");

  await clickCell(page, 2, 3);
  await button(page, "Give up").click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await page.locator('.result[data-result="lost"]').waitFor();
});

test("with no safe cell a hint gives the odds", async () => {
  const page = await assisted(["..*", "..."]);
  await button(page, "Hint").click();
  await eventually(() => said(page)).toMatch(
    /with a 50% chance of a mine\. Dashed circle: row \d, column 3/,
  );
});

test("the home page starts an assisted game", async () => {
  const page = await open("");
  await openWay(page, "Solo");
  await page.getByRole("checkbox", { name: "Assisted" }).check();
  await startWay(page);
  await button(page, "Hint").click();
  await eventually(() => said(page)).toContain("Open any cell");
});

test("a host alone adds a bot and races it", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "race", closing_ms: 5000 });
  const page = await open(`r/${room.id}`, { player });
  await button(page, "Add a bot").first().click();
  await page.getByRole("radio", { name: "Champion bot" }).check();
  await audit(page, "the bot dialog");
  await button(page, "Seat this bot").click();
  await expectRoster(page, ["Ada", "Champion bot"]);
  await page.locator(".player").getByRole("img", { name: "Bot" }).waitFor();

  await button(page, "Start the race").click();
  await raceBegun(page);
  await page.locator(".standings").waitFor({ timeout: 40_000 });
  expect(await page.locator(".standings tbody tr").first().textContent()).toContain("Champion bot");
  await button(page, "Remove Champion bot").click();
  await see(page, "This game needs at least two players");
});

test("a quick race offers a bot to someone who waits alone", async () => {
  const page = await open("");
  await openWay(page, "Quick race");
  await startWay(page);
  await see(page, "Nobody has come yet");
  await button(page, "Add a bot").click();
  await button(page, "Seat this bot").click();
  await see(page, "Regular bot");
  await eventually(() => page.locator(".quick-start").textContent()).toMatch(/\d/);
});
