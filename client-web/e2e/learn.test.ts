// The course and puzzles, played from nothing but what the page shows and says.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { handsOn } from "./harness/hands";
import { expectTidy } from "./harness/layout";
import { boardShown, button, clickCell, link, see } from "./harness/room";

const { server, open } = useSite();

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };
const SHAPES = { "red diamond": "mine", "blue circle": "safe", "dashed circle": "guess" };

/** A way to play. `obey` carries out an order such as "Flag the red diamond", on one such shape. */
interface Player {
  press(name: string): Promise<void>;
  obey(verb: string, shape: string): Promise<void>;
}

const words = (page: Page) => page.getByRole("region", { name: "Instructions" });
const frame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** Finds the shapes by sight, and holds or taps as the page says to. */
async function byFinger(page: Page): Promise<Player> {
  const hands = await handsOn(page);
  async function touch(selector: string, lengthMs?: number) {
    const { x, y, width, height } = await page.locator(selector).first().boundingBox();
    hands.wait(1_000);
    await hands.tap({ x: x + width / 2, y: y + height / 2 }, lengthMs);
  }
  return {
    press: (name) => button(page, name).tap(),
    async obey(verb, shape) {
      const how = (await words(page).locator(".to-do .hint").innerText()).split(". ");
      const holds = how.find((way) => way.includes(`to ${verb.toLowerCase()}`)).includes("hold");
      await frame(page);
      await touch(`.board-highlight[data-kind=${SHAPES[shape]}]`, holds ? 600 : 60);
    },
  };
}

/** The place that a screen reader was last told of, as the keyboard's. */
async function heardPlace(page: Page) {
  const said = await page.locator("[aria-live=assertive]").textContent();
  return /row (\d+), column (\d+)/.exec(said).slice(1).map(Number);
}

async function walkTo(page: Page, [row, column]: number[]) {
  await page.locator(".board-stage:focus").waitFor();
  await page.keyboard.press("Home");
  const [from] = await heardPlace(page);
  for (let n = 0; n < Math.abs(row - from); n++) {
    await page.keyboard.press(row < from ? "ArrowUp" : "ArrowDown");
  }
  for (let n = 1; n < column; n++) await page.keyboard.press("ArrowRight");
}

/** Tabs, backwards if need be, until the focus is on `target`. */
async function tabTo(page: Page, target, key = "Tab") {
  for (let n = 0; !(await target.evaluate((it) => it === document.activeElement)); n++) {
    expect(n, "presses of Tab").toBeLessThan(40);
    await page.keyboard.press(key);
  }
}

/** Goes by what a screen reader is told, and by the keys that the page names. */
function byKeys(page: Page): Player {
  return {
    async press(name) {
      await tabTo(page, button(page, name));
      await page.keyboard.press("Enter");
    },
    async obey(verb, shape) {
      const told = await words(page).locator(".to-do").textContent();
      const place = new RegExp(`${shape}: row (\\d+), column (\\d+)`, "i").exec(told);
      await tabTo(page, page.getByRole("application"), "Shift+Tab");
      await walkTo(page, place.slice(1).map(Number));
      const key = new RegExp(`(\\w+) ${verb.toLowerCase()}s\\.`).exec(told)[1];
      await page.keyboard.press(key.length === 1 ? key.toLowerCase() : key);
    },
  };
}

/** Does what the page says until it offers `end`, and gives the lessons' titles. */
async function follow(page: Page, player: Player, end: string) {
  const titles = new Set<string>();
  for (let turn = 0; turn < 400; turn++) {
    await words(page).waitFor();
    const { title, order, onward, all } = await page.evaluate(() => ({
      title: document.querySelector("h1").textContent,
      order: document.querySelector(".to-do b")?.textContent,
      onward: document.querySelector("main .button.primary")?.textContent,
      all:
        document.querySelector("main").textContent +
        document.querySelectorAll(".board-highlight").length,
    }));
    titles.add(title);
    expect(all).not.toContain("Try again");
    if (onward === end) return [...titles];
    const [, verb, shape] = /^(\w+) (?:the|any) (red diamond|\w+ circle)/.exec(order) ?? [];
    if (onward) await player.press(onward);
    else if (shape) await player.obey(verb, shape);
    else await player.press("Show me");
    await page.waitForFunction(
      (before) =>
        document.querySelector("main").textContent +
          document.querySelectorAll(".board-highlight").length !==
        before,
      all,
    );
  }
  throw new Error("the course never ended");
}

test("a first visitor on a phone finishes the course by doing what the screen says", async () => {
  const page = await open("", PHONE);
  await link(page, "New to it? Learn to play").tap();
  await link(page, "Start the first lesson").tap();
  const finger = await byFinger(page);
  expect(await follow(page, finger, "Finish")).toHaveLength(15);
  await finger.press("Finish");
  await see(page, "You have finished the course");

  const player = await page.evaluate(() => JSON.parse(localStorage.getItem("minefield/player")));
  const kept = () => server.api("players/me/learning", undefined, player.token);
  await eventually(async () => (await kept()).lessons.length).toBe(15);
  const elsewhere = await open("learn", { player });
  await eventually(() => elsewhere.getByRole("img", { name: "Finished" }).count()).toBe(15);
  await audit(elsewhere, "the course");
  await expectTidy(elsewhere, "the course");
}, 180_000);

test("the course can be finished by keyboard, during an outage, and explains wrong moves", async () => {
  const page = await open("learn");
  await page.route("**/api/v1/players**", (route) => route.abort());
  await tabTo(page, link(page, "Start the first lesson"));
  await page.keyboard.press("Enter");
  const keys = byKeys(page);
  expect(await follow(page, keys, "Finish")).toHaveLength(15);
  await audit(page, "a finished lesson");
  await page.unrouteAll();
  const saved = page.waitForResponse("**/lessons/saving-clicks");
  await page.goto(`${server.url}learn`);
  expect((await saved).status()).toBe(204);
  await eventually(() => page.getByRole("img", { name: "Finished" }).count()).toBe(15);

  await page.goto(`${server.url}learn/one-two`);
  await boardShown(page);
  await page.keyboard.press("ArrowUp");
  await keys.obey("Flag", "purple frame");
  await see(page, "That cell is already open");
  await walkTo(page, [3, 3]);
  await page.keyboard.press("Enter");
  await see(page, "That is a mine");
  await audit(page, "a wrong move");
  await expectTidy(page, "a wrong move");
  await page.keyboard.press("f");
  await see(page, "Right.");
  await expectTidy(page, "a lesson");
}, 180_000);

test("a lost game becomes a puzzle, which only proof solves", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", ...drawn(["...", "...", "*.*", ".*."]) });
  const page = await open(`r/${room.id}`, { player, ...PHONE });
  await boardShown(page);
  await clickCell(page, 0, 0);
  await clickCell(page, 2, 0);
  await see(page, "A mine went off");
  expect(await page.getByText("ZiNi").isVisible()).toBe(false);
  await audit(page, "a newcomer's result");
  await link(page, "Practise your mistakes").tap();
  await see(page, "Find the 3 yellow cells that can be proven");
  await audit(page, "a mistake");

  // The corner was safe in that game, but only by luck.
  await clickCell(page, 3, 0);
  for (const c of [0, 2]) await clickCell(page, 2, c, "right");
  await button(page, "Check").tap();
  await see(page, "so that was a guess");
  await audit(page, "a failed puzzle");
  await button(page, "See why").tap();
  await see(page, "Where to look");
  await expectTidy(page, "a puzzle's proof");

  const keys = byKeys(page);
  await keys.press("Next puzzle");
  await see(page, "0 of 3 marked");
  for (const [column, key] of [
    [1, "f"],
    [2, "Enter"],
    [3, "f"],
  ] as const) {
    await walkTo(page, [3, column]);
    await page.keyboard.press(key);
  }
  await keys.press("Check");
  await see(page, "Solved");
  await page.keyboard.press("Enter");
  await see(page, "No mistakes to solve");

  await page.goto(`${server.url}profile`);
  await link(page, "1-2-1 pattern").waitFor();
  await audit(page, "missed patterns");
  await expectTidy(page, "missed patterns");
  await link(page, "1-2-1 pattern").click();
  await see(page, /Find the \d cells/);
  await see(page, "Puzzle rating 700");
  await expectTidy(page, "a rated puzzle");
  await button(page, "Show the solution").click();
  await see(page, "Hardest step: 1-2-1 pattern");
  await see(page, /Puzzle rating 6\d\d/);
  await audit(page, "a solution");
});
