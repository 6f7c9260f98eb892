// Renders static/icon.svg to the PNG files that phones and link previews need. Run it when the
// icon changes: `node icons.js`.
import { readFile } from "node:fs/promises";
import { launchChromium } from "./e2e/harness/chromium.js";

// Phones cut their own corners, so the square is filled.
const svg = (await readFile("static/icon.svg", "utf8")).replace(' rx="8"', "");
const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}</body>`);
  await page.screenshot({ path: `static/icon-${size}.png` });
}
await browser.close();
