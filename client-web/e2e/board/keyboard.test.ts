import { expect, test } from "vitest";
import { covered, DESKTOP, PHONE, pointOf, show } from "./stage.js";
import { listen, movesOf, useStage } from "./use-stage";

const open = useStage();
const CELLS = ["F1...", "12...", "....."];

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the focused cell says where and what it is, and one key reads its neighbours", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  const heard = await listen(page);
  await type(page, "Home", "PageUp", "ArrowRight", "r", "s", "Enter");
  expect((await heard()).slice(1)).toEqual([
    "Flag, row 1, column 1",
    "1, row 1, column 2",
    "Covered: right, below right. Flag: left. 1: below left. 2: below.",
    "2, row 2, column 2",
    "Needs 2 flags around it, and has 1",
  ]);
});

test("a screen reader hears a flood as one summary", async () => {
  const page = await open(DESKTOP, { cells: covered(100, 100) });
  const heard = await listen(page);
  await show(page, { cells: Array(100).fill("0".repeat(100)) });
  expect(await heard()).toEqual(["Opened 10000 cells."]);
});

test("with no cell singled out, the first key only shows where it would act", async () => {
  const page = await open(DESKTOP, { cells: covered(5, 5) });
  await type(page, "Space");
  expect([await movesOf(page), await page.locator(".board-ring").isVisible()]).toEqual([[], true]);
  await type(page, "Space", "ArrowLeft", "f", "p");
  expect(await movesOf(page)).toEqual(["reveal 2,2", "flag 2,1"]);
  expect(await page.evaluate(() => fixture.pings)).toEqual(["2,1"]);
});

test("keys act on the hovered cell, but not while the player types or holds one down", async () => {
  const page = await open(DESKTOP, { cells: CELLS });
  const { x, y } = await pointOf(page, 2, 4);
  await page.mouse.move(x, y);
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.down("f");
  await page.keyboard.down("f");
  await page.keyboard.up("f");
  await type(page, "Space");
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  await type(page, "f", "Space", "F2");
  expect(await movesOf(page)).toEqual(["flag 2,4", "reveal 2,4"]);
  expect(await page.locator("input").inputValue()).toBe("f ");
  expect(await page.evaluate(() => fixture.restarts)).toBe(1);
});

test("a key can be rebound by keyboard alone, and stays so", async () => {
  const page = await open(DESKTOP, { cells: covered(5, 5) });
  await page.evaluate(() => fixture.openPrefs());
  await page.getByText("Keys", { exact: true }).press("Enter");
  await page.getByRole("button", { name: "Flag F" }).focus();
  await type(page, "Enter", "Escape", "Enter", "Space");
  expect(await page.getByRole("status").textContent()).toBe("Flag: Space. Dig: Enter.");
  await type(page, "Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.reload();
  await show(page, { cells: covered(5, 5) });
  await type(page, "ArrowUp", "f", "Space");
  expect(await movesOf(page)).toEqual(["flag 1,2"]);
});

test("a ping is spoken, and one key goes to it", async () => {
  const page = await open(DESKTOP, { cells: covered(100, 100), names: [[1, "Ada"]] });
  const heard = await listen(page);
  await show(page, { pings: [{ seat: 1, r: 98, c: 3 }] });
  await type(page, "g");
  expect(await heard()).toEqual(["Ada points at row 99, column 4.", "Covered, row 99, column 4"]);
});

test("a phone's screen reader can play through buttons", async () => {
  const page = await open(PHONE, { cells: covered(5, 5) });
  for (const name of ["Move up", "Dig", "Move left", "Flag"]) {
    const button = page.getByRole("button", { name, exact: true });
    await button.focus();
    await button.dispatchEvent("click");
  }
  expect(await movesOf(page)).toEqual(["reveal 1,2", "flag 1,1"]);
});
