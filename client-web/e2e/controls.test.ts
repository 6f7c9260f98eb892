// Presses that must do what the player meant by them, and nothing else.
import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { frames, pointOf } from "./board/stage.js";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { SMALL_COOP } from "./harness/boards";
import { startProxy } from "./harness/proxy";
import {
  boardShown,
  button,
  clickCell,
  expectMinesLeft,
  flagCell,
  meter,
  see,
} from "./harness/room";

const { server, open } = useSite();

const phone = (width: number, height: number) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});
const SCREENS = {
  "a desktop": { viewport: { width: 1366, height: 657 } },
  "a narrow window": { viewport: { width: 800, height: 900 } },
  "an upright phone": phone(390, 720),
  "a small phone": phone(320, 568),
  "a phone on its side": phone(844, 390),
};
const ONE_LIFE = { ...SMALL_COOP, lives: 1 };
const ASSISTED = { ...ONE_LIFE, assisted: true };

async function enter(settings: object, visitor: object = {}) {
  const player = await server.player("Ada");
  const room = await server.room(player, settings);
  const page = await open(`r/${room.id}`, { player, ...visitor });
  await boardShown(page);
  await frames(page);
  return { page, room };
}

async function dig(page: Page, r: number, c: number) {
  const { x, y } = await pointOf(page, r, c);
  await page.mouse.click(x, y);
}

async function middleOf(control: Locator) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const said = (page: Page) => page.locator(".assist-note").textContent();
const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });

test.each(Object.keys(SCREENS))("on %s no control moves as a game is lost", async (screen) => {
  const { page } = await enter(ASSISTED, SCREENS[screen]);
  const places = () =>
    Promise.all(["New board", "Undo"].map((name) => middleOf(button(page, name))));
  const [face, undo] = await places();
  await dig(page, 0, 3);
  await see(page, "That was the last life");
  expect(await places()).toEqual([face, undo]);

  await button(page, "Give up").click();
  await inDialog(page, "Give up").click();
  await see(page, "Boom!");
  expect(await middleOf(button(page, "New board"))).toEqual(face);
});

test.each(Object.keys(SCREENS).slice(2))(
  "on %s no button takes the place of Dig",
  async (screen) => {
    const { page } = await enter(ONE_LIFE, SCREENS[screen]);
    const was = await page.getByRole("switch").boundingBox();
    await dig(page, 0, 3);
    await see(page, "Boom!");
    const controls = await page.locator(".result :is(a, button):visible").all();
    expect(controls.length).toBeGreaterThan(0);
    for (const control of controls) {
      const { x, y, width, height } = await control.boundingBox();
      const across = x < was.x + was.width && was.x < x + width;
      expect(across && y < was.y + was.height && was.y < y + height).toBe(false);
    }
  },
);

test("a tap that was on its way as the game ended doesn't press Play again", async () => {
  const { page } = await enter(ONE_LIFE, SCREENS["an upright phone"]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await dig(page, 0, 3);
  await see(page, "Boom!");
  const isPressable = () =>
    button(page, "Play again").evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  expect(await isPressable()).toBe(false);
  await page.clock.runFor(1_000);
  await eventually(isPressable).toBe(true);
});

test("a tap on the face asks before it wipes a game that is under way", async () => {
  const { page } = await enter(SMALL_COOP, SCREENS["an upright phone"]);
  await dig(page, 0, 3);
  await eventually(() => meter(page, "clock")).toBeGreaterThanOrEqual(5);
  await button(page, "New board").tap();
  await see(page, "The game that you are playing will be lost");
  await inDialog(page, "Cancel").click();
  expect(await meter(page, "heart")).toBe(2);

  await button(page, "New board").tap();
  await inDialog(page, "New board").click();
  await eventually(() => meter(page, "heart")).toBe(3);
});

/** Ada, whose connection can be held, and Bo, who has flagged one mine and dug another. */
async function teamOnAMine() {
  const proxy = await startProxy(server);
  const { page: ada, room } = await enter(ASSISTED, { root: proxy.root });
  const bo = await open(`r/${room.id}`, { player: await server.player("Bo") });
  await boardShown(bo);
  await flagCell(bo, 2, 3);
  await clickCell(bo, 0, 3);
  for (const page of [ada, bo]) await see(page, "That was the last life");
  return { proxy, room, ada, bo };
}

test("two players who press Undo at once take back one move, and all are told which", async () => {
  const { proxy, room, ada, bo } = await teamOnAMine();
  const fan = await open(`r/${room.watch_id}`);
  await boardShown(fan);
  proxy.hold();
  await button(ada, "Undo").click();
  await button(bo, "Undo").click();
  await expectMinesLeft(bo, 2);
  proxy.release();
  await eventually(() => said(ada)).toBe("Bo took back a move: the mine at row 1, column 4.");
  await see(fan, "Bo took back a move");

  // Ada's next move comes after her undo, so by now that has had any effect.
  await flagCell(ada, 1, 3);
  await expectMinesLeft(bo, 1);
  await button(bo, "Undo").click();
  await eventually(() => said(ada)).toBe("Bo took back your move: the flag at row 2, column 4.");
  expect([await meter(ada, "flag"), await ada.locator(".toast").count()]).toEqual([2, 0]);
});

test("an Undo that is pressed just after a teammate's asks first", async () => {
  const { ada, bo } = await teamOnAMine();
  await button(ada, "Undo").click();
  await expectMinesLeft(bo, 2);
  await button(bo, "Undo").click();
  await bo.getByRole("dialog").getByText("Ada took back your move: the mine at").waitFor();
  expect(await meter(ada, "flag")).toBe(2);
  await inDialog(bo, "Undo another").click();
  await eventually(() => said(ada)).toBe("Bo took back a move: the flag at row 3, column 4.");
});

test("the first move of a no-guess game can't be undone, and the page says why", async () => {
  const { page } = await enter({ mode: "coop", level: "expert", no_guess: true, assisted: true });
  await clickCell(page, 8, 15);
  await eventually(() => meter(page, "clock")).toBeGreaterThan(0);
  await button(page, "Undo").click();
  await eventually(() => said(page)).toContain("The first move stays");
});

test("Space over a cell digs it, whichever button was clicked last", async () => {
  const { page } = await enter({ ...SMALL_COOP, assisted: true });
  const spaceOver = async (r: number, c: number) => {
    const { x, y } = await pointOf(page, r, c);
    await page.mouse.move(x, y);
    await page.keyboard.press("Space");
  };
  await button(page, "Lock").click();
  await spaceOver(0, 3);
  await expectMinesLeft(page, 2);
  await button(page, "Undo").click();
  await expectMinesLeft(page, 3);
  await spaceOver(0, 0);
  await button(page, "Preferences").click();
  await button(page, "Done").waitFor();
  await page.keyboard.press("Escape");
  for (const r of [0, 1, 2]) await spaceOver(r, 4);
  await see(page, "Cleared!");
  expect(await button(page, "Unlock").count()).toBe(1);
});

test("Space still presses a button that was tabbed to, with the mouse left on the board", async () => {
  const { page } = await enter({ ...SMALL_COOP, assisted: true });
  await clickCell(page, 0, 0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await eventually(() => said(page)).toContain("Where to look");
});

test("Clicks and Efficiency count every wasted click", async () => {
  const { page } = await enter(ONE_LIFE);
  await clickCell(page, 0, 0);
  await eventually(() => meter(page, "clock")).toBeGreaterThan(0);
  await flagCell(page, 0, 3);
  await clickCell(page, 0, 3);
  await clickCell(page, 1, 0);
  await flagCell(page, 1, 2);
  await clickCell(page, 1, 4, "middle");
  await clickCell(page, 2, 1, "middle");
  for (const r of [0, 1, 2]) await clickCell(page, r, 4);
  await see(page, "Cleared!");
  const figure = (name: string) => page.locator(".stats div", { hasText: name }).locator("dd");
  expect(await figure("Clicks").textContent()).toBe("10");
  expect(await figure("Efficiency").textContent()).toBe("40%");
});

test("alone in Pairs, a card that is clicked while a mismatch shows is turned next", async () => {
  const proxy = await startProxy(server);
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "pairs", rows: 8, cols: 8 });
  const page = await open(`r/${room.id}`, { player, root: proxy.root });
  await button(page, "Deal the cards").click();
  const card = (nth: number) => page.locator(".playing-card").nth(nth);
  // Each round's three clicks reach the server together, so the third always meets the first two.
  for (let first = 0; ; first += 2) {
    await card(first).waitFor();
    proxy.hold();
    for (const nth of [first, first + 1, first + 2]) await card(nth).dispatchEvent("click");
    proxy.release();
    await eventually(() => card(first + 2).getAttribute("data-side")).toBe("up");
    if ((await card(first).getAttribute("data-side")) === "down") break;
  }
});

test("Help lists the gestures, and the keys as the player has changed them", async () => {
  const prefs = { keys: { flag: ["x"], ping: ["k"], neighbours: ["j"] }, holdMs: 700 };
  const page = await open("how-to-play", { prefs });
  const row = (name: string) =>
    page
      .getByRole("row")
      .filter({ has: page.getByRole("rowheader", { name }) })
      .locator("td")
      .allTextContents();
  await eventually(() => row("Flag")).toEqual(["Right click", "Long press", "X"]);
  expect(await row("Zoom")).toEqual(["Ctrl and wheel", "Pinch", "+-"]);
  await see(page, "press K to say");
  await see(page, "after 0.7 s");
  await page.getByText("All keys").click();
  expect(
    await page.locator("dl div", { hasText: "Read the neighbours" }).locator("dd").textContent(),
  ).toBe("J");
  await audit(page, "Help with all its keys");
});
