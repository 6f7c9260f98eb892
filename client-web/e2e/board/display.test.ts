import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { eventually } from "../harness";
import { launchChromium } from "../harness/chromium.js";
import { covered, DESKTOP, frames, openStage, PHONE, pointOf, setPref, show } from "./stage.js";
import { movesOf, pictureOf, useStage } from "./use-stage";

const open = useStage();
const THEMES = ["light", "dark", "classic", "contrast"];
const MIXED = ["12345678", "F?X*W0..", "........"];

/** In the page: how many of the canvas's opaque pixels a screenshot shows in another colour. */
async function countAltered(screenshot) {
  const canvas = document.querySelector("canvas");
  const { left, top } = canvas.getBoundingClientRect();
  const { width, height } = canvas;
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(screenshot), (char) => char.charCodeAt(0))]),
  );
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  pen.drawImage(image, -Math.round(left * devicePixelRatio), -Math.round(top * devicePixelRatio));
  const [drawn, seen] = [canvas.getContext("2d"), pen].map(
    (context) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer),
  );
  const opaque = drawn.filter((pixel) => pixel >>> 24 === 255).length;
  const altered = drawn.filter((pixel, n) => pixel >>> 24 === 255 && pixel !== seen[n]).length;
  return { opaque, altered };
}

// An emulated ratio scales a page that was laid out for another, so these use the real thing.
test.each([1, 1.25, 1.5, 2, 3])("at ratio %f the board is sharp and clicks hit", async (ratio) => {
  const flags = [`--force-device-scale-factor=${ratio}`, "--window-size=701,503"];
  const browser = await launchChromium(flags);
  try {
    const page = await openStage(browser, { viewport: null }, { cells: MIXED });
    expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);
    const screenshot = (await page.screenshot()).toString("base64");
    const { opaque, altered } = await page.evaluate(countAltered, screenshot);
    expect(opaque).toBeGreaterThan(24 * (40 * ratio) ** 2);
    expect(altered).toBe(0);

    await show(page, { gameId: "second", cells: covered(12, 30) });
    for (const [r, c] of [
      [0, 0],
      [5, 17],
      [11, 29],
    ]) {
      const onePixel = 1 / (await pointOf(page, r, c)).side / ratio;
      for (const fraction of [onePixel, 1 - onePixel]) {
        const { x, y } = await pointOf(page, r, c, fraction);
        await page.mouse.click(x, y, { button: "right" });
        expect(await page.evaluate(() => fixture.moves.splice(0))).toEqual([`flag ${r},${c}`]);
      }
    }
  } finally {
    await browser.close();
  }
});

test.each(THEMES)("in the %s theme every symbol looks different", async (theme) => {
  const page = await open(DESKTOP, { cells: ["..", ".."] });
  await setPref(page, "theme", theme);
  const pictures = new Set();
  for (const symbol of ".012345678F?X*W") {
    await show(page, { gameId: symbol, cells: [`${symbol}.`, ".."] });
    pictures.add(await pictureOf(page));
  }
  expect(pictures.size).toBe(15);
});

test("players of one colour differ by label, on flags and on cursors", async () => {
  const page = await open(DESKTOP, { cells: ["F.", ".."], owners: [[0, 1]] });
  const first = await pictureOf(page);
  const cursors = [1, 9].map((seat) => ({ seat, r: 1, c: 1 }));
  const names = [1, 9].map((seat) => [seat, "<b>Ada</b>"]);
  await show(page, { owners: [[0, 9]], cursors, names });
  expect(await pictureOf(page)).not.toBe(first);
  const shown = await page.locator(".board-cursor").evaluateAll((markers) =>
    markers.map((marker) => {
      const { content, backgroundColor } = getComputedStyle(marker, "::before");
      return [content, backgroundColor, marker.textContent];
    }),
  );
  const colour = shown[0][1];
  expect(shown).toEqual(['"B"', '"J"'].map((label) => [label, colour, "<b>Ada</b>"]));
});

test("after moves and animations the canvas equals a fresh drawing of the board", async () => {
  const cells = Array.from({ length: 60 }, (_, r) => "0010F2.31X".repeat(7).substr(r % 7, 60));
  const fresh = await pictureOf(await open(DESKTOP, { cells, seat: null }));
  const page = await open(DESKTOP, { cells: covered(60, 60), seat: null });
  await show(page, { cells: cells.map((row, r) => (r % 2 ? row : ".".repeat(60))) });
  await show(page, { cells, outcome: "won" });
  await eventually(async () => (await pictureOf(page)) === fresh).toBe(true);
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("with reduced motion at %s, a win is animated: %s", async (reducedMotion, animated) => {
  const page = await open({ ...DESKTOP, reducedMotion }, { cells: ["00", "00"] });
  const changed = await page.evaluate(async () => {
    const picture = () => document.querySelector("canvas").toDataURL();
    const still = picture();
    // A stopped clock holds the animation at its start, however slow the frame is.
    const now = performance.now();
    performance.now = () => now;
    fixture.show({ outcome: "won" });
    for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
    return picture() !== still;
  });
  expect(changed).toBe(animated);
});

test("an animation doesn't hold up the next move", async () => {
  const page = await open(DESKTOP, { cells: covered(3, 3) });
  const { x, y } = await pointOf(page, 1, 1);
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await show(page, { cells: ["X..", "...", "..."] });
  await page.mouse.click(x, y);
  expect(await movesOf(page)).toEqual(["reveal 1,1"]);
});

test("a move makes a sound, unless sound is off", async () => {
  const page = await open(DESKTOP, { cells: covered(2, 2) });
  await page.mouse.click(5, 5);
  const notesOfBlinkingFlag = () =>
    page.evaluate(async () => {
      let notes = 0;
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
      for (const row of ["F.", ".."]) fixture.show({ cells: [row, ".."] });
      await new Promise((resolve) => setTimeout(resolve, 50));
      return notes;
    });
  await eventually(notesOfBlinkingFlag).toBeGreaterThan(0);
  await setPref(page, "sound", false);
  expect(await notesOfBlinkingFlag()).toBe(0);
});

test("the automatic theme follows the system, and a chosen one outlives the page", async () => {
  const page = await open({ ...DESKTOP, colorScheme: "dark" }, { cells: MIXED });
  const theme = () => page.locator("html").getAttribute("data-theme");
  const dark = await pictureOf(page);
  expect(await theme()).toBe("dark");
  await page.emulateMedia({ colorScheme: "light" });
  await eventually(theme).toBe("light");
  await eventually(async () => (await pictureOf(page)) === dark).toBe(false);
  await page.evaluate(() => fixture.openPrefs());
  await page.getByLabel("Theme").selectOption("Classic");
  await page.reload();
  expect(await theme()).toBe("classic");
});

test("a small board follows its cells and fills its box's width", async () => {
  const page = await open(PHONE);
  const showMini = async (cells) => {
    await page.evaluate((rows) => fixture.showMini(rows), cells);
    await frames(page);
    return pictureOf(page);
  };
  expect(await showMini(covered(3, 8))).not.toBe(await showMini(MIXED));
  expect((await page.locator("canvas").boundingBox()).width).toBe(340);
});

test.each(THEMES)("axe finds no fault in the %s board or preferences", async (theme) => {
  const page = await open(PHONE, { cells: MIXED });
  await setPref(page, "theme", theme);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  const faults = (part) =>
    page.evaluate(async (selector) => (await axe.run(selector)).violations, part);
  expect(await faults(".board")).toEqual([]);
  await page.getByRole("switch").tap();
  expect(await faults(".board")).toEqual([]);
  await page.evaluate(() => fixture.openPrefs());
  await page.getByText("Keys", { exact: true }).tap();
  expect(await faults("dialog")).toEqual([]);
});
