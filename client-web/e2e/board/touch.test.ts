import { expect, test } from "vitest";
import { eventually } from "../harness";
import { covered, frames, PHONE, pointOf, setPref, show, touchScreen } from "./stage.js";
import { movesOf, useStage } from "./use-stage";

const open = useStage();
const CELLS = ["F1...", "11...", ".....", ".....", "....."];

test.each([
  ["Android", true],
  ["iOS", false],
])("a long press as on %s gives one flag, one buzz and no reveal", async (_, firesMenu) => {
  const page = await open(PHONE, { cells: CELLS });
  await page.evaluate(() => {
    window.buzzes = 0;
    navigator.vibrate = () => buzzes++;
  });
  const screen = await touchScreen(page);
  const menu = () => firesMenu && page.locator("canvas").dispatchEvent("contextmenu");
  await screen.down(await pointOf(page, 3, 3));
  await menu();
  await page.locator(".board-hold").waitFor();
  await menu();
  await screen.up();
  await frames(page);
  expect([await movesOf(page), await page.evaluate(() => buzzes)]).toEqual([["flag 3,3"], 1]);
});

test("a touch that travels, gains a second finger or is cancelled sends no move", async () => {
  const page = await open(PHONE, { cells: CELLS });
  const screen = await touchScreen(page);
  const [a, b] = [await pointOf(page, 3, 3), await pointOf(page, 3, 1)];
  await Promise.all([screen.down(a), screen.move(b), screen.up()]);
  await Promise.all([screen.down(a), screen.down(a, b), screen.up()]);
  await Promise.all([screen.down(a), screen.cancel()]);
  await screen.tap(b);
  await eventually(() => movesOf(page)).toEqual(["reveal 3,1"]);
});

test("in flag mode, which is remembered, a tap flags and still chords", async () => {
  const page = await open(PHONE, { cells: CELLS });
  await page.getByRole("switch", { name: "Flag mode" }).tap();
  await page.reload();
  await show(page, { cells: CELLS });
  expect(await page.getByRole("switch").isChecked()).toBe(true);
  const screen = await touchScreen(page);
  await screen.tap(await pointOf(page, 3, 3));
  await screen.tap(await pointOf(page, 1, 1));
  await eventually(() => movesOf(page)).toEqual(["flag 3,3", "chord 1,1"]);
});

test("the pin makes one tap a ping", async () => {
  const page = await open(PHONE, { cells: CELLS });
  const screen = await touchScreen(page);
  await page.getByRole("button", { name: "Point at a cell" }).tap();
  await screen.tap(await pointOf(page, 3, 3));
  await screen.tap(await pointOf(page, 4, 4));
  await eventually(() => movesOf(page)).toEqual(["reveal 4,4"]);
  expect(await page.evaluate(() => fixture.pings)).toEqual(["3,3"]);
});

test("pinching zooms the board and not the page, and fit shows all of it", async () => {
  const page = await open(PHONE, { cells: covered(16, 30) });
  const screen = await touchScreen(page);
  const fingers = (gap) => [180 - gap, 180 + gap].map((x) => ({ x, y: 300 }));
  await Promise.all([screen.down(...fingers(40)), screen.move(...fingers(80)), screen.up()]);
  await eventually(async () => (await pointOf(page, 0, 0)).side).toBe(72);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);

  await page.getByRole("button", { name: "Fit to screen" }).tap();
  await frames(page);
  await screen.tap(await pointOf(page, 0, 0));
  await screen.tap(await pointOf(page, 15, 29));
  await eventually(() => movesOf(page)).toEqual(["reveal 0,0", "reveal 15,29"]);
});

test("a wide board stands upright on a portrait phone, unless the player says no", async () => {
  const page = await open(PHONE, { cells: covered(16, 30) });
  const upright = async () => {
    const { width, height } = await page.locator(".board-grid").boundingBox();
    return height > width;
  };
  expect(await upright()).toBe(true);
  await page.setViewportSize({ width: 640, height: 360 });
  await eventually(upright).toBe(false);
  await page.setViewportSize(PHONE.viewport);
  await eventually(upright).toBe(true);
  await setPref(page, "transpose", false);
  await eventually(upright).toBe(false);
});

test("an opening that is given out of view is brought into it", async () => {
  const cells = covered(16, 30);
  const page = await open(PHONE, { cells, interactive: false });
  await show(page, { cells: cells.with(1, `..1${".".repeat(27)}`), interactive: true });
  await (await touchScreen(page)).tap(await pointOf(page, 1, 2));
  await eventually(() => movesOf(page)).toEqual(["chord 1,2"]);
});

test("a loss shows the fatal mine, and the next game keeps the player's zoom", async () => {
  const cells = covered(50, 50);
  const page = await open(PHONE, { cells });
  await page.getByRole("button", { name: "Zoom in" }).tap();
  await show(page, { cells: cells.with(49, `X${".".repeat(49)}`), outcome: "lost" });
  const { x, y } = await pointOf(page, 49, 0);
  const under = await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName, [x, y]);
  expect(under).toBe("CANVAS");
  await show(page, { gameId: "second", cells, outcome: null });
  expect((await pointOf(page, 0, 0)).side).toBe(45);
});
