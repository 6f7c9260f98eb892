import { expect, test } from "vitest";
import { drawn, eventually, useSite } from "./harness";
import { audit } from "./harness/audit";
import { expectTidy } from "./harness/layout";
import { boardShown, button, clickCell, ON_PHONE, see } from "./harness/room";

const { server, open } = useSite();

test("a pause covers the board for everyone, and the room remembers the games", async () => {
  const host = await server.player("Ada");
  const room = await server.room(host, { mode: "coop", ...drawn(["..*..", "..*.."]) });
  const ada = await open(`r/${room.id}`, { player: host });
  await boardShown(ada);
  const ben = await open(`r/${room.id}`, { player: await server.player("Ben"), ...ON_PHONE });
  await clickCell(ada, 0, 0);
  await button(ben, "Pause").tap();
  await see(ada, "Paused by Ben");
  expect(await ada.locator(".board-grid").isVisible()).toBe(false);
  await audit(ada, "a pause");
  await ada.keyboard.press("b");
  await Promise.all([ada, ben].map(boardShown));
  await clickCell(ada, 0, 4);
  await see(ben, "It was paused, so its time is no record.");

  await button(ada, "Play again").click();
  await ada.locator(".result").waitFor({ state: "detached" });
  await clickCell(ada, 0, 2);
  await see(ada, "So far: 1 won, 1 lost");
  await button(ada, "History").click();
  await eventually(() => ada.locator(".past-games li").count()).toBe(2);
  await audit(ada, "a room's history");
  await expectTidy(ada, "a room's history");
});

test("a game that could rank says what a pause costs first", async () => {
  const player = await server.player("Ada");
  const room = await server.room(player, { mode: "coop", level: "expert" });
  const page = await open(`r/${room.id}?solo`, { player });
  await boardShown(page);
  await clickCell(page, 8, 8);
  await button(page, "Pause").click();
  await see(page, "A paused game doesn't rank on time.");
  await page.getByRole("dialog").getByRole("button", { name: "Pause" }).click();
  await button(page, "Resume").waitFor();
  await page.reload();
  await expectTidy(page, "a pause");
  await button(page, "Resume").click();
  await boardShown(page);
});
