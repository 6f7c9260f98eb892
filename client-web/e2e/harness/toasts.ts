import type { Page } from "playwright-core";

/** Notes each toast from now on, as one may come and go between two looks. Gives their reader. */
export async function noteToasts(page: Page) {
  await page.evaluate(() => {
    const texts = [];
    const note = () => {
      const text = document.querySelector(".toast")?.textContent;
      if (text && text !== texts.at(-1)) texts.push(text);
    };
    const everything = { childList: true, characterData: true, subtree: true };
    new MutationObserver(note).observe(document.body, everything);
    window.toasts = texts;
  });
  return () => page.evaluate(() => window.toasts);
}
