// What watchers, and racers who wait, are told.
import { expect, test } from "vitest";
import { eventually, useSite } from "./harness";
import { SMALL_COOP, SMALL_RACE } from "./harness/boards";
import { gather } from "./harness/gather";
import { button, clickCell, expectMinesLeft, flagCell, raceBegun, say, see } from "./harness/room";

const site = useSite();
const { server, open } = site;

const banner = (page) => page.locator(".stage .banner");

async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

test("a watcher is told so by the board, and is listed once, as watching", async () => {
  const { room, pages } = await gather(site, SMALL_COOP, ["Ada", "Bo"]);
  const [ada, bo] = pages;
  const fan = await open(`r/${room.watch_id}`, { viewport: { width: 390, height: 720 } });
  await banner(fan).getByText("You are watching").waitFor();
  expect(await banner(fan).getByRole("button").count()).toBe(0);

  await flagCell(bo, 0, 3);
  await expectMinesLeft(ada, 2);
  await button(bo, "Just watch").click();
  const lines = ada.locator(".people li", { hasText: "Bo" });
  await eventually(() => lines.locator("small").allTextContents()).toEqual(["watching"]);
  expect(await lines.count()).toBe(1);
  await banner(bo).getByRole("button", { name: "Take a seat" }).click();
  await banner(bo).waitFor({ state: "detached" });

  await button(bo, "Just watch").click();
  await banner(bo).waitFor();
  await bo.close();
  await eventually(() => lines.locator("small").allTextContents()).toEqual(["left"]);
});

test("a lock tells watchers why they can't chat, and the host can close their link too", async () => {
  const { room, pages } = await gather(site, SMALL_COOP, ["Ada"]);
  const [ada] = pages;
  const fan = await open(`r/${room.watch_id}`, { player: await server.player("Fan") });
  await fan.getByRole("textbox", { name: "Message" }).fill("half a thought");
  await button(ada, "Lock").click();
  await see(fan, "The room is locked, so only its players can chat");
  await button(ada, "Unlock").click();
  expect(await fan.getByRole("textbox", { name: "Message" }).inputValue()).toBe("half a thought");

  await button(ada, "Lock").click();
  await see(ada, "The link to watch is still open");
  await button(ada, "Close it").click();
  await see(fan, "This room is locked");
  await see(ada, "Closed to watchers");
  await button(ada, "Unlock").click();
  await button(ada, "Room options").click();
  await ada.getByRole("checkbox", { name: /Close the link to watch/ }).uncheck();
  await button(ada, "Save").click();
  await ada.getByRole("dialog").waitFor({ state: "detached" });
  await button(fan, "Try again").click();
  await say(fan, "back again");
  await see(ada, "back again");
});

test("a quick racer who is done can go on to the next race while this one runs", async () => {
  const players = await Promise.all(["Ada", "Bo", "Cy"].map((name) => server.player(name)));
  const { room } = await server.api("quick-races", { level: "beginner" }, players[0].token);
  const pages = await Promise.all(players.map((player) => open(`r/${room}`, { player })));
  await Promise.all(pages.map(raceBegun));
  await resign(pages[0]);
  await button(pages[0], "Join the next race").click();
  await see(pages[0], "Looking for a rival");
  expect(await button(pages[1], "Join the next race").count()).toBe(0);
});

test("those who are done are told when the race waits only for someone who is away", async () => {
  const { room, players, pages } = await gather(site, { ...SMALL_RACE, lives: 1 }, ["Ada", "Bo"]);
  const [ada, bo] = pages;
  await button(ada, "Start the race").click();
  await raceBegun(ada);
  await clickCell(ada, 0, 3);
  await bo.close();
  await see(ada, "Those still in the game are away");
  await open(`r/${room.id}`, { player: players[1] });
  await banner(ada).waitFor({ state: "detached" });
});
