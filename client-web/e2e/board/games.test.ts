// Whole games in the real page against the real server, each by one kind of input.
import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "../harness";
import { frames, PHONE, pointOf, touchScreen } from "./stage.js";
import { listen } from "./use-stage";

const { server, open } = useSite();

// The first reveal opens the lower three rows, and leaves the top one to flags and chords.
const LAYOUT = drawn([".*.*.", ".....", ".....", "....."]);

async function enter(settings, visitor = {}) {
  const player = await server.player("Ada");
  const { id } = await server.room(player, { mode: "coop", ...settings });
  return open(`r/${id}`, { player, ...visitor });
}

const won = (page) => page.locator('[data-result="won"]').waitFor();

async function boardIn(page) {
  await page.locator(".board-grid[data-rows]").waitFor();
  await frames(page);
  const heard = await listen(page);
  return { says: (text) => eventually(heard).toContainEqual(expect.stringContaining(text)) };
}

test("a game is won by mouse alone", async () => {
  const page = await enter(LAYOUT);
  const board = await boardIn(page);
  const click = async (r, c, button = "left") => {
    const { x, y } = await pointOf(page, r, c);
    await page.mouse.click(x, y, { button });
  };
  await click(3, 0);
  await board.says("Opened 15 cells");
  await click(0, 1, "right");
  await click(1, 0);
  await click(1, 1, "middle");
  await click(0, 4);
  await won(page);
});

test("a game is won by touch alone", async () => {
  const page = await enter(LAYOUT, PHONE);
  const board = await boardIn(page);
  const screen = await touchScreen(page);
  await screen.tap(await pointOf(page, 3, 0));
  await board.says("Opened 15 cells");
  await screen.down(await pointOf(page, 0, 1));
  await page.locator(".board-hold").waitFor();
  await screen.up();
  // The board stands upright here, and is counted as it stands.
  await board.says("Flag, row 2, column 1");
  await screen.tap(await pointOf(page, 1, 1));
  await page.getByRole("switch").tap();
  await screen.tap(await pointOf(page, 0, 3));
  await screen.tap(await pointOf(page, 1, 4));
  await won(page);
});

test("a game is won by keyboard alone", async () => {
  const page = await enter(LAYOUT);
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const board = await boardIn(page);
  await type("PageDown", "Home", "Enter");
  await board.says("Opened 15 cells");
  await type("PageUp", "ArrowRight", "f", "ArrowDown", "c", "End", "ArrowUp", "Space");
  await won(page);
});

test("expert fits a 1366×768 window", async () => {
  const page = await enter({ level: "expert" });
  await boardIn(page);
  for (const [r, c, fraction] of [
    [0, 0, 0],
    [15, 29, 1],
  ]) {
    const { x, y, side } = await pointOf(page, r, c, fraction);
    const under = await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName, [x, y]);
    expect(under).toBe("CANVAS");
    expect(side).toBeGreaterThanOrEqual(24);
  }
});

test.each([true, false])(
  "at 360×640 a finger reaches each corner of expert, transposed: %s",
  async (transpose) => {
    const prefs = { transpose, flagMode: true, animations: false };
    const page = await enter({ level: "expert" }, { ...PHONE, prefs });
    const board = await boardIn(page);
    const screen = await touchScreen(page);
    const box = await page.locator(".board-stage").boundingBox();
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    for (const corner of [0, 1, 2, 3]) {
      const [r, c] = [corner & 1 ? 15 : 0, corner & 2 ? 29 : 0];
      for (let swipe = 0; swipe < 8; swipe++) {
        const { x, y } = await pointOf(page, r, c);
        const end = {
          x: middle.x + 140 * Math.sign(middle.x - x),
          y: middle.y + 140 * Math.sign(middle.y - y),
        };
        await Promise.all([screen.down(middle), screen.move(end), screen.up()]);
      }
      await frames(page);
      const point = await pointOf(page, r, c);
      expect(point.side).toBeGreaterThanOrEqual(36);
      await screen.tap(point);
      const [down, across] = transpose ? [c, r] : [r, c];
      await board.says(`Flag, row ${down + 1}, column ${across + 1}.`);
    }
  },
);
