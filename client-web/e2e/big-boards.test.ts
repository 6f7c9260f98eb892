import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { button, clickCell, meter, ON_PHONE, pointOf, tapCell } from "./harness/room";

const { server, open } = useSite();

async function isInView(page: Page, r: number, c: number) {
  const [[x, y], box] = [
    await pointOf(page, r, c),
    await page.locator(".board-stage").boundingBox(),
  ];
  return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
}

async function pressMinimap(page: Page, r: number, c: number) {
  const { width, height } = await page.locator(".minimap").boundingBox();
  await page
    .locator(".minimap")
    .click({ position: { x: (width * c) / 100, y: (height * r) / 100 } });
  await eventually(() => isInView(page, r, c)).toBe(true);
}

test("on 100×100, friends find each other and the nearest work", async () => {
  const host = await server.player("Ada");
  // Every other cell of every other row is a mine, so no reveal floods.
  const layout = Array.from({ length: 2500 }, (_, nth) => [
    2 * Math.floor(nth / 50),
    2 * (nth % 50),
  ]);
  const room = await server.room(host, { mode: "coop", rows: 100, cols: 100, layout, lives: 9 });
  const ada = await open(`r/${room.id}`, { player: host });
  const ben = await open(`r/${room.id}`, { player: await server.player("Ben"), ...ON_PHONE });
  await pressMinimap(ben, 91, 7);
  await tapCell(ben, 91, 7);
  await button(ada, "Go to Ben").click();
  await eventually(() => isInView(ada, 91, 7)).toBe(true);

  await button(ada, "Follow Ben").click();
  await pressMinimap(ben, 9, 91);
  await tapCell(ben, 9, 91);
  await eventually(() => isInView(ada, 9, 91)).toBe(true);
  await clickCell(ada, 10, 90);
  expect(await button(ada, "Follow Ben").getAttribute("aria-pressed")).toBe("false");

  await pressMinimap(ada, 70, 30);
  await button(ada, "Nearest unfinished edge").click();
  await eventually(() => isInView(ada, 91, 7)).toBe(true);
  expect(await meter(ada, "heart"), "the press that ends following opens nothing").toBe(9);
  await audit(ada, "a big board");
  await expectTidy(ada, "a big board");
});
