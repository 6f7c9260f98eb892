// What every browser test starts from: a real server and a real Chromium.
import { basename, resolve } from "node:path";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchLightChromium } from "./chromium.js";
import { Server } from "./server";

export { LAN_HOST } from "./chromium.js";
export { drawn, Server } from "./server";

/** Generous, because a wait ends as soon as it can, and a loaded machine is slow. */
const PATIENCE_MS = 20_000;

/** A folder such as `dist`, from which pages get their scripts and styles, not from the binary. */
export const CLIENT_FROM_DISK = process.env.MINEFIELD_CLIENT;

export interface Visitor extends BrowserContextOptions {
  /** From `server.player()`. Without it, the visitor is a newcomer. */
  player?: object;
  /** A newcomer who opens a room accepts the suggested name, unless the test will give one. */
  givesName?: boolean;
  /** Preferences, such as `{ theme: "dark" }`. */
  prefs?: Record<string, unknown>;
  /** The site's root, where that isn't the server's own address. */
  root?: string;
  /** The origin of another site that the test sends this visitor to. */
  alsoVisits?: string;
}

/**
 * Call it once, at the top of a test file. Pages are closed after each test, which fails if one
 * of them threw, broke the content security policy or asked another host for anything.
 */
export function useSite() {
  const server = new Server();
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];

  beforeAll(async () => {
    browser = await launchLightChromium();
  });
  // Before each, so that a test which fails with the server down doesn't fail those after it.
  beforeEach(async () => {
    if (!server.running) await server.start();
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop();
  });

  /** Opens a path, such as `r/ID`, in a browser profile of its own. */
  async function open(path: string, visitor: Visitor = {}): Promise<Page> {
    const { player, givesName, prefs = {}, root = server.url, alsoVisits, ...options } = visitor;
    const { pathname } = new URL(root);
    const stored = Object.entries(prefs).map(([name, value]) => [`minefield.prefs.${name}`, value]);
    if (player) stored.push([`minefield${pathname}player`, player]);
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      locale: "en-GB",
      ...options,
    });
    contexts.push(context);
    await context.addInitScript((entries) => {
      if (!location.protocol.startsWith("http") || localStorage.length > 0) return;
      for (const [name, value] of entries) localStorage.setItem(name, JSON.stringify(value));
    }, stored);
    if (CLIENT_FROM_DISK) {
      await context.route("**/assets/*/*", (route) =>
        route.fulfill({ path: resolve(CLIENT_FROM_DISK, basename(route.request().url())) }),
      );
    }
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (new URL(request.url()).origin === alsoVisits) return;
      if (!request.url().startsWith(root)) faults.push(`a request to ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(root + path);
    if (!player && !givesName && path.startsWith("r/")) {
      // By a watch link the question never comes, and this ends when the page is closed.
      page.press("[autocomplete=nickname]", "Enter", { timeout: 0 }).catch(() => {});
    }
    return page;
  }

  return { server, open };
}

/** `await eventually(() => read()).toBe(…)` tries until it holds. */
export function eventually<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });
}
