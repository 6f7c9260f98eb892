import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchLightChromium } from "../harness/chromium.js";
import { openStage } from "./stage.js";

/** Call it once, at the top of a test file. A test fails if one of its pages threw. */
export function useStage() {
  let browser: Browser;
  const faults = [];
  beforeAll(async () => {
    browser = await launchLightChromium();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (device, props) => {
    const page = await openStage(browser, device, props);
    page.on("pageerror", (error) => faults.push(error.stack));
    return page;
  };
}

export const movesOf = (page) => page.evaluate(() => fixture.moves);

export const pictureOf = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Starts listening to the live regions. The result gives all that they have said since. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    const observer = new MutationObserver((records) => {
      heard.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)));
    });
    for (const region of document.querySelectorAll("[aria-live]")) {
      observer.observe(region, { childList: true });
    }
  });
  return () => page.evaluate(() => heard);
}
