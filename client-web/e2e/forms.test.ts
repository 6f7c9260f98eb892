import { expect, test } from "vitest";
import { mostMines } from "../src/minesweeper/mostMines";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { openWay, startWay } from "./harness/home";
import { button, see } from "./harness/room";

const { server, open } = useSite();

const field = (page, name: string) => page.getByRole("spinbutton", { name, exact: true });

async function refusal(page) {
  await page.locator("button.submit").last().click();
  return page.locator("form .error").textContent();
}

test("too many mines are refused with a limit that fits, and advice that applies", async () => {
  const page = await open("");
  await openWay(page, "Solo");
  await page.getByRole("radio", { name: "Custom" }).check();
  await field(page, "Width").fill("5");
  await field(page, "Height").fill("5");
  await page.getByRole("checkbox", { name: "No guessing" }).check();
  const allowing = (most) =>
    `Too many mines: these settings allow ${most}. A larger board fits more.`;
  expect(await refusal(page)).toBe(`${allowing(6)} So does turning off “No guessing”.`);
  await page.getByRole("checkbox", { name: "No guessing" }).uncheck();
  expect(await refusal(page)).toBe(`${allowing(16)} So does turning off “Open start”.`);
  await page.getByText("More options", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Open start" }).uncheck();
  expect(await refusal(page)).toBe(allowing(24));
  await field(page, "Mines").fill("24");
  await startWay(page);
  await page.locator(".board-grid").waitFor();
});

test("the form's limit on mines is the server's", async () => {
  const player = await server.player("Ada");
  for (const [rows, cols] of [
    [2, 2],
    [2, 60],
    [3, 3],
    [4, 7],
    [16, 30],
    [100, 100],
  ]) {
    for (const [noGuess, firstClick] of [
      [true, "opening"],
      [false, "opening"],
      [false, "safe"],
    ]) {
      const settings = { rows, cols, mines: 10_000, no_guess: noGuess, first_click: firstClick };
      const most = mostMines({ rows, cols, noGuess, firstClick });
      await expect(server.room(player, { mode: "coop", ...settings })).rejects.toThrow(
        `"most":${most}}`,
      );
    }
  }
});

test("a blank field under closed options is shown, and named in the page's language", async () => {
  const page = await open("", { prefs: { language: "zh" } });
  await openWay(page, "单人");
  const options = page.locator("dialog summary");
  await options.click();
  const lives = page.locator("dialog details input[type=number]");
  await lives.fill("");
  await options.click();
  expect(await refusal(page)).toMatch(/^“\p{sc=Han}+”须为 1 到 99 之间的整数。$/u);
  expect(await lives.evaluate((it) => it === document.activeElement)).toBe(true);
  await audit(page, "a form with a mistake");
});

test("a board that can't be imported is explained in the page's language", async () => {
  const page = await open("", { prefs: { language: "zh" } });
  await page.getByRole("button", { name: /导入/ }).click();
  for (const [grid, cause] of [
    ["..*\n.#.", "第 2 行第 2 列的“#”不是格子"],
    ["..*\n...\n..", "第 3 行有 2 格，而第 1 行有 3 格"],
    ["**\n**", "全部都是雷"],
    ["", "内容是空的"],
  ]) {
    await page.locator("textarea").fill(grid);
    // The fault of the grid before stays on show until this one has been read.
    await eventually(() => refusal(page)).toContain(cause);
    expect(await refusal(page)).not.toMatch(/[a-z]{2}/);
  }
});

test("the ninth bot is refused with the limit", async () => {
  const player = await server.player("Ada");
  const page = await open(`r/${(await server.room(player, { mode: "race" })).id}`, { player });
  for (let seats = 1; seats <= 9; seats++) {
    await eventually(() => page.locator(".player").count()).toBe(seats);
    await button(page, "Add a bot").first().click();
    await button(page, "Seat this bot").click();
  }
  await see(page, "A room takes at most 8 bots.");
});
