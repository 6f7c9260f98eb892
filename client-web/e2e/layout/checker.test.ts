// The layout checker must find each kind of fault, or the tests that use it prove nothing.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useSite } from "../harness";
import { SMALL_COOP } from "../harness/boards";
import { findLayoutFaults, LAPTOP, PHONE, showOn } from "../harness/layout";
import { boardShown } from "../harness/room";

const { server, open } = useSite();

async function openRoom(): Promise<Page> {
  const player = await server.player("Ada");
  const room = await server.room(player, SMALL_COOP);
  const page = await open(`r/${room.id}`, { player });
  await boardShown(page);
  return page;
}

const BREAKAGES: [selector: string, style: string, fault: RegExp][] = [
  [".meter-heart", "margin-left: -2.5rem", /b "3" overlaps/],
  [".room-controls .hint", "margin-top: -2.3rem", /"Co-op .* overlaps p.hint/],
  [
    ".room-controls h2",
    "max-width: 3rem; overflow: hidden; white-space: nowrap",
    /"Co-op .* is cut/,
  ],
  [".room-controls h2", "height: 0.4rem; overflow: hidden", /"Co-op .* is cut/],
  [".name-line bdi", "width: 0.5rem", /"Ada" is cut/],
  [".bar > .button:has(.icon-link)", "width: 1rem", /"Invite" spills out/],
  [".people ul", "flex: none; height: 0.5rem", /"Ada" can't be scrolled into view/],
  [".brand", "margin-left: -3rem", /is off the page/],
  [".room", "width: 110vw", /the page scrolls sideways/],
  [".room-controls", "width: 30rem", /^div.panel .* scrolls sideways/],
  [".room", "height: 110vh", /the room is taller than the window/],
  [".board-box", "flex: none; height: 2rem", /the board is a sliver/],
];

test("a tidy room has no fault, and each way of breaking it is found", async () => {
  const page = await openRoom();
  for (const [selector, style, fault] of BREAKAGES) {
    const restyle = async (text: string): Promise<void> => {
      await page
        .locator(selector)
        .first()
        .evaluate((element, text) => {
          element.dataset.style ??= element.style.cssText;
          element.style.cssText = element.dataset.style + text;
        }, text);
      await showOn(page, LAPTOP);
    };
    await restyle(style);
    expect.soft(await findLayoutFaults(page), style).toContainEqual(expect.stringMatching(fault));
    await restyle("");
    expect(await findLayoutFaults(page)).toEqual([]);
  }
});

test("a screen brings its pointer and its text size", async () => {
  const page = await openRoom();
  const device = () =>
    page.evaluate(() => [
      matchMedia("(pointer: coarse)").matches,
      getComputedStyle(document.body).fontSize,
    ]);
  await showOn(page, { ...PHONE, textSize: 24 });
  expect(await device()).toEqual([true, "24px"]);
  await showOn(page, LAPTOP);
  expect(await device()).toEqual([false, "16px"]);
});
