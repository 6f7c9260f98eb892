// What the board shows of itself, and what stands around it, as its box changes.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { pointOf } from "../board/stage.js";
import { eventually, useSite } from "../harness";
import {
  findLayoutFaults,
  LAPTOP,
  PHONE,
  PHONE_ON_SIDE,
  SCREENS,
  SMALL_PHONE,
  showOn,
} from "../harness/layout";
import { boardShown, button, clickCell, expectMinesLeft, see } from "../harness/room";
import { EXPERT, FAR_MINE, gather, isInView } from "./expert";

const site = useSite();

const COOP = { mode: "coop", ...EXPERT };
const ASSISTED = { ...COOP, assisted: true };

const boxOf = (page: Page, selector: string) => page.locator(selector).first().boundingBox();
const cellSide = async (page: Page): Promise<number> => (await pointOf(page, 0, 0)).side;

/** The cell with a mark, as someone who counts from the board's top left corner would name it. */
async function countedPlace(page: Page, kind: string): Promise<string> {
  const [grid, mark] = [await boxOf(page, ".board-grid"), await boxOf(page, `[data-kind=${kind}]`)];
  const count = (axis: "x" | "y"): number => Math.round((mark[axis] - grid[axis]) / mark.width) + 1;
  return `row ${count("y")}, column ${count("x")}`;
}

test.each([SMALL_PHONE, PHONE, { width: 667, height: 320, touch: true }])(
  "at $width×$height the fatal mine is in view after a loss, a turn and a reload",
  async (screen) => {
    const { page, others } = await gather(site, COOP, 1);
    await showOn(page, screen);
    await others[0]({ op: "reveal", ...FAR_MINE });
    await see(page, "Boom!");
    await showOn(page, screen);
    expect(await isInView(page, FAR_MINE)).toBe(true);
    await showOn(page, { ...screen, width: screen.height, height: screen.width });
    expect(await isInView(page, FAR_MINE)).toBe(true);
    await page.reload();
    await boardShown(page);
    await showOn(page, screen);
    expect(await isInView(page, FAR_MINE)).toBe(true);
  },
);

test("turning a phone keeps the zoom and the place", async () => {
  const { page } = await gather(site, COOP);
  await showOn(page, PHONE);
  for (let n = 0; n < 2; n++) await button(page, "Zoom in").click();
  await page.locator(".board-stage").hover();
  await page.mouse.wheel(150, 900);
  const middle = async () => {
    const [box, first] = [await boxOf(page, ".board-stage"), await pointOf(page, 0, 0, 0)];
    const across = (box.x + box.width / 2 - first.x) / first.side;
    const down = (box.y + box.height / 2 - first.y) / first.side;
    return { across, down, side: first.side };
  };
  await eventually(async () => (await middle()).down).toBeGreaterThan(18);
  const before = await middle();
  await showOn(page, PHONE_ON_SIDE);
  const turned = await middle();
  expect(turned.side).toBe(before.side);
  expect(turned.across).toBeCloseTo(before.down, 1);
  expect(turned.down).toBeCloseTo(before.across, 1);
  await showOn(page, PHONE);
  expect(await middle()).toEqual(before);
});

test("a review on a phone can be read, and counts rows and columns as they are shown", async () => {
  const { page, others } = await gather(site, COOP, 1);
  await others[0]({ op: "reveal", r: 2, c: 6 });
  await page.goto(site.server.url + (await page.locator(".replay-link").getAttribute("href")));
  await button(page, "Skip to the answer").click();
  for (const screen of SCREENS) {
    await showOn(page, screen);
    expect(await cellSide(page)).toBeGreaterThanOrEqual(14);
    expect(await isInView(page, { r: 2, c: 6 })).toBe(true);
    const note = await page.locator(".move-note").textContent();
    const place = await countedPlace(page, "mine");
    expect(note).toContain(`opens ${place}`);
    expect(note).toContain(`Red diamond: ${place}`);
  }
});

test("a hint and a screen reader count rows and columns as they are shown", async () => {
  const { page } = await gather(site, ASSISTED);
  await showOn(page, PHONE);
  await page.getByRole("application", { name: /30 rows.* 16 columns/ }).press("Home");
  await page.keyboard.press("PageDown");
  await page.getByText("Covered, row 30, column 1").waitFor();
  await showOn(page, LAPTOP);
  await clickCell(page, 3, 8, "right");
  await clickCell(page, 0, 7);
  await clickCell(page, 1, 8);
  await button(page, "Hint").click();
  await button(page, "Skip to the answer").click();
  const places = new Set<string>();
  for (const screen of SCREENS) {
    await showOn(page, screen);
    const place = await countedPlace(page, "safe");
    places.add(place);
    expect(await page.locator(".assist").textContent()).toContain(`Blue circle: ${place}`);
    const at = await page.locator("[data-kind=safe]").evaluate(({ dataset }) => ({ ...dataset }));
    expect(await isInView(page, { r: Number(at.r), c: Number(at.c) })).toBe(true);
  }
  expect(places.size).toBe(2);
});

test("a toast covers neither the hint, the board nor its buttons", async () => {
  const { page } = await gather(site, ASSISTED);
  await page.clock.install();
  await button(page, "Hint").click();
  await see(page, "Where to look");
  for (const screen of SCREENS) {
    await showOn(page, screen);
    // Timers stand still from here, so that the toast stays however slow the machine is.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await button(page, "Undo").dispatchEvent("click");
    const toast = await boxOf(page, ".toast");
    for (const part of [".assist", ".board"]) {
      const box = await boxOf(page, part);
      const isClear = toast.y + toast.height <= box.y || toast.x + toast.width <= box.x;
      expect(isClear, `${part} at ${screen.width}`).toBe(true);
    }
    await page.clock.resume();
  }
});

test.each([PHONE_ON_SIDE, { width: 932, height: 430, touch: true }])(
  "at $width×$height the panel opens, and closes by its button, Escape or a tap beside it",
  async (screen) => {
    const { page } = await gather(site, COOP);
    await showOn(page, screen);
    const [panel, toggle] = [page.locator(".panel"), button(page, "Players, settings and chat")];
    expect(await panel.isVisible()).toBe(false);
    const mine = await pointOf(page, 3, 4);
    for (const close of [
      () => toggle.click(),
      () => page.keyboard.press("Escape"),
      () => page.mouse.click(mine.x, mine.y),
    ]) {
      await toggle.click();
      await panel.waitFor();
      await close();
      await panel.waitFor({ state: "hidden" });
    }
    // Moves are answered in order, so the tap on the mine would have ended the game by now.
    await page.mouse.click(mine.x, mine.y, { button: "right" });
    await expectMinesLeft(page, 98);
    await page.reload();
    await expectMinesLeft(page, 98);
    expect(await page.locator(".result").count()).toBe(0);
  },
);

test.each([1200, 700])(
  "in a window %i px wide, a 60×2 board shows both its rows",
  async (width) => {
    const { page } = await gather(site, { mode: "coop", rows: 2, cols: 60, mines: 10 });
    await showOn(page, { width, height: 657 });
    const zoomIn = await button(page, "Zoom in").boundingBox();
    for (let n = 0; n < 4; n++) {
      const [box, grid] = [await boxOf(page, ".board-stage"), await boxOf(page, ".board-grid")];
      expect(box.height).toBeGreaterThan(grid.height);
      await button(page, "Zoom in").click();
      await showOn(page, { width, height: 657 });
    }
    expect(await button(page, "Zoom in").boundingBox()).toEqual(zoomIn);
    expect(await findLayoutFaults(page)).toEqual([]);
  },
);

test("with a mouse, the zoom buttons take no height, and no scroll bar lies on a cell", async () => {
  const { page } = await gather(site, COOP);
  await showOn(page, LAPTOP);
  const box = await boxOf(page, ".board-stage");
  for (let n = 0; n < 3; n++) await page.locator(".board-stage").press("+");
  await showOn(page, LAPTOP);
  expect(await boxOf(page, ".board-stage")).toEqual(box);
  const cells = await boxOf(page, ".board-stage canvas");
  expect((await boxOf(page, ".board-thumb.x")).y).toBeGreaterThanOrEqual(cells.y + cells.height);
  expect((await boxOf(page, ".board-thumb.y")).x).toBeGreaterThanOrEqual(cells.x + cells.width);
  const corner = [cells.x + cells.width - 2, cells.y + cells.height - 2] as const;
  await page.mouse.click(...corner, { button: "right" });
  await expectMinesLeft(page, 98);
});

test.each([600, 657, 720])(
  "at a height of %i, a result leaves the players in view",
  async (height) => {
    const { page, others } = await gather(site, COOP, 3);
    await others[0]({ op: "reveal", ...FAR_MINE });
    await see(page, "Boom!");
    await showOn(page, { ...LAPTOP, height });
    const onTop = await page.locator(".player .badge").evaluateAll((badges) =>
      badges.map((badge) => {
        const { x, y, width, height } = badge.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === badge;
      }),
    );
    expect(onTop).toEqual([true, true, true, true]);
  },
);

test("the longest explanation of a move is shown whole, and moves no button", async () => {
  const { page, others } = await gather(site, COOP, 1);
  await others[0]({ op: "reveal", r: 2, c: 6 });
  await page.goto(site.server.url + (await page.locator(".replay-link").getAttribute("href")));
  await button(page, "Skip to the answer").click();
  for (const screen of [{ width: 1280, height: 800 }, LAPTOP]) {
    await showOn(page, screen);
    const buttons = await boxOf(page, ".transport");
    const lines = page.locator(".chain-words");
    await lines.evaluateAll((all) => {
      for (const line of all) line.append(" And so on.".repeat(12));
    });
    await showOn(page, screen);
    const [note, last] = [await boxOf(page, ".move-note"), await lines.last().boundingBox()];
    expect(last.y + last.height).toBeLessThanOrEqual(note.y + note.height);
    expect(note.y + note.height).toBeLessThanOrEqual(screen.height);
    expect(await boxOf(page, ".transport")).toEqual(buttons);
  }
});
