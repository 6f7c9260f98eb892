// The solo screen, its figures, and the records that a game sets.

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { SMALL_COOP } from "./harness/boards";
import { openWay, startWay } from "./harness/home";
import { expectTidy } from "./harness/layout";
import { startProxy } from "./harness/proxy";
import {
  boardShown,
  button,
  clickCell,
  expectMinesLeft,
  expectRoster,
  flagCell,
  see,
} from "./harness/room";
import { playSolo } from "./harness/solo";
import { solverFor } from "./harness/solving";

const { server, open } = useSite();

const figure = (page: Page, within: string, name: string) =>
  page.locator(`${within} div:has(> dt:text-is("${name}")) dd`).textContent();

const chosen = (page: Page) => page.locator(".board-picker [aria-pressed=true]").allTextContents();

const boardBox = (page: Page) => page.locator(".board-grid").boundingBox();

async function showDuringPlay(page: Page, labels: string[]) {
  await button(page, "Figures and options").click();
  for (const label of labels) await page.getByLabel(label).check();
  await button(page, "Close").click();
}

test("one click or key changes the board, and one button makes it a room for friends", async () => {
  const proxy = await startProxy(server);
  const page = await open("", { root: proxy.root });
  await playSolo(page);
  await eventually(() => page.title()).toBe("Solo · Beginner · Minefield");
  expect(await page.locator("main").innerText()).not.toMatch(/Lock|bot|address|Players/);
  await expectTidy(page, "solo beginner");

  // The new board is played on before the server has heard of it.
  await clickCell(page, 4, 4);
  proxy.hold();
  await button(page, "Expert").click();
  await page.locator(".board-grid[data-cols='30']").waitFor();
  await page.keyboard.press("8");
  await flagCell(page, 15, 29);
  proxy.release();
  const id = /r\/(\w+)\?solo$/.exec(page.url())[1];
  await eventually(async () => (await server.api(`rooms/${id}`)).settings.difficulty).toBe("hard");
  await clickCell(page, 8, 8);
  await page.getByRole("img", { name: /^Connected/ }).waitFor();
  await eventually(() => page.locator(".meter-clock b").textContent()).not.toBe("0");
  await page.reload();
  await expectMinesLeft(page, 98);
  expect(await chosen(page)).toEqual(["Expert", "Hard"]);
  await expectTidy(page, "solo expert");
  await audit(page, "the solo screen");

  await button(page, "Invite").click();
  await page.getByRole("dialog", { name: "Invite friends" }).waitFor();
  await button(page, "Close").click();
  await see(page, "Co-op · Expert");
  await expectMinesLeft(page, 98);
  expect(page.url()).toBe(`${proxy.root}r/${id}`);

  await page.goto(proxy.root);
  await playSolo(page);
  expect(await chosen(page)).toEqual(["Expert", "Hard"]);
  await open(page.url().slice(proxy.root.length), { player: await server.player("Bo") });
  await expectRoster(page, [await page.locator(".own-name bdi").textContent(), "Bo"]);
});

test("figures show during play if asked for, and afterwards with their meanings", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { ...SMALL_COOP, lives: 1 });
  const page = await open(`r/${room.id}?solo`, { player });
  await boardShown(page);
  expect(await page.locator("main dt").count()).toBe(0);
  await showDuringPlay(page, ["Tenths of a second", "Clicks by kind", "The share that is open"]);
  const live = () => page.locator(".live-figures dd").allTextContents();
  await clickCell(page, 0, 0);
  await flagCell(page, 0, 3);
  await eventually(live).toEqual(["1", "1", "0", "75%"]);
  await clickCell(page, 0, 2);
  await page.reload();
  await eventually(live).toEqual(["1", "1", "1", "75%"]);
  expect(await page.locator(".meter-clock b").textContent()).toMatch(/^\d+\.\d$/);

  const before = await boardBox(page);
  await clickCell(page, 1, 3);
  await see(page, "A mine went off, after 25% of the clicks");
  expect(await boardBox(page), "the result doesn't move the board").toEqual(before);
  await page.getByText("Figures", { exact: true }).click();
  const shown = ["3BV", "IOE", "Correctness", "Throughput", "Digs", "Flags", "Chords"];
  const values = await Promise.all(shown.map((name) => figure(page, ".result", name)));
  expect(values).toEqual(["1/4", "0.25", "50%", "0.50", "2", "1", "1"]);
  const seconds = Number.parseFloat(await page.locator(".result .time").textContent());
  const estimate = Number.parseFloat(await figure(page, ".result", "Est. time"));
  expect(Math.abs(estimate - 4 * seconds)).toBeLessThan(0.06);
  await page.getByText("What these mean").click();
  await see(page, "How long the whole board takes");

  // A game that is abandoned counts, and one that never began doesn't.
  await page.keyboard.press("F2");
  await eventually(live).toEqual(["0", "0", "0", "0%"]);
  await page.keyboard.press("F2");
  await clickCell(page, 0, 0);
  await eventually(live).toEqual(["1", "0", "0", "75%"]);
  await page.keyboard.press("F2");
  await button(page, "Hint").click();
  await page.getByRole("dialog").locator(".danger").click();
  await page.locator(".assist-note").waitFor();
  await page.keyboard.press("F2");
  await page.locator(".assist-note").waitFor({ state: "detached" });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  for (const r of [0, 1, 2]) await clickCell(page, r, 4);
  await clickCell(page, 0, 0);
  await see(page, "This sitting");
  expect(await figure(page, ".sitting", "Wins")).toBe("1 · 33%");
  await expectTidy(page, "solo result");
  await audit(page, "a solo result");
});

test("a best is celebrated with its margin and rank, and is the pace to beat", async () => {
  const page = await open("", { player: await server.player("Ada") });
  const solver = solverFor(page);
  const own = async () => (await server.api("leaderboards/solo?no_guess=true")).entries[0];
  await openWay(page, "Solo");
  await page.getByRole("checkbox", { name: "No guessing" }).check();
  await startWay(page);
  await solver.begun();
  await showDuringPlay(page, ["Pace against your best"]);
  await see(page, "no best yet");

  /** Plays until the leaderboard changes. A board that one click clears doesn't rank. */
  async function improve(pause: () => Promise<unknown>) {
    const before = await own();
    while ((await own())?.game === before?.game) {
      await page.keyboard.press("F2");
      await solver.restarted();
      await solver.reveal([4, 4]);
      await pause();
      await solver.clear();
      await see(page, "Cleared!");
    }
    return (await own()).time_ms;
  }
  const first = await improve(() => page.waitForTimeout(4_000));
  await see(page, "A new personal best!");
  await see(page, "The fastest on this server");

  // Any faster, and it would be marked as suspect.
  const second = await improve(() => page.waitForTimeout(1_500));
  const inSeconds = (ms: number) => `${(ms / 1000).toFixed(3)} s`;
  await see(page, `${inSeconds(first - second)} faster than your ${inSeconds(first)}`);
  await see(page, /wins in a row, your longest yet/);
  await see(page, /^Best without flags: /);
  const saved = ((first - second) / 1000).toFixed(1);
  expect(await figure(page, ".live-figures", "Pace")).toBe(`−${saved} s`);
  await expectTidy(page, "solo best", { floating: [".confetti"] });
  await audit(page, "a personal best");
});
