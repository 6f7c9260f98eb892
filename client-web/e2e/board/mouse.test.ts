import { expect, test } from "vitest";
import { covered, DESKTOP, frames, pointOf, setPref, show } from "./stage.js";
import { movesOf, pictureOf, useStage } from "./use-stage";

const open = useStage();
const CELLS = ["F1...", "11...", "....."];

async function hover(page, r, c) {
  const { x, y } = await pointOf(page, r, c);
  await page.mouse.move(x, y);
}

test("a two-button chord sends one chord, whichever button goes down or comes up first", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  await hover(page, 1, 1);
  const orders = [
    ["left", "right"],
    ["right", "left"],
  ];
  for (const downs of orders) {
    for (const ups of orders) {
      for (const button of downs) await page.mouse.down({ button });
      for (const button of ups) await page.mouse.up({ button });
      expect(await page.evaluate(() => fixture.moves.splice(0))).toEqual(["chord 1,1"]);
    }
  }
  expect(await page.evaluate(() => fixture.wasted)).toEqual([]);
});

test("each button and modifier does its own thing", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  const click = async (r, c, button, key) => {
    const { x, y } = await pointOf(page, r, c);
    if (key) await page.keyboard.down(key);
    await page.mouse.click(x, y, { button });
    if (key) await page.keyboard.up(key);
  };
  await click(2, 0, "left");
  await click(2, 1, "right");
  await click(1, 1, "middle");
  await click(2, 2, "left", "Control");
  await click(2, 3, "left", "Alt");
  expect(await movesOf(page)).toEqual(["reveal 2,0", "flag 2,1", "chord 1,1", "flag 2,2"]);
  expect(await page.evaluate(() => fixture.pings)).toEqual(["2,3"]);
});

test.each([
  ["blur", () => dispatchEvent(new Event("blur"))],
  ["cancel", () => document.activeElement.dispatchEvent(new PointerEvent("pointercancel"))],
  ["a new game", () => fixture.show({ gameId: "second" })],
])("no cell stays pressed after %s, and letting go sends nothing", async (_, interrupt) => {
  const page = await open(DESKTOP, { cells: CELLS });
  await hover(page, 1, 1);
  await frames(page);
  const atRest = await pictureOf(page);
  await page.mouse.down();
  await frames(page);
  expect(await pictureOf(page)).not.toBe(atRest);
  expect(await page.evaluate(() => fixture.pressing)).toBe(true);

  await page.evaluate(interrupt);
  await hover(page, 0, 1);
  await frames(page);
  expect(await pictureOf(page)).toBe(atRest);
  expect(await page.evaluate(() => fixture.pressing)).toBe(false);
  await page.mouse.up();
  expect(await movesOf(page)).toEqual([]);
});

test("a released cell stays down, without a flicker, while its move is unanswered", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  await page.evaluate(() => fixture.show({ onMove: (move) => fixture.show({ pending: [move] }) }));
  await hover(page, 2, 4);
  await page.mouse.down();
  await frames(page);
  const held = await pictureOf(page);
  await page.evaluate(() => {
    window.pictures = new Set();
    const record = () => {
      pictures.add(document.querySelector("canvas").toDataURL());
      requestAnimationFrame(record);
    };
    record();
  });
  await page.mouse.up();
  await page.mouse.move(1, 1);
  await frames(page);
  expect(await page.evaluate(() => [...pictures])).toEqual([held]);
  await show(page, { pending: [] });
  expect(await pictureOf(page)).not.toBe(held);
});

test("the browser's menu opens on no pixel of the board, in play or after it", async () => {
  const cursors = [{ seat: 1, r: 1, c: 1 }];
  const page = await open(DESKTOP, { cells: CELLS, cursors });
  await show(page, { pings: [{ seat: 1, r: 2, c: 2 }] });
  for (const interactive of [true, false]) {
    await show(page, { interactive });
    const menus = await page.evaluate(() => {
      const { left, top, right, bottom } = document
        .querySelector(".board-grid")
        .getClientRects()[0];
      const opens = (element) =>
        element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
      const hit = new Set();
      for (let y = top - 6; y <= bottom + 6; y++) {
        for (let x = left - 6; x <= right + 6; x++) hit.add(document.elementFromPoint(x, y));
      }
      return { board: [...hit].some(opens), page: opens(document.body) };
    });
    expect(menus).toEqual({ board: false, page: true });
  }
});

test("nor does it open when the right button slides off the board before coming up", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  await hover(page, 2, 2);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(5, 5);
  await page.mouse.up({ button: "right" });
  const opened = await page.evaluate(() =>
    document.body.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
  );
  expect(opened).toBe(false);
});

test("nothing is sent while moves aren't allowed", async () => {
  const page = await open(DESKTOP, { cells: CELLS, interactive: false });
  const { x, y } = await pointOf(page, 2, 2);
  await page.mouse.click(x, y);
  await page.mouse.click(x, y, { button: "right" });
  await page.keyboard.press("Enter");
  expect(await movesOf(page)).toEqual([]);
});

test("the pointer is reported in fractions of a cell until it leaves", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  await hover(page, 2, 3);
  const pointer = () => page.evaluate(() => fixture.pointer);
  expect(await pointer()).toEqual({ r: expect.closeTo(2.5, 1), c: expect.closeTo(3.5, 1) });
  await page.mouse.move(1, 1);
  expect(await pointer()).toBeNull();
});

test("the wheel and the scroll thumb reach the far corner of a huge board", async () => {
  const page = await open(DESKTOP, { cells: covered(100, 100) });
  await setPref(page, "cellSize", 32);
  await page.mouse.move(600, 400);
  await page.mouse.wheel(0, 9999);
  await frames(page);
  await page.locator(".board-thumb.x").hover();
  await page.mouse.down();
  await page.mouse.move(1360, 700);
  await page.mouse.up();
  await frames(page);
  const { x, y, side } = await pointOf(page, 99, 99);
  await page.mouse.click(x, y);
  expect([side, await movesOf(page)]).toEqual([32, ["reveal 99,99"]]);
});
