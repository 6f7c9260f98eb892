// A browser that translates a page replaces its text nodes, and goes on doing so as it changes.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { SMALL_COOP } from "./harness/boards";
import { boardShown, button, clickCell, expectMinesLeft, flagCell, meter } from "./harness/room";

const { server, open } = useSite();

/** In the page: translates it into capitals, as Chrome would into another language. */
function translate(): void {
  const replaceTexts = (): void => {
    for (const element of document.body.querySelectorAll<HTMLElement>(":not(font)")) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !element.translate || !node.data.trim()) continue;
        const font = document.createElement("font");
        font.textContent = node.data.toUpperCase();
        node.replaceWith(font);
      }
    }
  };
  replaceTexts();
  setInterval(replaceTexts, 50);
}

async function translatedGame(settings: object): Promise<Page> {
  const player = await server.player("Ada");
  const page = await open(`r/${(await server.room(player, settings)).id}`, { player });
  await boardShown(page);
  const fetched = page.waitForResponse(/swappedTexts/);
  await page.evaluate(translate);
  // The page asked for this module first, so it has it by the time that this does.
  await page.evaluate(`import("${(await fetched).url()}").then(() => {})`);
  return page;
}

test("the counter, the lives and the clock go on, and are left untranslated", async () => {
  const page = await translatedGame(SMALL_COOP);
  await clickCell(page, 0, 0);
  await flagCell(page, 0, 3);
  await expectMinesLeft(page, 2);
  await clickCell(page, 1, 3);
  await eventually(() => meter(page, "heart")).toBe(2);
  await eventually(() => meter(page, "clock")).toBeGreaterThanOrEqual(2);
  expect(await page.locator(".meter font").count()).toBe(0);
});

test("words that change are translated again, and words that go are gone", async () => {
  const page = await translatedGame({ ...SMALL_COOP, assisted: true });
  for (const label of ["LOCK", "UNLOCK", "LOCK"]) await button(page, label).click();

  const hint = () => page.locator(".assist-note").textContent();
  await button(page, "HINT").click();
  await eventually(hint).toMatch(/^[^a-z]{9,}$/);
  await page.locator(".face-button").click();
  await eventually(hint).toBe("");
});
