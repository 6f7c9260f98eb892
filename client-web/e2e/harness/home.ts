// The home page's tiles, and the dialogs that they open.
import type { Page } from "playwright-core";

export async function openWay(page: Page, title: string) {
  await page.locator(".way", { has: page.getByText(title, { exact: true }) }).click();
  await page.getByRole("dialog", { name: title }).waitFor();
}

export const startWay = (page: Page) => page.locator("dialog .submit").click();
