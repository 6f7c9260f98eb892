// Checks a page's layout on small and large screens. Use `expectTidy` on every new screen.
import { join } from "node:path";
import type { CDPSession, Page } from "playwright-core";
import { expect } from "vitest";
import { layoutFaults } from "./layoutFaults.js";

export interface Screen {
  width: number;
  height: number;
  /** Whether the pointer is a finger. */
  touch?: boolean;
  /** The browser's text size, in pixels. The usual one is 16. */
  textSize?: number;
}

export const SMALL_PHONE: Screen = { width: 320, height: 480, touch: true };
export const PHONE: Screen = { width: 390, height: 720, touch: true };
export const PHONE_ON_SIDE: Screen = { width: 844, height: 390, touch: true };
export const LAPTOP: Screen = { width: 1366, height: 657 };
export const SCREENS = [SMALL_PHONE, PHONE, PHONE_ON_SIDE, LAPTOP];

/** The parts that are meant to lie over others. Sticky parts are too. */
const FLOATING = [
  "[data-panel=true] .panel",
  ".countdown",
  ".server-notice",
  ".over-board",
  ".paused",
  ".bomb-note",
  ".meter > button",
  ".pointer-trail",
  ".track > *",
  ".sides > *",
  ".front .badge",
  ".board-picture .badge",
  ".attempt-state",
];

/** A folder in which to keep a picture of every screen that is checked. */
const PICTURES = process.env.MINEFIELD_PICTURES;

/** What a session emulates lasts only as long as the session. */
const sessions = new WeakMap<Page, CDPSession>();

/** Puts the page on another screen, and waits until it is drawn there. */
export async function showOn(page: Page, screen: Screen): Promise<void> {
  const { width, height, touch = false, textSize = 16 } = screen;
  const devtools = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, devtools);
  // Turning this off leaves `pointer: none`, so styles for a mouse ask for `not (pointer: coarse)`.
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: touch });
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
  await page.setViewportSize({ width, height });
  await page.waitForFunction(
    ([width, height]) => innerWidth === width && innerHeight === height,
    [width, height],
  );
  // A new size reaches the board in one frame, its toolbar in the next, and the board again.
  await page.evaluate(async () => {
    for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame);
  });
}

/** Overlaps, cut text, sideways scrolling and squashed boards, on the page as it stands. */
export function findLayoutFaults(page: Page, floating: string[] = []): Promise<string[]> {
  return page.evaluate(layoutFaults, [...FLOATING, ...floating].join());
}

/**
 * Fails if the page, or its open dialog, has a layout fault on any of the screens. The page is left
 * at the size that it had, with a mouse. `floating` selects more parts that may lie over others.
 */
export async function expectTidy(
  page: Page,
  state: string,
  { screens = SCREENS, floating = [] }: { screens?: Screen[]; floating?: string[] } = {},
): Promise<void> {
  const before = page.viewportSize();
  const faults: string[] = [];
  for (const screen of screens) {
    await showOn(page, screen);
    const { width, height, textSize } = screen;
    const size = `${width}x${height}${textSize ? `, ${textSize} px text` : ""}`;
    faults.push(...(await findLayoutFaults(page, floating)).map((fault) => `${size}: ${fault}`));
    if (PICTURES) await page.screenshot({ path: join(PICTURES, `${state} ${size}.png`) });
  }
  if (before) await showOn(page, before);
  expect.soft(faults, state).toEqual([]);
}
