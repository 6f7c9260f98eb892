// What every browser test starts from: a real server and a real Chromium.
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium } from "./chromium.js";
import { Server } from "./server";

export { LAN_HOST } from "./chromium.js";
export { drawn, Server } from "./server";

/** Generous, because a wait ends as soon as it can, and a loaded machine is slow. */
const PATIENCE_MS = 20_000;

export interface Visitor extends BrowserContextOptions {
  /** From `server.player()`. Without it, the visitor is a newcomer. */
  player?: object;
  /** Preferences, such as `{ theme: "dark" }`. */
  prefs?: Record<string, unknown>;
  /** The site's root, where that isn't the server's own address. */
  root?: string;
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
    browser = await launchChromium();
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
    const { player, prefs = {}, root = server.url, ...options } = visitor;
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
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(root)) faults.push(`a request to ${request.url()}`);
    });
    const page = await context.newPage();
    await page.goto(root + path);
    return page;
  }

  return { server, open };
}

/** `await eventually(() => read()).toBe(…)` tries until it holds. */
export function eventually<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });
}
