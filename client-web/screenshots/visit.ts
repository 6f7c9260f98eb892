import type { Browser, Page } from "playwright-core";
import type { NewPlayer } from "../src/generated/protocol";

export interface Look {
  width: number;
  height: number;
  theme: "light" | "dark";
}

/** A page in a browser profile of its own. Without a `player` it is a newcomer's. */
export async function visit(browser: Browser, look: Look, player?: NewPlayer): Promise<Page> {
  const { width, height, theme } = look;
  const context = await browser.newContext({
    viewport: { width, height },
    colorScheme: theme,
    hasTouch: width < 600,
    locale: "en-GB",
    reducedMotion: "reduce",
  });
  await context.addInitScript((stored) => {
    if (stored) localStorage.setItem("minefield/player", stored);
  }, JSON.stringify(player));
  return context.newPage();
}

export async function show(page: Page, url: string): Promise<void> {
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("main").waitFor();
}
