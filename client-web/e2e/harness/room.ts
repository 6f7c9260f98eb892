// What a person does and sees in a room.
import type { Page } from "playwright-core";
import { eventually, type Server } from "./index";

/** The middle of a cell of a board that isn't turned. */
export async function pointOf(page: Page, r: number, c: number): Promise<[number, number]> {
  const grid = page.locator(".board-grid");
  const box = await grid.boundingBox();
  const side = box.width / Number(await grid.getAttribute("data-cols"));
  return [box.x + (c + 0.5) * side, box.y + (r + 0.5) * side];
}

export async function clickCell(page: Page, r: number, c: number, button = "left") {
  await page.mouse.click(...(await pointOf(page, r, c)), { button });
}

export const ON_PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
  prefs: { transpose: false },
};

export async function tapCell(page: Page, r: number, c: number) {
  await page.touchscreen.tap(...(await pointOf(page, r, c)));
}

/** Kills the server, starts it again, and waits until these pages are back. */
export async function restartUnder(server: Server, ...pages: Page[]) {
  await server.kill();
  await Promise.all(pages.map((page) => page.locator(".outage").waitFor()));
  await server.start();
  await Promise.all(pages.map((page) => page.locator(".outage").waitFor({ state: "detached" })));
}

export const flagCell = (page: Page, r: number, c: number) => clickCell(page, r, c, "right");

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

/** Waits for text that can be seen, as against what only a screen reader is told. */
export async function see(page: Page, text: string | RegExp) {
  const shown = page.locator("main, dialog, .toast").getByText(text);
  await shown.filter({ visible: true }).first().waitFor();
}

export const boardShown = (page: Page) => page.locator(".board-grid").waitFor();

export const connected = (page: Page) => page.getByRole("img", { name: /^Connected/ }).waitFor();

export async function meter(page: Page, kind: "flag" | "heart" | "clock") {
  return Number(await page.locator(`.meter-${kind} b`).textContent());
}

export const expectMinesLeft = (page: Page, count: number) =>
  eventually(() => meter(page, "flag")).toBe(count);

export const expectRoster = (page: Page, names: string[]) =>
  eventually(() => page.locator(".player bdi").allTextContents()).toEqual(names);

export async function say(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

/** Waits out a race's countdown. */
export const raceBegun = (page: Page) => page.locator(".place").waitFor();
