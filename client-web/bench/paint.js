// Times the board from new props to rasterised pixels, and counts the cells that it draws.
// Exits with an error if a move draws any cell that it didn't change, or a pan doesn't move.
import { covered, frames, openStage, PHONE, setPref, show } from "../e2e/board/stage.js";
import { launchChromium } from "../e2e/harness/chromium.js";

const RUNS = 21;
const SIDE = 100;
const PAN_FRAMES = 600;
const LAPTOP = { viewport: { width: 1366, height: 657 } };

/** A cleared board with a mine in about one cell of `spacing`, scattered the same way each time. */
function flooded(spacing) {
  const mined = (r, c) => (Math.imul(r * 7919 + c, 2654435761) >>> 8) ** 2 % 1009 < 1009 / spacing;
  const steps = [-1, 0, 1];
  const count = (r, c) => steps.flatMap((y) => steps.filter((x) => mined(r + y, c + x))).length;
  return covered(SIDE, SIDE).map((row, r) =>
    [...row].map((cell, c) => (mined(r, c) ? cell : count(r, c))).join(""),
  );
}

/** In the page: shows `cells`, and measures the update and the frame that follows it. */
async function measure(cells) {
  const canvas = document.querySelector("canvas");
  const pen = canvas.getContext("2d");
  const frame = new Promise((resolve) => {
    window.requestAnimationFrame = (callback) => {
      window.requestAnimationFrame = window.realFrame;
      return realFrame((now) => {
        const start = performance.now();
        callback(now);
        // Reading a pixel makes the browser carry out the drawing that it has queued.
        pen.getImageData(0, 0, 1, 1);
        resolve(performance.now() - start);
      });
    };
  });
  const start = performance.now();
  fixture.show({ cells });
  await Promise.resolve();
  return performance.now() - start + (await frame);
}

/** In the page: how many cells' worth of the canvas are drawn over when `cells` is shown. */
async function countDrawn(cells) {
  const pen = document.querySelector("canvas").getContext("2d");
  const side = document.querySelector(".board-grid").getBoundingClientRect().width / cells.length;
  let area = 0;
  const methods = ["rect", "fillRect", "clearRect"];
  for (const name of methods) {
    pen[name] = (x, y, width, height) => {
      area += width * height;
      CanvasRenderingContext2D.prototype[name].call(pen, x, y, width, height);
    };
  }
  fixture.show({ cells });
  for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
  for (const name of methods) delete pen[name];
  return Math.round(area / (side * devicePixelRatio) ** 2);
}

/** In the page: drags round the minimap, a step a frame, and times the frames. */
async function pan(steps) {
  const minimap = document.querySelector(".minimap");
  const { x, y, width, height } = minimap.getBoundingClientRect();
  // A made-up pointer can't be captured.
  minimap.hasPointerCapture = () => true;
  const [times, places] = [[], new Set()];
  for (let step = 0; step <= steps; step++) {
    const clientX = x + width * (0.5 + 0.25 * Math.cos(step / 20));
    const clientY = y + height * (0.5 + 0.25 * Math.sin(step / 20));
    minimap.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY }));
    times.push(await new Promise(requestAnimationFrame));
    places.add(document.querySelector(".board-grid").style.cssText);
  }
  const gaps = times.slice(1).map((time, step) => time - times[step]);
  return {
    fps: Number(((1000 * steps) / (times.at(-1) - times[0])).toFixed(1)),
    dropped: gaps.filter((gap) => gap > 25).length,
    views: places.size,
  };
}

const blank = covered(SIDE, SIDE);
const oneFlag = blank.with(50, `${".".repeat(50)}F${".".repeat(49)}`);
const cases = [
  ["one flag", oneFlag],
  ["flood, no mines", flooded(Number.POSITIVE_INFINITY)],
  ["flood, 5% mines", flooded(20)],
];

const browser = await launchChromium();
const results = [];
for (const ratio of [1, 2]) {
  const device = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: ratio };
  const page = await openStage(browser, device, { cells: blank });
  await page.evaluate(() => {
    window.realFrame = requestAnimationFrame.bind(window);
  });
  await page.getByRole("button", { name: "Fit to screen" }).click();
  await frames(page);

  for (const [name, cells] of cases) {
    const times = [];
    await setPref(page, "animations", true);
    for (let run = 0; run < RUNS; run++) {
      await show(page, { gameId: `${name} ${run}`, cells: blank });
      times.push(await page.evaluate(measure, cells));
    }
    await setPref(page, "animations", false);
    await show(page, { gameId: name, cells: blank });
    const drawn = await page.evaluate(countDrawn, cells);
    const changed = cells.join("").replaceAll(".", "").length;
    if (drawn !== changed) process.exitCode = 1;
    const round = (ms) => Number(ms.toFixed(1));
    const first = round(times[0]);
    times.sort((a, b) => a - b);
    const [fastest, median] = [times[0], times[RUNS >> 1]].map(round);
    results.push({ move: name, ratio, changed, drawn, first, median, fastest });
  }
  await page.close();
}
const pans = [];
for (const [screen, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  const page = await openStage(browser, device, { cells: flooded(6) });
  await page.locator(".minimap").waitFor();
  const panned = await page.evaluate(pan, PAN_FRAMES);
  if (panned.views < PAN_FRAMES / 2) process.exitCode = 1;
  pans.push({ screen, ...panned });
  await page.close();
}
await browser.close();
console.log(`Times are in milliseconds, over ${RUNS} runs.`);
console.table(results);
console.log(`Panning by the minimap, over ${PAN_FRAMES} frames.`);
console.table(pans);
