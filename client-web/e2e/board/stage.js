// Drives the board alone in Chromium, with no server. Shared by the tests and the benchmark.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Board</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="/fixture.css"><script type="module" src="/fixture.js"></script>`;

let bundle;

/** Opens the fixture on plain HTTP under a strict policy. Its requests never leave the browser. */
export async function openStage(browser, device, props) {
  bundle ??= build({
    entryPoints: [fileURLToPath(new URL("fixture.tsx", import.meta.url))],
    outdir: "/",
    bundle: true,
    write: false,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  const { outputFiles } = await bundle;
  const page = await browser.newPage(device);
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    const file = outputFiles.find(({ path }) => path === pathname);
    const type = file ? (pathname.endsWith(".css") ? "css" : "javascript") : "html";
    const headers = { "content-security-policy": "default-src 'self'" };
    return route.fulfill({ body: file?.text ?? HTML, contentType: `text/${type}`, headers });
  });
  await page.goto("http://board.test/");
  if (props) await show(page, props);
  return page;
}

/** Sets some of the board's props, and waits until they are drawn. */
export async function show(page, props) {
  await page.evaluate((next) => fixture.show(next), props);
  await frames(page);
}

export function setPref(page, name, value) {
  return page.evaluate(
    ([name, value]) => {
      fixture.prefs[name].value = value;
    },
    [name, value],
  );
}

export function frames(page, count = 3) {
  return page.evaluate(async (left) => {
    for (let n = 0; n < left; n++) await new Promise(requestAnimationFrame);
  }, count);
}

export function covered(rows, cols) {
  return Array(rows).fill(".".repeat(cols));
}

/** Where a cell is on the page, in view or not: its centre, or a fraction of the way across it. */
export function pointOf(page, r, c, fraction = 0.5) {
  return page.locator(".board-grid").evaluate(
    (grid, [r, c, fraction]) => {
      const { left, top, width } = grid.getBoundingClientRect();
      const turned = grid.dataset.transposed === "true";
      const side = width / (turned ? grid.dataset.rows : grid.dataset.cols);
      const [x, y] = turned ? [r, c] : [c, r];
      return { x: left + (x + fraction) * side, y: top + (y + fraction) * side, side };
    },
    [r, c, fraction],
  );
}

/** A real touch screen's events. Each call lists the fingers that are down after it. */
export async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...points) =>
      devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
      });
  const screen = {
    down: send("touchStart"),
    move: send("touchMove"),
    up: send("touchEnd"),
    cancel: send("touchCancel"),
    /** Both halves go together, or a busy machine would make a long press of it. */
    tap: (point) => Promise.all([screen.down(point), screen.up()]),
  };
  return screen;
}
