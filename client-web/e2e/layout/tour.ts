// Checks a screen at every size that the layout tests use, and in both languages.
import type { Page } from "playwright-core";
import { expectTidy, PHONE, SCREENS, type Screen, SMALL_PHONE } from "../harness/layout";

/** A test that visits many screens at many sizes takes long on a loaded machine. */
export const TOUR = { timeout: 400_000 };

const MORE_SCREENS: Screen[] = [
  { width: 667, height: 320, touch: true },
  { width: 1280, height: 800 },
  { ...PHONE, textSize: 24 },
];
/** Pages that scroll must also take text of twice the usual size. */
export const HUGE_TEXT: Screen = { ...PHONE, textSize: 32 };

async function speak(page: Page, language: "en" | "zh"): Promise<void> {
  await page.evaluate((language) => {
    const key = "minefield.prefs.language";
    localStorage.setItem(key, JSON.stringify(language));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await page.locator(`html[lang^=${language}]`).waitFor();
}

export async function tidy(page: Page, state: string, more: Screen[] = []): Promise<void> {
  await expectTidy(page, state, { screens: [...SCREENS, ...MORE_SCREENS, ...more] });
  await speak(page, "zh");
  await expectTidy(page, `${state} in Chinese`, { screens: [SMALL_PHONE] });
  await speak(page, "en");
}

export async function tidyDialog(
  page: Page,
  opener: string | RegExp,
  state: string,
): Promise<void> {
  await page.getByRole("button", { name: opener }).first().click();
  await page.getByRole("dialog").waitFor();
  await tidy(page, state);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export async function tidyPanel(page: Page, state: string): Promise<void> {
  await page.locator(".panel-toggle").dispatchEvent("click");
  await tidy(page, state);
  await page.locator(".panel-toggle").dispatchEvent("click");
}

export async function tidyReview(page: Page, state: string, shown: string): Promise<void> {
  await page.goto(await page.locator(".replay-link").evaluate((link) => link.href));
  await page.locator(shown).first().waitFor();
  await tidy(page, state, [HUGE_TEXT]);
}
